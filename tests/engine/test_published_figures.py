"""Answers from PyTorch, padasip, scikit-learn, d2l.ai, Distill, Hagan and Haykin."""

import json
from pathlib import Path

import numpy as np
import pytest
from scenes import history_of, reported, scene_of, weights_at

from descentlab.engine.core.run import Run
from descentlab.engine.formula.landscape import landscape_of
from descentlab.engine.neuron.ensemble import learning_curves
from descentlab.engine.problems.function.basins import basins_of
from descentlab.engine.rules.first_order import HeavyBall, Momentum, Nesterov, Plain
from descentlab.engine.rules.theory import Theory

CASES = json.loads(Path(__file__).with_name("reference_cases.json").read_text())["cases"]


@pytest.mark.parametrize(
    ("scene", "run"),
    [
        pytest.param(case["scene"], run, id=f"{case['name'][:12]} {run['method']['rule']}")
        for case in CASES
        for run in case["runs"]
    ],
)
def test_reference_cases(tmp_path, capsys, scene, run):
    scenes = [scene | {"steps": int(steps), "method": [run["method"]]} for steps in run["final"]]
    for found, final in zip(
        reported(tmp_path, capsys, *scenes), run["final"].values(), strict=True
    ):
        assert found["methods"][0]["final"] == pytest.approx(final, rel=1e-9, abs=1e-9)


@pytest.mark.parametrize(
    ("method", "end"),
    [
        ({"rule": "gd", "lr": 0.4}, [-0.943467, -0.000073]),
        ({"rule": "gd", "lr": 0.6}, [-0.387814, -1673.365109]),
        ({"rule": "heavy-ball", "lr": 0.6, "momentum": 0.5}, [0.007188, 0.002553]),
        ({"rule": "heavy-ball", "lr": 0.6, "momentum": 0.25}, [-0.126340, -0.186632]),
        ({"rule": "adagrad", "lr": 0.4}, [-2.382563, -0.158591]),
        ({"rule": "rmsprop", "lr": 0.4, "decay": 0.9}, [-0.010599, 0]),
    ],
)
def test_d2l_table(tmp_path, capsys, method, end):
    scene = {"kind": "descent", "function": "0.1x^2+2y^2", "start": [-5, -2], "steps": 20}
    (found,) = reported(tmp_path, capsys, scene | {"method": [method]})
    # d2l.ai has eps inside the root, which moves the sixth decimal.
    assert found["methods"][0]["final"] == pytest.approx(end, abs=2e-6)


def distance_left(method, steps=2_000):
    history = history_of("descent", method, function="x^2+25y^2", start=[1, 1], steps=steps)
    return np.abs(history["position"][-1]).max()


@pytest.mark.parametrize(
    ("method", "rule", "limit"),
    [
        ({"rule": "gd"}, Plain(), 0.04),  # Hagan
        ({"rule": "heavy-ball", "momentum": 0.5}, HeavyBall(momentum=0.5), 3 / 50),  # Distill
        ({"rule": "momentum", "momentum": 0.5}, Momentum(momentum=0.5), 6 / 50),
        ({"rule": "nesterov", "momentum": 0.5}, Nesterov(momentum=0.5), 1.5 / 50),
    ],
)
def test_stability_limits(method, rule, limit):
    assert rule.stable_below(50) == pytest.approx(limit)
    assert distance_left(method | {"lr": 0.99 * limit}) < 1e-6
    assert distance_left(method | {"lr": 1.01 * limit}) > 1e6


@pytest.mark.parametrize(("name", "rule"), [("heavy-ball", HeavyBall()), ("momentum", Momentum())])
def test_distills_best_pair_beats_its_neighbours(name, rule):
    assert HeavyBall().best_pair(1, 25) == pytest.approx((1 / 9, 4 / 9))
    lr, momentum = rule.best_pair(*landscape_of("x^2+25y^2", 1).curvatures)
    best, *others = (
        distance_left({"rule": name, "lr": lr * a, "momentum": momentum * b}, 300)
        for a, b in [(1, 1), (0.9, 1), (1.1, 1), (1, 0.9), (1, 1.1)]
    )
    assert best < min(others)


def moons_error(method, distance, seed, steps):
    data = {"source": "moons", "distance": distance}
    history = history_of("classify", method, data=data, seed=seed, steps=steps)
    task = history.solver.problem
    weights = weights_at(history, -1) if steps else task.least_squares
    return task.count_mistakes(weights, task.training), task.count_mistakes(weights, task.test) / 20


@pytest.mark.parametrize(
    ("distance", "mean", "spread"), [(1, 0.85, 0.3), (0, 2.61, 0.5), (-4, 10.1, 0.8)]
)
def test_least_squares_on_the_moons(distance, mean, spread):
    errors = [moons_error({"rule": "lms"}, distance, seed, 0)[1] for seed in range(100)]
    assert np.mean(errors) == pytest.approx(mean, abs=0.4 * spread)  # three standard errors


@pytest.mark.parametrize(("distance", "low", "high"), [(1, 0, 0.3), (0, 0, 0.9), (-4, 8.5, 13.2)])
def test_the_perceptron_on_the_moons(distance, low, high):
    method = {"rule": "perceptron", "lr": 0.9, "schedule": "linear"}
    wrong, errors = np.array([moons_error(method, distance, s, 50_000) for s in range(3)]).T
    assert low <= errors.mean() <= high
    assert distance == 0 or ((wrong == 0) == (distance == 1)).all()


@pytest.mark.parametrize(
    ("width", "spread", "floor"),
    [
        (2.9, 6.0782, 0.001376),
        (3.1, 11.1238, 0.001752),
        (3.3, 21.7132, 0.002474),
        (3.5, 46.8216, 0.004156),
    ],
)
def test_equaliser_table(width, spread, floor):
    data = {"source": "equaliser", "width": width}
    task = Run(scene_of("filter", data=data, steps=100_000)).problem
    assert task.theory.eigenvalues[-1] / task.theory.eigenvalues[0] == pytest.approx(
        spread, abs=5e-5
    )
    assert task.theory.floor == pytest.approx(floor, abs=5e-7)
    measured = Theory.of(*task.samples(20, 100_000))
    assert measured.floor == pytest.approx(floor, rel=0.02)
    assert measured.best == pytest.approx(task.theory.best, abs=2e-3)
    assert measured.correlation == pytest.approx(task.theory.correlation, abs=0.02)


def test_prediction_figure():
    history = history_of(
        "filter", {"rule": "lms", "lr": 0.001}, data={"source": "predict"}, steps=5_000
    )
    curves = learning_curves(history.solver, 500, np.array([0, 10, 4_900, 5_000]))
    assert curves.mean[:2] == pytest.approx(1, abs=0.15)
    assert curves.mean[-1] == pytest.approx(0.0203, abs=4e-4)


@pytest.mark.parametrize(
    ("function", "region", "minimum", "lowest", "count"),
    [
        ("(1-x)^2+100(y-x^2)^2", (-5, 5, -5, 5), (1, 1), 1, 1),
        ("(1-x)^2+100(y-x^2)^2", (-2, 2, -0.8, 2), (1, 1), 1, 1),
        ("(1.5-x+x*y)^2+(2.25-x+x*y^2)^2+(2.625-x+x*y^3)^2", (-4.5, 4.5) * 2, (3, 0.5), 1, 1),
        ("(x^2+y-11)^2+(x+y^2-7)^2", (-5, 5, -5, 5), (3, 2), 4, 4),
        ("20+x^2-10cos(2pi*x)+y^2-10cos(2pi*y)", (-4.5, 4.5) * 2, (0, 0), 1, 81),
    ],
)
def test_known_minima(function, region, minimum, lowest, count):
    basins = basins_of(landscape_of(function, 1), region)
    assert len(basins.minima) == count
    assert sum(map(basins.is_lowest, range(count))) == lowest
    index = int(basins.of(np.array(minimum) + 0.05))
    assert basins.minima[index] == pytest.approx(minimum, abs=1e-6)
    assert basins.depths[index] == pytest.approx(0, abs=1e-10)
