"""A frame holds what has been revealed, and nothing else."""

from string import Formatter

import numpy as np
import pytest
from lesson_fuzz import RULES
from scenes import scene_of

from descentlab.engine.core.computed import compute
from descentlab.engine.core.explain import explain
from descentlab.engine.core.run import Run
from descentlab.engine.core.scene import Ghost


@pytest.mark.parametrize(
    ("kind", "rule"), [(kind, rule) for kind, rules in RULES.items() for rule in rules]
)
def test_a_term_appears_with_the_stage_that_prints_it(kind, rule):
    computed = compute(scene_of(kind, {"rule": rule}, steps=9), 9)
    stages = computed.frame(5).method.stages
    recorded, printed = set(computed.frame(5).method.terms(5)), set()
    for index, stage in enumerate(stages[:-1]):
        run = computed.frame(5, index).method
        printed |= {name for _, name, _, _ in Formatter().parse(stage.numbers)}
        # The arrows of a move are there as soon as the move is.
        arrows = {"kept", "push"} if "move" in printed else set()
        assert set(run.terms(5)) == (printed | arrows) & recorded
        assert [bool(line.pieces) for line in explain(run)] == [
            n <= index for n in range(len(stages))
        ]
        assert (run.step, run.term("position"), len(run.rows("position"))) == (4, None, 5)
    assert computed.frame(5, len(stages) - 1).method.step == 5


def test_no_later_step_can_be_read():
    scene = scene_of("descent", {"rule": "gd"}, {"rule": "adam"})
    frame = compute(scene, 100, Ghost(scene_of("descent"))).frame(7, 0)
    assert [run.step for run in (*frame.methods, *frame.ghosts, *frame.outlook)] == [
        6,
        6,
        100,
        100,
        100,
    ]
    hidden = frame.without_future()
    assert (hidden.outlook, hidden.known_end, hidden.ended) == ((), None, False)
    for run in (*hidden.methods, *hidden.ghosts):
        assert (run.stopped, run.until(50).step, run.overview("value")[0][-1]) == (None, 6, 6)
        for steps in (7, -1, np.array([0, 7])):
            with pytest.raises(IndexError):
                run.at("position", steps)


@pytest.mark.parametrize(
    ("function", "at", "wanted"),
    [
        ("(1-x)^2 + 100(y-x^2)^2", [1, 1], [[802, -400], [-400, 200]]),
        ("x^2 + x*y", [3, 4], [[2, 1], [1, 0]]),
        ("0.4*x^2 + 3*exp(-(x+2)^2)", [-2], [[-5.2]]),
        ("0.4*x^2 + 3*exp(-(x+2)^2)", [-1], [[0.8 + 6 / np.e]]),
    ],
)
def test_a_rule_can_ask_for_the_exact_hessian(function, at, wanted):
    objective, x = (
        Run(scene_of("descent", function=function)).problem.objective,
        np.array(at, float),
    )
    np.testing.assert_allclose(objective.hessian(x), wanted)
    np.testing.assert_allclose(objective.hessian(np.column_stack([x, x]))[..., 1], wanted)
