"""Qt draws huge coordinates wrongly or not at all, so geometry is cut to the view first."""

from typing import TypeAlias

import numpy as np

from descentlab.engine.core.types import Array, Mask

Region: TypeAlias = tuple[float, float, float, float]  # x from and to, then y from and to

FAR = 1e300  # stands for infinity, and can still be subtracted


def inside(points: Array, region: Region) -> Mask:
    # Plain numbers are several times quicker for the many single points.
    x, y = points.tolist() if points.ndim == 1 else (points[..., 0], points[..., 1])
    return np.asarray((x >= region[0]) & (x <= region[1]) & (y >= region[2]) & (y <= region[3]))


def clamp(points: Array, region: Region) -> Array:
    """The nearest place in `region` to each point."""
    return np.minimum(np.maximum(points, region[::2]), region[1::2])


def segments_of(points: Array) -> Array:
    """A path (n, 2) as its pieces (n − 1, 2, 2)."""
    segments = np.empty((max(len(points) - 1, 0), 2, 2))
    segments[:, 0], segments[:, 1] = points[:-1], points[1:]
    return segments


def clip_segments(segments: Array, region: Region) -> Array:
    """The parts of `segments` (n, 2, 2) in `region`, in order. One that ends in NaN is a gap."""
    ends_inside = inside(segments, region)
    if ends_inside.all():
        return segments
    kept = ends_inside[:, 0] & ends_inside[:, 1]
    crossing, clipped = ~kept, segments.clip(-FAR, FAR)
    a, b = clipped[crossing, 0], clipped[crossing, 1]
    # Measured from the nearer end, so that a far one does not swallow all the precision.
    swap = np.abs(a).max(axis=1, keepdims=True) > np.abs(b).max(axis=1, keepdims=True)
    a, b = np.where(swap, b, a), np.where(swap, a, b)
    with np.errstate(all="ignore"):
        along = b - a
        to_low, to_high = (region[::2] - a) / along, (region[1::2] - a) / along
        enter = np.maximum(np.minimum(to_low, to_high).max(axis=1), 0)[:, None]
        leave = np.minimum(np.maximum(to_low, to_high).min(axis=1), 1)[:, None]
        clipped[crossing, 0] = clamp(a + np.where(swap, leave, enter) * along, region)
        clipped[crossing, 1] = clamp(a + np.where(swap, enter, leave) * along, region)
    kept[crossing] = (enter < leave)[:, 0]
    return np.asarray(clipped[kept])


def split_rectangle(line: Array, region: Region) -> tuple[Array, Array, Array]:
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
