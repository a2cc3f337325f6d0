"""A function of one variable, with the balls that roll on it."""

from functools import lru_cache

import numpy as np
from PySide6.QtCore import QRectF

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.text import mark
from descentlab.engine.core.types import Array
from descentlab.engine.formula.landscape import Landscape
from descentlab.gui.kinds.function.descent_plot import Arrow, DescentPlot, function_problem
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.clipping import (
    segments_of,
)
from descentlab.gui.plotting.item_set import Name, part_of
from descentlab.gui.plotting.layout import Axis, PlotLayout
from descentlab.gui.plotting.mapping import xy
from descentlab.gui.plotting.rounding import (
    span_of,
)
from descentlab.gui.plotting.trail import Read

_SAMPLES = 1_201


@lru_cache(maxsize=8)
def _sampled(landscape: Landscape, low: float, high: float) -> tuple[Array, Array, Axis]:
    xs = np.linspace(low, high, _SAMPLES)
    with np.errstate(all="ignore"):
        ys = landscape.value(xs) + np.zeros(_SAMPLES)
    ys[~(np.abs(ys) < 1e300)] = np.nan
    known = ys[~np.isnan(ys)]
    least, lower, upper, most = np.percentile(known if len(known) else [0], (0, 5, 95, 100))
    # A pole would otherwise flatten all the rest.
    bottom, top = max(least, lower - 2 * (upper - lower)), min(most, upper + 2 * (upper - lower))
    span = span_of(bottom, top)
    return xs, ys, Axis("f", bottom - 0.16 * span, top + 0.08 * span)


class CurvePlot(DescentPlot):
    title = mark("The function and the path down it")
    pans = (True, False)  # the heights fit themselves to the range

    def layout_for(self, frame: Frame) -> PlotLayout:
        landscape, region = function_problem(frame).landscape, self.region(frame)
        x = Axis(landscape.variables[0], region[0], region[1])
        return PlotLayout(x, _sampled(landscape, *region)[2], formulas=self.formulas(frame))

    def place(self, read: Read) -> tuple[Array, Array]:
        return read("position")[:, 0], read("value")

    def draw_still(self, canvas: Canvas, frame: Frame) -> None:
        mapping = canvas.mapping
        xs, ys, _ = _sampled(function_problem(frame).landscape, mapping.x.low, mapping.x.high)
        points = xy(xs, ys)
        across_a_pole = np.abs(np.diff(ys)) > mapping.y.high - mapping.y.low
        canvas.segments("curve", segments_of(points)[~across_a_pole], self.theme.muted)
        self.mark_minima(canvas, frame)
        canvas.reserve(points[:: _SAMPLES // 50], 0.3)

    def draw_trail(self, canvas: Canvas, name: Name, ends: Array, colour: str, depth: int) -> None:
        """Footprints. All walk the same curve, so those underneath are larger."""
        across = canvas.mapping.pixels(ends)[..., 0]
        jumps = ends[np.abs(across[:, 1] - across[:, 0]) > 3 * self.theme.text]
        canvas.segments(
            part_of(name, "jumps"), jumps, self.theme.faded(colour, 0.55), self.theme.thin
        )
        prints = np.vstack([ends[:1, 0], ends[:, 1]])
        canvas.marks(name, prints, "dot", colour, min(0.5 + 0.2 * depth, 0.8))

    def draw_step(self, canvas: Canvas, frame: Frame, origin: Array) -> None:
        if (gradient := frame.method.term("gradient")) is None:
            return
        zoom = canvas.mapping.zoom
        with np.errstate(over="ignore"):
            tilt = np.arctan2(gradient[0] * zoom[1], zoom[0])
        reach = 4 * self.theme.text * np.array([np.cos(tilt), np.sin(tilt)]) / zoom
        ends = np.array([origin - reach, origin + reach])
        canvas.line("tangent", ends, self.theme.role("gradient"), self.theme.thin)
        if arrows := self.arrows(canvas, frame):
            self._stack_arrows(canvas, origin, arrows, len(arrows) if frame.stage is None else 3)

    def _stack_arrows(self, canvas: Canvas, origin: Array, arrows: list[Arrow], rows: int) -> None:
        """They all lie along x, so each gets a row, above the ball if there is room."""
        annotations, rect, em = canvas.annotations, canvas.mapping.rect, self.theme.text
        x, y = canvas.on_screen(origin).tolist()
        spans = x + canvas.mapping.zoom[0] * np.array([(a.tail[0], a.tip[0]) for a in arrows])
        heights = y - (rows * 1.35 + 3.2) * em + 1.35 * em * np.arange(rows)
        if heights[0] < rect.top() + em:
            heights += y + 3.2 * em - heights[0]
        farthest = heights[0] if heights[0] < y else heights[-1]
        annotations.stroke((x, y), (x, farthest), self.theme.rule, self.theme.thin)
        if spans.max() + 9 * em < rect.right():
            side, beside = 1, spans.max() + em / 2
        elif spans.min() - 9 * em > rect.left():
            side, beside = -1, spans.min() - em / 2
        else:  # over the shafts, which leaves both ends in sight
            side, beside = 0, rect.center().x()
        for arrow, (tail, tip), height in zip(arrows, spans, heights, strict=False):
            annotations.arrow((tail, height), (tip, height), arrow.colour)
            annotations.text((beside, height), arrow.name, arrow.colour, side=side, backed=True)
            row = QRectF(x, height - 0.65 * em, beside - x, 1.3 * em).normalized()
            annotations.taken.append(row.adjusted(-0.65 * em, 0, 0.65 * em, 0))
