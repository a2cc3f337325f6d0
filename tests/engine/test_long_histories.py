"""A history that keeps only checkpoints reads as one that keeps everything, to the bit."""

import random
import tracemalloc

import numpy as np
import pytest
from lesson_fuzz import RULES
from scenes import assert_same_runs, scene_of
from test_run_properties import varied_scene

from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.run import Run

EVERY_RULE = [(kind, rule) for kind, rules in RULES.items() for rule in rules]


@pytest.mark.parametrize(("kind", "rule"), EVERY_RULE)
@pytest.mark.parametrize("budget", [3_000, 50_000])
def test_blocks_are_made_again_to_the_same_bits(kind, rule, budget):
    scene, draw = (
        varied_scene(kind, rule, 3, steps=1_500 if kind == "descent" else 9_000),
        random.Random(rule),
    )
    whole, sparse = Run(scene).finish(), Run(scene, budget)
    (wanted,), (history,) = whole.histories, sparse.histories
    assert len(history.kept_steps()) < history.limit
    while not sparse.finished:
        sparse.advance_to(sparse.steps + draw.choice([0, 0, 1, 50, 700]))
        step = draw.randint(0, history.steps)
        np.testing.assert_equal(history.terms(step), wanted.terms(step))
    assert_same_runs(sparse, whole)
    steps = np.array([0, 1, 777, history.steps])
    np.testing.assert_array_equal(history.at("position", steps), wanted["position"][steps])
    steps, positions = Revealed(history, 1_400).overview("position")
    np.testing.assert_array_equal(positions, wanted["position"][steps])


@pytest.mark.parametrize("keys", [{"target": 1e-30}, {"still": 1e-16}, {"start": [1e-30], "k": -1}])
def test_a_long_run_stops_where_a_whole_one_does(keys):
    scene = scene_of(
        "descent", {"rule": "gd", "lr": 0.03}, function="k*x^2", **{"k": 1, "steps": 20_000} | keys
    )
    sparse = Run(scene, 5_000).finish()
    assert sparse.histories[0].stopped != "limit"
    assert_same_runs(sparse, Run(scene).finish())


def test_memory_does_not_grow_with_steps_times_weights():
    def peak(steps):
        tracemalloc.start()
        Run(scene_of("filter", taps=200, steps=steps)).finish()
        found = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return found

    # Every weight and its change would be 3,200 bytes a step.
    assert peak(60_000) - peak(20_000) < 40_000 * 200
