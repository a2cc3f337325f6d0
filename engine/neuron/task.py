"""What a learner needs from its problem, whether that is points or signals."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeAlias

import numpy as np

from descentlab.engine.core.types import Array
from descentlab.engine.neuron.theory import Theory

# The inputs and desired outputs of the updates first:last. A batch has runs as a last axis.
Stream: TypeAlias = Callable[[int, int], tuple[Array, Array]]


class Task:
    steps: int
    width: int  # the number of weights
    has_bias: bool
    theory: Theory
    inputs: Array  # (rows, width): each row that an update could use

    def samples(self, first: int, last: int) -> tuple[Array, Array]:
        """The stream of the scene's own run."""
        raise NotImplementedError

    def ensemble(self, runs: int) -> Stream | None:
        """The same experiment with other random draws, where it has any."""
        raise NotImplementedError

    def to_own_units(self, weights: Array) -> Array:
        return weights

    def from_own_units(self, weights: Array) -> Array:
        return weights

    @cached_property
    def usual_rate(self) -> float:
        """A round rate for LMS at which no sample, however large, makes the weights grow."""
        largest = float(np.einsum("ni,ni->n", self.inputs, self.inputs).max())
        rate = min(self.theory.trace_limit / 50, 1 / largest) if largest > 1e-100 else 0.1
        exponent = int(np.floor(np.log10(rate)))
        return float(f"{max(1, int(rate / 10.0**exponent))}e{exponent}")
