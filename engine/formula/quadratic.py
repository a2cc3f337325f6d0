"""Recognise a quadratic, and find its curvatures."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from descentlab.engine.formula.evaluation import constant
from descentlab.engine.formula.tree import Node

# The coefficient of each product of variables: 3x²y is {("x", "x", "y"): 3.0}.
_Polynomial: TypeAlias = dict[tuple[str, ...], float]

_MAX_DEGREE = 4  # on the way: higher terms may still cancel


class _NotQuadraticError(Exception):
    pass


def curvatures_of(formula: Node, variables: Sequence[str], k: float) -> tuple[float, ...] | None:
    """The Hessian's eigenvalues, least first, if the formula has degree two for this `k`."""
    try:
        terms = _expand(formula, k)
    except _NotQuadraticError:
        return None
    if _degree(terms) != 2:
        return None
    upper = [[terms.get((a, b), 0.0) * (1 + (a == b)) for b in variables] for a in variables]
    if not (np.isfinite(upper).all() and np.isfinite(list(terms.values())).all()):
        return None
    values = np.linalg.eigvalsh(upper, UPLO="U")
    if terms.get(tuple(variables)) and len(variables) == 2:
        # Rounding must not turn the flat valley of (x + 3y)² into a saddle.
        values[np.abs(values) < 4 * np.finfo(float).eps * np.abs(values).max()] = 0.0
    return tuple(values.tolist())


def _degree(terms: _Polynomial) -> int:
    return max((len(names) for names, coefficient in terms.items() if coefficient), default=0)


def _expand(node: Node, k: float) -> _Polynomial:
    if not node.varies:
        return {(): float(constant(node, k))}
    if not node.parts:
        return {(node.head,): 1.0}
    left, right = _expand(node.parts[0], k), node.parts[-1]
    match node.head:
        case "negate":
            return _times(left, {(): -1.0})
        case "+" | "-":
            terms = _times(_expand(right, k), {(): 1.0 if node.head == "+" else -1.0})
            return {names: left.get(names, 0.0) + terms.get(names, 0.0) for names in left | terms}
        case "*":
            return _times(left, _expand(right, k))
        case "/" if not right.varies and (divisor := float(constant(right, k))):
            return {names: coefficient / divisor for names, coefficient in left.items()}
        case "^" if not right.varies and (exponent := constant(right, k)) in range(_MAX_DEGREE + 1):
            power: _Polynomial = {(): 1.0}
            for _ in range(int(exponent)):
                power = _times(power, left)
            return power
    raise _NotQuadraticError


def _times(left: _Polynomial, right: _Polynomial) -> _Polynomial:
    if _degree(left) + _degree(right) > _MAX_DEGREE:
        raise _NotQuadraticError
    product: _Polynomial = defaultdict(float)
    for these, a in left.items():
        for those, b in right.items():
            if a and b:
                product[tuple(sorted(these + those))] += a * b
    return product
