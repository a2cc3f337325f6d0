"""Text that has been typed into a field but not yet entered."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from shiboken6 import isValid

_unentered: dict[QObject, Callable[[], None]] = {}


def note_typing(field: QObject, enter: Callable[[], None]) -> None:
    _unentered[field] = enter


def enter_typing() -> None:
    """Call this before the scene on screen is left, saved or exported."""
    while _unentered:
        field, enter = _unentered.popitem()
        if isValid(field):
            enter()
