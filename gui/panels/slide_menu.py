"""The choice of what a scene shows when it is presented."""

from functools import partial

from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from descentlab.engine.core.scene import Scene
from descentlab.engine.core.text import mark, tr
from descentlab.gui.panels.show_menu import tick
from descentlab.gui.panels.slots import chart_views
from descentlab.gui.panels.widgets import button
from descentlab.gui.workspace import Workspace

_ARITHMETIC = {
    "none": mark("No arithmetic"),
    "line": mark("One line of arithmetic"),
    "all": mark("All the arithmetic"),
}


class SlideChoices:
    """Edits to the view of whichever scene is on screen."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace

    def swap_views(self) -> None:
        scene = self._workspace.session.scene
        charts = scene.shown_charts()
        self.enlarge(None if scene.view.feature and charts else (charts or scene.charts)[0])

    def enlarge(self, chart: str | None) -> None:
        """None stands for the main plot."""
        shown = self._workspace.session.scene.shown_charts()
        if chart is None or shown[:1] == (chart,):
            self.set(feature=chart is not None)
        else:
            self.set(feature=True, charts=(chart, *(each for each in shown if each != chart))[:2])

    def next_small_view(self) -> None:
        scene = self._workspace.session.scene
        if scene.shown_charts():
            self.set(small=_after(scene.view.small, list(_small_views(scene))))
        else:
            self.set(small="other", feature=False, charts=scene.charts[:2])

    def next_arithmetic(self) -> None:
        self.set(
            arithmetic=_after(self._workspace.session.scene.view.arithmetic, list(_ARITHMETIC))
        )

    def set(self, **view: object) -> None:
        self._workspace.session.edit({("view", key): value for key, value in view.items()})


class SlideMenu(QMenu):
    """Which view is large, which is small, and how much arithmetic there is."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._choices = workspace, SlideChoices(workspace)
        self.aboutToShow.connect(self._fill)

    def _fill(self) -> None:
        scene, choices = self._workspace.session.scene, self._choices
        large = next(iter(scene.shown_charts()), None) if scene.view.feature else None
        self.clear()
        for chart in (None, *scene.charts):
            title = tr("Large: {view}", view=_title(scene, chart))
            tick(self, title, chart == large, partial(choices.enlarge, chart))
        arithmetic = {amount: tr(title) for amount, title in _ARITHMETIC.items()}
        for key, titles in (("small", _small_views(scene)), ("arithmetic", arithmetic)):
            self.addSeparator()
            for value, title in titles.items():
                chosen = value == getattr(scene.view, key) or len(titles) == 1
                tick(self, title, chosen, partial(choices.set, **{key: value}))


def slide_button(workspace: Workspace) -> QToolButton:
    tip = tr("Choose what the class sees of this scene.")
    made = button(tr("Slide"), tip, symbol="presentation", look="quiet")
    made.setMenu(SlideMenu(workspace, made))
    return made


def _title(scene: Scene, chart: str | None) -> str:
    return tr(chart_views(scene)[chart].title) if chart else tr("Main plot")


def _small_views(scene: Scene) -> dict[str, str]:
    """The values of `small` that the scene has a chart for, with their titles."""
    titles = {"none": tr("No small view")}
    for value, chart in zip(("other", "second"), scene.shown_charts(), strict=False):
        main_plot = value == "other" and scene.view.feature
        titles[value] = tr("Small: {view}", view=_title(scene, None if main_plot else chart))
    return titles


def _after(value: str, values: list[str]) -> str:
    """Round and round."""
    return values[(values.index(value) + 1) % len(values)] if value in values else values[0]
