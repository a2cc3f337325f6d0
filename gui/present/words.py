"""The text of a slide."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from descentlab.gui.layer import Layer
from descentlab.gui.view import Context, View

_TALL = 1_000_000  # pixels


def wrapped(text: str, font: QFont, width: int) -> tuple[int, Qt.TextFlag]:
    """The height of the text, and how to break it: between words, unless one is too wide."""
    for breaking in (Qt.TextFlag.TextWordWrap, Qt.TextFlag.TextWrapAnywhere):
        needed = QFontMetrics(font).boundingRect(QRect(0, 0, width, _TALL), breaking, text)
        if needed.width() <= width:
            break
    return needed.height(), breaking


class Words(View):
    """Plain text that is always whole: it is made smaller if it would not fit."""

    def __init__(
        self, context: Context, align: Qt.AlignmentFlag, *, bold: bool = False, muted: bool = False
    ) -> None:
        super().__init__(context)
        self.text, self.scale = "", 1.0
        self._align, self._bold = align, bold
        self._colour = QColor(self.theme.muted if muted else self.theme.ink)
        self._layer = Layer(self.theme.paper)

    def say(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.setAccessibleName(text)
            self.update()

    def width_of(self, text: str) -> int:
        font = self.theme.font(self.scale, bold=self._bold)
        return QFontMetrics(font).horizontalAdvance(text) + self.theme.text

    def paint_onto(self, painter: QPainter) -> None:
        self._layer.paint(painter, self.size(), (self.text, self.scale), self._draw)

    def _draw(self, painter: QPainter) -> None:
        for pixels in range(round(self.scale * self.theme.text), 0, -1):
            font = self.theme.font(pixels / self.theme.text, bold=self._bold)
            height, breaking = wrapped(self.text, font, self.width())
            if height <= self.height():
                break
        painter.setFont(font)
        painter.setPen(self._colour)
        painter.drawText(self.rect(), self._align | breaking, self.text)
