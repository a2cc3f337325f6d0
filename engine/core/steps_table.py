"""Every step of a run as a table: on screen, on the clipboard and in CSV files."""

import csv
from collections.abc import Sequence
from typing import TextIO

import numpy as np

from descentlab.engine.core.history import History
from descentlab.engine.core.run import Run, Runs
from descentlab.engine.core.settings import tag_of
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array, Progress, unwatched
from descentlab.engine.neuron.learn import LearningHistory
from descentlab.engine.problems.function.problem import DescentHistory

_CELLS_AT_ONCE = 20_000
_WORDS = {mark("step"), mark("gradient"), mark("move"), mark("rate")}
_WORDS |= {mark("bias"), mark("desired"), mark("output"), mark("error")}


def step_columns(history: History, first: int, last: int) -> dict[str, Array]:
    """The rows `first:last` by column name. NaN marks what a row does not have."""
    count = last - first

    def column(name: str, *shape: int) -> Array:
        return history[name][first:last] if name in history else np.full((count, *shape), np.nan)

    if isinstance(history, DescentHistory):
        names = history.problem.landscape.variables
        columns = dict(zip(names, column("position").T, strict=True)) | {"f": column("value")}
        for term in ("gradient", "move"):
            labels = [term if len(names) == 1 else f"{term}_{name}" for name in names]
            columns |= zip(labels, column(term, len(names)).T, strict=True)
        return columns | {"rate": column("rate")}
    assert isinstance(history, LearningHistory)
    task = history.neuron.task
    weights = [f"w{index + (not task.has_bias)}" for index in range(task.width)]
    if task.has_bias:
        weights[0] = "bias"
    own = task.to_own_units(history.weights(slice(first, last)))
    columns = dict(zip(weights, own.T, strict=True))
    desired = task.samples(max(first - 1, 0), last - 1)[1]
    columns["desired"] = np.r_[np.full(count - len(desired), np.nan), desired]
    columns |= {"output": column("output"), "error": column("error")}
    rates = column("rate")
    if rates.ndim == 1:
        return columns | {"rate": rates}
    trained = (f"rate_{name}" for name in weights[history.neuron.fixed :])
    return columns | dict(zip(trained, rates.T, strict=True))


def heading(name: str) -> str:
    """A column's name for the screen. Files keep the English, which scripts rely on."""
    word, _, of = name.partition("_")
    return f"{tr(word) if word in _WORDS else word} {of}".strip()


def write_csv(runs: Sequence[Run] | Runs, out: TextIO, progress: Progress = unwatched) -> None:
    """One header for all `runs`, which this finishes. No cell holds a user's text."""
    shapes = [(h.limit + 1, list(step_columns(h, 0, 1))) for run in runs for h in run.histories]
    names = list(dict.fromkeys(name for _, columns in shapes for name in columns))
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["scene", "method", "rule", "step", *names])
    rows_at_once, done = _CELLS_AT_ONCE // len(names), 0
    total = sum(rows for rows, _ in shapes)
    for scene, run in enumerate(runs, 1):
        run.finish(lambda share, done=done: progress(done / total))  # type: ignore[misc]
        for method, history in enumerate(run.histories, 1):
            for first in range(0, history.steps + 1, rows_at_once):
                progress(done / total)
                last = min(first + rows_at_once, history.steps + 1)
                columns = step_columns(history, first, last)
                cells = [cells_of(columns.get(name), last - first) for name in names]
                lead = (scene, method, tag_of(history.method))
                rows = zip(range(first, last), *cells, strict=True)
                writer.writerows((*lead, *row) for row in rows)
                done += last - first


def cells_of(column: Array | None, count: int) -> list[float | str]:
    """Full precision, and an empty cell for whatever is not finite."""
    if column is None:
        return [""] * count
    cells: list[float | str] = column.tolist()
    for index in np.flatnonzero(~np.isfinite(column)):
        cells[index] = ""
    return cells
