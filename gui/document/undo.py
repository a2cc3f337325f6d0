"""A value with its past and its undone future."""

from collections import deque
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

T = TypeVar("T")
DEPTH = 1_000
_clock = count(1)


@dataclass
class Change(Generic[T]):
    """One step of undo."""

    before: T
    after: T
    gesture: object  # consecutive changes of one gesture, such as a drag, are one step
    time: int  # orders the changes of all histories


class UndoHistory(Generic[T]):
    """`now`, and the changes that led to it."""

    def __init__(self, now: T) -> None:
        self.now = now
        self.done: deque[Change[T]] = deque(maxlen=DEPTH)
        self.undone: list[Change[T]] = []

    def start_of(self, gesture: object) -> T:
        """The value before `gesture` began."""
        return self.done[-1].before if self._continues(gesture) else self.now

    def record(self, value: T, gesture: object = None, before: T | None = None) -> None:
        """`before` is what undo should give, if that is not the present value."""
        if self._continues(gesture):
            before = self.done.pop().before
        elif before is None:
            before = self.now
        if value != before:
            self.done.append(Change(before, value, gesture, next(_clock)))
        self.now = value
        self.undone.clear()

    def undo(self) -> Change[T]:
        self.undone.append(change := self.done.pop())
        self.now = change.before
        return change

    def redo(self) -> Change[T]:
        self.done.append(change := self.undone.pop())
        self.now = change.after
        return change

    def _continues(self, gesture: object) -> bool:
        last = self.done[-1].gesture if self.done and not self.undone else None
        return gesture is not None and gesture == last
