"""The view's mapping from values to pixels, for whole arrays at once."""

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from descentlab.engine.core.types import Array, Mask
from descentlab.gui.plotting.clipping import FAR, Region, inside
from descentlab.gui.plotting.layout import Axis


def xy(xs: ArrayLike, ys: ArrayLike) -> Array:
    """Points (..., 2). Either side may be one number for all."""
    points = np.empty((*np.broadcast(xs, ys).shape, 2))
    points[..., 0], points[..., 1] = xs, ys
    return points


class Mapping:
    """Values become coordinates by the axes' scales, and those pixels by the view's `transform`.

    A new one is made whenever the range or the size changes.
    """

    def __init__(self, x: Axis, y: Axis, rect: QRectF, transform: QTransform) -> None:
        self.x, self.y, self.rect = x, y, rect
        self.region: Region = (x.low, x.high, y.low, y.high)
        self._scale = np.array([transform.m11(), transform.m22()])
        self._shift = np.array([transform.dx(), transform.dy()])
        self.from_pixels = transform.inverted()[0]
        self._plain = x.scale == y.scale == "linear" and x.unit == y.unit == 1
        self.pixel_size: tuple[float, float] = (1 / transform.m11(), -1 / transform.m22())
        (left, right), (bottom, top), (across, up) = x.ends, y.ends, self.pixel_size
        # In coordinates, and half a pixel wider, so that what rests on an edge is in view.
        self.visible: Region = (
            left - across / 2,
            right + across / 2,
            bottom - up / 2,
            top + up / 2,
        )

    @property
    def zoom(self) -> Array:
        """Pixels to a unit of each linear axis. Pixels count downwards, so y's is negative."""
        return np.asarray(self._scale / (self.x.unit, self.y.unit))

    def coordinates(self, points: ArrayLike) -> Array:
        values = np.asarray(points, dtype=float)
        if self._plain:
            return values
        return xy(self.x.forward(values[..., 0]), self.y.forward(values[..., 1]))

    def holds(self, points: ArrayLike) -> Mask:
        return inside(self.coordinates(points), self.visible)

    def pixels(self, points: ArrayLike) -> Array:
        with np.errstate(over="ignore"):
            return np.asarray(self.pixels_of_coordinates(self.coordinates(points)).clip(-FAR, FAR))

    def pixels_of_coordinates(self, coordinates: Array) -> Array:
        return np.asarray(coordinates * self._scale + self._shift)

    def coordinates_of_pixels(self, pixels: ArrayLike) -> Array:
        return np.asarray((np.asarray(pixels) - self._shift) / self._scale)

    def values(self, pixels: ArrayLike) -> Array:
        places = self.coordinates_of_pixels(pixels)
        return xy(self.x.backward(places[..., 0]), self.y.backward(places[..., 1]))
