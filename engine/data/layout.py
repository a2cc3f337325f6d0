"""Where a table starts among the first rows of a file, and what its columns are called."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import TypeAlias

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.text import tr
from descentlab.engine.data.cells import folded, is_missing, is_number, is_word
from descentlab.engine.data.limits import check_shape

# The line or row number in the file, and the cells without their surrounding spaces.
Row: TypeAlias = tuple[int, list[str]]

SAMPLE_ROWS = 200
_CLASS_COLUMNS = 10  # searched for a class name; all of a wide table would take seconds
_FAILED_NUMBER = re.compile(
    r"[+-]?inf(inity)?|#.+[!?]|(\w+ |[<>~≈] ?)?-?\d+[.,]\d+ ?\w*", re.IGNORECASE
)


@dataclass(frozen=True)
class Layout:
    header: list[str]  # empty if there is none
    start: int  # how many of the rows come before the data
    width: int


def find_layout(rows: list[Row], comment: list[str], spaced: bool) -> Layout:
    """`comment` is the last comment above `rows`, which is where NumPy writes a header."""
    check_shape(0, max(len(cells) for _, cells in rows))
    body = [cells for _, cells in rows[len(rows) // 2 :]]
    width = Counter(map(len, reversed(body))).most_common(1)[0][0]
    numeric = [i for i in range(width) if _mostly_numbers(_column(body, i))]
    used = [i for i in range(width) if any(_column(body, i))]
    if not numeric:
        return Layout(rows[0][1], 1, max(width, len(rows[0][1])))

    start = _data_start(rows, numeric, len(used))
    data = [cells for _, cells in rows[start:]]
    candidates = [
        (line, cells)
        for line, cells in rows[:start]
        if (_covers(cells, used) or (line == rows[start - 1][0] and _is_list_of_names(cells)))
        and not _is_dashes(cells)
        and (not spaced or width - 1 <= len(cells) <= width)
    ]
    if not candidates:
        named = len(comment) == width > 1 and all(map(is_word, comment))
        return Layout(comment if named else [], start, width)
    # A row of units repeats itself or has gaps, and a title stands further from the data.
    line, header = max(candidates, key=lambda row: (len(set(row[1]) - {""}), row[0]))
    if len(header) == width - 1 and used[-1] == width - 1 and _names_rows(_column(data, 0)):
        header = ["", *header]
    if len(header) <= used[-1]:
        if spaced:
            return Layout([], start, width)
        raise InputError(
            tr(
                "Row {row} has {names} column names, but the rows below it have {cells} cells. "
                "Name every column. If the numbers have decimal commas, separate the columns "
                "with semicolons.",
                row=line,
                names=len(header),
                cells=used[-1] + 1,
            )
        )
    return Layout(header, start, max(width, len(header)))


def _column(rows: list[list[str]], index: int) -> list[str]:
    return [cells[index] for cells in rows if index < len(cells)]


def _mostly_numbers(cells: list[str]) -> bool:
    numbers = sum(map(is_number, cells))
    return numbers > 0 and numbers >= sum(map(is_word, cells))


def _covers(cells: list[str], used: list[int]) -> bool:
    """Whether `cells` could name the columns. A row index at the left often has no name."""
    named = [i for i in used if i < len(cells) and cells[i]]
    return len(named) > len(used) / 2 or (bool(named) and named == used[1:])


def _is_list_of_names(cells: list[str]) -> bool:
    return len(cells) > 1 and all(is_word(cell) and " " not in cell for cell in cells)


def _names_rows(cells: list[str]) -> bool:
    """Whether these are row names, above which R writes no column name."""
    counted = cells == [str(n + 1) for n in range(len(cells))]
    return counted or (len(set(cells)) == len(cells) and all(map(is_word, cells)))


def _data_start(rows: list[Row], numeric: list[int], used: int) -> int:
    start = None
    for position, (_, cells) in enumerate(rows):
        below = [other for _, other in rows[position + 1 :]]
        filled = sum(map(bool, cells))
        if _is_text(cells, below, numeric):
            # Short rows above a full header were settings, such as "Rate, 1000".
            if filled >= used:
                start = None
        elif filled > 2 or filled == used:
            return position if start is None else start
        elif start is None:
            start = position
    return len(rows) if start is None else start


def _is_text(cells: list[str], below: list[list[str]], numeric: list[int]) -> bool:
    """Whether this row is a title or a header, and not data with a mistake in it."""
    wanted = [cells[i] for i in numeric if i < len(cells)]
    numbers = [cell for cell in wanted if is_number(cell)]
    others = [i for i, cell in enumerate(cells) if cell and i not in numeric][:_CLASS_COLUMNS]
    if len(cells) > len(below[-1] if below else cells) and is_word(cells[0]):
        return sum(map(is_word, cells)) > len(cells) / 2
    if _is_dashes(cells):
        return True
    has_class = any(folded(cells[i]) in map(folded, _column(below, i)) for i in others)
    header_comes_again = cells in below and not numbers
    if has_class and not header_comes_again:
        return False
    if any(wanted) and all(map(is_missing, wanted)):
        return False
    if not numbers:
        return any(map(is_word, cells)) and not all(map(_FAILED_NUMBER.fullmatch, wanted or [""]))
    if not all(cell.isdecimal() for cell in numbers):
        return False
    return sum(map(is_word, wanted)) >= len(numbers) or _numbered(cells, below, numeric)


def _is_dashes(cells: list[str]) -> bool:
    """Whether this row underlines the header, or says that the columns have no units."""
    return any(cells) and not "".join(cells).strip("-–—=:")


def _numbered(cells: list[str], below: list[list[str]], numeric: list[int]) -> bool:
    """Whether the columns are called 0, 1, 2 as pandas writes them, or by years."""
    names = [cell for cell in cells if cell.isdecimal()]
    under = [cell for i in numeric for cell in _column(below, i)]
    if len(names) < 2 or len(names) < len(numeric) - 1:
        return False
    if names == [str(n) for n in range(len(names))]:
        return sum("." in cell or "," in cell for cell in under) >= len(below) > 0
    year = re.compile(r"(19|20)\d\d").fullmatch
    return any(map(is_word, cells)) and all(map(year, names)) and not any(map(year, under))
