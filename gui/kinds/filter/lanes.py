"""The three lanes in which a filter's signals are drawn, each with a scale of its own."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from descentlab.engine.core.types import Array, Indices
from descentlab.engine.problems.filter.problem import FilterProblem
from descentlab.gui.plotting.layout import Axis
from descentlab.gui.plotting.numerals import numeral
from descentlab.gui.plotting.rounding import round_at_most, span_of

LANE_EDGE = 0.45  # either side of its middle
_HALF_LANE = 0.4


class Lane(NamedTuple):
    """Values within `reach` of `middle` lie around the height `number`."""

    number: int
    middle: float
    reach: float

    def heights(self, values: Array) -> Array:
        with np.errstate(over="ignore"):
            return self.number + (values - self.middle) * (_HALF_LANE / self.reach)

    def ticks(self) -> list[tuple[float, str]]:
        tenth = round_at_most(0.85 * self.reach) / 10
        values = (round(self.middle / tenth) + np.array([-10.0, 0, 10])) * tenth
        texts = (numeral(value, 12 if self.middle else 4) for value in values)
        return list(zip(self.heights(values).tolist(), texts, strict=True))


def _level(signal: Array) -> tuple[float, float]:
    """A signal's middle, and a round reach that holds it."""
    low, high = float(signal.min()), float(signal.max())
    if low < 0 < high:
        return 0.0, float(f"{1.05 * span_of(0, max(-low, high)):.2g}")
    return (low + high) / 2, float(f"{0.55 * span_of(low, high):.2g}")


@lru_cache(maxsize=2)
def _records(task: FilterProblem) -> list[tuple[Indices, Array]]:
    """The samples that set a new high or low: of x, of d, and of any true signal."""
    found = []
    for signal in (task.inputs[:, 0], task.desired, task.signals.truth):
        if signal is not None:
            extremes = np.maximum.accumulate(signal) - np.minimum.accumulate(signal)
            rows = np.flatnonzero(np.diff(extremes, prepend=-1))
            found.append((rows, signal[rows]))
    return found


@lru_cache(maxsize=4)
def lanes_of(task: FilterProblem, samples: int | None) -> tuple[Lane, ...]:
    """Those of the error, the desired signal and the input, to hold the first `samples` or all."""
    given, desired, *truth = (
        _level(values if samples is None else values[: rows.searchsorted(samples)])
        for rows, values in _records(task)
    )
    error = desired if task.cleans_hum else (0.0, abs(desired[0]) + desired[1])
    return Lane(0, *(truth[0] if truth else error)), Lane(1, *desired), Lane(2, *given)


@lru_cache(maxsize=4)
def lane_axis(lanes: tuple[Lane, ...]) -> Axis:
    return Axis("", -LANE_EDGE, 2.62, ticks=tuple(tick for lane in lanes for tick in lane.ticks()))
