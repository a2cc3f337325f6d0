"""A view that is a pyqtgraph view, and whose items follow the frame."""

from dataclasses import replace
from typing import ClassVar

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPaintEngine,
    QPainter,
    QPaintEvent,
    QPixmapCache,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QGraphicsScene

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Array
from descentlab.gui.method_colours import method_colour
from descentlab.gui.plotting.axes import Axes
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.clipping import clamp
from descentlab.gui.plotting.item_set import Item, ItemSet
from descentlab.gui.plotting.layout import Axis, PlotLayout
from descentlab.gui.plotting.view_box import PlotViewBox
from descentlab.gui.session import Session
from descentlab.gui.typeset import FormulaRow
from descentlab.gui.view import Context, View

_CACHE_KB = 256 * 1024  # Qt's own 10 MB would not hold the still items of one large plot
_PRINT_RATIO = 2.0  # of an image in a vector format
_SMALLEST_SPAN, _LARGEST_VALUE = 1e-9, 1e300  # the limits of a zoom; the first is relative


def selected_last(frame: Frame) -> list[Revealed]:
    """The methods in the order of drawing, so that the selected one lies on top."""
    return sorted(frame.methods, key=lambda run: run is frame.method)


class Plot(View):
    """A subclass gives its layout, and says on a canvas what is still and what this frame shows."""

    pans: ClassVar[tuple[bool, bool]] = (True, True)  # whether the mouse moves x, and y

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.setAccessibleName(tr(self.title))
        QPixmapCache.setCacheLimit(_CACHE_KB)
        self.graphics = pg.GraphicsView(self, background=self.theme.paper)
        self.graphics.setCacheMode(self.graphics.CacheModeFlag.CacheNone)
        # `refresh` asks for the painting. Left to itself, each plot would paint and flush the
        # window in turn, so that the plots of one frame would reach the screen one by one.
        self.graphics.setViewportUpdateMode(self.graphics.ViewportUpdateMode.NoViewportUpdate)
        self.graphics.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.graphics.setAntialiasing(True)
        self.graphics.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.graphics.setAcceptDrops(False)  # a dropped file is the window's
        self.graphics.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.view_box = PlotViewBox()
        self.graphics.addItem(self.view_box)
        self._axes = Axes(self.view_box, self.theme)
        self.unzoomed = PlotLayout()
        self.mapping = self._axes.arrange(self.unzoomed, self.size())
        self.still = ItemSet(self.view_box, still=True)
        self.moving = ItemSet(self.view_box, still=False)
        self._formulas = FormulaRow(self, context)
        self._arranged: object = None
        self._still_key: object = None
        self._reserved: list[QRectF] = []
        self._zoomed: tuple[Axis, Axis] | None = None
        self._export_ratio: float | None = None
        self.view_box.pressed.connect(self._press)
        self.view_box.dragged.connect(self._drag)
        self.view_box.sigRangeChangedManually.connect(self._follow_mouse)
        if context.session:
            self.view_box.released.connect(context.session.end_drag)
            context.session.changed.connect(self._forget_zoom)

    def layout_for(self, frame: Frame) -> PlotLayout:
        return PlotLayout()

    def still_key(self, frame: Frame) -> object:
        """Whatever the still items depend on, besides the layout."""
        return None

    def draw_still(self, canvas: Canvas, frame: Frame) -> None:
        """What lies under the rest, and stays until the layout or `still_key` changes."""

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        """What this frame shows. An item that is not named here is hidden."""
        raise NotImplementedError

    def drag(self, session: Session, point: Array, *, first: bool) -> None:
        """The left button is down at `point`, in the plot's values."""

    def colour(self, frame: Frame, index: int) -> str:
        return method_colour(self.theme, frame.scene, index)

    def item(self, name: str, index: int | None = None) -> Item | None:
        """The item that is shown under this name, if any is."""
        key = name if index is None else (name, index)
        return self.moving.shown.get(key, self.still.shown.get(key))

    def items(self) -> list[Item]:
        """All that are shown, from the back to the front."""
        return [*self.still.shown.values(), *self.moving.shown.values()]

    @property
    def pixel_ratio(self) -> float:
        """How many pixels of an image make one of the plot's."""
        return self._export_ratio or self.devicePixelRatioF()

    def refresh(self) -> None:
        """Bring the items up to date. On screen, a hidden plot waits until it is shown."""
        if (frame := self.frame) is None or (self.context.session and not self.isVisible()):
            return
        layout = self.unzoomed = self.layout_for(frame)
        if self._zoomed:
            x, y = self._zoomed
            layout = replace(layout, x=x, y=y if self.pans[1] else layout.y)
        if (layout, self.size()) != self._arranged:
            self._arranged = (layout, self.size())
            self.view_box.setMouseEnabled(*(layout.has_axes and free for free in self.pans))
            self.mapping = self._axes.arrange(layout, self.size())
        self._axes.show_formulas(self._formulas.pictures(layout.formulas))
        key = (self.mapping, self.pixel_ratio, self.still_key(frame))
        if key != self._still_key:
            canvas = self._begin(self.still)
            self.draw_still(canvas, frame)
            self.still.finish()
            self._still_key, self._reserved = key, canvas.annotations.taken
        canvas = self._begin(self.moving)
        canvas.annotations.taken += self._reserved
        self.draw(canvas, frame)
        self.moving.finish()
        self.graphics.viewport().update()

    def _begin(self, items: ItemSet) -> Canvas:
        items.begin()
        return Canvas(items, self.theme, self.mapping)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.graphics.resize(self.size())
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The pyqtgraph view covers all of it."""

    def paint_onto(self, painter: QPainter) -> None:
        raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        ratio = painter.device().devicePixelRatioF() if raster else _PRINT_RATIO
        if ratio != self.pixel_ratio:
            self._export_ratio = ratio
            self.refresh()
        whole = QRectF(self.rect())
        painter.fillRect(whole, QColor(self.theme.paper))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if raster:
            self.graphics.scene().render(painter, whole, whole)
            return
        for item in (*self._axes.items, *self.items()):
            if item.isVisible():
                painter.save()
                item.print_onto(painter, self.mapping)
                painter.restore()

    def value_at(self, pixel: QPointF) -> Array:
        """The plot's values under a pixel, or under the nearest one that is in the plot."""
        x, y = self.mapping.x, self.mapping.y
        place = np.array(self.view_box.mapSceneToView(pixel).toTuple())
        across, up = clamp(place, (*x.ends, *y.ends))
        return np.array([x.backward(across), y.backward(up)])

    def rounded(self, point: Array) -> tuple[float, ...]:
        """With no more digits than a pixel can tell apart."""
        digits = np.round(np.log10(np.abs(self.mapping.zoom)))
        return tuple(round(float(v), int(n)) + 0.0 for v, n in zip(point, digits, strict=True))

    def _press(self, pixel: QPointF) -> None:
        if self.context.session and self.frame:
            self.drag(self.context.session, self.value_at(pixel), first=True)

    def _drag(self, pixel: QPointF) -> None:
        if self.context.session and self.frame:
            self.drag(self.context.session, self.value_at(pixel), first=False)

    def _follow_mouse(self) -> None:
        across, up = self.view_box.viewRange()
        zoomed = self.mapping.x.between(across), self.mapping.y.between(up)
        if all(map(_can_be_drawn, zoomed)):
            self._zoomed = zoomed
        self._arranged = None
        self.refresh()

    def _forget_zoom(self) -> None:
        """Any edit brings back the range that the plot chooses, and so does Reset zoom."""
        if self._zoomed:
            self._zoomed = None
            self.refresh()


def _can_be_drawn(axis: Axis) -> bool:
    size = max(abs(axis.low), abs(axis.high), 1 / _LARGEST_VALUE)
    return size < _LARGEST_VALUE and axis.high - axis.low > _SMALLEST_SPAN * size


class SceneRangePlot(Plot):
    """A plot whose range belongs to the scene, so that a pan or a zoom is saved and presented."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.view_box.range_chosen.connect(self._keep_range)

    def region(self, frame: Frame) -> tuple[float, ...]:
        """The scene's range: (low, high) for x, and for y if that is the scene's too."""
        raise NotImplementedError

    def edit_range(self, ends: Array) -> None:
        """`ends` is (axes, 2)."""
        if self.context.session:
            digits = int(4 - np.log10(np.diff(ends).min()))
            self.context.session.edit(
                {("view", "range"): tuple(ends.round(digits).ravel().tolist())}
            )

    def _keep_range(self) -> None:
        if not (self.frame and self._zoomed):
            return
        ends = np.reshape(self.region(self.frame), (-1, 2))
        seen = np.reshape(self.mapping.region, (2, 2))[: len(ends)]
        # Equal units have widened one side. The scene's range keeps its shape, and fits in.
        spans = np.diff(ends) * (np.diff(seen) / np.diff(ends)).min()
        self.edit_range(seen.mean(axis=1, keepdims=True) + spans * (-0.5, 0.5))
