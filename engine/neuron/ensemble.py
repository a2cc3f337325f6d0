"""The learning curve of many runs, computed as one batch through the ordinary rule."""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from descentlab.engine.core.types import Array, Indices, Progress, unwatched
from descentlab.engine.neuron.learn import Neuron

BAND = (10, 90)  # percentiles
_MOST_SAMPLES = 10_000_000  # runs × the steps, rows or memory of one run
_STABLE_WITHIN = 1e6  # times the error of doing nothing


@dataclass(frozen=True)
class Curves:
    """The mean squared error of `runs` runs, at each of `steps`."""

    runs: int
    steps: Indices
    low: Array
    median: Array
    high: Array
    mean: Array | None  # left out where a run blew up, since that run alone would set it


def learning_curves(
    neuron: Neuron, runs: int, steps: Indices, progress: Progress = unwatched
) -> Curves | None:
    """None if nothing in the task is random. `steps` rises from 0.

    A classifier's error is that of its weights over the whole training set. A filter's is
    the mean e² since the step before in `steps`, as its system may change.
    """
    task = neuron.task
    runs = min(runs, _MOST_SAMPLES // max(task.steps, len(task.inputs), task.width**2))
    stream = task.ensemble(runs)
    if stream is None:
        return None
    start = np.repeat(neuron.start[:, None], runs, axis=1)
    updates = neuron.learn(stream, start)
    weights, squares = [start], [neuron.theory.squared_error(start.T)]
    with np.errstate(all="ignore"):
        for done, count in zip(steps, np.diff(steps), strict=False):
            progress(done / task.steps)
            if task.has_bias:
                weights.append(next(islice(updates, count - 1, None))[0])
            else:
                squares.append(sum(u[3] * u[3] for u in islice(updates, count)) / count)
        if task.has_bias:
            errors = neuron.theory.squared_error(np.array(weights).swapaxes(1, 2))
        else:
            errors = np.nan_to_num(np.array(squares), nan=np.inf, posinf=np.inf)
        stable = errors.max() < _STABLE_WITHIN * max(neuron.theory.power, errors[0, 0])
        mean = errors.mean(axis=1) if stable else None
    low, median, high = np.percentile(errors, (BAND[0], 50, BAND[1]), axis=1, method="nearest")
    return Curves(runs, steps, low, median, high, mean)
