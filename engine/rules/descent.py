"""What all rules of descent share, and the one loop that applies them.

A position has the shape (variables,) in one run, and (variables, runs) in a batch of runs.
"""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import Any, ClassVar, Protocol

import numpy as np

from descentlab.engine.core.method import Method, Phases, Stage
from descentlab.engine.core.schedules import Rate, Schedule, Tau, rate_at
from descentlab.engine.core.types import Array, Columns, Terms, Values


class Objective(Protocol):
    """What a rule can ask of the problem."""

    def value(self, x: Array) -> Values: ...

    def gradient(self, x: Array) -> Array: ...

    def hessian(self, x: Array) -> Array: ...


class DescentRule(Method, frozen=True):
    """A rule that moves a position downhill."""

    roles: ClassVar[dict[str, str]] = {
        "gradient": "gradient",
        "push": "gradient",
        "kept": "kept",
        "move": "move",
        "position": "result",
    }
    portable = ("lr", "schedule", "tau", "momentum")
    memory: ClassVar[tuple[str, ...]] = ()  # the terms that the next update reads; zeros at first
    map_setting: ClassVar[str | None] = None  # what the outcome map varies with the rate

    lr: Rate = 0.1
    schedule: Schedule = "constant"
    tau: Tau = 128.0

    def first_terms(self, x: Array) -> Terms:
        return {"position": x} | dict.fromkeys(("move", *self.memory), np.zeros_like(x))

    def update(self, x: Array, last: Terms, f: Objective, rate: Values, k: int) -> Terms:
        """The terms of update `k`, from those of the one before.

        "move" is added to x. Where it is what earlier gradients left plus this one's push,
        "kept" and "push" are those two parts.
        """
        raise NotImplementedError

    def stable_below(self, curvature: float) -> Values | None:
        """The rate beyond which a quadratic of this curvature makes the run grow, if any."""
        return None

    def best_pair(self, least: float, most: float) -> tuple[float, float] | None:
        """The fastest rate and map setting on a quadratic with these curvatures, where known."""
        return None


def descend(
    phases: Phases[DescentRule],
    objective_at: Callable[[int], Objective],
    terms: Terms,
    steps: range,
    limit: int,
) -> Iterator[Terms]:
    """The update after each of `steps`. `terms` are those of the first of them."""
    x = terms["position"]
    for rule, first, last in phases.spans(steps.start, steps.stop):
        rates: Iterable[Any]
        if isinstance(rule.lr, np.ndarray):  # a rate for each run of a batch
            rates = (rate_at(rule, rule.lr, n, limit) for n in range(first, last))
        else:
            rates = rate_at(rule, rule.lr, np.arange(first, last, dtype=float), limit).tolist()
        for k, rate in enumerate(rates, first + 1):
            terms = rule.update(x, terms, objective_at(k), rate, k)
            terms["position"] = x = x + terms["move"]
            terms["rate"] = rate
            yield terms


def tabulate(updates: Iterable[Terms]) -> Columns:
    rows = list(updates)
    return {name: np.array([row[name] for row in rows]) for name in rows[0]}


def spelt(
    stages: Sequence[Stage], position: str, tex: str, taken: Collection[str]
) -> tuple[Stage, ...]:
    """With `position` (typeset as `tex`) for x, and a capital for each symbol that is `taken`."""

    def respelt(text: str, x: str) -> str:
        def spell(found: re.Match[str]) -> str:
            letter = found[1]
            return x if letter == "x" else letter.upper() if letter in taken else letter

        return unicodedata.normalize("NFC", re.sub(r"<(\w)>", spell, text))

    return tuple(
        each._replace(tex=respelt(each.tex, tex), numbers=respelt(each.numbers, position))
        for each in stages
    )
