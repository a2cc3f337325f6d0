"""Rewrite LaTeX's fractions, roots and bare arguments as tokens with brackets."""

import re

from lark import Token

from descentlab.engine.core.errors import FormulaError
from descentlab.engine.core.text import tr
from descentlab.engine.formula.tokens import names_variable, span_of, token_at

_OPENING, _CLOSING = ("OPEN", "BAR_OPEN"), ("CLOSE", "BAR_CLOSE")
_FACTORS = ("NUMBER", "NAME", *_OPENING)
_ADDED = ""  # the text of a bracket that was not typed
_OF_ANGLES = ("sin", "cos", "tan", "sec", "csc", "cot")


def without_latex(tokens: list[Token], text: str) -> list[Token]:
    """The brackets of `tokens` must match."""
    rest: list[Token] = []
    # From the right, so that whatever follows a command has been rewritten already.
    for token in reversed(tokens):
        if token.type == "FRACTION":
            above, below = _take_argument(token, rest), _take_argument(token, rest)
            rest[:0] = _bracketed([*above, _like(token, "OVER", "/"), *below], token)
        elif token.type == "ROOT":
            rest[:0] = _bracketed(_take_root(token, rest), token)
        else:
            if token.type == "FUNCTION" and text[span_of(token)[0]] == "\\":
                _bracket_bare_argument(token, rest, text)
            rest.insert(0, token)
    return rest


def _like(place: Token, kind: str, value: str) -> Token:
    return token_at(kind, value, *span_of(place))


def _bracketed(tokens: list[Token], first: Token | None = None) -> list[Token]:
    return [_like(first or tokens[0], "OPEN", _ADDED), *tokens, _like(tokens[-1], "CLOSE", _ADDED)]


def _kind_at(tokens: list[Token], index: int) -> str:
    return tokens[index].type if index < len(tokens) else ""


def _atom_end(tokens: list[Token], start: int) -> int:
    """Just past the token at `start`, or past the brackets that it opens."""
    depth = 0
    for index in range(start, len(tokens)):
        depth += (tokens[index].type in _OPENING) - (tokens[index].type in _CLOSING)
        if depth <= 0:
            return index + 1
    return len(tokens)


def _factor_end(tokens: list[Token], start: int) -> int:
    end = _atom_end(tokens, start)
    while _kind_at(tokens, end) == "POWER":
        end = _atom_end(tokens, end + 1 + (_kind_at(tokens, end + 1) == "MINUS"))
    return end


def _take_argument(command: Token, rest: list[Token]) -> list[Token]:
    r"""Remove a group or one symbol from the front of `rest`: \frac12 has two."""
    kind = _kind_at(rest, 0)
    if kind == "NUMBER" and command.type == "FRACTION" and re.fullmatch(r"\d\d", rest[0]):
        start, end = span_of(rest[0])
        first, second = rest[0].value
        rest[:1] = token_at(kind, first, start, end - 1), token_at(kind, second, start + 1, end)
    if kind != "OPEN" and not (kind in ("NUMBER", "NAME") and re.fullmatch(r".|pi", rest[0])):
        message = tr("Put each part of this in braces, as in {example}.", example=_example(command))
        raise FormulaError(message, *span_of(command))
    end = _atom_end(rest, 0)
    argument, rest[:end] = rest[:end], []
    return argument


def _example(command: Token) -> str:
    return r"\frac{x}{2}" if command.type == "FRACTION" else r"\sqrt{x}"


def _take_root(command: Token, rest: list[Token]) -> list[Token]:
    degree = _take_argument(command, rest) if rest and rest[0].value == "[" else []
    inside = _take_argument(command, rest)
    if not degree:
        return [_like(command, "FUNCTION", "sqrt"), *_bracketed(inside)]
    call = _bracketed([*inside, _like(command, "COMMA", ","), *degree])
    call[-1] = _like(inside[-1], "CLOSE", _ADDED)
    return [_like(command, "FUNCTION", "nthroot"), *call]


def _bracket_bare_argument(function: Token, rest: list[Token], text: str) -> None:
    r"""In \cos 2\pi x, the argument runs up to the next operator or function."""
    start = _atom_end(rest, 1) if _kind_at(rest, 0) == "POWER" else 0
    if _kind_at(rest, start) not in _FACTORS or _is_whole_argument(rest, start):
        return
    end = _factor_end(rest, start)
    while (kind := _kind_at(rest, end)) in (*_FACTORS, "TIMES", "OVER"):
        unfinished = function.value in _OF_ANGLES and not any(map(names_variable, rest[start:end]))
        if kind == "TIMES" and not unfinished:
            break
        spaced = "\\" in text[span_of(rest[end - 1])[1] : span_of(rest[end])[0]]
        plain_factor = kind == "NAME" and rest[end].value != "e" and not spaced
        if kind not in _FACTORS or not (unfinished or plain_factor):
            message = tr("Put the function's argument in brackets, as in sin(2x) or sin(x)^2.")
            raise FormulaError(message, span_of(function)[0], span_of(rest[end])[1])
        end = _factor_end(rest, end)
    rest[start:end] = _bracketed(rest[start:end])


def _is_whole_argument(tokens: list[Token], start: int) -> bool:
    """Typed brackets are, but for the braces that Wikipedia puts around a fraction or a root."""
    first = tokens[start]
    if first.type not in _OPENING or first.value == _ADDED:
        return False
    around_one = _atom_end(tokens, start + 1) == _atom_end(tokens, start) - 1
    return not (first.value == "{" and tokens[start + 1].value == _ADDED and around_one)
