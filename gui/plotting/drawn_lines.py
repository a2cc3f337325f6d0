"""The lines of one frame, so that labels can keep off them."""

import numpy as np
from PySide6.QtCore import QRectF

from descentlab.engine.core.types import Array, Mask
from descentlab.gui.plotting.mapping import Mapping


class DrawnLines:
    """Nothing is measured until a label asks, since many plots have none."""

    def __init__(self, mapping: Mapping) -> None:
        self._mapping = mapping
        self._added: list[Array] = []
        self._measured: Array | None = None

    def add(self, segments: Array) -> None:
        """(n, 2, 2), in the view's coordinates."""
        self._added.append(segments)
        self._measured = None

    def cross(self, boxes: list[QRectF]) -> Mask:
        """Whether a line runs through each of `boxes`."""
        if not self._added:
            return np.zeros(len(boxes), bool)
        if self._measured is None:
            ends = self._mapping.pixels_of_coordinates(np.concatenate(self._added))
            self._measured = (
                np.vstack([(ends[:, 1] + ends[:, 0]).T, (ends[:, 1] - ends[:, 0]).T]) / 2
            )
        x, y, across, down = self._measured
        left, top, width, height = np.array([box.getRect() for box in boxes]).T[..., None]
        wide, high = width / 2, height / 2
        off_x, off_y = left + wide - x, top + high - y
        near = (abs(off_x) < wide + abs(across)) & (abs(off_y) < high + abs(down))
        astride = abs(off_x * down - off_y * across) <= wide * abs(down) + high * abs(across)
        return np.asarray((near & astride).any(axis=1))
