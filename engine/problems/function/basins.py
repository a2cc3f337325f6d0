"""The minima of a landscape within a region, and which of them each point drains to."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np

from descentlab.engine.core.types import Array, Indices, Mask
from descentlab.engine.formula.landscape import Landscape
from descentlab.engine.problems.function.objective import LandscapeObjective

NO_BASIN = -1
_MOST_MINIMA = 400
_RING_SAMPLES = 32
_GRID = {1: 4_001, 2: 161}


@dataclass(frozen=True)
class Basins:
    low: Array
    span: Array
    minima: Array  # (count, variables), the lowest first
    depths: Array
    drains_to: Indices  # over a grid of the region

    def of(self, positions: Array) -> Indices:
        """The index of the minimum that each of `positions` (..., variables) drains to."""
        with np.errstate(all="ignore"):
            share = (positions - self.low) / self.span
        inside = np.asarray(((share >= 0) & (share <= 1)).all(axis=-1))
        cells = np.rint(np.where(inside[..., None], share, 0) * (len(self.drains_to) - 1))
        found = self.drains_to[tuple(np.moveaxis(cells.astype(np.intp), -1, 0))]
        return np.where(inside, found, NO_BASIN)

    def is_lowest(self, index: int) -> bool:
        return bool(self.depths[index] - self.depths[0] <= 1e-9 * max(1, abs(self.depths[0])))


@lru_cache(maxsize=16)
def basins_of(landscape: Landscape, region: tuple[float, ...]) -> Basins:
    low, high = np.array(region[::2]), np.array(region[1::2])
    size = _GRID[len(low)]
    axes = np.meshgrid(*np.linspace(low, high, size).T, indexing="ij")
    grid = np.stack(axes, axis=-1)
    with np.errstate(all="ignore"):
        heights = _heights(landscape, grid)
        sink_of = _sinks(heights)
        sinks = np.unique(sink_of)
        sinks = sinks[np.argsort(heights.flat[sinks], kind="stable")[:_MOST_MINIMA]]
        cell = (high - low) / (size - 1)
        found = _polish(landscape, grid.reshape(-1, len(low))[sinks], cell)
        inside = ((found >= low) & (found <= high)).all(axis=1)
        found[inside] = _follow_kinks(landscape, found[inside], cell)
        real = _is_minimum(landscape, found, cell) & ((found >= low) & (found <= high)).all(axis=1)
        depths = _heights(landscape, found)
    label = np.full(heights.size, NO_BASIN)
    kept: list[int] = []
    for index in sorted(np.flatnonzero(real).tolist(), key=lambda index: depths[index]):
        same = np.flatnonzero((np.abs(found[kept] - found[index]) < cell).all(axis=1))
        label[sinks[index]] = same[0] if len(same) else len(kept)
        if not len(same):
            kept.append(index)
    return Basins(low, high - low, found[kept], depths[kept], label[sink_of].reshape(heights.shape))


def _heights(landscape: Landscape, points: Array) -> Array:
    heights = landscape.value(*np.moveaxis(points, -1, 0)) + np.zeros(points.shape[:-1])
    return np.where(np.isfinite(heights), heights, np.inf)


def _slopes(landscape: Landscape, points: Array) -> Array:
    return LandscapeObjective(landscape).gradient(points.T).T


def _hessians(landscape: Landscape, points: Array) -> Array:
    exact = LandscapeObjective(landscape).hessian(points.T)
    return np.nan_to_num(np.moveaxis(exact, -1, 0), posinf=0, neginf=0)


def _neighbours(variables: int) -> list[tuple[int, ...]]:
    return [shift for shift in product((-1, 0, 1), repeat=variables) if any(shift)]


def _sinks(heights: Array) -> Indices:
    """For each cell, the cell at which going always down the steepest way ends."""
    cells = np.arange(heights.size).reshape(heights.shape)
    walled, walled_cells = np.pad(heights, 1, constant_values=np.inf), np.pad(cells, 1)
    steepest, target = np.zeros(heights.shape), cells
    for shift in _neighbours(heights.ndim):
        window = tuple(slice(1 + by, 1 + by + len(heights)) for by in shift)
        drop = (heights - walled[window]) / np.linalg.norm(shift)
        steeper = (drop > steepest) & np.isfinite(heights)
        steepest = np.where(steeper, drop, steepest)
        target = np.where(steeper, walled_cells[window], target)
    ends = target.ravel()
    while not np.array_equal(further := ends[ends], ends):
        ends = further
    return ends


def _polish(landscape: Landscape, points: Array, cell: Array) -> Array:
    """Newton's method, within a distance that shrinks whenever a step fails to go down."""
    reach, heights = np.ones((len(points), 1)), _heights(landscape, points)
    for _ in range(80):
        curvatures, axes = np.linalg.eigh(_hessians(landscape, points))
        along = np.einsum("nij,ni->nj", axes, np.nan_to_num(_slopes(landscape, points)))
        # Where f curves down, half the step: a whole one would leap a cusp to the same height.
        divisors = np.maximum(np.maximum(curvatures, -2 * curvatures), 1e-100)
        step = -np.einsum("nij,nj->ni", axes, along / divisors)
        length = np.abs(step / cell).max(axis=1, keepdims=True)
        if not (np.minimum(length, reach) > 1e-9).any():
            break
        tried = points + step * np.minimum(1, reach / length)
        tried_heights = _heights(landscape, tried)
        better = (tried_heights <= heights) & np.isfinite(tried_heights)
        points = np.where(better[:, None], tried, points)
        heights = np.where(better, tried_heights, heights)
        reach = np.where(better[:, None], np.minimum(reach * 2, 32), np.minimum(reach, length) / 4)
    return points


def _follow_kinks(landscape: Landscape, points: Array, cell: Array) -> Array:
    """Newton's method sticks in a crease, which the Hessian does not show; so go by heights."""
    slopes, beside = (_slopes(landscape, points + by * cell) for by in (0, 0.5))
    stuck = np.flatnonzero(np.abs(slopes).max(axis=1) > 1e-3 * np.abs(beside).max(axis=1))
    if len(cell) == 1 or not len(stuck):
        return points
    points, radius = points.copy(), np.ones((len(stuck), 1))
    for _ in range(24):
        tried, heights = _lowest_around(landscape, points[stuck], radius * cell, rounds=4)
        better = heights < _heights(landscape, points[stuck])
        points[stuck[better]] = tried[better]
        radius[~better] /= 4
    return points


def _lowest_around(
    landscape: Landscape, points: Array, radii: Array, rounds: int
) -> tuple[Array, Array]:
    """The lowest place on a ring around each point, and its height. Each round looks closer."""
    rows, best, width = np.arange(len(points)), np.zeros((len(points), 1)), np.pi
    variables = points.shape[1]
    for _ in range(rounds if variables > 1 else 1):
        angles = best + np.linspace(-width, width, _RING_SAMPLES + 1 if variables > 1 else 3)
        directions = np.stack([np.cos(angles), np.sin(angles)][:variables], axis=-1)
        ring = points[:, None] + radii[:, None] * directions
        heights = _heights(landscape, ring)
        lowest = heights.argmin(axis=1)
        best, width = angles[rows, lowest, None], 2 * width / _RING_SAMPLES
    return ring[rows, lowest], heights[rows, lowest]


def _is_minimum(landscape: Landscape, points: Array, cell: Array) -> Mask:
    """Lower than all around it, which rules out flat floors, curves of minima, poles and edges."""
    shifts = np.array(_neighbours(len(cell)))
    here, radii = _heights(landscape, points), np.tile(cell / 2, (len(points), 1))
    rounding = 4 * np.spacing(np.abs(here))

    def rises(share: float) -> Array:
        ring = points[:, None] + shifts * share * radii[:, None]
        return _heights(landscape, ring) - here[:, None]

    sloped = _slopes(landscape, points + radii).any(axis=1)
    sloped &= _slopes(landscape, points - radii).any(axis=1)
    # Close to the minimum of x^6 + 1 all heights round to the same number.
    for _ in range(4):
        radii[rises(1).max(axis=1) <= 100 * rounding] *= 4
    near, far = rises(0.002), rises(1)
    no_pole = (np.isfinite(far) & (near <= far / 4 + rounding[:, None])).all(axis=1)
    least_rise = _lowest_around(landscape, points, radii, rounds=10)[1] - here
    return np.asarray(sloped & no_pole & (least_rise > rounding + 1e-10 * far.max(axis=1)))
