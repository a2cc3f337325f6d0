"""Small pictures of scenes, made one at a time in the background."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from msgspec.structs import replace
from PySide6.QtCore import QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QIcon, QImage, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from descentlab.engine.core.computed import frame_of
from descentlab.engine.core.frame import Frame
from descentlab.engine.core.scene import Scene, ViewSettings
from descentlab.engine.core.types import Progress
from descentlab.gui.playback.jobs import Background, Job
from descentlab.gui.plotting.plot import Plot
from descentlab.gui.registry import spec_of
from descentlab.gui.theme import Theme
from descentlab.gui.view import Context, View

_MOST_STEPS = 2_000  # a picture is not worth a long wait
_REST_MS = 250  # after the last edit, so that a drag is not slowed
_DRAWN_AT = QSize(520, 360)
_TEXT = 17  # pixels, which sets the size of marks and lines


class Thumbnails(QObject):
    """An old picture stands in until the new one is ready."""

    ready = Signal()

    def __init__(self, parent: QWidget, theme: Theme, width: float) -> None:
        """`width` is in lines of text."""
        super().__init__(parent)
        self._theme = theme
        self.size = QSize(round(width * theme.text), round(0.625 * width * theme.text))
        self.blank = self._icon(None)
        self._made: WeakKeyDictionary[Any, tuple[Scene, QIcon]] = WeakKeyDictionary()
        self._wanted: list[tuple[Any, Scene]] = []
        self._working = False
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._start)

    def of(self, scenes: Mapping[Any, Scene], *, at_end: bool) -> list[QIcon]:
        """The pictures there are, by what owns each scene. Those missing or out of date follow.

        A student is shown how each scene begins, as its end is often the answer.
        """
        wanted = {
            owner: _pictured(scene, _MOST_STEPS if at_end else 0) for owner, scene in scenes.items()
        }
        made = {owner: self._made.get(owner, (None, self.blank)) for owner in scenes}
        self._wanted = [
            (owner, scene) for owner, scene in wanted.items() if scene != made[owner][0]
        ]
        if self._wanted:
            self._rest.start(_REST_MS if self._wanted[0][0] in self._made else 0)
        return [picture for _, picture in made.values()]

    def _start(self) -> None:
        if self._wanted and not self._working:
            self._working = True
            owner, scene = self._wanted.pop(0)
            Job(
                self,
                partial(frame_of, scene, scene.step, None),
                partial(self._keep, owner, scene),
                lambda error: self._keep(owner, scene, None),
            )

    def _keep(self, owner: Any, scene: Scene, frame: Frame | None) -> None:
        self._working = False
        picture = plot_picture(frame, self._theme, _DRAWN_AT) if frame else None
        self._made[owner] = scene, self._icon(picture, "" if frame else "⚠")
        self.ready.emit()

    def _icon(self, picture: QImage | None, sign: str = "") -> QIcon:
        pixmap = QPixmap(self.size * 2)
        pixmap.fill(QColor(self._theme.paper))
        with QPainter(pixmap) as painter:
            if picture:
                whole = Qt.AspectRatioMode.IgnoreAspectRatio
                painter.drawImage(
                    0,
                    0,
                    picture.scaled(
                        pixmap.size(), whole, Qt.TransformationMode.SmoothTransformation
                    ),
                )
            painter.setFont(self._theme.font(4))
            painter.setPen(QColor(self._theme.red))
            painter.drawText(pixmap.rect(), Qt.AlignmentFlag.AlignCenter, sign)
            painter.setPen(QPen(QColor(self._theme.rule), 4))
            painter.drawRect(pixmap.rect())
        icon = QIcon(pixmap)
        icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt tints it
        return icon


def _pictured(scene: Scene, step: int) -> Scene:
    """Without what the picture does not show."""
    return replace(scene.bare(), step=step, view=ViewSettings(range=scene.view.range, overlays=()))


class _Skipped(Background[Any]):
    def get(self, key: object, work: Callable[[Progress], Any]) -> None:
        """Typeset formulas and the like would be too small to read."""


class _PictureContext(Context):
    def background(self, view: View) -> Background[Any]:
        return _Skipped(view, view.refresh)


def plot_picture(frame: Frame, theme: Theme, size: QSize) -> QImage:
    """The data of the main plot, without its axes."""
    plot = spec_of(frame.scene).main_plot(frame)(_PictureContext(theme.sized(_TEXT)))
    plot.resize(size)
    plot.show_frame(frame)
    image = QImage(size, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        plot.paint_onto(painter)
    plot.deleteLater()
    return image.copy(plot.mapping.rect.toRect()) if isinstance(plot, Plot) else image
