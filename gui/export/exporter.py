"""Export and Copy the picture, from the window."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from descentlab.engine.core.computed import frame_of
from descentlab.engine.core.errors import InputError
from descentlab.engine.core.frame import Frame
from descentlab.engine.core.scene import MAX_STEPS
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Progress
from descentlab.gui.export.dialog import ExportDialog
from descentlab.gui.export.meter import Meter
from descentlab.gui.export.produce import produce
from descentlab.gui.export.progress_dialog import ExportProgress
from descentlab.gui.export.renderer import Renderer
from descentlab.gui.export.request import (
    PICTURES,
    USUAL_SIZE,
    Export,
    ExportRequest,
    Format,
    Size,
    exports_of,
    wrong_ending,
)
from descentlab.gui.lessons.document import Document
from descentlab.gui.preferences import Preferences
from descentlab.gui.theme import THEMES

_NAME_LENGTH = 60


class Exporter(QObject):
    def __init__(
        self,
        window: QWidget,
        document: Document,
        inform: Callable[[str], None],
        complain: Callable[[str], None],
    ) -> None:
        super().__init__(window)
        self._window, self._document = window, document
        self._inform, self._complain = inform, complain
        self._kind: Export = Format.PNG
        self._size, self._folder = USUAL_SIZE, Path()

    def choose(self) -> None:
        if self._busy():
            return
        self._document.workspace.pause()
        kinds = exports_of(self._document.workspace.session.scene)
        dialog = ExportDialog(self._window, kinds, self._kind, self._size)
        accepted, answer = dialog.exec(), dialog.answer()
        dialog.deleteLater()
        if accepted and (path := self._ask_for_file(answer[0])):
            (self._kind, self._size), self._folder = answer, path.parent
            self.export(self._kind, path, self._size)

    def export(self, kind: Export, path: Path, size: Size) -> None:
        """Pictures show the step on screen; all else is of the whole run."""
        if self._busy():
            return
        lesson = self._document.lesson()
        frame = self._on_screen() if kind in PICTURES else self._computed(MAX_STEPS)
        request = ExportRequest(kind, path, size, frame, lesson, lesson.title or tr("Lesson"))
        self._start(
            tr("Exporting {name}…", name=path.name),
            lambda meter, renderer: produce(request, meter, lambda: renderer),
            lambda remark: self._inform(f"{tr('Exported to {path}', path=path)}\n{remark}".strip()),
        )

    def copy_picture(self) -> None:
        on_screen = self._on_screen()

        def draw(meter: Meter, renderer: Renderer) -> QImage:
            frame = on_screen(meter.hold)
            return renderer.snapshot(frame, USUAL_SIZE)(frame)

        def hand_over(image: QImage) -> None:
            QGuiApplication.clipboard().setImage(image)
            self._inform(tr("The picture is on the clipboard."))

        if not self._busy():
            self._start(tr("Copying the picture…"), draw, hand_over)

    def _busy(self) -> bool:
        """One at a time: two exports to one file would spoil each other."""
        busy = any(task.running for task in self._window.findChildren(ExportProgress))
        if busy:
            self._inform(tr("An export is under way. Wait for it, or cancel it."))
        return busy

    def _start(
        self, label: str, work: Callable[[Meter, Renderer], Any], done: Callable[[Any], None]
    ) -> None:
        ExportProgress(
            self._window, label, THEMES[Preferences.load().theme], work, done, self._refuse
        )

    def _refuse(self, error: InputError) -> None:
        self._complain(str(error))

    def _computed(self, step: int) -> Callable[[Progress], Frame]:
        """A run of the export's own, since the player's thread may be extending the player's."""
        session, entry = self._document.workspace.session, self._document.current
        scene = entry.captioned(session.scene) if entry else session.scene
        return partial(frame_of, scene, step, session.state.unpinned)

    def _on_screen(self) -> Callable[[Progress], Frame]:
        player, entry = self._document.workspace.session.player, self._document.current
        if player.loading or not (frame := player.frame):
            return self._computed(player.goal)
        titled = replace(frame, scene=entry.captioned(frame.scene)) if entry else frame
        return lambda progress: titled

    def _ask_for_file(self, kind: Export) -> Path | None:
        document = self._document
        scene = document.current.scene if document.current else document.workspace.session.scene
        title = (kind is Format.HANDOUT and document.title) or scene.title
        name = "-".join(re.findall(r"\w+", title.lower()))[:_NAME_LENGTH] or "descentlab"
        pattern = f"{kind.ending[1:].upper()} (*{kind.ending})"
        dialog = QFileDialog(self._window, tr("Export"), str(self._folder.absolute()), pattern)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(kind.ending)
        dialog.selectFile(name + kind.ending)
        chosen = dialog.selectedFiles() if dialog.exec() else []
        dialog.deleteLater()
        if not chosen:
            return None
        path = Path(chosen[0])
        if path.suffix.lower() != kind.ending:
            self._refuse(wrong_ending(path, [kind]))
            return None
        return path
