"""Saving a lesson: what goes into its file, and what that file may replace."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.files import replacing, same_file
from descentlab.engine.core.registry import problem_type
from descentlab.engine.core.scene import Scene
from descentlab.engine.core.text import tr
from descentlab.engine.lessons.lesson import (
    MAX_BYTES,
    Lesson,
    fingerprint,
    has_comments,
    too_large,
    with_files,
)
from descentlab.engine.lessons.scenes import with_ghosts
from descentlab.engine.lessons.writing import SizeGauge, lesson_text

MAX_EMBEDDED_ROWS = 50_000


class ChangedOutsideError(InputError):
    """The file is no longer the one that was opened or last saved."""


class Saved(NamedTuple):
    """What came of saving."""

    scenes: tuple[Scene, ...]  # with the rows of their data files, where those went in
    fingerprint: str
    referred: list[str]  # the data files that the lesson only names
    backup: Path | None  # a copy of the old file, if that held what the new one does not


def save_lesson(
    lesson: Lesson,
    path: Path,
    may_copy: Callable[[str], bool] = lambda file: False,
    seen: str | None = None,
    *,
    keep_old: bool = False,
) -> Saved:
    """Nothing of a data file goes into the lesson unless `may_copy` allows it.

    With `seen`, a file at `path` must have that fingerprint.
    """
    if not lesson.scene:
        raise InputError(tr("it has no scene; begin one with [[scene]]"))
    referred: set[str] = set()

    def relative(file: str) -> str:
        referred.add(file)
        # Links are followed first, as ".." will follow them when the lesson is opened.
        target, folder = Path(os.path.realpath(file)), Path(os.path.realpath(path.parent))
        same_drive = target.drive == folder.drive
        return Path(os.path.relpath(target, folder) if same_drive else target).as_posix()

    scenes = _holding_data(lesson.scene, may_copy)
    filled = tuple(with_ghosts(scene, partial(_with_defaults, may_copy)) for scene in scenes)
    content = lesson_text(with_files(replace(lesson, scene=filled), relative)).encode()
    if len(content) > MAX_BYTES:
        raise too_large()
    if any(same_file(path, Path(file)) for file in referred):
        raise InputError(tr("this is the lesson's own data; choose another name")).at(str(path))
    with replacing(path) as draft:
        old = path.read_bytes() if path.is_file() else None
        if old is not None and seen is not None and fingerprint(old) != seen:
            raise ChangedOutsideError
        draft.write_bytes(content)
        backup = None
        if old and (keep_old or has_comments(old.decode(errors="replace"))):
            backup = _back_up(path, old)
    return Saved(scenes, fingerprint(content), sorted(referred), backup)


def changed_outside(path: Path, seen: str) -> bool:
    with suppress(OSError):
        return fingerprint(path.read_bytes()) != seen
    return False


def lies_in(folder: Path, file: str) -> bool:
    """Links are followed, since one inside the folder may lead out of it."""
    return "\0" not in file and Path(os.path.realpath(file)).is_relative_to(
        os.path.realpath(folder)
    )


def _holding_data(scenes: tuple[Scene, ...], may_copy: Callable[[str], bool]) -> tuple[Scene, ...]:
    """With the rows of their data files in place of the names, as far as there is room."""
    gauge, held = SizeGauge(), {}
    room = MAX_BYTES - gauge.size(scenes)

    def holding(scene: Scene) -> Scene:
        nonlocal room
        source = scene.source
        if not (source and source.files() and all(map(may_copy, source.files()))):
            return scene
        if source not in held:
            held[source] = source
            # A file that has gone, or that a lesson cannot hold, must not cost the whole lesson.
            with suppress(InputError):
                rows = problem_type(scene).embedded(source, MAX_EMBEDDED_ROWS)
                needed = gauge.size([replace(scene.bare(), data=rows)])
                if needed <= room:
                    held[source], room = rows, room - needed
        return replace(scene, data=held[source])

    return tuple(with_ghosts(scene, holding) if scene.files() else scene for scene in scenes)


def _with_defaults(may_copy: Callable[[str], bool], scene: Scene) -> Scene:
    """With what the run chooses for itself written down, so that no later release alters it."""
    if scene.source and all(map(may_copy, scene.source.files())):
        with suppress(InputError):  # a scene that cannot run is saved as it is
            problem = problem_type(scene)(scene)
            methods = tuple(problem.solver(method).method for method in scene.method)
            return problem.as_run(replace(scene, method=methods))
    return scene


def _back_up(path: Path, content: bytes) -> Path:
    names = (
        f"{path.stem} (old{f' {number}' if number > 1 else ''}){path.suffix}" for number in count(1)
    )
    backup = next(each for each in map(path.with_name, names) if not each.exists())
    backup.write_bytes(content)
    return backup
