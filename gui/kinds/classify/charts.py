"""The side charts that score a classifier."""

import numpy as np
from PySide6.QtCore import QRectF

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array, Indices
from descentlab.engine.neuron.solver import neuron_of, weights_of
from descentlab.engine.problems.classify.problem import ClassifyProblem
from descentlab.gui.kinds.classify.points import classify_problem
from descentlab.gui.neuron.learning_curve import LearningCurve
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.figures import Box
from descentlab.gui.plotting.layout import Axis, LegendEntry, Scale
from descentlab.gui.plotting.plot import Plot
from descentlab.gui.plotting.step_chart import StepChart, fitted_axis


class AccuracyChart(StepChart):
    title = mark("Accuracy by step")

    def value(self, run: Revealed, steps: Indices) -> Array:
        task = neuron_of(run).problem
        assert isinstance(task, ClassifyProblem)
        return 100 * task.accuracy(weights_of(run, steps))

    def y_axis(self, frame: Frame, values: Array) -> Axis:
        name = tr("test, % right") if len(classify_problem(frame).test) else tr("training, % right")
        return Axis(name, -3, 103, ticks=((0, "0"), (50, "50"), (100, "100")))

    def draw_still(self, canvas: Canvas, frame: Frame) -> None:
        canvas.level("guessing", 50, self.theme.muted)

    def legend(self, frame: Frame) -> tuple[LegendEntry, ...]:
        return (LegendEntry(tr("guessing"), self.theme.muted, dashed=True),)

    def reading(self, value: float) -> str:
        return f"{value:.1f}%"


class ConfusionMatrix(Plot):
    title = mark("Confusion matrix")
    needs_legend = False

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        task, run, theme = classify_problem(frame), frame.method, self.theme
        counts = task.confusion(weights_of(run))
        rect, line = canvas.mapping.rect, 1.7 * theme.text
        width, height = rect.width() / 3, min((rect.height() - 2.3 * line) / 2, 3 * line)
        what = tr("{name} on the test set") if len(task.test) else tr("{name} on the training set")
        heading = QRectF(rect.left(), rect.top(), rect.width(), line)
        canvas.annotations.cell(heading, what.format(name=frame.method.name), theme.muted)
        top = rect.top() + 2 * line
        for row, name in enumerate(task.training.classes):
            above = QRectF(rect.left() + (row + 1) * width, top - line, width, line)
            canvas.annotations.cell(above, tr("said {name}", name=name), theme.ink)
            beside = QRectF(rect.left(), top + row * height, width, height)
            canvas.annotations.cell(beside, tr("is {name}", name=name), theme.ink)
            for column, count in enumerate(counts[row]):
                box = beside.translated((column + 1) * width, 0).adjusted(2, 2, -2, -2)
                strength = 0.06 + 0.4 * (count / max(sum(counts[row]), 1)) ** 0.5
                hue = theme.green if row == column else theme.red
                canvas.annotations.add(Box(box, theme.faded(hue, round(strength, 2))))
                canvas.annotations.text(box.center().toTuple(), f"{count:,}", bold=True)


class ClassifierLearningCurve(LearningCurve):
    """The mean squared error over the training set."""

    def value(self, run: Revealed, steps: Indices) -> Array:
        return neuron_of(run).theory.squared_error(run.at("position", steps))

    def y_axis(self, frame: Frame, values: Array) -> Axis:
        theory = neuron_of(frame.method).theory
        exact_fit = theory.floor < 1e-12 * theory.power  # what is left of the floor is rounding
        values = np.r_[values, values.min(initial=1) if exact_fit else theory.floor]
        scale: Scale = "log" if values.max() / 8 > values.min() else "linear"
        return fitted_axis(tr("squared error"), values, scale)
