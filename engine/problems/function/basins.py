"""The minima of a landscape within a region, and which of them each point drains to."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import numpy as np

from descentlab.engine.core.types import Array, Indices, Mask
from descentlab.engine.formula.landscape import Landscape

NO_BASIN = -1
_MOST_MINIMA = 400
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


def hessian(landscape: Landscape, points: Array, nudge: Array) -> Array:
    """(count, variables, variables), from differences of the exact gradient."""
    rows = [
        (_slopes(landscape, points + shift) - _slopes(landscape, points - shift)) / (2 * size)
        for shift, size in zip(np.diag(nudge), nudge, strict=True)
    ]
    stacked = np.nan_to_num(np.stack(rows, axis=1), posinf=0, neginf=0)
    return np.asarray(stacked / 2 + stacked.swapaxes(1, 2) / 2)


def _heights(landscape: Landscape, points: Array) -> Array:
    heights = landscape.value(*np.moveaxis(points, -1, 0)) + np.zeros(points.shape[:-1])
    return np.where(np.isfinite(heights), heights, np.inf)


def _slopes(landscape: Landscape, points: Array) -> Array:
    slopes = np.empty_like(points)
    for axis, slope in enumerate(landscape.gradient(*points.T)):
        slopes[:, axis] = slope
    return slopes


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
        curvatures, axes = np.linalg.eigh(hessian(landscape, points, cell * 1e-4))
        along = np.einsum("nij,ni->nj", axes, np.nan_to_num(_slopes(landscape, points)))
        step = -np.einsum("nij,nj->ni", axes, along / np.maximum(np.abs(curvatures), 1e-30))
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


def _is_minimum(landscape: Landscape, points: Array, cell: Array) -> Mask:
    """Lower than all around it at two distances, which rules out plateaus, poles and edges."""
    shifts = np.array(_neighbours(len(cell))) * cell
    here = _heights(landscape, points)[:, None]
    near, far = (_heights(landscape, points[:, None] + shifts * by) for by in (1e-3, 0.5))
    around = (near >= here) & (far > here) & np.isfinite(far) & (near - here <= (far - here) / 4)
    return np.asarray(around.all(axis=1))
