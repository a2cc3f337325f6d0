"""Columns of text to numbers, with the decimal mark that the table itself shows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import filterfalse

import numpy as np

from descentlab.engine.core.types import Array, Progress
from descentlab.engine.data.cells import decimal_marks, is_missing, to_numbers
from descentlab.engine.data.classes import MAX_CLASSES
from descentlab.engine.data.table import Cells, Texts

_EITHER_MARK = re.compile(r"-?[1-9][0-9]{0,2}[.,][0-9]{3}")  # once one is noted, more add nothing
_TOP_ROWS = 20_000
_DIGIT_AFTER_MARK = re.compile(r"[.,]\d")


@dataclass
class ColumnText:
    """A column that is being collected, in blocks small enough to keep the window alive."""

    texts: Texts = field(default_factory=Texts)
    filled: bool = False
    mark: str = ""  # given, or from the first cell that is a number with only one of the marks
    doubtful: tuple[int, str] | None = None  # the first cell like 1,234 or 1.234, and its mark

    def extend(self, cells: list[str]) -> None:
        if not self.mark and _DIGIT_AFTER_MARK.search("".join(cells)):
            self._look_for_mark(cells)
        self.texts.extend(cells)
        self.filled = self.filled or any(cells)

    def _look_for_mark(self, cells: list[str]) -> None:
        for cell in dict.fromkeys(
            filterfalse(_EITHER_MARK.fullmatch, cells) if self.doubtful else cells
        ):
            marks = decimal_marks(cell) if "." in cell or "," in cell else ""
            if len(marks) == 1:
                self.mark = marks
                return
            if marks and self.doubtful is None:
                self.doubtful = self.texts.count + cells.index(cell), "." if "." in cell else ","


def to_cells(columns: list[ColumnText], delimiter: str, progress: Progress) -> Iterator[Cells]:
    marks = {column.mark for column in columns if column.mark}
    for index, column in enumerate(columns):
        column.mark, ambiguous = _decimal_mark(column, marks, delimiter)
        values = np.empty(column.texts.count)
        first_word, words, done = None, 0, 0
        for cells in column.texts.blocks():
            values[done : done + len(cells)] = block = to_numbers(cells, column.mark or ".")
            gaps = np.flatnonzero(np.isnan(block)).tolist()
            others = [row for row in gaps if not is_missing(cells[row])]
            if others and first_word is None:
                first_word = done + others[0]
            words += len(others)
            done += len(cells)
            progress((index + done / len(values)) / len(columns))
        # Generous, so that a proposal reports a column's mistakes instead of passing it over.
        numeric = bool(3 * np.count_nonzero(~np.isnan(values)) > words)
        if first_word is None and ambiguous is None and _are_measurements(values):
            column.texts.keep_top(_TOP_ROWS)
        yield Cells(values, column.texts, numeric, first_word, ambiguous)


def _are_measurements(values: Array) -> bool:
    """Whether they are too varied to be classes, so that nothing needs their spelling."""
    return len(np.unique(values[:_TOP_ROWS])) > MAX_CLASSES + 1


def _decimal_mark(column: ColumnText, marks: set[str], delimiter: str) -> tuple[str, int | None]:
    """The column's decimal mark and, if that is only a guess, the first row that depends on it."""
    if column.mark or column.doubtful is None:
        return column.mark, None
    if len(marks) == 1:
        return next(iter(marks)), None
    row, written = column.doubtful
    usual = "," if delimiter == ";" else "."
    return written, None if written == usual and not marks else row
