"""What a released version saved opens whole, and gives the results that it gave."""

import json
import tomllib
from pathlib import Path

import pytest

from descentlab.engine.lessons.lesson import load_lesson
from descentlab.engine.lessons.writing import lesson_text
from descentlab.main import main

RELEASED = Path(__file__).parents[1] / "released"


def assert_holds(found, wanted, place=""):
    """New keys may have been added since."""
    if isinstance(wanted, dict):
        for key, value in wanted.items():
            assert_holds(found[key], value, f"{place}.{key}")
    elif isinstance(wanted, list):
        assert len(found) == len(wanted), place
        for index, pair in enumerate(zip(found, wanted, strict=True)):
            assert_holds(*pair, f"{place}[{index}]")
    elif not isinstance(wanted, float):
        assert found == wanted, place
    else:
        assert found == pytest.approx(wanted, rel=1e-7, abs=1e-12), place


def test_a_format_1_lesson_gives_its_results(capsys):
    assert main(["run", str(RELEASED / "format-1" / "saved.toml"), "--json"]) == 0
    wanted = json.loads((RELEASED / "format-1" / "saved.json").read_text("utf-8"))
    assert_holds(json.loads(capsys.readouterr().out), wanted)


def test_a_format_1_lesson_keeps_every_key_when_it_is_saved_again():
    path = RELEASED / "format-1" / "saved.toml"
    again = tomllib.loads(lesson_text(load_lesson(path)))
    assert_holds(again["scene"], tomllib.loads(path.read_text("utf-8"))["scene"])
