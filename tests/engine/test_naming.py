"""Methods and runs are named by what tells them apart."""

import pytest

from descentlab.engine.core.naming import method_names
from descentlab.engine.rules.first_order import Momentum, Plain


@pytest.mark.parametrize(
    ("methods", "names"),
    [
        ((Momentum(), Plain()), ["Momentum", "Plain descent"]),
        ((Momentum(momentum=0.5), Momentum(momentum=0.888)), ["m = 0.5", "m = 0.888"]),
        (
            (Momentum(lr=0.5), Momentum(lr=0.2), Plain()),
            ["Momentum, η = 0.5", "Momentum, η = 0.2", "Plain descent"],
        ),
        ((Plain(label="Bold", lr=1.0), Plain()), ["Bold", "Plain descent"]),
        ((Plain(), Plain()), ["Plain descent (1)", "Plain descent (2)"]),
        ((Plain(label="A"), Momentum(label="A")), ["A (1)", "A (2)"]),
    ],
)
def test_no_two_methods_share_a_name(methods, names):
    assert method_names(methods) == names
