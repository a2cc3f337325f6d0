"""The learning curve of the run on screen, over those of many other seeds."""

from typing import cast

import numpy as np

from engine.frame import Frame
from engine.history import History
from engine.learning.ensemble import BAND, Curves, learning_curves
from engine.scene import Filter
from engine.text import mark, tr
from engine.types import Array, Indices
from gui.plots.axes import Entry
from gui.plots.canvas import Canvas
from gui.plots.geometry import Axis
from gui.plots.points import learner
from gui.plots.step_chart import StepChart, binned, fitted_axis, suiting_scale
from gui.view import Context


def _decibels(power: Array | float) -> Array:
    return np.asarray(10 * np.log10(np.maximum(power, 1e-30)))


class LearningCurve(StepChart):
    """A classifier's mean squared error over its training set, or a filter's e² in dB."""

    title = mark("Learning curve")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._ensemble = context.background(self)

    def _curves(self, frame: Frame) -> Curves | None:
        neuron, steps, runs = (
            learner(frame.history).neuron,
            self.steps(frame),
            frame.scene.view.runs,
        )
        if not neuron.task.steps or not steps[-1] <= neuron.task.steps:
            return None
        key = (neuron, runs, len(steps), steps[-1])
        found = self._ensemble.get(key, lambda p: learning_curves(neuron, runs, steps, p))
        return cast("Curves | None", found)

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
        scale = "log" if values.max() / 8 > values.min() else suiting_scale(values)
        return fitted_axis(tr("squared error"), values, scale)

    def legend(self, frame: Frame) -> tuple[Entry, ...]:
        theme, entries = self.theme, []
        if curves := self._curves(frame):
            entries.append(Entry(tr("median of {runs}", runs=curves.runs), theme.muted))
            entries.append(Entry(f"{BAND[0]}–{BAND[1]}%", theme.faded(theme.muted, 0.3), "square"))
            if curves.mean is not None:
                entries.append(Entry(tr("mean"), theme.red))
        return (*entries, Entry(tr("floor"), theme.green, dashed=True))

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        theme, curves = self.theme, self._curves(frame)
        if curves:
            count = int(np.searchsorted(curves.steps, frame.landed, side="right"))
            steps = curves.steps[:count]
            low, high = (self._shown(frame, edge[:count]) for edge in (curves.low, curves.high))
            self.draw_band(canvas, steps, low, high, theme.muted)
        super().draw(canvas, frame)
        for curve, colour in (
            ((curves.median, theme.muted), (curves.mean, theme.red)) if curves else ()
        ):
            if curve is not None:
                canvas.line(canvas.at(steps, self._shown(frame, curve[:count])), colour, theme.thin)
        floor = self._shown(frame, learner(frame.history).neuron.theory.floor)
        canvas.level(float(floor), theme.green)
