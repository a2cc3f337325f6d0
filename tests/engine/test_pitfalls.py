"""Faults that users of similar tools met."""

import numpy as np
import pytest
from scenes import history_of, reported, scene_of, verdict_of, weights_at

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.numbers import number, short
from descentlab.engine.core.run import Run

GD = {"rule": "gd"}
TOO_FAST = {"rule": "gd", "lr": 1.1}


def test_growth_is_put_in_words():
    keys = {"function": "x^2", "start": [10], "steps": 10}
    assert history_of("descent", TOO_FAST, **keys)["position"][10] == pytest.approx(61.917364)
    words = verdict_of("descent", TOO_FAST, **keys)
    assert words.startswith("Growing")
    assert words.endswith("lower the rate to below 1.")


def test_the_history_holds_the_rate_that_ran():
    history = history_of("classify", {"rule": "lms"}, data={"source": "moons"})
    assert history.method.lr == history["rate"][1] < history.solver.theory.trace_limit


def test_a_mistake_is_judged_by_the_old_line():
    method = {"rule": "perceptron", "lr": 0.5, "weights": [0, 0, 1]}
    history = history_of(
        "classify", method, data={"source": "points", "rows": [[1, -1, 1]]}, steps=1
    )
    assert history["error"][1] == 2
    assert history["position"].tolist() == [[0, 0, 1], [1, 1, 0]]


@pytest.mark.parametrize("rule", ["lms", "nlms", "sign-sign", "rls"])
def test_the_first_error_is_the_first_target(rule):
    data = {"source": "samples", "input": [2, 1], "desired": [0.7, 3]}
    assert history_of("filter", {"rule": rule}, data=data)["error"][1] == 0.7


def test_a_file_with_unlike_units_and_labels_0_and_1(tmp_path, capsys):
    random = np.random.default_rng(3)
    labels = np.repeat([0, 1], 60)
    points = (random.normal(size=(120, 2)) + 3 * labels[:, None]) * [0.5, 400] + [15, 4_000]
    rows = [f"{a},{b},{label}" for (a, b), label in zip(points, labels, strict=True)]
    (tmp_path / "birds.csv").write_text("\n".join(["bill,mass,kind", *rows, "NA,1,0"]))
    data = {"source": "file", "file": "birds.csv", "inputs": ["bill", 2], "label": "kind"}
    methods = [{"rule": "lms"}, {"rule": "rls", "forgetting": 1}]
    (found,) = reported(
        tmp_path, capsys, {"kind": "classify", "data": data, "method": methods, "steps": 2400}
    )
    best = np.linalg.lstsq(np.c_[np.ones(120), points], 2.0 * labels - 1)[0]
    assert (found["rows"], found["rows_skipped"]) == (120, 1)
    assert found["least_squares"] == pytest.approx(best)
    lms, rls = found["methods"]
    assert rls["final"] == pytest.approx(best, rel=1e-4)
    wrong = (np.c_[np.ones(120), points] @ lms["final"] > 0) != labels
    assert lms["train_errors"] == wrong.sum() < 8
    with pytest.raises(InputError, match="same column"):
        Run(
            scene_of(
                "classify", data=data | {"file": str(tmp_path / "birds.csv"), "inputs": [1, 1]}
            )
        )


@pytest.mark.parametrize("train_bias", [True, False])
def test_starting_weights_are_in_the_datas_own_units(train_bias):
    data = {"source": "points", "rows": [[1, 50, 1], [4, 90, -1]], "standardize": True}
    method = {"rule": "lms", "weights": [1, 2, 3], "train_bias": train_bias}
    history = history_of("classify", method, data=data, steps=5)
    own = history.solver.problem.to_own_units(weights_at(history, slice(None)))
    assert own[0] == pytest.approx([1, 2, 3])
    assert (own[5, 0] != own[0, 0]) == train_bias


@pytest.mark.parametrize("size", [1e-3, 1, 1e3])
def test_rls_outlasts_silence(size):
    signal = size * np.r_[np.zeros(7_000), np.random.default_rng(0).normal(size=400)]
    desired = np.convolve(signal, [0.8, -0.4, 0.2])[: len(signal)]
    data = {"source": "samples", "input": signal.tolist(), "desired": desired.tolist()}
    history = history_of("filter", {"rule": "rls", "forgetting": 0.9}, data=data, taps=3)
    assert weights_at(history, 7_400) == pytest.approx([0.8, -0.4, 0.2])


def test_taps_are_in_the_plants_order_and_only_a_constant_rate_follows_a_change():
    keys = {"data": {"source": "identify", "switch_at": 600}, "steps": 1_200}
    constant = {"rule": "lms", "lr": 0.05}
    history = history_of("filter", constant, **keys)
    for step, plant in [(600, [0.8, -0.4, 0.2]), (1_200, [-0.3, 0.6, 0.5])]:
        assert weights_at(history, step) == pytest.approx(plant, abs=0.03)
        assert history.solver.problem.ideal_taps(step).tolist() == plant
    assert verdict_of("filter", constant, **keys).startswith("Converged")
    annealed = {"rule": "lms", "lr": 0.2, "schedule": "anneal", "tau": 10}
    assert verdict_of("filter", annealed, **keys).startswith("Not settled")


def test_the_error_is_the_cleaned_signal():
    method, keys = {"rule": "lms", "lr": 0.04}, {"data": {"source": "hum"}}
    history = history_of("filter", method, **keys)
    left = history["error"][1:] - history.solver.problem.signals.truth
    assert left[1_000:].std() < 0.02
    assert verdict_of("filter", method, **keys).startswith("The error e is the cleaned signal")


def test_hum_leaves_a_recording():
    n = np.arange(4_000)
    slow = np.sin(n / 300)
    desired = (slow + np.sin(2 * np.pi * 60 * n / 1_000 + 1)).tolist()
    data = {"source": "samples", "task": "hum", "frequency": 60, "sample_rate": 1_000}
    history = history_of("filter", {"rule": "lms"}, data=data | {"desired": desired})
    assert np.abs(history["error"][1:] - slow)[2_000:].max() < 0.02


@pytest.mark.parametrize(
    ("keys", "steps", "stopped"),
    [
        ({}, 100, "limit"),
        ({"steps": 0}, 0, "limit"),
        ({"target": 1}, 0, "target"),
        ({"target": 1 / 64}, 3, "target"),
        ({"target": 1 / 64, "steps": 3}, 3, "target"),
        ({"still": 0.125, "patience": 1}, 4, "still"),
        ({"still": 0.125, "patience": 3}, 6, "still"),
    ],
)
def test_stopping_conditions(keys, steps, stopped):
    halving = history_of("descent", GD | {"lr": 0.25}, function="x^2", start=[1], **keys)
    assert (halving.steps, halving.stopped) == (steps, stopped)


@pytest.mark.parametrize(
    ("schedule", "shares"),
    [
        ("constant", [1, 1, 1, 1]),
        ("anneal", [1, 2 / 3, 1 / 2, 2 / 5]),
        ("inverse", [1, 1 / 2, 1 / 3, 1 / 4]),
        ("exponential", [1, 0.60653066, 0.36787944, 0.22313016]),
        ("linear", [1, 0.75, 0.5, 0.25]),
        ("cosine", [1, 0.85355339, 0.5, 0.14644661]),
    ],
)
@pytest.mark.parametrize(("kind", "rule"), [("descent", "adam"), ("filter", "nlms")])
def test_schedules(kind, rule, schedule, shares):
    history = history_of(kind, {"rule": rule, "lr": 0.1, "schedule": schedule, "tau": 2}, steps=4)
    assert 10 * history["rate"][1:] == pytest.approx(shares)


def test_numbers_as_people_read_them():
    values = (-0.0, 0.5, -2.9321516, 6.0412345e102, np.inf, np.nan)
    assert list(map(number, values)) == ["0", "0.5", "−2.932152", "6.0412e102", "∞", "—"]
    values = (12_345, 0.0145204, -1e-7, 999_999, np.finfo(float).max)
    assert list(map(short, values)) == ["12300", "0.0145", "−1e−7", "1e6", "1.8e308"]
