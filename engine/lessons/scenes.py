"""Scenes from plain values. Their kinds and rules are looked up in the registries."""

import operator
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from descentlab.engine.core.registry import problem_types
from descentlab.engine.core.scene import MAX_GHOSTS, MAX_METHODS, Ghost, Scene
from descentlab.engine.core.settings import Settings, Text
from descentlab.engine.core.validation import convert


class _GhostTable(Settings, frozen=True):
    scene: Any
    label: Text = ""


def read_scene(raw: Any, within: Sequence[str] = ()) -> Scene:
    """Raises InputError, with the keys that lead from `within` to the cause."""
    own = raw
    if isinstance(raw, dict):
        own = {key: value for key, value in raw.items() if key not in ("method", "ghost")}
    scene: Scene = convert(own, _any_of(problem_types()), within)
    if "method" in raw:
        declared = _list_of(_any_of(scene.rules.values()), 1, MAX_METHODS)
        scene = replace(scene, method=convert(raw["method"], declared, (*within, "method")))
    declared = _list_of(_GhostTable, 0, MAX_GHOSTS)
    ghosts = [
        Ghost(read_scene(table.scene, (*within, f"ghost {number}", "scene")), table.label)
        for number, table in enumerate(
            convert(raw.get("ghost", ()), declared, (*within, "ghost")), 1
        )
    ]
    return replace(scene, ghost=tuple(ghosts))


def _any_of(types: Iterable[type]) -> Any:
    return reduce(operator.or_, types)


def _list_of(item: Any, least: int, most: int) -> Any:
    return Annotated[tuple[item, ...], Meta(min_length=least, max_length=most)]
