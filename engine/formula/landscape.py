"""A function to descend, with its exact gradient."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from descentlab.engine.core.errors import FormulaError
from descentlab.engine.core.types import Values

WORKED_EXAMPLE = "0.4*x^2 + 3*exp(-(x+2)^2)"


@dataclass(frozen=True)
class Landscape:
    """`value`, `gradient` and `hessian` take a numpy scalar or array for each variable.

    Outside the function's domain they give NaN or infinity, and never raise. A part that is
    constant may come back as one number, whatever the shape of the arguments.
    """

    variables: tuple[str, ...]
    value: Callable[..., Values]
    gradient: Callable[..., tuple[Values, ...]]
    hessian: Callable[..., tuple[Values, ...]]  # row by row
    tex: str
    gradient_tex: tuple[str, ...]
    curvatures: tuple[float, ...] | None = None  # of a quadratic: eigenvalues, least first


# Written out, so that the window opens without waiting for SymPy.
_WORKED_EXAMPLE = Landscape(
    variables=("x",),
    value=lambda x: 0.4 * x**2 + 3 * np.exp(-((x + 2) ** 2)),
    gradient=lambda x: (0.8 * x - 6 * (x + 2) * np.exp(-((x + 2) ** 2)),),
    hessian=lambda x: (0.8 + (12 * (x + 2) ** 2 - 6) * np.exp(-((x + 2) ** 2)),),
    tex=r"0.4 x^{2} + 3 e^{-(x + 2)^{2}}",
    gradient_tex=(r"0.8 x - 6 (x + 2) e^{-(x + 2)^{2}}",),
)


@lru_cache(maxsize=64)
def landscape_of(function: str, k: float) -> Landscape:
    """`k` is the value of the one adjustable constant that a formula may use."""
    if function == WORKED_EXAMPLE:
        return _WORKED_EXAMPLE
    from descentlab.engine.formula.reader import read_formula

    return read_formula(function, k)


@lru_cache(maxsize=64)
def uses_k(function: str) -> bool:
    """Told without SymPy, as a form cannot wait for that to load."""
    if "k" not in function.lower():
        return False
    from descentlab.engine.formula.tokens import scan

    try:
        return "k" in scan(function)[1]
    except FormulaError:
        return False
