"""The verdict on any run."""

import numpy as np

from descentlab.engine.core.history import History
from descentlab.engine.core.scene import ViewSettings
from descentlab.engine.neuron.learn import LearningHistory
from descentlab.engine.neuron.verdict import learning_verdict
from descentlab.engine.problems.function.problem import DescentHistory
from descentlab.engine.problems.function.verdict import descent_verdict


def verdict(history: History, step: int, view: ViewSettings) -> str:
    """One plain sentence from the run up to `step`. It gives away nothing that comes later."""
    step = history.clamp(step)
    with np.errstate(all="ignore"):
        if isinstance(history, DescentHistory):
            return descent_verdict(history, step, history.problem.region(view.range))
        assert isinstance(history, LearningHistory)
        return learning_verdict(history, step)
