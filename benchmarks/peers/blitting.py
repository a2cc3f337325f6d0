"""Times matplotlib on a list of frames, in a Qt window, with blitting as its manual teaches.

Whatever is the same in all frames goes into the saved background. The other artists are made
before the clock starts, and a frame only gives them new data, draws them and blits.
"""
# mypy: disable-error-code="import-not-found"

import json
import sys
from collections import Counter
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np
from matplotlib import rcParams
from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from matplotlib.image import imread
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.text import Text
from PyQt6.QtGui import QCursor
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QApplication

_DPI = 72  # so that a point is a pixel
_MARKERS = {
    "dot": "o",
    "ring": "o",
    "triangle": "^",
    "diamond": "d",
    "frame": "s",
    "square": "s",
    "plus": "P",
}


def _artist(kind: str, style: list[Any]) -> Any:
    if kind == "line":
        colour, width, dashed, smooth = style
        return Line2D(
            [], [], color=colour, lw=width, aa=smooth, ls=(0, (4, 2.5)) if dashed else "-"
        )
    if kind == "fill":
        colour, opacity = style
        return Polygon([(0, 0)], facecolor=colour, alpha=opacity, lw=0, antialiased=opacity == 1)
    if kind == "marks":
        shape, colour, size, edge = style
        hollow = shape in ("ring", "frame")
        face, rim = ("none", colour) if hollow else (colour, edge or "none")
        width = max(size / 9, 1.5) if hollow else size / 12
        return Line2D([], [], ls="", marker=_MARKERS[shape], ms=size, mfc=face, mec=rim, mew=width)
    colour, bold, paper = style
    box = {"facecolor": paper, "alpha": 0.85, "lw": 0, "pad": 3} if paper else None
    weight = "bold" if bold else "normal"
    return Text(color=colour, weight=weight, ha="center", va="center", bbox=box, parse_math=False)


def _draw(figure: Any, updates: list[tuple[Any, Any, str]]) -> None:
    for artist, points, text in updates:
        if isinstance(artist, Line2D):
            artist.set_data(points.T)
        elif isinstance(artist, Polygon):
            artist.set_xy(points)
        else:
            artist.set_position(points[0])
            artist.set_text(text)
        figure.draw_artist(artist)


def main() -> None:
    script = json.loads(Path(sys.argv[1]).read_text())
    app = QApplication([])
    family, rcParams["font.size"] = script["font"]
    rcParams["font.family"] = family
    backdrop = imread(script["backdrop"])
    height, width = backdrop.shape[:2]
    figure = Figure((width / _DPI, height / _DPI), _DPI)
    figure.figimage(backdrop)
    canvas = FigureCanvasQTAgg(figure)
    canvas.show()
    QTest.qWaitForWindowExposed(canvas)
    app.processEvents()
    artists: dict[object, Any] = {}

    def prepared(notes: list[Any]) -> list[tuple[Any, Any, str]]:
        used: Counter[object] = Counter()
        updates = []
        for kind, style, points, text in notes:
            used[look := (kind, *style)] += 1
            if (key := (look, used[look])) not in artists:
                artists[key] = _artist(kind, style)
                artists[key].set_figure(figure)
            updates.append((artists[key], np.array(points) * (1, -1) + (0, height), text))
        return updates

    frames = script["frames"]
    still = [note for note in frames[0] if all(note in frame for frame in frames)]
    canvas.draw()
    _draw(figure, prepared(still))
    background = canvas.copy_from_bbox(figure.bbox)
    app.processEvents()
    times, (shown, picture) = [], script["picture"]
    for updates in [prepared([note for note in frame if note not in still]) for frame in frames]:
        began = perf_counter()
        canvas.restore_region(background)
        _draw(figure, updates)
        canvas.blit(figure.bbox)
        QCursor.pos()  # a round trip, so X has the pixels
        times.append(perf_counter() - began)
        if len(times) == shown + 1:
            canvas.screen().grabWindow(canvas.winId()).save(picture)
    print(json.dumps(times), flush=True)


if __name__ == "__main__":
    main()
