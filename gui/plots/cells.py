"""The cells of charts that are small tables."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor

from descentlab.gui.plots.canvas import Canvas


def draw_cell(canvas: Canvas, box: QRectF, text: str, align: Qt.AlignmentFlag, colour: str) -> None:
    painter = canvas.painter
    painter.setFont(canvas.theme.font(min(1, box.height() / canvas.theme.text / 1.1)))
    painter.setPen(QColor(colour))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(box.width()))
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter, text)
