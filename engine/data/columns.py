"""Columns of text to numbers, with the decimal mark that the table itself shows."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import filterfalse

import numpy as np

from descentlab.engine.data.cells import decimal_marks, is_missing, to_numbers
from descentlab.engine.data.table import Cells, Texts

_EITHER_MARK = re.compile(r"-?[1-9][0-9]{0,2}[.,][0-9]{3}")  # once one is noted, more add nothing
_DIGIT_AFTER_MARK = re.compile(r"[.,]\d")


@dataclass
class ColumnText:
    """A column that is being collected, in blocks small enough to keep the window alive."""

    blocks: list[Texts] = field(default_factory=list)
    count: int = 0
    filled: bool = False
    mark: str = ""  # from the first cell that is a number with only one of the decimal marks
    doubtful: tuple[int, str] | None = None  # the first cell like 1,234 or 1.234, and its mark

    def extend(self, cells: list[str]) -> None:
        if not self.mark and _DIGIT_AFTER_MARK.search("".join(cells)):
            self._look_for_mark(cells)
        self.blocks.append(np.array(cells, dtype=np.dtypes.StringDType()))
        self.count += len(cells)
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
                self.doubtful = self.count + cells.index(cell), "." if "." in cell else ","


def to_cells(columns: list[ColumnText], delimiter: str) -> Iterator[Cells | None]:
    """Each finished column, with a None after every block as a chance to report progress."""
    marks = {column.mark for column in columns if column.mark}
    for column in columns:
        mark, ambiguous = _decimal_mark(column, marks, delimiter)
        parts = []
        first_word, words, done = None, 0, 0
        for block in column.blocks:
            cells = block.tolist()
            parts.append(to_numbers(cells, mark))
            gaps = np.flatnonzero(np.isnan(parts[-1])).tolist()
            others = [row for row in gaps if not is_missing(cells[row])]
            if others and first_word is None:
                first_word = done + others[0]
            words += len(others)
            done += len(cells)
            yield None
        values = np.concatenate(parts)
        # Generous, so that a proposal reports a column's mistakes instead of passing it over.
        numeric = bool(3 * np.count_nonzero(~np.isnan(values)) > words)
        texts = np.concatenate(column.blocks)
        column.blocks.clear()
        yield Cells(values, texts, numeric, first_word, ambiguous)


def _decimal_mark(column: ColumnText, marks: set[str], delimiter: str) -> tuple[str, int | None]:
    """The column's decimal mark and, if that is only a guess, the first row that depends on it."""
    if column.mark or column.doubtful is None:
        return column.mark or ".", None
    if len(marks) == 1:
        return next(iter(marks)), None
    row, written = column.doubtful
    usual = "," if delimiter == ";" else "."
    return written, None if written == usual and not marks else row
