"""The row above the main plot, which is all that differs from tab to tab."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout, QCheckBox

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.text import tr
from descentlab.gui.kinds.classify.point_tools import TOOLS
from descentlab.gui.kinds.classify.points import PointsPlot
from descentlab.gui.kinds.function.function_field import FunctionField
from descentlab.gui.panels.data_bar import DataBar
from descentlab.gui.panels.slots import Slot
from descentlab.gui.panels.widgets import DropDown, describe, row
from descentlab.gui.session import Session
from descentlab.gui.workspace import Workspace


class _SurfaceSwitch(QCheckBox):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("3-D"))
        self._session = session
        describe(self, tr("3-D"), tr("Show the race on a surface that you can turn."))
        self.clicked.connect(self._switched)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setChecked(self._session.scene.view.surface)

    def _switched(self, wanted: bool) -> None:
        from descentlab.gui.kinds.function.surface.view import surface_problem

        if wanted and (problem := surface_problem()):
            self._session.complain(InputError(problem))
        else:
            self._session.edit({("view", "surface"): wanted})


def _tool_choice(main: Slot) -> DropDown:
    plot = main.view(PointsPlot)
    assert isinstance(plot, PointsPlot)
    choice = DropDown(tr("Mouse"), tr("What the mouse does in the plot."), letters=11)
    for name, title in TOOLS.items():
        choice.addItem(tr(title), name)
    choice.activated.connect(lambda index: setattr(plot.tools, "tool", list(TOOLS)[index]))
    return choice


def header_for(
    tab: str, workspace: Workspace, main: Slot, bring_file: Callable[[], None]
) -> QBoxLayout:
    session = workspace.session_of(tab)
    if tab in ("momentum", "landscape"):
        field = FunctionField(workspace, session)
        return row(field, *([_SurfaceSwitch(session)] if tab == "landscape" else []), grow=field)
    header = row(DataBar(session, bring_file), *([_tool_choice(main)] if tab == "lms" else []))
    header.addStretch()
    return header
