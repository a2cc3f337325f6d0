"""A filter's signals, scrolling past in three lanes."""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.numbers import short
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array
from descentlab.engine.problems.filter.problem import FilterProblem
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.item_set import Name, part_of
from descentlab.gui.plotting.layout import Axis, LegendEntry, PlotLayout
from descentlab.gui.plotting.mapping import xy
from descentlab.gui.plotting.plot import Plot, selected_last
from descentlab.gui.plotting.rounding import (
    multiples_within,
    round_at_least,
    round_at_most,
    span_of,
)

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
    spacing = round_at_most(0.85 * reach)
    centre = round(middle / spacing * 10) * spacing / 10
    return centre - spacing, centre, centre + spacing


@lru_cache(maxsize=2)
def _lane_axis(task: FilterProblem) -> Axis:
    ticks = tuple(
        (lane + (value - middle) / reach * _HALF_LANE, short(value, 4))
        for lane, (middle, reach) in enumerate(_lanes(task))
        for value in _round_values(middle, reach)
    )
    return Axis("", -0.45, 2.62, ticks=ticks)


def _window(task: FilterProblem) -> int:
    wanted = _HUM_WINDOW * (task.signals.sample_rate or 0) if task.cleans_hum else 0
    return max(2, min(int(wanted) or _WINDOW, _WIDEST, task.steps))


class SignalsPlot(Plot):
    title = mark("The signals")
    pans = (False, False)  # the range follows the step

    def layout_for(self, frame: Frame) -> PlotLayout:
        task, theme = filter_problem(frame), self.theme
        legend = [LegendEntry(run.name, self.colour(frame, run.index)) for run in frame.methods]
        if task.signals.truth is not None and frame.shows("truth"):
            legend.append(LegendEntry(tr("true heartbeat"), theme.faded(theme.green, 0.5)))
        window = _window(task)
        first = max(0, frame.step - window)
        steps = multiples_within(first, first + window, max(1, round_at_least(window / 6)))
        numbered = tuple((step, f"{step:.0f}") for step in steps)
        x = Axis(tr("step"), first, first + window, ticks=numbered, grid=False)
        return PlotLayout(x, _lane_axis(task), tuple(legend))

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        task, theme, step = filter_problem(frame), self.theme, frame.step
        dots: dict[str, list[Array]] = defaultdict(list)
        first, last = round(canvas.mapping.x.low), round(canvas.mapping.x.high)

        def trace(
            name: Name, lane: int, samples: Array, start: int, colour: str, width: float
        ) -> None:
            """`samples` belong to the steps after `start`. That of this step gets a dot."""
            middle, reach = _lanes(task)[lane]
            with np.errstate(over="ignore"):
                heights = lane + ((samples - middle) / reach * _HALF_LANE).clip(-0.45, 0.45)
            points = xy(start + 1 + np.arange(len(samples)), heights)
            canvas.line(name, points, colour, width)
            if len(samples) and start + len(samples) == step:
                dots[colour].append(points[-1])

        pale, now = theme.faded(theme.muted, 0.4), max(step - 1, 0)
        for name, lane, signal in (("input", 2, task.inputs[:, 0]), ("desired", 1, task.desired)):
            if step < last:
                trace(part_of(name, "ahead"), lane, signal[now:last], now, pale, theme.thin)
            trace(name, lane, signal[first:step], first, theme.muted, theme.thin)
        if (truth := task.signals.truth) is not None and frame.shows("truth"):
            trace(
                "truth",
                0,
                truth[first:step],
                first,
                theme.faded(theme.green, 0.5),
                2 * theme.stroke,
            )
        for run in selected_last(frame):
            if run.update:
                colour = self.colour(frame, run.index)
                trace(
                    ("error", run.index),
                    0,
                    run.rows("error", first + 1),
                    first,
                    colour,
                    theme.stroke,
                )
                if run is frame.method and not task.cleans_hum:
                    trace("output", 1, run.rows("output", first + 1), first, colour, theme.thin)

        for number, (colour, points) in enumerate(dots.items()):
            canvas.marks(("this step", number), points, "dot", colour, 0.6)

    def still_key(self, frame: Frame) -> object:
        return filter_problem(frame).cleans_hum

    def draw_still(self, canvas: Canvas, frame: Frame) -> None:
        if filter_problem(frame).cleans_hum:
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
        heights = canvas.on_screen(xy(0, np.arange(len(names)) + 0.5))[:, 1].round()
        for height, name in zip(heights, names, strict=True):
            canvas.annotations.text((canvas.mapping.rect.left(), height), name, side=1, bold=True)
