"""Opening and saving lessons, with the questions and messages that go with it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.text import tr
from descentlab.engine.lessons.lesson import MAX_EMBEDDED_ROWS, Lesson, load_lesson
from descentlab.gui.lessons.document import Document
from descentlab.gui.lessons.recovery import Recovery
from descentlab.gui.playback.jobs import Job
from descentlab.gui.preferences import Preferences

_RECENT = 8


class Filing(QObject):
    opened = Signal()
    informed = Signal(str)
    complained = Signal(str)

    def __init__(self, window: QWidget, document: Document, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._document, self._preferences = window, document, preferences
        self.recovery = Recovery(document)
        self.recovery.failed.connect(self.complained)

    def new(self) -> None:
        if self.may_discard():
            self._document.replace_with(Lesson(), None)
            self.opened.emit()

    def choose_and_open(self) -> None:
        self._document.workspace.pause()
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open a lesson"), "", self._filter())
        if name:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        Job(self, lambda _: load_lesson(path), partial(self.adopt, path), self._complain)

    def adopt(self, path: Path, lesson: Lesson) -> None:
        before = self._document.path, self._document.unsaved
        if not self.may_discard():
            return
        if before[1] and self._document.path == path and not self._document.unsaved:
            return  # the question saved over the very file that was read
        self._document.replace_with(lesson, path.absolute())
        self._remember()
        self.opened.emit()

    def restore(self, path: Path) -> None:
        def adopt(lesson: Lesson) -> None:
            if self.may_discard():
                self.recovery.take_over(path)
                self._document.replace_with(lesson, None, edited=True)
                self.opened.emit()

        Job(self, lambda _: load_lesson(path), adopt, self._complain)

    def save(self) -> bool:
        document = self._document
        return (
            self.save_to(document.path)
            if document.path and not document.built_in
            else self.save_as()
        )

    def save_as(self) -> bool:
        document = self._document
        document.workspace.pause()
        dialog = QFileDialog(self._window, tr("Save the lesson"), "", self._filter())
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("toml")
        dialog.selectFile(
            str(document.path) if document.path and not document.built_in else "lesson.toml"
        )
        chosen = dialog.selectedFiles() if dialog.exec() else []
        dialog.deleteLater()
        return bool(chosen) and self.save_to(Path(chosen[0]))

    def save_to(self, path: Path) -> bool:
        try:
            referred = self._document.save(path.absolute())
        except InputError as error:
            self._complain(error)
            return False
        self._remember()
        self.informed.emit(
            tr(
                "Saved. The lesson holds data of up to {most} rows, and only refers to {files};"
                " take that along too.",
                most=f"{MAX_EMBEDDED_ROWS:,}",
                files=", ".join(referred),
            )
            if referred
            else ""
        )
        return True

    def may_discard(self) -> bool:
        """Ask about unsaved work, if there is any."""
        if not self._document.unsaved:
            return True
        self._document.workspace.pause()
        choice = QMessageBox.StandardButton
        box = QMessageBox(
            QMessageBox.Icon.Question,
            "Descent Lab",
            tr("Save your work first?"),
            choice.Save | choice.Discard | choice.Cancel,
            self._window,
        )
        box.setTextFormat(Qt.TextFormat.PlainText)
        answer = box.exec()
        box.deleteLater()
        return self.save() if answer == choice.Save else answer == choice.Discard

    def _remember(self) -> None:
        if self._document.path and not self._document.built_in:
            names = [str(self._document.path), *self._preferences.recent]
            self._preferences.recent = list(dict.fromkeys(names))[:_RECENT]
            self._preferences.save()

    def _complain(self, error: InputError) -> None:
        self.complained.emit(str(error))

    def _filter(self) -> str:
        return tr("Lessons") + " (*.toml)"
