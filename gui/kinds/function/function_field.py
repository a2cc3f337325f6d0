"""Typing a function."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from descentlab.engine.core.errors import FormulaError, InputError
from descentlab.engine.core.text import tr
from descentlab.engine.formula.landscape import Landscape, landscape_of
from descentlab.engine.problems.function.problem import USUAL_START
from descentlab.engine.problems.function.scene import Descent
from descentlab.gui.panels.widgets import TextField, plain_label, row
from descentlab.gui.playback.jobs import Job
from descentlab.gui.session import Session
from descentlab.gui.workspace import Workspace


class FunctionField(QWidget):
    """The text is read off the GUI thread. A mistake is selected, and the old function stays."""

    def __init__(self, workspace: Workspace, session: Session) -> None:
        super().__init__()
        self._workspace, self._session = workspace, session
        self._job: Job | None = None
        tip = tr("Type any function of x, or of x and y, and press Enter.")
        self.entry = TextField(tr("Function"), tip, self._read)
        self.entry.textEdited.connect(self._warm_up)
        self.setLayout(row(plain_label(" f ="), self.entry, grow=self.entry))
        session.changed.connect(self._refresh)
        self._refresh()

    @property
    def _scene(self) -> Descent:
        assert isinstance(self._session.scene, Descent)
        return self._session.scene

    def _refresh(self) -> None:
        if self._job is None:
            self.entry.display(self._scene.function)

    def _warm_up(self) -> None:
        """SymPy loads while the user types."""
        self.entry.textEdited.disconnect(self._warm_up)
        Job(self, lambda _: landscape_of("x", 1), lambda _: None)

    def _read(self, text: str) -> None:
        if self._job:
            self._job.cancel()
        k = self._scene.k
        self._job = Job(
            self, lambda _: landscape_of(text, k), partial(self._use, text), self._refuse
        )

    def _use(self, text: str, landscape: Landscape) -> None:
        self._job, scene, count = None, self._scene, len(landscape.variables)
        frame = self._session.player.frame
        start = scene.start or (frame and tuple(frame.method.at("position", 0).tolist())) or ()
        if count == len(start):
            self._session.edit({("function",): text, ("start",): start})
            return
        self._refresh()
        view = replace(scene.view, range=None, surface=False)
        start = (USUAL_START, -USUAL_START / 2)[:count]
        self._workspace.show(replace(scene.bare(), function=text, start=start, view=view), None)

    def _refuse(self, error: InputError) -> None:
        self._session.complain(error)
        self._job = None
        self.entry.setFocus()
        if isinstance(error, FormulaError):
            self.entry.setSelection(error.start, error.end - error.start)
