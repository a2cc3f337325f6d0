"""Excel and OpenDocument spreadsheets."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import InputError
from engine.tables.assemble import assemble, no_rows
from engine.tables.cells import shown
from engine.tables.layout import Row
from engine.tables.limits import SPARE_LINES, check_shape
from engine.tables.table import Table
from engine.text import tr
from engine.types import Progress

if TYPE_CHECKING:
    from python_calamine import CalamineSheet


def read_workbook(path: Path, progress: Progress) -> Table:
    """The first visible sheet that has a column of numbers."""
    first: Table | InputError | None = None
    for sheet, several in _sheets(path):
        check_shape(sheet.height, sheet.width, SPARE_LINES)
        notes = (tr('The sheet "{name}" was read.', name=shown(sheet.name)),) if several else ()
        progress(0)
        try:
            table = assemble(_rows(sheet), sheet.total_height + 1, progress, notes=notes)
        except InputError as error:
            if sheet.height > 1:
                raise
            first = first or error
            continue
        if table.numeric_columns():
            return table
        first = first or table
    if isinstance(first, Table):
        return first
    raise no_rows()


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
                sheet = book.get_sheet_by_name(name)
                if sheet.height:
                    yield sheet, len(names) > 1
    except CalamineError:
        raise InputError(
            tr(
                "This is not a workbook that can be read. It may be damaged or have a password. "
                "Save it again as .xlsx or CSV."
            )
        ) from None


def _rows(sheet: "CalamineSheet") -> Iterator[Row]:
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells = [_text(cell) for cell in row]
        if any(cells):
            yield number, cells


def _text(cell: object) -> str:
    if not isinstance(cell, float):
        return str(cell).strip()
    text = repr(cell).removesuffix(".0")
    # A stored 1.234 is certain, and the extra zero keeps it from looking like a thousand.
    return text + "0" if text[-4:-3] == "." and "e" not in text else text
