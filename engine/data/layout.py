"""Where a table starts among the first rows of a file, and what its columns are called."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import TypeAlias

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.source import Reading
from descentlab.engine.core.text import tr
from descentlab.engine.data.cells import folded, is_missing, is_number, is_word, to_number
from descentlab.engine.data.limits import check_shape

# The line or row number in the file, and the cells without their surrounding spaces.
Row: TypeAlias = tuple[int, list[str]]

SAMPLE_ROWS = 200
_CLASS_COLUMNS = 10  # searched for a class name; all of a wide table would take seconds
_FAILED_NUMBER = re.compile(
    r"[+-]?inf(inity)?|#.+[!?]|(\w+ |[<>~≈] ?)?-?\d+[.,]\d+ ?\w*", re.IGNORECASE
)
_UNIT = re.compile(
    r"[(\[].*[)\]]|[kcmµμun]?(m|g|s|l|V|A|W|N|Hz|Pa)(/\w+)?|(?i:volts?|sec(onds?)?)|%|°.?|-?"
)


@dataclass(frozen=True)
class Layout:
    """Where the names and the data are."""

    header_row: int  # 0 if no row has the names
    header: list[str]  # empty if there is none
    start: int  # how many of the rows come before the data
    width: int


def find_layout(
    above: list[Row], rows: list[Row], reading: Reading, header: Row | None, declared: Row | None
) -> Layout:
    """`above` are the rows before a given `first_row`, and `header` is a given `header_row`."""
    check_shape(0, max(len(cells) for _, cells in [*rows, header or rows[0]]))
    body = [cells for _, cells in rows[len(rows) // 2 :]]
    width = Counter(map(len, reversed(body))).most_common(1)[0][0]
    numeric = [i for i in range(width) if _mostly_numbers(_column(body, i))]
    used = [i for i in range(width) if any(_column(body, i))] or [0]
    spaced, open_header = " " in (reading.separator or ""), reading.header_row is None

    if reading.first_row:
        start = 0
    elif numeric:
        start = _data_start(rows, numeric, len(used), open_header)
    else:
        start = int(open_header)
    if open_header:
        tops = [row for row in above + rows[:start] if not _is_count_line(row[1], width)]
        header = _likeliest_header(tops, used, width, spaced)
        if not header and declared and len(declared[1]) == width > 1:
            header = declared
    if not header:
        return Layout(0, [], start, width)
    line, names = header
    data = [cells for _, cells in rows[start:]]
    one_short = len(names) == width - 1 == used[-1] and not (spaced and any(map(is_number, names)))
    if one_short and _has_row_names(data, reading.separator):
        names = ["", *names]
    if len(names) <= used[-1] and open_header:
        if spaced:
            return Layout(0, [], start, width)
        raise InputError(
            tr(
                "Row {row} has {names} column names, but the rows below it have {cells} cells. "
                "Name every column, or set header_row (0 for none) or separator.",
                row=line,
                names=len(names),
                cells=used[-1] + 1,
            )
        )
    check_shape(0, len(names))
    return Layout(line, names, start, max(width, len(names)))


def _likeliest_header(tops: list[Row], used: list[int], width: int, spaced: bool) -> Row | None:
    def merit(row: Row) -> tuple[int, int]:
        """Units and settings repeat themselves or have gaps, and a title stands further up."""
        names = [row[1][i] for i in used[1:] or used if i < len(row[1])]
        return len({name for name in names if is_word(name)}), row[0]

    candidates = {
        line: cells
        for line, cells in tops
        if (_covers(cells, used) or (line == tops[-1][0] and _is_list_of_names(cells)))
        and not _is_dashes(cells)
        and (not spaced or width - 1 <= len(cells) <= width)
    }
    named = [row for row in candidates.items() if not _is_units(row[1], candidates.get(row[0] - 1))]
    return max(named, key=merit, default=None)


def _is_units(cells: list[str], above: list[str] | None) -> bool:
    """Names such as m and s look the same, so there must be a row of names right above."""
    if not above or len(above) != len(cells) or len(cells) < 2 or any(map(is_number, above)):
        return False
    return all(map(_UNIT.fullmatch, cells))


def _is_count_line(cells: list[str], width: int) -> bool:
    """Whether this gives the numbers of rows and inputs, and perhaps then the classes."""
    counts = len(cells) > 1 and cells[0].isdecimal() and cells[1] in (str(width - 1), str(width))
    return counts and all(map(is_word, cells[2:])) and (len(cells) != width or width > 3)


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


def _has_row_names(rows: list[list[str]], separator: str | None) -> bool:
    """Whether the first column names the rows. R writes no column name above it."""
    names = _column(rows, 0)
    if len(set(names)) < len(names):
        return False
    # Between commas, one cell too many can also come from a decimal comma.
    safe = separator != "," or any("." in cell for cells in rows for cell in cells)
    counted = names == [str(n + 1) for n in range(len(names))]
    return counted or all(map(is_word, names)) or (safe and all(map(str.isdecimal, names)))


def _data_start(rows: list[Row], numeric: list[int], used: int, open_header: bool) -> int:
    start, width = None, len(rows[-1][1])
    for position, (_, cells) in enumerate(rows):
        below = [other for _, other in rows[position + 1 :]]
        filled = sum(map(bool, cells))
        if position == 0 and _is_count_line(cells, width) and _may_count(cells[0], below):
            continue
        if _is_text(cells, below, numeric) and (
            open_header or is_word(cells[0]) or not any(map(is_number, cells))
        ):
            # The doubtful rows above a full header were settings, such as "Rate, 1000".
            if filled >= used:
                start = None
        elif (filled > 2 or filled == used) and not (numeric[0] == 0 and is_word(cells[0])):
            return position if start is None else start
        elif start is None:
            start = position
    return len(rows) if start is None else start


def _may_count(cell: str, below: list[list[str]]) -> bool:
    count = to_number(cell, ".")
    return count == len(below) or count > len(below) == SAMPLE_ROWS - 1


def _is_text(cells: list[str], below: list[list[str]], numeric: list[int]) -> bool:
    """Whether this row is a title or a header, and not data with a mistake in it."""
    wanted = [cells[i] for i in numeric if i < len(cells)]
    numbers = [cell for cell in wanted if is_number(cell)]
    others = [i for i, cell in enumerate(cells) if cell and i not in numeric][:_CLASS_COLUMNS]
    if len(cells) > len(below[-1] if below else cells) and is_word(cells[0]):
        return sum(map(is_word, cells)) > len(numbers)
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
