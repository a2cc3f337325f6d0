"""How fast a run plays, in the window and in a video."""

from descentlab.engine.core.scene import FASTEST, SLOWEST, ViewSettings

_USUAL_SECONDS = 18
_SPEED_UP = 0.45  # of the steps done so far, each second


def speed_at(view: ViewSettings, limit: int, step: int) -> float:
    """Steps a second at `step`, in a run of at most `limit` steps."""
    speed = view.speed or limit / _USUAL_SECONDS
    return min(max(speed, _SPEED_UP * step * view.speed_up, SLOWEST), FASTEST)
