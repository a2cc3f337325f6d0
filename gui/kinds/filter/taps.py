"""A filter's weights against the ideal ones: tap by tap, and by frequency."""

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array
from descentlab.engine.problems.filter.sources import Identify
from descentlab.gui.kinds.filter.signals import filter_problem
from descentlab.gui.plots.axes import Entry, Layout
from descentlab.gui.plots.canvas import Canvas, Shape
from descentlab.gui.plots.geometry import Axis, round_range
from descentlab.gui.plots.plot import Plot

_FREQUENCIES = 129


class _WeightsPlot(Plot):
    def legend(self, frame: Frame, shape: Shape | None) -> tuple[Entry, ...]:
        true = isinstance(filter_problem(frame).scene.data, Identify)
        entry = Entry(tr("true system") if true else tr("Wiener"), self.theme.green, shape)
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

    def layout_for(self, frame: Frame) -> Layout:
        ideals, count = self.ideals(frame), filter_problem(frame).width
        # A large offset in a recording keeps the weights circling far from the ideal ones.
        ahead = (frame.outlook or frame.methods)[frame.scene.selected]
        circling = ahead.rows("position", ahead.step - 49) if ahead.stopped == "limit" else ideals
        held = np.r_[0, ideals.ravel(), circling[np.abs(circling) < 1e3 * np.abs(ideals).max()]]
        low, high = round_range(1.15 * held.min(), 1.15 * held.max())
        ticks = tuple((tap, str(tap)) for tap in range(1, count + 1, -(-count // 6)))
        x = Axis(tr("tap"), 0.4, count + 0.6, ticks=ticks)
        return Layout(x, Axis("w", low, high), self.legend(frame, "ring"))

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        ideal, drawn = filter_problem(frame).ideal_taps(frame.step), self.weights(frame)
        size = min(1.3, canvas.zoom[0] / self.theme.text)
        canvas.level(0, self.theme.rule, dashed=False)
        if frame.shows("truth"):
            canvas.marks(
                canvas.at(np.arange(len(ideal)) + 1, ideal), "ring", self.theme.green, size
            )
        spacing = min(0.6 / len(drawn), 0.5 * self.theme.text / canvas.zoom[0])
        for lane, (weights, colour) in enumerate(drawn):
            taps = np.arange(len(weights)) + 1 + (lane - (len(drawn) - 1) / 2) * spacing
            tops = canvas.at(taps, weights)
            canvas.segments(np.hstack([canvas.at(taps, 0), tops]), colour, self.theme.thin)
            canvas.marks(tops, "dot", colour, size / 2)


def _gain(weights: Array) -> Array:
    """In dB, from zero frequency to half the sample rate."""
    size = 2 * (_FREQUENCIES - 1)
    with np.errstate(all="ignore"):
        return np.asarray(20 * np.log10(np.abs(np.fft.rfft(weights, size)) + 1e-9))


class ResponsePlot(_WeightsPlot):
    title = mark("Frequency response")

    def layout_for(self, frame: Frame) -> Layout:
        rate, gains = filter_problem(frame).signals.sample_rate, _gain(self.ideals(frame))
        x = Axis(tr("Hz"), 0, rate / 2) if rate else Axis(tr("cycles a sample"), 0, 0.5)
        low, high = round_range(max(gains.min(), gains.max() - 50) - 8, gains.max() + 4)
        return Layout(x, Axis(tr("gain, dB"), low, high), self.legend(frame, None))

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        task = filter_problem(frame)
        if task.quadrature:
            canvas.note(tr("These two weights are not taps."))
            return
        frequencies = np.linspace(0, canvas.x.high, _FREQUENCIES)
        ideal = canvas.at(frequencies, _gain(task.ideal_taps(frame.step)))
        if frame.shows("truth"):
            canvas.line(ideal, self.theme.faded(self.theme.green, 0.6), 2 * self.theme.stroke)
        for weights, colour in self.weights(frame):
            canvas.line(canvas.at(frequencies, _gain(weights)), colour, self.theme.thin)
