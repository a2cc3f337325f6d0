"""The choices that turn a table into labelled points, or into a filter's signals."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.numbers import typed
from descentlab.engine.core.text import mark, tr
from descentlab.engine.data import choose
from descentlab.engine.data.cells import shown, to_number
from descentlab.engine.data.table import Column, Table
from descentlab.gui.importing.scenes import (
    ImportedTable,
    Prepared,
    SignalChoice,
    points_scene,
    signal_scene,
)
from descentlab.gui.panels.widgets import DropDown, describe, plain_label
from descentlab.gui.playback.jobs import Job

Work: TypeAlias = Callable[[], Prepared]

_USUAL_HUM = 50.0
_TASKS = {
    "match": mark("Match one column from another"),
    "predict": mark("Predict one column"),
    "hum": mark("Clear one column of hum"),
}


class Proposal(NamedTuple):
    """Columns by position. Making it takes a pass over the table, so a worker does that."""

    inputs: tuple[int, int]
    label: int
    no_label: str  # why no column looks like a label, if none does
    signals: list[int]


def proposal_for(table: Table) -> Proposal:
    last = len(table.names) - 1
    signals = choose.propose_signals(table) or [0]
    try:
        label = choose.propose_label(table)
    except InputError as error:
        return Proposal((0, min(1, last)), last, str(error), signals)
    first, second, *_ = (index for index in range(last + 1) if index != label)
    with suppress(InputError):  # the form shows the same fault, and lets the user choose
        first, second = map(table.index, choose.propose(table).inputs)
    return Proposal((first, second), label, "", signals)


class Form(QWidget):
    changed = Signal()

    def __init__(self, imported: ImportedTable) -> None:
        super().__init__()
        self.imported = imported
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._captions: dict[QWidget, QWidget] = {}

    def work(self) -> Work | None:
        """What makes the scene from the present choices; None while those are on their way."""
        raise NotImplementedError

    def columns(self) -> list[int]:
        """The positions of the columns in use."""
        raise NotImplementedError

    def _place(self, field: QWidget, row: int, column: int) -> None:
        caption = self._captions[field] = plain_label(field.accessibleName())
        self._grid.addWidget(caption, 2 * row, column)
        self._grid.addWidget(field, 2 * row + 1, column)
        self._grid.setColumnStretch(column, 1)

    def _choice(self, name: str, row: int, column: int) -> DropDown:
        choice = DropDown(name)
        self._place(choice, row, column)
        choice.activated.connect(self._chosen)
        return choice

    def _column_choice(self, name: str, current: int, row: int, column: int) -> DropDown:
        choice = self._choice(name, row, column)
        choice.addItems([shown(title) for title in self.imported.table.names])
        choice.setCurrentIndex(current)
        return choice

    def _column(self, choice: DropDown) -> Column:
        return self.imported.table.column_at(choice.currentIndex())

    def _chosen(self) -> None:
        self.changed.emit()


class PointsForm(Form):
    def __init__(self, imported: ImportedTable, proposal: Proposal) -> None:
        super().__init__(imported)
        self.first = self._column_choice(tr("First input (across)"), proposal.inputs[0], 0, 0)
        self.second = self._column_choice(tr("Second input (up)"), proposal.inputs[1], 0, 1)
        self.label = self._column_choice(tr("Label"), proposal.label, 1, 0)
        self.positive = self._choice(tr("Positive class (+1)"), 1, 1)
        self.negative = self._choice(tr("Negative class (−1)"), 1, 2)
        self._listed: Column | None = None  # the label whose classes are listed, or on their way
        self._listing: Job | None = None
        self._fault: InputError | None = None

    def columns(self) -> list[int]:
        return [choice.currentIndex() for choice in (self.first, self.second, self.label)]

    def work(self) -> Work | None:
        if (label := self._column(self.label)) != self._listed:
            self._list_classes(label)
        if self._fault:
            raise self._fault
        if not self.positive.count():
            return None
        inputs = self._column(self.first), self._column(self.second)
        classes = self.positive.currentData(), self.negative.currentData()
        return partial(points_scene, self.imported, choose.PointColumns(inputs, label, *classes))

    def _list_classes(self, label: Column) -> None:
        if self._listing:
            self._listing.cancel()
        self._listed, self._fault, table = label, None, self.imported.table
        self.positive.clear()
        self.negative.clear()
        self._listing = Job(
            self,
            lambda _: (choose.classes_of(table, label), choose.propose_classes(table, label)),
            self._fill,
            self._refuse,
        )

    def _fill(self, found: tuple[list[str], tuple[str, str]]) -> None:
        names, proposed = found
        for choice, current in zip((self.positive, self.negative), proposed, strict=True):
            for name in names:
                choice.addItem(shown(name), name)
            choice.setCurrentIndex(names.index(current))
        self.changed.emit()

    def _refuse(self, error: InputError) -> None:
        self._fault = error
        self.changed.emit()


class SignalForm(Form):
    def __init__(self, imported: ImportedTable, proposal: Proposal) -> None:
        super().__init__(imported)
        signals, rate = proposal.signals[:2], imported.table.sample_rate
        self.task = self._choice(tr("Task"), 0, 0)
        for name, title in _TASKS.items():
            self.task.addItem(tr(title), name)
        self.task.choose("match" if len(signals) > 1 else "predict")
        self.desired = self._column_choice(tr("Signal (desired)"), signals[-1], 0, 1)
        self.input = self._column_choice(tr("Input"), signals[0], 1, 1)
        self.frequency = self._entry(tr("Hum (Hz)"), _USUAL_HUM, 0)
        self.sample_rate = self._entry(tr("Sample rate (Hz)"), rate, 1)
        self._show_fields()

    def _entry(self, name: str, value: float | None, column: int) -> QLineEdit:
        entry = QLineEdit("" if value is None else typed(value))
        describe(entry, name)
        self._place(entry, 1, column)
        entry.textEdited.connect(self._chosen)
        return entry

    def _chosen(self) -> None:
        self._show_fields()
        super()._chosen()

    def _show_fields(self) -> None:
        for field, task in (
            (self.input, "match"),
            (self.frequency, "hum"),
            (self.sample_rate, "hum"),
        ):
            for part in (field, self._captions[field]):
                part.setVisible(self.task.currentData() == task)

    def columns(self) -> list[int]:
        used = [self.desired] if self.input.isHidden() else [self.input, self.desired]
        return [choice.currentIndex() for choice in used]

    def work(self) -> Work:
        task = self.task.currentData()
        frequency, rate = _USUAL_HUM, self.imported.table.sample_rate
        if task == "hum":
            frequency, rate = _positive_number(self.frequency), _positive_number(self.sample_rate)
        given = self._column(self.input) if task == "match" else None
        choice = SignalChoice(task, given, self._column(self.desired), frequency, rate)
        return partial(signal_scene, self.imported, choice)


def _positive_number(entry: QLineEdit) -> float:
    value = to_number(entry.text().strip(), ".")
    if math.isnan(value) or value <= 0:
        raise InputError(tr("Type a number above 0, such as 50 or 44100.")).at(
            entry.accessibleName()
        )
    return value
