"""One sentence on how a classifier stands."""

from typing import TYPE_CHECKING

import numpy as np

from descentlab.engine.core.numbers import short
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import tr
from descentlab.engine.core.verdict import Verdict
from descentlab.engine.neuron.solver import neuron_of, weights_of
from descentlab.engine.neuron.verdict import cause_of_growth, explosion, past_peak

if TYPE_CHECKING:
    from descentlab.engine.problems.classify.problem import ClassifyProblem

_GUESSING = 0.6
_RECENT = 2_000  # steps


def classifier_verdict(problem: "ClassifyProblem", run: Revealed) -> Verdict:
    return Verdict("diverging" if run.stopped == "diverged" else "moving", _sentence(problem, run))


def _sentence(problem: "ClassifyProblem", run: Revealed) -> str:
    if run.stopped == "diverged" and run.step:
        steps = run.nearest_kept(np.linspace(1, run.step, 400).astype(np.intp))
        if (mean := float(problem.accuracy(weights_of(run, steps)).mean())) < _GUESSING:
            return tr(
                "Overflowed at step {step}: {cause}, and its {mean} right on average was no"
                " better than guessing; lower the rate or anneal it.",
                step=run.step + 1,
                cause=cause_of_growth(run),
                mean=f"{mean:.0%}",
            )
    if exploded := explosion(run):
        return exploded
    return tr(
        "{place}; {state}.", place=_score(problem, run), state=_classifier_state(problem, run)
    )


def _score(problem: "ClassifyProblem", run: Revealed) -> str:
    total = len(problem.scored)
    right = total - problem.count_mistakes(weights_of(run), problem.scored)
    figures = {"right": f"{right:,}", "total": f"{total:,}", "share": short(100 * right / total, 6)}
    if len(problem.test):
        return tr("{right} of {total} test points right ({share}%)", **figures)
    return tr("{right} of {total} training points right ({share}%)", **figures)


def _classifier_state(problem: "ClassifyProblem", run: Revealed) -> str:
    if neuron_of(run).method.thresholded:
        wrong = problem.count_mistakes(weights_of(run), problem.training)
        if wrong:
            return tr("not settled, with training points wrong: {wrong}", wrong=f"{wrong:,}")
        return tr("settled, as no training point is wrong")
    theory, step = neuron_of(run).theory, run.step
    recent = run.rows("position", max(step // 2, step - _RECENT))
    excess = theory.squared_error(recent) - theory.floor
    near = 0.05 * theory.floor + 1e-4
    if excess.mean() < near:
        state = tr("settled near the least-squares line")
    elif step > 20 and theory.squared_error(recent.mean(axis=0)) - theory.floor < excess.mean() / 2:
        state = tr("jittering about the least-squares line")
    else:
        state = tr("on its way to the least-squares line")
    if peak := past_peak(run):
        return tr("{state}, after a weight reached {peak}", state=state, peak=peak)
    return state
