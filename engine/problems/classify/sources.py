"""Where a classifier's points come from."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from descentlab.engine.core.settings import Knob, Real, Text
from descentlab.engine.core.source import (
    MAX_POINTS,
    ColumnName,
    DecimalMark,
    FileName,
    FirstRow,
    HeaderRow,
    Sheet,
    Source,
)
from descentlab.engine.core.text import mark

TestSize: TypeAlias = Annotated[
    int,
    Meta(ge=0, le=MAX_POINTS),
    Knob(
        mark("Test points"), mark("Points that score the line but never train it."), "", (0, 5000)
    ),
]

Standardize: TypeAlias = Annotated[
    bool,
    Knob(
        mark("Standardize"),
        mark("Give each input mean 0 and spread 1 before learning, so that one rate suits both."),
        primary=True,
    ),
]


class Arcs(Source, frozen=True, tag="arcs"):
    title = mark("Two arcs")

    test_size: TestSize = 1024


class Moons(Source, frozen=True, tag="moons"):
    title = mark("Haykin's moons")

    distance: Annotated[
        float,
        Meta(ge=-1e6, le=1e6),
        Knob(
            mark("Distance"),
            mark("The gap between the moons. Below 0 they interlock, and no line parts them."),
            slider=(-10, 10),
            primary=True,
        ),
    ] = 1.0
    radius: Annotated[
        float,
        Meta(gt=0, le=1e6),
        Knob(mark("Radius"), mark("From a moon's centre to the middle of its band."), "", (1, 20)),
    ] = 10.0
    width: Annotated[
        float,
        Meta(ge=0, le=1e6),
        Knob(mark("Width"), mark("The thickness of a moon's band."), "", (0, 12)),
    ] = 6.0
    size: Annotated[
        int,
        Meta(ge=2, le=MAX_POINTS),
        Knob(
            mark("Training points"),
            mark("They are gone through again and again, shuffled each time."),
            slider=(10, 10_000),
            log=True,
        ),
    ] = 1000
    test_size: TestSize = 2000


class Rows(Source, frozen=True):
    """The user's own labelled points."""

    standardize: Standardize = False
    shuffle: Annotated[
        bool, Knob(mark("Shuffle"), mark("Off, the rows are used in order, again and again."))
    ] = True
    test_share: Annotated[
        float,
        Meta(ge=0, lt=1),
        Knob(mark("Test share"), mark("The share of rows held back for testing."), "", (0, 0.9)),
    ] = 0.0


class Points(Rows, frozen=True, tag="points"):
    title = mark("Your points")
    row_keys = ("rows",)

    rows: Annotated[tuple[tuple[Real, Real, Real], ...], Meta(max_length=MAX_POINTS)] = ()
    names: tuple[Text, Text] = ("x", "y")
    classes: tuple[Text, Text] = ("+1", "−1")
    skipped: Annotated[int, Meta(ge=0)] = 0  # rows of the original table that had a gap
    label: Text = ""  # the original table's column of classes


class PointsFile(Rows, frozen=True, tag="file"):
    title = mark("Your file")
    file_keys = ("file",)

    standardize: Standardize = True
    file: FileName = ""
    inputs: tuple[ColumnName, ColumnName] | None = None
    label: ColumnName | None = None
    positive: Text | int | None = None
    negative: Text | int | None = None
    sheet: Sheet = None
    header_row: HeaderRow = None
    first_row: FirstRow = None
    separator: Text | None = None
    decimal: DecimalMark = None
    encoding: Text | None = None


PointSource: TypeAlias = Arcs | Moons | Points | PointsFile
