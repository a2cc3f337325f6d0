"""`descentlab export`."""

import os
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from descentlab.engine.core.computed import frame_of
from descentlab.engine.core.errors import InputError, errors_at
from descentlab.engine.core.frame import Frame
from descentlab.engine.core.scene import MAX_STEPS, Scene
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Progress, unwatched
from descentlab.engine.lessons.lesson import load_lesson, locate
from descentlab.gui.export.meter import Meter
from descentlab.gui.export.produce import produce
from descentlab.gui.export.request import (
    SIZED,
    Export,
    ExportRequest,
    Format,
    Size,
    check,
    exports_of,
    wrong_ending,
)
from descentlab.gui.preflight import display_problem

if TYPE_CHECKING:
    from descentlab.gui.export.renderer import Renderer


def export_lesson(
    lesson_name: str, out: Path, scene: int, step: int | None, size: Size, handout: bool
) -> None:
    path = locate(lesson_name)
    lesson = load_lesson(path)
    if not 1 <= scene <= len(lesson.scene):
        cause = tr("--scene must be from 1 to {count}", count=len(lesson.scene))
        raise InputError(cause).at(str(path))
    kind = _kind_of(out, [Format.HANDOUT] if handout else exports_of(lesson.scene[scene - 1]))
    if step is not None and kind not in SIZED:
        raise InputError(tr("--step is for pictures and videos; leave it out"))
    if handout and scene != 1:
        raise InputError(tr("a handout holds every scene; leave --scene out"))
    check(kind, size)
    frame = partial(_frame, lesson.scene[scene - 1], step, f"{path}: scene {scene}")
    meter = Meter(unwatched)
    with ExitStack() as cleanup:
        own_files = [path, *(Path(file) for each in lesson.scene for file in each.files())]
        request = ExportRequest(kind, out, size, frame, lesson, str(path), own_files)
        if remark := produce(request, meter, partial(_renderer, meter, cleanup)):
            print(remark)


def _kind_of(out: Path, kinds: Sequence[Export]) -> Export:
    for kind in kinds:
        if kind.ending == out.suffix.lower():
            return kind
    raise wrong_ending(out, kinds)


def _frame(scene: Scene, step: int | None, place: str, progress: Progress) -> Frame:
    with errors_at(place):
        frame = frame_of(scene, MAX_STEPS if step is None or step < 0 else step, progress=progress)
    if step not in (None, frame.step):
        raise InputError(tr("--step must be from 0 to {last}", last=frame.step)).at(place)
    return frame


def _renderer(meter: Meter, cleanup: ExitStack) -> "Renderer":
    # Windows and macOS always have a platform, and only their own one finds the fonts.
    if sys.platform.startswith("linux"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if problem := display_problem():
        raise InputError(problem)
    from PySide6.QtWidgets import QApplication

    from descentlab.gui.export.painting import PagePainter
    from descentlab.gui.export.renderer import Renderer
    from descentlab.gui.theme import THEMES

    if not QApplication.instance():
        QApplication(["descentlab"])
    page_painter = PagePainter(THEMES["light"])
    cleanup.callback(page_painter.clear)
    return Renderer(page_painter, lambda call: call(), meter)
