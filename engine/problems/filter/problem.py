"""The problem that a filter scene sets: signals, cut into the inputs of each update."""

from pathlib import Path

import numpy as np
from msgspec.structs import replace
from numpy.lib.stride_tricks import sliding_window_view

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.scene import Filter
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Array
from descentlab.engine.neuron.sources import Identify, Recording, Samples, SignalFile
from descentlab.engine.neuron.task import Stream, Task
from descentlab.engine.neuron.theory import Theory
from descentlab.engine.problems.filter.experiments import Signals, fitted, generate, hum_phase

# Weights and their changes are both kept, at 8 bytes each: 320 MB at this limit.
MAX_RECORDED_WEIGHTS = 20_000_000
_USUAL_STEPS = 2_000
_NOTCH_RATE = 0.01
_THEORY_VALUES = 4_000_000


class FilterProblem(Task):
    has_bias = False

    def __init__(self, scene: Filter) -> None:
        self.scene = scene
        source = scene.data
        self.cleans_hum = getattr(source, "task", "") == "hum"
        # A recording brings no reference for its hum, so a sine and a cosine stand in for taps.
        self.quadrature = self.cleans_hum and isinstance(source, Recording)
        self.width = 2 if self.quadrature else scene.taps or source.usual_taps
        if isinstance(source, Samples | SignalFile):
            self.signals = _recorded(source)
            self.steps = self._steps_within(len(self.signals.desired))
        else:
            self.steps = _USUAL_STEPS if scene.steps is None else scene.steps
            self.signals = generate(source, self.width, (max(self.steps, 1), 1), scene.seed)
        self._check_size()
        self.desired = self.signals.desired[:, 0]
        if self.quadrature:
            self.inputs, self.usual_rate = self.signals.input, _NOTCH_RATE
        else:
            self.inputs = _tapped(self.signals.input, self.width)[..., 0]
        self.theory = self.signals.theory or self._measured_theory()

    def _steps_within(self, length: int) -> int:
        if self.scene.steps is not None and self.scene.steps > length:
            cause = tr("the signal is only long enough for {count} steps", count=f"{length:,}")
            raise InputError(cause).at("steps")
        return length if self.scene.steps is None else self.scene.steps

    def _check_size(self) -> None:
        size = self.steps * self.width * len(self.scene.method)
        if size > MAX_RECORDED_WEIGHTS:
            raise InputError(
                tr(
                    "steps × taps × methods is {size}, and may be {most} at most; lower one",
                    size=f"{size:,}",
                    most=f"{MAX_RECORDED_WEIGHTS:,}",
                )
            )

    def _measured_theory(self) -> Theory:
        rows, most = len(self.desired), _THEORY_VALUES // self.width
        # The zeros before the start would single out one of many equally good filters.
        first = self.width - 1 if rows > 10 * self.width and not self.quadrature else 0
        random = np.random.default_rng(0)
        chosen = random.integers(first, rows, size=most) if rows > most else slice(first, None)
        return Theory.of(np.ascontiguousarray(self.inputs[chosen]), self.desired[chosen])

    def samples(self, first: int, last: int) -> tuple[Array, Array]:
        return np.ascontiguousarray(self.inputs[first:last]), self.desired[first:last]

    def ensemble(self, runs: int) -> Stream | None:
        source = self.scene.data
        if isinstance(source, Samples | SignalFile):
            return None
        signals = generate(source, self.width, (max(self.steps, 1), runs), self.scene.seed)
        inputs = _tapped(signals.input, self.width)
        return lambda first, last: (inputs[first:last], signals.desired[first:last])

    def ideal_taps(self, step: int) -> Array:
        """The true system at `step` where there is one, and otherwise the Wiener weights."""
        source = self.scene.data
        if not isinstance(source, Identify):
            return self.theory.best
        switched = source.switch_at is not None and step > source.switch_at
        return fitted(source.plant_after if switched else source.plant, self.width)


def _tapped(signal: Array, taps: int) -> Array:
    """(samples, taps, runs) without copying: newest first, and zeros before the start."""
    padded = np.vstack([np.zeros((taps - 1, signal.shape[1])), signal])
    return sliding_window_view(padded, taps, axis=0).swapaxes(1, 2)[:, ::-1]


def own_signals(source: Samples | SignalFile) -> tuple[Array, Array, float | None]:
    """The input, the desired signal (each empty if not given) and the sample rate."""
    if isinstance(source, Samples):
        return np.array(source.input), np.array(source.desired), source.sample_rate
    from descentlab.engine.data.choose import signal
    from descentlab.engine.data.reader import read_table

    if not source.file:
        raise InputError(tr("the key {key} is missing", key="'file'"))
    table = read_table(Path(source.file))
    if source.input is None and source.desired is None and len(table.names) == 1:
        source = replace(source, desired=1)
    given, desired = (
        np.empty(0) if column is None else signal(table, column)
        for column in (source.input, source.desired)
    )
    return given, desired, source.sample_rate or table.sample_rate


def _recorded(source: Samples | SignalFile) -> Signals:
    given, desired, sample_rate = own_signals(source)
    if source.task != "match" and not len(desired):
        desired = given
    if not len(desired):
        raise InputError(tr("the key {key} is missing", key="'desired'"))
    if source.task == "hum":
        if sample_rate is None:
            raise InputError(tr("the key {key} is missing", key="'sample_rate'"))
        phase = hum_phase(source.frequency, sample_rate, len(desired))
        pair = np.column_stack([np.sin(phase), np.cos(phase)])
        return Signals(pair, desired[:, None], sample_rate=sample_rate)
    if source.task == "predict":
        given = np.r_[0.0, desired[:-1]]
    if len(given) != len(desired):
        raise InputError(
            tr(
                "input has {given} samples and desired has {desired}; they must be equally long",
                given=len(given),
                desired=len(desired),
            )
        )
    return Signals(given[:, None], desired[:, None], sample_rate=sample_rate)
