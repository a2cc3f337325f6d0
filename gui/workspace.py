"""All that outlives the widgets, which are built anew for another theme or language."""

from PySide6.QtCore import QObject, Signal

from descentlab.engine.core.files import RESOURCES
from descentlab.engine.core.scene import Classify, Descent, Scene
from descentlab.engine.core.text import mark
from descentlab.engine.lessons.lesson import load_lesson
from descentlab.engine.problems.function.problem import FunctionProblem
from descentlab.gui.session import Session

TABS = {
    "momentum": mark("Momentum"),
    "lms": mark("LMS"),
    "landscape": mark("Landscape"),
    "filter": mark("Filter"),
}


def tab_of(scene: Scene) -> str:
    if isinstance(scene, Descent):
        return "momentum" if len(scene.start or FunctionProblem(scene).start) == 1 else "landscape"
    return "lms" if isinstance(scene, Classify) else "filter"


class Workspace(QObject):
    """A session for each tab that has been opened. A scene's origin is an example's index, or
    a lesson's entry."""

    tab_changed = Signal()
    changed = Signal()  # the tab, or any session's scene

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tab = next(iter(TABS))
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
            self._examples[tab] = load_lesson(RESOURCES / "examples" / f"{tab}.toml").scene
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
            index = session.state.origin
            if isinstance(index, int) and tab in old and session.scene == old[tab][index]:
                session.adopt(self.examples(tab)[index], index)

    def close(self) -> None:
        for session in self.sessions.values():
            session.player.close()

    def _begin(self, tab: str, scene: Scene, origin: object, step: int) -> None:
        self.sessions[tab] = Session(self, scene, origin, step, self.examples(tab)[0])
        self.sessions[tab].changed.connect(self.changed)
