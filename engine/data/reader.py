"""The one way in for tables and recordings, shared by the window and the command line."""

import stat
from pathlib import Path

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Progress, unwatched
from descentlab.engine.data.delimited import decode, read_text
from descentlab.engine.data.limits import MAX_ROWS, check_bytes
from descentlab.engine.data.recording import read_recording
from descentlab.engine.data.table import Table
from descentlab.engine.data.workbook import read_workbook

__all__ = ["MAX_ROWS", "read_pasted", "read_table"]

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_RECORDING_STARTS = (b"RIFF", b"RIFX", b"RF64")

# Replaced whole and never changed, so that threads need no lock.
_recent: tuple[tuple[object, Table], ...] = ()


def read_table(path: Path, progress: Progress = unwatched) -> Table:
    """Read a CSV, TSV, text, Excel or WAV file. The last two results are remembered."""
    try:
        return _remembered(path, progress)
    except InputError as error:
        raise error.at(path.name) from None
    except FileNotFoundError:
        message = tr("There is no such file in {folder}. Check the name.", folder=path.parent)
    except OSError as error:
        message = tr(
            "The file cannot be opened ({reason}). Close it in other programs, or copy it to "
            "another folder.",
            reason=error.strerror,
        )
    raise InputError(message).at(path.name)


def read_pasted(text: str, progress: Progress = unwatched) -> Table:
    check_bytes(len(text))
    return read_text(text, progress)


def _remembered(path: Path, progress: Progress) -> Table:
    global _recent
    if "\0" in str(path):
        raise FileNotFoundError
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise InputError(tr("This is a folder or a device. Choose a file."))
    check_bytes(status.st_size)
    key = (path.resolve(), status.st_mtime_ns, status.st_size)
    table = dict(_recent).get(key) or _read(path, progress)
    _recent = (*[entry for entry in _recent if entry[0] != key][-1:], (key, table))
    return table


def _read(path: Path, progress: Progress) -> Table:
    progress(0)
    with path.open("rb") as file:
        start = file.read(4)
    if start in _RECORDING_STARTS:
        return read_recording(path)
    if start in _WORKBOOK_STARTS:
        return read_workbook(path, progress)
    return read_text(decode(path.read_bytes()), progress)
