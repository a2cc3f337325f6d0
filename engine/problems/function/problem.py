"""Taking steps down a landscape, for one run or a batch of them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from descentlab.engine.core.errors import FormulaError, InputError
from descentlab.engine.core.history import History, Stopped
from descentlab.engine.core.scene import Descent
from descentlab.engine.core.schedules import rate_at
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Array, Batch
from descentlab.engine.formula.landscape import landscape_of
from descentlab.engine.rules.first_order import DescentRule, Terms

USUAL_START = -4.0
_USUAL_REACH = 5.0

# The position, gradient and terms (each by coordinate), and the rate.
Update: TypeAlias = tuple[list[Batch], Sequence[Batch], list[Terms], Batch]


class FunctionProblem:
    """The problem that a descent scene sets: a landscape, a start and the noise."""

    def __init__(self, scene: Descent) -> None:
        self.scene = scene
        try:
            self.landscape = landscape_of(scene.function, scene.k)
        except FormulaError as error:
            raise error.at(
                "function, " + tr("character {number}", number=error.start + 1)
            ) from None
        count = len(self.landscape.variables)
        self.start = scene.start or (USUAL_START,) * count
        if len(self.start) != count:
            names = ", ".join(self.landscape.variables)
            cause = tr("give one number for each of the function's variables: {names}", names=names)
            raise InputError(cause).at("start")

    @cached_property
    def noise(self) -> Array | None:
        if not self.scene.noise:
            return None
        shape = (self.scene.steps, len(self.start))
        return np.random.default_rng(self.scene.seed).normal(0, self.scene.noise, shape)

    def region(self, chosen: tuple[float, ...] | None) -> tuple[float, ...]:
        """The plotted range as (low, high) for each variable in turn."""
        if chosen is not None and len(chosen) == 2 * len(self.start):
            return chosen
        farthest = max(map(abs, self.start))
        reach = _USUAL_REACH if farthest <= _USUAL_REACH else 1.25 * farthest
        return (-reach, reach) * len(self.start)

    def values(self, positions: Array) -> Array:
        """f at each of `positions` (..., variables)."""
        with np.errstate(all="ignore"):
            found = self.landscape.value(*np.moveaxis(positions, -1, 0))
        return np.broadcast_to(found, positions.shape[:-1])

    def undefined_at(self, position: Array) -> bool:
        """Whether f or its gradient has no value here for a reason other than overflow."""
        try:
            with np.errstate(all="ignore", over="raise"):
                found = [self.landscape.value(*position), *self.landscape.gradient(*position)]
        except FloatingPointError:
            return False
        return not np.isfinite(found).all()


def descend(
    problem: FunctionProblem, method: DescentRule, position: list[Batch]
) -> Iterator[Update]:
    gradient, noise, steps = problem.landscape.gradient, problem.noise, problem.scene.steps
    terms: list[Terms] = [(0.0,) * (3 + len(method.memory))] * len(position)
    for rule, first, last in method.spans(steps):
        update = rule.update
        if np.ndim(rule.lr):
            rates = (rate_at(rule, rule.lr, n, steps) for n in range(first, last))
        else:
            rates = rate_at(rule, rule.lr, np.arange(first, last), steps).tolist()
        for k, rate in enumerate(rates, first + 1):
            slopes: Sequence[Batch] = gradient(*position)
            if noise is not None:
                slopes = [g + error for g, error in zip(slopes, noise[k - 1], strict=False)]
            terms = [update(old, g, rate, k) for old, g in zip(terms, slopes, strict=False)]
            position = [x + new[0] for x, new in zip(position, terms, strict=False)]
            yield position, slopes, terms, rate


class Watch:
    """The two optional conditions for stopping."""

    def __init__(self, problem: FunctionProblem) -> None:
        self._scene, self._value = problem.scene, problem.landscape.value
        self.wanted = self._scene.target is not None or self._scene.still is not None
        self._short_moves: Batch = 0

    def on_target(self, position: list[Batch]) -> Batch:
        return self._scene.target is not None and self._value(*position) <= self._scene.target

    def come_to_rest(self, terms: list[Terms]) -> Batch:
        """Call this once for each update."""
        if self._scene.still is None:
            return False
        short = np.sqrt(squared_move(terms)) < self._scene.still
        self._short_moves = (self._short_moves + 1) * short
        return self._short_moves >= self._scene.patience


def squared_move(terms: list[Terms]) -> Batch:
    return sum(coordinate[0] * coordinate[0] for coordinate in terms)


class DescentHistory(History):
    """Columns: position, value, gradient, rate, move, kept, push, and the rule's memory."""

    method: DescentRule

    def __init__(self, problem: FunctionProblem, method: DescentRule) -> None:
        self.problem = problem
        self._names = ("move", "kept", "push", *method.memory)
        self._halted: Stopped | None = None
        start = np.array(problem.start, dtype=float)
        updates = descend(problem, method, list(start))
        watch = Watch(problem)
        if watch.wanted:
            updates = self._until_halted(updates, watch)
        super().__init__(method, problem.scene.steps, start, updates)
        at_rest = dict.fromkeys(self._names, np.zeros((1, len(start))))
        self._write(0, at_rest | {"value": problem.values(start[None])})
        with np.errstate(all="ignore"):
            if watch.on_target(list(start)):
                self.stopped = "target"

    def _until_halted(self, updates: Iterator[Update], watch: Watch) -> Iterator[Update]:
        for update in updates:
            if watch.on_target(update[0]):
                self._halted = "target"
            elif watch.come_to_rest(update[2]):
                self._halted = "still"
            yield update
            if self._halted:
                return

    def _tabulate(self, updates: list[Any]) -> tuple[dict[str, Array], Stopped | None]:
        position, gradient, terms, rate = (
            np.array(column, dtype=float) for column in zip(*updates, strict=True)
        )
        columns = dict(zip(self._names, np.moveaxis(terms, -1, 0), strict=True))
        value = self.problem.values(position)
        columns |= {"position": position, "gradient": gradient, "rate": rate, "value": value}
        return columns, self._halted
