"""Carrying out an order, for the window and for the command line alike."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from descentlab.engine.files import replacing
from descentlab.engine.frame import Frame
from descentlab.engine.steps_table import write_csv
from descentlab.gui.export.meter import Meter
from descentlab.gui.export.order import SIZED, Kind, Order
from descentlab.gui.export.signals import write_result, write_sound

if TYPE_CHECKING:
    from descentlab.gui.export.studio import Studio

_COMPUTED = 0.2  # the share of the progress that computing the run takes


def produce(order: Order, meter: Meter, studio: Callable[[], "Studio"]) -> str:
    """Write the file whole or not at all. Returns a remark for the user, if there is one.

    `studio` is called only if there is something to draw, so tables and sound need no Qt.
    """
    with replacing(order.path) as draft:
        remark = ""
        if order.kind is Kind.HANDOUT:
            draft.write_bytes(studio().handout(order.lesson, order.source))
        else:
            frame = order.frame(meter.part(0, _COMPUTED))
            if order.kind in SIZED:
                _draw(order, frame, draft, meter, studio())
            elif order.kind is Kind.SOUND:
                remark = write_sound(frame, draft)
            else:
                _tabulate(order, frame, draft, meter)
        meter.hold()  # a late Cancel still leaves the old file
    return remark


def _tabulate(order: Order, frame: Frame, draft: Path, meter: Meter) -> None:
    with draft.open("w", encoding="utf-8", newline="") as out:
        if order.kind is Kind.STEPS:
            write_csv([frame.run], out, meter.part(_COMPUTED, 1))
        else:
            write_result(frame, out, meter.part(_COMPUTED, 1))


def _draw(order: Order, frame: Frame, draft: Path, meter: Meter, studio: "Studio") -> None:
    from PIL import Image

    from descentlab.gui.export.video import film_gif, film_mp4

    size, progress = order.size, meter.part(_COMPUTED, 1)
    if order.kind is Kind.SVG:
        draft.write_bytes(studio.svg(frame, size))
    elif order.kind is Kind.PDF:
        draft.write_bytes(studio.pdf(frame, size))
    elif order.kind is Kind.GIF:
        film_gif(draft, studio.camera(frame, size), frame, progress)
    elif order.kind is Kind.MP4:
        film_mp4(draft, studio.camera(frame, size), frame, size, progress)
    else:
        image = studio.camera(frame, size)(frame)
        Image.frombytes("RGB", size, image.constBits(), "raw", "BGRX").save(draft, "PNG")
