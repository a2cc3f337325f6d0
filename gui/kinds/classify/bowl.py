"""Weight space: the bowl of the squared error, and the path of (w1, w2) down it."""

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array
from descentlab.engine.neuron.solver import Neuron, neuron_of
from descentlab.gui.kinds.classify.readings import weights_reading
from descentlab.gui.plotting.canvas import FEW_STEPS, Canvas
from descentlab.gui.plotting.contour_map import ContourMap
from descentlab.gui.plotting.layout import Axis, LegendEntry, PlotLayout
from descentlab.gui.plotting.plot import Plot
from descentlab.gui.plotting.readings import Reading
from descentlab.gui.plotting.trail import (
    Read,
    Trails,
    mark_head,
    path_of,
    path_through,
)
from descentlab.gui.view import Context

_GRID = 100
_SMOOTH_STEPS = 20_000


def _smooth_path(neuron: Neuron) -> Array:
    """Steepest descent at the very rates that the neuron uses."""
    steps, path = neuron.problem.steps, [neuron.start["position"][None]]
    for rule, first, last in neuron.phases.spans(0, min(steps, _SMOOTH_STEPS)):
        rates = rule.rates(first, last, steps, len(neuron.start["position"]))
        path.append(neuron.theory.steepest_descent(path[-1][-1], rates)[1:])
    return np.concatenate(path)


def _last_two_weights(read: Read) -> tuple[Array, Array]:
    xs, ys = read("position")[:, -2:].T
    return xs, ys


class BowlPlot(Plot):
    title = mark("The error bowl")
    glides = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._trails, self._smooth_trails = Trails(), Trails()
        self._smooth = context.background(self)
        self._map: ContourMap | None = None

    def layout_for(self, frame: Frame) -> PlotLayout:
        neuron = neuron_of(frame.method)
        start, best = neuron.start["position"][-2:], neuron.theory.best[-2:]
        reach = 0.85 * (np.abs(best - start).max() or np.abs(best).max() or 1)
        x, y = (
            Axis(name, middle - reach, middle + reach, grid=False)
            for name, middle in zip(("w₁", "w₂"), (0.4 * start + 0.6 * best).tolist(), strict=True)
        )
        legend = [LegendEntry(tr("least squares"), self.theme.ink, "plus")]
        if neuron.method.follows_gradient:
            legend.append(LegendEntry(tr("steepest descent"), self.theme.green))
        return PlotLayout(x, y, tuple(legend), equal=True)

    def reading_at(self, frame: Frame, pixel: Array) -> Reading | None:
        return weights_reading(frame, _last_two_weights, self.mapping, pixel, self.theme.text)

    def still_key(self, frame: Frame) -> object:
        return neuron_of(frame.method)

    def draw_still(self, canvas: Canvas, frame: Frame) -> None:
        theory = neuron_of(frame.method).theory
        shape = theory.correlation
        if len(shape) == 3:  # the bowl at the best bias for each (w1, w2)
            shape = shape[1:, 1:] - np.outer(shape[0, 1:], shape[0, 1:]) / shape[0, 0]

        def squared_error(weights: Array) -> Array:
            off = weights - theory.best[-2:]
            with np.errstate(all="ignore"):
                return np.asarray(theory.floor + ((off @ shape) * off).sum(axis=-1))

        self._map = ContourMap(squared_error, _GRID, canvas.mapping, self.theme)
        canvas.annotations.add(self._map)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        theme, neuron, mapping = self.theme, neuron_of(frame.method), canvas.mapping
        if neuron.method.follows_gradient:
            smooth = self._smooth.get(neuron, lambda _: _smooth_path(neuron))
            if smooth is not None:
                path = path_through(smooth[: frame.completed + 1, -2:])
                ends = self._smooth_trails.segments(mapping, neuron, path)
                canvas.segments("steepest descent", ends, theme.green, 1.5 * theme.stroke)
        for number, ghost in enumerate(frame.ghosts):
            path = path_of(ghost.until(frame.completed), _last_two_weights)
            ends = self._trails.segments(mapping, ghost.solver, path)
            colour = theme.faded(self.colour(frame, ghost.index), 0.3)
            canvas.segments(("ghost trail", number), ends, colour, theme.thin)
        paths = [path_of(run, _last_two_weights) for run in frame.methods]
        for run, path in zip(frame.methods, paths, strict=True):
            ends = self._trails.segments(mapping, run.solver, path)
            name, colour = ("trail", run.index), self.colour(frame, run.index)
            if len(ends) <= FEW_STEPS:
                canvas.path(name, ends, colour, theme.thin)
            else:  # a tangle, which must not hide the ball
                canvas.segments(name, ends, theme.faded(colour, 0.65), 0.7 * theme.thin)
        canvas.marks("least squares", neuron.theory.best[-2:], "plus", theme.ink, 0.9)
        canvas.reserve(neuron.theory.best[-2:], 0.9)
        outside, canvas.annotations.halos = [], True
        for index, path in enumerate(paths):
            colour = self.colour(frame, index)
            head, remark = mark_head(canvas, index, path, colour, 0.7)
            if remark:
                outside.append((head, colour))
        for head, colour in outside:
            canvas.label(head, tr("out of view"), colour)
        if self._map:
            self._map.write_values(canvas.annotations)
