"""The state of a filter, and one sentence on it."""

from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np

from descentlab.engine.core.numbers import decibels, length_of, short
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array
from descentlab.engine.core.verdict import State, Verdict
from descentlab.engine.neuron.progress import learning_state
from descentlab.engine.neuron.solver import neuron_of
from descentlab.engine.neuron.verdict import explosion
from descentlab.engine.problems.filter.experiments import fitted
from descentlab.engine.problems.filter.sources import Identify
from descentlab.engine.rules.theory import Theory

if TYPE_CHECKING:
    from descentlab.engine.problems.filter.problem import FilterProblem

_RECENT = 100  # steps of an experiment
_RECENT_RECORDED = 20_000  # steps of a recording, which has loud and quiet stretches
_SILENT = 1e-3  # of the largest sample
_STANDINGS = {
    "settled": mark("Converged: {errors}."),
    "stalled": mark("Stalled short of the best weights: {errors}."),
    "cycling": mark("The weights jitter, and do not settle: {errors}."),
    "moving": mark("Not settled yet: {errors}."),
}


def filter_verdict(problem: "FilterProblem", run: Revealed) -> Verdict:
    theory, source = neuron_of(run).theory, problem.scene.data
    if (
        isinstance(source, Identify)
        and source.switch_at is not None
        and run.step > source.switch_at
    ):
        theory = _theory_after_switch(source, problem.width)
    if exploded := explosion(run, theory):
        return exploded
    if not run.step:
        return Verdict("moving", tr("No sample has been seen yet."))
    state = learning_state(run, theory)
    if problem.cleans_hum:
        return Verdict(state, _hum_left(problem, run))
    if problem.signals.theory is None:
        return Verdict(state, _against_no_filter(problem, run, state))
    return Verdict(state, tr(_STANDINGS[state], errors=_against_best(run, theory)))


@lru_cache(maxsize=16)
def _theory_after_switch(source: Identify, taps: int) -> Theory:
    power = float(np.square(source.plant_after).sum()) + source.noise
    return Theory(np.eye(taps), fitted(source.plant_after, taps), power)


def _against_best(run: Revealed, theory: Theory) -> str:
    error = _level(run.rows("error", max(run.step // 2, run.step - _RECENT) + 1, run.step + 1))
    if error is None:
        return tr("no error is left")
    if theory.floor <= 1e-14 * theory.power:
        return tr("the recent error is {error} dB", error=_tenths(error))
    return tr(
        "the recent error is {error} dB, and the best weights average {best} dB",
        error=_tenths(error),
        best=_tenths(float(decibels(theory.floor))),
    )


def _against_no_filter(problem: "FilterProblem", run: Revealed, state: State) -> str:
    last = _end_of_sound(problem.desired[: run.step])
    first = max(last // 2, last - _RECENT_RECORDED)
    error, plain = (
        _level(run.rows("error", first + 1, last + 1)),
        _level(problem.desired[first:last]),
    )
    if plain is None:
        return tr("The desired signal is silent here.")
    if error is None:
        return tr(_STANDINGS[state], errors=tr("no error is left"))
    levels = {"error": _tenths(error), "plain": _tenths(plain)}
    if error > plain - 0.5:
        return tr(
            "The filter has not helped: the error is {error} dB, and {plain} dB without it.",
            **levels,
        )
    errors = tr("the error is {error} dB, and {plain} dB without the filter", **levels)
    return tr(_STANDINGS[state], errors=errors)


def _end_of_sound(signal: Array) -> int:
    """Silence at the end has no error, and would pass for success."""
    stride = len(signal) // 2_000 + 1
    sizes = np.abs(signal[::stride])
    loud = np.flatnonzero(sizes > _SILENT * sizes.max())
    return min(len(signal), int(loud[-1] + 1) * stride) if len(loud) else len(signal)


def _hum_left(problem: "FilterProblem", run: Revealed) -> str:
    """Measured on the signals, since the error here is mostly the wanted signal itself."""
    step, frequency = run.step, getattr(problem.scene.data, "frequency", 1)
    period = (problem.signals.sample_rate or 1) / frequency
    count = int(min(step - step // 2, max(2_000, 6 * period)))
    if count < 3 * period:
        return tr("The error e is the cleaned signal; it is too early to measure the hum in it.")
    probe = _probe(count, period)
    before, after = (
        float(np.hypot(*probe @ (signal - signal.mean())))
        for signal in (
            problem.desired[step - count : step],
            run.rows("error", step - count + 1, step + 1),
        )
    )
    gain = float(2 * decibels(max(after, 1e-15) / max(before, 1e-15)))
    figures = {"frequency": short(frequency), "gain": _tenths(abs(gain))}
    if gain < -0.5:
        return tr(
            "The error e is the cleaned signal: {gain} dB weaker at {frequency} Hz.", **figures
        )
    return tr(
        "The error e should be the cleaned signal, but is no weaker at {frequency} Hz.", **figures
    )


@lru_cache(maxsize=2)
def _probe(count: int, period: float) -> Array:
    phase = 2 * np.pi * np.arange(count) / period
    return np.asarray(np.hanning(count) * np.array([np.cos(phase), np.sin(phase)]))


def _level(signal: Array) -> float | None:
    """The mean power in dB, or None for silence."""
    size = float(length_of(signal)) / len(signal) ** 0.5
    return float(20 * np.log10(size)) if size else None


def _tenths(level: float) -> str:
    return short(round(level, 1))
