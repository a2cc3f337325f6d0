"""What second moments say about LMS: its best weights, their error, and the rates it can bear."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from descentlab.engine.core.types import Array


@dataclass(frozen=True, eq=False)
class Theory:
    correlation: Array  # R = E[uuᵀ]
    cross: Array  # p = E[du]
    power: float  # E[d²]

    @classmethod
    def of(cls, inputs: Array, desired: Array) -> "Theory":
        count = len(desired)
        power = float(desired @ desired) / count
        return cls(inputs.T @ inputs / count, inputs.T @ desired / count, power)

    def with_fixed_bias(self, bias: float) -> "Theory":
        """The same problem for the remaining weights, when the first is held at `bias`."""
        power = self.power - 2 * bias * self.cross[0] + bias * bias
        cross = self.cross[1:] - bias * self.correlation[0, 1:]
        return Theory(self.correlation[1:, 1:], cross, power)

    @cached_property
    def eigenvalues(self) -> Array:
        return np.asarray(np.linalg.eigvalsh(self.correlation), dtype=float)

    @cached_property
    def best(self) -> Array:
        """The Wiener weights, solved at unit scale so that unlike units cost no accuracy."""
        scale = np.sqrt(np.diag(self.correlation))
        scale[scale == 0] = 1
        scaled = self.correlation / np.outer(scale, scale)
        with np.errstate(over="ignore"):
            best = np.linalg.lstsq(scaled, self.cross / scale, rcond=1e-13)[0] / scale
        return np.asarray(np.nan_to_num(best))

    @cached_property
    def floor(self) -> float:
        return max(0.0, self.power - float(self.cross @ self.best))

    @property
    def mean_limit(self) -> float:
        """2/λmax. It bounds the mean of the weights only: single runs can grow below it."""
        return 2 / max(float(self.eigenvalues[-1]), 1e-300)

    @property
    def trace_limit(self) -> float:
        """2/tr R, the rule of thumb for single runs."""
        return 2 / max(float(self.correlation.trace()), 1e-300)

    def squared_error(self, weights: Array) -> Array:
        """The mean squared error of each of `weights` (..., inputs); infinite on overflow."""
        with np.errstate(all="ignore"):
            off = weights - self.best
            excess = ((off @ self.correlation) * off).sum(axis=-1)
        return np.where(np.isfinite(excess), self.floor + np.maximum(excess, 0), np.inf)

    def steepest_descent(self, start: Array, rates: Array) -> Array:
        """The path of w ← w + η(p − Rw): what LMS would do without the noise of single samples."""
        path = [start]
        with np.errstate(all="ignore"):
            for rate in rates:
                path.append(path[-1] + rate * (self.cross - self.correlation @ path[-1]))
        return np.array(path)
