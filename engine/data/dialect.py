"""How the cells in a text are separated and quoted."""

import re
from dataclasses import dataclass

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.text import tr
from descentlab.engine.data.cells import decimal_marks, is_number, shown

ONE_COLUMN = "\x1f"  # a delimiter that no text holds
_DELIMITERS = "\t;|,， "
_QUOTED = re.compile(r'"[^"]*"')
_TWO_WHOLE_NUMBERS = re.compile(r"[+-]?\d+,\d+")
_SAMPLE_CHARACTERS = 4_000


@dataclass(frozen=True)
class Dialect:
    delimiter: str  # a space stands for any run of spaces and tabs
    quote: str = '"'
    escape: str | None = None


def find_dialect(lines: list[tuple[int, str]]) -> Dialect:
    """From the first lines with their numbers, none of them empty or a comment."""
    import clevercsv

    # Titles and headers mislead, so the later lines decide.
    body = [line for _, line in lines[len(lines) // 3 :] if re.search(r"\d", line)]
    body = body[-60:] or [line for _, line in lines]
    bare = [_QUOTED.sub("q", line.strip(" \n"))[:_SAMPLE_CHARACTERS] for line in body]
    found = [d for d in _DELIMITERS if sum(d in line for line in bare) > len(bare) / 2]
    if found == [","] and _is_one_column(lines, bare):
        return Dialect(ONE_COLUMN)
    if "," in found and any(_commas_are_in_numbers(bare, d) for d in found if d != ","):
        found.remove(",")
    if found == [" "] and _is_grouped_by_spaces(bare):
        return Dialect(ONE_COLUMN)
    found = [d for d in found if d != " "] or found
    if not found:
        return Dialect(ONE_COLUMN)
    sample = "".join(body)[:_SAMPLE_CHARACTERS]
    guess = clevercsv.Detector().detect(sample[: sample.rfind("\n") + 1] or sample, found)
    if guess is None or guess.delimiter not in found:
        return Dialect(found[0])
    quote = "'" if guess.quotechar == "'" else '"'
    return Dialect(guess.delimiter, quote, "\\" if guess.escapechar == "\\" else None)


def _commas_are_in_numbers(lines: list[str], delimiter: str) -> bool:
    cells = [cell.strip() for line in lines for cell in line.split(delimiter) if "," in cell]
    return sum(map(is_number, cells)) > len(cells) / 2


def _is_grouped_by_spaces(lines: list[str]) -> bool:
    """Whether these are numbers like 1 234,5 and not pairs. Only some lines would have a gap."""
    return all(map(is_number, lines)) and any(" " not in line for line in lines)


def _is_one_column(lines: list[tuple[int, str]], body: list[str]) -> bool:
    """Whether lines like 1,5 hold one number with a decimal comma, and not two numbers."""
    if not all(is_number(line) for line in body if "," in line):
        return False
    first = next((i for i, (_, line) in enumerate(lines) if decimal_marks(line.strip())), 0)
    if first:
        return "," not in _QUOTED.sub("q", lines[first - 1][1])
    if any(re.search(r"^-0,|,0\d", line) or "," not in line for line in body):
        return True
    if not all(map(_TWO_WHOLE_NUMBERS.fullmatch, body)):
        return False
    raise InputError(
        tr(
            'Row {row}: "{value}" could be one number with a decimal comma, or two numbers. '
            "Add a first line with the name of each column.",
            row=lines[0][0],
            value=shown(lines[0][1]),
        )
    )
