import threading

import pytest
from driving import (
    click,
    close,
    drag,
    frame,
    pick,
    press,
    run,
    set_value,
    settle,
    wait_until,
)
from PySide6.QtCore import QObject, QPoint, Qt, QThread

from descentlab.engine.core.history import History
from descentlab.gui.playback.player import MAX_IN_FLIGHT


class Listener(QObject):
    def __init__(self, parent, seen):
        super().__init__(parent)
        self.seen = seen

    def hear(self, request, step):
        if not request.stale:
            self.seen.append(step)


def signals_of(window):
    seen = []
    window.workspace.session.player.worker.iterated.connect(Listener(window, seen).hear)
    return seen


def play_to_the_end(window):
    press(window, "+", times=15)
    click(window.tab.transport.start)
    wait_until(lambda: not window.workspace.session.player.playing)
    settle(window)


def test_the_first_example_plays_to_its_published_end(window):
    seen = signals_of(window)
    play_to_the_end(window)
    assert seen == list(range(1, 101))
    assert window.tab.this_step.result() == "x = 0.053971"
    assert "while the minimum is 0.155291" in window.tab.verdict.sentence()
    assert run(window).histories[1]["position"][100] == pytest.approx([-2.932152], abs=1e-6)


def test_the_second_example_signals_every_update_and_scores_990(window):
    press(window, "Ctrl+2")
    seen = signals_of(window)
    play_to_the_end(window)
    assert seen == list(range(1, 10_242))
    assert "990 of 1,024 test points right; settled" in window.tab.verdict.sentence()


def test_each_iteration_is_signalled_as_it_is_made(window):
    made, worker = [], window.workspace.session.player.worker
    worker.iterated.connect(
        lambda request, step: made.append((step, request.run.steps)),
        Qt.ConnectionType.DirectConnection,
    )
    press(window, "Right", times=12)
    # One update is made ahead, as only that tells whether a step is the last finite one.
    assert made == [(step, step + 1) for step in range(1, 13)]


def test_nothing_moves_without_the_workers_signal(window):
    window.workspace.session.player.worker.iterated.disconnect()
    press(window, "Right", wait=False)
    wait_until(lambda: run(window).steps > 1)
    assert frame(window).step == 0


def test_the_engine_runs_off_the_gui_thread(window, monkeypatch):
    threads, extend = set(), History.extend_to

    def watched(history, step):
        threads.add(threading.get_ident())
        extend(history, step)

    monkeypatch.setattr(History, "extend_to", watched)
    click(window.tab.transport.step)
    click(window.tab.transport.end)
    set_value(window, "lr", "0.2")
    assert len(threads) == 1
    assert threading.get_ident() not in threads


def test_buttons_move_one_update_at_a_time(window):
    transport, seen = window.tab.transport, signals_of(window)
    click(transport.step)
    assert window.tab.this_step.result() == "x = −3.970198"
    click(transport.step)
    assert window.tab.this_step.result() == "x = −3.914051"
    assert seen == [1, 2]
    assert run(window).steps < 5
    click(transport.back)
    assert frame(window).step == 1
    click(transport.end)
    click(transport.step)
    assert frame(window).step == 100
    click(transport.reset)
    click(transport.back)
    assert frame(window).step == 0


def test_quick_presses_lose_no_step(window):
    seen = signals_of(window)
    press(window, "Right", times=40)
    assert seen == list(range(1, 41))


@pytest.mark.parametrize("focus", ["examples", "timeline", "button", "tabs"])
def test_keys_work_wherever_the_focus_is(window, focus):
    tab = window.tab
    widgets = {"examples": tab.examples, "timeline": tab.transport.timeline}
    widgets |= {"button": tab.transport.end, "tabs": window.pages.tabBar()}
    widgets[focus].setFocus()
    for keys, step in (("Right", 1), ("Right", 2), ("Left", 1), ("End", 100), ("Home", 0)):
        press(window, keys)
        assert frame(window).step == step
    press(window, "Space")
    assert tab.session.player.playing
    press(window, "Space")
    assert not tab.session.player.playing


def test_keys_are_text_while_typing(window):
    entry = window.tab.form.controls["start",].entry
    entry.setFocus()
    for keys in ("End", "Space", "Left"):
        press(window, keys)
    assert (entry.text(), frame(window).step) == ("-4 ", 0)
    assert not window.workspace.session.player.playing


def test_speed_runs_from_half_a_step_to_2000_a_second(window):
    press(window, "-", times=20)
    assert window.workspace.session.player.speed == 0.5
    press(window, "+", times=20)
    assert window.workspace.session.player.speed == 2000


def test_scrubbing_goes_anywhere(window):
    timeline = window.tab.transport.timeline
    click(timeline, QPoint(timeline.width() // 2, 8))
    assert frame(window).step == pytest.approx(50, abs=1)
    drag(timeline, QPoint(timeline.width() // 4, 8), QPoint(timeline.width() - 1, 8))
    assert frame(window).step == 100


def test_pause_holds_and_nothing_arrives_late(window):
    press(window, "Ctrl+2")
    press(window, "+", times=15)
    seen, player = signals_of(window), window.workspace.session.player
    press(window, "Space", wait=False)
    wait_until(lambda: player.cursor > 300)
    press(window, "Space", wait=False)
    paused_at = player.cursor
    settle(window)
    assert seen == list(range(1, paused_at + 1))
    assert run(window).steps <= paused_at + MAX_IN_FLIGHT + 1


def test_an_edit_recomputes_to_the_same_step(window):
    press(window, "Right", times=2)
    set_value(window, "momentum", "0")
    assert frame(window).step == 2
    assert window.tab.this_step.result() == "x = −3.462193"


def test_leaving_a_tab_pauses_it(window):
    player = window.workspace.session.player
    press(window, "Space")
    bar = window.pages.tabBar()
    click(bar, bar.tabRect(1).center())
    assert window.workspace.tab == "lms"
    assert not player.playing


def test_an_overflow_stops_stays_and_says_why(window):
    press(window, "Ctrl+2")
    pick(window.tab.examples, "Constant 0.1 overflows")
    play_to_the_end(window)
    said = window.tab.verdict.sentence()
    assert frame(window).step == 388
    for words in ("Overflowed at step 389", "no better than guessing", "lower the rate"):
        assert words in said


def test_no_thread_outlives_the_window(window):
    press(window, "Space")
    press(window, "Ctrl+2")
    set_value(window, "steps", "1000000")
    press(window, "End", wait=False)
    threads = window.findChildren(QThread)
    assert len(threads) == 2
    assert all(thread.isRunning() for thread in threads)
    close(window)
    assert not any(thread.isRunning() for thread in threads)


def test_a_step_can_be_taken_in_parts(window):
    click(window.tab.transport.parts)
    visited = []
    for keys in ["Right"] * 4 + ["Left"] * 4:
        press(window, keys)
        visited.append((frame(window).step, frame(window).stage, window.tab.this_step.result()))
    start, first = "x = −4", "x = −3.970198"
    assert visited == [
        *[(1, 0, start), (1, 1, start), (1, 2, first), (2, 0, first)],
        *[(1, 2, first), (1, 1, start), (1, 0, start), (0, None, start)],
    ]
