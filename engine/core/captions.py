"""The words that go with a moment of a scene."""

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.naming import differences
from descentlab.engine.core.scene import MAX_STEPS, Scene
from descentlab.engine.core.text import tr


def caption(frame: Frame, written_for: Scene | None = None) -> str:
    """That of the stop at this very step; at the end, the verdict if no stop stands there.

    Captions that were `written_for` another run may be false of this one, so what has changed
    stands in for them, with the verdict under it at the end.
    """
    stops = [stop for stop in frame.scene.stop if stop.caption]
    if stops and written_for and written_for.bare() != frame.scene.bare():
        changed = _departure(frame.scene, written_for)
        return f"{changed}\n{frame.verdict().sentence}" if frame.ended else changed
    # A stop beyond the end of the run is reached at that end.
    here = [stop for stop in stops if stop.step == frame.completed]
    here = here or [stop for stop in stops if frame.ended and stop.step > frame.step]
    if here:
        return here[-1].caption
    return frame.verdict().sentence if frame.ended else ""


def _departure(tried: Scene, written_for: Scene) -> str:
    if changes := differences(tried, written_for, MAX_STEPS):
        return tr("Changed from the lesson: {changes}.", changes=changes)
    return tr("Changed from the lesson.")
