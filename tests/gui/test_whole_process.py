"""What only a process of its own can show: being killed, other screens, and unexpected errors."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from driving import banner_button, click, close, frame, open_window

PREAMBLE = """
import os, sys
from driving import *
from descentlab.gui.app import application
app = application()
window = open_window()
"""


def run(code, folder, **environment):
    paths = os.pathsep.join([str(Path(__file__).parent), *sys.path])
    script = PREAMBLE + textwrap.dedent(code) + "\nclose(window)\nprint('done')"
    return subprocess.run(
        [sys.executable, "-c", script],
        env=os.environ | {"PYTHONPATH": paths, "QT_QPA_PLATFORM": "offscreen"} | environment,
        cwd=folder,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )


def assert_done(result):
    assert (result.returncode, result.stdout.strip()) == (0, "done"), result.stderr


def test_unsaved_work_comes_back_after_a_kill(home, qapp, tmp_path):
    killed = run(
        """
        import signal
        press(window, "Ctrl+L")
        set_value(window, "lr", "0.123")
        click(window.panel.add)
        type_into(window.panel.editor.name, "Not saved")
        path = window.filing.recovery.path
        wait_until(lambda: path.exists() and "Not saved" in path.read_text())
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
        """,
        tmp_path,
    )
    assert killed.returncode not in (0, 1), killed.stderr
    window = open_window()
    click(banner_button(window.offer, "Restore"))
    assert window.workspace.current.scene.title == "Not saved"
    assert frame(window).method.method.lr == 0.123
    assert window.document.unsaved
    second = open_window()
    assert not second.offer.isVisible()  # that work is in use, not abandoned
    for each in (second, window):
        close(each)
        each.deleteLater()
    assert not list(home.glob("unsaved*"))


def test_two_screens_share_the_work_swap_and_survive_losing_one(tmp_path):
    screens = [
        {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768},
        {"name": "projector", "x": 1366, "y": 0, "width": 1920, "height": 1080},
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    result = run(
        """
        from descentlab.engine.lessons.lesson import built_in_lessons
        window.filing.open(built_in_lessons()["momentum"])
        settle(window)
        press(window, "F5")
        audience = window.presenter.audience
        assert (window.screen().name(), audience.screen().name()) == ("laptop", "projector")
        assert window.isVisible() and window.panel.reader.notes.toPlainText()
        assert audience.slide.theme.text == 24
        click(window.tab.transport.step)
        assert audience.slide.this_step.result() == "x = −3.970198"
        for front in (window, audience):
            for key, step in (("Left", 0), ("Shift+Right", 1)):
                front.activateWindow()
                wait_until(front.isActiveWindow)
                QTest.keySequence(front.focusWidget(), QKeySequence("Tab"))
                QTest.keySequence(front.focusWidget(), QKeySequence(key))
                settle(window)
                assert frame(window).step == step
        window.activateWindow()
        wait_until(window.isActiveWindow)
        QTest.keyClick(window.windowHandle(), Qt.Key.Key_S)
        settle(window)
        audience = window.presenter.audience
        assert (window.screen().name(), audience.screen().name()) == ("projector", "laptop")
        press(window, "S")
        # The offscreen platform cannot unplug a screen from Python, so Qt's report is staged.
        laptop, projector = app.screens()
        with patch("descentlab.gui.present.presenter.QGuiApplication") as told:
            told.screens.return_value = [laptop]
            app.screenRemoved.emit(projector)
            settle(window)
        audience = window.presenter.audience
        assert audience.screen() is laptop and audience.isVisible() and not window.isVisible()
        press(window, "Shift+Right")
        assert audience.slide.this_step.result() == "x = −3.914051"
        press(window, "B")
        app.screenAdded.emit(projector)
        settle(window)
        late = window.presenter.audience
        assert late is not audience and late.screen() is projector and late.blank
        assert window.isVisible()
        """,
        tmp_path,
        QT_QPA_PLATFORM="offscreen:configfile=screens.json",
    )
    assert_done(result)


@pytest.mark.parametrize("scale", ["1.5", "2"])
def test_a_click_lands_where_it_points_on_a_scaled_screen(tmp_path, scale):
    result = run(
        """
        press(window, "Ctrl+3")
        plot = main_plot(window)
        spot = pixel(plot, 1, 1)
        click(plot, spot)
        x, y = window.workspace.session.scene.start
        assert abs(x - 1) < 0.02 and abs(y - 1) < 0.02
        image = plot.grab().toImage()
        assert image.devicePixelRatio() > 1
        assert image.pixelColor(spot * image.devicePixelRatio()).name() == window.theme.ink
        """,
        tmp_path,
        QT_SCALE_FACTOR=scale,
    )
    assert_done(result)


@pytest.mark.parametrize(
    "target",
    [
        "descentlab.engine.core.history.History.extend_to",
        "descentlab.gui.kinds.function.curve.CurvePlot.draw",
    ],
)
def test_an_unexpected_error_pauses_logs_and_keeps_the_window(home, tmp_path, target):
    result = run(
        f"""
        from functools import partial
        from PySide6.QtCore import QEventLoop, QTimer
        from descentlab.gui.app import survive
        sys.excepthook = partial(survive, window)
        set_value(window, "lr", "0.2")
        press(window, "Space", wait=False)
        loop, poll = QEventLoop(), QTimer(interval=5)
        poll.timeout.connect(lambda: window.banner.isVisible() and loop.quit())
        poll.start()
        with patch("{target}", side_effect=ZeroDivisionError("planted")):
            loop.exec()
        assert not window.workspace.session.player.playing
        assert "errors.log" in window.banner.label.text()
        press(window, "End")
        assert (frame(window).step, frame(window).method.method.lr) == (100, 0.2)
        """,
        tmp_path,
    )
    assert_done(result)
    assert "ZeroDivisionError: planted" in (home / "errors.log").read_text()


def test_s_goes_round_three_screens_and_the_notes_keep_out_of_the_way(tmp_path):
    screens = [
        {"name": name, "x": 1366 * place, "y": 0, "width": 1366, "height": 768}
        for place, name in enumerate("abc")
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    result = run(
        """
        import sys
        assert "wakepy" not in sys.modules
        press(window, "F5")
        seen = []
        for _ in range(5):
            audience = window.presenter.audience
            assert audience.geometry() == audience.screen().geometry() and window.isVisible()
            seen.append(audience.screen().name() + window.screen().name())
            press(window, "S")
            assert window.presenter.audience is not audience  # Wayland could not move it
        assert seen == ["ba", "ca", "ac", "ba", "ca"], seen
        """,
        tmp_path,
        QT_QPA_PLATFORM="offscreen:configfile=screens.json",
    )
    assert_done(result)


def test_a_lesson_named_at_launch_is_in_the_chosen_language(home, tmp_path):
    (home / "preferences.json").write_text('{"language": "zh_CN"}')
    result = run(
        """
        from descentlab.engine.lessons.lesson import locate, open_lesson
        from descentlab.gui.app import run_app
        from descentlab.gui.language import use_language
        close(window)
        use_language("en")
        opening = open_lesson(locate("momentum"))
        with patch.object(QApplication, "exec"):
            run_app(opening)
        (window,) = [w for w in app.topLevelWidgets() if type(w) is MainWindow and w.isVisible()]
        assert window.workspace.session.scene.title == "起伏曲线上的小球"
        """,
        tmp_path,
    )
    assert_done(result)
