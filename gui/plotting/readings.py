"""What a plot says about the place under the pointer."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.numbers import short
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Array
from descentlab.gui.plotting.mapping import Mapping
from descentlab.gui.plotting.trail import Read, path_of

_MOST_SEARCHED = 3_000  # older steps of a path, besides its latest


class Reading(NamedTuple):
    """Lines of plain text, and the pixel that they are about."""

    pixel: Array
    lines: tuple[str, ...]


def equation(name: str, value: float, digits: int = 3) -> str:
    return f"{name} = {short(value, digits)}"


def step_of(run: Revealed, step: int) -> str:
    return tr("{name}, step {step}", name=run.name, step=f"{step:,}")


def to_a_pixel(value: float, pixel_size: float) -> tuple[float, str]:
    """A value with no more digits than the pointer can choose, and its text."""
    decimals = -math.floor(math.log10(pixel_size) + 0.5) if 0 < pixel_size < math.inf else 0
    rounded = round(float(value), decimals) + 0.0
    return rounded, short(rounded, 12)


def place_under(mapping: Mapping, pixel: Array) -> tuple[Array, list[str]]:
    """The values under a pixel, rounded, and their texts."""
    here, beside = mapping.values([pixel, pixel + 1])
    values, texts = zip(*map(to_a_pixel, here, np.abs(beside - here)), strict=True)
    return np.array(values), list(texts)


def axes_reading(mapping: Mapping, pixel: Array) -> Reading:
    """The value on each axis that has a name."""
    named = zip((mapping.x.name, mapping.y.name), place_under(mapping, pixel)[1], strict=True)
    return Reading(pixel, (", ".join(f"{name} = {text}" for name, text in named if name),))


def distances(pixels: Array, pixel: Array) -> Array:
    """From each of `pixels` (n, 2). Those that are nowhere are infinitely far."""
    with np.errstate(all="ignore"):
        return np.asarray(np.nan_to_num(np.hypot(*(pixels - pixel).T), nan=np.inf))


def _distances_to_lines(pixels: Array, pixel: Array) -> Array:
    """From the line between each of `pixels` and the next."""
    with np.errstate(all="ignore"):
        along = np.diff(pixels, axis=0)
        share = ((pixel - pixels[:-1]) * along).sum(axis=1) / (along**2).sum(axis=1)
        return distances(pixels[:-1] + share.clip(0, 1)[:, None] * along, pixel)


class OnPath(NamedTuple):
    """A step of a run, and where it is drawn."""

    run: Revealed
    step: int
    pixel: Array


def step_under(
    pixel: Array,
    runs: Iterable[Revealed],
    place: Callable[[Read], tuple[Array, Array]],
    on_screen: Callable[[Array], Array],
    reach: float,
) -> OnPath | None:
    """The nearest step within `reach` pixels, or else the one that a line there leads to.

    `on_screen` gives NaN for a point that is out of view. Of runs that are as near, the first wins.
    """
    found, least = None, math.inf
    for run in runs:
        path = path_of(run, place)
        older = int(np.searchsorted(path.steps, path.recent_from))
        rows = np.arange(older)
        if older > _MOST_SEARCHED:
            rows = np.union1d(rows[: _MOST_SEARCHED // 2], rows[:: 2 * older // _MOST_SEARCHED])
        steps = np.r_[path.steps[rows], path.recent_from + np.arange(len(path.recent))]
        pixels = on_screen(np.vstack([path.points(rows), path.recent]))
        away = distances(pixels, pixel)
        away[away > reach] = np.inf
        if np.isinf(away).all():
            lines = _distances_to_lines(pixels, pixel)
            away[1:] = np.where((np.diff(steps) == 1) & (lines < reach / 2), reach + lines, np.inf)
        # The ball covers the steps that lie under it.
        row = len(away) - 1 if away[-1] <= away.min() + 1 else int(away.argmin())
        if away[row] < least:
            found, least = OnPath(run, int(steps[row]), pixels[row]), away[row]
    return found


def pixels_in_view(mapping: Mapping, points: Array) -> Array:
    return np.where(mapping.holds(points)[:, None], mapping.pixels(points), np.nan)


def selected_first(frame: Frame) -> list[Revealed]:
    return sorted(frame.methods, key=lambda run: run is not frame.method)
