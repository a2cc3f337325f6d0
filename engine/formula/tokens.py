"""Cut typed text into tokens that remember where they were typed."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

from lark import Token

from descentlab.engine.core.errors import FormulaError
from descentlab.engine.core.text import tr
from descentlab.engine.formula.names import GREEK, SPELLINGS, WORD, is_function, is_usual
from descentlab.engine.formula.surroundings import heading_of, is_raised, plain_text
from descentlab.engine.formula.tree import is_variable

_TOKEN = re.compile(
    rf"""(?P<SPACE>\s+)
    |(?P<POWER>\.?\^|\*\*) |(?P<PLUS>\+) |(?P<MINUS>-) |(?P<COMMA>,)
    |(?P<TIMES>\.?\*|\\(cdot|times|ast)(?![a-z])) |(?P<OVER>\.?/|\\div(?![a-z]))
    |(?P<OPEN>[(\[{{]|\\\{{) |(?P<CLOSE>[)\]}}]|\\\}})
    |(?P<BAR_OPEN>\\(left|bigg?l)\s*(\||\\vert)|\\lvert)
    |(?P<BAR_CLOSE>\\(right|bigg?r)\s*(\||\\vert)|\\rvert) |(?P<BAR>\||\\vert)
    |(?P<FRACTION>\\[dtc]?frac(?![a-z])) |(?P<ROOT>\\sqrt(?![a-z]))
    |(?P<NUMBER>([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]+)?)
    |(?P<LOGARITHM>\\?log(\s*_(2|10|\{{(2|10)\}})(?![0-9])|_?(2|10|₂|₁₀)(?=\s*[(\[{{|^])))
    |(?P<NAME>\\[a-z]+|{WORD})""",
    re.VERBOSE,
)
# x1, x_1, x_{1}, x₁, Python's x[0] and MATLAB's x(1)
_INDEX = re.compile(r"(\s*_)?[0-9₀-₉]+|\s*_\s*\{\s*[0-9]+\s*\}|\[\s*[0-9]+\s*\]|\([12]\)")
_UNKNOWN_CALL = re.compile(r"[0-9]+p?(?=\()")  # the rest of atan2( or log1p(
_LETTERS = re.compile(r"(?<![\\a-z])[a-z]+")
# A transpose, a sample's number and a derivative, which would pass for powers and products.
_OTHER_NOTATION = re.compile(
    r"(?<=[^\deE\s])\^(T(?!an|AN)|\{T\})|ᵀ|\^\{\(i\)\}|\bd\s*(/|\}\s*\{)\s*d\s*[a-z\\]+"
)
_CLOSERS = {"(": ")", "[": "]", "{": "}", "|": "|", r"\{": r"\}"}


def span_of(token: Token) -> tuple[int, int]:
    return token.start_pos or 0, token.end_pos or 0


def token_at(kind: str, value: str, start: int, end: int) -> Token:
    return Token(kind, value, start_pos=start, end_pos=end)


def names_variable(token: Token) -> bool:
    return token.type == "NAME" and is_variable(token.value)


def scan(text: str) -> tuple[list[Token], list[Token]]:
    """The variables listed by a heading such as `f(x, y) =`, and the tokens of the formula."""
    plain = plain_text(text)
    if other := _OTHER_NOTATION.search(text):
        raise _unusable(text, *other.span())
    heading = heading_of(text, plain)
    listed = list(filter(names_variable, _tokens(text, plain, *heading.variables)))
    tokens = list(_with_superscripts(text, plain, heading.end))
    _refuse_unknown_words(text, plain, listed, tokens)
    return listed, _pair_brackets(tokens)


def _with_superscripts(text: str, plain: str, start: int) -> Iterator[Token]:
    """A run of superscripts is a power in brackets."""
    for raised, run in groupby(text[start:], is_raised):
        end = start + len(list(run))
        if raised:
            if re.match(r"\s*(\.?\^|\*\*)", plain[end:]):
                raise FormulaError(tr("Use brackets to show which power comes first."), start, end)
            yield token_at("POWER", "^", start, end)
            yield token_at("OPEN", "(", start, end)
        yield from _tokens(text, plain, start, end)
        if raised:
            yield token_at("CLOSE", ")", start, end)
        start = end


def _tokens(text: str, plain: str, start: int, end: int) -> Iterator[Token]:
    while start < end:
        match = _TOKEN.match(plain, start, end)
        if match is None:
            raise _unreadable(text, plain, start)
        kind = str(match.lastgroup)
        if kind == "NAME":
            token = _name(text, match)
        elif kind == "LOGARITHM":
            token = token_at("FUNCTION", f"log{_number_in(match[0])}", *match.span())
        else:
            token = token_at(kind, "|" if kind.startswith("BAR") else match[0], *match.span())
        if kind != "SPACE":
            yield token
        start = span_of(token)[1]


def _name(text: str, match: re.Match[str]) -> Token:
    """A function, a constant, or a variable with its index."""
    (start, end), word = match.span(), match[0].removeprefix("\\")
    if match[0].startswith("\\"):
        # Δx and Γ(x) are no products.
        capital = text[start + 1].isupper() and word in (*GREEK, "pi") and word != "theta"
        if capital or word not in SPELLINGS:
            raise _unusable(text, start, end)
    name = SPELLINGS.get(word, word)
    if is_function(name):
        if rest := _UNKNOWN_CALL.match(match.string, end, match.endpos):
            raise _unknown_name(text, start, rest.end())
        return token_at("FUNCTION", name, start, end)
    if is_variable(name) and (index := _INDEX.match(match.string, end, match.endpos)):
        name, end = name + _number_in(index[0]), index.end()
    return token_at("NAME", name, start, end)


def _number_in(text: str) -> str:
    return str(int(re.sub(r"\D", "", unicodedata.normalize("NFKC", text))))


def _refuse_unknown_words(text: str, plain: str, listed: list[Token], used: list[Token]) -> None:
    """ab and t(1 - t) are products, but erf(x), g(x), loss and x[i] are not."""
    variables = [*listed, *filter(names_variable, used)]
    doubtful: dict[int, tuple[int, int]] = {}  # by where a variable starts: the word to blame
    for token in variables:
        start, end = span_of(token)
        word = next((w for w in _LETTERS.finditer(plain) if w.start() <= start < w.end()), None)
        first, last = (word.start(), max(word.end(), end)) if word else (start, end)
        joined, called = (first, last) != (start, end), plain[last:].lstrip().startswith("(")
        in_heading = any(token is each for each in listed)
        if joined and in_heading and not is_usual(token):
            raise _unknown_name(text, first, last)
        subscript = re.fullmatch(r"[^\W\d]\[.\]", plain[max(start - 2, 0) : end + 1])
        if called or subscript or (joined and word and len(word[0]) > 2):
            doubtful[start] = first, last
    certain = {token.value for token in variables if span_of(token)[0] not in doubtful}
    for token in variables:
        if token.value not in certain and not is_usual(token):
            raise _unknown_name(text, *doubtful[span_of(token)[0]])


def _unreadable(text: str, plain: str, at: int) -> FormulaError:
    for word in re.finditer(r"[^\W\d_]+(_[^\W\d_]{2,})*", plain):
        if word.start() <= at < word.end():
            return _unknown_name(text, *word.span())
    if plain[at] == "=":
        message = tr("Only a name such as y or f(x) can stand before “=”. Type the function alone.")
    elif plain[at] == "_":
        message = tr("An index is a whole number after a variable, as in x_1.")
    elif plain[at] == "." and (word_before := re.search(r"[a-z]{2,}$", plain[:at])):
        return _unknown_name(text, *word_before.span())
    else:
        return _unusable(text, at, at + 1)
    return FormulaError(message, at, at + 1)


def _unknown_name(text: str, start: int, end: int) -> FormulaError:
    message = tr(
        "“{name}” is not known. A variable is one letter or a Greek name; functions are sin, exp, "
        "ln and the like. If you mean a product, put * in it.",
        name=text[start:end],
    )
    return FormulaError(message, start, end)


def _unusable(text: str, start: int, end: int) -> FormulaError:
    name = text[start:end]
    if name in (r"\sum", r"\prod"):
        message = tr("{name} is not read. Write out its terms.", name=name)
    else:
        message = tr("“{text}” cannot be used here. Write this part another way.", text=name)
    return FormulaError(message, start, end)


def _pair_brackets(tokens: list[Token]) -> list[Token]:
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
