"""Files that hold only numbers: WAV recordings and NumPy arrays."""

from pathlib import Path
from tokenize import TokenError

import numpy as np

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.source import Reading
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Array
from descentlab.engine.data.assemble import no_rows
from descentlab.engine.data.limits import check_shape
from descentlab.engine.data.table import Cells, Table, unnamed


def read_recording(path: Path, reading: Reading) -> Table:
    """Each channel is a column, with full scale at ±1."""
    import soundfile

    try:
        with soundfile.SoundFile(path) as sound:
            check_shape(sound.frames, sound.channels)
            samples = sound.read(sound.frames, dtype="float64", always_2d=True)
            rate = float(sound.samplerate)
    except soundfile.SoundFileError:
        raise InputError(
            tr("This is not a recording that can be read. Save it again as a 16-bit WAV file.")
        ) from None
    names = tuple(tr("channel {number}", number=i + 1) for i in range(samples.shape[1]))
    return _table(samples, names, reading, rate)


def read_array(path: Path, reading: Reading) -> Table:
    try:
        # Mapped, so that the size is checked before anything is loaded. Pickles are refused.
        array = np.load(path, mmap_mode="r", allow_pickle=False)
    except (ValueError, EOFError, OverflowError, SyntaxError, TypeError, TokenError):
        array = None
    if array is None or array.dtype.kind not in "biuf" or array.ndim not in (1, 2):
        raise InputError(
            tr("This NumPy file is not a plain table of numbers. Save it with numpy.savetxt.")
        )
    array = array[:, None] if array.ndim == 1 else array
    check_shape(*array.shape)
    return _table(array, tuple(map(unnamed, range(array.shape[1]))), reading)


def _table(
    numbers: Array, names: tuple[str, ...], reading: Reading, rate: float | None = None
) -> Table:
    first = reading.first_row or 1
    if not (numbers := numbers[first - 1 :]).size:
        raise no_rows(reading)
    with np.errstate(all="ignore"):
        columns = (np.array(column, dtype=float) for column in numbers.T)
        cells = tuple(Cells(np.where(np.isfinite(column), column, np.nan)) for column in columns)
    lines = np.arange(first, first + len(numbers))
    return Table(names, cells, lines, rate, reading=Reading(first_row=first))
