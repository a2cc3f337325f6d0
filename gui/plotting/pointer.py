"""What the pointer does on a plot of a window: it reads values, selects, drags and pinches."""

from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QCursor, QMouseEvent, QNativeGestureEvent
from PySide6.QtWidgets import QApplication, QToolButton

from descentlab.engine.core.text import tr
from descentlab.gui.icons import icon
from descentlab.gui.plotting.pill import Pill
from descentlab.gui.session import Session

if TYPE_CHECKING:
    from descentlab.gui.plotting.plot import Plot

_ROOM_FOR_WORDS = 22  # lines of text, across the plot


class Pointer(QObject):
    """It has no timer, and works only when the pointer or the picture under it moves."""

    def __init__(self, plot: "Plot", session: Session) -> None:
        super().__init__(plot)
        self._plot, self._session = plot, session
        self._at: QPoint | None = None
        self._parked: QPoint | None = None
        self._asked_of = session.store
        self._held: tuple[int, QPointF] | None = None  # a method that was pressed, and where
        self._dragging = False
        self.pill = Pill(plot, plot.theme)
        self.way_back = self._way_back()
        plot.graphics.viewport().installEventFilter(self)
        plot.view_box.pressed.connect(self._press)
        plot.view_box.dragged.connect(self._drag)
        plot.view_box.released.connect(self._release)

    def _way_back(self) -> QToolButton:
        theme, button = self._plot.theme, QToolButton(self._plot)
        button.setText(tr("Reset view"))
        button.setToolTip(tr("Back to the range that this plot began with (0)."))
        button.setIcon(icon("undo-2", theme.blue))
        button.setIconSize(QSize(theme.text, theme.text))
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setStyleSheet(
            f"QToolButton {{ color: {theme.blue}; background: {theme.faded(theme.blue, 0.12)};"
            f"font-size: {theme.text}px; border: none; border-radius: {theme.text // 3}px;"
            f"padding: 0 {theme.text // 4}px; min-height: 0; }}"
        )
        button.clicked.connect(self._plot.go_back)
        button.hide()
        return button

    def place_way_back(self) -> list[QRectF]:
        """Show it if the plot has been moved. Returns the room that it takes, if any."""
        plot, button = self._plot, self.way_back
        button.setVisible(moved := plot.is_moved())
        if not moved:
            return []
        styles, roomy = Qt.ToolButtonStyle, plot.width() > _ROOM_FOR_WORDS * plot.theme.text
        button.setToolButtonStyle(
            styles.ToolButtonTextBesideIcon if roomy else styles.ToolButtonIconOnly
        )
        # Beside the name of the x axis, where it covers no data.
        width, height = button.sizeHint().width(), round(1.25 * plot.theme.text)
        button.setGeometry(plot.width() - width - 2, plot.height() - height, width, height)
        return [QRectF(button.geometry())]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QNativeGestureEvent):
            return self._pinch(event)
        if kind == QEvent.Type.MouseMove and isinstance(event, QMouseEvent):
            # A plot that appears under a parked pointer, as a slide does, has not been asked.
            if not event.buttons() and event.globalPosition().toPoint() != self._parked:
                self._parked = None
                self._point(event.position().toPoint())
        elif kind == QEvent.Type.Show:
            self._parked = QCursor.pos()
        elif kind in (QEvent.Type.Leave, QEvent.Type.Hide, QEvent.Type.MouseButtonPress):
            self._point(None)
        elif kind == QEvent.Type.MouseButtonRelease and isinstance(event, QMouseEvent):
            self._click_legend(event)
        return False

    def _point(self, at: QPoint | None) -> None:
        self._at, self._asked_of = at, self._session.store
        self._show()

    def read(self) -> None:
        """The plot has been drawn anew. A reading does not outlast its scene."""
        if self._at is not None:
            self._point(self._at if self._asked_of is self._session.store else None)

    def _show(self) -> None:
        plot, at, reading, method = self._plot, self._at, None, None
        if at is not None and plot.frame:
            method = plot.method_under(QPointF(at))
            if plot.mapping.rect.contains(at):
                with np.errstate(all="ignore"):
                    reading = plot.reading_at(plot.frame, np.array(at.toTuple(), float))
        self.pill.show_reading(reading, at or QPoint())
        if method is None:
            plot.graphics.viewport().unsetCursor()
        else:
            plot.graphics.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def _pinch(self, event: QNativeGestureEvent) -> bool:
        if event.gestureType() != Qt.NativeGestureType.ZoomNativeGesture:
            return False
        at = self._plot.mapFromGlobal(event.globalPosition())  # its `position` is the window's
        self._plot.view_box.zoomed.emit(1 / max(1 + event.value(), 0.1), at)
        event.accept()
        return True

    def _click_legend(self, event: QMouseEvent) -> None:
        """It lies outside the view box, which gets all other clicks."""
        outside = not self._plot.mapping.rect.contains(event.position())
        if outside and event.button() == Qt.MouseButton.LeftButton and not self._dragging:
            self._select(self._plot.method_under(event.position()))

    def _select(self, method: int | None) -> None:
        if method is not None and method < len(self._session.scene.method):
            self._session.edit({("view", "method"): method + 1})

    def _press(self, pixel: QPointF) -> None:
        """A press on a method waits to see if it is a click, since a ball can be dragged too."""
        method = self._plot.method_under(pixel)
        self._held = None if method is None else (method, pixel)
        if method is None:
            self._use(pixel)

    def _drag(self, pixel: QPointF) -> None:
        if self._held:
            pressed = self._held[1]
            if (pixel - pressed).manhattanLength() < QApplication.startDragDistance():
                return
            self._held = None
            self._use(pressed)
        self._use(pixel)

    def _use(self, pixel: QPointF) -> None:
        first, self._dragging = not self._dragging, True
        if self._plot.frame:
            self._plot.drag(self._session, self._plot.value_at(pixel), first=first)

    def _release(self) -> None:
        held, self._held, self._dragging = self._held, None, False
        self._session.end_drag()
        if held:
            self._select(held[0])
