"""What can be exported, within which limits, and one request for it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from importlib.util import find_spec
from pathlib import Path
from typing import TypeAlias

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.frame import Frame
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Progress
from descentlab.engine.lessons.lesson import Lesson

Size: TypeAlias = tuple[int, int]

USUAL_SIZE = (1920, 1080)
SHORTEST_SIDE = 100
LONGEST_SIDE = 8_192
LONGEST_VIDEO_SIDE = 4_096
MAX_ASPECT = 4


class Kind(Enum):
    """Where two share an ending, the command line takes the first."""

    PNG = (".png", mark("This picture, as PNG"))
    SVG = (".svg", mark("This picture, as SVG"))
    PDF = (".pdf", mark("This picture, as PDF"))
    MP4 = (".mp4", mark("The run, as an MP4 video"))
    GIF = (".gif", mark("The run, as a GIF animation"))
    STEPS = (".csv", mark("Every step, as CSV"))
    RESULT = (".csv", mark("The filter's output and error, as CSV"))
    SOUND = (".wav", mark("The filter's error (the cleaned signal), as WAV"))
    HANDOUT = (".pdf", mark("The lesson, as a PDF handout"))

    def __init__(self, ending: str, title: str) -> None:
        self.ending, self.title = ending, title


PICTURES = (Kind.PNG, Kind.SVG, Kind.PDF)
VIDEOS = (Kind.MP4, Kind.GIF)
SIZED = PICTURES + VIDEOS
FILTERS_ONLY = (Kind.RESULT, Kind.SOUND)


@dataclass(frozen=True)
class ExportRequest:
    kind: Kind
    path: Path
    size: Size
    frame: Callable[[Progress], Frame]  # computes a picture's moment, or the end of a video
    lesson: Lesson  # for a handout
    source: str  # the lesson's name in messages


def wrong_ending(path: Path, kinds: list[Kind]) -> InputError:
    endings = ", ".join(dict.fromkeys(kind.ending for kind in kinds))
    return InputError(tr("its name must end in {endings}", endings=endings)).at(str(path))


def check(kind: Kind, size: Size) -> None:
    """Refuse at once whatever could only fail later."""
    if kind not in SIZED:
        return
    longest = LONGEST_VIDEO_SIDE if kind in VIDEOS else LONGEST_SIDE
    if min(size) < SHORTEST_SIDE or max(size) > longest:
        raise InputError(
            tr(
                "The width and the height must each be from {least} to {most} pixels.",
                least=SHORTEST_SIDE,
                most=longest,
            )
        )
    if max(size) > MAX_ASPECT * min(size):
        raise InputError(tr("One side may be {most} times the other at most.", most=MAX_ASPECT))
    if kind is Kind.MP4 and (size[0] % 2 or size[1] % 2):
        raise InputError(tr("An MP4 video needs an even width and an even height."))
    if kind is Kind.MP4 and not find_spec("av"):
        raise InputError(
            tr(
                "This copy of Descent Lab has no MP4 encoder, so export a GIF instead. "
                "If you start it with Python, “pip install av” adds the encoder."
            )
        )
