"""Random lessons, from ordinary to absurd, and all that the program does with one."""

import datetime
import io
import json
import math

import numpy as np
import tomli_w
from scenes import verdict_at

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.explain import explain
from descentlab.engine.core.report import scene_report, scene_summary
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.run import Run
from descentlab.engine.core.steps_table import write_csv
from descentlab.engine.lessons.lesson import parse_lesson
from descentlab.engine.lessons.writing import lesson_text
from descentlab.engine.neuron.ensemble import learning_curves
from descentlab.engine.neuron.solver import Neuron

SIZES = [0, 5e-324, 1e-300, 1e-160, 1e-9, 0.01, 0.1, 0.5, 0.9, 1, 3, 1e6, 1e100, 1e150]
SHARES = [0, 1e-9, 0.01, 0.5, 0.9, 0.999999]
JUNK = [math.nan, math.inf, -1, 10**400, True, "", "x\0", [], [[]], {}, {"a - at `$.b": 1}]
JUNK += [datetime.date(2000, 1, 1), 1.5, [1, "a"], [{}]]
FUNCTIONS = ["x^2", "ln(x)", "1/x", "abs(x)+y", "x^2-y^2", "sqrt(x*y)", "exp(x^2)", "x-x", "x+"]
FUNCTIONS += ["tan(x)", "k*x^2+y^2", "-x^4"]
SCHEDULES = ["constant", "anneal", "inverse", "exponential", "linear", "cosine"]
RULE_KEYS = {
    "momentum": ["momentum"],
    "heavy-ball": ["momentum"],
    "nesterov": ["momentum"],
    "adagrad": ["eps"],
    "rmsprop": ["decay", "eps"],
    "adam": ["beta1", "beta2", "eps"],
    "nlms": ["eps"],
    "rls": ["forgetting", "eps"],
}
RULES = {
    "descent": ["gd", "momentum", "heavy-ball", "nesterov", "adagrad", "rmsprop", "adam"],
    "classify": ["lms", "perceptron", "nlms", "sign-sign", "rls"],
    "filter": ["lms", "nlms", "sign-sign", "rls"],
}


def random_lesson(random):
    pick = random.choice

    def some(**keys):
        return {key: value for key, value in keys.items() if random.random() < 0.5}

    def reals(count):
        scale = pick(SIZES)
        return [pick([-1, 0, 0.3, 1]) * pick([scale, scale, pick(SIZES)]) for _ in range(count)]

    def method(kind):
        rule = pick(RULES[kind])
        keys = some(**{key: pick(SHARES) for key in RULE_KEYS.get(rule, ())})
        if rule != "rls":
            keys |= some(lr=pick(SIZES), schedule=pick(SCHEDULES), tau=pick(SIZES[1:]))
        keys |= some(change=[{"step": pick([0, 1, 7, 10**9]), **keys}])
        if kind != "descent":
            keys |= some(weights=reals(3), train_bias=False)
        return {"rule": rule, **keys, **(some(anneal_per_weight=True) if rule == "lms" else {})}

    kind, count = pick(list(RULES)), pick([1, 2, 30])
    scene = {"kind": kind, "steps": pick([0, 1, 2, 30]), "method": [method(kind), method(kind)]}
    if kind == "descent":
        scene |= some(function=pick(FUNCTIONS), start=reals(pick([1, 1, 2])), noise=pick(SIZES))
        scene |= some(target=reals(1)[0], still=pick(SIZES), k=reals(1)[0])
    elif kind == "classify":
        rows = [[*row, pick([-1, 1])] for row in zip(reals(count), reals(count), strict=True)]
        points = some(standardize=True, shuffle=False, test_share=pick(SHARES))
        moons = some(radius=pick(SIZES[1:-2]), width=pick(SIZES[:-2]), size=2, test_size=0)
        sources = {"arcs": some(test_size=0), "moons": moons, "points": {"rows": rows, **points}}
    else:
        noise = some(noise=pick(SIZES[:-2]))
        signals = {"input": reals(count), "desired": reals(count), "sample_rate": 200}
        sources = {
            "samples": signals | some(task=pick(["predict", "hum"])),
            "hum": some(frequency=pick(SIZES[1:]), amplitude=pick(SIZES[:-2])),
            "identify": noise | some(plant=reals(count), switch_at=pick([0, 5, 10**30])),
            "predict": noise | some(pole=pick(SHARES)),
            "equaliser": noise | some(width=pick([1, 2, 100]), delay=pick([0, 256])),
        }
        scene["taps"] = 3
    if kind != "descent":
        source = pick([*sources, *list(sources.keys() & {"points", "samples"}) * 2])
        scene["data"] = {"source": source, **sources[source]}
    lesson = {"scene": [scene]}
    if random.random() < 0.25:
        first = scene["method"][0]
        table = pick([lesson, scene, first, scene.get("data", scene), *first.get("change", ())])
        table[pick([*table, "view", "ghost", "stop", "a - at `$.b"])] = pick(JUNK)
    return tomli_w.dumps(lesson)


def exercise(text):
    """Whether the lesson ran. Anything but an InputError escapes."""
    try:
        lesson = parse_lesson(text)
        (scene,) = lesson.scene
        run = Run(scene).finish()
    except InputError:
        return False
    assert parse_lesson(lesson_text(lesson)) == lesson
    json.dumps(scene_report(scene, run), allow_nan=False)
    scene_summary(scene, run, 1)
    write_csv([(run.problem, run.revealed())], io.StringIO())
    for history in run.histories:
        for step in {0, 1, run.steps // 2, run.steps}:
            assert explain(Revealed(history, step))
            assert not {"nan", "inf"} & set(verdict_at(history, step).split())
        if isinstance(history.solver, Neuron):
            learning_curves(history.solver, 2, np.arange(history.limit + 1))
    return True
