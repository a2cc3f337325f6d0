"""All that outlives the widgets, which are built anew for another theme or language."""

from PySide6.QtCore import QObject, Signal

from descentlab.engine.core.scene import Scene
from descentlab.gui.registry import tab_of, tab_specs
from descentlab.gui.session import Session


class Workspace(QObject):
    """A session for each tab that has been opened. A scene's origin is an example's index, or
    a lesson's entry."""

    tab_changed = Signal()
    changed = Signal()  # the tab, or any session's scene

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tab = next(iter(tab_specs()))
        self.sessions: dict[str, Session] = {}
        self._examples: dict[str, tuple[Scene, ...]] = {}

    @property
    def session(self) -> Session:
        return self.session_of(self.tab)

    def session_of(self, tab: str) -> Session:
        if tab not in self.sessions:
            self._begin(tab, self.examples(tab)[0], 0, 0)
        return self.sessions[tab]

    def examples(self, tab: str) -> tuple[Scene, ...]:
        if tab not in self._examples:
            self._examples[tab] = tab_specs()[tab].examples()
        return self._examples[tab]

    def switch(self, tab: str) -> None:
        if tab != self.tab:
            self.pause()
            self.tab = tab
            self.tab_changed.emit()
            self.changed.emit()

    def show(self, scene: Scene, origin: object, step: int | None = None) -> None:
        """Open `scene` in the tab that suits it."""
        tab, step = tab_of(scene), scene.step if step is None else step
        if tab in self.sessions:
            self.sessions[tab].open(scene, origin, step)
        else:
            self._begin(tab, scene, origin, step)
        self.switch(tab)
        self.changed.emit()

    def pause(self) -> None:
        for session in self.sessions.values():
            session.player.pause()

    def retranslate(self) -> None:
        """Examples that are as they came take on the new language."""
        old, self._examples = self._examples, {}
        for tab, session in self.sessions.items():
            session.player.restyle(session.scene)  # its frames hold the methods' names
            index = session.state.origin
            if isinstance(index, int) and tab in old and session.scene == old[tab][index]:
                session.adopt(self.examples(tab)[index], index)

    def close(self) -> None:
        for session in self.sessions.values():
            session.player.close()

    def _begin(self, tab: str, scene: Scene, origin: object, step: int) -> None:
        self.sessions[tab] = Session(self, scene, origin, step, self.examples(tab)[0])
        self.sessions[tab].changed.connect(self.changed)
