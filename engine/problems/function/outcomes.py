"""Outcome maps: a grid of whole runs, computed as one batch through the ordinary rules."""

from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from descentlab.engine.core.method import Phases
from descentlab.engine.core.types import Array, Indices, Progress, unwatched
from descentlab.engine.problems.function.basins import NO_BASIN, Basins
from descentlab.engine.problems.function.problem import FunctionProblem
from descentlab.engine.problems.function.solver import StopConditions
from descentlab.engine.rules.descent import DescentRule, descend

DIVERGED = -2
_CELLS_AT_ONCE = 8_192  # few enough to stay in the processor's cache
_NEAR = 2e-3  # of the region's width


@dataclass(frozen=True)
class Outcomes:
    basin: Indices  # a minimum's index, NO_BASIN or DIVERGED
    slowness: Array  # the share of the run spent on the way; 1 where it never arrived
    final: Array


def outcomes(
    problem: FunctionProblem,
    basins: Basins,
    method: DescentRule,
    varied: dict[str, Array],
    starts: Array | None = None,
    progress: Progress = unwatched,
) -> Outcomes:
    """One run for each entry of the flat arrays in `varied`, or for each row of `starts`."""
    if starts is None:
        starts = np.tile(problem.start, (len(next(iter(varied.values()))), 1))
    near = _NEAR * basins.span.max()
    finals: list[Array] = []
    busy = []
    firsts = range(0, len(starts), _CELLS_AT_ONCE)

    def part_progress(share: float) -> None:
        progress((len(finals) + share) / len(firsts))

    for first in firsts:
        part = slice(first, first + _CELLS_AT_ONCE)
        rule = replace(method, **{key: values[part] for key, values in varied.items()})
        with np.errstate(all="ignore"):
            ended, moving = _run(problem, rule, starts[part], near / 20, part_progress)
        finals.append(ended)
        busy.append(moving)
    final = np.concatenate(finals)
    basin = np.where(np.isfinite(final).all(axis=1), basins.of(final), DIVERGED)
    arrived = basin > NO_BASIN
    arrived[arrived] = np.abs(final[arrived] - basins.minima[basin[arrived]]).max(axis=1) < near
    slowness = np.where(arrived, np.concatenate(busy) / max(problem.scene.steps, 1), 1.0)
    return Outcomes(basin, slowness, final)


def _run(
    problem: FunctionProblem, rule: DescentRule, starts: Array, short: float, progress: Progress
) -> tuple[Array, Array]:
    """Where each run ends, and how many of its moves were longer than `short`."""
    position = final = starts.T.copy()
    conditions, moving = StopConditions(problem.scene), np.zeros(len(starts))
    halted = np.zeros(len(starts), bool) | conditions.on_target(problem.objective.value(position))
    steps, first_terms = range(problem.steps), rule.first_terms(position)
    updates = descend(Phases(rule), problem.objective_at, first_terms, steps, problem.steps)
    for step, terms in enumerate(updates):
        progress(step / problem.steps)
        position, squared = terms["position"], np.einsum("vr,vr->r", terms["move"], terms["move"])
        moving += (squared > short * short) & ~halted
        if conditions.wanted:
            final = np.where(halted, final, position)
            halted |= conditions.on_target(problem.objective.value(position))
            halted |= conditions.at_rest(np.sqrt(squared))
    return np.where(halted, final, position).T, moving
