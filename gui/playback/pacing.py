"""How fast a run plays, in the window and in a video."""

from descentlab.engine.core.scene import FASTEST, SLOWEST, ViewSettings

_USUAL_SECONDS = 18
_LONGEST_GLIDE = 0.5  # seconds; at slower speeds the ball rests on each step
_FASTEST_GLIDE = 15  # steps a second; beyond this a step has too few frames
_SPEED_UP = 0.45  # of the steps done so far, each second


def speed_at(view: ViewSettings, limit: int, step: int) -> float:
    """Steps a second at `step`, in a run of at most `limit` steps."""
    speed = view.speed or limit / _USUAL_SECONDS
    return min(max(speed, _SPEED_UP * step * view.speed_up, SLOWEST), FASTEST)


def glide_seconds(speed: float) -> float:
    """How long the picture takes from one step to the next. 0 if it jumps."""
    return min(1 / speed, _LONGEST_GLIDE) if speed <= _FASTEST_GLIDE else 0.0


def glide_share(seconds: float, speed: float) -> float:
    """How much of a move is pictured `seconds` after its glide began."""
    whole = glide_seconds(speed)
    if seconds >= whole:
        return 1.0
    share = seconds / whole
    # Long glides start and stop softly. Short ones would throb.
    return share * share * (3 - 2 * share) if whole > _LONGEST_GLIDE / 2 else share
