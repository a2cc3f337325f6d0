"""The learning curve of the run on screen, over those of many other seeds."""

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

    def legend(self, frame: Frame) -> tuple[LegendEntry, ...]:
        theme, curves = self.theme, self._curves(frame)
        floor = LegendEntry(tr("floor"), theme.green, dashed=True)
        if not curves:
            return (floor,)
        runs, colour = curves[0].runs, self.colour(frame, frame.scene.selected)
        if len(curves) > 1:
            bold = tr("bold: mean of {runs}") if _stable(curves) else tr("bold: median of {runs}")
            return LegendEntry(bold.format(runs=runs)), floor
        median = LegendEntry(tr("median of {runs}", runs=runs), colour)
        band = LegendEntry(f"{BAND[0]}–{BAND[1]}%", theme.faded(colour, 0.25), "square")
        return median, band, *[LegendEntry(tr("mean"), theme.red)] * _stable(curves), floor

    def run_colour(self, frame: Frame, index: int) -> str:
        """One run is noisy, so it steps back once there are many."""
        return self.theme.faded(self.colour(frame, index), 0.35 if self._curves(frame) else 1)

    def draw_over_runs(self, canvas: Canvas, frame: Frame) -> None:
        theme, curves = self.theme, self._curves(frame)
        steps = self.steps(frame)
        steps = steps[steps <= frame.completed]

        def shown(curve: Array) -> Array:
            return self.shown(curve[: len(steps)])

        if len(curves) == 1:
            colour = self.colour(frame, 0)
            self.draw_band(canvas, steps, shown(curves[0].low), shown(curves[0].high), colour)
        for index, each in enumerate(curves):
            middle = each.median
            if each.mean is not None and len(curves) == 1:
                canvas.line("mean", xy(steps, shown(each.mean)), theme.red, theme.thin)
            elif each.mean is not None and _stable(curves):
                middle = each.mean
            canvas.line(("many runs", index), xy(steps, shown(middle)), self.colour(frame, index))
        floor = self.shown(neuron_of(frame.method).theory.floor)
        canvas.level("floor", float(floor), theme.green)


def _stable(curves: list[Curves]) -> bool:
    return all(each.mean is not None for each in curves)
