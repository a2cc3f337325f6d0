"""How a learning rate falls as a run goes on."""

from collections.abc import Callable
from typing import Annotated, Literal, Protocol, TypeAlias

import numpy as np
from msgspec import Meta

from descentlab.engine.core.settings import LARGEST, Knob
from descentlab.engine.core.text import mark
from descentlab.engine.core.types import Array, Values

# n counts from 0 at the first update, and would reach `end` just after the last.
_SCHEDULES: dict[str, Callable[[Values, Values, float, int], Values]] = {
    "constant": lambda lr, n, tau, end: lr + 0.0 * n,
    "anneal": lambda lr, n, tau, end: lr / (1 + n / tau),
    "inverse": lambda lr, n, tau, end: lr / (1 + n),
    "exponential": lambda lr, n, tau, end: lr * np.exp(-n / tau),
    "linear": lambda lr, n, tau, end: lr * (1 - n / end),
    "cosine": lambda lr, n, tau, end: lr * (1 + np.cos(np.pi * n / end)) / 2,
}

Rate: TypeAlias = Annotated[
    float,
    Meta(ge=0, le=LARGEST),
    Knob(
        mark("Rate"),
        mark("How far one update goes. Too small crawls; too large overshoots and grows."),
        symbol="η",
        slider=(1e-4, 2),
        log=True,
        primary=True,
    ),
]
Schedule: TypeAlias = Annotated[
    Literal["constant", "anneal", "inverse", "exponential", "linear", "cosine"],
    Knob(
        mark("Schedule"),
        mark("A falling rate searches boldly at first and settles later. Annealing is η/(1+n/τ)."),
        primary=True,
        choices={
            "constant": mark("Constant"),
            "anneal": mark("Annealed"),
            "inverse": mark("c / n"),
            "exponential": mark("Exponential"),
            "linear": mark("Linear"),
            "cosine": mark("Cosine"),
        },
    ),
]
Tau: TypeAlias = Annotated[
    float,
    Meta(gt=0, le=LARGEST),
    Knob(
        mark("Search time"),
        mark("When the count n reaches τ, an annealed rate has halved."),
        symbol="τ",
        slider=(1, 10_000),
        log=True,
        primary=True,
        applies=lambda method: method.schedule in ("anneal", "exponential"),
    ),
]


class Scheduled(Protocol):
    @property
    def schedule(self) -> str: ...
    @property
    def tau(self) -> float: ...


def rate_at(method: Scheduled, lr: Values, n: Values, end: int) -> Array:
    with np.errstate(over="ignore"):  # n/τ, for a tiny τ: the rate is then 0
        return np.asarray(_SCHEDULES[method.schedule](lr, n, method.tau, end))
