"""Reading and writing lesson files."""

import os
import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.files import RESOURCES, replacing
from descentlab.engine.core.scene import Descent, Scene, check_scene
from descentlab.engine.core.settings import Settings, Text
from descentlab.engine.core.text import tr
from descentlab.engine.core.validation import convert
from descentlab.engine.neuron.sources import PointsFile, Samples, SignalFile, Source
from descentlab.engine.problems.classify.clouds import own_cloud
from descentlab.engine.problems.filter.problem import own_signals

FORMAT = 1
MAX_BYTES = 64_000_000
MAX_SCENES = 500
MAX_EMBEDDED_ROWS = 50_000

# The TOML parser's time and memory grow with the square of a key's depth.
_DEEP_KEY = re.compile(
    r"""(?:^|[{,])[ \t\[]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){64}""",
    re.MULTILINE,
)


class Lesson(Settings, frozen=True):
    format: Annotated[int, Meta(ge=1)] = FORMAT
    title: Text = ""
    scene: Annotated[tuple[Scene, ...], Meta(max_length=MAX_SCENES)] = ()


def built_in_lessons() -> dict[str, Path]:
    return {path.stem: path for path in sorted((RESOURCES / "lessons").glob("*.toml"))}


def locate(name: str) -> Path:
    """The lesson file of this name, or else the built-in lesson."""
    exists = os.path.isfile(name)  # noqa: PTH113 - Path.is_file raises if the name is too long
    return Path(name) if exists else built_in_lessons().get(name, Path(name))


def load_lesson(path: Path) -> Lesson:
    try:
        lesson = parse_lesson(_read(path))
    except InputError as error:
        raise error.at(str(path)) from None
    if path.is_relative_to(RESOURCES):
        return _translated(lesson)
    return _with_sources(lesson, partial(_rebased, lambda file: str(path.absolute().parent / file)))


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise InputError(tr("a lesson may be {most} MB at most", most=MAX_BYTES // 10**6))
        return content.decode("utf-8-sig")
    except FileNotFoundError:
        names = ", ".join(built_in_lessons())
        cause = tr("there is no such file; the built-in lessons are {names}", names=names)
    except OSError as error:
        cause = tr("it could not be read: {cause}", cause=error.strerror)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        cause = tr("line {line} is not UTF-8 text; save the lesson as UTF-8", line=line)
    raise InputError(cause)


def parse_lesson(text: str) -> Lesson:
    too_deep = InputError(tr("its keys or lists are nested too deeply"))
    if _DEEP_KEY.search(text):
        raise too_deep
    try:
        raw = tomllib.loads(text)
        if isinstance(version := raw.get("format"), int) and version > FORMAT:
            cause = tr("{version} needs a newer Descent Lab than this one", version=version)
            raise InputError(cause).at("format")
        return _checked(raw)
    except ValueError as error:
        raise InputError(tr("it is not valid TOML: {cause}", cause=error)) from None
    except RecursionError:
        raise too_deep from None


def _checked(raw: Any) -> Lesson:
    lesson = convert(raw, Lesson)
    if not lesson.scene:
        raise InputError(tr("it has no scene; begin one with [[scene]]"))
    for number, scene in enumerate(lesson.scene, 1):
        try:
            check_scene(scene)
        except InputError as error:
            raise error.at(f"scene {number}") from None
    return lesson


def lesson_text(lesson: Lesson) -> str:
    """Every setting is written out, so that a later change of defaults cannot alter the run."""
    import tomli_w

    return tomli_w.dumps(_pruned(msgspec.to_builtins(lesson)))


def save_lesson(lesson: Lesson, path: Path) -> list[str]:
    """Returns the data files that could not go into the lesson, which refers to them."""
    referred: list[str] = []

    def relative(file: str) -> str:
        referred.append(file)
        # Links are followed first, as ".." will follow them when the lesson is opened.
        target, folder = Path(os.path.realpath(file)), Path(os.path.realpath(path.parent))
        same_drive = target.drive == folder.drive
        return Path(os.path.relpath(target, folder) if same_drive else target).as_posix()

    # What could not be opened again must not take the place of what can.
    _checked(msgspec.to_builtins(lesson))
    content = lesson_text(_with_sources(holding_data(lesson), partial(_rebased, relative)))
    if len(content.encode()) > MAX_BYTES:
        raise InputError(tr("a lesson may be {most} MB at most", most=MAX_BYTES // 10**6))
    with replacing(path) as draft:
        draft.write_text(content, encoding="utf-8")
    return sorted(set(referred))


def holding_data(lesson: Lesson) -> Lesson:
    """With the rows of its data files in place of their names, where they fit."""

    def held(source: Source) -> Source:
        # A data file that has gone, or that a lesson cannot hold, must not cost the whole lesson.
        with suppress(InputError):
            if (rows := embedded(source)) is not source:
                source = convert(msgspec.to_builtins(rows), type(rows))
        return source

    return _with_sources(lesson, held)


def embedded(source: Any) -> Any:
    """A file's rows as a source of their own, unless there are too many."""
    if isinstance(source, PointsFile) and len(cloud := own_cloud(source)) <= MAX_EMBEDDED_ROWS:
        return cloud.as_source(source)
    if isinstance(source, SignalFile):
        given, desired, sample_rate = own_signals(source)
        if max(len(given), len(desired)) <= MAX_EMBEDDED_ROWS:
            series = (tuple(given.tolist()), tuple(desired.tolist()))
            return Samples(source.task, source.frequency, sample_rate, *series)
    return source


def _rebased(rename: Callable[[str], str], source: Source) -> Source:
    if isinstance(source, PointsFile | SignalFile) and source.file:
        return replace(source, file=rename(source.file))
    return source


def _with_sources(lesson: Lesson, change: Callable[[Source], Source]) -> Lesson:
    def changed(scene: Scene) -> Scene:
        if isinstance(scene, Descent):
            return scene
        ghosts = tuple(replace(ghost, scene=changed(ghost.scene)) for ghost in scene.ghost)
        return replace(scene, data=change(scene.data), ghost=ghosts)

    return replace(lesson, scene=tuple(map(changed, lesson.scene)))


def _pruned(value: Any) -> Any:
    """Without the keys that say nothing. TOML has no null."""
    if isinstance(value, dict):
        return {
            key: _pruned(inner)
            for key, inner in value.items()
            if inner is not None and (inner or key not in _EMPTY_BY_DEFAULT)
        }
    if isinstance(value, tuple | list) and value and isinstance(value[0], dict):
        return [_pruned(inner) for inner in value]
    return value


_EMPTY_BY_DEFAULT = {"title", "notes", "label", "caption", "change", "stop", "ghost", "sliders"}


def _translated(lesson: Lesson) -> Lesson:
    """A built-in lesson in the window's language."""

    def translated(settings: Any) -> Any:
        values: dict[str, Any] = {}
        for key in settings.__struct_fields__:
            value = getattr(settings, key)
            if key in ("title", "notes", "caption", "label") and value:
                values[key] = tr(value)
            elif key in ("scene", "method", "stop", "ghost") and isinstance(value, tuple):
                values[key] = tuple(map(translated, value))
        return replace(settings, **values)

    result: Lesson = translated(lesson)
    return result
