"""Places that hold one view or another, as the scene asks. A view is built when first shown."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from descentlab.engine.core.frame import Frame
from descentlab.gui.panels.steps_view import StepsView
from descentlab.gui.plots.catalogue import CHARTS, MAIN_PLOTS
from descentlab.gui.view import Context, View
from descentlab.gui.workspace import tab_of

CHART_VIEWS: dict[str, type[View]] = {**CHARTS, "table": StepsView}


class Slot(QStackedWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._views: dict[Callable[[Context], View], View] = {}
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.addWidget(QWidget())

    def view(self, kind: Callable[[Context], View]) -> View:
        if kind not in self._views:
            self._views[kind] = kind(self._context)
            self.addWidget(self._views[kind])
        return self._views[kind]

    def show_with(self, kind: Callable[[Context], View] | None, frame: Frame) -> None:
        view = self.view(kind) if kind else None
        if (old := self.currentWidget()) is not view and isinstance(old, View):
            old.frame = None  # or it would keep a finished run in memory
        if view:
            view.show_frame(frame)
        self.setCurrentIndex(self.indexOf(view) if view else 0)

    def show_chart(self, position: int, frame: Frame) -> None:
        charts = frame.scene.shown_charts()
        self.show_with(CHART_VIEWS[charts[position]] if position < len(charts) else None, frame)

    def show_main(self, frame: Frame) -> None:
        tab = tab_of(frame.scene)
        kind: Callable[[Context], View] = MAIN_PLOTS[tab]
        if tab == "landscape" and frame.scene.view.surface:
            from descentlab.gui.kinds.function.surface.view import SurfaceView, surface_problem

            kind = kind if surface_problem() else SurfaceView
        self.show_with(kind, frame)
