"""One sentence on how a descent stands."""

from typing import TYPE_CHECKING

import numpy as np

from descentlab.engine.core.numbers import short, vector
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.settings import LARGEST
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Array
from descentlab.engine.core.verdict import Verdict
from descentlab.engine.formula.landscape import Landscape
from descentlab.engine.problems.function.basins import NO_BASIN, Basins, basins_of, hessian
from descentlab.engine.rules.descent import DescentRule

if TYPE_CHECKING:
    from descentlab.engine.problems.function.problem import FunctionProblem

_SETTLED = 1e-4  # of the region's width
_RECENT = 60  # steps, enough to hold a slow swing


def descent_verdict(problem: "FunctionProblem", run: Revealed) -> Verdict:
    sentence = _sentence(problem, run, problem.region(None))
    if run.stopped and problem.undefined_at(run.last("position")):
        return Verdict("undefined", sentence)
    return Verdict("diverging" if run.stopped == "diverged" else "moving", sentence)


def _sentence(problem: "FunctionProblem", run: Revealed, region: tuple[float, ...]) -> str:
    basins = basins_of(problem.landscape, region)
    stopped, position = run.stopped, run.last("position")
    if stopped == "diverged" or (stopped and problem.undefined_at(position)):
        return _divergence(problem, run)
    if _is_growing(problem, run):
        return tr("Growing: {cause}.", cause=_overshoot(problem, run))
    place, state = _place_and_state(problem, run, basins)
    return tr("{place}; {state}.", place=place, state=state)


def _divergence(problem: "FunctionProblem", run: Revealed) -> str:
    position, step = run.last("position"), run.step
    if problem.undefined_at(position):
        return tr(
            "Stopped at step {step}: the function or its gradient is not defined at {x};"
            " lower the rate or move the start.",
            step=step,
            x=vector(position),
        )
    if getattr(run.method.after(step), "eps", None) == 0 and np.abs(position).max() < LARGEST:
        return tr("Stopped at step {step}: the rule divides by zero; raise ε above 0.", step=step)
    values = run.rows("value")
    values = values[np.isfinite(values)]
    if len(values) and values[-1] < values[0]:
        cause = tr("the function falls without end this way; move the start")
    else:
        cause = _overshoot(problem, run)
    return tr("Overflowed at step {step}: {cause}.", step=step + 1, cause=cause)


def _is_growing(problem: "FunctionProblem", run: Revealed) -> bool:
    """Higher than it has ever been, after moves that keep getting longer."""
    values, step = run.rows("value"), run.step
    if not np.isfinite(values[step]):
        return bool(values[step] > 0)
    # Noise alone often makes three moves in a row longer, but hardly ever ten.
    count = 10 if problem.scene.noise else 3
    if step < count or values[step] <= values[max(0, step - _RECENT) : step].max():
        return False
    moves = np.abs(run.rows("move", step + 1 - count)).max(axis=1)
    return bool(values[step] > values[0] and (np.diff(moves) > 0).all())


def _overshoot(problem: "FunctionProblem", run: Revealed) -> str:
    landscape = problem.landscape
    rule = run.method.after(run.step - 1)
    assert isinstance(rule, DescentRule)
    start = run.rows("position", 0, 1)
    curvature = np.linalg.eigvalsh(hessian(landscape, start, np.full(start.size, 1e-5))).max()
    limit = rule.stable_below(curvature) if curvature > 0 else None
    if limit is None or not run.step or run.last("rate") <= limit:
        return tr("each step overshoots by more than the last; lower the rate")
    return tr(
        "each step overshoots by more than the last, as a curvature of {curvature} needs a rate"
        " below {limit}",
        curvature=short(curvature),
        limit=short(float(limit)),
    )


def _place_and_state(problem: "FunctionProblem", run: Revealed, basins: Basins) -> tuple[str, str]:
    position, stopped, step = run.last("position"), run.stopped, run.step
    basin, first_basin = basins.of(np.array([position, problem.start])).tolist()
    moves = run.rows("move", max(1, step - _RECENT))
    near = _SETTLED * basins.span.max()
    slow = step > 0 and np.abs(moves[-3:]).max() < near / 10
    x = vector(position)
    if slow and _is_balanced(problem.landscape, position, near):
        place = tr("Balanced on a hump") if len(position) == 1 else tr("On a saddle or a peak")
        state = tr("almost still at {x}, which is no minimum", x=x)
    elif basin == NO_BASIN:
        inside = ((position >= basins.low) & (position <= basins.low + basins.span)).all()
        place = tr("In no basin of this view") if inside else tr("Outside this view")
        state = tr("almost still at {x}", x=x) if slow else tr("on its way, at {x}", x=x)
    else:
        minimum = basins.minima[basin]
        settled = slow and np.abs(position - minimum).max() < near
        place = _place(basins, basin, first_basin, final=bool(step and (stopped or settled)))
        state = tr("settled at {x}", x=x) if settled else _unsettled(moves, stopped, x, minimum)
    if stopped == "target":
        state = tr("stopped on reaching the target, at {x}", x=x)
    elif not step:
        state = tr("at the start, {x}", x=x)
    return place, state


def _is_balanced(landscape: Landscape, position: Array, near: float) -> bool:
    """Next to a level point from which the ground curves down in some direction."""
    curvatures, axes = np.linalg.eigh(
        hessian(landscape, position[None], np.full(len(position), near))[0]
    )
    slopes = np.array(landscape.gradient(*position), dtype=float) @ axes
    curves_down = curvatures[0] < -1e-6 * abs(curvatures[-1])
    return bool(curves_down and (np.abs(slopes) <= near * np.abs(curvatures)).all())


def _place(basins: Basins, basin: int, first_basin: int, *, final: bool) -> str:
    if not basins.is_lowest(basin):
        return tr("Trapped in a local basin") if final else tr("In a local basin")
    if first_basin == NO_BASIN or basins.is_lowest(first_basin):
        return tr("In the lowest basin in view")
    return tr("Escaped to the lowest basin in view")


def _unsettled(moves: Array, stopped: str | None, x: str, minimum: Array) -> str:
    if not moves[-3:].any():
        return tr("not moving, at {x}", x=x)
    swinging = bool(((moves[1:] * moves[:-1]).sum(axis=1) < 0).any())
    if not stopped:
        return tr("swinging, now at {x}", x=x) if swinging else tr("on its way, at {x}", x=x)
    where = {"x": x, "minimum": vector(np.round(minimum, 7))}
    if swinging:
        return tr("stopped while still swinging, at {x}, while the minimum is {minimum}", **where)
    return tr("stopped while still on its way, at {x}, while the minimum is {minimum}", **where)
