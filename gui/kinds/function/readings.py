"""What the curve, the contour map and the surface say under the pointer."""

from collections.abc import Callable

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.numbers import figures, short
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Array
from descentlab.engine.problems.function.problem import FunctionProblem
from descentlab.gui.plotting.mapping import Mapping, xy
from descentlab.gui.plotting.readings import (
    Reading,
    place_under,
    selected_first,
    step_of,
    step_under,
)
from descentlab.gui.plotting.trail import Read


def value_reading(frame: Frame, pixel: Array, place: Array, texts: list[str]) -> Reading:
    """f at `place`, whose coordinates read as `texts`."""
    assert isinstance(frame.problem, FunctionProblem)
    value, call = float(frame.problem.values(place[None])[0]), f"f({', '.join(texts)})"
    if np.isnan(value):
        return Reading(pixel, (tr("{call} is not defined", call=call),))
    return Reading(pixel, (f"{call} = {short(value, frame.scene.view.digits)}",))


def flat_reading(frame: Frame, mapping: Mapping, pixel: Array) -> Reading:
    """On a curve, the dot sits on the curve if that is in view."""
    assert isinstance(frame.problem, FunctionProblem)
    count, (place, texts) = len(frame.problem.start), place_under(mapping, pixel)
    if count == 1 and mapping.holds(
        point := xy(place[0], frame.problem.values(place[None, :1])[0])
    ):
        pixel = mapping.pixels(point)
    return value_reading(frame, pixel, place[:count], texts[:count])


def path_reading(
    frame: Frame,
    pixel: Array,
    place: Callable[[Read], tuple[Array, Array]],
    on_screen: Callable[[Array], Array],
    em: int,
) -> Reading | None:
    found = step_under(pixel, (*selected_first(frame), *frame.ghosts), place, on_screen, 0.6 * em)
    if found is None:
        return None
    run, step, digits = found.run, found.step, frame.scene.view.digits
    where = figures(run.at("position", step), digits).strip("()")
    value = short(float(run.at("value", step)), digits)
    return Reading(found.pixel, (step_of(run, step), f"f({where}) = {value}"))
