"""Starts Descent Lab as its command does, and says when the main plot has been painted."""

import gc
from importlib import import_module

from descentlab import main


def _watch_painting() -> None:
    import pyqtgraph as pg
    from PySide6.QtCore import QTimer
    from PySide6.QtGui import QCursor, QPaintEvent

    from descentlab.gui.kinds.function.curve import CurvePlot

    paint_view = pg.GraphicsView.paintEvent

    def announce() -> None:
        QCursor.pos()  # a round trip, so X has the pixels
        print("painted", flush=True)

    def paint(self: pg.GraphicsView, event: QPaintEvent) -> None:
        paint_view(self, event)
        if isinstance(plot := self.parent(), CurvePlot) and plot.item("curve"):
            QTimer.singleShot(0, announce)

    pg.GraphicsView.paintEvent = paint


if __name__ == "__main__":
    # The command does both before it loads Qt, and that order saves time.
    gc.disable()
    import_module("descentlab.engine.lessons.lesson")
    _watch_painting()
    main.main([])
