"""A scene's settings in words, exact enough to repeat its run."""

from collections.abc import Iterable
from textwrap import shorten

from msgspec.structs import replace

from descentlab.engine.core.frame import Frame
from descentlab.engine.core.method import Method
from descentlab.engine.core.numbers import typed
from descentlab.engine.core.scene import Descent, Filter, Scene
from descentlab.engine.core.settings import Field, KeyPath, fields_of, value_at
from descentlab.engine.core.text import tr
from descentlab.engine.problems.filter.problem import FilterProblem
from descentlab.gui.panels.settings_form import LISTS, settings_of

_LONGEST_LINE = 400  # characters; a scene may hold a thousand branches


def settings_lines(frame: Frame) -> list[str]:
    """A line for the problem, and one for each method."""
    scene = _as_run(frame)
    shared = {p: f for p, f in settings_of(scene, 0).items() if p[0] not in ("method", "view")}
    problem = scene.function if isinstance(scene, Descent) else tr(scene.data.title)
    if isinstance(scene, Descent) and "=" not in problem:
        problem = f"f = {problem}"
    lines = [_line(problem, _phrases(scene, shared))]
    for method, name in zip(scene.method, frame.names, strict=True):
        plain = replace(method, change=())
        alone = replace(scene, method=(plain,))
        own = {p: f for p, f in settings_of(alone, 0).items() if p[0] == "method"}
        mixed = method.label and len({type(each) for each in scene.method}) > 1
        subject = f"{name} ({tr(method.title)})" if mixed else name
        lines.append(_line(subject, [*_phrases(alone, own), *_branches(method)]))
    return lines


def _as_run(frame: Frame) -> Scene:
    """With the values that the run chose for whatever the scene leaves out."""
    run = frame.run
    scene = replace(frame.scene, steps=run.limit, method=tuple(h.method for h in run.histories))
    if isinstance(scene, Descent):
        return replace(scene, start=tuple(frame.history["position"][0].tolist()))
    if isinstance(scene, Filter) and isinstance(run.problem, FilterProblem):
        return replace(scene, taps=run.problem.width)
    return scene


def _line(subject: str, phrases: Iterable[str]) -> str:
    return shorten(f"{subject}: {'; '.join(phrases)}", _LONGEST_LINE, placeholder=" …")


def _phrases(scene: Scene, settings: dict[KeyPath, Field | None]) -> list[str]:
    phrases = []
    for path, field in settings.items():
        if (value := value_at(scene, path)) is None:
            continue
        if field:
            phrases.append(_phrase(field, value))
        else:
            phrases.append(f"{tr(LISTS[str(path[-1])][0])} = ({', '.join(map(typed, value))})")
    return phrases


def _phrase(field: Field, value: float | str) -> str:
    knob = field.knob
    if isinstance(value, bool):
        said = tr("yes") if value else tr("no")
    else:
        said = tr((knob.choices or {})[value]) if isinstance(value, str) else typed(value)
    return f"{tr(knob.label)} {knob.symbol}".strip() + f" = {said}"


def _branches(method: Method) -> list[str]:
    fields = {field.key: field for field in fields_of(type(method))}
    return [
        tr("after step {step}, {change}", step=change["step"], change=_phrase(fields[key], value))
        for change in sorted(method.change, key=lambda change: int(change["step"]))
        for key, value in change.items()
        if key != "step"
    ]
