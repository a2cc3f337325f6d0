"""pyqtgraph's items in the real window: the values they hold, and what the mouse does to them."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pyqtgraph as pg
import pytest
from driving import (
    drag,
    frame,
    main_plot,
    pixel,
    press,
    settle,
    show_scene,
    texts,
    turn_wheel,
    values,
)
from PySide6.QtCore import QPoint, Qt

from descentlab.engine.core.computed import compute
from descentlab.engine.core.run import Run
from descentlab.engine.problems.classify.scene import Classify
from descentlab.engine.problems.classify.sources import Points
from descentlab.engine.problems.function.scene import Descent
from descentlab.engine.rules.first_order import HeavyBall, Plain

RIGHT, MIDDLE = Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton


def seek(window, step):
    window.workspace.session.player.seek(step)
    settle(window)


def first_function(x):
    return 0.4 * x**2 + 3 * np.exp(-((x + 2) ** 2))


def upper_chart(window):
    return window.tab.charts.slots[0].currentWidget()


def test_the_ball_of_the_first_example_is_one_item_that_rolls_to_its_end(window):
    plot = main_plot(window)
    ball = plot.item("ball", 0)
    assert isinstance(plot.graphics, pg.GraphicsView)
    assert plot.graphics.isVisible()
    assert isinstance(ball, pg.ScatterPlotItem)
    assert ball.getData()[0].tolist() == [-4]
    press(window, "End")
    assert plot.item("ball", 0) is ball
    (x,), (y,) = ball.getData()
    assert x == pytest.approx(0.053971, abs=5e-7)
    assert y == pytest.approx(first_function(x))


@pytest.mark.parametrize("index", [0, 1])
def test_each_methods_footprints_lie_on_the_curve(window, index):
    seek(window, 30)
    xs, ys = values(main_plot(window), "trail", index).T
    assert xs.tolist() == frame(window).methods[index].rows("position")[:, 0].tolist()
    assert len(xs) == 31
    assert ys == pytest.approx(first_function(xs))


def test_a_trail_on_the_map_joins_the_steps_and_shrinks_on_the_way_back(window):
    press(window, "Ctrl+3")
    for step in (20, 7):
        seek(window, step)
        plot, path = main_plot(window), frame(window).method.rows("position")
        assert isinstance(plot.item("trail", 0), pg.PlotCurveItem)
        ends = values(plot, "trail", 0)
        assert len(ends) == 2 * step
        assert np.array_equal(ends[::2], path[:-1])
        assert np.array_equal(ends[1::2], path[1:])
    trail = plot.item("trail", 0)
    seek(window, 0)
    assert plot.item("trail", 0) is None
    assert not trail.isVisible()


def test_a_long_run_is_drawn_only_where_it_has_been(window):
    """The ball swings to and fro for ever, so the steps that are kept lie far apart."""
    swinging = HeavyBall(lr=0.1, momentum=0.9999)
    scene = Descent(function="x^2 + 3*y^2", start=(3, 2), steps=9_000, method=(swinging,))
    computed = compute(scene, 0)
    sparse = replace(computed, run=Run(scene, budget=20_000).advance_to(8_950)).frame(8_950)
    assert not sparse.method.keeps_whole("position")
    press(window, "Ctrl+3")
    plot = main_plot(window)
    plot.show_frame(sparse)
    path = sparse.method.rows("position")
    assert values(plot, "ball", 0).tolist() == [path[-1].tolist()]
    ends = values(plot, "trail", 0).reshape(-1, 2, 2)
    assert np.array_equal(ends[-30:, 1], path[-30:])
    real = {(*start, *end) for start, end in pairwise(path.tolist())}
    lengths = np.abs((ends[:, 1] - ends[:, 0]) * plot.mapping.zoom).max(axis=1)
    assert {tuple(segment) for segment in ends[lengths > 15].reshape(-1, 4).tolist()} <= real


def test_the_points_are_the_training_set(window):
    rows = ((1.0, 2.0, 1.0), (3.0, -1.0, -1.0), (-2.0, 0.5, 1.0))
    show_scene(window, Classify(data=Points(rows=rows)), 0)
    settle(window)
    assert values(main_plot(window), "positive points").tolist() == [[1, 2], [-2, 0.5]]
    assert values(main_plot(window), "negative points").tolist() == [[3, -1]]


def test_the_decision_line_is_right_at_every_step_of_the_blow_up(window):
    press(window, "Ctrl+2")
    press(window, "End")
    plot, last, largest = main_plot(window), frame(window), 0
    region = np.reshape(plot.mapping.region, (2, 2))
    for step in [*range(1, 1_400), last.step]:
        plot.show_frame(last.at(step))
        weights, ends = last.method.at("position", step), values(plot, "line", 0)
        largest = max(largest, np.abs(weights).max())
        assert ends @ (weights / np.abs(weights).max()) == pytest.approx([0, 0], abs=1e-9), step
        assert np.isclose(ends[..., None], region).any(axis=(1, 2)).all(), step
        assert np.ptp(ends, axis=0).max() > 10
    assert largest > 1e101
    assert isinstance(plot.item("line", 0), pg.PlotCurveItem)


def test_a_logarithmic_chart_holds_the_logarithm(window):
    press(window, "Ctrl+2")
    seek(window, 348)
    (x,), (y,) = window.tab.charts.slots[1].currentWidget().item("ball", 0).getData()
    size = np.hypot(*frame(window).method.last("position"))
    assert (x, y) == pytest.approx((np.log10(348), np.log10(size)))


def test_a_path_that_overflows_gives_its_items_nothing_beyond_the_view(window):
    scene = Descent(function="x^2 + y^2", start=(1, 2), steps=5_000, method=(Plain(lr=1.1),))
    show_scene(window, scene, 5_000)
    settle(window)
    plot = main_plot(window)
    ends = values(plot, "trail", 0)
    assert plot.item("ball", 0) is None
    assert np.abs(ends[:, 1]).max() == pytest.approx(5, abs=0.02)
    assert ends[:, 1] == pytest.approx(2 * ends[:, 0])
    assert values(plot, "exit", 0)[0] == pytest.approx([2.5, 5], abs=1e-9)


def test_the_signals_scroll_by_the_range_of_the_view(window):
    press(window, "Ctrl+4")
    seek(window, 1_000)
    plot = main_plot(window)
    assert plot.view_box.viewRange()[0] == [400, 1_000]
    assert values(plot, "error", 0)[[0, -1], 0].tolist() == [400, 1_000]


def test_a_map_of_runs_is_an_image_item(window):
    window.workspace.session.edit({("view", "charts"): ("outcomes",)})
    settle(window)
    plot = upper_chart(window)
    image = plot.item("map")
    assert isinstance(image, pg.ImageItem)
    covered = image.mapRectToScene(image.boundingRect())
    assert covered.getCoords() == pytest.approx(plot.mapping.rect.getCoords())


def test_a_name_is_never_read_as_html(window):
    scene = Descent(method=(Plain(label="<b>bold</b>"),))
    show_scene(window, scene, 0)
    settle(window)
    assert "<b>bold</b>" in texts(main_plot(window))


@pytest.mark.parametrize("button", [RIGHT, MIDDLE])
@pytest.mark.parametrize("keys", ["Ctrl+2", "Ctrl+3"])
def test_a_pan_keeps_the_point_under_the_pointer_and_is_one_edit(window, keys, button):
    press(window, keys)
    plot, session, edits = main_plot(window), window.workspace.session, []
    before, start, by = session.scene, pixel(plot, 1, 1), QPoint(60, -40)
    spans = np.diff(np.reshape(plot.region(frame(window)), (2, 2)))
    session.changed.connect(lambda: edits.append(session.scene.view.range))
    drag(plot, start, start + by / 2, start + by, button=button)
    assert (pixel(plot, 1, 1) - start - by).manhattanLength() <= 2
    assert len(edits) == 1
    assert np.diff(np.reshape(edits[0], (2, 2))) == pytest.approx(spans, rel=0.03)
    assert session.scene.bare() == before.bare()
    press(window, "0")
    assert session.scene.view.range == before.view.range


def test_the_curve_pans_along_x_only(window):
    plot = main_plot(window)
    drag(plot, pixel(plot, 0, 3), pixel(plot, 2, 6), button=RIGHT)
    assert frame(window).scene.view.range == pytest.approx((-7, 3), abs=0.03)
    assert values(plot, "curve")[[0, -1], 0] == pytest.approx((-7, 3), abs=0.03)


def test_the_wheel_zooms_about_the_pointer_and_keeps_units_equal(window):
    press(window, "Ctrl+3")
    plot = main_plot(window)
    spot, width = pixel(plot, -3, 1), plot.view_box.viewRect().width()
    turn_wheel(plot, spot, 2)
    assert plot.view_box.viewRect().width() == pytest.approx(0.85**2 * width, rel=0.02)
    assert (pixel(plot, -3, 1) - spot).manhattanLength() <= 6
    across, up = plot.view_box.viewPixelSize()
    assert across == pytest.approx(up)


def test_a_chart_keeps_its_own_zoom_until_it_is_reset(window):
    plot, scene = upper_chart(window), frame(window).scene
    turn_wheel(plot, pixel(plot, 50, 3))
    press(window, "Right")
    assert plot.view_box.viewRange()[0] == pytest.approx([7.5, 92.5], abs=0.2)
    assert frame(window).scene == scene
    press(window, "0")
    assert plot.view_box.viewRange()[0] == [0, 100]


@pytest.mark.parametrize("notches", [200, -200])
@pytest.mark.parametrize("keys", ["Ctrl+1", "Ctrl+2", "Ctrl+3"])
def test_no_amount_of_zoom_breaks_a_plot(window, keys, notches):
    press(window, keys)
    seek(window, 20)
    for plot in (main_plot(window), window.tab.charts.slots[1].currentWidget()):
        for _ in range(25):
            turn_wheel(plot, plot.mapping.rect.center().toPoint(), notches // 2)
        assert np.isfinite(plot.mapping.zoom).all()
