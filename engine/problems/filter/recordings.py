"""The signals of the user's own recordings."""

from pathlib import Path

import numpy as np
from msgspec.structs import replace

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.source import Reading
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Array
from descentlab.engine.problems.filter.experiments import Signals, hum_phase
from descentlab.engine.problems.filter.sources import Samples, SignalFile


def own_signals(source: Samples | SignalFile) -> tuple[Array, Array, float | None]:
    """The input, the desired signal (each empty if not given) and the sample rate."""
    if isinstance(source, Samples):
        return np.array(source.input), np.array(source.desired), source.sample_rate
    from descentlab.engine.data.choose import signal
    from descentlab.engine.data.reader import read_table

    if not source.file:
        raise InputError(tr("the key {key} is missing", key="'file'"))
    table = read_table(Path(source.file), reading=Reading.of(source))
    if source.input is None and source.desired is None and len(table.names) == 1:
        source = replace(source, desired=1)
    given, desired = (
        np.empty(0) if column is None else signal(table, column)
        for column in (source.input, source.desired)
    )
    return given, desired, source.sample_rate or table.sample_rate


def recorded_signals(source: Samples | SignalFile) -> Signals:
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
