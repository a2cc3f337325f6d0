"""The ways in which work ends early without being a bug."""

from collections.abc import Iterator
from contextlib import contextmanager


class InputError(Exception):
    """Something that the user gave cannot be used. The message names the cause."""

    def at(self, place: str) -> "InputError":
        return InputError(f"{place}: {self}")


class FormulaError(InputError):
    """A mistake at the characters `start` to `end` of a typed formula."""

    def __init__(self, message: str, start: int, end: int) -> None:
        super().__init__(message)
        self.start, self.end = start, end


class CancelledError(Exception):
    """Raised by a progress callback to abandon work that nobody wants any more."""


@contextmanager
def errors_at(place: str) -> Iterator[None]:
    """Name `place` in any InputError from the block."""
    try:
        yield
    except InputError as error:
        raise error.at(place) from None
