"""Scales and clipping. Qt draws huge coordinates wrongly or not at all, so none may reach it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from descentlab.engine.core.types import Array, Mask

Scale: TypeAlias = Literal["linear", "log", "steps", "symlog"]
Box: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom

FAR = 1e300
TINY = 1e-200  # an axis for values below this would underflow
_STEP_ZERO = 0.7  # where step 0 stands on a logarithmic axis


@dataclass(frozen=True)
class Axis:
    name: str
    low: float
    high: float
    scale: Scale = "linear"
    ticks: tuple[tuple[float, str], ...] | None = None

    def forward(self, values: ArrayLike) -> Array:
        """Values to the coordinate in which the axis is evenly spaced."""
        given = np.asarray(values, dtype=float)
        if self.scale == "linear":
            return given
        if self.scale == "symlog":
            return np.asarray(np.sign(given) * np.log10(1 + np.abs(given)))
        return np.asarray(
            np.log10(np.maximum(given, _STEP_ZERO if self.scale == "steps" else 1e-308))
        )

    def backward(self, coordinate: float) -> float:
        return coordinate if self.scale == "linear" else float(10**coordinate)

    @property
    def ends(self) -> tuple[float, float]:
        low, high = self.forward((self.low, self.high)).tolist()
        return low, high if high > low else low + max(1, abs(low) * 1e-6)


def inside(points: Array, box: Box) -> Mask:
    x, y = points[..., 0], points[..., 1]
    return np.asarray((x >= box[0]) & (x <= box[2]) & (y >= box[1]) & (y <= box[3]))


def clip_segments(segments: Array, box: Box) -> Array:
    """The parts of `segments` (n, 4) that lie in `box`. One that ends in NaN is a gap."""
    whole = inside(segments.reshape(-1, 2, 2), box).all(axis=1)
    if whole.all():
        return segments
    a, b = segments[~whole, :2], segments[~whole, 2:]
    low, high = np.array(box[:2]), np.array(box[2:])
    # Measured from the nearer end, so that a far one does not swallow all the precision.
    swap = np.abs(a).max(axis=1, keepdims=True) > np.abs(b).max(axis=1, keepdims=True)
    a, b = np.where(swap, b, a), np.where(swap, a, b)
    with np.errstate(all="ignore"):
        along = b - a
        to_low, to_high = (low - a) / along, (high - a) / along
        enter = np.maximum(np.minimum(to_low, to_high).max(axis=1), 0)[:, None]
        leave = np.minimum(np.maximum(to_low, to_high).min(axis=1), 1)[:, None]
        cut = np.hstack([np.clip(a + t * along, low, high) for t in (enter, leave)])
    return np.vstack([segments[whole], cut[(enter < leave)[:, 0]]])


def segments_of(points: Array) -> Array:
    return np.hstack([points[:-1], points[1:]])


def split_rectangle(line: Array, region: tuple[float, ...]) -> tuple[Array, Array, Array]:
    """The polygons of `region` where line·(1, x, y) is positive and where not, and their border."""
    left, right, bottom, top = region
    bias, w1, w2 = line.tolist()
    corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
    sides: tuple[list[tuple[float, float]], ...] = ([], [], [])
    for (x, y), (next_x, next_y) in zip(corners, corners[1:] + corners[:1], strict=True):
        here, there = bias + w1 * x + w2 * y, bias + w1 * next_x + w2 * next_y
        sides[0 if here > 0 else 1].append((x, y))
        if (here > 0) != (there > 0):
            share = here / (here - there)
            for side in sides:
                side.append((x + share * (next_x - x), y + share * (next_y - y)))
    positive, negative, border = (np.array(side, dtype=float).reshape(-1, 2) for side in sides)
    return positive, negative, border


def span_of(low: float, high: float) -> float:
    """How long an axis for these values is, even if they are too close to be told apart."""
    size = max(abs(low), abs(high))
    if size < TINY:
        return 1.0
    return high - low if high - low > 1e-9 * size else size


def round_range(low: float, high: float) -> tuple[float, float]:
    """Round ends that hold `low` and `high` with a little room, and seldom change as those do."""
    span = span_of(low, high)
    unit = 10.0 ** np.floor(np.log10(span))
    unit /= 5 if span < 2 * unit else 2
    room = 0.02 * span
    return float(np.floor((low - room) / unit) * unit), float(np.ceil((high + room) / unit) * unit)
