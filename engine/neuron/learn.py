"""Feeding samples to a learner, for one run or a batch of them."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from msgspec.structs import replace

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.history import History, Stopped
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Array, Batch
from descentlab.engine.neuron.task import Stream, Task
from descentlab.engine.rules.lms import Learner, Lms, dot, sgn

# Weights, their change, the output, the error, the divisor and the rate.
Update: TypeAlias = tuple[Array, Array, Batch, Batch, Batch, Batch]


class Neuron:
    """A method set to a task. Its weights are the trained ones: a fixed bias stands apart."""

    def __init__(self, task: Task, method: Learner) -> None:
        if isinstance(method, Lms) and method.lr is None:
            method = replace(method, lr=task.usual_rate)
        self.task, self.method = task, method
        start = np.zeros(task.width)
        if method.weights is not None:
            if len(method.weights) != task.width:
                cause = tr(
                    "its length must be {bound}, not {length}",
                    bound=task.width,
                    length=len(method.weights),
                )
                raise InputError(cause).at("weights")
            start = task.from_own_units(np.array(method.weights, dtype=float))
        self.fixed = int(task.has_bias and not method.train_bias)
        self.offset = float(start[0]) if self.fixed else 0.0
        self.start = start[self.fixed :]
        self.theory = task.theory.with_fixed_bias(self.offset) if self.fixed else task.theory

    def with_bias(self, weights: Array) -> Array:
        """All the weights, from the trained ones (..., trained)."""
        if not self.fixed:
            return weights
        return np.concatenate([np.full((*weights.shape[:-1], 1), self.offset), weights], axis=-1)

    def learn(self, stream: Stream, weights: Array) -> Iterator[Update]:
        memory = self.method.first_memory(weights)
        offset, thresholded, steps = self.offset, self.method.thresholded, self.task.steps
        for rule, first, last in self.method.spans(steps):
            inputs, desired = stream(first, last)
            rates = rule.rates(first, last, steps, len(weights))
            if rates.ndim > 1 and weights.ndim > 1:
                rates = rates[..., None]
            update = rule.update
            for u, d, rate in zip(
                inputs[:, self.fixed :], _rows(desired), _rows(rates), strict=True
            ):
                output = offset + dot(weights, u)
                error = d - (sgn(output) if thresholded else output)
                change, divisor, memory = update(memory, u, error, rate)
                weights = weights + change
                yield weights, change, output, error, divisor, rate


def _rows(column: Array) -> Any:
    """Python's floats are quicker than numpy's scalars."""
    return column.tolist() if column.ndim == 1 else column


def _stacked(rows: tuple[Any, ...]) -> Array:
    """What np.array(rows) gives, several times sooner."""
    if isinstance(rows[0], float):
        return np.fromiter(rows, float, len(rows))
    return np.frombuffer(b"".join(rows)).reshape(len(rows), -1)


def size_of(weights: Array) -> Array:
    """The length of each row, without squaring anything huge."""
    largest = np.maximum(np.abs(weights).max(axis=-1), 1e-300)
    shrunk = weights / largest[..., None]
    with np.errstate(over="ignore"):
        length = largest * np.sqrt(np.einsum("...i,...i->...", shrunk, shrunk))
    return np.asarray(np.minimum(length, np.finfo(float).max))


class LearningHistory(History):
    """Columns: position (the trained weights), size, change, output, error, divisor and rate."""

    method: Learner

    def __init__(self, task: Task, method: Learner) -> None:
        self.neuron = neuron = Neuron(task, method)
        updates = neuron.learn(task.samples, neuron.start)
        super().__init__(neuron.method, task.steps, neuron.start, updates)
        self._write(0, {"size": size_of(neuron.start[None])})

    def weights(self, steps: Any) -> Array:
        """All the weights, bias too, at a step or at each of several."""
        return self.neuron.with_bias(self["position"][steps])

    def _tabulate(self, updates: list[Any]) -> tuple[dict[str, Array], Stopped | None]:
        names = ("position", "change", "output", "error", "divisor", "rate")
        columns = dict(zip(names, map(_stacked, zip(*updates, strict=True)), strict=True))
        return columns | {"size": size_of(columns["position"])}, None
