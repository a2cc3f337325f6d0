"""The start, range and rates proposed for a new function, judged by whole runs."""

import numpy as np
import pytest

from descentlab.engine.problems.function.problem import FunctionProblem
from descentlab.engine.problems.function.proposal import with_function
from descentlab.engine.problems.function.scene import Descent
from descentlab.engine.rules.first_order import DESCENT_RULES

EVERY_RULE = Descent(
    start=(-4.0,), steps=500, method=tuple(rule() for rule in DESCENT_RULES.values())
)


def proposed(text):
    return with_function(EVERY_RULE, text, [True] * len(EVERY_RULE.method))


@pytest.mark.parametrize(
    ("text", "minimum"),
    [
        ("(1-x)^2 + 100(y-x^2)^2", (1, 1)),
        ("(x^2+y-11)^2 + (x+y^2-7)^2", (3, 2)),
        ("(x+2y-7)^2 + (2x+y-5)^2", (1, 3)),
        ("(x-30)^2 + 4(y+20)^2", (30, -20)),
        ("1e6 x^2", (0,)),
        ("1e-5 x^2", (0,)),
        ("(x-300)^2", (300,)),
        ("x^4 - 3x", (0.9086,)),
        ("x ln(x)", (0.3679,)),
        ("x - 12 - ln(x-12)", (13,)),
        ("|x-1|", (1,)),
        ("cosh(3x)", (0,)),
    ],
)
def test_the_minimum_is_in_view_and_every_rule_makes_progress(text, minimum):
    scene = proposed(text)
    low, high = np.reshape(scene.view.range, (-1, 2)).T
    for point in (minimum, scene.start):
        assert ((low < point) & (point < high)).all()
    problem = FunctionProblem(scene)
    first, least = problem.values(np.array([scene.start, minimum], dtype=float))
    for method in scene.method:
        solver = problem.solver(method)
        last = solver.advance(solver.start, None, 0, scene.steps)[0]["value"][-1]
        assert last - least < 0.05 * (first - least), method


@pytest.mark.parametrize("text", ["(x+4)^2", "x - x", "x", "-x^2", "sqrt(-1-x^2)", "sign(x)"])
def test_with_nothing_to_descend_to_the_settings_stay_usable(text):
    scene = proposed(text)
    assert scene.start == (-4,)
    assert all(1e-6 < method.lr < 100 for method in scene.method)


def test_a_plateau_gets_no_huge_rate():
    assert all(method.lr < 10 for method in proposed("1 - exp(-x^2 - y^2)").method)


def test_a_new_start_is_not_at_the_bottom_of_a_dip():
    scene = proposed("20 + x^2 - 10cos(2pi x) + y^2 - 10cos(2pi y)")
    assert np.abs(scene.start - np.round(scene.start)).min() > 0.2
