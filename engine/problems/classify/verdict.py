"""The state of a classifier, and one sentence on it."""

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import numpy as np

from descentlab.engine.core.evidence import (
    latest_rate,
    positions_since,
    stays_about_one_place,
)
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.solver import Solver
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.verdict import State, Verdict
from descentlab.engine.neuron.progress import gets_nowhere, learning_state
from descentlab.engine.neuron.solver import neuron_of, weights_of
from descentlab.engine.neuron.verdict import explosion

if TYPE_CHECKING:
    from descentlab.engine.problems.classify.problem import ClassifyProblem

_GUESSING = 0.53  # a coin's share right, and a little for chance
_LEAST_EPOCHS = 6
_STANDINGS = {
    "settled": mark("{score}; settled near the least-squares line."),
    "stalled": mark("{score}; stalled short of the least-squares line."),
    "cycling": mark("{score}; the line jitters, and does not settle."),
    "moving": mark("{score}; the line has not settled yet."),
}
_PERCEPTRON_STANDINGS = _STANDINGS | {
    "settled": mark("{score}; settled, as no training point is wrong."),
    "stalled": mark("{score}; stalled, as the rate is too small to mend its mistakes."),
    "cycling": mark("{score}; it keeps making mistakes, so the line keeps shifting."),
}
_mean_accuracy: WeakKeyDictionary[Solver, float] = WeakKeyDictionary()


def classifier_verdict(problem: "ClassifyProblem", run: Revealed) -> Verdict:
    neuron = neuron_of(run)
    too_fast = run.stopped == "diverged" and run.step and neuron.method.safe_rate(neuron.theory)
    if too_fast and _only_guessed(problem, run):
        sentence = tr(
            "Overflowed at step {step}, and on average it was no better than guessing;"
            " lower the rate.",
            step=run.step + 1,
        )
        return Verdict("diverging", sentence)
    if exploded := explosion(run, neuron.theory):
        return exploded
    if neuron.method.thresholded:
        state, standings = _perceptron_state(problem, run), _PERCEPTRON_STANDINGS
    else:
        state, standings = learning_state(run, neuron.theory), _STANDINGS
    return Verdict(state, tr(standings[state], score=_score(problem, run)))


def _only_guessed(problem: "ClassifyProblem", run: Revealed) -> bool:
    """For a run that has ended, so the answer can be kept."""
    if run.solver not in _mean_accuracy:
        steps = run.nearest_kept(np.linspace(1, run.step, 400).astype(np.intp))
        _mean_accuracy[run.solver] = float(problem.accuracy(weights_of(run, steps)).mean())
    return _mean_accuracy[run.solver] < _GUESSING


def _score(problem: "ClassifyProblem", run: Revealed) -> str:
    total = len(problem.scored)
    right = total - problem.count_mistakes(weights_of(run), problem.scored)
    counts = {"right": f"{right:,}", "total": f"{total:,}"}
    if len(problem.test):
        return tr("{right} of {total} test points right", **counts)
    return tr("{right} of {total} training points right", **counts)


def _perceptron_state(problem: "ClassifyProblem", run: Revealed) -> State:
    if not problem.count_mistakes(weights_of(run), problem.training):
        return "settled"
    if not (step := run.step):
        return "moving"
    # It moves only on a mistake, so the rate tells more than the last moves do.
    typical_move = 2 * latest_rate(run) * np.sqrt(neuron_of(run).theory.correlation.trace())
    if gets_nowhere(run, typical_move, float(run.last("size"))):
        return "stalled"
    if step < max(_LEAST_EPOCHS * len(problem.training), 60):
        return "moving"
    return "cycling" if stays_about_one_place(positions_since(run, step // 2, 96)) else "moving"
