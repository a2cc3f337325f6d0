"""How long the built-in runs last, added up from the player's speed at each step."""

import pytest
from PySide6.QtCore import QObject

from descentlab.engine.core.files import RESOURCES
from descentlab.engine.core.scene import MAX_STEPS
from descentlab.engine.lessons.lesson import load_lesson
from descentlab.gui.playback.player import Player


def each_scene(folder):
    paths = sorted((RESOURCES / folder).glob("*.toml"))
    scenes = [scene for path in paths for scene in load_lesson(path).scene]
    return pytest.mark.parametrize("scene", scenes, ids=lambda scene: scene.title)


@pytest.fixture
def seconds(qtbot):
    owner = QObject()
    player = Player(owner)

    def duration(scene):
        with qtbot.waitSignal(player.loaded, timeout=60_000):
            player.load(scene, None, MAX_STEPS)
        total = 0
        for step in reversed(range(player.end)):
            player.seek(step)
            total += 1 / player.speed
        return total

    yield duration
    player.close()


@each_scene("examples")
def test_an_example_lasts_ten_to_thirty_seconds(seconds, scene):
    assert 10 <= seconds(scene) <= 30


@each_scene("lessons")
def test_a_scene_of_a_lesson_plays_for_thirty_seconds_at_most(seconds, scene):
    assert seconds(scene) <= 30
