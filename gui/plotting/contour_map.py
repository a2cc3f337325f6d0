"""Heights over a plot as coloured bands, with values on some of the lines between them."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from descentlab.engine.core.types import Array
from descentlab.gui.plotting.annotations import Annotations
from descentlab.gui.plotting.clipping import inside
from descentlab.gui.plotting.height_colours import contour_colour, height_colour, outline_colour
from descentlab.gui.plotting.mapping import Mapping, xy
from descentlab.gui.plotting.numerals import numeral
from descentlab.gui.plotting.rounding import TINY, round_at_most
from descentlab.gui.theme import Theme

_BANDS = 12
_VALUES_TOWARDS = -1.0  # radians from the lowest point, which is up and to the right


def contour_levels(heights: Array) -> Array:
    """Round values, spaced as the rings of a bowl would be however steep the function is.

    The first and the last enclose all the heights.
    """
    known = heights[~np.isnan(heights)]
    if not len(known):
        return known
    levels = np.unique(np.quantile(known, np.linspace(0, 1, _BANDS + 1) ** 2))
    gaps = np.diff(levels)
    units = [round_at_most(max(gap / 2, TINY)) for gap in np.minimum(gaps[:-1], gaps[1:])]
    inner = np.round(levels[1:-1] / units) * units
    return np.unique([np.nextafter(levels[0], -np.inf), *inner, levels[-1]])


class ContourMap:
    """A figure, and no image, so that it stays sharp in SVG and PDF."""

    def __init__(
        self, height_at: Callable[[Array], Array], grid: int, mapping: Mapping, theme: Theme
    ) -> None:
        from contourpy import contour_generator

        xs, ys, heights = sample_heights(height_at, mapping.region, grid)
        self.levels, self._rect, self._theme = contour_levels(heights), mapping.rect, theme
        columns, rows = mapping.pixels(xy(xs, ys)).T
        self._generator = contour_generator(
            columns,
            rows,
            np.ma.masked_invalid(heights),
            fill_type="ChunkCombinedOffset",
            line_type="ChunkCombinedNan",
        )
        self._lines: list[Any] = [self._generator.lines(each)[0][0] for each in self.levels[1:-1]]
        row, column = divmod(int(np.nan_to_num(heights, nan=np.inf).argmin()), grid)
        with np.errstate(all="ignore"):
            slopes = np.hypot(*np.gradient(heights, rows[1] - rows[0], columns[1] - columns[0]))
        self._values = list(self._placed_values(np.array([columns[column], rows[row]]), slopes))

    def _shade(self, band: float) -> str:
        return height_colour(self._theme, band / max(len(self.levels) - 2, 1))

    def _placed_values(self, lowest: Array, slopes: Array) -> Iterator[tuple[Array, str, str]]:
        """Every other line's pixel, value and ground: in a row, where the lines stand apart."""
        rect, em, last = self._rect, self._theme.text, len(slopes) - 1
        room = (rect.left() + 3 * em, rect.right() - 3 * em, rect.top() + em, rect.bottom() - em)
        for band in range(1, len(self._lines), 2):
            if (line := self._lines[band]) is None:
                continue
            points = line[inside(line, room)]
            shares = (points - rect.bottomLeft().toTuple()) / (rect.width(), -rect.height())
            column, row = np.rint(shares * last).astype(int).T
            gap = np.diff(self.levels[band : band + 3]).mean()
            if len(points := points[slopes[row, column] < gap / (0.8 * em)]):
                across, down = (points - lowest).T
                best = np.cos(np.arctan2(down, across) - _VALUES_TOWARDS).argmax()
                yield points[best], numeral(self.levels[band + 1], 12), self._shade(band + 0.5)

    def write_values(self, annotations: Annotations) -> None:
        """Last of all, since they give way to every path and label."""
        for pixel, text, ground in self._values:
            annotations.text_if_clear(pixel, text, outline_colour(self._theme), ground)

    def bounds(self) -> QRectF:
        return self._rect

    def draw(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for band, (low, high) in enumerate(pairwise(self.levels)):
            filled: Any = self._generator.filled(low, high)
            (points,), (starts,) = filled
            if points is not None and starts is not None:
                joined = np.ones(len(points), bool)
                joined[starts[1:] - 1] = False
                painter.fillPath(pg.arrayToQPath(*points.T, joined), QColor(self._shade(band)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pg.mkPen(contour_colour(self._theme)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for line in self._lines:
            if line is not None:
                painter.drawPath(pg.arrayToQPath(*line.T, "finite"))


def sample_heights(
    height_at: Callable[[Array], Array], region: tuple[float, ...], size: int
) -> tuple[Array, ...]:
    """The grid's x and y values, and the heights over it by row; NaN where not finite."""
    xs, ys = np.linspace(region[0], region[1], size), np.linspace(region[2], region[3], size)
    heights = height_at(np.stack(np.meshgrid(xs, ys), axis=-1))
    return xs, ys, np.where(np.abs(heights) < 1e300, heights, np.nan)
