"""The engine's side of playback. It lives in the player's thread."""

from dataclasses import dataclass, field
from time import monotonic

from PySide6.QtCore import QObject, Signal, Slot

from descentlab.engine.core.errors import CancelledError
from descentlab.engine.core.frame import Frame, frame_of
from descentlab.engine.core.run import Run
from descentlab.engine.core.scene import Ghost, Scene

# A load this young is finished even if a newer one waits, or a drag would never show a result.
_PATIENCE = 0.1
_REPORT_EVERY = 0.1  # seconds; a key that comes during a frame must wait for it


@dataclass(eq=False)
class Request:
    """Every message names its request, so the player can drop those of one it gave up."""

    stale: bool = field(default=False, init=False)


@dataclass(eq=False)
class Load(Request):
    scene: Scene
    unpinned: Ghost | None
    step: int = 0
    known: tuple[Run, ...] = ()
    overtaken: bool = False


@dataclass(eq=False)
class Advance(Request):
    run: Run
    start: int
    goal: int
    each: bool  # a signal for each iteration, or for each batch


class Worker(QObject):
    reached = Signal(object, object)  # the request, and a step
    done = Signal(object, object)  # the request, and a frame, an exception or None

    @Slot(object)
    def serve(self, request: Load | Advance) -> None:
        outcome: Frame | Exception | None = None
        try:
            if isinstance(request, Load):
                outcome = self._load(request)
            else:
                self._advance(request)
        except CancelledError:
            pass
        except Exception as error:
            outcome = error
        self.done.emit(request, outcome)

    def _load(self, load: Load) -> Frame:
        began = monotonic()

        def check(share: float) -> None:
            if load.stale or (load.overtaken and monotonic() - began > _PATIENCE):
                raise CancelledError

        return frame_of(load.scene, load.step, load.unpinned, load.known, check)

    def _advance(self, advance: Advance) -> None:
        run, reported = advance.run, monotonic()

        def check(share: float) -> None:
            nonlocal reported
            if advance.stale:
                raise CancelledError
            if not advance.each and monotonic() - reported > _REPORT_EVERY:
                reported = monotonic()
                self.reached.emit(advance, run.steps - 1)

        run.advance_to(advance.goal, check)
        last = min(advance.goal, run.steps)
        for step in range(advance.start + 1 if advance.each else last, last + 1):
            self.reached.emit(advance, step)
