"""A filter's signals, scrolling past in three lanes."""

from functools import lru_cache

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.numbers import short
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array
from descentlab.engine.problems.filter.problem import FilterProblem
from descentlab.gui.plots.axes import Entry, Layout
from descentlab.gui.plots.canvas import Canvas
from descentlab.gui.plots.geometry import Axis, span_of
from descentlab.gui.plots.plot import Plot

_HALF_LANE = 0.4
_WINDOW, _HUM_WINDOW = 120, 1.2  # samples, and seconds
_WIDEST = 1_200


def filter_problem(frame: Frame) -> FilterProblem:
    assert isinstance(frame.problem, FilterProblem)
    return frame.problem


def _level(signal: Array) -> tuple[float, float]:
    """A signal's middle, and a round reach that holds it."""
    low, high = float(signal.min()), float(signal.max())
    if low < 0 < high:
        return 0.0, float(f"{1.05 * span_of(0, max(-low, high)):.2g}")
    return (low + high) / 2, float(f"{0.55 * span_of(low, high):.2g}")


@lru_cache(maxsize=2)
def _lanes(task: FilterProblem) -> list[tuple[float, float]]:
    """The levels of the error, the desired signal and the input, from the bottom up."""
    desired = _level(task.desired)
    error = desired if task.cleans_hum else (0.0, abs(desired[0]) + desired[1])
    if task.signals.truth is not None:
        error = _level(task.signals.truth)
    return [error, desired, _level(task.inputs[:, 0])]


def _round_values(middle: float, reach: float) -> tuple[float, ...]:
    decade = 10.0 ** np.floor(np.log10(0.85 * reach))
    spacing = max(m * decade for m in (0.5, 1, 2, 3, 5) if m * decade <= 0.85 * reach)
    centre = round(middle / decade * 10) * decade / 10
    return centre - spacing, centre, centre + spacing


def _window(task: FilterProblem) -> int:
    wanted = _HUM_WINDOW * (task.signals.sample_rate or 0) if task.cleans_hum else 0
    return max(2, min(int(wanted) or _WINDOW, _WIDEST, task.steps))


class SignalsPlot(Plot):
    title = mark("The signals")

    def layout_for(self, frame: Frame) -> Layout:
        task, theme = filter_problem(frame), self.theme
        ticks = tuple(
            (lane + (value - middle) / reach * _HALF_LANE, short(value, 4))
            for lane, (middle, reach) in enumerate(_lanes(task))
            for value in _round_values(middle, reach)
        )
        legend = [
            Entry(name, self.colour(frame, i))
            for i, name in enumerate([each.name for each in frame.methods])
        ]
        if task.signals.truth is not None and frame.shows("truth"):
            legend.append(Entry(tr("true heartbeat"), theme.faded(theme.green, 0.5)))
        x = Axis(tr("step"), 0, _window(task), ticks=())
        return Layout(x, Axis("", -0.45, 2.62, ticks=ticks), tuple(legend))

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        task, theme = filter_problem(frame), self.theme
        window = _window(task)
        first = max(0, frame.step - window)

        def trace(
            lane: int, signal: Array, start: int, end: int, colour: str, width: float
        ) -> None:
            """Samples start:end. Sample n − 1 belongs to step n."""
            (middle, reach), part = _lanes(task)[lane], signal[start:end]
            with np.errstate(over="ignore"):
                heights = lane + ((part - middle) / reach * _HALF_LANE).clip(-0.45, 0.45)
            points = canvas.at(np.arange(len(part)) + start + 1 - first, heights)
            canvas.line(points, colour, width)
            if end == frame.step and len(points):
                canvas.marks(points[-1], "dot", colour, 0.6)

        for lane, signal in ((2, task.inputs[:, 0]), (1, task.desired)):
            trace(
                lane,
                signal,
                max(frame.step - 1, 0),
                window,
                theme.faded(theme.muted, 0.4),
                theme.thin,
            )
            trace(lane, signal, first, frame.step, theme.muted, theme.thin)
        if task.signals.truth is not None and frame.shows("truth"):
            trace(
                0,
                task.signals.truth,
                first,
                frame.step,
                theme.faded(theme.green, 0.5),
                theme.stroke * 2,
            )
        histories = frame.methods
        for index in sorted(range(len(histories)), key=lambda index: index == frame.scene.selected):
            run, colour = histories[index], self.colour(frame, index)
            if run.update:
                trace(
                    0,
                    run.rows("error", 1),
                    first,
                    run.reach("error"),
                    colour,
                    theme.stroke,
                )
                if index == frame.scene.selected and not task.cleans_hum:
                    trace(
                        1,
                        np.r_[np.empty(first), run.rows("output", first + 1)],
                        first,
                        run.reach("output"),
                        colour,
                        theme.thin,
                    )
        self._name_lanes(canvas, task)
        self._number_steps(canvas, first, window)

    def _name_lanes(self, canvas: Canvas, task: FilterProblem) -> None:
        if task.cleans_hum:
            names = (
                tr("error e: the cleaned signal"),
                tr("desired d: the signal with hum"),
                tr("input: the hum's reference"),
            )
        else:
            names = (
                tr("error e = d − y"),
                tr("desired d, and over it the output y"),
                tr("input x"),
            )
        for lane, name in enumerate(names):
            canvas.text(canvas.at(0, lane + 0.5), name, side=1, bold=True)

    def _number_steps(self, canvas: Canvas, first: int, window: int) -> None:
        """These scroll, so they cannot be part of the backdrop."""
        spacing = next(s for s in (1, 2, 5, 10, 20, 50, 100, 200, 500) if window / s <= 6)
        canvas.painter.setClipping(False)
        for step in range(-(-first // spacing) * spacing, first + window, spacing):
            place = (canvas.at(step - first, 0)[0], canvas.box[3] + 0.8 * self.theme.text)
            canvas.text(place, str(step), self.theme.muted)
