"""A filter's weights against the ideal ones: tap by tap, and by frequency."""

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array
from descentlab.engine.problems.filter.sources import Identify
from descentlab.gui.kinds.filter.signals import filter_problem
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.layout import Axis, LegendEntry, PlotLayout
from descentlab.gui.plotting.mapping import xy
from descentlab.gui.plotting.marks import Shape
from descentlab.gui.plotting.plot import Plot
from descentlab.gui.plotting.rounding import (
    round_range,
)

_FREQUENCIES = 129


class _WeightsPlot(Plot):
    def legend(self, frame: Frame, shape: Shape | None) -> tuple[LegendEntry, ...]:
        true = isinstance(filter_problem(frame).scene.data, Identify)
        entry = LegendEntry(tr("true system") if true else tr("Wiener"), self.theme.green, shape)
        return (entry,) if frame.shows("truth") else ()

    def ideals(self, frame: Frame) -> Array:
        task = filter_problem(frame)
        return np.array([task.ideal_taps(0), task.ideal_taps(task.steps)])

    def weights(self, frame: Frame) -> list[tuple[Array, str]]:
        """Those of the ghosts and then of the methods, each with its colour."""
        faded = self.theme.faded
        drawn = [
            (t.until(frame.completed), faded(self.colour(frame, t.index), 0.35))
            for t in frame.ghosts
        ]
        drawn += [(h, self.colour(frame, index)) for index, h in enumerate(frame.methods)]
        return [(h.last("position"), colour) for h, colour in drawn]


class TapsPlot(_WeightsPlot):
    title = mark("Taps")

    def layout_for(self, frame: Frame) -> PlotLayout:
        ideals, count = self.ideals(frame), filter_problem(frame).width
        # A large offset in a recording keeps the weights circling far from the ideal ones.
        ahead = (frame.outlook or frame.methods)[frame.scene.selected]
        circling = ahead.rows("position", ahead.step - 49) if ahead.stopped == "limit" else ideals
        held = np.r_[0, ideals.ravel(), circling[np.abs(circling) < 1e3 * np.abs(ideals).max()]]
        low, high = round_range(1.15 * held.min(), 1.15 * held.max())
        ticks = tuple((tap, str(tap)) for tap in range(1, count + 1, -(-count // 6)))
        x = Axis(tr("tap"), 0.4, count + 0.6, ticks=ticks)
        return PlotLayout(x, Axis("w", low, high), self.legend(frame, "ring"))

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        ideal, drawn = filter_problem(frame).ideal_taps(frame.step), self.weights(frame)
        size = min(1.3, canvas.mapping.zoom[0] / self.theme.text)
        canvas.level("zero", 0, self.theme.rule, dashed=False)
        if frame.shows("truth"):
            canvas.marks(
                "ideal", xy(np.arange(len(ideal)) + 1, ideal), "ring", self.theme.green, size
            )
        spacing = min(0.6 / len(drawn), 0.5 * self.theme.text / canvas.mapping.zoom[0])
        for lane, (weights, colour) in enumerate(drawn):
            taps = np.arange(len(weights)) + 1 + (lane - (len(drawn) - 1) / 2) * spacing
            tops = xy(taps, weights)
            canvas.segments(
                ("stems", lane), np.stack([xy(taps, 0), tops], axis=1), colour, self.theme.thin
            )
            canvas.marks(("taps", lane), tops, "dot", colour, size / 2)


def _gain(weights: Array) -> Array:
    """In dB, from zero frequency to half the sample rate."""
    size = 2 * (_FREQUENCIES - 1)
    with np.errstate(all="ignore"):
        return np.asarray(20 * np.log10(np.abs(np.fft.rfft(weights, size)) + 1e-9))


class ResponsePlot(_WeightsPlot):
    title = mark("Frequency response")

    def layout_for(self, frame: Frame) -> PlotLayout:
        rate, gains = filter_problem(frame).signals.sample_rate, _gain(self.ideals(frame))
        x = Axis(tr("Hz"), 0, rate / 2) if rate else Axis(tr("cycles a sample"), 0, 0.5)
        low, high = round_range(max(gains.min(), gains.max() - 50) - 8, gains.max() + 4)
        return PlotLayout(x, Axis(tr("gain, dB"), low, high), self.legend(frame, None))

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        task = filter_problem(frame)
        if task.quadrature:
            canvas.annotations.note(tr("These two weights are not taps."))
            return
        frequencies = np.linspace(0, self.unzoomed.x.high, _FREQUENCIES)
        ideal = xy(frequencies, _gain(task.ideal_taps(frame.step)))
        if frame.shows("truth"):
            canvas.line(
                "ideal", ideal, self.theme.faded(self.theme.green, 0.6), 2 * self.theme.stroke
            )
        for number, (weights, colour) in enumerate(self.weights(frame)):
            canvas.line(("gain", number), xy(frequencies, _gain(weights)), colour, self.theme.thin)
