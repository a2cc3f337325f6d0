"""The lesson's scenes with their pictures. While editing, they can be dragged into order."""

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QListWidget, QListWidgetItem

from descentlab.engine.core.text import tr
from descentlab.gui.document.document import Document
from descentlab.gui.document.stores import LessonScene
from descentlab.gui.lessons.offer import scene_name
from descentlab.gui.lessons.thumbnails import Thumbnails
from descentlab.gui.panels.widgets import describe
from descentlab.gui.theme import Theme


class SceneList(QListWidget):
    """A click or Enter opens a scene."""

    chosen = Signal(object)  # a scene of the lesson
    dropped = Signal(object, int)  # a scene, and its new place

    def __init__(self, document: Document, theme: Theme) -> None:
        super().__init__()
        self.setWordWrap(True)
        self._scrolled_to = -1
        self.setProperty("look", "clear")
        self._document, self._theme = document, theme
        self._pressed: tuple[int, QPoint] | None = None
        self._gap: int | None = None  # where the dragged scene would go
        self._thumbnails = Thumbnails(self, theme, width=5.6)
        self._thumbnails.ready.connect(self._show_pictures)
        self.setIconSize(self._thumbnails.size)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        describe(
            self,
            tr("Scenes"),
            tr("A dot marks a scene with a what-if. While editing, drag to reorder."),
        )
        self.itemActivated.connect(lambda item: self.chosen.emit(document.scenes[self.row(item)]))
        self.verticalScrollBar().valueChanged.connect(self._show_pictures)

    def display(self, current: LessonScene | None) -> None:
        """Items are kept where they can be, as one may be in the middle of being clicked."""
        scenes, what_ifs = self._document.scenes, self._document.what_ifs()
        while self.count() > len(scenes):
            self.takeItem(self.count() - 1)
        for place, each in enumerate(scenes):
            if place == self.count():
                item = QListWidgetItem(self._thumbnails.blank, "", self)
                item.setSizeHint(QSize(0, self._thumbnails.size.height() + self._theme.text // 2))
            self.item(place).setText(
                scene_name(each.scene, place + 1) + (" •" if each in what_ifs else "")
            )
        row = scenes.index(current) if current else -1
        # A scene that changes tab is deselected for a moment. That must not scroll under a click.
        self.setAutoScroll(row != self._scrolled_to)
        self.setCurrentRow(row)
        self.setAutoScroll(True)
        self._scrolled_to = row if current else self._scrolled_to
        self._show_pictures()

    def _show_pictures(self) -> None:
        if not self.isVisible():
            return
        scenes, view = self._document.scenes[: self.count()], self.viewport().rect()
        rows = [
            row
            for row in range(len(scenes))
            if self.visualItemRect(self.item(row)).intersects(view)
        ]
        for row, icon in zip(
            rows,
            self._thumbnails.of(
                {scenes[row]: scenes[row].scene for row in rows}, at_end=self._document.editing
            ),
            strict=True,
        ):
            if icon.cacheKey() != self.item(row).icon().cacheKey():
                self.item(row).setIcon(icon)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._show_pictures()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_pictures()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if (row := self.indexAt(at).row()) >= 0 and event.button() == Qt.MouseButton.LeftButton:
            self._pressed = row, at
            self.chosen.emit(self._document.scenes[row])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position().toPoint()
        if not (self._pressed and self._document.editing):
            return
        if (
            self._gap is None
            and (at - self._pressed[1]).manhattanLength() < QApplication.startDragDistance()
        ):
            return
        boxes = (self.visualItemRect(self.item(row)) for row in range(self.count()))
        self._gap = sum(box.center().y() < at.y() for box in boxes)
        beyond = min(at.y(), 0) + max(at.y() - self.viewport().height(), 0)
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + beyond // 2)
        self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, gap, self._pressed, self._gap = self._pressed, self._gap, None, None
        self.viewport().update()
        if pressed and gap is not None and pressed[0] < len(self._document.scenes):
            row = pressed[0]
            self.dropped.emit(self._document.scenes[row], gap - 1 if gap > row else gap)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._gap is not None and self.count():
            box = self.visualItemRect(self.item(min(self._gap, self.count() - 1)))
            y = box.top() if self._gap < self.count() else box.bottom()
            with QPainter(self.viewport()) as painter:
                painter.fillRect(0, y - 2, self.width(), 4, QColor(self._theme.ink))
