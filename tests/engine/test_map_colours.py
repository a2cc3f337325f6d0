"""Which cells of a map count as diverged."""

import numpy as np
import pytest
from scenes import scene_of

from descentlab.engine.core.run import Run
from descentlab.engine.problems.function.basins import basins_of
from descentlab.engine.problems.function.outcomes import DIVERGED, outcomes

RAVINE = "0.5*(x^2 + 25*y^2)"


def diverged(function, start, rule, steps=80, **varied):
    scene = scene_of("descent", {"rule": rule}, function=function, start=start, steps=steps)
    problem = Run(scene).problem
    basins = basins_of(problem.landscape, problem.region(None))
    varied = {key: np.ravel(values) for key, values in varied.items()}
    return outcomes(problem, basins, scene.method[0], varied).basin == DIVERGED


def test_a_ravine_diverges_exactly_beyond_its_stability_limit():
    rate, momentum = np.meshgrid(np.geomspace(1e-4, 10, 90), np.linspace(0.005, 0.995, 40))
    found = diverged(RAVINE, [-4.5, 1.5], "heavy-ball", lr=rate, momentum=momentum)
    assert (found == (25 * rate > 2 + 2 * momentum).ravel()).all()


def test_a_start_on_the_floor_of_a_ravine_meets_only_the_gentle_limit():
    found = diverged(RAVINE, [-4.5, 0], "gd", lr=[0.05, 0.5, 1.99, 2.01])
    assert found.tolist() == [False, False, False, True]


@pytest.mark.parametrize(
    ("function", "rate", "expected"),
    [
        ("x^2 + sin(x)", 1.3, True),  # it ends near 1e16
        ("x^2 + sin(x)", 0.3, False),
        ("0 - x^2", 0.2, True),  # no lower bound
        ("sqrt(1 + (x-40)^2)", 1.0, False),  # a minimum out of view
        ("abs(x)", 30.0, False),  # a wide cycle
        ("x", 1.0, False),
    ],
)
def test_a_run_that_grows_has_diverged_before_it_overflows(function, rate, expected):
    assert diverged(function, [2.0], "gd", lr=[rate]).tolist() == [expected]
