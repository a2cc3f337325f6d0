"""Long paths, thinned to what can be seen, so that any step of any run draws at once."""

from weakref import WeakKeyDictionary

import numpy as np

from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.solver import Solver
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Array
from descentlab.gui.plots.canvas import Canvas
from descentlab.gui.plots.geometry import clip_segments, segments_of

_EXACT = 128  # the first and the latest steps are always drawn one by one
_CELL = 5  # pixels
_LONG = 3 * _CELL
_LONG_INK = 6_000  # pixels of long jumps, after which more would only be a smear


class _Thinned:
    """The segments that reach a cell of the screen for the first time, in order."""

    def __init__(self, canvas: Canvas) -> None:
        self.view = (canvas.box, canvas.x, canvas.y)
        self._columns = int(canvas.box[2] // _CELL) + 2
        self._seen = np.zeros(self._columns * (int(canvas.box[3] // _CELL) + 2), bool)
        self._done, self._anchor, self._ink = _EXACT, _EXACT, 0.0
        self._steps = np.empty((0, 2), np.intp)
        self._segments = np.empty((0, 4))

    def upto(self, canvas: Canvas, xs: Array, ys: Array, step: int) -> tuple[Array, int]:
        """The segments up to `step`, and the step at which the last of them ends."""
        if step > self._done:
            self._extend(canvas, xs, ys, min(len(xs) - 1, step + 8 * _EXACT))
        count = int(np.searchsorted(self._steps[:, 1], step, side="right"))
        return self._segments[:count], int(self._steps[count - 1, 1]) if count else _EXACT

    def _extend(self, canvas: Canvas, xs: Array, ys: Array, last: int) -> None:
        steps = np.r_[self._anchor, self._done + 1 : last + 1]
        points = canvas.at(xs[steps], ys[steps])
        bounded = np.nan_to_num(points).clip(0, np.add(canvas.box[2:], _CELL))
        column, row = (bounded // _CELL).astype(np.intp).T
        cells = row * self._columns + column
        turns = np.r_[0, np.flatnonzero(np.diff(cells)) + 1]
        first_visit = np.full(len(self._seen), -1)
        first_visit[cells[turns[:0:-1]]] = np.arange(len(turns) - 1, 0, -1)
        fresh = np.sort(first_visit[(first_visit > 0) & ~self._seen])
        self._seen[cells] = True
        pairs = np.column_stack([turns[fresh - 1], turns[fresh]])
        lengths = np.abs(bounded[pairs[:, 1]] - bounded[pairs[:, 0]]).max(axis=1)
        ink = self._ink + np.cumsum(lengths * (lengths > _LONG))
        pairs = pairs[(lengths <= _LONG) | (ink < _LONG_INK)]
        self._steps = np.vstack([self._steps, steps[pairs]])
        self._segments = np.vstack([self._segments, points[pairs].reshape(-1, 4)])
        self._done, self._anchor = last, int(steps[turns[-1]])
        self._ink = float(ink[-1]) if len(ink) else self._ink


class Trails:
    """A plot's paths. What it remembers is only a cache."""

    def __init__(self) -> None:
        self._thinned: WeakKeyDictionary[Solver, _Thinned] = WeakKeyDictionary()

    def segments(self, canvas: Canvas, run: Revealed, xs: Array, ys: Array) -> Array:
        step = len(xs) - 1
        if step <= 2 * _EXACT:
            return segments_of(canvas.at(xs[: step + 1], ys[: step + 1]))
        thinned = self._thinned.get(run.solver)
        if thinned is None or thinned.view != (canvas.box, canvas.x, canvas.y):
            thinned = self._thinned[run.solver] = _Thinned(canvas)
        recent = step - _EXACT // 2
        middle, reached = thinned.upto(canvas, xs, ys, recent)
        steps = np.r_[: _EXACT + 1, reached, recent : step + 1]
        ends = segments_of(canvas.at(xs[steps], ys[steps]))
        # Of the two jumps in `steps`, only a short one to the latest steps is a real piece of path.
        real = np.ones(len(ends), bool)
        real[_EXACT] = False
        real[_EXACT + 1] = np.abs(ends[_EXACT + 1, 2:] - ends[_EXACT + 1, :2]).max() <= _LONG
        return np.vstack([ends[real], middle], dtype=float)


def mark_head(
    canvas: Canvas, xs: Array, ys: Array, step: int, colour: str, size: float = 1.3
) -> tuple[Array, str]:
    """Draw a path's ball, or a marker where it left the view. Returns the place and a remark."""
    head = canvas.at(xs[step], ys[step])
    if canvas.holds(head):
        canvas.ball(head, colour, size)
        return head, ""
    left, right, bottom, top = canvas.region
    xs, ys = xs[: step + 1], ys[: step + 1]
    within = (xs >= left) & (xs <= right) & (ys >= bottom) & (ys <= top)
    last = step - int(within[::-1].argmax())
    if not within[last]:
        head, remark = np.nan_to_num(head).clip(canvas.box[:2], canvas.box[2:]), tr("out of view")
    else:
        leaving = canvas.at(xs[last : last + 2], ys[last : last + 2])
        cut = clip_segments(segments_of(leaving), canvas.box).reshape(-1, 2)
        head = max(cut, key=lambda end: np.abs(end - leaving[0]).sum(), default=leaving[0])
        remark = tr("left the view at step {step}", step=last + 1)
    canvas.marks(head, "diamond", colour, 1.3, canvas.theme.paper)
    canvas.reserve(head, 1.3)
    return head, remark
