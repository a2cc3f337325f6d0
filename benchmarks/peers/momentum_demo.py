"""Opens nndesigndemos' momentum demo as its menus do, and says when its plot has been painted."""
# mypy: disable-error-code="import-not-found"

import os
from typing import Any

from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from nndesigndemos.book1.chapter12.Momentum import Momentum
from PyQt6.QtCore import QTimer
from PyQt6.QtGui import QCursor
from PyQt6.QtWidgets import QApplication


def _announce() -> None:
    QCursor.pos()  # a round trip, so X has the pixels
    print("painted", flush=True)


def main() -> None:
    paint = FigureCanvasQTAgg.paintEvent

    def paint_and_tell(canvas: Any, event: Any) -> None:
        paint(canvas, event)
        QTimer.singleShot(0, _announce)

    FigureCanvasQTAgg.paintEvent = paint_and_tell
    os.environ["NNDESIGNDEMOS_PLAY_SOUND"] = "0"
    os.environ["QT_LOGGING_RULES"] = "qt.multimedia.*=false"  # its remarks on sound drivers
    app = QApplication([])
    app.setStyle("Fusion")
    screen = app.primaryScreen()
    size, dpi = screen.geometry(), int(screen.physicalDotsPerInch())
    demo = Momentum(size.width() // 1000, size.height() // 800, dpi)
    demo.show()
    app.exec()


if __name__ == "__main__":
    main()
