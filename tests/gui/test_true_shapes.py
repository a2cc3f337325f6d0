"""Lengths, shapes and labels that could mislead."""

import math

import numpy as np
import pytest
from driving import number_in, texts, values
from msgspec.structs import replace

from descentlab.engine.core.computed import compute, frame_of
from descentlab.engine.problems.classify.scene import Classify
from descentlab.engine.problems.classify.sources import Points
from descentlab.engine.problems.filter.scene import Filter
from descentlab.engine.problems.filter.sources import Equaliser
from descentlab.engine.problems.function.scene import Descent
from descentlab.engine.rules.first_order import DESCENT_RULES, Adam, Plain
from descentlab.engine.rules.lms import Lms
from descentlab.gui.plotting.figures import Box, Stroke, Text
from descentlab.gui.plotting.height_colours import height_rgba
from descentlab.gui.plotting.items import FigureItem
from descentlab.gui.plotting.layout import Axis
from descentlab.gui.theme import THEMES


def figures(plot):
    return [item.figure for item in plot.items() if isinstance(item, FigureItem)]


def arrows(plot, *, in_inset=False):
    """The whole ones, by colour, as their offsets in pixels. An inset's follow its box."""
    drawn = figures(plot)
    inset = next((n for n, figure in enumerate(drawn) if isinstance(figure, Box)), len(drawn))
    part = drawn[inset:] if in_inset else drawn[:inset]
    whole = (figure for figure in part if isinstance(figure, Stroke) and figure.head)
    return {arrow.colour: np.subtract(arrow.end, arrow.start) for arrow in whole}


def assert_to_scale(plot, frame, drawn, note):
    size = len(frame.problem.start)
    scale = float(note.partition("×")[2] or 1) * plot.mapping.zoom[:size]
    assert drawn
    for term, role in (("kept", "kept"), ("push", "gradient"), ("move", "move")):
        if (offset := drawn.get(plot.theme.role(role))) is not None:
            assert offset[:size] == pytest.approx(frame.method.term(term) * scale)


@pytest.mark.parametrize("rule", DESCENT_RULES.values())
@pytest.mark.parametrize("keys", [{}, {"function": "x^2 + 3y^2", "start": (-3.0, 1.0)}])
def test_the_arrows_of_a_run_have_one_scale_which_is_the_one_printed(views, rule, keys):
    computed, notes = compute(Descent(method=(rule(lr=0.02),), **keys), 100), set()
    for step in (1, 2, 3, 8, 20):
        frame = computed.frame(step)
        plot = views.show(frame)
        notes |= {text for text in texts(plot) if text.startswith("arrows ×")}
        (note,) = notes
        titles = [text for text in texts(plot) if text.startswith("This step")]
        if arrows(plot) or not titles:
            assert_to_scale(plot, frame, arrows(plot), note)
        for title in titles:
            assert_to_scale(plot, frame, arrows(plot, in_inset=True), title)


@pytest.mark.parametrize("start", [(3.0,), (3.0, 1.0)])
def test_small_arrows_are_enlarged_in_an_inset_until_the_ball_rests(views, start):
    function = "x^2" + " + y^2" * (len(start) - 1)
    computed = compute(Descent(function=function, start=start, method=(Plain(lr=0.1),)), 100)
    plot = views.show(frame := computed.frame(30))
    (title,) = (text for text in texts(plot) if text.startswith("This step, enlarged ×"))
    assert_to_scale(plot, frame, drawn := arrows(plot, in_inset=True), title)
    assert min(np.hypot(*offset) for offset in drawn.values()) > 3 * plot.theme.text
    assert not arrows(views.show(computed.frame(80)), in_inset=True)


@pytest.mark.parametrize("ends", [(-5, 5, -1, 1), (-9, 9, -0.5, 0.5), (0, 1, -6, 6)])
def test_a_landscape_has_equal_units_and_shows_all_of_its_range(views, ends):
    scene = Descent(function="x^2 + 3y^2", start=(0.5, 0.2))
    plot = views.show(frame_of(replace(scene, view=replace(scene.view, range=ends)), 0))
    assert plot.mapping.zoom[0] == pytest.approx(-plot.mapping.zoom[1])
    assert plot.mapping.holds(np.reshape(ends, (2, 2)).T).all()


@pytest.mark.parametrize("function", ["x^2 + 9y^2", "x^2 - y^2 + 1000", "(x^4 + y^2)/1e7"])
def test_the_value_on_a_contour_is_that_of_the_function_there(views, function):
    plot = views.show(frame := frame_of(Descent(function=function, start=(-3.0, 1.0)), 0))
    labels = [f for f in figures(plot) if isinstance(f, Text) and f.backing != plot.theme.paper]
    assert len(labels) >= 3
    for label in labels:
        around = label.box.center().toTuple() + np.array([(-1, 0), (1, 0), (0, -1), (0, 1)])
        heights = frame.problem.values(plot.mapping.values(around))
        assert heights.min() < number_in(label.text) < heights.max()


@pytest.mark.parametrize("theme", THEMES.values())
def test_lower_ground_is_always_lighter(theme):
    lightness = height_rgba(theme, np.linspace(0, 1, 12))[:, :3] ** 2.2 @ (0.21, 0.72, 0.07)
    assert (np.diff(lightness) < 0).all()


def test_the_classifiers_axes_are_named_as_in_its_arithmetic(views):
    mapping = views.show(frame_of(Classify(), 0)).mapping
    assert (mapping.x.name, mapping.y.name) == ("u₁", "u₂")


@pytest.mark.parametrize("start", [(0.001,), (0.001, 0.0)])
def test_an_arrow_that_outgrows_the_plot_ends_in_a_marker_at_the_edge(views, start):
    function = "0 - x^2" + " + y^2" * (len(start) - 1)
    plot = views.show(frame_of(Descent(function=function, start=start, method=(Plain(),)), 35))
    assert not arrows(plot)
    assert values(plot, "arrow exit", 0)[0, 0] == pytest.approx(plot.mapping.x.high)


def test_no_arrow_of_adam_comes_before_its_term(views):
    computed = compute(Descent(method=(Adam(),)), 5)
    for stage in range(len(Adam.stages)):
        frame = computed.frame(3, stage)
        plot = views.show(frame)
        assert (plot.theme.role("move") in arrows(plot)) == (frame.method.term("move") is not None)


@pytest.mark.parametrize(("chart", "first"), [("value", 0), ("velocity", 1)])
def test_a_steady_fall_is_one_straight_line_on_a_logarithmic_chart(views, chart, first):
    scene = Descent(function="x^2 + y^2", start=(1.0, 2.0), steps=200, method=(Plain(lr=0.3),))
    steps, drawn = values(views.show(frame_of(scene, 200), chart), "line", 0).T
    assert steps[[0, -1]].tolist() == [first, 200]
    assert np.log(drawn[1::2] / drawn[::2]) == pytest.approx(math.log(0.4) * (2 - first))


def test_zero_leaves_a_logarithmic_chart(views):
    scene = Descent(function="x^2", start=(1.0,), steps=20, method=(Plain(lr=0.5),))
    plot = views.show(frame_of(scene, 20), "value")
    assert plot.mapping.y.scale == "log"
    assert values(plot, "line", 0)[:, 0].max() < 1
    assert plot.item("ball", 0) is None
    assert plot.item("exit", 0)
    assert "0" in texts(plot)


def test_the_silence_before_an_equalisers_delay_is_a_gap(views):
    frame = frame_of(Filter(data=Equaliser(), steps=300), 60)
    first = np.flatnonzero(frame.method.rows("error", 1))[0] + 1
    plot = views.show(frame, "learning")
    assert first > 3
    for name in ("line", "many runs"):
        assert values(plot, name, 0)[0, 0] == first


@pytest.mark.parametrize(
    "axis", [Axis("", -1e9, 1e4, "symlog"), Axis("", 1e12, 1e12 + 2e6), Axis("", 1e-9, 10, "log")]
)
def test_a_tick_stands_at_its_number(axis):
    for place, text in axis.labelled_ticks(14):
        assert axis.backward(place) == pytest.approx(number_in(text), rel=1e-12)
        assert "e" not in text


def test_a_minimum_is_named_by_its_variable(views):
    plot = views.show(frame_of(Descent(function="(x + 0.512)^2 + 3"), 0))
    assert "minimum at x = −0.512" in texts(plot)


@pytest.mark.parametrize(
    ("weights", "said"),
    [
        ((0.4, 0.0, 0.0), "w₁ = w₂ = 0, so no line"),
        ((0.4, 5e-17, 0.0), "w₁ = w₂ = 0, so no line"),
        ((0.4, 0.001, 0.0), "the line is out of view"),
        ((0.0, 0.0, 0.0), "w = 0, so no line yet"),
    ],
)
def test_a_missing_line_is_explained(views, weights, said):
    rows = ((0.0, 0.0, -1.0), (0.0, 1.0, 1.0), (1.0, 0.0, 1.0), (1.0, 1.0, -1.0))
    scene = Classify(data=Points(rows=rows), method=(Lms(weights=weights),))
    assert f"LMS: {said}" in texts(views.show(frame_of(scene, 0)))


def test_a_swing_between_the_charted_steps_is_a_band(views):
    scene = Descent(function="x^2", start=(1.0,), steps=2_000, method=(Plain(lr=1.0),))
    plot = views.show(frame_of(scene, 2_000), "velocity")
    corners = [corner.toTuple() for corner in plot.item("Shade", 1).figure.polygon.toList()]
    heights = plot.mapping.values(corners)[:, 1]
    assert np.mean(np.isclose(heights, 2)) == pytest.approx(0.5, abs=0.01)
    assert np.mean(np.isclose(heights, -2)) == pytest.approx(0.5, abs=0.01)
