"""A landscape as the rules see it."""

from collections.abc import Sequence

import numpy as np

from descentlab.engine.core.types import Array, Values
from descentlab.engine.formula.landscape import Landscape


class LandscapeObjective:
    """f and its derivatives at a position (variables,), or at a batch (variables, runs)."""

    def __init__(self, landscape: Landscape) -> None:
        self._landscape = landscape

    def value(self, x: Array) -> Values:
        return self._landscape.value(*x)

    def gradient(self, x: Array) -> Array:
        slopes = self._landscape.gradient(*x)
        return np.array(slopes) if x.ndim == 1 else _spread(slopes, x)

    def hessian(self, x: Array) -> Array:
        return _spread(self._landscape.hessian(*x), x).reshape(len(x), *x.shape)


class NoisyObjective(LandscapeObjective):
    """The landscape as one update sees it, with `error` added to its gradient."""

    def __init__(self, landscape: Landscape, error: Array) -> None:
        super().__init__(landscape)
        self._error = error

    def gradient(self, x: Array) -> Array:
        return (super().gradient(x).T + self._error).T


def _spread(parts: Sequence[Values], x: Array) -> Array:
    """A row for each part. One that is constant comes as a single number, even for a batch."""
    rows = np.empty((len(parts), *x.shape[1:]))
    for index, part in enumerate(parts):
        rows[index] = part
    return rows
