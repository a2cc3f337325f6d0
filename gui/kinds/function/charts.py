"""The side charts of a descent."""

import numpy as np
from PySide6.QtCore import QRectF

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.numbers import length_of
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array, Indices
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.figures import Mark
from descentlab.gui.plotting.layout import Axis, Scale
from descentlab.gui.plotting.marks import MarkStyle
from descentlab.gui.plotting.numerals import numeral
from descentlab.gui.plotting.plot import Plot
from descentlab.gui.plotting.step_chart import ColumnChart, fitted_axis


class ValueChart(ColumnChart):
    title = mark("f by step")
    axis_name = "f"
    term = "value"


class VelocityChart(ColumnChart):
    """Signed along one variable, and the length of the move with two."""

    title = mark("Velocity by step")
    axis_name = mark("move")
    term = "move"

    def value(self, run: Revealed, steps: Indices) -> Array:
        moves = run.at("move", steps)
        return moves[:, 0] if moves.shape[1] == 1 else length_of(moves)

    def y_axis(self, frame: Frame, values: Array) -> Axis:
        scale: Scale = "log"
        if len(frame.method.last("move")) == 1:
            scale = "symlog" if np.abs(values).max(initial=0) > 1e7 else "linear"
        return fitted_axis(tr(self.axis_name), values, scale)


class Ranking(Plot):
    title = mark("Ranking by f")

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        standings = []
        for index, run in enumerate(frame.methods):
            value = float(run.last("value"))
            out = run.stopped == "diverged"
            standings.append((out, np.inf if np.isnan(value) else value, index))
        rect, em = canvas.mapping.rect, self.theme.text
        line = min(1.8 * em, (rect.height() - em / 3) / len(standings))
        for place, (out, value, index) in enumerate(sorted(standings)):
            row = QRectF(rect.left(), rect.top() + place * line, rect.width() - em / 2, line)
            name = f"{place + 1}. {frame.methods[index].name}"
            bullet = (row.left() + em * 0.6, row.center().y())
            canvas.annotations.add(
                Mark(bullet, MarkStyle("dot", self.colour(frame, index), 0.8 * em))
            )
            canvas.annotations.cell(
                row.adjusted(1.5 * em, 0, -6 * em, 0), name, self.theme.ink, side=-1
            )
            canvas.annotations.cell(
                row, tr("diverged") if out else numeral(value, 4), self.theme.ink, side=1
            )
