"""The verdict on any run."""

import numpy as np

from descentlab.engine.descent.descend import DescentHistory
from descentlab.engine.descent.verdict import descent_verdict
from descentlab.engine.history import History
from descentlab.engine.learning.learn import LearningHistory
from descentlab.engine.learning.verdict import learning_verdict
from descentlab.engine.scene import View


def verdict(history: History, step: int, view: View) -> str:
    """One plain sentence from the run up to `step`. It gives away nothing that comes later."""
    step = history.clamp(step)
    with np.errstate(all="ignore"):
        if isinstance(history, DescentHistory):
            return descent_verdict(history, step, history.terrain.region(view.range))
        assert isinstance(history, LearningHistory)
        return learning_verdict(history, step)
