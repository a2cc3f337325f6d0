"""Where the program's own files are, and how the user's are written."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.text import tr

RESOURCES = Path(__file__).resolve().parents[2] / "resources"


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
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        cause = tr("it could not be written: {cause}", cause=error.strerror or error)
        raise InputError(cause).at(str(path)) from None
    finally:
        with suppress(OSError):
            draft.unlink()
