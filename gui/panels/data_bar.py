"""Choosing where a scene's samples come from."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QSizePolicy, QWidget

from descentlab.engine.core.edits import Edits
from descentlab.engine.core.scene import Scene
from descentlab.engine.core.source import Source
from descentlab.engine.core.text import tr
from descentlab.gui.panels.questions import ask
from descentlab.gui.panels.widgets import DropDown, button, row
from descentlab.gui.session import Session
from descentlab.gui.unentered import enter_typing


class DataBar(QWidget):
    """A list of ready-made sources, and the button that opens a file."""

    def __init__(
        self,
        session: Session,
        sources: Sequence[Source],
        edits_with: Callable[[Scene, Source], Edits],
        open_data: Callable[[], None],
    ) -> None:
        """`edits_with` gives what else must change in a scene that takes a source."""
        super().__init__()
        self._session, self._sources, self._edits_with = session, sources, edits_with
        self.choice = DropDown(tr("Data"), letters=15)
        self.choice.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.choice.addItems([tr(source.title) for source in sources])
        self.choice.activated.connect(self._chosen)
        tip = tr("Open a table or a recording. You can also drop one here, or paste cells.")
        self.bring = button(tr("Open data…"), tip, open_data)
        self.setLayout(row(self.choice, self.bring))
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        scene, kinds = self._session.scene, [type(source) for source in self._sources]
        self.choice.setPlaceholderText(scene.subject_in_words())
        kind = type(scene.source)
        self.choice.setCurrentIndex(kinds.index(kind) if kind in kinds else -1)

    def _chosen(self, index: int) -> None:
        enter_typing()
        scene, source = self._session.scene, self._sources[index]
        original = self._session.store.original
        unsaved = scene.own_data() and not (original and original.own_data() == scene.own_data())
        question = tr("Your own data in this scene are not saved. Replace them?")
        if type(source) is type(scene.source) or (
            unsaved and not ask(self, question, tr("Replace"))
        ):
            self._refresh()
        else:
            self._session.edit({("data",): source, **self._edits_with(scene, source)})
