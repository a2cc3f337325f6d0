"""Choosing where a learner's samples come from."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from descentlab.engine.core.scene import Classify, Filter
from descentlab.engine.core.settings import KeyPath
from descentlab.engine.core.text import tr
from descentlab.engine.neuron.sources import (
    Arcs,
    Equaliser,
    Hum,
    Identify,
    Moons,
    Points,
    Predict,
    Source,
)
from descentlab.gui.panels.widgets import DropDown, button, row
from descentlab.gui.session import Session

_FIRST_POINTS = Points(rows=((-4.0, 3.0, 1.0), (4.0, -3.0, -1.0)))


class DataBar(QWidget):
    def __init__(self, session: Session, bring_file: Callable[[], None]) -> None:
        super().__init__()
        self._session = session
        self._sources: tuple[Source, ...] = (Arcs(), Moons(), _FIRST_POINTS)
        if isinstance(session.scene, Filter):
            self._sources = (Hum(), Identify(), Predict(), Equaliser())
        self.choice = DropDown(tr("Data"), letters=15)
        self.choice.addItems([tr(source.title) for source in self._sources])
        self.choice.activated.connect(self._chosen)
        tip = tr("Open a table or a recording. You can also drop one here, or paste cells.")
        self.bring = button(tr("Open data…"), tip, bring_file)
        self.setLayout(row(self.choice, self.bring))
        session.changed.connect(self._refresh)
        self._refresh()

    @property
    def _scene(self) -> Classify | Filter:
        assert isinstance(self._session.scene, Classify | Filter)
        return self._session.scene

    def _refresh(self) -> None:
        kinds, data = [type(source) for source in self._sources], self._scene.data
        self.choice.setPlaceholderText(tr(data.title))
        self.choice.setCurrentIndex(kinds.index(type(data)) if type(data) in kinds else -1)

    def _chosen(self, index: int) -> None:
        scene, source = self._scene, self._sources[index]
        if type(source) is type(scene.data):
            return
        changes: dict[KeyPath, object] = {("data",): source, ("view", "range"): None}
        if source is _FIRST_POINTS:
            changes["view", "range"] = (-10.0, 10.0, -7.0, 7.0)
        if isinstance(scene, Filter):
            changes |= {("taps",): None, ("steps",): None}
            changes |= {("method", i, "weights"): None for i in range(len(scene.method))}
        self._session.edit(changes)
