"""Keeping the display on while the class looks at it."""

from contextlib import suppress
from threading import Event, Thread


def keep_awake() -> Event:
    """Until the event is set. It has its own thread, as the desktop may be slow to answer."""
    over = Event()
    Thread(target=_hold, args=(over,), name="keep awake", daemon=True).start()
    return over


def _hold(over: Event) -> None:
    # Whatever the desktop's objection, the lecture goes on.
    with suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            over.wait()
