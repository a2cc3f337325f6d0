"""The charts that show one recorded figure by step."""

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.history import History
from descentlab.engine.core.numbers import short
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array, Indices
from descentlab.engine.neuron.learn import LearningHistory, size_of
from descentlab.engine.problems.classify.problem import ClassifyProblem
from descentlab.engine.rules.lms import Lms
from descentlab.gui.kinds.classify.points import classify_problem, learner
from descentlab.gui.plots.axes import Entry
from descentlab.gui.plots.canvas import Canvas
from descentlab.gui.plots.geometry import Axis, Scale
from descentlab.gui.plots.step_chart import ColumnChart, StepChart, fitted_axis


def rate_limits(history: History) -> dict[str, float]:
    """The two limits of LMS's rate, by name; none for other rules."""
    if not (isinstance(history, LearningHistory) and isinstance(history.method, Lms)):
        return {}
    theory = history.neuron.theory
    return {"2/λmax": theory.mean_limit, "2/tr R": theory.trace_limit}


class ValueChart(ColumnChart):
    title = mark("f by step")
    axis_name = "f"

    def column(self, history: History) -> Array:
        return history["value"]


class VelocityChart(StepChart):
    """Signed along one variable, and the length of the move with two."""

    title = mark("Velocity by step")
    axis_name = mark("move")

    def value(self, history: History, steps: Indices) -> Array:
        moves = history["move"][steps]
        return moves[:, 0] if moves.shape[1] == 1 else size_of(moves)

    def y_axis(self, frame: Frame, values: Array) -> Axis:
        scale: Scale = "log"
        if frame.history["move"].shape[1] == 1:
            scale = "symlog" if np.abs(values).max(initial=0) > 1e7 else "linear"
        return fitted_axis(tr(self.axis_name), values, scale)


class SizeChart(ColumnChart):
    title = mark("Size of the weights")
    axis_name = "‖w‖"

    def column(self, history: History) -> Array:
        return history["size"]

    def y_axis(self, frame: Frame, values: Array) -> Axis:
        return fitted_axis(self.axis_name, values, "log")


class RateChart(StepChart):
    title = mark("Rate by step")
    axis_name = "η"

    def value(self, history: History, steps: Indices) -> Array:
        if "rate" not in history:
            return np.full(len(steps), np.nan)
        # Step 0 shows the rate that the first update will use.
        rates = history["rate"][np.clip(steps, min(1, history.steps), None)]
        return rates if rates.ndim == 1 else rates[:, 0]

    def y_axis(self, frame: Frame, values: Array) -> Axis:
        limits = list(rate_limits(frame.history).values())
        return fitted_axis(self.axis_name, np.r_[values, limits], "log")

    def legend(self, frame: Frame) -> tuple[Entry, ...]:
        limits = [short(limit) for limit in rate_limits(frame.history).values()]
        if not limits:
            return ()
        return (
            Entry(tr("2/λmax = {limit}, mean only", limit=limits[0]), self.theme.red, dashed=True),
            Entry(
                tr("2/tr R = {limit}, rule of thumb", limit=limits[1]), self.theme.green, None, True
            ),
        )

    def backdrop_key(self, frame: Frame) -> object:
        return rate_limits(frame.history)

    def draw_backdrop(self, canvas: Canvas, frame: Frame) -> None:
        colours = (self.theme.red, self.theme.green)
        for limit, colour in zip(rate_limits(frame.history).values(), colours, strict=False):
            canvas.level(limit, colour)


class AccuracyChart(StepChart):
    title = mark("Accuracy by step")

    def value(self, history: History, steps: Indices) -> Array:
        task = learner(history).neuron.task
        assert isinstance(task, ClassifyProblem)
        return 100 * task.accuracy(learner(history).weights(steps))

    def y_axis(self, frame: Frame, values: Array) -> Axis:
        name = tr("test, % right") if len(classify_problem(frame).test) else tr("training, % right")
        return Axis(name, -3, 103, ticks=((0, "0"), (50, "50"), (100, "100")))

    def draw_backdrop(self, canvas: Canvas, frame: Frame) -> None:
        canvas.level(50, self.theme.muted)

    def legend(self, frame: Frame) -> tuple[Entry, ...]:
        return (Entry(tr("guessing"), self.theme.muted, dashed=True),)

    def reading(self, value: float) -> str:
        return f"{value:.1f}%"
