"""The rules by which one neuron learns.

Weights and inputs have the shape (inputs,) in one run, and (inputs, runs) in a batch.
"""

from typing import Annotated, ClassVar, TypeAlias

import numpy as np
from msgspec import Meta

from descentlab.engine.core.method import Method, Stage
from descentlab.engine.core.schedules import Rate, Schedule, Tau, rate_at
from descentlab.engine.core.settings import LARGEST, Knob, Real
from descentlab.engine.core.text import mark
from descentlab.engine.core.types import Array, Batch

# The change of the weights, what the rule divided by to get it, and the memory to keep.
Update: TypeAlias = tuple[Batch, Batch, Batch]

Eps: TypeAlias = Annotated[
    float,
    Meta(ge=1e-100, le=LARGEST),
    Knob(mark("Guard"), mark("Keeps the divisor above zero."), "ε", (1e-6, 10), log=True),
]

_SAMPLE = Stage(mark("Sample"), "", "u = {input}    d = {desired}")
_OUTPUT = Stage(mark("Output"), r"y = w \cdot u", "y = {offset}{last_position} · u = {output}")
_ERROR = Stage(mark("Error"), r"{\color{error} e} = d - y", "e = {desired} − {output} = {error}")
_LMS_UPDATE = Stage(
    mark("Update"),
    r"w \leftarrow w + {\color{move} \eta \, {\color{error} e} \, u}",
    "Δw = {rate} × {error} × u = {change}",
)


def dot(a: Array, b: Array) -> Batch:
    return a.dot(b) if a.ndim == 1 else np.einsum("ir,ir->r", a, b)


def sgn(output: Batch) -> Batch:
    """The class of an output. Zero counts as −1."""
    return (output > 0) * 2.0 - 1.0


class Learner(Method, frozen=True):
    thresholded: ClassVar[bool] = False  # whether the error is taken after the sign function

    weights: tuple[Real, ...] | None = None
    train_bias: Annotated[
        bool,
        Knob(mark("Train the bias"), mark("With a bias of 0 the line goes through the origin.")),
    ] = True

    def rates(self, first: int, last: int, steps: int, width: int) -> Array:
        """The rates of the updates `first:last`: one each, or one for each weight."""
        return np.full(last - first, np.nan)

    def first_memory(self, weights: Array) -> Batch:
        return None

    def update(self, memory: Batch, u: Array, e: Batch, rate: Batch) -> Update:
        raise NotImplementedError


class RatedLearner(Learner, frozen=True):
    lr: Rate = 0.1
    schedule: Schedule = "constant"
    tau: Tau = 128.0

    def rates(self, first: int, last: int, steps: int, width: int) -> Array:
        return np.asarray(rate_at(self, self.lr, np.arange(first, last), steps))


class Lms(RatedLearner, frozen=True, tag="lms"):
    """e = d − w·u, w ← w + ηeu (Widrow and Hoff 1960)."""

    title = mark("LMS")
    stages = (_SAMPLE, _OUTPUT, _ERROR, _LMS_UPDATE)

    # Left out, it is chosen to suit the data.
    lr: Rate | None = None  # type: ignore[assignment]
    anneal_per_weight: Annotated[
        bool,
        Knob(
            mark("Anneal by weight"),
            mark("The count n goes up before each weight's update, not once a step."),
            applies=lambda method: method.schedule != "constant",
        ),
    ] = False

    def rates(self, first: int, last: int, steps: int, width: int) -> Array:
        if not self.anneal_per_weight:
            return super().rates(first, last, steps, width)
        n = np.arange(first * width, last * width).reshape(-1, width) + 1
        return np.asarray(rate_at(self, self.lr, n, steps * width + 1))

    def update(self, memory: Batch, u: Array, e: Batch, rate: Batch) -> Update:
        return rate * e * u, 1.0, None


class Perceptron(RatedLearner, frozen=True, tag="perceptron"):
    """LMS with e = d − sgn(w·u) (Rosenblatt 1958)."""

    title = mark("Perceptron")
    thresholded = True
    stages = (
        _SAMPLE,
        _OUTPUT,
        Stage(
            mark("Error"),
            r"{\color{error} e} = d - \mathrm{sgn}(y)",
            "e = {desired} − sgn({output}) = {error}",
        ),
        _LMS_UPDATE,
    )

    update = Lms.update


class Nlms(RatedLearner, frozen=True, tag="nlms"):
    """w ← w + ηeu/(ε + u·u): stable for any input while η < 2 (Nagumo and Noda 1967)."""

    title = mark("NLMS")
    stages = (
        _SAMPLE,
        _OUTPUT,
        _ERROR,
        Stage(
            mark("Update"),
            r"w \leftarrow w + {\color{move} \eta \, {\color{error} e} \, u"
            r" / (\epsilon + u \cdot u)}",
            "Δw = {rate} × {error} × u / {divisor} = {change}",
        ),
    )

    eps: Eps = 0.001

    def update(self, memory: Batch, u: Array, e: Batch, rate: Batch) -> Update:
        power = self.eps + dot(u, u)
        return rate * e / power * u, power, None


class SignSign(RatedLearner, frozen=True, tag="sign-sign"):
    """w ← w + η·sign(e)·sign(u), with sign(0) = 0 (Lucky 1966)."""

    title = mark("Sign-sign")
    stages = (
        _SAMPLE,
        _OUTPUT,
        _ERROR,
        Stage(
            mark("Update"),
            r"w \leftarrow w + {\color{move} \eta \, \mathrm{sign}({\color{error} e})"
            r" \, \mathrm{sign}(u)}",
            "Δw = {rate} × sign({error}) × sign(u) = {change}",
        ),
    )

    lr: Rate = 0.01

    def update(self, memory: Batch, u: Array, e: Batch, rate: Batch) -> Update:
        return rate * np.sign(e) * np.sign(u), 1.0, None


class Rls(Learner, frozen=True, tag="rls"):
    """Recursive least squares, with P starting at I/ε (Haykin, Adaptive Filter Theory)."""

    title = mark("RLS")
    stages = (
        _SAMPLE,
        _OUTPUT,
        _ERROR,
        Stage(
            mark("Update"),
            r"w \leftarrow w + {\color{move} {\color{error} e} \, P u / (\lambda + u^T P u)}",
            "Δw = {error} × Pu / {divisor} = {change}",
        ),
    )

    forgetting: Annotated[
        float,
        Meta(ge=0.01, le=1),
        Knob(
            mark("Forgetting"),
            mark("The weight of a sample falls by this factor each step. At 1 none is forgotten."),
            symbol="λ",
            slider=(0.8, 1),
            primary=True,
        ),
    ] = 0.99
    eps: Eps = 0.001

    @classmethod
    def changeable(cls) -> list[str]:
        return ["forgetting"]  # ε sets only where P starts

    def first_memory(self, weights: Array) -> Batch:
        return np.multiply.outer(np.eye(len(weights)) / self.eps, np.ones(weights.shape[1:]))

    def update(self, memory: Batch, u: Array, e: Batch, rate: Batch) -> Update:
        direction = np.einsum("ij...,j...->i...", memory, u)
        power = self.forgetting + dot(u, direction)
        shrunk = memory - direction[:, None] * direction[None] / power
        # In silence P grows without bound, so forgetting waits while P is huge.
        wound_up = shrunk.trace() > 1e8 * max(1, 1 / self.eps)
        return e / power * direction, power, shrunk / np.where(wound_up, 1, self.forgetting)


CLASSIFIER_RULES: tuple[type[Learner], ...] = (Lms, Perceptron, Nlms, SignSign, Rls)
FILTER_RULES: tuple[type[Learner], ...] = (Lms, Nlms, SignSign, Rls)
