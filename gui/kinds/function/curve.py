"""A function of one variable, with the balls that roll on it."""

from functools import lru_cache

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import mark
from descentlab.engine.core.types import Array
from descentlab.engine.formula.landscape import Landscape
from descentlab.gui.kinds.function.descent_plot import DescentPlot, function_problem
from descentlab.gui.plots.axes import Layout
from descentlab.gui.plots.canvas import Canvas
from descentlab.gui.plots.geometry import Axis, segments_of, span_of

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

    def layout_for(self, frame: Frame) -> Layout:
        landscape, region = function_problem(frame).landscape, self.region(frame)
        x = Axis(landscape.variables[0], region[0], region[1])
        return Layout(x, _sampled(landscape, *region)[2], formulas=self.formulas(frame))

    def path(self, run: Revealed) -> tuple[Array, Array]:
        return run.overview("position")[1][:, 0], run.overview("value")[1]

    def draw_backdrop(self, canvas: Canvas, frame: Frame) -> None:
        xs, ys, _ = _sampled(function_problem(frame).landscape, *self.region(frame))
        points = canvas.at(xs, ys)
        segments = segments_of(points)
        across_a_pole = np.abs(segments[:, 3] - segments[:, 1]) > canvas.rect.height()
        canvas.segments(segments[~across_a_pole], self.theme.muted)
        self.mark_minima(canvas, frame)
        for point in points[:: _SAMPLES // 50]:
            canvas.reserve(point, 0.3)

    def draw_trail(self, canvas: Canvas, segments: Array, colour: str, lane: int) -> None:
        """Footprints, each method's a little under the last, since all walk the same curve."""
        jumps = segments[np.abs(segments[:, 2] - segments[:, 0]) > 3 * self.theme.text]
        canvas.segments(jumps, self.theme.faded(colour, 0.55), self.theme.thin)
        prints = np.vstack([segments[:1, :2], segments[:, 2:]])
        canvas.marks(prints + np.array([0, lane * 0.6 * self.theme.text]), "dot", colour, 0.5)

    def draw_step(self, canvas: Canvas, frame: Frame, origin: Array, step: int) -> None:
        em, gradient = self.theme.text, self.theme.role("gradient")
        tilt = np.arctan2(frame.method.at("gradient", step)[0] * canvas.zoom[1], canvas.zoom[0])
        reach = 4 * em * np.array([np.cos(tilt), np.sin(tilt)])
        canvas.line(np.array([origin - reach, origin + reach]), gradient, self.theme.thin)
        arrows = self.arrows(canvas, frame, step)
        if not arrows:
            return
        rows = len(arrows) if frame.stage is None else 3
        top = origin[1] - (rows * 1.35 + 3.2) * em
        if top < canvas.box[1] + em:
            top = origin[1] + 3.2 * em
        reaches = [float(end[0]) for arrow in arrows for end in arrow[:2]]
        to_the_right = origin[0] + max(reaches) + 9 * em < canvas.box[2]
        beside = origin[0] + (max(reaches) + em / 2 if to_the_right else min(reaches) - em / 2)
        far = top if top < origin[1] else top + (rows - 1) * 1.35 * em
        canvas.line(np.array([origin, (origin[0], far)]), self.theme.rule, self.theme.thin)
        for row, (tail, tip, colour, name) in enumerate(arrows):
            y = top + row * 1.35 * em
            canvas.arrow(np.r_[origin[0] + tail, y], np.r_[origin[0] + tip, y], colour)
            canvas.text((beside, y), name, colour, side=1 if to_the_right else -1, backed=True)
            for x in np.linspace(origin[0], beside, 6):
                canvas.reserve(np.array([x, y]), 1.3)
