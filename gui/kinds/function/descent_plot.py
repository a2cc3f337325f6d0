"""What the curve and the contour map share: paths, balls, minima and the arrows of a step."""

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.numbers import short, vector
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array
from descentlab.engine.problems.function.basins import Basins, basins_of
from descentlab.engine.problems.function.problem import FunctionProblem
from descentlab.gui.plots.canvas import Canvas
from descentlab.gui.plots.plot import ZoomablePlot
from descentlab.gui.plots.trail import Trails, mark_head
from descentlab.gui.session import Session
from descentlab.gui.view import Context

_NAMED_MINIMA = 4
_MOST_GAIN = 1_000  # beyond this a ball at rest would look pushed
# The term, its colour's role, and its name.
_ARROWS = (
    ("kept", "kept", mark("kept")),
    ("push", "gradient", mark("gradient's push")),
    ("move", "move", mark("move")),
)


def function_problem(frame: Frame) -> FunctionProblem:
    assert isinstance(frame.problem, FunctionProblem)
    return frame.problem


class DescentPlot(ZoomablePlot):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._trails = Trails()

    def path(self, run: Revealed) -> tuple[Array, Array]:
        """Where each step lies on this plot."""
        raise NotImplementedError

    def draw_trail(self, canvas: Canvas, segments: Array, colour: str, lane: int) -> None:
        """`lane` numbers the methods from 0, and the ghosts from −1 downwards."""
        raise NotImplementedError

    def draw_step(self, canvas: Canvas, frame: Frame, origin: Array, step: int) -> None:
        raise NotImplementedError

    def region(self, frame: Frame) -> tuple[float, ...]:
        return function_problem(frame).region(frame.scene.view.range)

    def formulas(self, frame: Frame) -> tuple[str, ...]:
        landscape = function_problem(frame).landscape
        function = f"f = {landscape.tex}"
        gradient = r", \; ".join(landscape.gradient_tex)
        gradient = (
            rf"\nabla f = ({gradient})"
            if len(landscape.variables) > 1
            else rf"\nabla f = {gradient}"
        )
        return (function,) if frame.future_hidden else (function, gradient)

    def backdrop_key(self, frame: Frame) -> object:
        return function_problem(frame).landscape, frame.shows("minima")

    def _minima(self, canvas: Canvas, frame: Frame) -> tuple[Basins, Array]:
        basins = basins_of(function_problem(frame).landscape, self.region(frame))
        heights = basins.minima[:, 1] if len(basins.low) > 1 else basins.depths
        return basins, canvas.at(basins.minima[:, 0], heights)

    def mark_minima(self, canvas: Canvas, frame: Frame) -> None:
        if frame.shows("minima"):
            points = self._minima(canvas, frame)[1]
            size = 0.8 if len(points) <= _NAMED_MINIMA else 0.45
            canvas.marks(points, "diamond", self.theme.ink, size, self.theme.paper)

    def _name_minima(self, canvas: Canvas, frame: Frame) -> None:
        basins, points = self._minima(canvas, frame)
        for index, point in enumerate(points if len(points) <= _NAMED_MINIMA else points[:1]):
            where = vector(np.round(basins.minima[index], 7), 6 if len(basins.low) == 1 else 3)
            lowest = basins.is_lowest(index)
            text = tr("minimum {x}", x=where) if lowest else tr("local minimum {x}", x=where)
            canvas.label(point, text, self.theme.muted, gap=1.3, below=True)

    def draw(self, canvas: Canvas, frame: Frame) -> None:
        labels = []
        for lane, trace in enumerate(frame.ghosts, 1):
            colour = self.theme.faded(self.colour(frame, trace.index), 0.42)
            xs, ys = self.path(trace)
            segments = self._trails.segments(canvas, trace, xs, ys)
            self.draw_trail(canvas, segments, colour, -lane)
            canvas.marks(end := canvas.at(xs[-1], ys[-1]), "ring", colour, 1.6)
            labels.append((end, trace.name, self.theme.muted))
        # The chosen method is drawn last, so that it lies on top.
        order = sorted(range(len(frame.methods)), key=lambda index: index == frame.scene.selected)
        paths = [(i, frame.methods[i]) for i in order]
        for index, run in paths:
            segments = self._trails.segments(canvas, run, *self.path(run))
            self.draw_trail(canvas, segments, self.colour(frame, index), index)
        if frame.shows("arrows") and 0 < frame.step == frame.method.update:
            origin = canvas.at(
                *(column[-1] for column in self.path(frame.method.until(frame.step - 1)))
            )
            if canvas.holds(origin):
                self.draw_step(canvas, frame, origin, frame.step)
        for index, run in paths:
            colour = self.colour(frame, index)
            xs, ys = self.path(run)
            head, remark = mark_head(canvas, xs, ys, len(xs) - 1, colour)
            name = frame.methods[index].name
            labels.append((head, f"{name}: {remark}" if remark else name, colour))
        if frame.shows("minima"):
            self._name_minima(canvas, frame)
        for place, text, colour in reversed(labels):
            canvas.label(place, text, colour, gap=0.7)

    def arrows(
        self, canvas: Canvas, frame: Frame, step: int
    ) -> list[tuple[Array, Array, str, str]]:
        """Each arrow's tail and tip as offsets in pixels, its colour and its name."""
        run = frame.method
        zoom = canvas.zoom[: len(run.last("move"))]
        shown = [arrow for arrow in _ARROWS if run.term(arrow[0]) is not None]
        recent = {term: run.rows(term, max(1, step - 3)) for term, *_ in shown}
        with np.errstate(all="ignore"):
            longest = max((np.abs(rows * zoom).max() for rows in recent.values()), default=0)
        if not 1e-200 < longest < 1e200:
            return []
        wanted = min(11 * self.theme.text, canvas.rect.width() / 4) / longest
        decade = 10.0 ** np.floor(np.log10(wanted))
        gain = min(max(m * decade for m in (0.5, 1, 2, 5) if m * decade <= wanted), _MOST_GAIN)
        if longest * gain < self.theme.text / 2:
            return []
        if gain != 1:
            canvas.note(tr("arrows ×{gain}", gain=short(gain)))
        offsets = {term: rows[-1] * zoom * gain for term, rows in recent.items()}
        has_memory = "kept" in recent and recent["kept"].any()
        arrows = []
        for term, role, name in shown:
            if has_memory or term == "push":
                tail = offsets["kept"] if has_memory and term == "push" else np.zeros_like(zoom)
                arrows.append((tail, tail + offsets[term], self.theme.role(role), tr(name)))
        return arrows

    def drag(self, session: Session, point: Array, *, first: bool) -> None:
        assert self.frame
        region = self.region(self.frame)
        start = self.rounded(point)[: len(region) // 2]
        # The range is fixed too, or it would follow the start and run from under the pointer.
        session.edit({("start",): start, ("view", "range"): region}, dragging=True)
