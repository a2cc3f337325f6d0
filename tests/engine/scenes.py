"""Scenes and runs from the keys of a lesson file."""

import json

import numpy as np
import tomli_w

from descentlab import main
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.run import Run
from descentlab.engine.lessons.lesson import parse_lesson

PUBLISHED_LMS = {
    "rule": "lms",
    "lr": 0.1,
    "schedule": "anneal",
    "tau": 128,
    "anneal_per_weight": True,
    "train_bias": False,
}


def scene_of(kind, *methods, **keys):
    table = {"kind": kind, **keys} | ({"method": list(methods)} if methods else {})
    return parse_lesson(tomli_w.dumps({"scene": [table]})).scene[0]


def history_of(kind, method, **keys):
    return Run(scene_of(kind, method, **keys)).finish().histories[0]


def verdict_of(kind, method, at=None, **keys):
    scene = scene_of(kind, method, **keys)
    run = Run(scene).finish()
    return verdict_at(run.histories[0], run.steps if at is None else at)


def reported(folder, capsys, *scenes):
    """The scenes of `descentlab run --json`, which must be strict JSON."""

    def refuse(constant):
        raise AssertionError(constant)

    path = folder / "lesson.toml"
    path.write_text(tomli_w.dumps({"scene": list(scenes)}), encoding="utf-8")
    assert main.main(["run", str(path), "--json"]) == 0
    return json.loads(capsys.readouterr().out, parse_constant=refuse)["scenes"]


def assert_same_runs(first, second):
    for one, other in zip(first.histories, second.histories, strict=True):
        assert (one.steps, one.stopped) == (other.steps, other.stopped)
        assert one.terms(0).keys() == other.terms(0).keys()
        for name in one.terms(0):
            np.testing.assert_array_equal(one[name], other[name], err_msg=name)


def weights_at(history, steps):
    return history.solver.with_bias(history["position"][steps])


def judged(history, step=None):
    with np.errstate(all="ignore"):
        run = Revealed(history, history.steps if step is None else step)
        return history.solver.problem.verdict(run)


def verdict_at(history, step):
    return judged(history, step).sentence
