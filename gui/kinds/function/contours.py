"""A function of two variables as filled contours, with the race on it."""

from itertools import pairwise
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.text import mark
from descentlab.engine.core.types import Array
from descentlab.engine.problems.function.problem import FunctionProblem
from descentlab.gui.kinds.function.descent_plot import DescentPlot, function_problem
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.item_set import Name
from descentlab.gui.plotting.layout import Axis, PlotLayout
from descentlab.gui.plotting.mapping import Mapping, xy
from descentlab.gui.plotting.trail import Read
from descentlab.gui.theme import Theme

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


class _Contours:
    """A figure, and no image, so that it stays sharp in SVG and PDF."""

    def __init__(self, problem: FunctionProblem, mapping: Mapping, theme: Theme) -> None:
        from contourpy import contour_generator

        xs, ys, heights = sample_heights(problem, mapping.region, _GRID)
        self._levels, self._rect, self._theme = contour_levels(heights), mapping.rect, theme
        columns, rows = mapping.pixels(xy(xs, ys)).T
        self._generator = contour_generator(
            columns,
            rows,
            np.ma.masked_invalid(heights),
            fill_type="ChunkCombinedOffset",
            line_type="ChunkCombinedNan",
        )

    def bounds(self) -> QRectF:
        return self._rect

    def draw(self, painter: QPainter) -> None:
        theme = self._theme
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for band, (low, high) in enumerate(pairwise(self._levels)):
            filled: Any = self._generator.filled(low, high)
            (points,), (starts,) = filled
            if points is not None and starts is not None:
                joined = np.ones(len(points), bool)
                joined[starts[1:] - 1] = False
                shade = theme.faded(theme.muted, 0.03 + 0.3 * band / _BANDS)
                painter.fillPath(pg.arrayToQPath(*points.T, joined), QColor(shade))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pg.mkPen(theme.faded(theme.muted, 0.5)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for level in self._levels[1:-1]:
            if (line := self._generator.lines(level)[0][0]) is not None:
                painter.drawPath(pg.arrayToQPath(*line.T, "finite"))


class ContourPlot(DescentPlot):
    title = mark("The landscape and the race across it")
    slow_still = True

    def layout_for(self, frame: Frame) -> PlotLayout:
        names, region = function_problem(frame).landscape.variables, self.region(frame)
        x = Axis(names[0], region[0], region[1], grid=False)
        y = Axis(names[1], region[2], region[3], grid=False)
        alike = 0.2 < (x.high - x.low) / (y.high - y.low) < 5
        return PlotLayout(x, y, formulas=self.formulas(frame), equal=alike)

    def place(self, read: Read) -> tuple[Array, Array]:
        xs, ys = read("position").T
        return xs, ys

    def draw_still(self, canvas: Canvas, frame: Frame) -> None:
        canvas.annotations.add(_Contours(function_problem(frame), canvas.mapping, self.theme))
        self.mark_minima(canvas, frame)

    def draw_trail(self, canvas: Canvas, name: Name, ends: Array, colour: str, depth: int) -> None:
        canvas.segments(name, ends, colour)
        if depth == 0:
            canvas.marks("start", ends[:1, 0], "square", self.theme.ink, 0.55)

    def draw_step(self, canvas: Canvas, frame: Frame, origin: Array) -> None:
        arrows = self.arrows(canvas, frame)
        for tail, tip, colour, _ in reversed(arrows):
            canvas.arrow(origin + tail, origin + tip, colour)
        for _, _, colour, name in arrows:
            canvas.annotations.note(f"→ {name}", colour)
