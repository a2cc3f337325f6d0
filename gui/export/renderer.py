"""Drawing, as the export's thread sees it: whole pictures, however many slices they take."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage

from descentlab.engine.core.computed import frame_of
from descentlab.engine.core.errors import errors_at
from descentlab.engine.core.frame import Frame
from descentlab.engine.core.scene import MAX_STEPS
from descentlab.engine.lessons.lesson import Lesson
from descentlab.gui.export.handout import PAGE, PAGE_DPI, handout_page
from descentlab.gui.export.meter import Meter
from descentlab.gui.export.painting import SCREEN_DPI, PagePainter
from descentlab.gui.export.picture import picture_page
from descentlab.gui.export.request import Size

T = TypeVar("T")

# Makes a call in the GUI thread, and returns its result.
InGui: TypeAlias = Callable[[Callable[[], Any]], Any]


class Renderer:
    def __init__(self, page_painter: PagePainter, in_gui: InGui, meter: Meter) -> None:
        self._page_painter, self._in_gui, self._meter = page_painter, in_gui, meter

    def snapshot(self, frame: Frame, size: Size) -> Callable[[Frame], QImage]:
        """Gives a picture of `frame`, or of any other step of its run."""
        self._ask(self._page_painter.set_up, partial(picture_page, size=size, frame=frame))
        exactly, smoothly = (
            Qt.AspectRatioMode.IgnoreAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        return lambda moment: self._whole(moment).scaled(QSize(*size), exactly, smoothly)

    def svg(self, frame: Frame, size: Size) -> bytes:
        self._ask(self._page_painter.begin_svg, size, frame.scene.title)
        return self._one_page(frame, size)

    def pdf(self, frame: Frame, size: Size) -> bytes:
        self._ask(self._page_painter.begin_pdf, size, frame.scene.title, SCREEN_DPI)
        return self._one_page(frame, size)

    def handout(self, lesson: Lesson, source: str) -> bytes:
        self._ask(
            self._page_painter.begin_pdf, (PAGE.width(), PAGE.height()), lesson.title, PAGE_DPI
        )
        for page, scene in enumerate(lesson.scene, 1):
            progress = self._meter.part((page - 1) / len(lesson.scene), page / len(lesson.scene))
            with errors_at(f"{source}: scene {page}"):
                frame = frame_of(scene, MAX_STEPS, progress=progress)
            surface = partial(handout_page, lesson_title=lesson.title, page=page, frame=frame)
            self._ask(self._page_painter.set_up, surface)
            self._whole(frame)
            self._ask(self._page_painter.add_page, frame)
        return self._ask(self._page_painter.finish_document)

    def _one_page(self, frame: Frame, size: Size) -> bytes:
        self.snapshot(frame, size)(frame)  # a rehearsal, since vectors cannot be painted over
        self._ask(self._page_painter.add_page, frame)
        return self._ask(self._page_painter.finish_document)

    def _whole(self, frame: Frame) -> QImage:
        """Paint, compute what the views turn out to need, and paint again."""
        while True:
            image, deferred = self._ask(self._page_painter.sketch, frame)
            if not deferred:
                return image
            for work_later in deferred:
                work_later(self._meter.hold)

    def _ask(self, call: Callable[..., T], *arguments: object) -> T:
        answer: T = self._in_gui(partial(call, *arguments))
        return answer
