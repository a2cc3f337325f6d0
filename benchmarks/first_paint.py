"""Starts Descent Lab as its command does, and says when the main plot has been painted."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCursor, QPaintEvent

from descentlab import main
from descentlab.gui.kinds.function.curve import CurvePlot
from descentlab.gui.view import View


def _announce() -> None:
    QCursor.pos()  # a round trip, so X has the pixels
    print("painted", flush=True)


def _paint(self: View, event: QPaintEvent) -> None:
    View.paintEvent(self, event)
    if self.frame:
        QTimer.singleShot(0, _announce)


if __name__ == "__main__":
    CurvePlot.paintEvent = _paint  # type: ignore[method-assign]
    main.main([])
