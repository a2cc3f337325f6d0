"""The record of one method's run: append-only columns, and why it stopped."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal, TypeAlias

import numpy as np

from descentlab.engine.core.method import Method
from descentlab.engine.core.types import Array

Stopped: TypeAlias = Literal["limit", "target", "still", "diverged"]


class History:
    """Row n of a column belongs to update n, and row 0 to the start.

    Rows never move or change once `steps` counts them, so one thread can read them while
    another appends. Room for all of them is reserved at once; untouched room costs no memory.
    """

    def __init__(self, method: Method, limit: int, start: Array, updates: Iterator[Any]) -> None:
        self.method, self.limit = method, limit
        self.steps = 0
        self.stopped: Stopped | None = None if limit else "limit"
        self._updates = updates
        self._columns: dict[str, Array] = {}
        self._write(0, {"position": start[None]})

    def __getitem__(self, name: str) -> Array:
        return self._columns[name][: self.steps + 1]

    def __contains__(self, name: str) -> bool:
        return name in self._columns

    def terms(self, step: int) -> dict[str, Array]:
        return {name: column[step] for name, column in list(self._columns.items())}

    def clamp(self, step: int) -> int:
        """A method that has stopped stays where it is while the others go on."""
        return min(step, self.steps)

    def stopped_by(self, step: int) -> Stopped | None:
        return self.stopped if self.stopped and step >= self.steps else None

    def extend_to(self, step: int) -> None:
        if self.stopped or step <= self.steps:
            return
        columns, halted = self._tabulate(list(islice(self._updates, step - self.steps)))
        finite = np.asarray(np.isfinite(columns["position"]).all(axis=1))
        count = len(finite) if finite.all() else int(finite.argmin())
        self._write(self.steps + 1, {name: rows[:count] for name, rows in columns.items()})
        self.steps += count
        if count < len(finite):
            self.stopped = "diverged"
        else:
            self.stopped = halted or ("limit" if self.steps == self.limit else None)
        if self.stopped:
            self._updates = iter(())  # it may refer back here, which would keep the columns alive

    def _tabulate(self, updates: list[Any]) -> tuple[dict[str, Array], Stopped | None]:
        """Columns from the next updates, and the condition that the last of them met, if any."""
        raise NotImplementedError

    def _write(self, first: int, columns: dict[str, Array]) -> None:
        for name, rows in columns.items():
            if name not in self._columns:
                column = np.empty((self.limit + 1, *rows.shape[1:]))
                column[0] = np.nan
                self._columns[name] = column
            self._columns[name][first : first + len(rows)] = rows
