"""A formula as a tree, exactly as it was typed: nothing in it is simplified."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from descentlab.engine.core.types import Values

CONSTANTS = {"e": np.float64(np.e), "pi": np.float64(np.pi)}
ADJUSTABLE = "k"

FUNCTIONS: dict[str, Callable[..., Values]] = {
    "exp": np.exp,
    "ln": np.log,
    "log2": np.log2,
    "log10": np.log10,
    "sqrt": np.sqrt,
    "cbrt": np.cbrt,
    "sin": np.sin,
    "cos": np.cos,
    "tan": np.tan,
    "sec": lambda u: 1 / np.cos(u),
    "csc": lambda u: 1 / np.sin(u),
    "cot": lambda u: 1 / np.tan(u),
    "arcsin": np.arcsin,
    "arccos": np.arccos,
    "arctan": np.arctan,
    "sinh": np.sinh,
    "cosh": np.cosh,
    "tanh": np.tanh,
    "arsinh": np.arcsinh,
    "arcosh": np.arccosh,
    "artanh": np.arctanh,
    "sigmoid": lambda u: np.exp(-np.logaddexp(0, -u)),
    "abs": np.abs,
    "sign": np.sign,
    "heaviside": lambda u: np.heaviside(u, 0.5),
    "min": np.minimum,
    "max": np.maximum,
}


def is_variable(name: str) -> bool:
    """One letter that is no constant, with or without an index."""
    lettered = name[:1].isalpha() and not name[1:].strip("0123456789")
    return lettered and name not in (*CONSTANTS, ADJUSTABLE)


@dataclass(frozen=True)
class Node:
    """`head` is one of + - * / ^, "negate", a function, a name, or the digits of a number."""

    head: str
    parts: tuple["Node", ...] = ()
    span: tuple[int, int] = field(default=(0, 0), compare=False)  # in the typed text

    @property
    def is_number(self) -> bool:
        return self.head[0].isdigit()

    @cached_property
    def size(self) -> int:
        return 1 + sum(part.size for part in self.parts)

    @cached_property
    def depth(self) -> int:
        return 1 + max((part.depth for part in self.parts), default=0)

    @cached_property
    def varies(self) -> bool:
        return is_variable(self.head) or any(part.varies for part in self.parts)

    @cached_property
    def is_fixed(self) -> bool:
        """It depends on neither a variable nor k."""
        free = is_variable(self.head) or self.head == ADJUSTABLE
        return not free and all(part.is_fixed for part in self.parts)

    def walk(self) -> Iterator["Node"]:
        """Every node from left to right, each after its parts."""
        for part in self.parts:
            yield from part.walk()
        yield self
