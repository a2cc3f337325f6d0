"""CSV, TSV and plain text."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Progress
from descentlab.engine.data.assemble import assemble, no_rows
from descentlab.engine.data.dialect import Dialect, find_dialect
from descentlab.engine.data.layout import SAMPLE_ROWS, Row
from descentlab.engine.data.limits import SPARE_LINES, check_shape
from descentlab.engine.data.table import Table

# These start cells and not comments: a column called "#", #3, #N/A, #DIV/0!, #tag before a number.
_HASH_CELL = r"[,;\t|\d]|N/A|NV\b|[A-Z/0]+[!?]|\w+[,;\t|] *[-+]?\d"
_COMMENT = re.compile(rf"\s*(?:#(?!{_HASH_CELL})#*|%+\s|//|```)")
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w\s"]|\t)"?[,;\t]*\s*', re.IGNORECASE)
_RULE = re.compile(r"[-=+|: ]*[-=]{3}[-=+|: ]*")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1f]")
_LONGEST_LINE = 100_000
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "gb18030", "cp1252"]


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # A table has too little prose to judge by: left to itself the library takes GBK for Korean,
    # refuses short words as noise, and ranks rarer encodings above valid UTF-8.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    if not matches:
        raise _not_text()
    return str(max(matches, key=lambda match: match.encoding == "utf_8"))


def read_text(text: str, progress: Progress) -> Table:
    text = text.rstrip("\x1a\x00")  # old end-of-file marks
    if _CONTROL.search(text, 0, _LONGEST_LINE):
        raise _not_text()
    line_count = max(text.count("\n"), text.count("\r") - text.count("\r\r\n")) + 1
    check_shape(line_count, 1, SPARE_LINES)
    data = text.encode(errors="replace").removeprefix("\ufeff".encode())
    data = data.replace(b"\r\r\n", b"\n")

    comment, declared, skipped = "", None, 0
    for line in _lines(data):
        if found := _SEPARATOR_LINE.fullmatch(line):
            declared = Dialect(found[1])
        elif found := _COMMENT.match(line):
            comment = line[found.end() :]
        elif line.strip():
            break
        skipped += 1
    numbered = islice(enumerate(_lines(data), 1), skipped, None)
    sample = list(islice((pair for pair in numbered if not _is_blank(pair[1])), SAMPLE_ROWS))
    if not sample:
        raise no_rows()
    dialect = declared or find_dialect(sample)
    names = [n.strip(' "') for n in comment.strip().split(dialect.delimiter.strip(" ") or None)]
    return assemble(_rows(data, skipped, dialect), line_count, progress, dialect.delimiter, names)


def _not_text() -> InputError:
    return InputError(
        tr(
            "This is not a table, or its text is in an unknown encoding. Use an Excel or WAV file, "
            "or save it as CSV in UTF-8."
        )
    )


def _lines(data: bytes) -> Iterator[str]:
    for number, line in enumerate(io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"), 1):
        if len(line) > _LONGEST_LINE:
            raise InputError(
                tr(
                    "Row {row} is longer than {limit} characters. Put each sample in a row of "
                    "its own.",
                    row=number,
                    limit=f"{_LONGEST_LINE:,}",
                )
            )
        yield line


def _is_blank(line: str) -> bool:
    line = line.strip()
    if not line or line[0] in "#%/`":
        return not line or bool(_COMMENT.match(line + " "))
    return line[-1] in "-=+|" and not line.strip("-=+|: ") and bool(_RULE.match(line))


def _rows(data: bytes, skipped: int, dialect: Dialect) -> Iterator[Row]:
    start = 0  # the line on which the row being read began; a quoted cell can span lines
    spaced = dialect.delimiter == " "

    def lines() -> Iterator[str]:
        nonlocal start
        for number, line in islice(enumerate(_lines(data), 1), skipped, None):
            if start or not _is_blank(line):
                start = start or number
                tight = padded_quote.sub(dialect.quote, line) if dialect.quote in line else line
                yield " ".join(tight.split()) if spaced else tight

    # Strict reading catches a quote that is never closed, but would refuse a space after one.
    delimiter = re.escape(dialect.delimiter)
    padded_quote = re.compile(rf"{dialect.quote} +(?={delimiter}|$)")
    reader = csv.reader(
        lines(),
        delimiter=dialect.delimiter,
        quotechar=dialect.quote,
        escapechar=dialect.escape,
        skipinitialspace=True,
        strict=True,
    )
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            # A lone "" is how a missing value is written in a table of one column.
            if any(cells) or len(cells) == 1:
                yield start, cells
            start = 0
    except csv.Error:
        raise InputError(
            tr(
                "Row {row} has a quotation mark that is not closed at the end of its cell. "
                "Close it or remove it.",
                row=start,
            )
        ) from None
