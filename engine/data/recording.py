"""WAV files. Each channel is a column, with full scale at ±1."""

from pathlib import Path

import numpy as np

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.text import tr
from descentlab.engine.data.assemble import no_rows
from descentlab.engine.data.limits import check_shape
from descentlab.engine.data.table import Cells, Table


def read_recording(path: Path) -> Table:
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
    if not len(samples):
        raise no_rows()
    return Table(
        tuple(tr("channel {number}", number=i + 1) for i in range(samples.shape[1])),
        tuple(Cells(np.where(np.isfinite(channel), channel, np.nan)) for channel in samples.T),
        np.arange(1, len(samples) + 1),
        sample_rate=rate,
    )
