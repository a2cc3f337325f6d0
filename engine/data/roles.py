"""Which columns look like a label, inputs or signals."""

import re

import numpy as np

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Array
from descentlab.engine.data.cells import folded, listed
from descentlab.engine.data.classes import find_classes
from descentlab.engine.data.table import Table, unnamed

_LABEL_NAMES = {"label", "class", "target", "category", "species", "outcome", "标签", "类别"}
_MOST_PROPOSED_CLASSES = 20
_ID_NAME = re.compile(
    r"(.*[\W_])?id|id[\W_].*|idx|index|no\.?|nr\.?|unnamed: \d+|#|"
    r"row(id|names?)?|(user|item|patient|customer)id|.*(编号|序号|学号|編號|序號)"
)
# "Sample number" is an ID and "sunspot number" is none, so the values must agree.
_NUMBER_NAME = re.compile(r"(.*[\W_])?(idx|index|key|no|nr|num|number|code)\.?")
_CHANNEL_NAME = re.compile(r"ch(annel)? ?\d+|.*(volt(s|age)?|[(\[]m?v[)\]])")
_DATE_NAME = re.compile(r"date|datetime|timestamp|日期")
_FEW_ROWS = 10  # in so few, measurements can count up by chance


def propose_label(table: Table, inputs: tuple[int, ...] = ()) -> int:
    """A column with few values: one named like a label, else the last, else words, else fewest."""
    if len(table.names) < 3:
        raise InputError(
            tr(
                "Two inputs and a label need three columns, but the table has only: {names}.",
                names=listed(table.names),
            )
        )
    ranked = []
    numeric = sum(cells.numeric for cells in table.columns)
    for index, cells in enumerate(table.columns):
        classes = None if index in inputs else find_classes(cells, _MOST_PROPOSED_CLASSES)
        if not (classes and classes.names):
            continue
        count, name = len(classes.names), folded(table.names[index])
        scattered = count > max(2, table.row_count / 2)
        measured = scattered or not _is_whole(cells.values) or _CHANNEL_NAME.fullmatch(name)
        unlikely = measured if cells.numeric else count == table.row_count > 3
        if name in _LABEL_NAMES or not unlikely:
            rank = (
                numeric - cells.numeric < 2,  # would leave too few inputs
                name not in _LABEL_NAMES,
                scattered,
                count == 1,
                not (index == len(table.names) - 1 and count == 2),
                cells.numeric,
                count,
                -index,
            )
            ranked.append((rank, index))
    if not ranked:
        raise InputError(
            tr(
                "No column looks like a label, with at most {limit} different words or whole "
                "numbers. Choose the label, or add a column that gives each row's class.",
                limit=_MOST_PROPOSED_CLASSES,
            )
        )
    return min(ranked)[1]


def likely_inputs(table: Table, label: int) -> list[int]:
    """Up to two. Constants, flags, dates and counters come last, and IDs never."""

    def dullness(index: int) -> tuple[bool, bool, bool]:
        values = table.columns[index].values
        low, high = np.nanmin(values), np.nanmax(values)
        flag = high == 1 and low in (0, -1) and not np.any((values > low) & (values < high))
        dated = _DATE_NAME.fullmatch(folded(table.names[index]))
        return bool(low == high), bool(dated) or _may_be_index(table, index), bool(flag)

    return sorted(sorted((i for i in _measurements(table) if i != label), key=dullness)[:2])


def propose_inputs(table: Table, label: int) -> tuple[int, int]:
    found = likely_inputs(table, label)
    if len(found) == 2:
        return found[0], found[1]
    for index, cells in enumerate(table.columns):
        if index != label and not cells.numeric and not (index == 0 and table.row_names):
            table.numbers(index + 1)  # names the first cell that is not a number
    raise InputError(
        tr("Two columns of numbers are needed beside the label and any ID. Choose the inputs.")
    )


def propose_signals(table: Table) -> list[int]:
    """Columns of numbers that are no IDs, without clocks, counters and constants if possible."""
    numeric = _measurements(table)
    return [i for i in numeric if np.any(np.diff(table.columns[i].values) < 0)] or numeric


def _measurements(table: Table) -> list[int]:
    return [i for i, cells in enumerate(table.columns) if cells.numeric and not _is_id(table, i)]


def _is_id(table: Table, index: int) -> bool:
    values, name = table.columns[index].values, table.names[index]
    words = folded(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))  # PassengerId
    first_unnamed = index == 0 and name == unnamed(0) and len(table.names) > 1
    counted = len(values) > _FEW_ROWS and values[0] in (0, 1) and _counts(values)
    row_number = first_unnamed and (table.row_names or counted)
    numbered = _NUMBER_NAME.fullmatch(words) and (
        len(np.unique(values)) == len(values) or np.mean(np.diff(values) == 1) > 0.5
    )
    return bool(row_number or numbered or _ID_NAME.fullmatch(words)) and _is_whole(values)


def _may_be_index(table: Table, index: int) -> bool:
    """Whether it counts up, or comes first and gives nearly each row a whole number of its own."""
    values = table.columns[index].values
    if index == 0 and len(values) > _FEW_ROWS / 2 and _is_whole(values):
        return len(np.unique(values)) > 0.9 * len(values) and (
            table.names[0] == unnamed(0) or bool(np.all(np.diff(values) > 0))
        )
    return _counts(values)


def _counts(values: Array) -> bool:
    return len(values) > 2 and bool(np.all(values[1:] == values[:-1] + 1)) and _is_whole(values)


def _is_whole(values: Array) -> bool:
    return not np.any(np.nan_to_num(values) % 1)
