"""Turn trees into numpy functions.

The functions are assembled from syntax nodes, so there is no source text for typed text to enter.
"""

import ast
import operator
from collections import Counter
from collections.abc import Callable, Sequence
from functools import reduce
from types import CodeType, FunctionType
from typing import Any

import numpy as np

from descentlab.engine.core.types import Values
from descentlab.engine.formula.tree import ADJUSTABLE, CONSTANTS, FUNCTIONS, Node

_OPERATIONS: dict[str, Callable[..., Values]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
    "negate": operator.neg,
    **FUNCTIONS,
}
_SYNTAX = {"+": ast.Add(), "-": ast.Sub(), "*": ast.Mult(), "/": ast.Div(), "^": ast.Pow()}
_PARTIAL_FUNCTIONS = frozenset(
    ("ln", "log2", "log10", "sqrt", "csc", "cot", "arcsin", "arccos", "arcosh", "artanh")
)
# Products are quicker than pow, and round alike for one number and for an array.
_MULTIPLIED_POWERS = range(2, 9)


def constant(node: Node, k: float = np.nan) -> np.float64:
    """The value of a tree that has no variable."""
    if not node.parts:
        return np.float64(k if node.head == ADJUSTABLE else CONSTANTS.get(node.head, node.head))
    with np.errstate(all="ignore"):
        return np.float64(_OPERATIONS[node.head](*(constant(part, k) for part in node.parts)))


def _can_be_undefined(node: Node) -> bool:
    if node.is_fixed:
        return False
    if node.head == "/":
        return not node.parts[1].is_fixed
    if node.head == "^":
        base, exponent = node.parts
        if exponent.is_fixed:
            return not (constant(exponent) >= 0 and constant(exponent).is_integer())
        return not (base.is_fixed and constant(base) > 0)
    return node.head in _PARTIAL_FUNCTIONS


def within_domain(result: Node, formula: Node) -> Node:
    """`result` plus a term that is 0 where `formula` is defined, and NaN where it is not.

    Arithmetic alone would hide the gap in 1/(1/x) at 0, and in the gradient of ln(x) at -1.
    """
    risks = dict.fromkeys(filter(_can_be_undefined, formula.walk()))
    if not risks:
        return result
    zero = reduce(lambda product, risk: Node("*", (product, risk)), risks, Node("0"))
    return Node("+", (result, zero))


class Program:
    """Compiled once for a formula; `with_k` then costs next to nothing."""

    def __init__(self, variables: Sequence[str], result: Node | tuple[Node, ...]) -> None:
        self._globals: dict[str, object] = dict(FUNCTIONS)
        self._uses: Counter[Node] = Counter()
        self._names: dict[Node, str] = {}
        roots = result if isinstance(result, tuple) else (result,)
        for root in roots:
            self._count(root)
        # The unary plus copies, so that a caller is never handed back its own array.
        results = [
            self._syntax(root) if root.parts else ast.UnaryOp(ast.UAdd(), self._syntax(root))
            for root in roots
        ]
        body = ast.Tuple(results, ast.Load()) if isinstance(result, tuple) else results[0]
        parameters = ast.arguments(
            [], [ast.arg(name) for name in variables], None, [], [], None, []
        )
        function = ast.fix_missing_locations(ast.Expression(ast.Lambda(parameters, body)))
        compiled = compile(function, "<formula>", "eval")
        self._code = next(item for item in compiled.co_consts if isinstance(item, CodeType))

    def with_k(self, k: float) -> Callable[..., Any]:
        return FunctionType(self._code, {**self._globals, ADJUSTABLE: np.float64(k)})

    def _count(self, node: Node) -> None:
        self._uses[node] += 1
        if self._uses[node] == 1:
            for part in node.parts:
                self._count(part)

    def _syntax(self, node: Node) -> ast.expr:
        """A part that is used twice is computed where it first appears, and named there."""
        if node in self._names:
            return ast.Name(self._names[node], ast.Load())
        if not node.parts and not node.is_fixed:
            return ast.Name(node.head, ast.Load())
        name = self._names[node] = f"part{len(self._names)}"
        if node.is_fixed:
            self._globals[name] = constant(node)
            return ast.Name(name, ast.Load())
        parts = [self._syntax(part) for part in node.parts]
        syntax: ast.expr
        last = node.parts[-1]
        if node.head == "^" and last.is_fixed and constant(last) in _MULTIPLIED_POWERS:
            syntax = ast.NamedExpr(ast.Name("base", ast.Store()), parts[0])
            for _ in range(int(constant(last)) - 1):
                syntax = ast.BinOp(syntax, ast.Mult(), ast.Name("base", ast.Load()))
        elif node.head in _SYNTAX:
            syntax = ast.BinOp(parts[0], _SYNTAX[node.head], parts[1])
        elif node.head == "negate":
            syntax = ast.UnaryOp(ast.USub(), parts[0])
        else:
            syntax = ast.Call(ast.Name(node.head, ast.Load()), parts, [])
        return (
            ast.NamedExpr(ast.Name(name, ast.Store()), syntax) if self._uses[node] > 1 else syntax
        )
