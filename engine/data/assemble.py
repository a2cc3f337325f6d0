"""Rows of text, from a file, a sheet or the clipboard, to a Table."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.source import AS_FOUND, Reading
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Progress
from descentlab.engine.data.cells import is_word, listed, shown
from descentlab.engine.data.columns import ColumnText, to_cells
from descentlab.engine.data.layout import SAMPLE_ROWS, Layout, Row, find_layout
from descentlab.engine.data.limits import check_shape
from descentlab.engine.data.table import Table, unnamed

_BLOCK_CELLS = 20_000
_FOOTER_ROWS = 10
_TOTAL = re.compile(r"(grand )?totals?:?|sum|mean|average|summe|gesamt|合计|总计", re.IGNORECASE)


def no_rows(reading: Reading = AS_FOUND) -> InputError:
    if reading.header_row or reading.first_row:
        return InputError(tr("There are no rows of data there. Check header_row and first_row."))
    return InputError(tr("There are no rows of data. Give a table with one sample in each row."))


def assemble(
    rows: Iterator[Row],
    expected_rows: int,
    progress: Progress,
    reading: Reading,
    declared: Row | None = None,
) -> Table:
    """`rows` has no empty rows. `declared` are the names in a comment above them."""
    above: deque[Row] = deque(maxlen=SAMPLE_ROWS)
    header, sample, separator = None, [], reading.separator or ""
    if reading.header_row:
        header = _given_header(rows, reading.header_row, reading.first_row)
    for row in rows:
        if row[0] >= (reading.first_row or 0):
            sample = [row, *islice(rows, SAMPLE_ROWS - 1)]
            break
        above.append(row)
    if not sample:
        raise no_rows(reading)
    layout = find_layout(list(above), sample, reading, header, declared)
    skipped = [*above, *sample[: layout.start]]
    left_out = [line for line, _ in skipped if line != layout.header_row]
    short: list[int] = []
    data = _without_footer(chain(sample[layout.start :], rows), layout, left_out)
    data = _fitted(data, layout, separator, left_out, short)

    texts = [ColumnText(mark=reading.decimal or "") for _ in range(layout.width)]
    lines = []
    while block := list(islice(data, max(100, _BLOCK_CELLS // layout.width))):
        check_shape(texts[0].texts.count + len(block), layout.width)
        lines.append(np.array([line for line, _ in block], dtype=np.intp))
        for index, column in enumerate(texts):
            column.extend([cells[index] for _, cells in block])
        progress(0.6 * min(1, block[-1][0] / expected_rows))
    if not lines:
        raise no_rows(reading)

    written = layout.header + [""] * (layout.width - len(layout.header))
    kept = [i for i, column in enumerate(texts) if column.filled or written[i]] or [0]
    span = slice(kept[0], kept[-1] + 1)
    names = tuple(" ".join(name.split()) or unnamed(i) for i, name in enumerate(written[span]))
    columns = tuple(to_cells(texts[span], separator, lambda share: progress(0.6 + 0.4 * share)))
    numbers = np.concatenate(lines)
    # In a lone column an empty row may be a missing sample, so it is worth a mention.
    gaps = (numbers[:-1][np.diff(numbers) > 1] + 1).tolist() if len(names) == 1 else []
    found = reading._replace(
        header_row=layout.header_row,
        first_row=int(numbers[0]),
        decimal="," if {column.mark for column in texts} - {""} == {","} else ".",
    )
    return Table(
        names,
        columns,
        numbers,
        row_names=any(written) and not written[kept[0]],
        notes=_notes(sorted({*left_out, *gaps}), short),
        reading=found,
    )


def _given_header(rows: Iterator[Row], header_row: int, first_row: int | None) -> Row:
    if first_row and first_row <= header_row:
        raise InputError(tr("The data must begin below the header. Set first_row or header_row."))
    header = next((row for row in rows if row[0] >= header_row), None)
    if header is None or header[0] != header_row:
        raise InputError(
            tr("Row {row} is empty. Set header_row to the row of the names.", row=header_row)
        )
    return header


def _without_footer(rows: Iterator[Row], layout: Layout, left_out: list[int]) -> Iterator[Row]:
    """Leave out the remarks and totals below a table."""
    held: list[Row] = []
    for row in rows:
        held.append(row)
        if len(held) > 100 * _FOOTER_ROWS:
            yield from held[:-_FOOTER_ROWS]
            del held[:-_FOOTER_ROWS]
    for _ in range(min(_FOOTER_ROWS, len(held) - 1) if layout.width > 1 else 0):
        filled = [cell for cell in held[-1][1] if cell]
        if not filled:
            break
        remark = len(filled) == 1 or len(held[-1][1]) != layout.width
        total = _TOTAL.fullmatch(filled[0]) and not any(filled[0] in c for _, c in held[:-1])
        if not (total or (remark and is_word(filled[0]) and not _has_decimals(filled))):
            break
        left_out.append(held.pop()[0])
    yield from held


def _has_decimals(cells: list[str]) -> bool:
    return any(re.fullmatch(r"[+-]?\d*[.,]\d+", cell) for cell in cells)


def _fitted(
    rows: Iterator[Row], layout: Layout, delimiter: str, left_out: list[int], short: list[int]
) -> Iterator[Row]:
    """The rows of data, each with exactly one cell for each column."""
    width = layout.width
    for line, cells in rows:
        if cells == layout.header or cells[0].startswith("# "):
            left_out.append(line)
            continue
        if len(cells) == width:
            yield line, cells
        else:
            # Between spaces, nothing shows which cell of a short row is the missing one.
            if any(cells[width:]) or (" " in delimiter and len(cells) < width):
                raise InputError(
                    tr(
                        'Row {row} has {found} cells where the table has {width}: "{text}". Write '
                        "NA for a missing value, and put quotes around a cell that holds the "
                        "separator. If the row is right, set separator or first_row.",
                        row=line,
                        found=len(cells),
                        width=width,
                        text=shown((delimiter or " ").join(cells)),
                    )
                )
            if len(cells) < width:
                short.append(line)
            yield line, cells[:width] + [""] * (width - len(cells))


def _notes(left_out: list[int], short: list[int]) -> tuple[str, ...]:
    notes = []
    if left_out:
        notes.append(
            tr("Rows left out as titles, remarks, totals or empty: {rows}.", rows=_some(left_out))
        )
    if short:
        notes.append(
            tr("Rows that end early, whose last cells count as missing: {rows}.", rows=_some(short))
        )
    return tuple(notes)


def _some(lines: list[int]) -> str:
    return listed([str(line) for line in lines[:100]])
