"""A picture of a plot's still items, which stands in for them while the range moves."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap, QTransform

from descentlab.gui.plotting.figures import Figure
from descentlab.gui.plotting.mapping import Mapping


class _Part(NamedTuple):
    picture: QPixmap
    source: QRectF
    target: QRectF

    def bounds(self) -> QRectF:
        return self.target

    def draw(self, painter: QPainter) -> None:
        painter.drawPixmap(self.target, self.picture, self.source)


class StandIn(NamedTuple):
    """`picture` fills the view of the mapping under which it was `taken`."""

    picture: QPixmap
    taken: Mapping

    def under(self, mapping: Mapping) -> Figure:
        """What can still be seen of it, with every value in its new place."""
        left, right, bottom, top = self.taken.region
        corners = mapping.pixels([(left, top), (right, bottom)]).tolist()
        whole = QRectF(QPointF(*corners[0]), QPointF(*corners[1]))
        target = whole & mapping.rect
        if target.isEmpty():
            return _Part(QPixmap(), QRectF(), QRectF())
        across, down = self.picture.width() / whole.width(), self.picture.height() / whole.height()
        source = QTransform.fromScale(across, down).mapRect(target.translated(-whole.topLeft()))
        return _Part(self.picture, source, target)
