"""Keeping unsaved work on disk, to offer it back after a crash."""

from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.files import replacing
from descentlab.engine.core.text import tr
from descentlab.engine.lessons.lesson import Lesson, lesson_text
from descentlab.gui.lessons.document import Document
from descentlab.gui.playback.jobs import Job
from descentlab.gui.preferences import home

_DELAY_MS = 600


def _lock(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # stale only once its process is gone, however long that runs
    return lock


def abandoned() -> Path | None:
    """The latest work whose window is no longer running."""
    with suppress(OSError):
        for path in sorted(home().glob("unsaved-*.toml"), key=lambda path: -path.stat().st_mtime):
            if (lock := _lock(path)).tryLock(0):
                lock.unlock()
                return path
    return None


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _write(lesson: Lesson, path: Path) -> None:
    with replacing(path) as draft:
        draft.write_text(lesson_text(lesson), encoding="utf-8")


class Recovery(QObject):
    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.path = home() / f"unsaved-{uuid4().hex}.toml"
        self._lock = _lock(self.path)
        self._written: Lesson | None = None
        self._writing = self._warned = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._keep)
        document.changed.connect(self._soon)

    def take_over(self, path: Path) -> None:
        """Make recovered work this window's own, with no moment at which it is not on disk."""
        self._lock.tryLock(0)
        with suppress(OSError):
            path.replace(self.path)

    def close(self) -> None:
        """Call this once the work is saved or given up, and no job is running."""
        self._timer.stop()
        self._document.changed.disconnect(self._soon)
        discard(self.path)
        self._lock.unlock()

    def _soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _keep(self) -> None:
        if self._writing:
            self._soon()
        elif not self._document.unsaved:
            self._written = None
            discard(self.path)
        elif (lesson := self._document.lesson()) != self._written:
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            self._written, self._writing = lesson, True
            Job(
                self,
                lambda _: _write(lesson, self.path),
                lambda _: None,
                self._warn,
                ended=self._free,
            )

    def _free(self) -> None:
        self._writing = False

    def _warn(self, error: InputError) -> None:
        self._written = None
        if not self._warned:
            self._warned = True
            self.failed.emit(tr("No recovery copy can be kept, so save often. {why}", why=error))
