"""One sentence on how a filter stands."""

from typing import TYPE_CHECKING

import numpy as np

from descentlab.engine.core.numbers import decibels, number, short
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import tr
from descentlab.engine.core.verdict import Verdict
from descentlab.engine.neuron.solver import neuron_of
from descentlab.engine.neuron.verdict import explosion

if TYPE_CHECKING:
    from descentlab.engine.problems.filter.problem import FilterProblem

_RECENT = 100  # steps


def filter_verdict(problem: "FilterProblem", run: Revealed) -> Verdict:
    return Verdict("diverging" if run.stopped == "diverged" else "moving", _sentence(problem, run))


def _sentence(problem: "FilterProblem", run: Revealed) -> str:
    if exploded := explosion(run):
        return exploded
    if not (step := run.step):
        return tr("No sample has been seen yet.")
    first = max(step // 2, step - _RECENT)
    power = float(np.mean(run.rows("error", first + 1) ** 2))
    theory = neuron_of(run).theory
    figures = {"error": _in_decibels(power), "floor": _in_decibels(theory.floor)}
    if problem.cleans_hum:
        return _hum_verdict(problem, run)
    if problem.signals.theory is None:
        # A recording has loud and quiet stretches, so its overall floor says little about this one.
        inputs, desired = problem.samples(first, step)
        return tr(
            "The recent error is {error} dB; the best fixed filter makes {best} dB here.",
            error=figures["error"],
            best=_in_decibels(float(np.mean((desired - inputs @ theory.best) ** 2))),
        )
    if step >= 20 and power < 1.5 * theory.floor + 1e-12 * theory.power:
        return tr("Converged: the recent error is {error} dB, and the floor {floor} dB.", **figures)
    return tr("Not at the floor: the recent error is {error} dB, against {floor} dB.", **figures)


def _hum_verdict(problem: "FilterProblem", run: Revealed) -> str:
    """Measured on the signals, since the error here is mostly the wanted signal itself."""
    step = run.step
    first = max(step // 2, step - 20 * _RECENT)
    rate, frequency = problem.signals.sample_rate or 1, getattr(problem.scene.data, "frequency", 0)
    if (step - first) * frequency < 3 * rate:
        return tr("The error e is the cleaned signal; the filter has only begun to learn the hum.")
    probe = np.hanning(step - first) * np.exp(
        2j * np.pi * frequency / rate * np.arange(first, step)
    )
    before, after = (
        max(float(abs((signal - signal.mean()) @ probe)), 1e-15)
        for signal in (problem.desired[first:step], run.rows("error", first + 1))
    )
    return tr(
        "The error e is the cleaned signal: its level at {frequency} Hz has changed by {gain} dB.",
        frequency=short(frequency),
        gain=_in_decibels(min(after / before, 1e100) ** 2),
    )


def _in_decibels(power: float) -> str:
    return number(round(float(decibels(power)), 1), 1)
