"""How a run stands: a state for programs, and a sentence for people."""

from typing import Literal, NamedTuple, TypeAlias

State: TypeAlias = Literal[
    "undefined", "diverging", "settled", "saddle", "stalled", "cycling", "moving"
]


class Verdict(NamedTuple):
    """What a run's own steps show, up to the last one revealed. No view setting alters it."""

    state: State
    sentence: str
