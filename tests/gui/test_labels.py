"""No label is cut off, or covers another or the selected ball, in any built-in scene."""

from itertools import combinations

import numpy as np
import pytest
from driving import show_apart, texts
from msgspec.structs import replace
from pictured import all_scenes
from PySide6.QtCore import QRectF, QSize

from descentlab.engine.core.computed import compute
from descentlab.gui.kinds.function.surface.view import surface_problem
from descentlab.gui.language import use_language
from descentlab.gui.plotting.figures import Text
from descentlab.gui.plotting.heading import Heading
from descentlab.gui.plotting.items import FigureItem
from descentlab.gui.registry import spec_of
from descentlab.gui.theme import THEMES
from descentlab.gui.view import Context

SCENES = all_scenes(0)
# The size of the text, of the main plot and of a chart.
SCREENS = {
    "1024×768": (15, (520, 470), (180, 250)),
    "1366×768": (15, (820, 500), (290, 240)),
    "1920×1080": (16, (1250, 770), (410, 380)),
    "1024×768 presented": (18, (1024, 520), (330, 220)),
    "1920×1080 presented": (26, (1920, 740), (560, 370)),
}
CROWDED_SCREENS = ("1024×768", "1920×1080 presented")


def letters(text):
    """The part of a text's box that its letters fill, without the space between lines."""
    spare = max(text.box.height() - text.font.pixelSize(), 0) / 2 if text.upright else 0
    return text.box.adjusted(1, spare, -1, -spare)


def labels(plot):
    """Each text that is shown, with its box: ticks, names of axes, and all over the data."""
    found = []
    for item in filter(lambda item: item.isVisible(), plot.graphics.scene().items()):
        found += [(text, box) for box, text in getattr(item, "texts", ())]
        figure = item.figure if isinstance(item, FigureItem) else None
        if isinstance(figure, Text) and figure.text:
            found.append((figure.text, letters(figure)))
        elif isinstance(figure, Heading) and figure.legend:
            found.append((" ".join(entry.text for _, entry in figure.legend), figure.box))
    return found


def faults(plot, frame):
    found = labels(plot)
    for text, box in found:
        if "…" in text.replace("Computing…", "") or not QRectF(plot.rect()).contains(box):
            yield f"{text} is cut off"
    for (first, box), (second, other) in combinations(found, 2):
        if box.intersects(other):
            yield f"{first} covers {second}"
    if ball := plot.item("ball", frame.scene.selected):
        (centre,) = plot.mapping.pixels_of_coordinates(np.column_stack(ball.getData()))
        for text, box in found:
            nearest = centre.clip(box.topLeft().toTuple(), box.bottomRight().toTuple())
            if np.hypot(*(nearest - centre)) < ball.style.size / 2 - 1:
                yield f"{text} covers the ball"


@pytest.fixture(scope="module")
def plot_of(qapp):
    made = {}

    def plot_of(kind, text, size, frame):
        if (kind, text, size) not in made:
            made[kind, text, size] = kind(Context(THEMES["light"].sized(text)))
        show_apart(made[kind, text, size], QSize(*size), frame)
        return made[kind, text, size]

    yield plot_of
    use_language("en")
    for plot in made.values():
        plot.deleteLater()


def all_faults(plot_of, scene, charts):
    computed, spec = compute(scene, scene.steps), spec_of(scene)
    end = computed.frame(scene.steps).step
    steps = [stop.step for stop in scene.stop] or [0, min(12, end // 2), end]
    for language, screens in (("zh_CN", CROWDED_SCREENS), ("en", SCREENS)):
        use_language(language)
        for screen in screens:
            text, main, side = SCREENS[screen]
            for step in steps:
                frame = computed.frame(step)
                frame = frame.without_future() if "presented" in screen else frame
                for kind in (spec.main_plot(frame), *map(spec.charts.get, charts)):
                    size = side if kind in spec.charts.values() else main
                    for fault in faults(plot_of(kind, text, size, frame), frame) if kind else ():
                        yield f"{screen}, step {step}, {kind.__name__}: {fault}"


@pytest.mark.parametrize("name", [n for n in SCENES if n.startswith("lessons") or n.endswith("-1")])
def test_labels_are_whole_and_apart(views, plot_of, name):
    scene = SCENES[name]
    charts = spec_of(scene).charts if name.startswith("examples") else scene.shown_charts()
    found = "\n".join(all_faults(plot_of, scene, charts))
    assert not found, found


@pytest.mark.parametrize("surface", [False, True])
def test_adam_among_four_minima_has_room_for_every_name(plot_of, surface):
    if surface and surface_problem():
        pytest.skip("no OpenGL")
    scene = SCENES["examples-landscape-6"]
    adam = [method.title for method in scene.method].index("Adam") + 1
    scene = replace(scene, view=replace(scene.view, surface=surface, method=adam))
    assert not list(all_faults(plot_of, scene, ()))
    frame = compute(scene, scene.steps).frame(scene.steps)
    text, size, _ = SCREENS["1024×768"]
    shown = texts(plot_of(spec_of(scene).main_plot(frame), text, size, frame))
    assert shown.count("minimum") == 4
    assert {run.name for run in frame.methods} <= set(shown)
