"""A scene: the frozen settings that determine one run completely, and how it is shown."""

from typing import TYPE_CHECKING, Annotated, ClassVar, Self, TypeAlias, Union

from msgspec import Meta
from msgspec.structs import replace

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.method import Method
from descentlab.engine.core.settings import LARGEST, Knob, Real, Settings, Text, fields_of
from descentlab.engine.core.text import mark, tr
from descentlab.engine.formula.landscape import WORKED_EXAMPLE
from descentlab.engine.neuron.sources import AnySignalSource, Arcs, Identify, PointSource
from descentlab.engine.rules.first_order import DESCENT_RULES, DescentRule, Momentum
from descentlab.engine.rules.lms import CLASSIFIER_RULES, FILTER_RULES, Learner, Lms

MAX_STEPS = 1_000_000
MAX_METHODS = 8
MAX_TAPS = 256
MAX_GHOSTS = 4
SLOWEST, FASTEST = 0.5, 2_000.0  # steps a second

if TYPE_CHECKING:
    AnyDescentRule: TypeAlias = DescentRule
    AnyClassifierRule: TypeAlias = Learner
    AnyFilterRule: TypeAlias = Learner
else:
    AnyDescentRule = Union[DESCENT_RULES]  # noqa: UP007
    AnyClassifierRule = Union[CLASSIFIER_RULES]  # noqa: UP007
    AnyFilterRule = Union[FILTER_RULES]  # noqa: UP007

Step: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_STEPS)]
Steps: TypeAlias = Annotated[
    Step, Knob(mark("Steps"), mark("The run ends after this many updates."), "", (1, 1e5), log=True)
]
Prose: TypeAlias = Annotated[str, Meta(max_length=100_000)]
_METHODS = Meta(min_length=1, max_length=MAX_METHODS)
_TWO_AT_MOST = Meta(max_length=2)


class Stop(Settings, frozen=True):
    step: Step = 0
    caption: Text = ""


class ViewSettings(Settings, frozen=True):
    """How a scene is shown. None of this alters its run."""

    charts: Annotated[tuple[Text, ...], _TWO_AT_MOST] | None = None
    overlays: tuple[Text, ...] | None = None
    sliders: Annotated[tuple[Text, ...], _TWO_AT_MOST] = ()
    speed: Annotated[float, Meta(ge=SLOWEST, le=FASTEST)] | None = None
    speed_up: bool = False
    log_steps: bool = False
    range: tuple[Real, ...] | None = None
    surface: bool = False
    feature: bool = False  # presented, the first chart changes places with the main plot
    method: Annotated[int, Meta(ge=1, le=MAX_METHODS)] = 1
    runs: Annotated[int, Meta(ge=2, le=1_000)] = 100


class Ghost(Settings, frozen=True):
    """An earlier run, kept in sight for comparison."""

    scene: "Scene"
    label: Text = ""


class BaseScene(Settings, frozen=True, tag_field="kind"):
    rules: ClassVar[tuple[type[Method], ...]]
    charts: ClassVar[tuple[str, ...]]  # the first two are the default
    overlays: ClassVar[dict[str, bool]]  # with whether each is on by default

    title: Text = ""
    notes: Prose = ""
    seed: Annotated[
        int,
        Meta(ge=0, le=2**32 - 1),
        Knob(mark("Seed"), mark("The same seed gives the same random draws."), "", (0, 100)),
    ] = 1
    step: Step = 0
    view: ViewSettings = ViewSettings()
    stop: Annotated[tuple[Stop, ...], Meta(max_length=1_000)] = ()
    ghost: Annotated[tuple[Ghost, ...], Meta(max_length=MAX_GHOSTS)] = ()

    def bare(self) -> Self:
        """Without all that leaves the run the same."""
        return replace(self, title="", notes="", step=0, view=ViewSettings(), stop=(), ghost=())

    def shown_charts(self) -> tuple[str, ...]:
        return self.charts[:2] if self.view.charts is None else self.view.charts

    def shown_overlays(self) -> tuple[str, ...]:
        usual = tuple(name for name, on in self.overlays.items() if on)
        return usual if self.view.overlays is None else self.view.overlays


class Descent(BaseScene, frozen=True, tag="descent"):
    rules = DESCENT_RULES
    charts = ("value", "velocity", "ranking", "rate", "outcomes", "starts", "table")
    overlays: ClassVar[dict[str, bool]] = {"arrows": True, "minima": True}

    function: str = WORKED_EXAMPLE
    k: Annotated[
        Real,
        Knob(
            mark("Constant"),
            mark("The value of k in the function. In the ravine it is the condition number."),
            symbol="k",
            slider=(1, 100),
            log=True,
            primary=True,
            applies=lambda scene: "k" in scene.function.lower(),
        ),
    ] = 10.0
    start: Annotated[tuple[Real, ...], Meta(min_length=1, max_length=2)] | None = None
    steps: Steps = 100
    target: (
        Annotated[Real, Knob(mark("Stop at f ≤"), mark("Stop once f is this low. Empty: never."))]
        | None
    ) = None
    still: (
        Annotated[
            float,
            Meta(ge=0, le=LARGEST),
            Knob(mark("Stop at moves <"), mark("Stop once moves stay this short. Empty: never.")),
        ]
        | None
    ) = None
    patience: Annotated[
        int,
        Meta(ge=1, le=MAX_STEPS),
        Knob(
            mark("Patience"),
            mark("How many short moves in a row stop the run."),
            slider=(1, 50),
            applies=lambda scene: scene.still is not None,
        ),
    ] = 5
    noise: Annotated[
        float,
        Meta(ge=0, le=LARGEST),
        Knob(
            mark("Gradient noise"),
            mark("The spread of random error added to each gradient: stochastic descent."),
            symbol="σ",
            slider=(0, 5),
        ),
    ] = 0.0
    method: Annotated[tuple[AnyDescentRule, ...], _METHODS] = (Momentum(),)


class Classify(BaseScene, frozen=True, tag="classify"):
    rules = CLASSIFIER_RULES
    charts = ("learning", "bowl", "rate", "size", "accuracy", "confusion", "neuron", "table")
    overlays: ClassVar[dict[str, bool]] = {"before": True, "mistakes": True, "best": True}

    steps: Steps = 10_241
    data: PointSource = Arcs()
    method: Annotated[tuple[AnyClassifierRule, ...], _METHODS] = (Lms(schedule="anneal"),)


class Filter(BaseScene, frozen=True, tag="filter"):
    rules = FILTER_RULES
    charts = ("learning", "taps", "response", "rate", "size", "table")
    overlays: ClassVar[dict[str, bool]] = {"truth": True}

    taps: (
        Annotated[
            int,
            Meta(ge=1, le=MAX_TAPS),
            Knob(mark("Taps"), mark("How many recent samples the filter weighs."), "", (1, 64)),
        ]
        | None
    ) = None
    steps: Steps | None = None  # left out, the whole of a recording
    data: AnySignalSource = Identify()
    method: Annotated[tuple[AnyFilterRule, ...], _METHODS] = (Lms(),)


Scene: TypeAlias = Descent | Classify | Filter


def check_scene(scene: Scene) -> None:
    """What the declarations alone cannot check, short of reading the data."""
    for number, method in enumerate(scene.method, 1):
        try:
            method.check_changes()
        except InputError as error:
            raise error.at(f"method {number}") from None
    _check_view(scene)
    for number, ghost in enumerate(scene.ghost, 1):
        try:
            if type(ghost.scene) is not type(scene) or ghost.scene.ghost:
                raise InputError(tr("a ghost is a scene of the same kind, without ghosts"))
            check_scene(ghost.scene)
        except InputError as error:
            raise error.at(f"ghost {number}") from None


def slider_names(scene: Scene) -> list[str]:
    holders = (scene, *scene.method, getattr(scene, "data", scene))
    return sorted({f.key for holder in holders for f in fields_of(type(holder)) if f.knob.slider})


def _check_view(scene: Scene) -> None:
    view = scene.view
    for key, names, known in (
        ("charts", view.charts, scene.charts),
        ("overlays", view.overlays, tuple(scene.overlays)),
        ("sliders", view.sliders, slider_names(scene)),
    ):
        for name in names or ():
            if name not in known:
                cause = tr(
                    "{value} is not one of {choices}", value=repr(name), choices=", ".join(known)
                )
                raise InputError(cause).at(f"view, {key}")
    if view.range is not None:
        check_range(view.range)


def check_range(ends: tuple[float, ...]) -> None:
    pairs = zip(ends[::2], ends[1::2], strict=False)
    if len(ends) not in (2, 4) or any(b - a <= 1e-9 * max(abs(a), abs(b), 1e-20) for a, b in pairs):
        cause = tr("give a low end and then a higher one, for each axis")
        raise InputError(cause).at("view, range")
