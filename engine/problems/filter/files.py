"""What a filter made of its signal, as CSV or WAV."""

import csv
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, cast

import numpy as np

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.numbers import short
from descentlab.engine.core.problem import RunFile
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.steps_table import cells_of
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Progress
from descentlab.engine.neuron.solver import neuron_of

if TYPE_CHECKING:
    from descentlab.engine.problems.filter.problem import FilterProblem

USUAL_SAMPLE_RATE = 8_000  # for signals that have none
MAX_SAMPLE_RATE = 100_000_000
_ROWS_AT_ONCE = 5_000


def _problem_of(run: Revealed) -> "FilterProblem":
    if not run.step:
        raise InputError(tr("The filter has made no steps, so there is no signal to save."))
    return cast("FilterProblem", neuron_of(run).problem)


def _write_result(run: Revealed, path: Path, progress: Progress) -> str:
    """A row for each update."""
    desired = _problem_of(run).desired
    with path.open("w", encoding="utf-8", newline="") as out:
        writer = csv.writer(out, lineterminator="\n")
        writer.writerow(["step", "desired", "output", "error"])
        for first in range(0, run.step, _ROWS_AT_ONCE):
            progress(first / run.step)
            last = min(first + _ROWS_AT_ONCE, run.step)
            terms = (run.rows(name, first + 1, last + 1) for name in ("output", "error"))
            cells = [cells_of(column, last - first) for column in (desired[first:last], *terms)]
            writer.writerows(zip(range(first + 1, last + 1), *cells, strict=True))
    return ""


def _write_sound(run: Revealed, path: Path, progress: Progress) -> str:
    """The error. Returns a remark if it had to be made quieter."""
    import soundfile

    rate = _problem_of(run).signals.sample_rate or USUAL_SAMPLE_RATE
    error = run.rows("error", 1)
    if run.stopped == "diverged" or not np.isfinite(error).all():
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


RESULT_FILE: RunFile = RunFile(".csv", mark("The filter's output and error, as CSV"), _write_result)
SOUND_FILE: RunFile = RunFile(
    ".wav", mark("The filter's error (the cleaned signal), as WAV"), _write_sound
)
