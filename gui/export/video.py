"""A run as MP4 or GIF, paced like playback."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.types import Progress
from descentlab.gui.export.gif import write_gif
from descentlab.gui.export.request import Size
from descentlab.gui.playback.pacing import glide_seconds, glide_share, speed_at

Snapshot: TypeAlias = Callable[[Frame], QImage]

MP4_RATE, GIF_RATE = 30, 10  # frames a second
LONGEST_SECONDS = 60  # a run that plays for longer is sped up to fit
HELD_SECONDS = 1  # on the last step, within the longest duration
_FRAMES_TO_GLIDE = 1.5  # a step, at the least
_BT709 = 1


class Shot(NamedTuple):
    """What one frame of a video shows."""

    step: int
    arrived: float = 1.0  # the share of the move to that step


def schedule(end: Frame, rate: int) -> list[Shot]:
    """A slow run glides to each step, and is there at the time that the speed gives it."""
    view, limit = end.scene.view, end.limit
    arrivals = np.cumsum([0.0, *(1 / speed_at(view, limit, step) for step in range(end.step))])
    count = int(np.ceil(round(min(arrivals[-1], LONGEST_SECONDS - HELD_SECONDS) * rate, 6)))
    if count:
        arrivals *= count / rate / arrivals[-1]
    shots = []
    for time in (np.arange(count) / rate).tolist():
        step = int(np.searchsorted(arrivals, time + 1e-9, side="right")) - 1
        speed = 1 / float(arrivals[step + 1] - arrivals[step])
        gliding = time - float(arrivals[step + 1]) + glide_seconds(speed)
        if gliding > 1e-6 and speed <= rate / _FRAMES_TO_GLIDE:
            shots.append(Shot(step + 1, glide_share(gliding, speed)))
        else:
            shots.append(Shot(step))
    return shots + [Shot(end.step)] * (HELD_SECONDS * rate)


def pixels_of(image: QImage) -> NDArray[np.uint32]:
    """Rows of 0xffRRGGBB."""
    return np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), -1).copy()


def _shots(
    snapshot: Snapshot, end: Frame, rate: int, progress: Progress
) -> Iterator[tuple[NDArray[np.uint32], int]]:
    """Each different picture, and for how many frames it stays."""
    stays = [(shot, len(list(frames))) for shot, frames in groupby(schedule(end, rate))]
    for done, (shot, frames) in enumerate(stays):
        progress(done / len(stays))
        yield pixels_of(snapshot(end.at(shot.step).gliding(shot.arrived))), frames


def film_gif(path: Path, snapshot: Snapshot, end: Frame, progress: Progress) -> None:
    samples = [pixels_of(snapshot(end.at(step))) for step in (end.step // 20, end.step)]
    shots = _shots(snapshot, end, GIF_RATE, progress)
    with path.open("wb") as file:
        write_gif(file, samples, ((pixels, frames * 1000 // GIF_RATE) for pixels, frames in shots))


def film_mp4(path: Path, snapshot: Snapshot, end: Frame, size: Size, progress: Progress) -> None:
    import av

    with av.open(str(path), "w", format="mp4", options={"movflags": "faststart"}) as container:
        stream = container.add_stream("libx264", MP4_RATE, {"preset": "superfast", "crf": "20"})
        stream.width, stream.height = size
        stream.pix_fmt = "yuv420p"  # the one that every player and slide program takes
        codec = stream.codec_context
        codec.colorspace = codec.color_primaries = codec.color_trc = _BT709
        codec.thread_type = "FRAME"
        shown = 0
        for pixels, frames in _shots(snapshot, end, MP4_RATE, progress):
            channels = pixels.view(np.uint8).reshape(*pixels.shape, 4)
            picture = av.VideoFrame.from_numpy_buffer(channels, format="bgra")
            picture = picture.reformat(format="yuv420p", dst_colorspace="ITU709")
            for _ in range(frames):
                picture.pts, shown = shown, shown + 1
                picture.time_base = Fraction(1, MP4_RATE)
                container.mux(stream.encode(picture))
        container.mux(stream.encode())
