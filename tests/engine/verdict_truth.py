"""Seeded, ordinary scenes, and what a plain computation from their whole paths says of them.

Nothing here uses the verdicts' code. The functions' minima and saddles are written by hand.
Each `allowed_*` gives the states that are true of a path; in a clear case there is only one.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

SCHEDULES = ["constant"] * 5 + ["anneal", "inverse", "exponential", "linear", "cosine"]
RULES = ["gd", "gd", "momentum", "heavy-ball", "nesterov", "adagrad", "rmsprop", "adam"]


def to(*points):
    """The distance to the nearest of `points`."""
    return lambda *x: min((math.dist(x, np.atleast_1d(p)) for p in points), default=math.inf)


class Known(NamedTuple):
    formula: str
    variables: int
    to_lowest: Callable
    to_local: Callable = to()
    to_saddle: Callable = to()
    bounded: bool = True
    domain: Callable = lambda *x: True


def _to_hyperbola(x, y):
    return abs(x * y - 1) / max(math.hypot(x, y), 1)


HIMMELBLAU = [(3, 2), (-2.805118, 3.131312), (-3.779310, -3.283186), (3.584428, -1.848126)]
FUNCTIONS = [
    Known("x^2", 1, to(0)),
    Known("(x-10)^2", 1, to(10)),
    Known("0.1*(x-300)^2", 1, to(300)),
    Known("50x^2+3", 1, to(0)),
    Known("x^4", 1, to(0)),
    Known("x^6+1", 1, to(0)),
    Known("abs(x-1)", 1, to(1)),
    Known("sqrt(1+(x-40)^2)", 1, to(40)),
    Known("max(0,1-x)", 1, lambda x: max(0, 1 - x)),
    Known("max(0,abs(x)-1)^2", 1, lambda x: max(0, abs(x) - 1)),
    Known("0.4*x^2+3*exp(-(x+2)^2)", 1, to(0.155291), to(-2.932152), to(-2.356973)),
    Known("0.1x^4-0.6x^3-1.5x^2", 1, to(5.794362), to(-1.294362), to(0)),
    Known("(x^2-1)^2", 1, to(1, -1), to(), to(0)),
    Known("cos(x)", 1, lambda x: abs(x % math.tau - math.pi), to(), to(0)),
    Known("1-exp(-x^2)", 1, to(0)),
    Known("exp(x)", 1, to()),
    Known("x-ln(x)", 1, to(1), domain=lambda x: x > 0),
    Known("2x", 1, to(), bounded=False),
    Known("-x^2", 1, to(), to(), to(0), bounded=False),
    Known("x^3-3x", 1, to(), to(1), to(-1), bounded=False),
    Known("x^2+10y^2", 2, to((0, 0))),
    Known("(x-7)^2+y^2", 2, to((7, 0))),
    Known("(x+y-1)^2", 2, lambda x, y: abs(x + y - 1) / 2**0.5),
    Known("(x*y-1)^2", 2, _to_hyperbola, to(), to((0, 0))),
    Known("(x^2+y^2-4)^2", 2, lambda x, y: abs(math.hypot(x, y) - 2), to(), to((0, 0))),
    Known("abs(x)+2abs(y)", 2, to((0, 0))),
    Known("abs(x-2y)+0.1(x-2)^2", 2, to((2, 1))),
    Known("x^2-y^2+y^4/8", 2, to((0, 2), (0, -2)), to(), to((0, 0))),
    Known("(1-x)^2+100(y-x^2)^2", 2, to((1, 1))),
    Known("(x^2+y-11)^2+(x+y^2-7)^2", 2, to(*HIMMELBLAU)),
    Known("x^2-y^2", 2, to(), to(), to((0, 0)), bounded=False),
    Known("x+y^2", 2, to(), bounded=False),
    Known("x^3-3x*y^2", 2, to(), to(), to((0, 0)), bounded=False),
]


def _rate(random, low, high):
    return float(f"{10 ** random.uniform(low, high):.1g}")


def _schedule(random):
    return {"schedule": str(random.choice(SCHEDULES)), "tau": int(random.choice([10, 50, 128]))}


def descent_scene(random):
    """The function's truths, a method, and the scene's other keys."""
    known = FUNCTIONS[random.integers(len(FUNCTIONS))]
    start = np.round(random.uniform(-4, 4, known.variables), 1)
    if random.random() < 0.15:
        start[-1] = 0
    if not known.domain(*start):
        start = np.abs(start) + 0.5
    method = {"rule": str(random.choice(RULES)), "lr": _rate(random, -2.5, 0.2)} | _schedule(random)
    keys = {"function": known.formula, "start": start.tolist()}
    keys["steps"] = int(random.choice([20, 100, 100, 300, 1_000]))
    if random.random() < 0.15:
        keys |= {"noise": float(random.choice([0.1, 1])), "seed": int(random.integers(100))}
    return known, method, keys


def allowed_in_descent(known, path, overflowed, noisy):
    x = path[-1]
    if not known.domain(*x):
        return {"undefined"}
    if overflowed:
        return {"diverging"}
    steps, moves = len(path) - 1, np.hypot.reduce(np.abs(np.diff(path, axis=0)), axis=1)
    recent = path[-max(4, steps // 5) :]
    if np.abs(x).max() > 1e12:
        growing = np.abs(x).max() > 1.001 * np.abs(path[-2]).max()
        return (
            {"diverging", "moving"}
            if growing
            else {"diverging", "moving", "stalled", "cycling"}
            | ({"settled"} if known.to_lowest(*x) < 0.01 * np.abs(x).max() else set())
        )
    gaps = np.array([min(known.to_lowest(*p), known.to_local(*p)) for p in path[steps // 2 :]])
    wander, gap = np.ptp(recent, axis=0).max(), gaps[-1]
    if wander < 1e-6:
        if gap < 1e-5:
            return {"settled"}
        if known.to_saddle(*x) < 1e-6:
            return {"saddle"}
        if gap > 0.05 and known.to_saddle(*x) > 0.05 and moves[-1] <= moves[-5]:
            return {"stalled"}
    if steps >= 100 and moves[-1] > 0.01 and np.abs(path[-20:-2] - path[-18:]).max() < 1e-10:
        return {"cycling"}
    far = np.hypot.reduce(np.abs(path - path[0]), axis=1)
    quarter = max(steps // 4, 1)
    if far[-1] > 1e4 and (np.diff(moves[-10:]) > 0).all() and far[-1] > 10 * far[-quarter]:
        return {"diverging"}
    allowed = {"moving"}
    if moves[-1] < 2e-3:
        allowed |= {"settled"} if gap < 5e-3 else set()
        allowed |= {"saddle"} if known.to_saddle(*x) < 5e-3 else set()
        allowed |= {"stalled"} if gap > 1e-4 else set()
    swings_grow = moves[-4:].max() > moves[-12:-4].max()
    if swings_grow or (not known.bounded and far[-1] > far[-1 - quarter]):
        allowed.add("diverging")
    early, late = np.array_split(path[steps // 2 :], 2)
    travelled = moves[steps // 2 :].sum()
    goes_back = math.dist(early[0], x) < travelled / 2
    if (
        goes_back
        and np.ptp(late, axis=0).max() > (0.3 if noisy else 0.6) * np.ptp(early, axis=0).max()
    ):
        allowed.add("cycling")
    return allowed


def learning_scene(random):
    """A kind, a method, and the scene's other keys."""
    kind = str(random.choice(["classify", "filter"]))
    rule = str(random.choice(["lms", "lms", "nlms", "sign-sign", "rls", "perceptron"]))
    if kind == "filter":
        rule = rule.replace("perceptron", "lms")
        data = {"source": str(random.choice(["identify", "predict", "equaliser", "hum"]))}
        if data["source"] == "identify" and random.random() < 0.3:
            data["switch_at"] = 150
    elif random.random() < 0.5:
        data = {"source": "moons", "distance": float(random.choice([1, -4])), "size": 100}
    else:
        labels = np.resize([1, -1], 30)
        points = random.normal(size=(30, 2)) + labels[:, None] * random.choice([0.5, 3])
        rows = [
            [*point, label] for point, label in zip(points.tolist(), labels.tolist(), strict=True)
        ]
        data = {"source": "points", "rows": rows}
    method = {"rule": rule}
    if rule != "rls":
        highest = {"nlms": 0.5, "sign-sign": -1}.get(rule, 0)
        method |= {"lr": _rate(random, highest - 3.5, highest)} | _schedule(random)
    steps = int(random.choice([50, 400, 2_000, 5_000]))
    return kind, method, {"data": data, "steps": steps, "seed": int(random.integers(100))}


def best_weights(problem):
    """By least squares on the samples themselves, or the textbook's value where there is one."""
    data = problem.scene.data
    if hasattr(data, "plant"):
        return np.array(
            data.plant_after if problem.steps > (data.switch_at or math.inf) else data.plant
        )
    if hasattr(data, "pole"):
        return np.array([data.pole])
    if hasattr(data, "delay"):
        taps = [0, *((1 + math.cos(math.tau * k / data.width)) / 2 for k in (-1, 0, 1))]
        channel = np.array([np.roll(np.pad(taps, (0, 10)), shift) for shift in range(11)])
        return np.linalg.solve(
            channel @ channel.T + data.noise * np.eye(11), channel[:, data.delay]
        )
    desired = problem.training.labels if hasattr(problem, "training") else problem.desired
    return np.linalg.lstsq(problem.inputs, desired)[0]


def allowed_in_learning(best, path, overflowed):
    if overflowed:
        return {"diverging"}
    steps = len(path) - 1
    off = np.hypot.reduce(np.abs(path - best), axis=1) / np.linalg.norm(best)
    late = path[-(steps // 4) :]
    wander = np.ptp(late, axis=0).max() / np.linalg.norm(best)
    if off[-(steps // 4) - 1 :].max() < 0.003:
        return {"settled"}
    if off[-1] > 0.2 and wander < 1e-7 * off[-1]:
        return {"stalled"}
    if off[-1] > 1e6 and off[-10:].min() > 100 * off[: -(steps // 4)].max():
        return {"diverging"}
    allowed = {"moving"}
    if off[-1] < 0.2 and off[-(steps // 4) :].mean() < 0.12:
        allowed.add("settled")
    last_move = np.abs(path[-1] - path[-2]).max() / np.linalg.norm(best)
    if off[-1] < 0.05 and last_move < 1e-3:  # where a falling rate has left it
        allowed.add("settled")
    if off[-1] > 0.01 and last_move < 0.01 * max(off[-1], 1):
        allowed.add("stalled")
    if off[steps // 2 :].max() > 2:
        allowed.add("diverging")
    if (
        math.dist(late[0], late[-1])
        < np.hypot.reduce(np.abs(np.diff(late, axis=0)), axis=1).sum() / 2
    ):
        allowed.add("cycling")
    return allowed


def allowed_for_perceptron(problem, path):
    wrong = (problem.inputs @ path[-1] > 0) != (problem.training.labels > 0)
    if not wrong.any():
        return {"settled"}
    moves = np.abs(np.diff(path[len(path) // 2 :], axis=0)).max(axis=1)
    allowed = {"moving"}
    if moves[-2:].max() < 0.01 * np.abs(path[-1]).max():
        allowed.add("stalled")
    if np.count_nonzero(moves) >= 4:
        allowed.add("cycling")
    return allowed
