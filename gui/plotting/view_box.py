"""pyqtgraph's view box, with the left button set aside for the plot."""

import math

import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtWidgets import QGraphicsSceneMouseEvent, QGraphicsSceneWheelEvent

_PAN_BUTTONS = Qt.MouseButton.RightButton | Qt.MouseButton.MiddleButton
ZOOM_A_NOTCH = 0.85


class PlotViewBox(pg.ViewBox):
    """The right or middle button pans, and the wheel zooms about the pointer.

    It takes Qt's mouse events, since pyqtgraph's come only after a few pixels of a drag.
    """

    pressed = Signal(QPointF)  # the left button, at a pixel of the plot
    dragged = Signal(QPointF)
    released = Signal()
    double_clicked = Signal()
    range_chosen = Signal()  # a pan or a turn of the wheel is over

    def __init__(self) -> None:
        super().__init__(enableMenu=False)
        self.disableAutoRange()
        self.state["wheelScaleFactor"] = math.log(ZOOM_A_NOTCH, 1.02) / 120
        # The canvas has clipped all lines already, and a ball on the edge should be whole.
        self.setFlag(self.GraphicsItemFlag.ItemClipsChildrenToShape, False)
        self.setFlag(self.GraphicsItemFlag.ItemIsFocusable, False)
        self.setFlag(self.GraphicsItemFlag.ItemHasNoContents)
        self._panned = False

    def mousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        event.accept()
        self.getViewWidget().window().setFocus()
        if event.button() == Qt.MouseButton.LeftButton:
            self.pressed.emit(event.scenePos())

    def mouseDoubleClickEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        self.mousePressEvent(event)
        self.double_clicked.emit()

    def mouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        across, up = self.mouseEnabled()
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.dragged.emit(event.scenePos())
        elif event.buttons() & _PAN_BUTTONS and (across or up):
            by = self.mapSceneToView(event.lastScenePos()) - self.mapSceneToView(event.scenePos())
            self.translateBy((by.x() if across else 0, by.y() if up else 0))
            self._panned = True
            self.sigRangeChangedManually.emit((across, up))

    def mouseReleaseEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if self._panned:
            self._panned = False
            self.range_chosen.emit()
        self.released.emit()

    def wheelEvent(self, event: QGraphicsSceneWheelEvent, axis: int | None = None) -> None:
        super().wheelEvent(event, axis)
        if event.isAccepted():
            self.range_chosen.emit()
