"""A function of two variables as filled contours, with the race on it."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import mark
from descentlab.engine.core.types import Array
from descentlab.engine.problems.function.problem import FunctionProblem
from descentlab.gui.kinds.function.descent_plot import DescentPlot, function_problem
from descentlab.gui.plots.axes import Layout
from descentlab.gui.plots.canvas import Canvas
from descentlab.gui.plots.geometry import Axis

_GRID = 200
_BANDS = 14


def sample_heights(
    problem: FunctionProblem, region: tuple[float, ...], size: int
) -> tuple[Array, ...]:
    """The grid's x and y values, and f over it by row; NaN where f has no finite value."""
    xs, ys = np.linspace(region[0], region[1], size), np.linspace(region[2], region[3], size)
    heights = problem.values(np.stack(np.meshgrid(xs, ys), axis=-1))
    return xs, ys, np.where(np.abs(heights) < 1e300, heights, np.nan)


def contour_levels(heights: Array) -> Array:
    """Evenly spaced as the rings of a bowl would be, however steep or flat the function is."""
    known = heights[~np.isnan(heights)]
    if not len(known):
        return known
    levels = np.quantile(known, np.linspace(0, 1, _BANDS + 1) ** 2)
    levels[0] = np.nextafter(levels[0], -np.inf)
    return np.unique(levels)


class ContourPlot(DescentPlot):
    title = mark("The landscape and the race across it")

    def layout_for(self, frame: Frame) -> Layout:
        names, region = function_problem(frame).landscape.variables, self.region(frame)
        x, y = Axis(names[0], region[0], region[1]), Axis(names[1], region[2], region[3])
        alike = 0.2 < (x.high - x.low) / (y.high - y.low) < 5
        return Layout(x, y, formulas=self.formulas(frame), equal=alike, grid=False)

    def path(self, run: Revealed) -> tuple[Array, Array]:
        xs, ys = run.overview("position")[1].T
        return xs, ys

    def draw_backdrop(self, canvas: Canvas, frame: Frame) -> None:
        from contourpy import contour_generator

        xs, ys, heights = sample_heights(function_problem(frame), canvas.region, _GRID)
        levels = contour_levels(heights)
        columns, rows = canvas.at(xs, ys).T
        contours = contour_generator(
            columns,
            rows,
            np.ma.masked_invalid(heights),
            fill_type="ChunkCombinedOffset",
            line_type="ChunkCombinedNan",
        )
        canvas.painter.setPen(Qt.PenStyle.NoPen)
        for band in range(len(levels) - 1):
            filled: Any = contours.filled(levels[band], levels[band + 1])
            (points,), (starts,) = filled
            if points is not None and starts is not None:
                joined = np.ones(len(points), bool)
                joined[starts[1:] - 1] = False
                shade = self.theme.faded(self.theme.muted, 0.03 + 0.3 * band / _BANDS)
                canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
                canvas.painter.fillPath(pg.arrayToQPath(*points.T, joined), QColor(shade))
        canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        canvas.painter.setPen(pg.mkPen(self.theme.faded(self.theme.muted, 0.5)))
        canvas.painter.setBrush(Qt.BrushStyle.NoBrush)
        for level in levels[1:-1]:
            if (line := contours.lines(level)[0][0]) is not None:
                canvas.painter.drawPath(pg.arrayToQPath(*line.T, "finite"))
        self.mark_minima(canvas, frame)

    def draw_trail(self, canvas: Canvas, segments: Array, colour: str, lane: int) -> None:
        canvas.segments(segments, colour)
        canvas.marks(segments[:1, :2], "square", self.theme.ink, 0.55)

    def draw_step(self, canvas: Canvas, frame: Frame, origin: Array, step: int) -> None:
        arrows = self.arrows(canvas, frame, step)
        for tail, tip, colour, _ in reversed(arrows):
            canvas.arrow(origin + tail, origin + tip, colour)
        for _, _, colour, name in arrows:
            canvas.note(f"→ {name}", colour)
