"""Drawing in a plot's coordinates: clipped to the view, and sized by the theme."""

import math
from functools import lru_cache
from itertools import chain, product
from typing import Literal, TypeAlias

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPainterPath, QPen, QPixmap, QTransform

from descentlab.engine.core.types import Array, Mask
from descentlab.gui.plots.geometry import FAR, Axis, Box, clip_segments, inside, segments_of
from descentlab.gui.theme import Theme

Shape: TypeAlias = Literal["dot", "triangle", "diamond", "square", "ring", "frame"]

_SYMBOLS = {"dot": "o", "ring": "o", "triangle": "t1", "diamond": "d", "frame": "s", "square": "s"}
# Where a label is tried, in order, as steps away from its point.
_AROUND = ((1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1), (0, 1), (1, 0), (-1, 0))
_BELOW = ((0, 1), (1, 1), (-1, 1), (0, -1))
# Beyond this many pixels of line a stroke is a tangle, and smoothing it is slow and unseen.
_SMOOTH_INK = 5_000


class Canvas:
    """Methods take pixels, as arrays (..., 2), which `at` makes from a plot's values."""

    def __init__(self, painter: QPainter, theme: Theme, rect: QRectF, x: Axis, y: Axis) -> None:
        self.painter, self.theme, self.rect, self.x, self.y = painter, theme, rect, x, y
        self.box: Box = (rect.left(), rect.top(), rect.right(), rect.bottom())
        self.raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        self.taken: list[QRectF] = []  # where labels may not go
        self._lines: list[tuple[float, float, float]] = []  # a, b, c of ax + by = c
        self._notes = 0
        (x0, x1), (y0, y1) = x.ends, y.ends
        self._origin = np.array([x0, y0])
        self._corner = np.array([rect.left(), rect.bottom()])
        self.zoom = np.array([rect.width() / (x1 - x0), -rect.height() / (y1 - y0)])

    @property
    def region(self) -> tuple[float, float, float, float]:
        return self.x.low, self.x.high, self.y.low, self.y.high

    def at(self, xs: ArrayLike, ys: ArrayLike) -> Array:
        x, y = self.x.forward(xs), self.y.forward(ys)
        points = np.empty((*np.broadcast_shapes(x.shape, y.shape), 2))
        points[..., 0], points[..., 1] = x, y
        with np.errstate(all="ignore"):
            points = (points - self._origin) * self.zoom + self._corner
        return np.asarray(points.clip(-FAR, FAR))

    def holds(self, points: Array) -> Mask:
        left, top, right, bottom = self.box
        return inside(points, (left - 0.5, top - 0.5, right + 0.5, bottom + 0.5))

    def line(self, points: Array, colour: str, width: float = 0, *, dashed: bool = False) -> None:
        self.segments(segments_of(points), colour, width, dashed=dashed)

    def segments(self, ends: Array, colour: str, width: float = 0, *, dashed: bool = False) -> None:
        """Separate segments, since Qt's joins make long thick lines a hundred times slower."""
        left, top, right, bottom = self.box
        ends = clip_segments(ends, (left - 9, top - 9, right + 9, bottom + 9))
        if not len(ends):
            return
        pen = QPen(QColor(colour), width or self.theme.stroke)
        pen.setCapStyle(Qt.PenCapStyle.SquareCap if self.raster else Qt.PenCapStyle.RoundCap)
        if dashed:
            pen.setDashPattern([3, 3.5])
        lines = PrimitiveArray(QLineF, 4)
        lines.resize(len(ends))
        lines.ndarray()[:] = ends
        tangle = len(ends) > 20 and np.abs(ends[:, 2:] - ends[:, :2]).sum() > _SMOOTH_INK
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, not (tangle and self.raster))
        self.painter.setPen(pen)
        self.painter.drawLines(*lines.drawargs())
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def level(self, y: float, colour: str, *, dashed: bool = True) -> Array:
        """A horizontal line across the plot. Returns its ends."""
        ends = self.at((self.x.low, self.x.high), y)
        self.line(ends, colour, self.theme.thin, dashed=dashed)
        return ends

    def fill(self, points: Array, colour: str, opacity: float) -> None:
        """A polygon that lies in the view, or a band whose edges may be cut off by it."""
        points = points[~np.isnan(points).any(axis=1)].clip(self.box[:2], self.box[2:])
        if len(points) < 3:
            return
        polygon = pg.functions.create_qpolygonf(len(points))
        pg.functions.ndarray_from_qpolygonf(polygon)[:] = points
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(translucent(colour, opacity))
        self.painter.drawPolygon(polygon)
        self.painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def marks(self, points: Array, shape: Shape, colour: str, size: float, edge: str = "") -> None:
        """`size` is in lines of text."""
        points = points.reshape(-1, 2)
        points, size = points[self.holds(points)], size * self.theme.text
        if len(points) < 4 or not self.raster:
            for x, y in points.tolist():
                draw_mark(self.painter, QPointF(x, y), shape, colour, size, edge)
            return
        ratio = self.painter.deviceTransform().m11()
        sprite = _sprite(shape, colour, size, edge, ratio)
        fragments = PrimitiveArray(QPainter.PixmapFragment, 10)
        fragments.resize(len(points))
        fragments.ndarray()[:, :2] = np.rint(points * ratio) / ratio
        side = sprite.width()
        fragments.ndarray()[:, 2:] = (0, 0, side, side, 1 / ratio, 1 / ratio, 0, 1)
        self.painter.drawPixmapFragments(*fragments.drawargs(), sprite)  # type: ignore[call-arg]

    def ball(self, point: Array, colour: str, size: float = 1.3) -> None:
        self.marks(point, "dot", colour, size, self.theme.paper)
        self.reserve(point, size)

    def reserve(self, point: Array, size: float) -> None:
        """Keep labels off the square around `point`."""
        if self.holds(point):
            side = size * self.theme.text
            self.taken.append(QRectF(point[0] - side / 2, point[1] - side / 2, side, side))

    def keep_clear(self, ends: Array) -> None:
        """Keep labels off the straight line through `ends`, where there is room near by."""
        if len(ends) == 2:
            (x0, y0), (x1, y1) = ends.tolist()
            self._lines.append((y1 - y0, x0 - x1, x0 * y1 - x1 * y0))

    def _crossed(self, box: QRectF) -> bool:
        x, y, wide, high = box.center().x(), box.center().y(), box.width() / 2, box.height() / 2
        return any(
            abs(a * x + b * y - c) < abs(a) * wide + abs(b) * high for a, b, c in self._lines
        )

    def arrow(self, start: Array, tip: Array, colour: str, width: float = 0) -> None:
        length = math.hypot(*(tip - start))
        if not 1 < length < 1e5:
            return
        width = width or self.theme.stroke * 1.3
        along, head = (tip - start) / length, min(width * 3.5, length)
        base, across = tip - along * head, along[::-1] * (1, -1) * width * 1.8
        if length > head:
            self.line(np.array([start, base]), colour, width)
        if not self.holds(tip):
            return
        corners = [QPointF(*point) for point in (tip, base + across, base - across)]
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(colour))
        self.painter.drawPolygon(corners)

    def text(
        self,
        point: ArrayLike,
        text: str,
        colour: str = "",
        *,
        side: int = 0,
        bold: bool = False,
        backed: bool = False,
    ) -> None:
        """Centred on `point`, or wholly to its left (`side` −1) or right (1).

        Text that is `backed` hides what lies under it, and labels keep off it.
        """
        x, y = np.asarray(point).tolist()
        text, width, height = self._measure(text, bold)
        box = QRectF(x + (side - 1) * width / 2, y - height / 2, width, height)
        self._caption(box, text, colour or self.theme.ink, backed=backed)

    def label(
        self, point: Array, text: str, colour: str, *, gap: float = 0.6, below: bool = False
    ) -> None:
        """Beside `point`, inside the plot and off other labels. Left out if there is no room."""
        if not self.holds(point):
            return
        x, y = point.tolist()
        text, width, height = self._measure(text, bold=False)
        left, top, right, bottom = self.box
        reach = gap * self.theme.text
        sides = _BELOW if below else _AROUND
        clear_tries = product([True], range(2), sides) if self._lines else ()
        for clear, rise, (across, down) in chain(clear_tries, product([False], range(6), sides)):
            box_x = x + across * (reach + width / 2) - width / 2
            box_y = y + down * (reach + (rise + 0.5) * height) - height / 2
            box_x, box_y = min(box_x, right - width), min(box_y, bottom - height)
            box = QRectF(max(left, box_x), max(top, box_y), width, height)
            if not (any(map(box.intersects, self.taken)) or (clear and self._crossed(box))):
                if rise:
                    self.painter.setPen(QPen(QColor(colour), self.theme.thin / 2))
                    nearest = (
                        min(max(x, box.left()), box.right()),
                        min(max(y, box.top()), box.bottom()),
                    )
                    self.painter.drawLine(QPointF(x, y), QPointF(*nearest))
                self._caption(box, text, colour)
                return

    def note(self, text: str, colour: str = "") -> None:
        """A remark in the plot's lower left corner, above any that are there."""
        text, width, height = self._measure(text, bold=False)
        self._notes += 1
        box = QRectF(self.box[0] + 2, self.box[3] - 2 - self._notes * height, width, height)
        self._caption(box, text, colour or self.theme.muted)

    def _measure(self, text: str, bold: bool) -> tuple[str, float, float]:
        self.painter.setFont(self.theme.font(bold=bold))
        metrics = self.painter.fontMetrics()
        room = int(self.rect.width() - self.theme.text / 2)
        if (width := metrics.horizontalAdvance(text)) > room:
            text, width = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room), room
        return text, width + self.theme.text / 3, metrics.height()

    def _caption(self, box: QRectF, text: str, colour: str, *, backed: bool = True) -> None:
        if backed:
            self.taken.append(box)
            self.painter.fillRect(box, translucent(self.theme.paper, 0.85))
        self.painter.setPen(QColor(colour))
        self.painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def translucent(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


@lru_cache(maxsize=128)
def _outline(shape: Shape, size: float) -> QPainterPath:
    symbol = pg.graphicsItems.ScatterPlotItem.Symbols[_SYMBOLS[shape]]
    path: QPainterPath = QTransform.fromScale(size, size).map(symbol)
    return path


def draw_mark(
    painter: QPainter, centre: QPointF, shape: Shape, colour: str, size: float, edge: str = ""
) -> None:
    if shape in ("ring", "frame"):
        painter.setPen(QPen(QColor(colour), max(size / 9, 1.5)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
    else:
        painter.setPen(QPen(QColor(edge), size / 12) if edge else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(QColor(colour))
    painter.drawPath(_outline(shape, size).translated(centre))


@lru_cache(maxsize=128)
def _sprite(shape: Shape, colour: str, size: float, edge: str, ratio: float) -> QPixmap:
    side = 2 * math.ceil((size * 0.56 + 1) * ratio)
    sprite = QPixmap(side, side)
    sprite.fill(Qt.GlobalColor.transparent)
    with QPainter(sprite) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_mark(painter, QPointF(side / 2, side / 2), shape, colour, size * ratio, edge)
    return sprite
