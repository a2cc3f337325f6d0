"""The menu of what a plot shows, and how its steps are paced."""

from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from engine.text import mark, tr
from gui.session import Session

_OVERLAYS = {
    "arrows": mark("Arrows of this step"),
    "minima": mark("Minima"),
    "before": mark("The line before this step"),
    "mistakes": mark("Wrong points"),
    "best": mark("Least-squares line"),
    "truth": mark("The true signal or taps"),
}
_SWITCHES = {
    "log_steps": mark("Logarithmic step axis"),
    "speed_up": mark("Speed up as it plays"),
    "feature": mark("Present the upper chart large"),
}


class ShowMenu(QMenu):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.items: dict[str, QAction] = {}
        for names in ({name: _OVERLAYS[name] for name in session.scene.overlays}, _SWITCHES):
            for name, title in names.items():
                self.items[name] = self.addAction(tr(title), partial(self._toggle, name))
                self.items[name].setCheckable(True)
            self.addSeparator()
        self.aboutToShow.connect(self._refresh)

    def _is_on(self, name: str) -> bool:
        scene = self._session.scene
        return getattr(scene.view, name) if name in _SWITCHES else name in scene.shown_overlays()

    def _refresh(self) -> None:
        for name, action in self.items.items():
            action.setChecked(self._is_on(name))

    def _toggle(self, name: str) -> None:
        if name in _SWITCHES:
            self._session.edit({("view", name): not self._is_on(name)})
        else:
            overlays = self._session.scene.overlays
            shown = tuple(each for each in overlays if self._is_on(each) != (each == name))
            self._session.edit({("view", "overlays"): shown})
