"""What the class sees."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.scene import settings_of
from descentlab.engine.core.settings import Field, KeyPath
from descentlab.engine.core.text import tr
from descentlab.gui.layer import Layer
from descentlab.gui.panels.controls import Control
from descentlab.gui.panels.settings_form import Controls
from descentlab.gui.panels.slots import Slot
from descentlab.gui.panels.this_step import ThisStep
from descentlab.gui.panels.widgets import clear, row
from descentlab.gui.session import Session
from descentlab.gui.theme import Theme
from descentlab.gui.view import Context, View, draw_fitted

MAIN_SHARE = 0.605  # of the screen, unless the text is made larger
_BELOW_MAIN, _CHARTED_WIDTH = 15.3, 62  # lines of text


def audience_theme(theme: Theme, size: QSize, magnification: float = 1) -> Theme:
    """24 px text on a screen of 1920×1080, and in proportion on any other."""
    return theme.sized(24 * magnification * min(size.height() / 1080, size.width() / 1560))


class _Words(View):
    """Text that seldom changes, so it is set once."""

    def __init__(self, context: Context, scale: float, *, bold: bool = False) -> None:
        super().__init__(context)
        self.text, self._scale, self._bold = "", scale, bold
        self._layer = Layer(self.theme.faded(self.theme.blue, 0.1))

    def say(self, text: str) -> None:
        if text != self.text:
            self.text = text
            self.update()

    def paint_onto(self, painter: QPainter) -> None:
        box = QRectF(self.rect()).adjusted(self.theme.text, 0, -self.theme.text / 2, 0)
        self._layer.paint(
            painter,
            self.size(),
            self.text,
            lambda own: draw_fitted(own, box, self.text, self.theme, self._scale, bold=self._bold),
        )


class _Sliders(Controls):
    """The one or two settings that the scene keeps in view."""

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme, inline=True)
        self._box = row()
        self._box.setSpacing(theme.text)
        self._box.setContentsMargins(theme.text // 2, 0, theme.text // 2, 0)
        self.setLayout(self._box)
        self.setFont(theme.font())
        self.follow()

    def wanted(self) -> dict[KeyPath, Field]:
        scene = self.session.scene
        found = settings_of(scene, self.session.player.cursor)
        paths = [next((p for p in found if p[-1] == key), None) for key in scene.view.sliders]
        return {path: found[path] for path in paths if path}

    def place(self, controls: Sequence[tuple[Control, Field]]) -> None:
        clear(self._box)
        for control, _ in controls:
            self._box.addWidget(control)


class Slide(QWidget):
    """A title bar, the main plot, and under it the caption, this step, a chart and sliders."""

    def __init__(
        self, context: Context, words: Callable[[Frame], tuple[str, str]], size: QSize
    ) -> None:
        """`words` gives a frame's title and caption."""
        super().__init__(autoFillBackground=True)
        self._words, self.theme = words, context.theme
        palette = self.palette()
        palette.setColor(self.backgroundRole(), QColor(self.theme.paper))
        self.setPalette(palette)
        self.title, self.counter = _Words(context, 1.2, bold=True), _Words(context, 1)
        self.main, self.chart = Slot(context), Slot(context)
        self.caption, self.this_step = (
            _Words(context, 1.25),
            ThisStep(context, brief=True),
        )
        self.sliders = _Sliders(context.session, self.theme) if context.session else QWidget()
        parts = (self.title, self.counter, self.main, self.chart, self.caption, self.this_step)
        for part in (*parts, self.sliders):
            part.setParent(self)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.resize(size)
        self._arranged: object = None

    def show_frame(self, frame: Frame) -> None:
        frame = frame.without_future()
        title, caption = self._words(frame)
        shape = (bool(frame.scene.shown_charts()), len(frame.scene.view.sliders))
        if shape != self._arranged:
            self._arranged = shape
            self._arrange(*shape)
        self.title.say(title)
        self.counter.say(tr("step {count}", count=f"{frame.step:,} / {frame.limit:,}"))
        self.caption.say(caption)
        featured = frame.scene.view.feature and shape[0]
        (self.chart if featured else self.main).show_main(frame)
        (self.main if featured else self.chart).show_chart(0, frame)
        self.this_step.show_frame(frame)

    def _arrange(self, charted: bool, sliders: int) -> None:
        em, width, height = self.theme.text, self.width(), self.height()
        top, counter = round(1.9 * em), 15 * em
        self.title.setGeometry(0, 0, width - counter, top)
        self.counter.setGeometry(width - counter, 0, counter, top)
        tall = min(MAIN_SHARE * height, height - top - _BELOW_MAIN * em)
        self.main.setGeometry(0, top, width, round(tall))
        charted = charted and width >= _CHARTED_WIDTH * em
        below = self.main.geometry().bottom() + 1
        left = round(0.71 * width) if charted else width
        strip, knobs = round(3.7 * em), round(1.9 * em) * bool(sliders)
        self.caption.setGeometry(0, below, left, strip)
        self.this_step.setGeometry(0, below + strip, left, height - below - strip - knobs)
        self.sliders.setGeometry(0, height - knobs, min(left, 30 * em * sliders), knobs)
        self.chart.setGeometry(left, below, width - left, height - below)
        self.chart.setVisible(charted)
        self.sliders.setVisible(bool(sliders))
