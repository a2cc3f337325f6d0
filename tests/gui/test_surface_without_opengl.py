"""The 3-D view's geometry, and the window on a computer that has no OpenGL."""

import numpy as np
import pytest
from driving import click, main_plot, press, settle, show_scene
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QOpenGLContext
from PySide6.QtWidgets import QCheckBox

from descentlab.engine.core.scene import ViewSettings
from descentlab.engine.problems.function.problem import FunctionProblem
from descentlab.engine.problems.function.scene import Descent
from descentlab.gui.kinds.function.contours import ContourPlot
from descentlab.gui.kinds.function.surface import view
from descentlab.gui.kinds.function.surface.camera import Angles, Camera
from descentlab.gui.kinds.function.surface.relief import Relief

SQUARE = (-2.0, 2.0, -2.0, 2.0)


def relief_of(function):
    return Relief(FunctionProblem(Descent(function=function)), SQUARE)


@pytest.fixture
def no_opengl(monkeypatch):
    """The offscreen platform has none, unless it finds a display to borrow it from."""
    monkeypatch.setattr(QOpenGLContext, "create", lambda self: False)
    view._opengl_works.cache_clear()
    yield
    view._opengl_works.cache_clear()


def test_the_switch_says_why_and_the_map_plays_on(window, no_opengl):
    window.workspace.switch("landscape")
    settle(window)
    switch = next(box for box in window.tab.findChildren(QCheckBox) if box.text() == "3-D")
    click(switch)
    assert "OpenGL" in window.tab.banner.label.text()
    assert not switch.isChecked()
    press(window, "Right")
    assert main_plot(window).frame.step == 1


def test_a_lesson_that_asks_for_the_surface_gets_the_map(window, no_opengl):
    scene = window.workspace.examples("landscape")[0]
    show_scene(window, replace(scene, view=ViewSettings(surface=True)))
    settle(window)
    assert type(main_plot(window)) is ContourPlot


def test_a_bowl_keeps_its_shape_and_a_steep_valley_is_lifted():
    assert relief_of("x^2 + y^2").lift(np.array([[0.5, 0.5]]))[0, 2] == pytest.approx(0.25)
    valley = relief_of("(1-x)^2 + 100*(y-x^2)^2")
    assert np.median(valley.heights) == pytest.approx(0.3, abs=0.03)
    assert valley.scale.backward(float(valley.scale.forward(7.0))) == pytest.approx(7)


@pytest.mark.parametrize(
    "function", ["0*x*y + 3", "1/(x*y)", "exp(170*x*y)", "sqrt(-1-x^2-y^2)", "max(x*y, 3)"]
)
def test_awkward_functions_stay_in_the_box(function):
    relief = relief_of(function)
    assert np.abs(relief.vertices).max() <= 1
    assert np.isfinite(relief.light).all()
    assert np.isfinite(relief.contours).all()


def test_there_is_no_surface_outside_the_domain():
    relief = relief_of("ln(x) + y^2")
    assert relief.vertices[relief.triangles][..., 0].min() > 0


def test_a_ridge_hides_only_what_lies_behind_it():
    relief = relief_of("exp(-4*y^2) + 0*x")
    camera = Camera(Angles(0, 15), SQUARE, QRectF(0, 0, 400, 400))
    points = relief.lift(np.array([[0, -0.7], [0, 0], [0, 0.7]]))
    assert relief.hides(points, camera.towards_eye).tolist() == [False, False, True]


def test_from_above_the_surface_is_the_flat_map():
    camera = Camera(Angles(0, 90), SQUARE, QRectF(0, 0, 400, 400))
    corners = camera.pixels(np.array([[-1, -1, 0], [1, 1, 1]]))
    assert corners == pytest.approx(np.array([[0, 400], [400, 0]]))
