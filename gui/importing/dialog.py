"""Reading, preview and choices, in one dialog that never blocks the window's thread."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QDialog,
    QProgressBar,
    QPushButton,
    QRadioButton,
    QStackedWidget,
    QWidget,
)

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.scene import Scene
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Progress
from descentlab.engine.data.table import Table
from descentlab.gui.importing.forms import Form, PointsForm, Proposal, SignalForm, proposal_for
from descentlab.gui.importing.preview import Preview
from descentlab.gui.importing.scenes import ImportedTable, Prepared
from descentlab.gui.panels.widgets import column, plain_label, row
from descentlab.gui.playback.jobs import Job
from descentlab.gui.theme import Theme


class ImportDialog(QDialog):
    chosen = Signal(object)  # the scene

    def __init__(
        self,
        parent: QWidget,
        theme: Theme,
        read: Callable[[Progress], Table],
        path: Path | None,
        *,
        for_filter: bool,
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(path.name if path else tr("Pasted cells"))
        self._theme, self._for_filter = theme, for_filter
        self._scene: Scene | None = None
        self._accepting = False  # OK was pressed before the scene was ready
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Reading…"))
        self.status = plain_label(tr("Reading…"), wrap=True)
        self.status.setMargin(theme.text // 3)
        self.status.setAutoFillBackground(True)
        self.ok = QPushButton(tr("OK"), default=True)
        self.ok.setEnabled(False)
        self.cancel = QPushButton(tr("Cancel"), autoDefault=False)
        self.ok.clicked.connect(self._confirm)
        self.cancel.clicked.connect(self.reject)
        buttons = row(self.ok, self.cancel)
        buttons.insertStretch(0)
        self._box = column(self.status, self.progress, buttons)
        self._box.setSpacing(theme.text // 2)
        self._box.setContentsMargins(*[theme.text * 2 // 3] * 4)
        self.setLayout(self._box)
        self.setMinimumWidth(min(32 * theme.text, self.screen().availableSize().width()))

        def work(progress: Progress) -> tuple[ImportedTable, Proposal]:
            table = read(progress)
            return ImportedTable(table, path), proposal_for(table)

        self._job = Job(self, work, self._show_table, self._refuse, self._advance)

    @property
    def form(self) -> Form:
        return self.signal_form if self.as_signal.isChecked() else self.points_form

    def done(self, result: int) -> None:
        self._job.cancel()
        super().done(result)

    def _advance(self, share: float) -> None:
        self.progress.setValue(int(100 * share))

    def _show_table(self, found: tuple[ImportedTable, Proposal]) -> None:
        (imported, proposal), em = found, self._theme.text
        table = imported.table
        signal_wanted = self._for_filter or table.sample_rate is not None
        notes = [tr("Rows read: {count}.", count=f"{table.row_count:,}"), *table.notes]
        if proposal.no_label and not signal_wanted:
            notes += [tr("It is taken as a signal."), proposal.no_label]
        self.notes, self.preview = plain_label(" ".join(notes), wrap=True), Preview(table)
        self.as_points = QRadioButton(tr("Points to classify"))
        self.as_signal = QRadioButton(tr("A signal to filter"))
        self.points_form = PointsForm(imported, proposal)
        self.signal_form = SignalForm(imported, proposal)
        self._forms = QStackedWidget()
        for form in (self.points_form, self.signal_form):
            self._forms.addWidget(form)
            form.changed.connect(self._prepare)
        kinds = row(self.as_points, self.as_signal)
        kinds.setSpacing(em)
        kinds.addStretch()
        body = column(self.preview, self.notes, kinds, self._forms, grow=self.preview)
        body.setSpacing(em // 2)
        self._box.insertLayout(0, body, 1)
        (self.as_signal if signal_wanted or proposal.no_label else self.as_points).setChecked(True)
        self.as_signal.toggled.connect(self._prepare)
        self.progress.hide()
        self._enlarge()
        self._prepare()
        self.ok.setFocus()

    def _enlarge(self) -> None:
        room, em = self.screen().availableGeometry(), self._theme.text
        place = self.geometry()
        place.setWidth(min(52 * em, room.width()))
        place.setHeight(min(38 * em, room.height() - 3 * em))
        place.moveCenter(room.center())
        self.setGeometry(place)

    def _prepare(self) -> None:
        """Every change of a choice makes the scene anew, so that OK cannot fail."""
        self._job.cancel()
        self._scene = None
        self._forms.setCurrentWidget(self.form)
        self.preview.tint(self.form.columns())
        try:
            work = self.form.work()
        except InputError as error:
            self._refuse(error)
            return
        self._say(tr("Checking…"), self._theme.blue)
        self.ok.setEnabled(True)
        if work:
            self._job = Job(self, lambda _: work(), self._offer, self._refuse)

    def _offer(self, prepared: Prepared) -> None:
        self._scene = prepared.scene
        self._say(prepared.summary, self._theme.blue)
        if self._accepting:
            self._confirm()

    def _refuse(self, error: InputError) -> None:
        self._accepting = False
        self.progress.hide()
        self.ok.setEnabled(False)
        self._say(str(error), self._theme.red)

    def _say(self, text: str, hue: str) -> None:
        palette = self.status.palette()
        palette.setColor(self.status.backgroundRole(), QColor(self._theme.faded(hue, 0.2)))
        self.status.setPalette(palette)
        self.status.setText(text)
        self.resize(self.width(), max(self.height(), self._box.minimumHeightForWidth(self.width())))

    def _confirm(self) -> None:
        self._accepting = True
        if self._scene and self.isVisible():
            self.accept()
            self.chosen.emit(self._scene)
