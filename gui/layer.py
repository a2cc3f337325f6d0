"""A picture that is drawn once and then copied, for as long as nothing in it changes."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPixmap


class Layer:
    def __init__(self, paper: str) -> None:
        self._paper = QColor(paper)
        self._key: object = None
        self._pixmap = QPixmap()

    def paint(
        self, painter: QPainter, size: QSize, key: object, draw: Callable[[QPainter], None]
    ) -> None:
        """Vector formats get the drawing itself, never the copy."""
        if painter.paintEngine().type() != QPaintEngine.Type.Raster:
            painter.save()
            painter.fillRect(0, 0, size.width(), size.height(), self._paper)
            draw(painter)
            painter.restore()
            return
        ratio = painter.deviceTransform().m11()
        if (size, ratio, key) != self._key:
            self._pixmap = QPixmap(size * ratio)
            self._pixmap.setDevicePixelRatio(ratio)
            self._pixmap.fill(self._paper)
            with QPainter(self._pixmap) as own:
                own.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw(own)
            self._key = (size, ratio, key)
        painter.drawPixmap(0, 0, self._pixmap)
