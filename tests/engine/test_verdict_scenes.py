"""Verdicts on seeded scenes, against a plain computation. DESCENTLAB_VERDICTS sets how many."""

import os
import re

import numpy as np
import pytest
import verdict_truth as truth
from scenes import history_of, judged

SEEDS = range(int(os.environ.get("DESCENTLAB_VERDICTS", "100")))


def assert_plain(sentence):
    assert len(sentence) <= 110
    assert not re.search(r"nan|inf|∞|—|\{|\. ", sentence)


def assert_remedy_works(kind, method, keys, sentence):
    """Just under a limit that is named; otherwise at one of the next powers of ten."""
    if limit := re.search(r"to below (\S+)\.$", sentence):
        rates = [0.99 * float(limit[1].replace("−", "-"))]
    elif "lower the rate" in sentence:
        rates = [method["lr"] / 10**power for power in range(1, 6)]
    else:
        return
    assert max(rates) < method["lr"]
    states = (judged(history_of(kind, method | {"lr": rate}, **keys)).state for rate in rates)
    assert any(state != "diverging" for state in states)


@pytest.mark.parametrize("seed", [seed for seed in SEEDS if seed % 10 < 7])
def test_a_descent(seed):
    known, method, keys = truth.descent_scene(np.random.default_rng(seed))
    history = history_of("descent", method, **keys)
    (state, sentence), path = judged(history), history["position"]
    with np.errstate(all="ignore"):
        allowed = truth.allowed_in_descent(
            known, path, history.stopped == "diverged", "noise" in keys
        )
    assert state in allowed, (method, keys, sentence, path[-1])
    assert_plain(sentence)
    assert_remedy_works("descent", method, keys, sentence)
    if "without end" in sentence or "no lowest point" in sentence:
        assert not known.bounded
    if state == "settled":
        assert sentence.startswith("Trapped") == (known.to_local(*path[-1]) < 0.01)
    if sentence.startswith("Escaped"):
        assert known.to_local(*path[0]) < known.to_lowest(*path[0])
    if sentence.startswith("Trapped") and method["schedule"] not in ("linear", "cosine"):
        longer = history_of("descent", method, **keys | {"steps": 3 * keys["steps"]})
        assert known.to_local(*longer["position"][-1]) < 1


@pytest.mark.parametrize("seed", [seed for seed in SEEDS if seed % 10 >= 7])
def test_a_learner(seed):
    kind, method, keys = truth.learning_scene(np.random.default_rng(seed))
    history = history_of(kind, method, **keys)
    (state, sentence), path, problem = judged(history), history["position"], history.solver.problem
    with np.errstate(all="ignore"):
        if method["rule"] == "perceptron":
            allowed = truth.allowed_for_perceptron(problem, path)
        else:
            best = truth.best_weights(problem)
            allowed = truth.allowed_in_learning(best, path, history.stopped == "diverged")
    assert state in allowed, (method, keys["data"]["source"], keys["steps"], sentence)
    assert_plain(sentence)
    assert_remedy_works(kind, method, keys, sentence)
    if "guessing" in sentence:
        lines = path[1:] / np.abs(path[1:]).max(axis=1, keepdims=True)
        points = problem.scored.points
        said = lines[:, 1:] @ points.T + lines[:, :1] > 0
        assert np.mean(said == (problem.scored.labels > 0)) < 0.56
