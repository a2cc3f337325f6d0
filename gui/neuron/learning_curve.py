"""The learning curve of the run on screen, over those of many other seeds."""

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.history import History
from descentlab.engine.core.scene import Filter
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array, Indices, Progress
from descentlab.engine.neuron.ensemble import BAND, Curves, learning_curves
from descentlab.gui.kinds.classify.points import learner
from descentlab.gui.plots.axes import Entry
from descentlab.gui.plots.canvas import Canvas
from descentlab.gui.plots.geometry import Axis, Scale
from descentlab.gui.plots.step_chart import StepChart, binned, fitted_axis
from descentlab.gui.view import Context


def _decibels(power: Array | float) -> Array:
    return np.asarray(10 * np.log10(np.maximum(power, 1e-30)))


class LearningCurve(StepChart):
    """A classifier's mean squared error over its training set, or a filter's e² in dB."""

    title = mark("Learning curve")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._ensemble = context.background(self)

    def _curves(self, frame: Frame) -> list[Curves]:
        """One for each method; none while they are computed, or if nothing is random."""
        neurons = [learner(history).neuron for history in frame.run.histories]
        steps, runs = self.steps(frame), frame.scene.view.runs
        if steps[-1] > frame.run.limit:
            return []

        def work(progress: Progress) -> list[Curves]:
            return [c for n in neurons if (c := learning_curves(n, runs, steps, progress))]

        return self._ensemble.get((neurons, runs, len(steps), steps[-1]), work) or []

    def _shown(self, frame: Frame, power: Array | float) -> Array:
        return _decibels(power) if isinstance(frame.scene, Filter) else np.asarray(power)

    def value(self, history: History, steps: Indices) -> Array:
        neuron = learner(history).neuron
        if neuron.task.has_bias:
            return neuron.theory.squared_error(history["position"][steps])
        return np.full(len(steps), np.nan)  # one e² alone says little

    def between(self, history: History, steps: Indices) -> Array:
        if learner(history).neuron.task.has_bias:
            return super().between(history, steps)
        with np.errstate(over="ignore"):
            squares = history["error"][steps[0] : steps[-1] + 1] ** 2
        return np.repeat(_decibels(binned(squares, steps - steps[0])[:, :1]), 3, axis=1)

    def y_axis(self, frame: Frame, values: Array) -> Axis:
        theory = learner(frame.history).neuron.theory
        if isinstance(frame.scene, Filter):
            top = float(_decibels(theory.power))
            bottom = max(float(_decibels(theory.floor)) - 10, top - 90)
            return fitted_axis(tr("e², dB"), np.r_[values[values > bottom], bottom, top], "linear")
        values = np.r_[values, theory.floor or values.min(initial=1)]
        scale: Scale = "log" if values.max() / 8 > values.min() else "linear"
        return fitted_axis(tr("squared error"), values, scale)

    def legend(self, frame: Frame) -> tuple[Entry, ...]:
        theme, curves = self.theme, self._curves(frame)
        floor = Entry(tr("floor"), theme.green, dashed=True)
        if not curves:
            return (floor,)
        runs, colour = curves[0].runs, self.colour(frame, frame.selected)
        if len(curves) > 1:
            bold = tr("bold: mean of {runs}") if _stable(curves) else tr("bold: median of {runs}")
            return Entry(bold.format(runs=runs)), floor
        median = Entry(tr("median of {runs}", runs=runs), colour)
        band = Entry(f"{BAND[0]}–{BAND[1]}%", theme.faded(colour, 0.25), "square")
        return median, band, *[Entry(tr("mean"), theme.red)] * _stable(curves), floor

    def run_colour(self, frame: Frame, index: int) -> str:
        """One run is noisy, so it steps back once there are many."""
        return self.theme.faded(self.colour(frame, index), 0.35 if self._curves(frame) else 1)

    def draw_over_runs(self, canvas: Canvas, frame: Frame) -> None:
        theme, curves = self.theme, self._curves(frame)
        steps = self.steps(frame)
        steps = steps[steps <= frame.landed]

        def shown(curve: Array) -> Array:
            return self._shown(frame, curve[: len(steps)])

        if len(curves) == 1:
            colour = self.colour(frame, 0)
            self.draw_band(canvas, steps, shown(curves[0].low), shown(curves[0].high), colour)
        for index, each in enumerate(curves):
            middle = each.median
            if each.mean is not None and len(curves) == 1:
                canvas.line(canvas.at(steps, shown(each.mean)), theme.red, theme.thin)
            elif each.mean is not None and _stable(curves):
                middle = each.mean
            canvas.line(canvas.at(steps, shown(middle)), self.colour(frame, index))
        floor = self._shown(frame, learner(frame.history).neuron.theory.floor)
        canvas.level(float(floor), theme.green)


def _stable(curves: list[Curves]) -> bool:
    return all(each.mean is not None for each in curves)
