"""The learning curve of the run on screen, over those of many other seeds."""

from typing import ClassVar

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array, Progress
from descentlab.engine.neuron.ensemble import BAND, Curves, learning_curves
from descentlab.engine.neuron.solver import neuron_of
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.layout import LegendEntry
from descentlab.gui.plotting.mapping import xy
from descentlab.gui.plotting.step_chart import StepChart
from descentlab.gui.view import Context


class LearningCurve(StepChart):
    """The squared error by step, with the ensemble's band and the floor."""

    title = mark("Learning curve")
    first_step: ClassVar[int] = 0  # that has a squared error

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._ensemble = context.background(self)

    def _curves(self, frame: Frame) -> list[Curves]:
        """One for each method; none while they are computed, or if nothing is random."""
        neurons = [neuron_of(run) for run in frame.methods]
        steps, runs = self.steps(frame), frame.scene.view.runs
        if steps[-1] > frame.limit:
            return []

        def work(progress: Progress) -> list[Curves]:
            return [c for n in neurons if (c := learning_curves(n, runs, steps, progress))]

        return self._ensemble.get((neurons, runs, len(steps), steps[-1]), work) or []

    def shown(self, power: Array | float) -> Array:
        """A squared error in the units of the axis."""
        return np.asarray(power)

    def _has_mean(self, frame: Frame, curves: list[Curves]) -> bool:
        """Whether no run blows up, as far as may be seen."""
        steps = self.steps(frame)
        count = np.count_nonzero(steps <= frame.completed) if frame.future_hidden else len(steps)
        return all(len(each.mean) >= count for each in curves)

    def legend(self, frame: Frame) -> tuple[LegendEntry, ...]:
        theme, curves = self.theme, self._curves(frame)
        floor = LegendEntry(tr("floor"), theme.green, dashed=True)
        if not curves:
            return (floor,)
        runs, colour = curves[0].runs, self.colour(frame, frame.scene.selected)
        has_mean = self._has_mean(frame, curves)
        if len(curves) > 1:
            thick = tr("thick: mean of {runs}") if has_mean else tr("thick: median of {runs}")
            return LegendEntry(thick.format(runs=runs)), floor
        median = LegendEntry(tr("median of {runs}", runs=runs), colour)
        band = LegendEntry(f"{BAND[0]}–{BAND[1]}%", theme.faded(colour, 0.25), "square")
        return median, band, *[LegendEntry(tr("mean"), theme.red)] * has_mean, floor

    def run_colour(self, frame: Frame, index: int) -> str:
        """One run is noisy, so it steps back once there are many."""
        return self.theme.faded(self.colour(frame, index), 0.35 if self._curves(frame) else 1)

    def draw_over_runs(self, canvas: Canvas, frame: Frame) -> None:
        theme, curves = self.theme, self._curves(frame)
        has_mean = self._has_mean(frame, curves)
        for index, each in enumerate(curves):
            rows = np.flatnonzero((each.steps >= self.first_step) & (each.steps <= frame.completed))
            steps, colour = each.steps[rows], self.colour(frame, index)
            middle = each.mean if has_mean and len(curves) > 1 else each.median
            if len(curves) == 1:
                low, high = self.shown(each.low[rows]), self.shown(each.high[rows])
                self.draw_band(canvas, steps, low, high, colour)
                if has_mean:
                    mean = xy(steps, self.shown(each.mean[rows]))
                    canvas.line("mean", mean, theme.red, theme.thin)
            canvas.line(("many runs", index), xy(steps, self.shown(middle[rows])), colour)
        floor = self.shown(neuron_of(frame.method).theory.floor)
        canvas.level("floor", float(floor), theme.green)
