"""A canvas that takes the flat map's drawing and lays it on the surface."""

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from descentlab.engine.core.types import Array
from descentlab.gui.kinds.function.surface.camera import Camera
from descentlab.gui.kinds.function.surface.relief import Relief
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.clipping import (
    clip_segments,
)
from descentlab.gui.plotting.item_set import Name, part_of
from descentlab.gui.plotting.layout import Axis
from descentlab.gui.plotting.mapping import Mapping
from descentlab.gui.plotting.marks import Shape

_HIDDEN_STRENGTH = 0.55


def _flat_mapping(region: tuple[float, ...], side: float) -> Mapping:
    x, y = Axis("", region[0], region[1]), Axis("", region[2], region[3])
    (left, right), (bottom, top) = x.ends, y.ends
    across, down = side / (right - left), side / (bottom - top)
    transform = QTransform(across, 0, 0, down, -across * left, -down * top)
    return Mapping(x, y, QRectF(0, 0, side, side), transform)


class Draped(Canvas):
    """Its mapping is that of a map that never turns, so thinned trails outlast a turn."""

    def __init__(self, screen: Canvas, relief: Relief, camera: Camera) -> None:
        flat = _flat_mapping(relief.region, screen.mapping.rect.height())
        super().__init__(screen.items, screen.theme, flat)
        self.annotations = screen.annotations
        self._screen, self._relief, self._camera = screen, relief, camera

    def pixels_per_unit(self) -> Array:
        """The terms of a step have no height, so their arrows lie level."""
        spans = np.diff(np.reshape(self._relief.region, (2, 2)))
        return np.asarray(self._camera.matrix[:2, :2].T * 2 / spans)

    def _lifted(self, points: Array) -> Array:
        low, high = np.reshape(self._relief.region, (2, 2)).T
        places = (points.reshape(-1, 2) - low) / (high - low) * 2 - 1
        return self._relief.lift(places)

    def on_screen(self, points: Array) -> Array:
        return self._camera.pixels(self._lifted(points)).reshape(points.shape)

    def segments(
        self, name: Name, ends: Array, colour: str, width: float = 0, *, dashed: bool = False
    ) -> None:
        """What lies behind a hill shows through it, thin and pale."""
        points = self._lifted(clip_segments(ends, self.mapping.region))
        hidden = self._relief.hides(points, self._camera.towards_eye).reshape(-1, 2).all(axis=1)
        seen = self._screen.mapping.values(self._camera.pixels(points)).reshape(-1, 2, 2)
        pale, thin = self.theme.faded(colour, _HIDDEN_STRENGTH), self.theme.thin / 2
        self._screen.segments(part_of(name, "hidden"), seen[hidden], pale, thin, dashed=dashed)
        self._screen.segments(name, seen[~hidden], colour, width, dashed=dashed)

    def marks(
        self, name: Name, points: ArrayLike, shape: Shape, colour: str, size: float, edge: str = ""
    ) -> None:
        points = np.reshape(points, (-1, 2))
        seen = self._screen.mapping.values(self.on_screen(points[self.mapping.holds(points)]))
        self._screen.marks(name, seen, shape, colour, size, edge)
