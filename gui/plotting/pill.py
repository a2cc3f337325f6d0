"""The dark label that shows a reading. It is a widget over the plot, so no export has it."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from descentlab.gui.plotting.figures import Box
from descentlab.gui.plotting.readings import Reading
from descentlab.gui.theme import Theme

_FLAGS = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


class _Rounded(QWidget):
    def __init__(self, parent: QWidget, theme: Theme) -> None:
        super().__init__(parent)
        self.text, self._theme = "", theme
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._theme, QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            Box(box, theme.ink, 0.4 * theme.text, theme.paper, 1.5).draw(painter)
            painter.setFont(theme.font())
            painter.setPen(QColor(theme.paper))
            painter.drawText(self.rect().adjusted(theme.text // 2, 0, 0, 0), _FLAGS, self.text)


class Pill(_Rounded):
    """It stays whole inside its plot, beside a dot on the place that it is about."""

    def __init__(self, plot: QWidget, theme: Theme) -> None:
        self.dot = _Rounded(plot, theme)
        super().__init__(plot, theme)
        self._plot = plot
        self.dot.resize(2 * (theme.text // 3) + 1, 2 * (theme.text // 3) + 1)

    def show_reading(self, reading: Reading | None, pointer: QPoint) -> None:
        if reading:
            if (text := "\n".join(reading.lines)) != self.text:
                self.text = text
                self.update()
            self.dot.move(
                QPoint(*reading.pixel.round().astype(int).tolist()) - self.dot.rect().center()
            )
            self.setGeometry(self._place(pointer))
        self.setVisible(bool(reading))
        self.dot.setVisible(bool(reading))

    def _place(self, pointer: QPoint) -> QRect:
        """Above the pointer and to its right, or on whichever side has room."""
        em, (width, height) = self._theme.text, (self._plot.width(), self._plot.height())
        metrics = QFontMetrics(self._theme.font())
        words = metrics.boundingRect(QRect(0, 0, width - em - 2, height), _FLAGS, self.text)
        wide, high = min(words.width() + em + 2, width), min(words.height() + em // 2, height)
        left, top = pointer.x() + em // 2, pointer.y() - em // 2 - high
        if left + wide > width:
            left = pointer.x() - em // 2 - wide
        if top < 0:
            top = pointer.y() + 3 * em // 2
        return QRect(max(left, 0), min(top, height - high), wide, high)
