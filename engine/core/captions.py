"""The words that go with a moment of a scene."""

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.naming import differences
from descentlab.engine.core.scene import MAX_STEPS, Scene, Stop
from descentlab.engine.core.text import tr


def caption(frame: Frame, stops: tuple[Stop, ...]) -> str:
    """The latest stop's caption; at the end, the verdict if no stop stands there."""
    reached = [stop for stop in stops if stop.step <= frame.completed or frame.ended]
    latest = max(reached, key=lambda stop: stop.step, default=None)
    if latest and latest.caption and (not frame.ended or latest.step >= frame.step):
        return latest.caption
    return frame.verdict().sentence if frame.ended else ""


def departure(tried: Scene, written_for: Scene) -> Stop:
    """What stands in for captions that were written for another run, and may be false of this."""
    if changes := differences(tried, written_for, MAX_STEPS):
        return Stop(0, tr("Changed from the lesson: {changes}.", changes=changes))
    return Stop(0, tr("Changed from the lesson."))
