"""A filter's signals, scrolling past in three lanes."""

from collections import defaultdict

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array
from descentlab.engine.problems.filter.problem import FilterProblem
from descentlab.gui.kinds.filter.lanes import LANE_EDGE, Lane, lane_axis, lanes_of
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.clipping import clamp, inside
from descentlab.gui.plotting.item_set import Name, part_of
from descentlab.gui.plotting.layout import Axis, LegendEntry, PlotLayout
from descentlab.gui.plotting.mapping import xy
from descentlab.gui.plotting.plot import Plot, selected_last
from descentlab.gui.plotting.rounding import (
    multiples_within,
    round_at_least,
)

_WINDOW, _HUM_WINDOW = 120, 1.2  # samples, and seconds
_WIDEST = 1_200


def filter_problem(frame: Frame) -> FilterProblem:
    assert isinstance(frame.problem, FilterProblem)
    return frame.problem


def _window(task: FilterProblem) -> int:
    wanted = _HUM_WINDOW * (task.signals.sample_rate or 0) if task.cleans_hum else 0
    return max(2, min(int(wanted) or _WINDOW, _WIDEST, task.steps))


def _lanes(frame: Frame) -> tuple[Lane, ...]:
    task = filter_problem(frame)
    return lanes_of(task, max(frame.step, _window(task)) if frame.future_hidden else None)


class SignalsPlot(Plot):
    """The input, the desired signal and the error, up to this step."""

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
        return PlotLayout(x, lane_axis(_lanes(frame)), tuple(legend))

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        task, theme, step = filter_problem(frame), self.theme, frame.step
        dots: dict[str, list[Array]] = defaultdict(list)
        exits: dict[str, list[Array]] = defaultdict(list)
        lanes = _lanes(frame)
        first, last = round(canvas.mapping.x.low), round(canvas.mapping.x.high)

        def trace(
            name: Name, lane: int, samples: Array, start: int, colour: str, width: float
        ) -> None:
            """`samples` belong to the steps after `start`. That of this step gets a dot."""
            points = xy(start + 1 + np.arange(len(samples)), lanes[lane].heights(samples))
            room = (first, last, lane - LANE_EDGE, lane + LANE_EDGE)
            canvas.line_within(room, name, points, colour, width)
            if len(samples) and start + len(samples) == step:
                if inside(points[-1], room):
                    dots[colour].append(points[-1])
                else:
                    exits[colour].append(clamp(points[-1], room))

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
