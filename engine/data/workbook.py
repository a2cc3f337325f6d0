"""Excel and OpenDocument spreadsheets."""

import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.source import Reading
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Progress
from descentlab.engine.data.assemble import assemble
from descentlab.engine.data.cells import is_number, listed, shown
from descentlab.engine.data.layout import SAMPLE_ROWS, Row
from descentlab.engine.data.limits import (
    MAX_UNPACKED_BYTES,
    SPARE_LINES,
    check_bytes,
    check_shape,
)
from descentlab.engine.data.table import Table

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook


def read_workbook(path: Path, progress: Progress, reading: Reading) -> Table:
    """The sheet that is asked for, or else the first visible one that has numbers in it."""
    mark = reading.decimal or "."
    with _opened(path) as book:
        names = _names(book) if reading.sheet is None else [_named(book, reading.sheet)]
        for name in names:
            progress(0)
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            check_shape(sheet.height, sheet.width, SPARE_LINES)
            top = islice(_rows(sheet, mark), SAMPLE_ROWS)
            if len(names) == 1 or any(any(map(is_number, cells)) for _, cells in top):
                found = reading._replace(sheet=name, separator=None, encoding=None)
                return assemble(_rows(sheet, mark), sheet.height, progress, found)
    raise InputError(tr("No sheet begins with numbers. Set sheet to the one with the data."))


def sheet_names(path: Path) -> list[str]:
    with _opened(path) as book:
        return _names(book)


def _names(book: "CalamineWorkbook") -> list[str]:
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    return [
        sheet.name
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]


def _named(book: "CalamineWorkbook", sheet: str | int) -> str:
    names = _names(book)
    for number, name in enumerate(names, 1):
        if sheet == number or (isinstance(sheet, str) and sheet.casefold() == name.casefold()):
            return name
    raise InputError(
        tr(
            'There is no sheet "{name}". Set sheet to one of these, or to its number: {names}.',
            name=shown(str(sheet)),
            names=listed(names),
        )
    )


def _check_packed_size(path: Path) -> None:
    """Refuse a huge workbook before the library unpacks it, which cannot be cancelled."""
    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise _unreadable() from None
    check_bytes(size, MAX_UNPACKED_BYTES)


def _unreadable() -> InputError:
    return InputError(
        tr(
            "This is not a workbook that can be read. It may be damaged or have a password. "
            "Save it again as .xlsx or CSV."
        )
    )


@contextmanager
def _opened(path: Path) -> Iterator["CalamineWorkbook"]:
    from python_calamine import CalamineError, CalamineWorkbook

    if zipfile.is_zipfile(path):
        _check_packed_size(path)
    try:
        # From the open file, so that the content decides the format and not the ending.
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            yield book
    except CalamineError as error:
        if "limit exceeded" not in str(error):
            raise _unreadable() from None
        raise InputError(
            tr(
                "The sheet spans too many cells. Delete any stray cell far below or to the right "
                "of the table, or copy the table to a new workbook."
            )
        ) from None


def _rows(sheet: "CalamineSheet", mark: str) -> Iterator[Row]:
    rows: Iterable[Sequence[object]] = sheet.iter_rows(preserve_errors=True) if sheet.height else ()
    for number, row in enumerate(rows, 1):
        cells = [_text(cell, mark) for cell in row]
        if any(cells):
            yield number, cells


def _text(cell: object, mark: str) -> str:
    if not isinstance(cell, float):
        return str(getattr(cell, "value", cell)).strip()  # an error cell's value is like #DIV/0!
    text = repr(cell).removesuffix(".0").replace(".", mark)
    # A stored 1.234 is certain, and the extra zero keeps it from looking like a thousand.
    return text + "0" if text[-4:-3] == mark and "e" not in text else text
