"""The race on a surface that the mouse turns. OpenGL is loaded only when one is asked for."""

from functools import cache, partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QOpenGLContext

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.scene import Scene
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array
from descentlab.gui.kinds.function.contours import ContourPlot
from descentlab.gui.kinds.function.descent_plot import function_problem
from descentlab.gui.kinds.function.readings import path_reading
from descentlab.gui.kinds.function.surface.aiming import (
    panned_range,
    pixels_on_surface,
    surface_reading,
)
from descentlab.gui.kinds.function.surface.box import draw_axes, draw_floor
from descentlab.gui.kinds.function.surface.camera import Angles, Camera
from descentlab.gui.kinds.function.surface.draped import Draped
from descentlab.gui.kinds.function.surface.relief import Relief
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.layout import PlotLayout
from descentlab.gui.plotting.readings import Reading
from descentlab.gui.session import Session
from descentlab.gui.view import Context

_DEGREES_ACROSS = 180  # of turn, for a drag as long as the view is high


def surface_problem() -> str | None:
    """Why this computer cannot show the surface, if it cannot."""
    if _opengl_works():
        return None
    return tr(
        "3-D needs OpenGL 2.1, which this computer or remote desktop does not offer. Update the "
        "graphics driver, or install Mesa on Linux. The flat map shows the same race."
    )


@cache
def _opengl_works() -> bool:
    if not QOpenGLContext().create():
        return False
    try:
        from descentlab.gui.kinds.function.surface.renderer import renderer

        renderer().try_out()
    except Exception:  # drivers and PyOpenGL fail in ways that share no narrower class
        return False
    return True


def _angles(scene: Scene) -> Angles:
    return Angles(*scene.view.angles or ()).turned()


class SurfaceView(ContourPlot):
    """The surface is a still image, so playing costs what it does on the flat map."""

    title = mark("The surface and the race across it")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._relief: Relief | None = None
        self._grip: QPointF | None = None
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAccessibleDescription(tr("Drag to turn it. Double-click to turn it back."))
        self.view_box.pressed.connect(self._take_hold)
        self.view_box.dragged.connect(self._turn)
        self.view_box.double_clicked.connect(self._turn_back)

    @property
    def _turning(self) -> bool:
        """Smoothing the edges waits until it stands still."""
        return bool(self.context.session and self.context.session.dragging)

    def layout_for(self, frame: Frame) -> PlotLayout:
        return PlotLayout(formulas=self.formulas(frame))

    def still_key(self, frame: Frame) -> object:
        return super().still_key(frame), self.region(frame), _angles(frame.scene), self._turning

    def _model(self, frame: Frame) -> tuple[Relief, Camera]:
        problem, region, relief = function_problem(frame), self.region(frame), self._relief
        if relief is None or (relief.landscape, relief.region) != (problem.landscape, region):
            relief = self._relief = Relief(problem, region)
        em = self.theme.text
        room = self.mapping.rect.adjusted(4.5 * em, 0.3 * em, -3.5 * em, -1.5 * em)
        return relief, Camera(_angles(frame.scene), region, room)

    def draw_still(self, canvas: Canvas, frame: Frame) -> None:
        from descentlab.gui.kinds.function.surface.renderer import renderer

        relief, camera = self._model(frame)
        draw_floor(canvas, camera)
        box = camera.bounds.toAlignedRect()
        smooth = not self._turning
        picture = renderer().picture(relief, self.theme, camera, box, self.pixel_ratio, smooth)
        canvas.picture("surface", picture, QRectF(box))
        draw_axes(canvas, camera, relief)
        self.mark_minima(Draped(canvas, relief, camera), frame)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        super().draw(Draped(canvas, *self._model(frame)), frame)

    def drag(self, session: Session, point: Array, *, first: bool) -> None:
        """Here the left button turns the surface, and leaves the start where it is."""

    def zoom(self, factor: float, about: QPointF) -> None:
        """About the middle of the range, since the box stays where it is."""
        if self.frame:
            ends = np.reshape(self.region(self.frame), (2, 2))
            middle = ends.mean(axis=1, keepdims=True)
            self.edit_range(middle + (ends - middle) * factor)

    def pan(self, by: QPointF) -> None:
        if self.frame:
            camera = self._model(self.frame)[1]
            self.edit_range(panned_range(self.region(self.frame), camera, by), dragging=True)

    def is_moved(self) -> bool:
        session = self.context.session
        turned = session and session.scene.view.angles != session.first_view.angles
        return bool(turned) or super().is_moved()

    def go_back(self) -> None:
        if session := self.context.session:
            first = session.first_view
            session.edit({("view", "range"): first.range, ("view", "angles"): first.angles})

    def reading_at(self, frame: Frame, pixel: Array) -> Reading | None:
        relief, camera = self._model(frame)
        on_screen = partial(pixels_on_surface, relief, camera)
        on_path = path_reading(frame, pixel, self.place, on_screen, self.theme.text)
        return on_path or surface_reading(frame, relief, camera, pixel)

    def _take_hold(self, pixel: QPointF) -> None:
        self._grip = pixel

    def _turn(self, pixel: QPointF) -> None:
        if self._grip is None or not (session := self.context.session):
            return
        by = (pixel - self._grip) * (_DEGREES_ACROSS / self.height())
        self._grip = pixel
        angles = _angles(session.scene).turned(-by.x(), by.y())
        session.edit({("view", "angles"): tuple(angles)}, dragging=True)

    def _turn_back(self) -> None:
        if self.context.session:
            self.context.session.edit({("view", "angles"): None})
