"""The floor under the surface, and the three named axes."""

import numpy as np

from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Array
from descentlab.gui.kinds.function.surface.camera import Camera
from descentlab.gui.kinds.function.surface.relief import Relief
from descentlab.gui.plotting.canvas import Canvas
from descentlab.gui.plotting.numerals import numeral
from descentlab.gui.plotting.rounding import (
    multiples_within,
    round_at_least,
)

_FLOOR = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0), (-1, -1, 0)], dtype=float)


def draw_floor(canvas: Canvas, camera: Camera) -> None:
    corners = canvas.mapping.values(camera.pixels(_FLOOR))
    canvas.line("floor", corners, canvas.theme.rule, canvas.theme.thin)


def draw_axes(canvas: Canvas, camera: Camera, relief: Relief) -> None:
    """x and y run along the floor's near edges, and f stands on its leftmost corner."""
    near = np.where(camera.towards_eye < 0, -1.0, 1.0) * (1, 1, 0)
    for index, name in enumerate(relief.landscape.variables):
        along = np.eye(3)[index]
        middle = near * (1 - along)
        ends = camera.pixels(np.array([middle - along, middle + along]))
        outwards = camera.pixels(middle) - camera.pixels(np.zeros(3))
        low, high = relief.region[2 * index : 2 * index + 2]
        ticks = [((value - low) / (high - low), value) for value in _round_values(low, high)]
        _draw_axis(canvas, ends, outwards, name, ticks)
    corner = _FLOOR[camera.pixels(_FLOOR)[:, 0].argmin()]
    ends = camera.pixels(np.array([corner, corner + np.eye(3)[2]]))
    values = [float(f"{relief.scale.backward(height):.2g}") for height in (1, 0.67, 0.33)]
    if len(set(values)) < len(values):
        values = [relief.scale.backward(height) for height in (1, 0.67, 0.33)]
    heights = [_height_of(relief, value) for value in values]
    _draw_axis(canvas, ends, np.array([-1.0, 0.0]), "", heights)
    name = tr("f (log scale)") if relief.scale.logarithmic else "f"
    canvas.annotations.text(ends[1] - (0, 1.1 * canvas.theme.text), name, bold=True)


def _height_of(relief: Relief, value: float) -> tuple[float, float]:
    """A value that was rounded to beyond the top of the axis gives way to the top's own."""
    return float(relief.scale.forward(value)), min(value, relief.scale.backward(1))


def _round_values(low: float, high: float) -> list[float]:
    """Up to five, clear of the corners, where two axes meet."""
    room = (high - low) / 25
    return multiples_within(low + room, high - room, round_at_least((high - low) / 5))


def _draw_axis(
    canvas: Canvas, ends: Array, outwards: Array, name: str, ticks: list[tuple[float, float]]
) -> None:
    """`ticks` pairs a share of the axis with its value. Crowded ones are left out."""
    theme, along = canvas.theme, ends[1] - ends[0]
    canvas.annotations.stroke(ends[0], ends[1], theme.muted, theme.thin)
    if (length := float(np.hypot(*along))) < 2 * theme.text:
        return
    normal = along[::-1] * (1, -1) / length
    normal *= theme.text * (1 if normal @ outwards > 0 else -1)
    side = int(np.sign(normal[0])) if abs(normal[0]) > theme.text / 2 else 0
    digits = next(
        (n for n in range(3, 12) if len({numeral(value, n) for _, value in ticks}) == len(ticks)), 3
    )
    last = -np.inf
    for share, value in ticks:
        if abs(share - last) * length > theme.text * (1.2 if side else digits):
            place, last = ends[0] + share * along, share
            canvas.annotations.stroke(place, place + 0.3 * normal, theme.muted, theme.thin)
            text = numeral(value, digits)
            canvas.annotations.text(
                place + (0.5 if side else 0.9) * normal, text, theme.muted, side=side
            )
    canvas.annotations.text(ends.mean(axis=0) + (3.2 if side else 2) * normal, name, bold=True)
