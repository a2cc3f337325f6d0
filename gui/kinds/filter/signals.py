"""A filter's signals, scrolling past in three lanes."""

import math
from collections import defaultdict

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array
from descentlab.engine.problems.filter.problem import FilterProblem
from descentlab.gui.kinds.filter.lanes import LANE_EDGE, Lane, lane_axis, lanes_of
from descentlab.gui.kinds.filter.readings import sample_reading
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.clipping import clamp, inside
from descentlab.gui.plotting.item_set import Name, part_of
from descentlab.gui.plotting.layout import Axis, LegendEntry, PlotLayout
from descentlab.gui.plotting.mapping import xy
from descentlab.gui.plotting.navigation import Freedoms
from descentlab.gui.plotting.plot import Plot, selected_last
from descentlab.gui.plotting.readings import Reading
from descentlab.gui.plotting.rounding import (
    multiples_within,
    round_at_least,
)
from descentlab.gui.plotting.zoom import Freedom

_WINDOW, _HUM_WINDOW = 120, 1.2  # samples, and seconds
_WIDEST, _WIDEST_ZOOM = 1_200, 100_000


def filter_problem(frame: Frame) -> FilterProblem:
    assert isinstance(frame.problem, FilterProblem)
    return frame.problem


def _window(task: FilterProblem) -> int:
    wanted = _HUM_WINDOW * (task.signals.sample_rate or 0) if task.cleans_hum else 0
    return max(2, min(int(wanted) or _WINDOW, _WIDEST, task.steps))


def _lanes(frame: Frame) -> tuple[Lane, ...]:
    task = filter_problem(frame)
    return lanes_of(task, max(frame.step, _window(task)) if frame.future_hidden else None)


def _outputs(task: FilterProblem, run: Revealed, first: int, last: int) -> Array:
    """Of the steps after `first`. A long run keeps only its errors, and is slow to make again."""
    if last - first <= _WIDEST + 2 or run.keeps_whole("output"):
        return run.rows("output", first + 1, last + 1)
    errors = run.rows("error", first + 1, last + 1)
    return task.desired[first : first + len(errors)] - errors


def _extremes(points: Array) -> Array:
    """Of more samples than can be told apart, the highest and lowest in each short stretch."""
    if len(points) <= _WIDEST + 2:
        return points
    size = -(-2 * len(points) // _WIDEST)
    starts = np.arange(0, len(points) - size + 1, size)
    stretches = points[: len(starts) * size, 1].reshape(-1, size)
    rows = np.r_[starts + stretches.argmin(axis=1), starts + stretches.argmax(axis=1)]
    ends = np.r_[0, len(starts) * size : len(points), len(points) - 1]
    return np.asarray(points[np.union1d(rows, ends)])


class SignalsPlot(Plot):
    """The input, the desired signal and the error, up to this step."""

    title = mark("The signals")
    scrolls = True

    def freedoms(self, frame: Frame) -> Freedoms:
        """Each lane has a scale of its own, so only the steps move."""
        return Freedom(0, max(frame.limit, 2), _WIDEST_ZOOM, counts=True), None

    def reading_at(self, frame: Frame, pixel: Array) -> Reading | None:
        return sample_reading(frame, _lanes(frame), self.mapping, pixel)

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
        return PlotLayout(x, lane_axis(_lanes(frame)), tuple(legend))

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        task, theme, step = filter_problem(frame), self.theme, frame.step
        dots: dict[str, list[Array]] = defaultdict(list)
        exits: dict[str, list[Array]] = defaultdict(list)
        lanes = _lanes(frame)
        low, high = canvas.mapping.region[:2]
        first, last = max(math.floor(low) - 1, 0), math.ceil(high)
        shown = min(step, last)
        ahead = min(last, _window(task)) if frame.future_hidden else last

        def trace(
            name: Name, lane: int, samples: Array, start: int, colour: str, width: float
        ) -> None:
            """`samples` belong to the steps after `start`. That of this step gets a dot."""
            points = xy(start + 1 + np.arange(len(samples)), lanes[lane].heights(samples))
            room = (low, high, lane - LANE_EDGE, lane + LANE_EDGE)
            canvas.line_within(room, name, _extremes(points), colour, width)
            if len(samples) and start + len(samples) == step and low <= step <= high:
                if inside(points[-1], room):
                    dots[colour].append(points[-1])
                else:
                    exits[colour].append(clamp(points[-1], room))

        pale, now = theme.faded(theme.muted, 0.4), max(step - 1, first)
        for name, lane, signal in (("input", 2, task.inputs[:, 0]), ("desired", 1, task.desired)):
            if step < ahead:
                trace(part_of(name, "ahead"), lane, signal[now:ahead], now, pale, theme.thin)
            trace(name, lane, signal[first:shown], first, theme.muted, theme.thin)
        if (truth := task.signals.truth) is not None and frame.shows("truth"):
            trace(
                "truth",
                0,
                truth[first:shown],
                first,
                theme.faded(theme.green, 0.5),
                2 * theme.stroke,
            )
        for run in selected_last(frame):
            if run.update > first:
                colour = self.colour(frame, run.index)
                trace(
                    ("error", run.index),
                    0,
                    run.rows("error", first + 1, last + 1),
                    first,
                    colour,
                    theme.stroke,
                )
                if run is frame.method and not task.cleans_hum:
                    trace("output", 1, _outputs(task, run, first, last), first, colour, theme.thin)

        for number, (colour, points) in enumerate(dots.items()):
            canvas.marks(("this step", number), points, "dot", colour, 0.6)
        for number, (colour, points) in enumerate(exits.items()):
            canvas.edge_marks(("exit", number), points, colour, 0.9)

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
