"""Weight space: the bowl of the squared error, and the path of (w1, w2) down it."""

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array
from descentlab.engine.neuron.solver import Neuron, neuron_of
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
    steps, path = neuron.problem.steps, [neuron.start["position"][None]]
    for rule, first, last in neuron.phases.spans(0, min(steps, _SMOOTH_STEPS)):
        rates = rule.rates(first, last, steps, len(neuron.start["position"]))
        path.append(neuron.theory.steepest_descent(path[-1][-1], rates)[1:])
    return np.concatenate(path)


def _plane(run: Revealed) -> tuple[Array, Array]:
    xs, ys = run.overview("position")[1][:, -2:].T
    return xs, ys


class BowlPlot(Plot):
    title = mark("The error bowl")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._trails, self._smooth_trails = Trails(), Trails()
        self._smooth = context.background(self)

    def layout_for(self, frame: Frame) -> Layout:
        neuron = neuron_of(frame.method)
        start, best = neuron.start["position"][-2:], neuron.theory.best[-2:]
        reach = 0.85 * (np.abs(best - start).max() or np.abs(best).max() or 1)
        x, y = (
            Axis(name, middle - reach, middle + reach)
            for name, middle in zip(("w₁", "w₂"), (0.4 * start + 0.6 * best).tolist(), strict=True)
        )
        legend = [Entry(tr("least squares"), self.theme.ink, "diamond")]
        if neuron.method.follows_gradient:
            legend.append(Entry(tr("steepest descent"), self.theme.green))
        return Layout(x, y, tuple(legend), equal=True, grid=False)

    def backdrop_key(self, frame: Frame) -> object:
        return neuron_of(frame.method)

    def draw_backdrop(self, canvas: Canvas, frame: Frame) -> None:
        theory = neuron_of(frame.method).theory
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
        theme, neuron = self.theme, neuron_of(frame.method)
        paths = [
            (t.until(frame.completed), theme.faded(self.colour(frame, t.index), 0.3))
            for t in frame.ghosts
        ]
        paths += [(h, self.colour(frame, index)) for index, h in enumerate(frame.methods)]
        if neuron.method.follows_gradient:
            smooth = self._smooth.get(neuron, lambda _: _smooth_path(neuron))
            if smooth is not None:
                xs, ys = smooth[: frame.completed + 1, -2:].T
                segments = self._smooth_trails.segments(canvas, frame.method, xs, ys)
                canvas.segments(segments, theme.green, 1.5 * theme.stroke)
        for run, colour in paths:
            segments = self._trails.segments(canvas, run, *_plane(run))
            canvas.segments(segments, colour, theme.thin)
        canvas.marks(canvas.at(*neuron.theory.best[-2:]), "diamond", theme.ink, 0.9, theme.paper)
        for run, colour in paths[len(frame.ghosts) :]:
            xs, ys = _plane(run)
            head, remark = mark_head(canvas, xs, ys, len(xs) - 1, colour, 0.7)
            if remark:
                canvas.label(head, remark, colour)
