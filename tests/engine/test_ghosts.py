"""A ghost is the same however it was reached, and owns up to ending early."""

import pytest

from descentlab.engine.core.computed import compute
from descentlab.engine.core.run import Run
from descentlab.engine.core.scene import Ghost
from descentlab.engine.problems.function.scene import Descent
from descentlab.engine.rules.first_order import Plain


@pytest.mark.parametrize(
    ("steps", "held", "label"), [(10_241, 10_241, "old"), (13_000, 12_000, "old, to step 12,000")]
)
def test_a_ghost_does_not_depend_on_how_far_its_run_was_played(steps, held, label):
    old = Descent(steps=steps, method=tuple(Plain(lr=n / 100) for n in range(1, 5)))
    new = Descent(steps=steps, method=(Plain(),))
    for known in ((), (Run(old).finish(),)):
        ghost = compute(new, steps, Ghost(old, "old"), known).frame(steps).ghosts[0]
        assert (ghost.step, ghost.name) == (held, label)
