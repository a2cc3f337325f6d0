"""The sentence on how the selected method stands."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from descentlab.engine.core.text import tr
from descentlab.gui.view import Context, View, draw_fitted


class VerdictLine(View):
    """Before the first step it says how to begin."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.setAccessibleName(tr("Verdict"))
        self.setFixedHeight(round(2.9 * self.theme.text))

    def sentence(self) -> str:
        if (frame := self.frame) is None:
            return ""
        if not frame.completed and not frame.ended:
            return tr("Press Start or Space to play, and Step or → for one update.")
        said = frame.verdict().sentence
        if len(frame.methods) == 1:
            return said
        return tr("{name}: {verdict}", name=frame.method.name, verdict=said)

    def paint_onto(self, painter: QPainter) -> None:
        theme, frame = self.theme, self.frame
        failed = frame and frame.method.stopped == "diverged"
        painter.fillRect(self.rect(), QColor(theme.faded(theme.red if failed else theme.blue, 0.1)))
        box = QRectF(self.rect()).adjusted(theme.text, 0, -theme.text, 0)
        draw_fitted(painter, box, self.sentence(), theme)
