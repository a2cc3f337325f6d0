"""At slow speeds the picture moves between steps, while every number is that of a real one."""

import numpy as np
import pytest
from driving import frame, main_plot, press, show_scene, texts, values, wait_until
from PySide6.QtGui import QImage

from descentlab.engine.core.computed import frame_of
from descentlab.engine.core.scene import ViewSettings
from descentlab.engine.problems.classify.scene import Classify
from descentlab.engine.problems.function.scene import Descent
from descentlab.engine.rules.first_order import DESCENT_RULES
from descentlab.engine.rules.lms import Lms
from descentlab.gui.export import video
from descentlab.gui.playback import player as playback
from descentlab.gui.plotting.figures import Text

SLOW = ViewSettings(speed=5)
BOWL = {"function": "x^2+4y^2", "start": (-4.0, 2.0)}


@pytest.fixture
def clock(monkeypatch):
    """The player's time, which passes only when a test says so."""
    now = [0.0]
    monkeypatch.setattr(playback, "monotonic", lambda: now[0])
    return now


def play_half_a_step(window, clock):
    player, step = window.workspace.session.player, frame(window).step
    press(window, "Space")
    wait_until(lambda: player.cursor == step + 1 and not player.busy)
    clock[0] += 0.1
    wait_until(lambda: player.arrived > 0)
    return player


@pytest.mark.parametrize("keys", [{}, BOWL])
def test_the_ball_glides_and_a_pause_puts_it_on_the_step(window, clock, keys):
    show_scene(window, Descent(view=SLOW, **keys), 1)
    plot = main_plot(window)
    before = values(plot, "ball", 0)
    play_half_a_step(window, clock)
    between = values(plot, "ball", 0)
    assert frame(window).method.arrived == 1
    press(window, "Space")
    after = values(plot, "ball", 0)
    assert frame(window).step == 2
    assert after[0, 0] == frame(window).method.last("position")[0] != before[0, 0]
    assert between == pytest.approx((before + after) / 2)


def test_the_last_step_is_glided_to_before_playing_stops(window, clock):
    show_scene(window, Descent(steps=1, view=SLOW))
    player = play_half_a_step(window, clock)
    assert player.playing
    clock[0] += 0.1
    wait_until(lambda: not player.playing)
    assert values(main_plot(window), "ball", 0)[0, 0] == frame(window).method.last("position")[0]


def test_single_steps_and_fast_play_do_not_glide_and_every_step_is_signalled(window):
    show_scene(window, Descent(steps=30, view=ViewSettings(speed=200)))
    player, glides, steps = window.workspace.session.player, [], []
    player.glided.connect(lambda: glides.append(player.arrived))
    player.worker.iterated.connect(lambda _, step: steps.append(step))
    press(window, "Right")
    press(window, "Space")
    wait_until(lambda: not player.playing)
    assert (glides, steps) == ([], list(range(1, 31)))


def test_the_line_turns_and_the_weights_glide_but_no_number_does(views):
    end = frame_of(Classify(method=(Lms(lr=0.001),)), 5)
    lines, balls, words = [], [], []
    for moment in (end.at(4), end.gliding(0.5), end):
        plot = views.show(moment)
        lines.append(values(plot, "line", 0))
        words.append(sorted(text for text in texts(plot) if any(map(str.isdigit, text))))
        balls.append(values(views.show(moment, "bowl"), "ball", 0))
    assert not np.allclose(lines[1], lines[0])
    assert not np.allclose(lines[1], lines[2])
    assert balls[1] == pytest.approx((balls[0] + balls[2]) / 2)
    assert words[1] == words[2]


@pytest.mark.parametrize("rate", [video.GIF_RATE, video.MP4_RATE])
@pytest.mark.parametrize("speed", [0.5, 1, 2, 5])
def test_a_slow_video_glides_and_reaches_each_step_on_time(speed, rate):
    shots = video.schedule(frame_of(Descent(steps=6, view=ViewSettings(speed=speed)), 6), rate)
    assert len(shots) == (6 / speed + video.HELD_SECONDS) * rate
    assert shots == sorted(shots)
    assert shots[:: round(rate / speed)][:7] == [video.Shot(step) for step in range(7)]
    assert {shot.step for shot in shots if shot.arrived < 1} == set(range(1, 7))


def test_a_fast_video_shows_whole_steps():
    shots = video.schedule(frame_of(Descent(view=ViewSettings(speed=40)), 100), video.MP4_RATE)
    assert {shot.arrived for shot in shots} == {1}


def test_a_gif_is_drawn_from_places_between_the_steps(tmp_path):
    end, places = frame_of(Descent(steps=2, view=SLOW), 2), set()

    def snapshot(moment):
        places.add(float(moment.method.pictured("position")[0]))
        image = QImage(4, 4, QImage.Format.Format_RGB32)
        image.fill(0)
        return image

    video.film_gif(tmp_path / "a.gif", snapshot, end, lambda share: None)
    real = end.method.rows("position")[:, 0]
    assert sorted(places) == pytest.approx(np.interp(np.arange(5) / 2, range(3), real))


def test_a_label_keeps_its_side_of_a_gliding_ball(views):
    end = frame_of(Descent(method=(DESCENT_RULES["gd"](lr=0.22, label="Hop"),), **BOWL), 6)
    for step in range(2, 7):
        views.show(end.at(step - 1))
        sides = []
        for share in np.linspace(0.05, 0.95, 10):
            plot = views.show(end.at(step).gliding(share))
            figures = [getattr(item, "figure", None) for item in plot.items()]
            box = next(
                each.box for each in figures if isinstance(each, Text) and each.text == "Hop"
            )
            offset = box.center().toTuple() - plot.mapping.pixels(values(plot, "ball", 0))[0]
            sides.append(np.sign(offset.round()))
        assert np.diff(sides, axis=0).any(axis=1).sum() <= 1
