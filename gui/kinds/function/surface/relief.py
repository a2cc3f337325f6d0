"""A function as a model in a box: x and y from −1 to 1, and heights from 0 to 1."""

from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from descentlab.engine.core.types import Array, Indices, Mask
from descentlab.engine.problems.function.problem import FunctionProblem
from descentlab.gui.plotting.contour_map import contour_levels, sample_heights

_GRID = 97  # odd, so that a pole or a crease in the middle of the range falls on it
_MEDIAN_HEIGHT = 0.3  # that of a round bowl, which so keeps its true shape
_LINEAR_FROM = 0.15
_SIGHT = np.linspace(0.25, 1.5, 16) ** 2  # distances at which a line of sight is tested
_CLEARANCE = 0.03


class HeightScale:
    """Linear, unless steep walls would flatten all the rest: then nearly logarithmic."""

    def __init__(self, values: Array) -> None:
        known = values[~np.isnan(values)]
        shares = (0, 0.02, 0.5, 0.98, 1)
        low, near_low, median, near_high, high = np.quantile(known if len(known) else 0, shares)
        if near_low - low > 3 * (near_high - near_low) > 0:  # a pole, which is cut off
            low = near_low
        self._low, self._span = float(low), float(high - low) or max(abs(float(low)), 1.0)
        middle = (median - low) / self._span
        gains = np.logspace(0, 300, 3001)
        lifts = np.log1p(gains * middle) / np.log1p(gains) >= _MEDIAN_HEIGHT
        self.logarithmic = bool(middle < _LINEAR_FROM and lifts.any())
        self._gain = float(gains[lifts.argmax()])

    def forward(self, values: ArrayLike) -> Array:
        with np.errstate(over="ignore"):
            share = np.clip((np.asarray(values) - self._low) / self._span, 0, 1)
        if self.logarithmic:
            share = np.log1p(self._gain * share) / np.log1p(self._gain)
        return np.asarray(share)

    def backward(self, height: float) -> float:
        if self.logarithmic:
            height = float(np.expm1(height * np.log1p(self._gain))) / self._gain
        return self._low + height * self._span


class Relief:
    def __init__(self, problem: FunctionProblem, region: tuple[float, ...]) -> None:
        self.landscape, self.region, self._terrain = problem.landscape, region, problem
        values = sample_heights(problem.values, region, _GRID)[2]
        self.scale = HeightScale(values)
        self.heights = self.scale.forward(values)  # NaN outside the function's domain
        self._levels = self.scale.forward(contour_levels(values)[1:-1])
        self._ticks = np.linspace(-1, 1, _GRID)

    def lift(self, places: Array) -> Array:
        """Places (n, 2) in the box, with their heights. Outside the domain that is the floor."""
        low, high = np.reshape(self.region, (2, 2)).T
        values = self._terrain.values(low + (places + 1) / 2 * (high - low))
        return np.column_stack([places, np.nan_to_num(self.scale.forward(values))])

    def hides(self, points: Array, towards_eye: Array) -> Mask:
        """Which of `points` (n, 3) lie behind a part of the surface."""
        x, y, z = points.T[..., None] + towards_eye[:, None, None] * _SIGHT
        column, row = (np.rint((v.clip(-1, 1) + 1) / 2 * (_GRID - 1)).astype(int) for v in (x, y))
        below = (self.heights[row, column] > z + _CLEARANCE) & (abs(x) <= 1) & (abs(y) <= 1)
        return np.asarray(below.any(axis=1))

    @property
    def vertices(self) -> Array:
        xs, ys = np.meshgrid(self._ticks, self._ticks)
        return np.stack([xs, ys, np.nan_to_num(self.heights)], axis=-1).reshape(-1, 3)

    @property
    def triangles(self) -> Indices:
        """Those with a corner outside the domain are left out."""
        corners = np.arange(_GRID**2).reshape(_GRID, _GRID)[:-1, :-1].reshape(-1, 1)
        halves = (corners + np.array([0, 1, _GRID, 1, _GRID + 1, _GRID])).reshape(-1, 3)
        return np.asarray(halves[~np.isnan(self.heights.ravel()[halves]).any(axis=1)])

    @property
    def bands(self) -> Array:
        """How far up the flat map's bands each vertex is, from 0 to 1."""
        edges = np.r_[0, self._levels, 1]
        return np.asarray(np.interp(self.vertices[:, 2], edges, np.linspace(0, 1, len(edges))))

    @property
    def light(self) -> Array:
        """How squarely each vertex faces a lamp above one corner, from 0 to 1."""
        by_y, by_x = np.nan_to_num(np.gradient(self.heights, self._ticks, self._ticks))
        facing = (0.55 * by_x + 0.25 * by_y + 0.8) / np.sqrt(by_x**2 + by_y**2 + 1)
        return np.asarray(facing.clip(0, 1).ravel())

    @cached_property
    def contours(self) -> Array:
        """The flat map's level lines, as the two ends (n, 2, 3) of each of their pieces."""
        from contourpy import contour_generator

        heights = np.ma.masked_invalid(self.heights)
        lines = contour_generator(self._ticks, self._ticks, heights, line_type="ChunkCombinedNan")
        pieces = [np.empty((0, 2, 3))]
        for level in self._levels:
            if (line := lines.lines(level)[0][0]) is not None:
                points = np.column_stack([line, np.full(len(line), level)])
                pieces.append(np.stack([points[:-1], points[1:]], axis=1))
        ends = np.concatenate(pieces)
        return np.asarray(ends[~np.isnan(ends).any(axis=(1, 2))])
