"""What a filter made of its signal, as CSV or WAV."""

import csv
from io import BytesIO
from pathlib import Path
from typing import TextIO

import numpy as np

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.frame import Frame
from descentlab.engine.core.numbers import short
from descentlab.engine.core.steps_table import cells_of
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Progress
from descentlab.engine.problems.filter.problem import FilterProblem

USUAL_SAMPLE_RATE = 8_000  # for signals that have none
MAX_SAMPLE_RATE = 100_000_000
_ROWS_AT_ONCE = 5_000


def _filtering(frame: Frame) -> FilterProblem:
    if not isinstance(frame.run.problem, FilterProblem):
        raise InputError(tr("Only a filter scene has a signal to save."))
    if not frame.history.steps:
        raise InputError(tr("The filter has made no steps, so there is no signal to save."))
    return frame.run.problem


def write_result(frame: Frame, out: TextIO, progress: Progress) -> None:
    """A row for each update of the selected method."""
    task, history = _filtering(frame), frame.history
    columns = (task.desired, history["output"][1:], history["error"][1:])
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["step", "desired", "output", "error"])
    for first in range(0, history.steps, _ROWS_AT_ONCE):
        progress(first / history.steps)
        last = min(first + _ROWS_AT_ONCE, history.steps)
        cells = [cells_of(column[first:last], last - first) for column in columns]
        writer.writerows(zip(range(first + 1, last + 1), *cells, strict=True))


def write_sound(frame: Frame, path: Path) -> str:
    """The selected method's error. Returns a remark if it had to be made quieter."""
    import soundfile

    rate = _filtering(frame).signals.sample_rate or USUAL_SAMPLE_RATE
    error = frame.history["error"][1:]
    if frame.history.stopped == "diverged" or not np.isfinite(error).all():
        raise InputError(tr("The filter diverged, so it has no sound. Lower its rate."))
    if not 1 <= rate <= MAX_SAMPLE_RATE:
        raise InputError(
            tr(
                "A WAV file needs from 1 to {most} samples a second. Save the signal as CSV.",
                most=f"{MAX_SAMPLE_RATE:,}",
            )
        )
    peak = max(1.0, float(np.abs(error).max()))
    sound = BytesIO()
    soundfile.write(sound, error / peak, round(rate), "FLOAT", format="WAV")
    path.write_bytes(sound.getbuffer())
    if peak == 1:
        return ""
    return tr("The signal was divided by {peak}, so that it does not clip.", peak=short(peak, 6))
