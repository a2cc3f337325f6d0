"""Whole-window frames during playback."""

from collections.abc import Iterator
from itertools import cycle
from time import perf_counter

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest

from benchmarks.report import FRAME_MS, Row, scenes_row, spread_row, time_row
from benchmarks.scenes import EIGHT_TRAILS, example, scene_of
from benchmarks.stage import Stage
from descentlab.engine.core.settings import value_at
from descentlab.engine.lessons.lesson import built_in_lessons, open_lesson
from descentlab.gui.kinds.function.surface.view import SurfaceView, surface_problem
from descentlab.gui.registry import tab_specs

_FRAME_MS_AT_4K = 33
_SURFACE_FPS = 25
_RATE = ("method", 0, "lr")


def _lesson_scenes(stage: Stage, name: str) -> Iterator[str]:
    """Opens a built-in lesson as its menu does, and goes to each scene in turn."""
    path, document = built_in_lessons()[name], stage.window.document
    stage.window.filing.adopt(open_lesson(path))
    for number, entry in enumerate(document.scenes, 1):
        stage.workspace.show(entry, 0)
        stage.settle()
        yield f"{name} {number}: {entry.scene.title}"


def _lesson_frames(stage: Stage, *names: str) -> dict[str, list[float]]:
    return {title: stage.play_through() for name in names for title in _lesson_scenes(stage, name)}


def lessons() -> Iterator[Row]:
    stage = Stage()
    for name in built_in_lessons():
        yield scenes_row(f"Frame, lesson `{name}`", _lesson_frames(stage, name))


def presenting() -> Iterator[Row]:
    stage = Stage()
    stage.present()
    width, height = stage.window.screen().size().toTuple()
    yield scenes_row(
        f"Frame, presenting every lesson at {width}×{height}",
        _lesson_frames(stage, *built_in_lessons()),
        FRAME_MS if height <= 1080 else _FRAME_MS_AT_4K,
    )


def examples() -> Iterator[Row]:
    stage = Stage()
    for tab, spec in tab_specs().items():
        title = spec.title
        frames = {}
        for scene in stage.workspace.examples(tab):
            stage.show(scene)
            frames[scene.title] = stage.play_through()
        yield scenes_row(f"Frame, examples of the {title} tab", frames)


def heavy() -> Iterator[Row]:
    stage = Stage()
    stage.show(example("lms", "Constant 0.1 overflows"))
    yield spread_row("Frame, LMS through the blow-up", stage.play_through())
    frames = {}
    for scene in (example("momentum", "Out of the dip"), example("lms", "Textbook moons")):
        stage.show(scene)
        stage.respond(stage.player.finish)
        session = stage.workspace.session
        session.edit({_RATE: value_at(scene, _RATE) * 0.7})
        session.edit({("view", "overlays"): tuple(scene.overlays)})
        for first in range(0, len(scene.charts), 2):
            charts = (scene.charts * 2)[first : first + 2]
            session.edit({("view", "charts"): charts})
            stage.settle()
            frames[f"{scene.title}: {', '.join(charts)}"] = stage.play_through()
    yield scenes_row("Frame, with a ghost, every overlay and each chart in turn", frames)
    stage.show(scene_of(EIGHT_TRAILS))
    yield spread_row("Frame, eight trails of 10,000 steps", stage.play_through())


def surface() -> Iterator[Row]:
    stage, scene = Stage(), example("landscape", "Rosenbrock")
    stage.show(scene)
    switched = stage.respond(lambda: stage.workspace.session.edit({("view", "surface"): True}))
    view = stage.window.tab.main.currentWidget()
    if not isinstance(view, SurfaceView):
        raise RuntimeError(surface_problem())
    yield time_row("First switch to 3-D", switched.shown)
    stage.set_speed(stage.last_step / 3)
    yield _frame_rate(stage, "3-D on software Mesa, seven methods racing")
    hand, middle = QTimer(interval=8), view.rect().center()
    viewport = view.graphics.viewport()
    places = cycle([*range(150), *range(150, 0, -1)])
    hand.timeout.connect(lambda: QTest.mouseMove(viewport, middle + QPoint(next(places), 0)))
    QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=middle)
    stage.player.reset()
    angles = stage.workspace.session.scene.view.angles
    hand.start()
    row = _frame_rate(stage, "The same, while the mouse turns it")
    if stage.workspace.session.scene.view.angles == angles:
        raise RuntimeError("the surface did not turn")
    yield row


def _frame_rate(stage: Stage, work: str) -> Row:
    began = perf_counter()
    stage.play(stage.last_step)
    rate = len(stage.flushes) / (perf_counter() - began)
    return Row(work, f"{rate:.0f} fps", f"{_SURFACE_FPS} fps", rate >= _SURFACE_FPS)
