"""The layout that all tabs share."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QScrollArea, QSizePolicy, QWidget

from descentlab.engine.core.scene import Stop
from descentlab.engine.core.text import tr
from descentlab.gui.document.stores import Scratch
from descentlab.gui.lessons.offer import work_name
from descentlab.gui.panels.methods import MethodList
from descentlab.gui.panels.settings_form import SettingsForm
from descentlab.gui.panels.show_menu import ShowMenu
from descentlab.gui.panels.side_charts import SideCharts
from descentlab.gui.panels.slots import Slot
from descentlab.gui.panels.this_step import ThisStep
from descentlab.gui.panels.transport import Transport
from descentlab.gui.panels.verdict import VerdictLine
from descentlab.gui.panels.what_if import WhatIf
from descentlab.gui.panels.widgets import Banner, DropDown, button, column, plain_label, row
from descentlab.gui.registry import tab_of, tab_specs
from descentlab.gui.tab_spec import HeaderParts
from descentlab.gui.theme import Theme
from descentlab.gui.view import Context
from descentlab.gui.workspace import Workspace

_CHARTED_WIDTH = 60  # lines of text


class Tab(QWidget):
    """Settings at the side, the plots, this step and the verdict, over the transport."""

    def __init__(
        self,
        workspace: Workspace,
        name: str,
        theme: Theme,
        stops: Callable[[], Sequence[Stop]],
        bring_file: Callable[[], None],
    ) -> None:
        super().__init__()
        self._workspace, self._name, self._em = workspace, name, theme.text
        self.session = session = workspace.session_of(name)
        context = Context(theme, session)
        self.main, self.charts = Slot(context), SideCharts(session, theme)
        self.this_step, self.verdict = ThisStep(context, grows=True), VerdictLine(context)
        self.transport = Transport(session, theme, stops)
        self.banner = Banner(theme, tr("Dismiss"))
        show = button(tr("Show") + "  ", tr("Choose what the plot shows."))
        show.setMenu(ShowMenu(session, show))
        header = tab_specs()[name].header(HeaderParts(session, self.main, bring_file))
        header.addWidget(show)
        self.failure = plain_label(wrap=True)
        self.failure.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.failure.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        main = column(header, self.banner, self.main, self.failure, grow=self.main)
        main.setStretchFactor(self.failure, 1)
        plots = row()
        plots.addLayout(main, 69)
        plots.addWidget(self.charts, 31)
        stage = column(plots, self.this_step, self.verdict, grow=plots)
        stage.setSpacing(2)
        stage.setContentsMargins(0, 4, 4, 0)
        upper = row(self._sidebar(theme), stage, grow=stage)
        box = column(upper, self.transport, grow=upper)
        box.setSpacing(0)
        self.setLayout(box)
        session.player.moved.connect(self._draw)
        session.complained.connect(self.banner.complain)
        session.changed.connect(self._show_failure)
        workspace.changed.connect(self._name_example)
        self._work: list[Scratch] = []
        self._show_failure()
        self._name_example()

    def _sidebar(self, theme: Theme) -> QWidget:
        self.examples = DropDown(
            tr("Example"), tr("Ready-made experiments. Choose one to go back.")
        )
        self.examples.addItems([scene.title for scene in self._workspace.examples(self._name)])
        self.examples.activated.connect(self._open_example)
        self.methods = MethodList(self.session, theme)
        self.form, self.what_if = SettingsForm(self.session, theme), WhatIf(self.session)
        inner = QWidget()
        inner.setLayout(box := _spaced(theme, self.methods, self.form))
        box.addStretch()
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.setWidget(inner)
        top = _spaced(theme, column(plain_label(tr("Example")), self.examples))
        self.sidebar = QWidget()
        self.sidebar.setLayout(column(top, scroll, _spaced(theme, self.what_if), grow=scroll))
        self.sidebar.setFixedWidth(round(17 * theme.text))
        return self.sidebar

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where there is room for one plot only, the main plot has it."""
        self._show_failure()

    def showEvent(self, event: QShowEvent) -> None:
        self._draw()

    def _draw(self) -> None:
        if self.isVisible() and (frame := self.session.player.frame):
            self.main.show_main(frame)
            for view in (self.charts, self.this_step, self.verdict):
                view.show_frame(frame)

    def _open_example(self, index: int) -> None:
        if (work := self.examples.itemData(index)) is not None:
            self._workspace.show(self._work[work])
        else:
            self._workspace.show_example(self._name, index)

    def _name_example(self) -> None:
        """The list ends with the user's own work in this tab that is in no lesson."""
        examples, store = self._workspace.examples(self._name), self.session.store
        work = self._workspace.document.unlisted_work()
        self._work = [each for each in work if not each.listed and tab_of(each.scene) == self._name]
        while self.examples.count() > len(examples):
            self.examples.removeItem(len(examples))
        for place, each in enumerate(self._work):
            self.examples.addItem(tr("Yours: {name}", name=work_name(each.scene)[:60]), place)
        place, scene = -1, self.session.scene
        if store in self._work:
            place = len(examples) + self._work.index(store)
        elif isinstance(store, Scratch) and store.example is not None and scene.title:
            place = store.example
        self.examples.setPlaceholderText(
            tr("From the lesson") if store.listed else scene.title or tr("Your own")
        )
        self.examples.setCurrentIndex(place)

    def _show_failure(self) -> None:
        """A scene that cannot run shows why, in place of the last scene's picture."""
        failure = self.session.failure
        self.failure.setText(tr("This scene cannot run.") + f"\n\n{failure}")
        self.failure.setVisible(bool(failure))
        for view in (self.main, self.this_step, self.verdict):
            view.setVisible(not failure)
        self.charts.setVisible(not failure and self.width() >= _CHARTED_WIDTH * self._em)


def _spaced(theme: Theme, *parts: QWidget | QBoxLayout) -> QBoxLayout:
    box, em = column(*parts), theme.text
    box.setSpacing(em * 2 // 3)
    box.setContentsMargins(em // 2, em // 4, em // 4, em // 4)
    return box
