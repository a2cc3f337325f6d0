"""Excel and OpenDocument spreadsheets."""

import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Progress
from descentlab.engine.data.assemble import assemble, no_rows
from descentlab.engine.data.cells import is_number, shown
from descentlab.engine.data.layout import SAMPLE_ROWS, Row
from descentlab.engine.data.limits import (
    MAX_UNPACKED_BYTES,
    SPARE_LINES,
    check_bytes,
    check_shape,
)
from descentlab.engine.data.table import Table

if TYPE_CHECKING:
    from python_calamine import CalamineSheet


def read_workbook(path: Path, progress: Progress) -> Table:
    """The first visible sheet that has numbers in it."""
    if zipfile.is_zipfile(path):
        _check_packed_size(path)
    for sheet, several in _sheets(path):
        progress(0)
        check_shape(sheet.height, sheet.width, SPARE_LINES)
        if several and not any(
            any(map(is_number, cells)) for _, cells in islice(_rows(sheet), SAMPLE_ROWS)
        ):
            continue
        notes = (tr('The sheet "{name}" was read.', name=shown(sheet.name)),) if several else ()
        return assemble(_rows(sheet), sheet.height, progress, notes=notes)
    raise no_rows()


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


def _sheets(path: Path) -> Iterator[tuple["CalamineSheet", bool]]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        # From the open file, so that the content decides the format and not the ending.
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            names = [
                sheet.name
                for sheet in book.sheets_metadata
                if sheet.typ == SheetTypeEnum.WorkSheet
                and sheet.visible == SheetVisibleEnum.Visible
            ]
            for name in names:
                sheet = book.get_sheet_by_name(name, load_merged_cells=False)
                if sheet.height:
                    yield sheet, len(names) > 1
    except CalamineError as error:
        if "limit exceeded" not in str(error):
            raise _unreadable() from None
        raise InputError(
            tr(
                "The sheet spans too many cells. Delete any stray cell far below or to the right "
                "of the table, or copy the table to a new workbook."
            )
        ) from None


def _rows(sheet: "CalamineSheet") -> Iterator[Row]:
    rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
    for number, row in enumerate(rows, 1):
        cells = [_text(cell) for cell in row]
        if any(cells):
            yield number, cells


def _text(cell: object) -> str:
    if not isinstance(cell, float):
        return str(getattr(cell, "value", cell)).strip()  # an error cell's value is like #DIV/0!
    text = repr(cell).removesuffix(".0")
    # A stored 1.234 is certain, and the extra zero keeps it from looking like a thousand.
    return text + "0" if text[-4:-3] == "." and "e" not in text else text
