"""The `[scene.data]` tables: where a learner's samples come from."""

from typing import Annotated, ClassVar, Literal, TypeAlias

from msgspec import Meta

from descentlab.engine.core.settings import LARGEST, Knob, Real, Settings, Text
from descentlab.engine.core.text import mark

MAX_POINTS = 1_000_000

Column: TypeAlias = Text | Annotated[int, Meta(ge=1)]
FileName: TypeAlias = Annotated[str, Meta(max_length=4_096)]
Series: TypeAlias = Annotated[tuple[Real, ...], Meta(max_length=MAX_POINTS)]
Taps: TypeAlias = Annotated[tuple[Real, ...], Meta(min_length=1, max_length=256)]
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
Noise: TypeAlias = Annotated[
    float,
    Meta(ge=0, le=1e6),
    Knob(
        mark("Noise variance"),
        mark("The power of the noise that no filter can predict."),
        slider=(1e-5, 1),
        log=True,
    ),
]
Frequency: TypeAlias = Annotated[
    float,
    Meta(gt=0, le=LARGEST),
    Knob(
        mark("Hum (Hz)"),
        mark("The frequency to remove: mains hum is at 50 or 60 Hz."),
        slider=(10, 120),
        primary=True,
        applies=lambda source: source.task == "hum",
    ),
]


class Source(Settings, frozen=True, tag_field="source"):
    title: ClassVar[str]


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

    rows: Annotated[tuple[tuple[Real, Real, Real], ...], Meta(max_length=MAX_POINTS)] = ()
    names: tuple[Text, Text] = ("x", "y")
    classes: tuple[Text, Text] = ("+1", "−1")
    skipped: Annotated[int, Meta(ge=0)] = 0  # rows of the original table that had a gap


class PointsFile(Rows, frozen=True, tag="file"):
    title = mark("Your file")

    standardize: Standardize = True
    file: FileName = ""
    inputs: tuple[Column, Column] | None = None
    label: Column | None = None
    positive: Text | int | None = None
    negative: Text | int | None = None


class SignalSource(Source, frozen=True):
    usual_taps: ClassVar[int] = 8


class Hum(SignalSource, frozen=True, tag="hum"):
    title = mark("Hum on a heartbeat")
    usual_taps = 2
    task: ClassVar[str] = "hum"

    frequency: Frequency = 50.0
    amplitude: Annotated[
        float,
        Meta(ge=0, le=1e6),
        Knob(mark("Hum size"), mark("The heartbeat's peak is 1."), "", (0, 3), primary=True),
    ] = 1.0


class Identify(SignalSource, frozen=True, tag="identify"):
    title = mark("An unknown system")
    usual_taps = 3

    plant: Taps = (0.8, -0.4, 0.2)
    plant_after: Taps = (-0.3, 0.6, 0.5)
    switch_at: (
        Annotated[
            int,
            Meta(ge=0),
            Knob(
                mark("Changes at step"),
                mark("After this step the system is another one. Leave it empty for no change."),
                slider=(0, 2000),
                primary=True,
            ),
        ]
        | None
    ) = None
    noise: Noise = 0.0025


class Predict(SignalSource, frozen=True, tag="predict"):
    title = mark("A signal to predict")
    usual_taps = 1

    pole: Annotated[
        float,
        Meta(gt=-1, lt=1),
        Knob(
            mark("Memory"),
            mark("Each sample is this share of the one before, plus noise."),
            symbol="a",
            slider=(-0.99, 0.99),
            primary=True,
        ),
    ] = 0.99
    noise: Noise = 0.02


class Equaliser(SignalSource, frozen=True, tag="equaliser"):
    title = mark("A channel to equalise")
    usual_taps = 11

    width: Annotated[
        float,
        Meta(ge=1, le=100),
        Knob(
            mark("Channel width"),
            mark("A wider channel smears symbols more, spreads the eigenvalues and slows LMS."),
            symbol="W",
            slider=(2.5, 3.8),
            primary=True,
        ),
    ] = 3.1
    delay: Annotated[
        int,
        Meta(ge=0, le=256),
        Knob(mark("Delay"), mark("How many steps late each symbol is wanted."), "", (0, 16)),
    ] = 7
    noise: Noise = 0.001


class Recording(SignalSource, frozen=True):
    """The user's own signal. To predict it or to clear it of hum takes `desired` alone."""

    task: Literal["match", "predict", "hum"] = "match"
    frequency: Frequency = 50.0
    sample_rate: Annotated[float, Meta(gt=0, le=1e12)] | None = None


class Samples(Recording, frozen=True, tag="samples"):
    title = mark("Your signal")

    input: Series = ()
    desired: Series = ()


class SignalFile(Recording, frozen=True, tag="file"):
    title = mark("Your file")

    file: FileName = ""
    input: Column | None = None
    desired: Column | None = None


PointSource: TypeAlias = Arcs | Moons | Points | PointsFile
AnySignalSource: TypeAlias = Hum | Identify | Predict | Equaliser | Samples | SignalFile
