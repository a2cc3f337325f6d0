"""Typeset a tree, with its numbers and the order of its terms as they stand."""

import re

from descentlab.engine.formula.names import name_tex
from descentlab.engine.formula.tree import Node

_OPERATORS = {
    "log2": r"\log_{2}",
    "log10": r"\log_{10}",
    "sign": r"\mathrm{sgn}",
    "heaviside": r"\mathrm{H}",
}
_SUMS = ("+", "-")


def tex_of(node: Node) -> str:
    if node.is_number:
        return _number(node.head)
    if not node.parts:
        return name_tex(node.head)
    first, last = node.parts[0], node.parts[-1]
    match node.head:
        case "+" | "-":
            return f"{tex_of(first)} {node.head} {_operand(last)}"
        case "negate":
            return f"-{_operand(first)}"
        case "*":
            left = _brackets(tex_of(first)) if first.head in _SUMS else tex_of(first)
            right = _operand(last)
            # Side by side, 2 and 3 would read as 23, and 2 and a half as a mixed number.
            if right[0].isdigit() or right.startswith(r"\frac"):
                return rf"{left} \cdot {right}"
            gap = r" \, " if right.startswith((r"\mathrm", r"\log")) else " "
            return left + gap + right
        case "/":
            return rf"\frac{{{tex_of(first)}}}{{{tex_of(last)}}}"
        case "^":
            return f"{_base(first)}^{{{tex_of(last)}}}"
        case "exp":
            return f"e^{{{tex_of(first)}}}"
        case "sqrt":
            return rf"\sqrt{{{tex_of(first)}}}"
        case "cbrt":
            return rf"\sqrt[3]{{{tex_of(first)}}}"
        case "abs":
            return _brackets(tex_of(first), "|", "|")
    name = _OPERATORS.get(node.head, rf"\mathrm{{{node.head}}}")
    return name + _brackets(", ".join(map(tex_of, _arguments(node))))


def typesetting_work(tex: str) -> int:
    """The symbols that ziamath lays out: it goes over a group twice for each group around it."""
    work = level = 0
    for symbol in re.findall(r"\\mathrm\{\w+\}|\\[a-z]+|\S", tex):
        if symbol == "{":
            level += 1
        elif symbol == "}":
            level -= 1
        else:
            work += 1 << level
    return work


def _arguments(call: Node) -> tuple[Node, ...]:
    """max(a, b, c) is held as max(max(a, b), c)."""
    first, *rest = call.parts
    return (*_arguments(first), *rest) if rest and first.head == call.head else call.parts


def _number(digits: str) -> str:
    mantissa, _, exponent = digits.partition("e")
    return rf"{mantissa} \cdot 10^{{{int(exponent)}}}" if exponent else mantissa


def _operand(node: Node) -> str:
    tex = tex_of(node)
    return _brackets(tex) if node.head in _SUMS or tex.startswith("-") else tex


def _base(node: Node) -> str:
    compound = node.head in (*_SUMS, "negate", "*", "/", "^", "exp", "sqrt", "cbrt")
    scientific = node.is_number and "e" in node.head
    return _brackets(tex_of(node)) if compound or scientific else tex_of(node)


def _brackets(tex: str, opening: str = "(", closing: str = ")") -> str:
    # After a bracket, ziamath spaces a minus as a subtraction unless it starts a group.
    inner = f"{{{tex}}}" if tex.startswith("-") else tex
    # A fixed size, because brackets that stretch multiply the work of typesetting.
    size = r"\Big" if r"\frac" in tex else ""
    return f"{size}{opening}{inner}{size}{closing}"
