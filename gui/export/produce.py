"""Carrying out a request, for the window and for the command line alike."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from descentlab.engine.core.files import replacing
from descentlab.engine.core.frame import Frame
from descentlab.engine.core.steps_table import write_csv
from descentlab.gui.export.meter import Meter
from descentlab.gui.export.request import SIZED, ExportRequest, Kind
from descentlab.gui.export.signals import write_result, write_sound

if TYPE_CHECKING:
    from descentlab.gui.export.renderer import Renderer

_COMPUTED = 0.2  # the share of the progress that computing the run takes


def produce(request: ExportRequest, meter: Meter, renderer: Callable[[], "Renderer"]) -> str:
    """Write the file whole or not at all. Returns a remark for the user, if there is one.

    `renderer` is called only if there is something to draw, so tables and sound need no Qt.
    """
    with replacing(request.path) as draft:
        remark = ""
        if request.kind is Kind.HANDOUT:
            draft.write_bytes(renderer().handout(request.lesson, request.source))
        else:
            frame = request.frame(meter.part(0, _COMPUTED))
            if request.kind in SIZED:
                _draw(request, frame, draft, meter, renderer())
            elif request.kind is Kind.SOUND:
                remark = write_sound(frame, draft)
            else:
                _tabulate(request, frame, draft, meter)
        meter.hold()  # a late Cancel still leaves the old file
    return remark


def _tabulate(request: ExportRequest, frame: Frame, draft: Path, meter: Meter) -> None:
    with draft.open("w", encoding="utf-8", newline="") as out:
        if request.kind is Kind.STEPS:
            write_csv([frame.run], out, meter.part(_COMPUTED, 1))
        else:
            write_result(frame, out, meter.part(_COMPUTED, 1))


def _draw(
    request: ExportRequest, frame: Frame, draft: Path, meter: Meter, renderer: "Renderer"
) -> None:
    from PIL import Image

    from descentlab.gui.export.video import film_gif, film_mp4

    size, progress = request.size, meter.part(_COMPUTED, 1)
    if request.kind is Kind.SVG:
        draft.write_bytes(renderer.svg(frame, size))
    elif request.kind is Kind.PDF:
        draft.write_bytes(renderer.pdf(frame, size))
    elif request.kind is Kind.GIF:
        film_gif(draft, renderer.snapshot(frame, size), frame, progress)
    elif request.kind is Kind.MP4:
        film_mp4(draft, renderer.snapshot(frame, size), frame, size, progress)
    else:
        image = renderer.snapshot(frame, size)(frame)
        Image.frombytes("RGB", size, image.constBits(), "raw", "BGRX").save(draft, "PNG")
