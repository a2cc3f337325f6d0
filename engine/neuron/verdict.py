"""What is said of weights that explode, whatever they were learning."""

import numpy as np

from descentlab.engine.core.evidence import latest_rate, rate_has_decayed
from descentlab.engine.core.numbers import length_of, short
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import tr
from descentlab.engine.core.verdict import State, Verdict
from descentlab.engine.neuron.progress import is_frozen
from descentlab.engine.neuron.solver import neuron_of
from descentlab.engine.rules.theory import Theory

# Mean squared errors, as multiples of the one at the start or that of no weights at all.
_GROWN = 4
_BLOWN_UP = 1e4


def explosion(run: Revealed, theory: Theory) -> Verdict | None:
    """The verdict, if the weights have overflowed or the rate has made them far too large."""
    neuron, step = neuron_of(run), run.step
    limit = neuron.method.safe_rate(theory)
    if run.stopped == "diverged":
        if limit and step:
            remedy = tr("lower the rate")
            sentence = tr("Overflowed at step {step}: {remedy}.", step=step + 1, remedy=remedy)
        else:
            sentence = tr(
                "Overflowed at step {step}: the numbers grew too large to hold.", step=step + 1
            )
        return Verdict("diverging", sentence)
    if not (limit and step):
        return None
    first, now = theory.squared_error(np.array([neuron.start["position"], run.last("position")]))
    growth, too_fast = now / max(first, theory.power, 1e-300), latest_rate(run) > limit[0]
    if not growth > (_GROWN if too_fast else _BLOWN_UP):
        return None
    if is_frozen(run, float(length_of(run.last("position") - theory.best))):
        if not rate_has_decayed(run):
            return None
        return Verdict(
            "stalled",
            tr(
                "Stalled: the early rate blew the weights up, and it is now too small to undo that."
            ),
        )
    return _growth_or_return(run, too_fast=too_fast, begun=growth < _BLOWN_UP**2)


def _growth_or_return(run: Revealed, *, too_fast: bool, begun: bool) -> Verdict:
    steps, sizes = run.overview("size")
    step, size = run.step, float(run.last("size"))
    peak = step if size >= sizes.max() else int(steps[sizes.argmax()])
    # Single samples shrink even exploding weights for a while.
    near_peak = peak >= step - 10 or (too_fast and peak > step // 2 and size > sizes.max() / 100)
    if near_peak and (too_fast or size > 10 * sizes[steps.searchsorted(step // 2, "right") - 1]):
        if begun:
            sentence = tr("The error has grown: the weights have begun to explode; lower the rate.")
        else:
            sentence = tr(
                "Growing: the weights have exploded to {size}; lower the rate.",
                size=_largest_weight(run, step),
            )
        return Verdict("diverging", sentence)
    if too_fast and latest_rate(run) >= np.max(run.at("rate", 1)):
        state: State = "diverging" if peak > step // 2 else "cycling"
        return Verdict(state, tr("The weights blow up in bursts; lower the rate."))
    if size < sizes.max() / 2:
        sentence = tr(
            "Coming back: a weight reached {peak} at step {step}, and the largest is now {size}.",
            peak=_largest_weight(run, peak),
            step=peak,
            size=_largest_weight(run, step),
        )
        return Verdict("moving", sentence)
    return Verdict("moving", tr("The weights have blown up, and are still far too large."))


def _largest_weight(run: Revealed, step: int) -> str:
    neuron = neuron_of(run)
    weights = neuron.problem.to_own_units(neuron.with_bias(run.at("position", step)))
    return short(min(float(np.fmax.reduce(np.abs(weights))), np.finfo(float).max))
