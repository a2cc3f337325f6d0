"""Which colour is which method, for a slide whose main plot is not there to say."""

from PySide6.QtGui import QColor, QPainter

from descentlab.engine.core.frame import Frame
from descentlab.gui.method_colours import method_colour
from descentlab.gui.plotting.heading import heading_of
from descentlab.gui.plotting.layout import LegendEntry, PlotLayout
from descentlab.gui.view import Context, View

_SCALE = 1.2


class Legend(View):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._heading = heading_of(PlotLayout(), 0, self.theme)

    def arrange(self, frame: Frame, width: int) -> int:
        """Gives the height that it needs."""
        entries = tuple(
            LegendEntry(run.name, method_colour(self.theme, frame.scene, index))
            for index, run in enumerate(frame.methods)
        )
        larger = self.theme.sized(_SCALE * self.theme.text)
        self._heading = heading_of(PlotLayout(legend=entries), width, larger)
        self.update()
        return round(self._heading.box.height())

    def paint_onto(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), QColor(self.theme.paper))
        self._heading.draw(painter)
