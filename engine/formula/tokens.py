"""Cut typed text into tokens that remember where they were typed."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

from lark import Token

from descentlab.engine.core.errors import FormulaError
from descentlab.engine.core.text import tr
from descentlab.engine.formula.tree import ADJUSTABLE, CONSTANTS, FUNCTIONS, VARIABLES

_LOOKALIKES = {
    **dict.fromkeys("\u2212\u2010\u2011\u2012\u2013\u2014", "-"),
    **dict.fromkeys("\u00d7\u00b7\u22c5\u2217\u2219", "*"),
    **dict.fromkeys("\u00f7\u2215\u2044", "/"),
    "\u02c6": "^",
    "\u200b": " ",
    "\u3010": "[",
    "\u3011": "]",
}
_SPELLINGS = {
    **{name: name for name in (*FUNCTIONS, *CONSTANTS, *VARIABLES, ADJUSTABLE)},
    **{f"a{name}": f"arc{name}" for name in ("sin", "cos", "tan")},
    **{f"{arc}{name}": f"ar{name}" for arc in ("a", "arc") for name in ("sinh", "cosh", "tanh")},
    "log": "ln",
    "sgn": "sign",
    "\u221a": "sqrt",
    "\u03c0": "pi",
}
_WORDS = "|".join(sorted(filter(str.isalpha, _SPELLINGS), key=len, reverse=True))
_TOKEN = re.compile(
    rf"""(?P<SPACE>\s+)
    |(?P<POWER>\.?\^|\*\*) |(?P<TIMES>\.?\*) |(?P<OVER>\.?/) |(?P<PLUS>\+) |(?P<MINUS>-)
    |(?P<OPEN>[(\[{{]) |(?P<CLOSE>[)\]}}]) |(?P<BAR>\|) |(?P<COMMA>,)
    |(?P<NUMBER>([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]+)?)
    |(?P<NAME>log_?(2|10|₂|₁₀)(?=\s*[(\[{{|^]) |[xw](_?[0-9₀-₉]+|_\{{[0-9]+\}}) |√ |{_WORDS})""",
    re.VERBOSE,
)
_PLAIN_INDEX = str.maketrans("₀₁₂", "012", "_{}")
_HEADING = re.compile(r"\s*(?P<name>[^\W\d]\w*)\s*(\((?P<variables>[\w\s,{}]*)\)\s*)?:?=")
_CLOSERS = {"(": ")", "[": "]", "{": "}", "|": "|"}


def span_of(token: Token) -> tuple[int, int]:
    return token.start_pos or 0, token.end_pos or 0


def scan(text: str) -> tuple[list[Token], list[Token]]:
    """The variables listed by a leading `f(x, y) =`, and the tokens of the formula itself."""
    plain = "".join(map(_plain_character, text))
    heading = _HEADING.match(plain)
    # In sin(x) = y and y² = x, what comes first is a side of an equation, and not a name.
    if (
        heading is None
        or _SPELLINGS.get(heading["name"]) in FUNCTIONS
        or any(map(_is_raised, text[: heading.end()]))
    ):
        return [], _pair_brackets(_with_superscripts(text, plain, 0))
    listed = [t for t in _tokens(plain, *heading.span("variables")) if t.value in VARIABLES]
    return listed, _pair_brackets(_with_superscripts(text, plain, heading.end()))


def _plain_character(character: str) -> str:
    """Always one character for one, so that positions hold."""
    if unicodedata.decomposition(character).startswith(("<wide>", "<font>", "<super>")):
        plain = unicodedata.normalize("NFKC", character)
        character = plain if len(plain) == 1 else character
    return character.lower() if character.isascii() else _LOOKALIKES.get(character, character)


def _is_raised(character: str) -> bool:
    return unicodedata.decomposition(character).startswith("<super>")


def _token(kind: str, value: str, start: int, end: int) -> Token:
    return Token(kind, value, start_pos=start, end_pos=end)


def _with_superscripts(text: str, plain: str, start: int) -> Iterator[Token]:
    """A run of superscripts is a power in brackets."""
    for raised, run in groupby(text[start:], _is_raised):
        end = start + len(list(run))
        if raised:
            if re.match(r"\s*(\.?\^|\*\*)", plain[end:]):
                raise FormulaError(tr("Use brackets to show which power comes first."), start, end)
            yield _token("POWER", "^", start, end)
            yield _token("OPEN", "(", start, end)
        yield from _tokens(plain, start, end)
        if raised:
            yield _token("CLOSE", ")", start, end)
        start = end


def _tokens(plain: str, start: int, end: int) -> Iterator[Token]:
    while start < end:
        match = _TOKEN.match(plain, start, end)
        if match is None:
            raise _unreadable(plain, start)
        kind, value = str(match.lastgroup), match[0]
        if kind == "NAME":
            value = _SPELLINGS.get(value.translate(_PLAIN_INDEX), "")
            if not value:
                raise _unknown_name(plain, *match.span())
            kind = "FUNCTION" if value in FUNCTIONS else kind
        if kind != "SPACE":
            yield _token(kind, value, *match.span())
        start = match.end()


def _unreadable(plain: str, at: int) -> FormulaError:
    for word in re.finditer(r"[^\W\d_]+", plain):
        if word.start() <= at < word.end():
            return _unknown_name(plain, *word.span())
    if plain[at] == "=":
        message = tr("Only a name such as y or f(x) can stand before “=”. Type the function alone.")
    else:
        message = tr("“{text}” has no meaning in a formula. Remove it.", text=plain[at])
    return FormulaError(message, at, at + 1)


def _unknown_name(plain: str, start: int, end: int) -> FormulaError:
    message = tr(
        "“{name}” is not known. Use x and y, x1 and x2, or w1 and w2, the constants e, pi and k, "
        "and functions such as sin, exp and ln.",
        name=plain[start:end],
    )
    return FormulaError(message, start, end)


def _pair_brackets(tokens: Iterator[Token]) -> list[Token]:
    """Check that brackets match, and tell the bar that opens |x| from the bar that closes it."""
    paired: list[Token] = []
    waiting: list[Token] = []
    for token in tokens:
        if token.type == "BAR":
            after_value = paired and paired[-1].type in ("NUMBER", "NAME", "CLOSE", "BAR_CLOSE")
            closes = after_value and waiting and waiting[-1].value == "|"
            token.type = "BAR_CLOSE" if closes else "BAR_OPEN"
        if token.type in ("OPEN", "BAR_OPEN"):
            waiting.append(token)
        elif token.type in ("CLOSE", "BAR_CLOSE"):
            if not waiting:
                message = tr("This bracket closes nothing. Remove it, or open one before it.")
                raise FormulaError(message, *span_of(token))
            if _CLOSERS[waiting[-1].value] != token.value:
                break
            waiting.pop()
        paired.append(token)
    if waiting:
        closer = _CLOSERS[waiting[-1].value]
        message = tr("This bracket is not closed. Close it with “{closer}”.", closer=closer)
        raise FormulaError(message, *span_of(waiting[-1]))
    return paired
