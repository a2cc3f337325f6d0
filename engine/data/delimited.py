"""CSV, TSV and plain text."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.source import Reading
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Progress
from descentlab.engine.data.assemble import assemble, no_rows
from descentlab.engine.data.cells import is_word, shown
from descentlab.engine.data.dialect import COMMAS_AND_SPACES, ONE_COLUMN, Dialect, find_dialect
from descentlab.engine.data.layout import SAMPLE_ROWS, Row
from descentlab.engine.data.limits import SPARE_LINES, check_shape
from descentlab.engine.data.table import Table

# These start cells and not comments: a column called "#", #3, #N/A, #DIV/0!, #tag before a number.
_HASH_CELL = r"[,;\t|\d]|N/A|NV\b|[A-Z/0]+[!?]|\w+[,;\t|] *[-+]?\d"
_COMMENT = re.compile(rf"\s*(?:#(?!{_HASH_CELL})#*|%+\s|//|```)")
_SEPARATOR_LINE = re.compile(r'"?sep=([^\w\s"]|\t)"?[,;\t]*\s*', re.IGNORECASE)
_HEADING = re.compile(r"\s*@(relation|data)\b", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""\s*@attribute\s+('[^']*'|"[^"]*"|[^\s{]+)""", re.IGNORECASE)
_RULE = re.compile(r"[-=+|: ]*[-=]{3}[-=+|: ]*")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1f]")
_LONGEST_LINE = 100_000
_HEADING_ROWS = 20
_NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "gb18030", "cp1252"]


def decode(data: bytes, encoding: str | None) -> tuple[bytes, str]:
    """`data` in UTF-8, and the encoding that it had."""
    encoding = encoding or _found_encoding(data)
    try:
        name = codecs.lookup(encoding).name
        if name in _NOT_FOR_FILES:
            raise LookupError
        return data.decode(name).encode(), name
    except (LookupError, ValueError):
        raise InputError(
            tr(
                'The text cannot be read as "{name}". Set encoding to that of the file, such as '
                '"utf-8", "gbk" or "big5".',
                name=shown(encoding),
            )
        ) from None


def _found_encoding(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # A table has too little prose to judge by: left to itself the library takes GBK for Korean,
    # refuses short words as noise, and ranks rarer encodings above valid UTF-8.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False)
    if not matches:
        raise _not_text()
    return max(matches, key=lambda match: match.encoding == "utf_8").encoding


def read_text(data: bytes, progress: Progress, reading: Reading) -> Table:
    """`data` is in UTF-8."""
    data = data.rstrip(b"\x1a\x00")  # old end-of-file marks
    if _CONTROL.search(data, 0, _LONGEST_LINE):
        raise _not_text()
    data = data.removeprefix(codecs.BOM_UTF8).replace(b"\r\r\n", b"\n")
    line_count = max(data.count(b"\n"), data.count(b"\r")) + 1
    check_shape(line_count, 1, SPARE_LINES)

    preamble = _preamble(data)
    skipped, header_row, first_row = preamble.length, reading.header_row, reading.first_row or 0
    if header_row is not None:
        skipped = max((header_row or first_row) - 1, 0 if header_row else skipped)
    if reading.separator is None:
        reading = reading._replace(separator=preamble.separator)
    # A header tells one column of decimal commas from two, and is likely to be near the data.
    top = first_row - _HEADING_ROWS if header_row is None else first_row
    wanted = (
        (number, line)
        for number, line in _numbered(data, skipped, header_row)
        if (number >= top or number == header_row) and not _is_blank(line)
    )
    if not (sample := list(islice(wanted, SAMPLE_ROWS))):
        raise no_rows(reading)
    dialect = find_dialect(sample, reading)
    reading = reading._replace(separator=dialect.delimiter.replace(ONE_COLUMN, ""))
    rows = _rows(_numbered(data, skipped, header_row), dialect)
    return assemble(rows, line_count, progress, reading, preamble.names(dialect))


@dataclass
class _Preamble:
    """The lines at the top that say they are no data: comments, `sep=`, and an ARFF heading."""

    length: int = 0
    separator: str | None = None
    comment: tuple[int, str] = (0, "")  # the last, which is where NumPy writes a header
    attributes: list[str] = field(default_factory=list)

    def names(self, dialect: Dialect) -> Row | None:
        if self.attributes:
            return 0, self.attributes
        line, text = self.comment
        names = [name.strip(' "') for name in text.split(dialect.delimiter.strip(" ") or None)]
        return (line, names) if all(map(is_word, names)) else None


def _preamble(data: bytes) -> _Preamble:
    preamble, in_heading = _Preamble(), False
    for number, line in _numbered(data):
        if found := _ATTRIBUTE.match(line):
            preamble.attributes.append(found[1].strip("'\""))
        elif found := _HEADING.match(line):
            in_heading = found[1].lower() == "relation"
        elif found := _SEPARATOR_LINE.fullmatch(line):
            preamble.separator = found[1]
        elif found := _COMMENT.match(line):
            preamble.comment = number, line[found.end() :].strip()
        elif line.strip() and not in_heading:
            break
        preamble.length = number
    return preamble


def _not_text() -> InputError:
    return InputError(
        tr(
            "This is not a table, or its text is in an unknown encoding. Set encoding, or save it "
            "as CSV in UTF-8."
        )
    )


def _numbered(
    data: bytes, skipped: int = 0, header_row: int | None = None
) -> Iterator[tuple[int, str]]:
    """The lines after the first `skipped`. A given header counts even if it is in a comment."""
    lines = enumerate(io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"), 1)
    for number, line in islice(lines, skipped, None):
        if len(line) > _LONGEST_LINE:
            raise InputError(
                tr(
                    "Row {row} is longer than {limit} characters. Put each sample in a row of "
                    "its own.",
                    row=number,
                    limit=f"{_LONGEST_LINE:,}",
                )
            )
        comment = _COMMENT.match(line) if number == header_row else None
        yield number, line[comment.end() :] if comment else line


def _is_blank(line: str) -> bool:
    line = line.strip()
    if not line or line[0] in "#%/`":
        return not line or bool(_COMMENT.match(line + " "))
    return line[-1] in "-=+|" and not line.strip("-=+|: ") and bool(_RULE.match(line))


def _rows(numbered: Iterator[tuple[int, str]], dialect: Dialect) -> Iterator[Row]:
    start = 0  # the line on which the row being read began; a quoted cell can span lines
    spaced, mixed = " " in dialect.delimiter, dialect.delimiter == COMMAS_AND_SPACES

    def lines() -> Iterator[str]:
        nonlocal start
        for number, line in numbered:
            if start or not _is_blank(line):
                start = start or number
                tight = padded_quote.sub(dialect.quote, line) if dialect.quote in line else line
                tight = tight.replace(",", " ") if mixed else tight
                yield " ".join(tight.split()) if spaced else tight

    # Strict reading catches a quote that is never closed, but would refuse a space after one.
    delimiter = re.escape(dialect.delimiter[-1])
    padded_quote = re.compile(rf"{dialect.quote} +(?={delimiter}|$)")
    reader = csv.reader(
        lines(),
        delimiter=dialect.delimiter[-1],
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
                "Close it or remove it, or set separator.",
                row=start,
            )
        ) from None
