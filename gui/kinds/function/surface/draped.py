"""A canvas that takes the flat map's drawing and lays it on the surface."""

from copy import copy

import numpy as np
from PySide6.QtCore import QRectF

from descentlab.engine.core.types import Array
from descentlab.gui.kinds.function.surface.camera import Camera
from descentlab.gui.kinds.function.surface.relief import Relief
from descentlab.gui.plots.canvas import Canvas, Shape
from descentlab.gui.plots.geometry import Axis, clip_segments

_HIDDEN_STRENGTH = 0.55


class Draped(Canvas):
    """Its pixels are those of a map that never turns, so thinned trails outlast a turn."""

    def __init__(self, screen: Canvas, relief: Relief, camera: Camera) -> None:
        region, self._side = relief.region, max(screen.rect.height(), 1)
        x, y = Axis("", region[0], region[1]), Axis("", region[2], region[3])
        super().__init__(screen.painter, screen.theme, QRectF(0, 0, self._side, self._side), x, y)
        self._screen, self._relief, self._camera = screen, relief, camera
        self._height: float | None = None

    def level_with(self, point: Array) -> "Draped":
        """The horizontal plane through the surface at `point`."""
        plane = copy(self)
        plane._height = float(self._lifted(point)[0, 2])
        return plane

    def _lifted(self, points: Array) -> Array:
        places = (points.reshape(-1, 2) * 2 / self._side - 1) * (1, -1)
        if self._height is None:
            return self._relief.lift(places)
        return np.column_stack([places, np.full(len(places), self._height)])

    def _seen_at(self, points: Array) -> Array:
        return self._camera.pixels(self._lifted(points))

    def segments(self, ends: Array, colour: str, width: float = 0, *, dashed: bool = False) -> None:
        """What lies behind a hill shows through it, thin and pale."""
        points = self._lifted(clip_segments(ends, self.box))
        hidden = self._relief.hides(points, self._camera.towards_eye).reshape(-1, 2).all(axis=1)
        ends = self._camera.pixels(points).reshape(-1, 4)
        pale = self.theme.faded(colour, _HIDDEN_STRENGTH)
        self._screen.segments(ends[hidden], pale, self.theme.thin / 2, dashed=dashed)
        self._screen.segments(ends[~hidden], colour, width, dashed=dashed)

    def marks(self, points: Array, shape: Shape, colour: str, size: float, edge: str = "") -> None:
        points = points.reshape(-1, 2)
        within = points[np.flatnonzero(self.holds(points))]
        self._screen.marks(self._seen_at(within), shape, colour, size, edge)

    def reserve(self, point: Array, size: float) -> None:
        if self.holds(point):
            self._screen.reserve(self._seen_at(point)[0], size)

    def arrow(self, start: Array, tip: Array, colour: str, width: float = 0) -> None:
        self._screen.arrow(self._seen_at(start)[0], self._seen_at(tip)[0], colour, width)

    def label(
        self, point: Array, text: str, colour: str, *, gap: float = 0.6, below: bool = False
    ) -> None:
        if self.holds(point):
            self._screen.label(self._seen_at(point)[0], text, colour, gap=gap, below=below)

    def note(self, text: str, colour: str = "") -> None:
        self._screen.note(text, colour)
