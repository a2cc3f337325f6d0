"""Each tab's main plot against the same picture in matplotlib, with blitting.

The peer is handed our backdrop and every line, mark and label, already clipped, thinned and
placed. So it is timed on drawing alone, while our time also holds working all that out.
Both pictures are left in build/benchmark, to be compared.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from time import perf_counter
from typing import Any
from unittest.mock import patch

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from benchmarks.processes import PICTURES, ask_peer, scratch
from benchmarks.report import Row, median, race_row
from benchmarks.stage import Stage, await_screen
from descentlab.engine.core.frame import Frame
from descentlab.engine.core.types import Array
from descentlab.gui.plots.canvas import Canvas, Shape
from descentlab.gui.plots.geometry import clip_segments
from descentlab.gui.plots.plot import Plot
from descentlab.gui.registry import tab_specs

_FRAMES = 80


class _Recorder(Canvas):
    """Notes down what it is asked to draw, as a kind, a style and pixels."""

    def __init__(self, canvas: Canvas, notes: list[Any]) -> None:
        super().__init__(canvas.painter, canvas.theme, canvas.rect, canvas.x, canvas.y)
        self.taken, self._drawn = canvas.taken, notes

    def _note(self, kind: str, style: tuple[object, ...], points: Array, text: str = "") -> None:
        if len(points):
            self._drawn.append((kind, style, points.tolist(), text))

    def segments(self, ends: Array, colour: str, width: float = 0, *, dashed: bool = False) -> None:
        """As one line with gaps, which is matplotlib's quickest form."""
        points: list[Any] = []
        for x0, y0, x1, y1 in clip_segments(ends, self.box).tolist():
            if not points or points[-1] != (x0, y0):
                points += [(np.nan, np.nan), (x0, y0)]
            points.append((x1, y1))
        style = (colour, width or self.theme.stroke, dashed, self._smooths(ends))
        self._note("line", style, np.array(points[1:]))

    def _smooths(self, ends: Array) -> bool:
        """Where we save time by not smoothing a line, so may the peer."""
        smooth = [True]

        def look(*_: object) -> None:
            smooth.append(self.painter.testRenderHint(QPainter.RenderHint.Antialiasing))

        with patch.object(self.painter, "drawLines", look):
            super().segments(ends, self.theme.ink)
        return smooth[-1]

    def fill(self, points: Array, colour: str, opacity: float) -> None:
        self._note("fill", (colour, opacity), points.clip(self.box[:2], self.box[2:]))

    def marks(self, points: Array, shape: Shape, colour: str, size: float, edge: str = "") -> None:
        points = points.reshape(-1, 2)
        self._note(
            "marks",
            (shape, colour, size * self.theme.text, edge),
            points[np.flatnonzero(self.holds(points))],
        )

    def arrow(self, start: Array, tip: Array, colour: str, width: float = 0) -> None:
        if (length := float(np.hypot(*(tip - start)))) > 1:
            width, along = width or self.theme.stroke * 1.3, (tip - start) / length
            base, across = tip - along * min(width * 3.5, length), along[::-1] * (1.8, -1.8) * width
            self.line(np.array([start, base]), colour, width)
            self.fill(np.array([tip, base + across, base - across]), colour, 1)

    def _caption(self, box: QRectF, text: str, colour: str, *, backed: bool = True) -> None:
        self.taken += [box] * backed
        style = (colour, self.painter.font().bold(), self.theme.paper * backed)
        self._note("text", style, np.array([box.center().toTuple()]), text)


def _recorded(plot: Plot, frame: Frame) -> list[Any]:
    """What the plot draws over its backdrop."""
    notes: list[Any] = []

    def draw(canvas: Canvas, frame: Frame) -> None:
        type(plot).draw(plot, _Recorder(canvas, notes), frame)

    plot.show_frame(frame)
    with patch.object(plot, "draw", draw):
        plot.grab()
    return notes


def _frame_time(plot: Plot, frame: Frame) -> float:
    began = perf_counter()
    plot.show_frame(frame)
    plot.repaint()
    await_screen()
    return perf_counter() - began


def main_plots() -> Iterator[Row]:
    stage = Stage()
    PICTURES.mkdir(parents=True, exist_ok=True)
    for tab, spec in tab_specs().items():
        title = spec.title
        stage.show(stage.workspace.examples(tab)[0])
        stage.respond(stage.player.finish)
        plot, last = stage.window.tab.main.currentWidget(), stage.player.frame
        assert isinstance(plot, Plot)
        assert last
        frames = [replace(last, step=round(n)) for n in np.linspace(1, last.step, _FRAMES).tolist()]
        ours = [_frame_time(plot, frame) for frame in frames]
        shown = _FRAMES // 4
        plot.show_frame(frames[shown])
        plot.grab().save(str(PICTURES / f"{tab}-descentlab.png"))
        with patch.object(plot, "draw", lambda *_: None):
            plot.grab().save(str(scratch() / "backdrop.bmp"))
        script = {
            "frames": [_recorded(plot, frame) for frame in frames],
            "backdrop": str(scratch() / "backdrop.bmp"),
            "font": (plot.theme.font().family(), plot.theme.text),
            "picture": (shown, str(PICTURES / f"{tab}-matplotlib.png")),
        }
        (path := scratch() / "plot.json").write_text(json.dumps(script))
        theirs = ask_peer("blitting", path)
        work = f"Main plot, {title}, {plot.width()}×{plot.height()}, median frame"
        yield race_row(work, median(ours), "matplotlib", median(theirs), 2)
        stage.settle()
