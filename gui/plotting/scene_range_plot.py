"""The main plots, whose range is kept in the scene."""

from dataclasses import replace

import numpy as np
from msgspec import structs
from PySide6.QtCore import QPointF

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.types import Array
from descentlab.gui.plotting.plot import Plot
from descentlab.gui.view import Context


class SceneRangePlot(Plot):
    """A plot whose range belongs to the scene, so that a pan or a zoom is saved and presented."""

    glides = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        if context.session:
            context.session.changed.connect(self.forget_zoom)

    def region(self, frame: Frame) -> tuple[float, ...]:
        """The scene's range: (low, high) for x, and for y if that is the scene's too."""
        raise NotImplementedError

    def zoom(self, factor: float, about: QPointF) -> None:
        super().zoom(factor, about)
        self._keep_range()

    def end_pan(self) -> None:
        self._keep_range()
        super().end_pan()

    def is_moved(self) -> bool:
        if super().is_moved():
            return True
        frame, session = self.frame, self.context.session
        if not (frame and session) or frame.scene.view.range == (first := session.first_view.range):
            return False
        scene = structs.replace(frame.scene, view=structs.replace(frame.scene.view, range=first))
        return self.region(frame) != self.region(replace(frame, scene=scene))

    def go_back(self) -> None:
        if session := self.context.session:
            session.edit({("view", "range"): session.first_view.range})

    def edit_range(self, ends: Array, *, dragging: bool = False) -> None:
        """`ends` is (axes, 2)."""
        if self.context.session:
            digits = int(4 - np.log10(np.diff(ends).min()))
            self.context.session.edit(
                {("view", "range"): tuple(ends.round(digits).ravel().tolist())}, dragging=dragging
            )

    def _keep_range(self) -> None:
        if not (self.frame and self.navigation.axes):
            return
        ends = np.reshape(self.region(self.frame), (-1, 2))
        seen = np.reshape(self.mapping.region, (2, 2))[: len(ends)]
        # Equal units have widened one side. The scene's range keeps its shape, and fits in.
        spans = np.diff(ends) * (np.diff(seen) / np.diff(ends)).min()
        self.edit_range(seen.mean(axis=1, keepdims=True) + spans * (-0.5, 0.5))
