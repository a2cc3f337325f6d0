"""Set aside what stands around a pasted formula: markup, module names and its heading.

Every character is replaced by exactly one, so that positions in the typed text hold.
"""

import re
import unicodedata
from typing import NamedTuple

from descentlab.engine.formula.names import TEXTBOOK_FUNCTIONS

_LOOKALIKES = {
    **dict.fromkeys("\u2212\u2010\u2011\u2012\u2013\u2014", "-"),
    **dict.fromkeys("\u00d7\u00b7\u22c5\u2217\u2219", "*"),
    **dict.fromkeys("\u00f7\u2215\u2044", "/"),
    **dict(zip("ϑΘϕϵϱµ。", "θθφερμ.", strict=True)),
    "\u02c6": "^",
    "\u200b": " ",
    "\u3010": "[",
    "\u3011": "]",
}
_FONTS = "operatorname|mathrm|mathit|mathbf|mathcal|boldsymbol|bm|vec|text"
# In turn, each match is blanked, but for its group `kept`.
_MARKUP = [
    re.compile(pattern, re.DOTALL)
    for pattern in (
        r"(#|;\s*%)[^\n]*\s*$",
        r"\\\\|\\[,;:! ]|\\(begin|end)\s*\{(equation|align|aligned)\*?\}|&(?=\s*[-+=\\])",
        r"^\s*\$+(?P<kept>[^$]*)\$+(?=[\s.,;]*$)",
        r"^\s*\\[(\[](?P<kept>.*)\\[)\]](?=[\s.,;]*$)",
        r"^\s*\{\s*\\(display|text)style(?P<kept>.*)\}(?=[\s.,;]*$)",
        r"\\(display|text)style|\\q?quad(?=\s*([-+]|$))",
        r"\\(left|right|bigg?[lr])(?![a-z])(?!\s*(\||\\vert))|\\bigg?(?![a-z])",
        rf"\\({_FONTS})\s*\{{(?P<kept>\s*\\?\w+\s*)\}}",
        r"\b(np|numpy|math|jnp|torch|tf|sp|sympy|scipy\.special)\.(?=[a-z])",
        r"[.,;]\s*$",
    )
]
_LIST = r"(?P<variables>[\w\s,{}\\]*)"
_HEADINGS = [
    re.compile(r"\s*" + pattern)
    for pattern in (
        rf"\\?(?P<name>[^\W\d]\w*)(\{{\w+\}})?\s*(\({_LIST}\)\s*)?:?=",
        rf"lambda\s{_LIST}:",
        rf"@\s*\({_LIST}\)",
        rf"def\s+\w+\s*\({_LIST}\)\s*:",
        r"return\b",
    )
]


class Heading(NamedTuple):
    """What comes before the formula itself, such as `f(x, y) =` or `lambda x:`."""

    variables: tuple[int, int]  # where they are listed
    end: int


def plain_text(text: str) -> str:
    plain = "".join(map(_plain_character, text))
    for pattern in _MARKUP:
        plain = pattern.sub(_blanked, plain)
    return plain


def heading_of(text: str, plain: str) -> Heading:
    variables, end = (0, 0), 0
    while match := next(filter(None, (form.match(plain, end) for form in _HEADINGS)), None):
        parts = match.groupdict()
        # In sin(x) = y and y² = x, what comes first is a side of an equation, and not a name.
        if parts.get("name") in TEXTBOOK_FUNCTIONS or any(map(is_raised, text[: match.end()])):
            break
        if parts.get("variables"):
            variables = match.span("variables")
        end = match.end()
    return Heading(variables, end)


def is_raised(character: str) -> bool:
    return unicodedata.decomposition(character).startswith("<super>")


def _plain_character(character: str) -> str:
    if unicodedata.decomposition(character).startswith(("<wide>", "<font>", "<super>")):
        plain = unicodedata.normalize("NFKC", character)
        character = plain if len(plain) == 1 else character
    return character.lower() if character.isascii() else _LOOKALIKES.get(character, character)


def _blanked(match: re.Match[str]) -> str:
    kept = match.groupdict().get("kept") or ""
    before = match.start("kept") - match.start() if kept else 0
    return (" " * before + kept).ljust(len(match[0]))
