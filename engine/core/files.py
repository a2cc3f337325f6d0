"""Where the program's own files are, and how the user's are written."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.text import tr

RESOURCES = Path(__file__).resolve().parents[2] / "resources"

_RENAME_WAITS = (0.05, 0.1, 0.2, 0.4)  # seconds


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which takes the place of `path` only once it is whole."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.stem[:100]}-{os.getpid()}{target.suffix}")
    try:
        if target.is_file():
            target.open("ab").close()  # a rename would replace even a write-protected file
        draft.touch()
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        if target.exists():
            with suppress(OSError):  # network drives often have no modes
                shutil.copymode(target, draft)
        _rename(draft, target)
    except OSError as error:
        cause = tr("it could not be written: {cause}", cause=error.strerror or error)
        raise InputError(cause).at(str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _rename(draft: Path, target: Path) -> None:
    """On Windows, a virus scanner may hold a new file for a moment."""
    for seconds in _RENAME_WAITS:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(seconds)
    draft.replace(target)


def same_file(one: Path, other: Path) -> bool:
    """Also through links, and where the file system ignores case."""
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return os.path.abspath(one) == os.path.abspath(other)  # noqa: PTH100 - follows no links
