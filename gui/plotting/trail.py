"""Long paths, thinned to what can be seen, so that any step of any run draws at once."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

import numpy as np

from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.solver import Solver
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Array, Indices
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.clipping import clamp, clip_segments, segments_of
from descentlab.gui.plotting.mapping import Mapping, xy

Read: TypeAlias = Callable[[str], Array]  # the rows of a term, by its name

_OPENING = 128  # the first steps are always drawn one by one
_RECENT = 32  # and so are the latest: from this many to twice as many
_CELL = 5  # pixels
_LONG = 3 * _CELL
_LONG_INK = 6_000  # pixels of long jumps, after which more would only be a smear


class PlottedPath(NamedTuple):
    """Where a run has been on a plot. Of a long run, `steps` leaves many out."""

    steps: Indices
    xs: Array
    ys: Array
    recent_from: int
    recent: Array  # (n, 2): every step from `recent_from` to the one that is shown

    @property
    def head(self) -> Array:
        return np.asarray(self.recent[-1])

    def points(self, rows: Indices | slice) -> Array:
        return xy(self.xs[rows], self.ys[rows])


def _recent_from(step: int) -> int:
    """It moves on in strides, so that the part before it need not be thinned in every frame."""
    return 0 if step <= 2 * _OPENING else (step // _RECENT - 1) * _RECENT


def path_of(run: Revealed, place: Callable[[Read], tuple[Array, Array]]) -> PlottedPath:
    """`place` makes the plot's x and y from the run's terms."""
    first = _recent_from(run.step)
    xs, ys = place(lambda name: run.overview(name)[1])
    recent = xy(*place(lambda name: run.rows(name, first, run.step + 1)))
    if run.arrived < 1:
        recent[-1:] = xy(*place(lambda name: run.pictured(name)[None]))
    return PlottedPath(run.overview("position")[0], xs, ys, first, recent)


def path_through(points: Array) -> PlottedPath:
    """From a point (n, 2) for each step."""
    first = _recent_from(len(points) - 1)
    return PlottedPath(np.arange(len(points)), points[:, 0], points[:, 1], first, points[first:])


def _joined(mapping: Mapping, steps: Indices, points: Array) -> Array:
    """The path between steps that are no neighbours is unknown, so only a short gap is closed."""
    segments = segments_of(points)
    real = np.diff(steps) == 1
    gaps = mapping.pixels(segments[~real])
    real[~real] = np.abs(gaps[:, 1] - gaps[:, 0]).max(axis=1) <= _LONG
    return np.asarray(segments[real])


class _Thinned:
    """The segments that reach a cell of the screen for the first time, in order."""

    def __init__(self, mapping: Mapping) -> None:
        self._mapping = mapping
        self._corner = np.array([mapping.rect.right(), mapping.rect.bottom()]) + _CELL
        self._columns, lines = (self._corner // _CELL).astype(np.intp) + 1
        self._seen = np.zeros(self._columns * lines, bool)
        self._done, self._anchor, self._ink = _OPENING, _OPENING, 0.0
        self._end_rows: Indices = np.empty(0, np.intp)
        self._segments = np.empty((0, 2, 2))

    def suits(self, mapping: Mapping) -> bool:
        return (mapping.region, mapping.rect) == (self._mapping.region, self._mapping.rect)

    def upto(self, path: PlottedPath, row: int) -> tuple[Array, int]:
        """The segments up to a row of the path, and the row at which the last of them ends."""
        if row > self._done:
            self._extend(path, row)
        count = int(np.searchsorted(self._end_rows, row, side="right"))
        reached = int(self._end_rows[count - 1]) if count else min(row, _OPENING)
        return self._segments[:count], reached

    def _extend(self, path: PlottedPath, last: int) -> None:
        rows = np.concatenate([[self._anchor], np.arange(self._done + 1, last + 1)])
        points = path.points(rows)
        pixels = np.fmin(np.fmax(self._mapping.pixels(points), 0), self._corner)
        column, line = (pixels // _CELL).astype(np.intp).T
        cells = line * self._columns + column
        turns = np.concatenate([[0], np.flatnonzero(np.diff(cells)) + 1])
        self._done, self._anchor = last, int(rows[turns[-1]])
        unseen = np.flatnonzero(~self._seen[cells[turns[1:]]]) + 1
        self._seen[cells] = True
        if not len(unseen):
            return
        fresh = np.sort(unseen[np.unique(cells[turns[unseen]], return_index=True)[1]])
        pairs = np.column_stack([turns[fresh - 1], turns[fresh]])
        lengths = np.abs(pixels[pairs[:, 1]] - pixels[pairs[:, 0]]).max(axis=1)
        ends = rows[pairs[:, 1]]
        jumps = (lengths > _LONG) & (path.steps[ends] - path.steps[ends - 1] == 1)
        ink = self._ink + np.cumsum(np.where(jumps, lengths, 0))
        drawn = (lengths <= _LONG) | (jumps & (ink < _LONG_INK))
        self._end_rows = np.concatenate([self._end_rows, ends[drawn]])
        self._segments = np.vstack([self._segments, points[pairs[drawn]]])
        self._ink = float(ink[-1])


class Trails:
    """A plot's paths. What it remembers is only a cache."""

    def __init__(self) -> None:
        self._thinned: WeakKeyDictionary[Solver, _Thinned] = WeakKeyDictionary()

    def segments(self, mapping: Mapping, solver: Solver, path: PlottedPath) -> Array:
        """(n, 2, 2), beginning at the start. `solver` tells whose path it is."""
        recent = segments_of(path.recent)
        if not path.recent_from:
            return recent
        thinned = self._thinned.get(solver)
        if thinned is None or not thinned.suits(mapping):
            thinned = self._thinned[solver] = _Thinned(mapping)
        last_row = int(np.searchsorted(path.steps, path.recent_from, side="right")) - 1
        middle, reached = thinned.upto(path, last_row)
        first_rows = slice(min(last_row, _OPENING) + 1)
        # The opening, and after a break the way from the thinned part to the recent steps.
        steps = np.concatenate(
            [path.steps[first_rows], [-2, path.steps[reached], path.recent_from]]
        )
        link = [(np.nan, np.nan), (path.xs[reached], path.ys[reached]), path.recent[0]]
        opening = _joined(mapping, steps, np.vstack([path.points(first_rows), *link]))
        return np.concatenate([opening, middle, recent])


def _exit(mapping: Mapping, path: PlottedPath) -> tuple[Array, str]:
    """Where a path that is out of view last left it, if that is known."""
    earlier = slice(int(np.searchsorted(path.steps, path.recent_from)))
    steps = np.concatenate([path.steps[earlier], path.recent_from + np.arange(len(path.recent))])
    points = np.vstack([path.points(earlier), path.recent])
    within = mapping.holds(points)
    last = len(points) - 1 - int(within[::-1].argmax())
    if not within[last] or steps[last + 1] - steps[last] > 1:
        return clamp(np.nan_to_num(path.head), mapping.region), tr("out of view")
    leaving = clip_segments(segments_of(points[last : last + 2]), mapping.region)
    place = leaving[0, 1] if len(leaving) else points[last]
    return place, tr("left the view at step {step}", step=int(steps[last + 1]))


def mark_head(
    canvas: Canvas, index: int, path: PlottedPath, colour: str, size: float = 1.3
) -> tuple[Array, str]:
    """Show a path's ball, or a marker where it left the view. Returns the place and a remark."""
    if canvas.mapping.holds(path.head):
        canvas.ball(("ball", index), path.head, colour, size)
        return path.head, ""
    place, remark = _exit(canvas.mapping, path)
    canvas.edge_marks(("exit", index), place, colour, min(1.1, 1.3 * size))
    return place, remark
