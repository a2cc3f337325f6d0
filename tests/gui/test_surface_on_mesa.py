"""The 3-D view on a real X server. One test starts that, and runs the others on it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from driving import (
    LEFT,
    click,
    drag,
    frame,
    main_plot,
    open_lesson_file,
    press,
    save_as,
    settle,
    show_apart,
    show_scene,
    turn_wheel,
    under_mouse,
)
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox

from descentlab.engine.core.computed import frame_of
from descentlab.engine.core.scene import ViewSettings
from descentlab.engine.problems.function.scene import Descent
from descentlab.engine.rules.first_order import DESCENT_RULES
from descentlab.gui.kinds.function.surface.camera import Angles, Camera
from descentlab.gui.kinds.function.surface.view import SurfaceView
from descentlab.gui.method_colours import method_colour
from descentlab.gui.view import Context

ON_XVFB = "DESCENTLAB_TEST_ON_XVFB"
CROWDED = "test_adam_among_four_minima_has_room_for_every_name"
PLAIN_DESCENT = DESCENT_RULES["gd"]


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGBX8888)
    rows = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)
    return rows[..., :3].astype(int)


def seen(widget):
    return pixels(under_mouse(widget).grab().toImage())


def painted(picture, colour):
    return (picture == QColor(colour).getRgb()[:3]).all(axis=-1)


def covered(picture, theme):
    return 1 - painted(picture, theme.paper).mean()


def show(window, function, lr=0.1, steps=20, angles=None):
    view = ViewSettings(surface=True, overlays=(), angles=angles)
    method = (PLAIN_DESCENT(lr=lr),)
    scene = Descent(function=function, start=(4, 3), steps=steps, view=view, method=method)
    show_scene(window, scene, steps)
    settle(window)
    return main_plot(window)


@pytest.mark.skipif(
    not shutil.which("xvfb-run") and "CI" not in os.environ, reason="xvfb-run is not installed"
)
def test_the_surface_works_on_mesa_and_the_program_ends_cleanly():
    pytest_run = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    tests = [f"{__file__}::TestOnXvfb", f"{Path(__file__).with_name('test_labels.py')}::{CROWDED}"]
    done = subprocess.run(
        ["xvfb-run", "-a", "-s", "-screen 0 1366x768x24", *pytest_run, *tests],
        env=os.environ | {ON_XVFB: "1", "QT_QPA_PLATFORM": "xcb", "LIBGL_ALWAYS_SOFTWARE": "1"},
        capture_output=True,
        text=True,
        timeout=600,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr


class TestOnXvfb:
    __test__ = ON_XVFB in os.environ

    def test_the_switch_shows_a_shaded_surface_with_every_method_on_it(self, window):
        assert "OpenGL" not in sys.modules
        show_scene(window, window.workspace.examples("landscape")[5], 5)
        settle(window)
        click(next(box for box in window.tab.findChildren(QCheckBox) if box.text() == "3-D"))
        assert isinstance(main_plot(window), SurfaceView)
        picture, scene = seen(main_plot(window)), frame(window).scene
        assert covered(picture, window.theme) > 0.15
        assert np.count_nonzero(np.bincount(picture[..., 0].ravel()) > 200) > 20  # shades
        for index in range(len(scene.method)):
            assert painted(picture, method_colour(window.theme, scene, index)).sum() > 30

    def test_the_ball_and_the_gap_lie_where_the_function_puts_them(self, window):
        plot = show(window, "ln(x) + y^2", steps=0, angles=(0, 90))
        picture = seen(plot)
        middle = picture.shape[1] // 2
        rows = slice(picture.shape[0] // 3, picture.shape[0] // 2)
        assert covered(picture[rows, middle - 60 : middle - 20], window.theme) == 0
        assert covered(picture[rows, middle + 20 : middle + 60], window.theme) == 1
        plot = show(window, "x^2 + y^2", steps=0, angles=(30, 35))
        picture, em = seen(plot), window.theme.text
        room = QRectF(plot.mapping.rect).adjusted(4.5 * em, 0.3 * em, -3.5 * em, -1.5 * em)
        camera = Camera(Angles(30, 35), (-5, 5, -5, 5), room)
        x, y = camera.pixels(np.array([4 / 5, 3 / 5, 25 / 50])).round().astype(int)
        assert painted(picture[y - 3 : y + 4, x - 3 : x + 4], window.theme.orange).all()

    def test_a_drag_turns_it_and_the_keys_still_play(self, window, tmp_path):
        plot = show(window, "x^2 + 3*y^2")
        before, scene = seen(plot), frame(window).scene
        drag(plot, QPoint(200, 200), QPoint(280, 170))
        assert (seen(plot) != before).any(axis=-1).mean() > 0.1
        assert frame(window).scene.bare() == scene.bare()
        turned = seen(plot)
        save_as(window, tmp_path / "turned.toml")
        press(window, "Ctrl+N")
        open_lesson_file(window, tmp_path / "turned.toml")
        press(window, "Ctrl+L")
        assert (seen(plot) == turned).all()
        QTest.mouseDClick(under_mouse(plot), LEFT)
        QTest.mouseRelease(under_mouse(plot), LEFT)
        assert (seen(plot) == before).all()
        press(window, "Left")
        assert frame(window).step == 19

    def test_it_pans_reads_values_and_has_a_way_back(self, window):
        view = show(window, "x^2 + y^2")
        middle, region = view.rect().center(), view.region(frame(window))
        for spot in (middle + QPoint(3, 0), middle + QPoint(60, 10)):
            QTest.mouseMove(window.windowHandle(), view.mapTo(window, spot))
        assert "f(" in view.pointer.pill.text
        drag(view, middle, middle + QPoint(80, 0), button=Qt.MouseButton.RightButton)
        assert view.region(frame(window))[0] < region[0]
        drag(view, QPoint(20, 20), QPoint(90, 20))
        click(view.pointer.way_back)
        assert (view.region(frame(window)), frame(window).scene.view.angles) == (region, None)

    def test_the_wheel_zooms_about_the_middle(self, window):
        turn_wheel(show(window, "x^2 + y^2"), QPoint(200, 200))
        assert frame(window).scene.view.range == (-4.25, 4.25, -4.25, 4.25)

    def test_a_diverged_run_is_marked_and_its_ghost_stays(self, window):
        plot = show(window, "x^2 + y^2", steps=3000)
        pale = window.theme.faded(window.theme.orange, 0.42)
        before = painted(seen(plot), pale).sum()
        window.workspace.session.edit({("method", 0, "lr"): 1.5})
        settle(window)
        assert frame(window).method.stopped == "diverged"
        assert painted(seen(plot), pale).sum() > before + 30
        assert painted(seen(plot), window.theme.orange).sum() > 30

    def test_it_survives_another_theme_and_a_second_window(self, window):
        old = show(window, "x^2 + y^2")
        window.prefer("theme", "dark")
        settle(window)
        assert main_plot(window) is not old
        assert covered(seen(main_plot(window)), window.theme) > 0.15
        window.present()
        settle(window)
        shown = window.presenter.audience.findChild(SurfaceView)
        assert covered(seen(shown), window.theme) > 0.1
        window.presenter.stop()
        settle(window)
        assert covered(seen(main_plot(window)), window.theme) > 0.15

    def test_an_export_needs_no_window(self, window, tmp_path):
        plot = show(window, "x^2 + y^2")
        apart = SurfaceView(Context(window.theme, under_header=True))
        show_apart(apart, plot.size(), frame_of(frame(window).scene, 20))
        image = QImage(plot.size(), QImage.Format.Format_RGB32)
        drawing = QSvgGenerator()
        drawing.setFileName(str(tmp_path / "surface.svg"))
        for device in (image, drawing):
            with QPainter(device) as painter:
                apart.paint_onto(painter)
        assert np.abs(pixels(image) - seen(plot)).mean() < 0.5
        assert "<image" in (tmp_path / "surface.svg").read_text(encoding="utf-8")
