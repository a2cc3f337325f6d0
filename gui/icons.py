"""The icons, which are Lucide's, in any colour."""

from functools import cache

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from descentlab.engine.core.files import RESOURCES

_SIDE = 96  # pixels; enough for large text on a screen at 200%


def icon(name: str, colour: str = "", width: float = 1) -> QIcon:
    """In the colour of the text, unless another is given. A `width` over 1 adds room after it."""
    return _icon(name, colour or QApplication.palette().text().color().name(), width)


@cache
def _icon(name: str, colour: str, width: float) -> QIcon:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_bytes()
    pixmap = QPixmap(round(width * _SIDE), _SIDE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        renderer = QSvgRenderer(QByteArray(drawing.replace(b"currentColor", colour.encode())))
        renderer.render(painter, QRectF(0, 0, _SIDE, _SIDE))
    return QIcon(pixmap)
