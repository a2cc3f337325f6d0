"""How a learner's weights stand to the best ones."""

from functools import lru_cache

import numpy as np

from descentlab.engine.core.evidence import (
    latest_rate,
    positions_since,
    rate_has_decayed,
    stays_about_one_place,
    steps_in_hand,
)
from descentlab.engine.core.numbers import length_of
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.types import Array
from descentlab.engine.core.verdict import State
from descentlab.engine.rules.theory import Theory

_LEAST_STEPS = 10
_LEAST_STEPS_TO_CYCLE = 60
_SAMPLED_WEIGHTS = 2_000
# Distances from the best weights, as shares of their length.
_AT_BEST, _CENTRED, _CLOSE = 0.02, 0.05, 0.1


def gets_nowhere(run: Revealed, pace: float, distance: float) -> bool:
    """Whether as long a run again, at `pace` a step, would cover next to none of `distance`."""
    return bool(pace * steps_in_hand(run) <= (0.01 if rate_has_decayed(run) else 1e-4) * distance)


def is_frozen(run: Revealed, distance: float) -> bool:
    if run.step < 2 * _LEAST_STEPS and latest_rate(run) != 0:
        return False
    changes = run.rows("change", max(1, run.step - 31), run.step + 1)
    return gets_nowhere(run, float(length_of(changes).mean()), distance)


def learning_state(run: Revealed, theory: Theory) -> State:
    """For a rule that lowers the squared error, and whose weights have not blown up."""
    step = run.step
    if step < _LEAST_STEPS:
        return "moving"
    powers, axes = _modes(theory)
    count = int(np.clip(_SAMPLED_WEIGHTS // len(axes), 16, 128))
    recent = positions_since(run, step - max(step // 4, _LEAST_STEPS // 2), count)
    # Where the best weights are nearly zero, the sizes of the signals give the measure.
    natural = np.sqrt(theory.power * theory.trace_limit / 2)
    scale = max(float(length_of(theory.best @ axes)), 0.3 * natural, 1e-150)
    offsets = (recent - theory.best) @ axes / scale
    distances, excess = length_of(offsets), (offsets * scale) ** 2 @ powers
    negligible = 1e-5 * theory.power + 1e-300
    if distances.max() < _AT_BEST and excess.max() <= 0.1 * theory.floor + negligible:
        return "settled"
    if is_frozen(run, scale * max(distances[-1], 1)):
        arrived = distances[-1] < _CENTRED and excess[-1] <= theory.floor + negligible
        return "settled" if arrived else "stalled"
    if _is_closing_in(offsets, excess):
        return "moving"
    close = np.sqrt(np.mean(distances**2)) < _CLOSE and distances[-1] < 2 * _CLOSE
    centred = length_of(offsets.mean(axis=0)) < _CENTRED
    if close and centred and excess.mean() <= theory.floor + negligible:
        return "settled"
    if step >= _LEAST_STEPS_TO_CYCLE and stays_about_one_place(offsets):
        return "cycling"
    return "moving"


def _is_closing_in(offsets: Array, excess: Array) -> bool:
    """Each axis is judged alone, as jitter along a quick one hides the drift along a slow one."""
    half = len(offsets) // 2
    early, late = np.abs(offsets[:half].mean(axis=0)), np.abs(offsets[half:].mean(axis=0))
    spread = offsets.std(axis=0)
    drifting = (late > np.maximum(2 * spread, _AT_BEST)) & (early - late > spread)
    return bool(drifting.any() or excess[:half].min() > excess[half:].mean() * 1.2)


@lru_cache(maxsize=16)
def _modes(theory: Theory) -> tuple[Array, Array]:
    """R's eigenvalues and axes, without those along which all weights are as good."""
    powers, axes = np.linalg.eigh(theory.correlation)
    matter = powers > 1e-12 * powers[-1]
    return powers[matter], axes[:, matter]
