"""Reading and writing lesson files."""

import os
import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from descentlab.engine.core.errors import InputError, errors_at
from descentlab.engine.core.files import RESOURCES, replacing
from descentlab.engine.core.registry import problem_type
from descentlab.engine.core.scene import Scene, check_scene
from descentlab.engine.core.settings import Settings, Text
from descentlab.engine.core.source import Source
from descentlab.engine.core.text import tr
from descentlab.engine.core.validation import convert
from descentlab.engine.lessons.scenes import read_scene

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
    """The whole of a lesson file."""

    format: Annotated[int, Meta(ge=1)] = FORMAT
    title: Text = ""
    scene: tuple[Scene, ...] = ()


class _LessonTable(Lesson, frozen=True):
    scene: Annotated[tuple[Any, ...], Meta(max_length=MAX_SCENES)] = ()


def built_in_lessons() -> dict[str, Path]:
    return {path.stem: path for path in sorted((RESOURCES / "lessons").glob("*.toml"))}


def locate(name: str) -> Path:
    """The lesson file of this name, or else the built-in lesson."""
    exists = os.path.isfile(name)  # noqa: PTH113 - Path.is_file raises if the name is too long
    return Path(name) if exists else built_in_lessons().get(name, Path(name))


def load_lesson(path: Path) -> Lesson:
    with errors_at(str(path)):
        lesson = parse_lesson(_read(path))
    if path.is_relative_to(RESOURCES):
        return _translated(lesson)
    return _with_files(lesson, lambda file: str(path.absolute().parent / file))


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
    table = convert(raw, _LessonTable)
    scenes = (read_scene(each, [f"scene {number}"]) for number, each in enumerate(table.scene, 1))
    lesson = Lesson(table.format, table.title, tuple(scenes))
    if not lesson.scene:
        raise InputError(tr("it has no scene; begin one with [[scene]]"))
    for number, scene in enumerate(lesson.scene, 1):
        with errors_at(f"scene {number}"):
            check_scene(scene)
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
    content = lesson_text(_with_files(holding_data(lesson), relative))
    if len(content.encode()) > MAX_BYTES:
        raise InputError(tr("a lesson may be {most} MB at most", most=MAX_BYTES // 10**6))
    with replacing(path) as draft:
        draft.write_text(content, encoding="utf-8")
    return sorted(set(referred))


def holding_data(lesson: Lesson) -> Lesson:
    """With the rows of its data files in place of their names, where they fit."""

    def held(scene: Scene, source: Source) -> Source:
        # A data file that has gone, or that a lesson cannot hold, must not cost the whole lesson.
        with suppress(InputError):
            if (rows := problem_type(scene).embedded(source, MAX_EMBEDDED_ROWS)) is not source:
                source = convert(msgspec.to_builtins(rows), type(rows))
        return source

    return _with_sources(lesson, held)


def _with_files(lesson: Lesson, rename: Callable[[str], str]) -> Lesson:
    return _with_sources(lesson, lambda scene, source: source.with_files(rename))


def _with_sources(lesson: Lesson, change: Callable[[Scene, Source], Source]) -> Lesson:
    def changed(scene: Scene) -> Scene:
        if scene.source is None:
            return scene
        ghosts = tuple(replace(ghost, scene=changed(ghost.scene)) for ghost in scene.ghost)
        return replace(scene, data=change(scene, scene.source), ghost=ghosts)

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
