"""Places that hold one view or another, as the scene asks. A view is built when first shown."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.scene import Scene
from descentlab.gui.panels.steps_view import StepsView
from descentlab.gui.registry import spec_of
from descentlab.gui.view import Context, View


def chart_views(scene: Scene) -> dict[str, type[View]]:
    """By their names in a lesson."""
    return {**spec_of(scene).charts, "table": StepsView}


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
        # First, so that the view has its size when it lays out the frame.
        self.setCurrentIndex(self.indexOf(view) if view else 0)
        if view:
            view.show_frame(frame)

    def show_chart(self, position: int, frame: Frame) -> None:
        charts = frame.scene.shown_charts()
        self.show_with(
            chart_views(frame.scene)[charts[position]] if position < len(charts) else None, frame
        )

    def show_main(self, frame: Frame) -> None:
        self.show_with(spec_of(frame.scene).main_plot(frame), frame)
