"""Typing a function."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from descentlab.engine.core.errors import FormulaError
from descentlab.engine.core.settings import KeyPath
from descentlab.engine.core.text import tr
from descentlab.engine.formula.landscape import landscape_of
from descentlab.engine.problems.function.scene import USUAL_START, Descent
from descentlab.gui.document.stores import Store
from descentlab.gui.panels.widgets import TextField, plain_label, row
from descentlab.gui.playback.jobs import Job
from descentlab.gui.session import Session


class FunctionField(QWidget):
    """A mistake is selected, and the old function stays."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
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
        self.entry.display(self._scene.function)

    def _warm_up(self) -> None:
        """SymPy loads while the user types."""
        self.entry.textEdited.disconnect(self._warm_up)
        Job(self, lambda _: landscape_of("x", 1), lambda _: None)

    def _point_out(self, store: Store, text: str, error: FormulaError) -> None:
        if store is self._session.store and self.isVisible():
            self.entry.setText(text)
            self.entry.setFocus()
            self.entry.setSelection(error.start, error.end - error.start)

    def _read(self, text: str) -> None:
        scene = self._scene
        try:
            count = len(landscape_of(text, scene.k).variables)
        except FormulaError as error:
            self._session.complain(error)
            # Later, since Enter has yet to take the focus away.
            QTimer.singleShot(0, self, partial(self._point_out, self._session.store, text, error))
            return
        start = scene.start or (USUAL_START,) * variable_count(scene)
        changes: dict[KeyPath, object] = {("function",): text, ("start",): start}
        if count != len(start):
            changes["start",] = (USUAL_START, -USUAL_START / 2)[:count]
            changes |= {("view", "range"): None, ("view", "surface"): False}
        self._session.edit(changes)


def variable_count(scene: Descent) -> int:
    """A function that cannot be read counts as one of x, so that there is a tab to mend it in."""
    try:
        return len(scene.start or landscape_of(scene.function, scene.k).variables)
    except FormulaError:
        return 1
