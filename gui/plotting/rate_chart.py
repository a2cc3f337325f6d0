"""The rate by step, under the limits that theory gives it."""

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import mark
from descentlab.engine.core.types import Array, Indices
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.layout import Axis, LegendEntry
from descentlab.gui.plotting.step_chart import StepChart, fitted_axis


class RateChart(StepChart):
    title = mark("Rate by step")
    axis_name = "η"

    def value(self, run: Revealed, steps: Indices) -> Array:
        if "rate" not in run:
            return np.full(len(steps), np.nan)
        rates = run.at("rate", steps)
        return np.where(steps > 0, rates if rates.ndim == 1 else rates[:, 0], np.nan)

    def y_axis(self, frame: Frame, values: Array) -> Axis:
        limits = [limit.value for limit in frame.method.solver.rate_limits()]
        return fitted_axis(self.axis_name, np.r_[values, limits], "log")

    def legend(self, frame: Frame) -> tuple[LegendEntry, ...]:
        limits = zip(
            frame.method.solver.rate_limits(), (self.theme.red, self.theme.green), strict=False
        )
        return tuple(LegendEntry(limit.legend, colour, dashed=True) for limit, colour in limits)

    def still_key(self, frame: Frame) -> object:
        return frame.method.solver.rate_limits()

    def draw_still(self, canvas: Canvas, frame: Frame) -> None:
        colours = (self.theme.red, self.theme.green)
        for limit, colour in zip(frame.method.solver.rate_limits(), colours, strict=False):
            canvas.level(limit.name, limit.value, colour)
