"""What the curve and the contour map share: paths, balls, minima and the arrows of a step."""

from functools import partial
from typing import NamedTuple

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.numbers import short, vector
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array
from descentlab.engine.problems.function.basins import Basins, basins_of
from descentlab.engine.problems.function.problem import FunctionProblem
from descentlab.gui.kinds.function.formulas import formulas_of
from descentlab.gui.kinds.function.readings import flat_reading, path_reading
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.clipping import FAR
from descentlab.gui.plotting.item_set import Name
from descentlab.gui.plotting.mapping import xy
from descentlab.gui.plotting.plot import SceneRangePlot, selected_last
from descentlab.gui.plotting.readings import Reading, pixels_in_view
from descentlab.gui.plotting.rounding import (
    round_at_most,
)
from descentlab.gui.plotting.trail import Read, Trails, mark_head, path_of
from descentlab.gui.session import Session
from descentlab.gui.view import Context

_NAMED_MINIMA = 4
_MOST_GAIN = 1_000  # beyond this a ball at rest would look pushed
_FIRST_ARROW = 14  # lines of text at most
_ROOM_TO_GROW = 3  # where momentum will make later moves longer than the first
# The term, its colour's role, and its name.
_ARROWS = (
    ("kept", "kept", mark("kept")),
    ("push", "gradient", mark("gradient's push")),
    ("move", "move", mark("move")),
)


class Arrow(NamedTuple):
    """One term of an update. Its ends are offsets from the ball, enlarged to be seen."""

    tail: Array
    tip: Array
    colour: str
    name: str


def function_problem(frame: Frame) -> FunctionProblem:
    assert isinstance(frame.problem, FunctionProblem)
    return frame.problem


def place_name(frame: Frame, position: Array, decimals: int) -> str:
    """One number alone could be taken for f, so it comes with its variable."""
    names = function_problem(frame).landscape.variables
    numbers = vector(position.round(decimals + 1), decimals)
    return f"{names[0]} = {numbers}" if len(names) == 1 else numbers


class DescentPlot(SceneRangePlot):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._trails = Trails()

    def place(self, read: Read) -> tuple[Array, Array]:
        """Where steps lie on this plot."""
        raise NotImplementedError

    def draw_trail(self, canvas: Canvas, name: Name, ends: Array, colour: str, depth: int) -> None:
        """`depth` counts the trails that will lie over this one."""
        raise NotImplementedError

    def draw_step(self, canvas: Canvas, frame: Frame, origin: Array) -> None:
        raise NotImplementedError

    def region(self, frame: Frame) -> tuple[float, ...]:
        return function_problem(frame).region(frame.scene.view.range)

    def formulas(self, frame: Frame) -> tuple[str, ...]:
        function, gradient = formulas_of(function_problem(frame).landscape)
        if self.context.under_header:
            return ()
        return (function,) if frame.future_hidden else (function, gradient)

    def still_key(self, frame: Frame) -> object:
        return function_problem(frame).landscape, frame.shows("minima")

    def _minima(self, frame: Frame) -> tuple[Basins, Array]:
        basins = basins_of(function_problem(frame).landscape, self.region(frame))
        heights = basins.minima[:, 1] if len(basins.low) > 1 else basins.depths
        return basins, xy(basins.minima[:, 0], heights)

    def mark_minima(self, canvas: Canvas, frame: Frame) -> None:
        if frame.shows("minima"):
            points = self._minima(frame)[1]
            size = 0.8 if len(points) <= _NAMED_MINIMA else 0.45
            canvas.marks("minima", points, "diamond", self.theme.ink, size, self.theme.paper)

    def _name_minima(self, canvas: Canvas, frame: Frame) -> None:
        basins, points = self._minima(frame)
        for index, point in enumerate(points if len(points) <= _NAMED_MINIMA else points[:1]):
            where = place_name(frame, basins.minima[index], 6 if len(basins.low) == 1 else 3)
            lowest = basins.is_lowest(index)
            text = tr("minimum at {x}", x=where) if lowest else tr("local minimum at {x}", x=where)
            canvas.label(point, text, self.theme.muted, gap=1.3, below=True)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        labels = []
        for number, ghost in enumerate(frame.ghosts):
            colour = self.theme.faded(self.colour(frame, ghost.index), 0.42)
            path = path_of(ghost, self.place)
            ends = self._trails.segments(canvas.mapping, ghost.solver, path)
            self.draw_trail(canvas, ("ghost trail", number), ends, colour, len(frame.methods))
            canvas.marks(("ghost", number), path.head, "ring", colour, 1.6)
            labels.append((path.head, ghost.name, self.theme.muted))
        paths = {run: path_of(run, self.place) for run in selected_last(frame)}
        for turn, (run, path) in enumerate(paths.items(), 1):
            ends = self._trails.segments(canvas.mapping, run.solver, path)
            colour = self.colour(frame, run.index)
            self.draw_trail(canvas, ("trail", run.index), ends, colour, len(paths) - turn)
        if frame.shows("arrows") and 0 < frame.step == frame.method.update:
            origin = paths[frame.method].recent[frame.step - 1 - paths[frame.method].recent_from]
            if canvas.mapping.holds(origin):
                self.draw_step(canvas, frame, origin)
        for run, path in paths.items():
            colour = self.colour(frame, run.index)
            head, remark = mark_head(canvas, run.index, path, colour)
            labels.append((head, f"{run.name}: {remark}" if remark else run.name, colour))
        if frame.shows("minima"):
            self._name_minima(canvas, frame)
        for point, text, colour in reversed(labels):
            canvas.label(point, text, colour, gap=0.7)

    def _gain(self, canvas: Canvas, run: Revealed, zoom: Array) -> float:
        """How much arrows are enlarged. It holds for the whole run, and needs only step 1."""
        first = run.at("push" if "push" in run else "move", 1)
        wanted = min(_FIRST_ARROW * self.theme.text, canvas.mapping.rect.width() / 4)
        if "kept" in run:
            wanted /= _ROOM_TO_GROW
        with np.errstate(all="ignore"):
            gain = wanted / np.abs(first * zoom).max()
        return round_at_most(min(gain, _MOST_GAIN)) if gain > 1 else 1

    def arrows(self, canvas: Canvas, frame: Frame) -> list[Arrow]:
        run = frame.method
        terms = {term: known for term, *_ in _ARROWS if (known := run.term(term)) is not None}
        if not terms or ("push" in run and "push" not in terms):
            return []
        zoom = canvas.mapping.zoom[: len(run.last("position"))]
        gain = self._gain(canvas, run, zoom)
        with np.errstate(all="ignore"):
            longest = gain * np.abs(np.array([*terms.values()]) * zoom).max()
        if not 1 < longest < FAR:
            return []
        if gain != 1:
            canvas.annotations.note(tr("arrows ×{gain}", gain=short(gain, 4)))
        nothing = np.zeros_like(zoom)
        kept = terms.get("kept", nothing)
        if "push" in terms and not kept.any():
            terms = {"push": terms["push"]}  # which is the whole move
        arrows = []
        for term, role, name in _ARROWS:
            if term in terms:
                tail = gain * kept if term == "push" else nothing
                tip = tail + gain * terms[term]
                arrows.append(Arrow(tail, tip, self.theme.role(role), tr(name)))
        return arrows

    def reading_at(self, frame: Frame, pixel: Array) -> Reading | None:
        on_screen = partial(pixels_in_view, self.mapping)
        on_path = path_reading(frame, pixel, self.place, on_screen, self.theme.text)
        return on_path or flat_reading(frame, self.mapping, pixel)

    def drag(self, session: Session, point: Array, *, first: bool) -> None:
        assert self.frame
        region = self.region(self.frame)
        start = self.rounded(point)[: len(region) // 2]
        # The range is fixed too, or it would follow the start and run from under the pointer.
        session.edit({("start",): start, ("view", "range"): region}, dragging=True)
