"""What is said of weights that explode, whatever they were learning."""

import numpy as np

from descentlab.engine.core.numbers import length_of, short
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import tr
from descentlab.engine.neuron.solver import Neuron, neuron_of

_BLOWN_UP = 100  # times the size of the best weights


def explosion(run: Revealed) -> str | None:
    """The verdict, if the weights have overflowed or are far too large."""
    neuron = neuron_of(run)
    if run.stopped == "diverged":
        sentence = tr("Overflowed at step {step}: {cause}; lower the rate or anneal it.")
        return sentence.format(step=run.step + 1, cause=cause_of_growth(run))
    size = float(run.last("size"))
    if not (run.step and size > _ordinary_size(neuron) and neuron.method.safe_rate(neuron.theory)):
        return None
    steps, sizes = run.overview("size")
    peak = int(steps[sizes.argmax()])
    if size < sizes.max() / 100 and peak < run.step - 10:
        return tr(
            "Coming back: a weight reached {peak} at step {step}, and with the rate down to {rate},"
            " ‖w‖ is now {size}.",
            size=short(size),
            peak=past_peak(run),
            step=peak,
            rate=short(float(np.max(run.last("rate")))),
        )
    return tr(
        "Growing: ‖w‖ is {size}, because {cause}.", size=short(size), cause=cause_of_growth(run)
    )


def past_peak(run: Revealed) -> str:
    """The largest weight so far, if the weights have been far too large."""
    steps, sizes = run.overview("size")
    if sizes.max() <= _ordinary_size(neuron_of(run)):
        return ""
    return short(np.abs(run.at("position", int(steps[sizes.argmax()]))).max())


def cause_of_growth(run: Revealed) -> str:
    neuron = neuron_of(run)
    limit = neuron.method.safe_rate(neuron.theory)
    if limit is None or not run.step:
        return tr("the numbers grew too large; scale the data or lower the rate")
    rate = float(np.max(run.last("rate")))
    if rate <= limit[0]:
        return tr("the rate {rate} is too high for the largest samples; lower it", rate=short(rate))
    return tr("the rate {rate} is above {limit}", rate=short(rate), limit=limit[1])


def _ordinary_size(neuron: Neuron) -> float:
    theory = neuron.theory
    natural = np.sqrt(theory.power * theory.trace_limit / 2)
    return _BLOWN_UP * float(max(length_of(theory.best), neuron.start["size"], natural))
