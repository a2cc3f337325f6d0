"""What the text of a cell means: a number, a missing value or a word."""

import math
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from descentlab.engine.core.types import Array

_MISSING = frozenset(
    {"", "na", "n/a", "n.a.", "nan", "-nan", "<na>", "null", "none", "?", "-", "--", "–", "—", "."}
    | {"#n/a", "#nv", "\\n"}
)
_MINUS_SIGNS = str.maketrans("−–", "--")
_ACCOUNTING = re.compile(r"\((.+)\)|(.+)-")  # (1.5) and 1.5- are negative
_CURRENCY = re.compile(r"^([+(-]?)[$€£¥] ?| ?[$€£¥]$")


def _number_pattern(mark: str, group: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?:[{group} '’]\d{{3}})+|\d+"
    digits = rf"(?:{whole})(?:[{mark}]\d*)?|[{mark}]\d+"
    return re.compile(rf"[+-]?(?:{digits})(?:[eE][+-]?\d+)?", re.ASCII)


_NUMBER = {".": _number_pattern(".", ","), ",": _number_pattern(",", ".")}
_PLAIN = {
    ".": str.maketrans("", "", ", '’"),
    ",": str.maketrans(",", ".", ". '’"),
}


def is_missing(cell: str) -> bool:
    return cell.casefold() in _MISSING


def to_number(cell: str, mark: str) -> float:
    """The value of `cell` if `mark` is the decimal mark. NaN unless it is a finite number."""
    if not cell.isascii() or "$" in cell:
        # NFKC would also turn 10² into 102, so it is kept to full-width forms and spaces.
        cell = "".join(
            unicodedata.normalize("NFKC", c) if c.isspace() or "！" <= c <= "～" else c
            for c in cell
        )
        cell = _CURRENCY.sub(r"\1", cell.translate(_MINUS_SIGNS))
    if cell.endswith((")", "-")) and (negative := _ACCOUNTING.fullmatch(cell)):
        cell = "-" + (negative[1] or negative[2])
    divisor = 1
    if cell.endswith("%"):
        cell, divisor = cell[:-1].rstrip(), 100
    if not _NUMBER[mark].fullmatch(cell):
        return math.nan
    value = float(cell.translate(_PLAIN[mark])) / divisor
    return value if math.isfinite(value) else math.nan


def to_numbers(cells: Sequence[str], mark: str) -> Array:
    """`to_number` of every cell."""
    joined = "".join(cells)
    other_mark = "," if mark == "." else "."
    if joined.isascii() and "_" not in joined and other_mark not in joined:
        with suppress(ValueError):
            plain = cells if mark == "." else [cell.replace(",", ".") for cell in cells]
            values = np.array([math.nan if c in _MISSING else float(c) for c in plain])
            return np.where(np.isfinite(values), values, math.nan)
    known = {cell: to_number(cell, mark) for cell in set(cells)}
    return np.array([known[cell] for cell in cells])


def decimal_marks(cell: str) -> str:
    """The decimal marks with which `cell` is a number: ".", ",", both or neither."""
    return "".join(mark for mark in ".," if not math.isnan(to_number(cell, mark)))


def is_number(cell: str) -> bool:
    return bool(decimal_marks(cell))


def is_word(cell: str) -> bool:
    return not is_missing(cell) and not is_number(cell)


def folded(text: str) -> str:
    """`text` without the differences of case and spacing that people do not mean."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def shown(text: str) -> str:
    """`text`, short enough to quote in a message."""
    line = " ".join(text.split())
    return line if len(line) <= 60 else line[:59] + "…"


def listed(texts: Sequence[str]) -> str:
    most = 20
    return ", ".join([*map(shown, texts[:most]), *(["…"] if len(texts) > most else [])])
