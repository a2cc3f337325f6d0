"""Labelled points, from each source that a classify scene can name."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.source import LONGEST_NAME, Reading
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Array, Indices
from descentlab.engine.problems.classify.sources import (
    Arcs,
    Moons,
    Points,
    PointsFile,
    PointSource,
    Rows,
)

if TYPE_CHECKING:
    from descentlab.engine.data.choose import Labelled


@dataclass(frozen=True, eq=False)
class Cloud:
    points: Array  # (rows, 2), in the data's own units
    labels: Array  # ±1
    names: tuple[str, str] = ("x", "y")
    classes: tuple[str, str] = ("+1", "−1")
    skipped: int = 0
    label: str = ""  # the column of classes, if the points come from a table

    @classmethod
    def of(cls, found: "Labelled") -> "Cloud":
        label = found.label[:LONGEST_NAME]
        return cls(found.points, found.labels, found.names, found.classes, found.skipped, label)

    def __len__(self) -> int:
        return len(self.labels)

    def take(self, rows: Indices | slice) -> "Cloud":
        return replace(self, points=self.points[rows], labels=self.labels[rows])

    def thinned(self, most: int) -> "Cloud":
        """At most `most` rows, always the same ones."""
        if len(self) <= most:
            return self
        return self.take(np.random.default_rng(0).choice(len(self), most, replace=False))

    def as_source(self, like: Rows) -> Points:
        """These points in a form that a lesson can hold, to be used as `like` uses its own."""
        rows = tuple(zip(*self.points.T.tolist(), self.labels.tolist(), strict=True))
        options = (like.standardize, like.shuffle, like.test_share)
        return Points(*options, rows, self.names, self.classes, self.skipped, self.label)


def arc_points() -> Cloud:
    """The published program's 40 points: the upper arc's twenty, then the lower arc's."""
    x = np.arange(-10.0, 10.0)
    height = np.sqrt(100 - x * x)
    points = np.column_stack([np.r_[x, x + 10], np.r_[height, 1 - height]])
    return Cloud(points, np.repeat([1.0, -1.0], 20))


def arc_draws(seed: int, count: int) -> Indices:
    """Rows of `arc_points`, drawn with Microsoft C's rand(): s ← 214013·s + 2531011 mod 2³²."""
    powers, sums = _generator_terms(2 * count)
    results = (powers * np.uint32(seed % 2**32) + sums) >> 16 & 32767
    return np.asarray(results[::2] % 2 * 20 + results[1::2] % 20, dtype=np.intp)


@lru_cache(maxsize=1)
def _generator_terms(count: int) -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """State n is aⁿ·seed + c·(1 + a + … + aⁿ⁻¹), so no loop is needed."""
    powers = np.full(count + 1, 214013, np.uint32)
    powers[0] = 1
    powers = np.cumprod(powers, dtype=np.uint32)
    sums = np.cumsum(powers[:-1], dtype=np.uint32) * np.uint32(2531011)
    return powers[1:], sums


def _moons(moons: Moons, count: int, random: np.random.Generator) -> Cloud:
    labels = np.resize([1.0, -1.0], count)
    across, around = random.random((count, 2)).T
    radius = moons.radius + moons.width * (across - 0.5)
    x, y = radius * np.cos(np.pi * around), radius * np.sin(np.pi * around)
    lower = labels < 0
    points = np.column_stack([x + lower * moons.radius, labels * y - lower * moons.distance])
    return Cloud(points, labels)


def own_cloud(source: Points | PointsFile) -> Cloud:
    """Every row that the user gave."""
    if isinstance(source, PointsFile):
        return _file_cloud(source)
    rows = np.array(source.rows, dtype=float).reshape(-1, 3)
    if not len(rows):
        raise InputError(tr("there are no points; give at least one")).at("rows")
    if len(wrong := np.flatnonzero(np.abs(rows[:, 2]) != 1)):
        cause = tr("the label must be 1 or -1, not {value}", value=f"{rows[wrong[0], 2]:g}")
        raise InputError(cause).at(f"rows {wrong[0] + 1}")
    return Cloud(
        rows[:, :2], rows[:, 2], source.names, source.classes, source.skipped, source.label
    )


def _file_cloud(source: PointsFile) -> Cloud:
    from descentlab.engine.data.choose import labelled
    from descentlab.engine.data.reader import read_table

    if not source.file:
        raise InputError(tr("the key {key} is missing", key="'file'"))
    classes = [None if name is None else str(name) for name in (source.positive, source.negative)]
    found = labelled(
        read_table(Path(source.file), reading=Reading.of(source)),
        source.inputs,
        source.label,
        *classes,
    )
    return Cloud.of(found)


def training_and_test(source: PointSource, seed: int, steps: int) -> tuple[Cloud, Cloud]:
    if isinstance(source, Arcs):
        arcs = arc_points()
        return arcs, arcs.take(arc_draws(seed, steps + source.test_size)[steps:])
    first, second = np.random.default_rng(seed).spawn(2)
    if isinstance(source, Moons):
        return _moons(source, source.size, first), _moons(source, source.test_size, second)
    cloud = own_cloud(source)
    kept = max(1, len(cloud) - round(len(cloud) * source.test_share))
    if kept == len(cloud):
        return cloud, cloud.take(slice(0))  # no copy of what may be a million rows
    # Files often come sorted by class, so the test rows are always drawn at random.
    rows = first.permutation(len(cloud))
    return cloud.take(np.sort(rows[:kept])), cloud.take(np.sort(rows[kept:]))
