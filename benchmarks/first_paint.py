"""Starts Descent Lab as its command does, and says when the main plot has been painted."""

import pyqtgraph as pg
from PySide6.QtCore import QTimer
from PySide6.QtGui import QCursor, QPaintEvent

from descentlab import main
from descentlab.gui.kinds.function.curve import CurvePlot

_paint_view = pg.GraphicsView.paintEvent


def _announce() -> None:
    QCursor.pos()  # a round trip, so X has the pixels
    print("painted", flush=True)


def _paint(self: pg.GraphicsView, event: QPaintEvent) -> None:
    _paint_view(self, event)
    if isinstance(plot := self.parent(), CurvePlot) and plot.item("curve"):
        QTimer.singleShot(0, _announce)


if __name__ == "__main__":
    pg.GraphicsView.paintEvent = _paint
    main.main([])
