"""From pixels back to places on the surface, and on its floor."""

import numpy as np
from PySide6.QtCore import QPointF

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.types import Array
from descentlab.gui.kinds.function.readings import value_reading
from descentlab.gui.kinds.function.surface.camera import Camera
from descentlab.gui.kinds.function.surface.relief import Relief
from descentlab.gui.plotting.readings import Reading, to_a_pixel

_DEPTHS = np.linspace(-0.55, 0.55, 500)  # through the whole box, from the eye


def pixels_on_surface(relief: Relief, camera: Camera, points: Array) -> Array:
    """NaN for those of `points` (n, 2) that lie outside the range."""
    low, high = np.reshape(relief.region, (2, 2)).T
    places = (points - low) / (high - low) * 2 - 1
    within = (np.abs(places) <= 1).all(axis=1)
    pixels = np.full(points.shape, np.nan)
    pixels[within] = camera.pixels(relief.lift(places[within]))
    return pixels


def surface_reading(frame: Frame, relief: Relief, camera: Camera, pixel: Array) -> Reading | None:
    """f where the line of sight through `pixel` first meets the surface."""
    sight = np.column_stack([np.tile(pixel, (len(_DEPTHS), 1)), _DEPTHS]) - camera.matrix[:3, 3]
    points = np.linalg.solve(camera.matrix[:3, :3], sight.T).T
    points = points[(np.abs(points[:, :2]) <= 1).all(axis=1)]
    above = points[:, 2] - relief.lift(points[:, :2])[:, 2]
    crossings = np.flatnonzero((above[:-1] > 0) != (above[1:] > 0))
    if not len(crossings):
        return None
    row = crossings[0]
    share = above[row] / (above[row] - above[row + 1])
    met = (1 - share) * points[row, :2] + share * points[row + 1, :2]
    low, high = np.reshape(relief.region, (2, 2)).T
    sizes = (high - low) / camera.bounds.width()
    place, texts = zip(*map(to_a_pixel, low + (met + 1) / 2 * (high - low), sizes), strict=True)
    return value_reading(frame, pixel, np.array(place), list(texts))


def panned_range(region: tuple[float, ...], camera: Camera, by: QPointF) -> Array:
    """The range (2, 2) once the floor has been pulled along by so many pixels."""
    ends = np.reshape(region, (2, 2))
    shift = np.linalg.solve(camera.matrix[:2, :2], np.array(by.toTuple()))
    return np.asarray(ends - shift[:, None] / 2 * np.diff(ends))
