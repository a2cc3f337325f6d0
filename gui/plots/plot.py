"""A plot in two layers: a backdrop that is drawn once, and the little that moves."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QWheelEvent

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Array
from descentlab.gui.layer import Layer
from descentlab.gui.plots.axes import Axes, Layout, formula_rows
from descentlab.gui.plots.canvas import Canvas
from descentlab.gui.registry import method_colour
from descentlab.gui.session import Session
from descentlab.gui.typeset import FormulaRow
from descentlab.gui.view import Context, View


class Plot(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.axes = Axes(self, self.theme)
        self._formulas = [FormulaRow(self, context) for _ in range(2)]
        self._backdrop = Layer(self.theme.paper)
        self._arranged: object = None
        self._reserved: list[QRectF] = []
        self.setAccessibleName(tr(self.title))

    def layout_for(self, frame: Frame) -> Layout:
        return Layout()

    def backdrop_key(self, frame: Frame) -> object:
        """Whatever the backdrop depends on, besides the layout."""
        return None

    def draw_backdrop(self, canvas: Canvas, frame: Frame) -> None:
        pass

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        raise NotImplementedError

    def drag(self, session: Session, point: Array, *, first: bool) -> None:
        """The left button is down at `point`, in the plot's values."""

    def colour(self, frame: Frame, index: int) -> str:
        return method_colour(self.theme, frame.scene, index)

    def paint_onto(self, painter: QPainter) -> None:
        if (frame := self.frame) is None:
            painter.fillRect(self.rect(), QColor(self.theme.paper))
            return
        layout = self.layout_for(frame)
        if (layout, self.size()) != self._arranged:
            self._arranged = (layout, self.size())
            self.axes.arrange(layout, self.size())
        rows = zip(self._formulas, formula_rows(layout.formulas), strict=False)
        key = (layout, [row.pictures(formulas) for row, formulas in rows], self.backdrop_key(frame))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._backdrop.paint(
            painter, self.size(), key, lambda own: self._paint_backdrop(own, frame)
        )
        canvas = self._canvas(painter)
        canvas.taken += self._reserved
        self.draw(canvas, frame)
        painter.restore()

    def _canvas(self, painter: QPainter) -> Canvas:
        layout, reach = self.axes.layout, self.theme.text // 2
        clip = self.axes.rect.toRect().adjusted(-reach, -reach, reach, reach)
        painter.setClipRect(self.rect() if layout.bare else clip)
        return Canvas(painter, self.theme, self.axes.rect, layout.x, layout.y)

    def _paint_backdrop(self, painter: QPainter, frame: Frame) -> None:
        rows, box = formula_rows(self.axes.layout.formulas), QRectF(self.axes.formula_box)
        box.setHeight(box.height() / max(len(rows), 1))
        for place, (row, formulas) in enumerate(zip(self._formulas, rows, strict=False)):
            row.draw(painter, box.translated(0, place * box.height()), formulas)
        self.axes.draw(painter)
        canvas = self._canvas(painter)
        self.draw_backdrop(canvas, frame)
        self._reserved = canvas.taken

    def value_at(self, pixel: QPointF) -> Array:
        """The plot's values under a pixel, or under the nearest one that is in the plot."""
        rect, layout = self.axes.rect, self.axes.layout
        across = (pixel.x() - rect.left()) / rect.width()
        up = (rect.bottom() - pixel.y()) / rect.height()
        return np.array(
            [
                axis.backward(float(np.interp(share, (0, 1), axis.ends)))
                for axis, share in ((layout.x, across), (layout.y, up))
            ]
        )

    def rounded(self, point: Array) -> tuple[float, ...]:
        """With no more digits than a pixel can tell apart."""
        layout, rect = self.axes.layout, self.axes.rect
        spans = np.array([layout.x.high - layout.x.low, layout.y.high - layout.y.low])
        digits = np.round(-np.log10(spans / (rect.width(), rect.height())))
        return tuple(round(float(v), int(n)) + 0.0 for v, n in zip(point, digits, strict=True))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.window().setFocus()
        if self.axes.rect.contains(event.position()):
            self._drag(event, first=True)
        else:
            event.ignore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._drag(event, first=False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.context.session:
            self.context.session.end_drag()

    def _drag(self, event: QMouseEvent, *, first: bool) -> None:
        if self.context.session and self.frame and event.buttons() & Qt.MouseButton.LeftButton:
            self.drag(self.context.session, self.value_at(event.position()), first=first)


class ZoomablePlot(Plot):
    """The wheel zooms about the pointer."""

    def region(self, frame: Frame) -> tuple[float, ...]:
        raise NotImplementedError

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not (self.context.session and self.frame):
            return
        ends = np.reshape(self.region(self.frame), (-1, 2))
        centre = self.value_at(event.position())[: len(ends), None]
        zoomed = centre + (ends - centre) * 0.85 ** (event.angleDelta().y() / 120)
        digits = int(4 - np.log10(np.diff(zoomed).min()))
        self.context.session.edit({("view", "range"): tuple(zoomed.round(digits).ravel().tolist())})
