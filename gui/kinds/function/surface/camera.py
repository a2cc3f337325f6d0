"""From where the box is seen, and where its points then fall on the screen."""

from itertools import product
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from descentlab.engine.core.types import Array

_LOWEST, _HIGHEST = 5.0, 90.0
_TALL = 1.0  # the box's height, where its shorter side is 2 long
_LONGEST = 1.6  # the most by which one side of the box outgrows the other
_WIDEST = 1.6  # the most by which the picture is stretched to fill a wide screen
_CORNERS = np.array(list(product((-1, 1), (-1, 1), (0, 1))), dtype=float)


class Angles(NamedTuple):
    """In degrees. At an azimuth of 0 and an elevation of 90 the picture is the flat map."""

    azimuth: float = 338.0
    elevation: float = 48.0

    def turned(self, around: float = 0, up: float = 0) -> "Angles":
        """Within the range from which the surface can be seen."""
        elevation = min(max(self.elevation + up, _LOWEST), _HIGHEST)
        return Angles(round((self.azimuth + around) % 360, 2), round(elevation, 2))


class Camera:
    """A parallel projection that fits the whole box into `room`."""

    def __init__(self, angles: Angles, region: tuple[float, ...], room: QRectF) -> None:
        turn, tilt = np.radians(angles)
        right = np.array([np.cos(turn), np.sin(turn), 0])
        eye = np.array([np.sin(turn) * np.cos(tilt), -np.cos(turn) * np.cos(tilt), np.sin(tilt)])
        aspect = np.clip((region[1] - region[0]) / (region[3] - region[2]), 1 / _LONGEST, _LONGEST)
        sides = np.array([max(aspect, 1), max(1 / aspect, 1), _TALL])
        self.towards_eye: Array = eye / sides
        axes = np.array([right, -np.cross(eye, right), -eye]) * sides
        extent = np.ptp(_CORNERS @ axes.T, axis=0)
        zoom = max(min(room.width() / extent[0], room.height() / extent[1]), 1)
        across = min(max(room.width() / extent[0], 1), _WIDEST * zoom)
        # To pixels across, pixels down, and a depth between −1 and 1.
        self.matrix: Array = np.eye(4)
        self.matrix[:3, :3] = axes * np.array([[across], [zoom], [1 / extent[2]]])
        centre = np.array([room.center().x(), room.center().y(), 0])
        self.matrix[:3, 3] = centre - self.matrix[:3, 2] / 2

    def pixels(self, points: Array) -> Array:
        return np.asarray(points @ self.matrix[:2, :3].T + self.matrix[:2, 3])

    @property
    def bounds(self) -> QRectF:
        corners = self.pixels(_CORNERS)
        return QRectF(*corners.min(axis=0), *np.ptp(corners, axis=0))
