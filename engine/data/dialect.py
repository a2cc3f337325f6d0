"""How the cells in a text are separated and quoted."""

import re
from dataclasses import dataclass

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.source import Reading
from descentlab.engine.core.text import tr
from descentlab.engine.data.cells import decimal_marks, is_number, shown

ONE_COLUMN = "\x1f"  # a delimiter that no text holds
COMMAS_AND_SPACES = ", "
_DELIMITERS = "\t;|,， "
_QUOTED = re.compile(r'"[^"]*"')
_WORD_AND_PAIR = re.compile(r"(?![-+\d.]+ )[^\s,]+ +-?\d+,(0|[1-9]\d*)")
_TWO_WHOLE_NUMBERS = re.compile(r"[+-]?\d+,\d+")
_SAMPLE_CHARACTERS = 4_000
_TIME_STAMP = re.compile(r"[\d:.]+ -> |\[[\d:. -]+\] ")  # as a serial monitor puts before each line
_VALUE = r"[-+]?[\d.]+(?:[eE][-+]?\d+)?"
_CLOCK = re.compile(r"^\S+ +\d\d?:\d\d$")
_SPARSE = re.compile(rf"[-+\d.]+( +\d+:{_VALUE})+|\{{\d+ .*\}}")
_NAME_AND_VALUE = re.compile(rf"(?:^|[ ,;\t])[A-Za-z_]\w*[:=]{_VALUE}$")


@dataclass(frozen=True)
class Dialect:
    """What a CSV reader needs to know."""

    delimiter: str  # a space stands for any run of spaces and tabs
    quote: str = '"'
    escape: str | None = None


def find_dialect(lines: list[tuple[int, str]], reading: Reading) -> Dialect:
    """From the first lines with their numbers, none of them empty or a comment."""
    import clevercsv

    # Titles and headers mislead, so the later lines decide.
    later = [
        line for number, line in lines[len(lines) // 3 :] if number >= (reading.first_row or 0)
    ]
    body = [line for line in later if re.search(r"\d", line)]
    body = body[-60:] or [line for _, line in lines]
    bare = [_QUOTED.sub("q", line.strip(" \n"))[:_SAMPLE_CHARACTERS] for line in body]
    if reading.separator is None:
        _refuse_named_values(bare)
        found = _delimiters(lines, bare, reading.decimal)
    else:
        found = [_given_delimiter(reading.separator)]
    if found[0] in (ONE_COLUMN, COMMAS_AND_SPACES):
        return Dialect(found[0])
    sample = "".join(body)[:_SAMPLE_CHARACTERS]
    guess = clevercsv.Detector().detect(sample[: sample.rfind("\n") + 1] or sample, found)
    if guess is None or guess.delimiter not in found:
        return Dialect(found[0])
    quote = "'" if guess.quotechar == "'" else '"'
    return Dialect(guess.delimiter, quote, "\\" if guess.escapechar == "\\" else None)


def _given_delimiter(separator: str) -> str:
    delimiter = {"": ONE_COLUMN, "\\t": "\t", "tab": "\t", "space": " "}.get(separator, separator)
    if delimiter != COMMAS_AND_SPACES and not re.fullmatch(r"""[^\w"'\\\r\n\0]""", delimiter):
        raise InputError(tr('Set separator to one sign, such as "," or ";", or to "tab".'))
    return delimiter


def _refuse_named_values(lines: list[str]) -> None:
    if all(map(_SPARSE.fullmatch, lines)) and not all(map(_CLOCK.search, lines)):
        raise InputError(
            tr(
                "This is a sparse format (LIBSVM or sparse ARFF), which numbers each value. "
                "Save the data as CSV, with a cell for every value."
            )
        )
    if all(map(_NAME_AND_VALUE.search, lines)) and not any(
        is_number(cell) for cell in re.split(r"[ ,;\t]", lines[-1])
    ):
        raise InputError(
            tr(
                'These are name:value pairs, as for a serial plotter: "{text}". Write the names '
                "once, in the first row, and only the numbers below them.",
                text=shown(lines[0]),
            )
        )


def _delimiters(lines: list[tuple[int, str]], bare: list[str], decimal: str | None) -> list[str]:
    """Those that could separate the cells of `bare`, the later lines without their quoted text."""
    found = [d for d in _DELIMITERS if sum(d in line for line in bare) > len(bare) / 2]
    if found in ([",", " "], ["\t", " "]) and decimal != ",":
        if all(map(_TIME_STAMP.match, bare)):
            return [COMMAS_AND_SPACES]
        if all(_WORD_AND_PAIR.fullmatch(line.strip()) for _, line in lines):
            raise _one_or_two(lines[0], COMMAS_AND_SPACES)
    if found == [","] and _is_one_column(lines, bare, decimal):
        return [ONE_COLUMN]
    if "," in found and any(_commas_are_in_numbers(bare, d) for d in found if d != ","):
        found.remove(",")
    if found == [" "] and _is_grouped_by_spaces(bare):
        return [ONE_COLUMN]
    return [d for d in found if d != " "] or found or [ONE_COLUMN]


def _commas_are_in_numbers(lines: list[str], delimiter: str) -> bool:
    cells = [cell.strip() for line in lines for cell in line.split(delimiter) if "," in cell]
    return sum(is_number(cell) and cell[-1] != "," for cell in cells) > len(cells) / 2


def _is_grouped_by_spaces(lines: list[str]) -> bool:
    """Whether these are numbers like 1 234,5 and not pairs. Only some lines would have a gap."""
    return all(map(is_number, lines)) and any(" " not in line for line in lines)


def _is_one_column(lines: list[tuple[int, str]], body: list[str], decimal: str | None) -> bool:
    """Whether lines like 1,5 hold one number with a decimal comma, and not two numbers."""
    if not all(is_number(line) for line in body if "," in line):
        return False
    if decimal == ",":
        return True
    first = next((i for i, (_, line) in enumerate(lines) if decimal_marks(line.strip())), 0)
    if first:
        return "," not in _QUOTED.sub("q", lines[first - 1][1])
    if decimal == ".":
        return not all("," in line for line in body)
    if any(re.search(r"^-0,|,0\d", line) or "," not in line for line in body):
        return True
    if not all(map(_TWO_WHOLE_NUMBERS.fullmatch, body)):
        return False
    raise _one_or_two(lines[0], ",")


def _one_or_two(line: tuple[int, str], separator: str) -> InputError:
    return InputError(
        tr(
            'Row {row}: "{value}" could be one number with a decimal comma, or two numbers. '
            'Set decimal to "," for one, or separator to "{separator}" for two.',
            row=line[0],
            value=shown(line[1].split()[-1]),
            separator=separator,
        )
    )
