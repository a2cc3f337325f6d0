"""The range to which the mouse has panned and zoomed one plot."""

from dataclasses import replace
from typing import TypeAlias

import numpy as np
from PySide6.QtCore import QObject, QPointF, QSize, QTimer, Signal

from descentlab.engine.core.types import Array
from descentlab.gui.plotting.layout import Axis, PlotLayout
from descentlab.gui.plotting.mapping import Mapping
from descentlab.gui.plotting.zoom import Freedom, moved_axis, with_ticks

Freedoms: TypeAlias = tuple[Freedom | None, Freedom | None]  # None for an axis that stays

_REST_MS = 150
_TICKS_APART = 5  # lines of text


class Navigation(QObject):
    """What is slow to draw for a new range waits until the mouse has `rested`."""

    rested = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.axes: tuple[Axis, Axis] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_REST_MS)
        self._timer.timeout.connect(self.rested)

    @property
    def in_motion(self) -> bool:
        return self._timer.isActive()

    def rest(self) -> None:
        self._timer.stop()
        self.rested.emit()

    def pan(self, mapping: Mapping, freedoms: Freedoms, by: QPointF) -> None:
        self._show(mapping, freedoms, _corners(mapping) - np.array(by.toTuple()))

    def zoom(self, mapping: Mapping, freedoms: Freedoms, factor: float, about: QPointF) -> None:
        centre = np.array(about.toTuple())
        self._show(mapping, freedoms, centre + (_corners(mapping) - centre) * factor)

    def _show(self, mapping: Mapping, freedoms: Freedoms, corners: Array) -> None:
        """Bring what is now between two pixels to fill the view."""
        ends = mapping.coordinates_of_pixels(corners).T.tolist()
        x, y = (
            moved_axis(axis, low, high, freedom) if freedom else axis
            for axis, (low, high), freedom in zip(
                (mapping.x, mapping.y), ends, freedoms, strict=True
            )
        )
        if x and y and any(freedoms):
            self.axes = x, y
            self._timer.start()

    def scroll(self, by: float) -> None:
        """Keep up with an x axis that follows the step."""
        if self.axes and by:
            x, y = self.axes
            by = max(by, -x.low)
            self.axes = replace(x, low=x.low + by, high=x.high + by), y

    def applied(self, layout: PlotLayout, freedoms: Freedoms, size: QSize, em: int) -> PlotLayout:
        if not self.axes:
            return layout
        x, y = (
            with_ticks(replace(moved, name=own.name), freedom, max(length / em / _TICKS_APART, 3))
            if freedom
            else own
            for own, moved, freedom, length in zip(
                (layout.x, layout.y),
                self.axes,
                freedoms,
                (size.width(), size.height()),
                strict=True,
            )
        )
        return replace(layout, x=x, y=y)


def _corners(mapping: Mapping) -> Array:
    return np.array([mapping.rect.bottomLeft().toTuple(), mapping.rect.topRight().toTuple()])
