"""Every view paints any scene that the forms accept. DESCENTLAB_SCENES sets how many are tried."""

import os
import random
from contextlib import suppress

import pytest
from driving import show_apart
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from descentlab.engine.core.computed import frame_of
from descentlab.engine.core.edits import edited, ghost_of, with_rule
from descentlab.engine.core.errors import InputError
from descentlab.engine.core.files import RESOURCES
from descentlab.engine.core.scene import settings_of
from descentlab.engine.lessons.lesson import load_lesson
from descentlab.engine.problems.classify.scene import Classify
from descentlab.engine.problems.classify.sources import Points
from descentlab.engine.problems.filter.scene import Filter
from descentlab.engine.problems.filter.sources import Hum, Identify
from descentlab.engine.problems.function.scene import Descent
from descentlab.engine.rules.first_order import Momentum
from descentlab.engine.rules.lms import Lms
from descentlab.gui.kinds.function import outcome_map
from descentlab.gui.panels.this_step import ThisStep
from descentlab.gui.panels.verdict import VerdictLine
from descentlab.gui.registry import spec_of
from descentlab.gui.theme import THEMES
from descentlab.gui.view import Context

SCENES = int(os.environ.get("DESCENTLAB_SCENES", "60"))
FIRST = int(os.environ.get("DESCENTLAB_SEED", "0"))
LEAST = 5e-324
NUMBERS = [0.0, 1.0, 0.5, 0.999, 2.0, 30.0, -3.0, 1e-3, 1e20, 1e140, -1e140, 1e-160, 1e-300, LEAST]
FUNCTIONS = ["ln(x)", "1/x", "abs(x)+y", "sqrt(x*y)", "x-x", "e^(x^2)", "tan(x)", "k*x^2+y^2", "x"]


@pytest.fixture
def paint(qapp, monkeypatch):
    """Paints a frame in each view of its scene, and says whether all of them drew something."""
    monkeypatch.setattr(outcome_map, "_COARSE", 6)
    monkeypatch.setattr(outcome_map, "_FINE", 6)
    context, views = Context(THEMES["light"].sized(14)), {}

    def draws(kind, frame):
        view = views[kind] = views.get(kind) or kind(context)
        show_apart(view, QSize(500, 340), frame)
        image = QImage(view.size(), QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            view.paint_onto(painter)
        return len(set(memoryview(image.constBits()).cast("I")[::7])) > 1

    def everywhere(frame):
        charts = spec_of(frame.scene).charts.values()
        kinds = [spec_of(frame.scene).main_plot(frame), ThisStep, VerdictLine, *charts]
        return all(draws(kind, frame) for kind in kinds)

    yield everywhere
    for view in views.values():
        view.deleteLater()


def some_edit(scene, draw):
    def numbers(count):
        return tuple(draw.choices(NUMBERS, k=count))

    chance, index = draw.random(), draw.randrange(len(scene.method))
    if chance < 0.15:
        method = with_rule(scene.method[index], draw.choice(list(scene.rules.values())))
        return {("method", index): method, ("view", "method"): index + 1}
    if chance < 0.25 and isinstance(scene, Descent):
        text = draw.choice(FUNCTIONS)
        return {("function",): text, ("start",): numbers(1 + ("y" in text))}
    if chance < 0.25 and isinstance(scene, Classify):
        rows = tuple((*numbers(2), draw.choice([1.0, -1.0])) for _ in range(draw.randint(1, 4)))
        return {("data",): Points(standardize=draw.random() < 0.5, rows=rows)}
    path, field = draw.choice(list(settings_of(scene, 0).items()))
    if field.kind is tuple:
        return {path: numbers(draw.randint(1, 4))}
    options = {bool: [True, False], int: [0, 1, 2, 3, 30], float: NUMBERS}
    return {path: draw.choice(options.get(field.kind) or list(field.knob.choices))}


def test_examples_with_extreme_settings_are_painted(paint):
    examples = [s for path in sorted(RESOURCES.glob("*/*.toml")) for s in load_lesson(path).scene]
    painted = 0
    for seed in range(FIRST, FIRST + SCENES):
        draw = random.Random(seed)
        scene = before = edited(draw.choice(examples), {("steps",): draw.choice([40, 600])}, 0)
        for _ in range(draw.randint(1, 9)):
            with suppress(InputError):
                scene, before = edited(scene, some_edit(scene, draw), 0), scene
        with suppress(InputError):
            frame = frame_of(scene, draw.choice([0, 1, 5, 30, 600]), ghost_of(before, scene, 0))
            assert paint(frame.without_future() if draw.random() < 0.3 else frame), seed
            painted += 1
    assert painted > SCENES / 2


@pytest.mark.parametrize(
    "scene",
    [
        Descent(function="x^2 + k*y^2", k=1e140, start=(1.0, 1.0), method=(Momentum(),)),
        Classify(steps=30, method=(Lms(schedule="anneal", tau=LEAST),)),
        Classify(steps=30, data=Points(rows=((0.0, -1e140, 1.0), (-1e140, 1e150, -1.0)))),
        Classify(steps=30, data=Points(rows=((2.0, LEAST, 1.0), (2.0, 0.0, -1.0)))),
        Descent(function="k*x^2", k=LEAST),
        Filter(steps=30, taps=1, data=Identify(plant=(LEAST,))),
        Filter(steps=30, data=Hum(frequency=LEAST)),
    ],
)
def test_scenes_at_the_ends_of_floating_point_are_painted(paint, scene):
    assert paint(frame_of(scene, 30))
