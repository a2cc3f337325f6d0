"""One sentence on how a learner stands."""

import numpy as np

from descentlab.engine.core.numbers import number, short
from descentlab.engine.core.text import tr
from descentlab.engine.neuron.learn import LearningHistory, size_of
from descentlab.engine.problems.classify.problem import ClassifyProblem
from descentlab.engine.problems.filter.problem import FilterProblem
from descentlab.engine.rules.lms import Lms, Nlms

_BLOWN_UP = 100  # times the size of the best weights
_GUESSING = 0.6
_RECENT = 100  # steps


def learning_verdict(history: LearningHistory, step: int) -> str:
    task = history.neuron.task
    if history.stopped_by(step) == "diverged":
        return _overflow(history, step)
    if step and history["size"][step] > _ordinary_size(history) and _rate_limit(history):
        return _blow_up(history, step)
    if isinstance(task, ClassifyProblem):
        score, state = _score(task, history, step), _classifier_state(task, history, step)
        return tr("{place}; {state}.", place=score, state=state)
    assert isinstance(task, FilterProblem)
    return _filter_verdict(task, history, step)


def decibels(power: float) -> str:
    return number(round(10 * np.log10(max(power, 1e-30)), 1), 1)


def _ordinary_size(history: LearningHistory) -> float:
    theory = history.neuron.theory
    natural = np.sqrt(theory.power * theory.trace_limit / 2)
    return _BLOWN_UP * float(max(size_of(theory.best), history["size"][0], natural))


def _rate_limit(history: LearningHistory) -> tuple[float, str] | None:
    """The rate to stay under and its name, for the rules that have one."""
    if isinstance(history.method, Lms):
        limit = history.neuron.theory.trace_limit
        return limit, tr("2/tr R = {limit} (a rule of thumb)", limit=short(limit))
    return (2.0, "2") if isinstance(history.method, Nlms) else None


def _cause(history: LearningHistory, step: int) -> str:
    limit = _rate_limit(history)
    if limit is None or not step:
        return tr("the numbers grew too large; scale the data or lower the rate")
    rate = float(np.max(history["rate"][step]))
    if rate <= limit[0]:
        return tr("the rate {rate} is too high for the largest samples; lower it", rate=short(rate))
    return tr("the rate {rate} is above {limit}", rate=short(rate), limit=limit[1])


def _overflow(history: LearningHistory, step: int) -> str:
    task, where = history.neuron.task, {"step": step + 1, "cause": _cause(history, step)}
    if isinstance(task, ClassifyProblem) and step:
        steps = np.unique(np.linspace(1, step, 400).astype(int))
        mean = float(task.accuracy(history.weights(steps)).mean())
        if mean < _GUESSING:
            return tr(
                "Overflowed at step {step}: {cause}, and its {mean} right on average was no"
                " better than guessing; lower the rate or anneal it.",
                mean=f"{mean:.0%}",
                **where,
            )
    return tr("Overflowed at step {step}: {cause}; lower the rate or anneal it.", **where)


def _blow_up(history: LearningHistory, step: int) -> str:
    sizes = history["size"][: step + 1]
    size, peak = short(sizes[-1]), int(sizes.argmax())
    if sizes[-1] < sizes[peak] / 100 and peak < step - 10:
        return tr(
            "Coming back: a weight reached {peak} at step {step}, and with the rate down to {rate},"
            " ‖w‖ is now {size}.",
            size=size,
            peak=_peak(history, step),
            step=peak,
            rate=short(float(np.max(history["rate"][step]))),
        )
    return tr("Growing: ‖w‖ is {size}, because {cause}.", size=size, cause=_cause(history, step))


def _peak(history: LearningHistory, step: int) -> str:
    return short(np.abs(history["position"][history["size"][: step + 1].argmax()]).max())


def _score(task: ClassifyProblem, history: LearningHistory, step: int) -> str:
    total = len(task.scored)
    right = total - task.count_mistakes(history.weights(step), task.scored)
    figures = {"right": f"{right:,}", "total": f"{total:,}", "share": short(100 * right / total, 6)}
    if len(task.test):
        return tr("{right} of {total} test points right ({share}%)", **figures)
    return tr("{right} of {total} training points right ({share}%)", **figures)


def _classifier_state(task: ClassifyProblem, history: LearningHistory, step: int) -> str:
    if history.method.thresholded:
        wrong = task.count_mistakes(history.weights(step), task.training)
        if wrong:
            return tr("not settled, with training points wrong: {wrong}", wrong=f"{wrong:,}")
        return tr("settled, as no training point is wrong")
    theory, sizes = history.neuron.theory, history["size"][: step + 1]
    recent = history["position"][max(step // 2, step - 20 * _RECENT) : step + 1]
    excess = theory.squared_error(recent) - theory.floor
    near = 0.05 * theory.floor + 1e-4
    if excess.mean() < near:
        state = tr("settled near the least-squares line")
    elif step > 20 and theory.squared_error(recent.mean(axis=0)) - theory.floor < excess.mean() / 2:
        state = tr("jittering about the least-squares line")
    else:
        state = tr("on its way to the least-squares line")
    if sizes.max() > _ordinary_size(history):
        return tr("{state}, after a weight reached {peak}", state=state, peak=_peak(history, step))
    return state


def _filter_verdict(task: FilterProblem, history: LearningHistory, step: int) -> str:
    if not step:
        return tr("No sample has been seen yet.")
    first = max(step // 2, step - _RECENT)
    power = float(np.mean(history["error"][first + 1 : step + 1] ** 2))
    theory = history.neuron.theory
    figures = {"error": decibels(power), "floor": decibels(theory.floor)}
    if task.cleans_hum:
        return _hum_verdict(task, history, step)
    if task.signals.theory is None:
        # A recording has loud and quiet stretches, so its overall floor says little about this one.
        inputs, desired = task.samples(first, step)
        return tr(
            "The recent error is {error} dB; the best fixed filter makes {best} dB here.",
            error=figures["error"],
            best=decibels(float(np.mean((desired - inputs @ theory.best) ** 2))),
        )
    if step >= 20 and power < 1.5 * theory.floor + 1e-12 * theory.power:
        return tr("Converged: the recent error is {error} dB, and the floor {floor} dB.", **figures)
    return tr("Not at the floor: the recent error is {error} dB, against {floor} dB.", **figures)


def _hum_verdict(task: FilterProblem, history: LearningHistory, step: int) -> str:
    """Measured on the signals, since the error here is mostly the wanted signal itself."""
    first = max(step // 2, step - 20 * _RECENT)
    rate, frequency = task.signals.sample_rate or 1, getattr(task.scene.data, "frequency", 0)
    if (step - first) * frequency < 3 * rate:
        return tr("The error e is the cleaned signal; the filter has only begun to learn the hum.")
    probe = np.hanning(step - first) * np.exp(
        2j * np.pi * frequency / rate * np.arange(first, step)
    )
    before, after = (
        max(float(abs((signal - signal.mean()) @ probe)), 1e-15)
        for signal in (task.desired[first:step], history["error"][first + 1 : step + 1])
    )
    return tr(
        "The error e is the cleaned signal: its level at {frequency} Hz has changed by {gain} dB.",
        frequency=short(frequency),
        gain=decibels(min(after / before, 1e100) ** 2),
    )
