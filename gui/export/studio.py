"""Drawing, as the export's thread sees it: whole pictures, however many slices they take."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from descentlab.engine.errors import InputError
from descentlab.engine.frame import Frame, frame_of
from descentlab.engine.lesson import Lesson
from descentlab.engine.scene import MAX_STEPS
from descentlab.gui.export.easel import SCREEN_DPI, Easel
from descentlab.gui.export.handout import PAGE, PAGE_DPI, handout_sheet
from descentlab.gui.export.meter import Meter
from descentlab.gui.export.order import Size
from descentlab.gui.export.picture import picture_sheet

T = TypeVar("T")

# Makes a call in the GUI thread, and returns its result.
InGui: TypeAlias = Callable[[Callable[[], Any]], Any]


class Studio:
    def __init__(self, easel: Easel, in_gui: InGui, meter: Meter) -> None:
        self._easel, self._in_gui, self._meter = easel, in_gui, meter

    def camera(self, frame: Frame, size: Size) -> Callable[[Frame], QImage]:
        """Gives a picture of `frame`, or of any other step of its run."""
        self._ask(self._easel.set_up, partial(picture_sheet, size=size, frame=frame))
        exactly, smoothly = (
            Qt.AspectRatioMode.IgnoreAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        return lambda moment: self._whole(moment).scaled(QSize(*size), exactly, smoothly)

    def svg(self, frame: Frame, size: Size) -> bytes:
        self._ask(self._easel.begin_svg, size, frame.scene.title)
        return self._one_page(frame, size)

    def pdf(self, frame: Frame, size: Size) -> bytes:
        self._ask(self._easel.begin_pdf, size, frame.scene.title, SCREEN_DPI)
        return self._one_page(frame, size)

    def handout(self, lesson: Lesson, source: str) -> bytes:
        self._ask(self._easel.begin_pdf, (PAGE.width(), PAGE.height()), lesson.title, PAGE_DPI)
        for page, scene in enumerate(lesson.scene, 1):
            progress = self._meter.part((page - 1) / len(lesson.scene), page / len(lesson.scene))
            try:
                frame = frame_of(scene, MAX_STEPS, progress=progress)
            except InputError as error:
                raise error.at(f"{source}: scene {page}") from None
            sheet = partial(handout_sheet, lesson_title=lesson.title, page=page, frame=frame)
            self._ask(self._easel.set_up, sheet)
            self._whole(frame)
            self._ask(self._easel.add_page, frame)
        return self._ask(self._easel.finish_document)

    def _one_page(self, frame: Frame, size: Size) -> bytes:
        self.camera(frame, size)(frame)  # a rehearsal, since vectors cannot be painted over
        self._ask(self._easel.add_page, frame)
        return self._ask(self._easel.finish_document)

    def _whole(self, frame: Frame) -> QImage:
        """Paint, compute what the views turn out to need, and paint again."""
        while True:
            image, chores = self._ask(self._easel.sketch, frame)
            if not chores:
                return image
            for chore in chores:
                chore(self._meter.hold)

    def _ask(self, call: Callable[..., T], *arguments: object) -> T:
        answer: T = self._in_gui(partial(call, *arguments))
        return answer
