"""From an act to its picture: scrubbing, editing and opening. And the cost of doing nothing."""

import random
from collections.abc import Iterator, Mapping
from functools import partial
from time import perf_counter, process_time

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from benchmarks.report import Row, duration, median, spread_row, time_row
from benchmarks.scenes import EIGHT_TRAILS, MILLION_STEPS, scene_of
from benchmarks.stage import Response, Stage
from descentlab.engine.lessons.lesson import built_in_lessons, open_lesson
from descentlab.gui.kinds.function.function_field import FunctionField
from descentlab.gui.panels.controls import Number
from descentlab.gui.registry import tab_specs

_SCRUB_MS, _SLIDER_MS, _FORMULA_MS, _MAP_MS, _OPENING_MS = 25, 33, 200, 250, 500
_FREEZE_MS = 100  # the longest stall that does not read as a freeze
_IDLE_SECONDS = 3
_FORMULAS = (
    "sin(x) + x^2/9",
    "x^4/50 - x^2/2 + x/3",
    "ln(1 + x^2) + cos(3x)/4",
    "(x + 2y - 7)^2 + (2x + y - 5)^2",
    "sin(x) cos(y) + (x^2 + y^2)/20",
    "2x^2 - 1.05x^4 + x^6/6 + x*y + y^2",
    "abs(x) + 3 exp(-x^2 - y^2) + y^2/4",
)


def scrubbing() -> Iterator[Row]:
    stage, places = Stage(), random.Random(0)
    texts = {f"1,000,000 steps, {tab}": text for tab, text in MILLION_STEPS.items()}
    for name, text in (texts | {"eight trails of 10,000 steps": EIGHT_TRAILS}).items():
        stage.show(scene_of(text))
        yield time_row(f"End key, {name}", stage.respond(stage.player.finish).shown)
        timeline = stage.window.tab.transport.timeline
        moves = [partial(timeline.setValue, at) for at in places.sample(range(stage.last_step), 40)]
        yield spread_row(f"Scrub, {name}", [stage.respond(m).shown for m in moves], _SCRUB_MS)


def edits() -> Iterator[Row]:
    stage = Stage()
    yield _formulas(stage)
    for tab, text in (("Momentum", ""), ("Landscape", 'function = "(x^2 + k*y^2)/2"')):
        stage.show(scene_of(f'kind = "descent"\nsteps = 500\n{text}'))
        stage.respond(stage.player.finish)
        control = stage.window.tab.findChild(Number, "method.0.momentum")
        assert control
        control.slider.setSliderDown(True)
        moves = [partial(control.slider.setValue, at) for at in range(500, 900, 10)]
        times = [stage.respond(move).shown for move in moves]
        control.slider.setSliderDown(False)
        yield spread_row(f"Slider redraws a 500-step path, {tab}", times, _SLIDER_MS)
        stage.show(scene_of(f'kind = "descent"\nsteps = 200\nview.charts = ["outcomes"]\n{text}'))
        # The seed is part of a map's key, and leaves a run without noise as it was.
        reseeds = [partial(stage.workspace.session.edit, {("seed",): n}) for n in range(2, 7)]
        drawn = median([stage.respond(reseed).complete for reseed in reseeds])
        yield time_row(f"256×256 map of 200 steps, edit to picture, {tab}", drawn, _MAP_MS)


def _formulas(stage: Stage) -> Row:
    def enter(text: str) -> float:
        field = stage.window.tab.findChild(FunctionField)
        assert field
        field.entry.selectAll()
        QTest.keyClicks(field.entry, text)
        stage.settle()
        response = stage.respond(partial(QTest.keyClick, field.entry, Qt.Key.Key_Return))
        if getattr(stage.workspace.session.scene, "function", "") != text:
            raise RuntimeError(f"{text} was not taken")
        return response.complete

    for text in ("x^2 + y^2", "x^2"):  # loads SymPy, and builds both tabs
        enter(text)
    times = {text: enter(text) for text in _FORMULAS}
    worst = max(times, key=times.__getitem__)
    remark = f"the slowest of {len(times)}, `{worst}`; median {duration(median([*times.values()]))}"
    return time_row("New formula, drawn and typeset", times[worst], _FORMULA_MS, remark)


def opening() -> Iterator[Row]:
    stage = Stage()
    workspace, document = stage.workspace, stage.window.document
    tabs = {
        tab_specs()[tab].title: stage.respond(partial(workspace.switch, tab))
        for tab in list(tab_specs())[1:]
    }
    yield from _opening_rows("First opening of a tab", tabs)
    scenes = {
        scene.title: stage.respond(partial(workspace.show_example, tab, index))
        for tab in tab_specs()
        for index, scene in enumerate(workspace.examples(tab))
    }
    for name, path in built_in_lessons().items():
        adopt = partial(stage.window.filing.adopt, open_lesson(path))
        scenes[f"{name} 1"] = stage.respond(adopt)
        for number, entry in enumerate(document.scenes[1:], 2):
            scenes[f"{name} {number}"] = stage.respond(partial(workspace.show, entry))
    yield from _opening_rows("Change of scene", scenes)
    others = {
        "Change of theme": partial(stage.window.prefer, "theme", "dark"),
        "Larger text": partial(stage.window.zoom, 1),
    }
    for work, act in others.items():
        yield time_row(work, stage.respond(act).complete)


def _opening_rows(work: str, responses: Mapping[str, Response]) -> Iterator[Row]:
    for field, name, limit in (
        ("shown", "to its plot", _OPENING_MS),
        ("complete", "to its last formula and chart", None),
        ("frozen", "longest stall", _FREEZE_MS),
    ):
        times = {title: getattr(response, field) for title, response in responses.items()}
        worst = max(times, key=times.__getitem__)
        remark = f"worst of {len(times)}, “{worst}”; median {duration(median([*times.values()]))}"
        yield time_row(f"{work}, {name}", times[worst], limit, remark)


def idle() -> Iterator[Row]:
    stage = Stage()
    yield _idle_row(stage, "Idle after launch")
    for tab in tab_specs():
        stage.workspace.switch(tab)
        stage.settle()
        stage.play(1)
    stage.settle()
    yield _idle_row(stage, "Paused, with every tab opened")
    stage.workspace.switch("landscape")
    stage.settle()
    plot = stage.window.tab.main
    QTest.mouseMove(stage.window.windowHandle(), plot.mapTo(stage.window, plot.rect().center()))
    stage.settle()
    yield _idle_row(stage, "Paused, with the pointer on a plot")


def _idle_row(stage: Stage, work: str) -> Row:
    began, used = perf_counter(), process_time()
    stage.linger(_IDLE_SECONDS)
    share = (process_time() - used) / (perf_counter() - began)
    return Row(work, f"{share:.2%} of a core", "under 1%", share < 0.01)
