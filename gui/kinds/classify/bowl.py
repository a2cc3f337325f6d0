"""Weight space: the bowl of the squared error, and the path of (w1, w2) down it."""

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array
from descentlab.engine.neuron.learn import LearningHistory, Neuron
from descentlab.engine.rules.lms import Lms
from descentlab.gui.kinds.classify.points import learner
from descentlab.gui.plots.axes import Entry, Layout
from descentlab.gui.plots.canvas import Canvas
from descentlab.gui.plots.geometry import Axis
from descentlab.gui.plots.plot import Plot
from descentlab.gui.plots.trail import Trails, mark_head
from descentlab.gui.view import Context

_RINGS = 9
_SMOOTH_STEPS = 20_000


def _smooth_path(neuron: Neuron) -> Array:
    """Steepest descent at the very rates that the neuron uses."""
    steps, path = neuron.task.steps, [neuron.start[None]]
    for rule, first, last in neuron.method.spans(min(steps, _SMOOTH_STEPS)):
        rates = rule.rates(first, last, steps, len(neuron.start))
        path.append(neuron.theory.steepest_descent(path[-1][-1], rates)[1:])
    return np.concatenate(path)


def _plane(history: LearningHistory) -> tuple[Array, Array]:
    return history["position"][:, -2], history["position"][:, -1]


class BowlPlot(Plot):
    title = mark("The error bowl")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._trails, self._smooth_trails = Trails(), Trails()
        self._smooth = context.background(self)

    def layout_for(self, frame: Frame) -> Layout:
        neuron = learner(frame.history).neuron
        start, best = neuron.start[-2:], neuron.theory.best[-2:]
        reach = 0.85 * (np.abs(best - start).max() or np.abs(best).max() or 1)
        x, y = (
            Axis(name, middle - reach, middle + reach)
            for name, middle in zip(("w₁", "w₂"), (0.4 * start + 0.6 * best).tolist(), strict=True)
        )
        legend = [Entry(tr("least squares"), self.theme.ink, "diamond")]
        if isinstance(neuron.method, Lms):
            legend.append(Entry(tr("steepest descent"), self.theme.green))
        return Layout(x, y, tuple(legend), equal=True, grid=False)

    def backdrop_key(self, frame: Frame) -> object:
        return learner(frame.history).neuron

    def draw_backdrop(self, canvas: Canvas, frame: Frame) -> None:
        theory = learner(frame.history).neuron.theory
        shape = theory.correlation
        if len(shape) == 3:  # the bowl at the best bias for each (w1, w2)
            shape = shape[1:, 1:] - np.outer(shape[0, 1:], shape[0, 1:]) / shape[0, 0]
        curvatures, axes = np.linalg.eigh(shape)
        steepest = max(curvatures[1], 1e-300)
        widths = np.sqrt(steepest / np.maximum(curvatures, steepest / 1e6))
        angles = np.linspace(0, 2 * np.pi, 121)
        ring = (np.column_stack([np.cos(angles), np.sin(angles)]) * widths) @ axes.T
        reach = min(canvas.x.high - canvas.x.low, canvas.y.high - canvas.y.low)
        for radius in np.arange(1, _RINGS + 1) * reach / _RINGS:
            points = canvas.at(*(theory.best[-2:] + radius * ring).T)
            canvas.line(points, self.theme.rule, self.theme.thin)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        theme, neuron = self.theme, learner(frame.history).neuron
        paths = [(t.history, theme.faded(self.colour(frame, t.index), 0.3)) for t in frame.traces]
        paths += [(h, self.colour(frame, index)) for index, h in enumerate(frame.run.histories)]
        if isinstance(neuron.method, Lms):
            smooth = self._smooth.get(neuron, lambda _: _smooth_path(neuron))
            if smooth is not None:
                step, (xs, ys) = min(frame.landed, len(smooth) - 1), smooth[:, -2:].T
                segments = self._smooth_trails.segments(canvas, frame.history, xs, ys, step)
                canvas.segments(segments, theme.green, 1.5 * theme.stroke)
        for history, colour in paths:
            step = history.clamp(frame.landed)
            segments = self._trails.segments(canvas, history, *_plane(learner(history)), step)
            canvas.segments(segments, colour, theme.thin)
        canvas.marks(canvas.at(*neuron.theory.best[-2:]), "diamond", theme.ink, 0.9, theme.paper)
        for history, colour in paths[len(frame.traces) :]:
            step = history.clamp(frame.landed)
            head, remark = mark_head(canvas, *_plane(learner(history)), step, colour, 0.7)
            if remark:
                canvas.label(head, remark, colour)
