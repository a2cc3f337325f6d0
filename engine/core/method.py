"""What every rule has in common: a name, an explanation, and changes made along the way."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from msgspec import Meta
from msgspec.structs import replace

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.settings import Settings, Text, fields_of
from descentlab.engine.core.text import tr
from descentlab.engine.core.validation import check_value

MAX_CHANGES = 1_000
_SPAN = 1_024  # steps whose rates and samples are prepared together


class Stage(NamedTuple):
    r"""One part of an update, as the class reads it.

    `tex` colours a term with `\color{role}`. `numbers` names recorded terms and settings in
    braces; `{last_move}` is the term `move` of the update before.
    """

    name: str
    tex: str
    numbers: str


class Method(Settings, frozen=True, tag_field="rule"):
    title: ClassVar[str]
    stages: ClassVar[tuple[Stage, ...]]

    label: Text = ""
    # The keys depend on the rule, so `check_changes` checks them.
    change: Annotated[tuple[dict[str, Any], ...], Meta(max_length=MAX_CHANGES)] = ()

    @property
    def name(self) -> str:
        return self.label or tr(self.title)

    @classmethod
    def changeable(cls) -> list[str]:
        """The keys that a branch can change; the others shape the run from its start."""
        return [field.key for field in fields_of(cls) if field.kind in (float, str)]

    def phases(self) -> list[tuple[int, Self]]:
        """Pairs of a step and the settings that hold for the updates after it."""
        phases = [(0, self)]
        for change in sorted(self.change, key=lambda change: int(change["step"])):
            values = {key: value for key, value in change.items() if key != "step"}
            phases.append((int(change["step"]), replace(phases[-1][1], **values)))
        return phases

    def after(self, step: int) -> Self:
        """The settings for the update that follows `step`."""
        return [method for start, method in self.phases() if start <= max(step, 0)][-1]

    def spans(self, steps: int) -> Iterator[tuple[Self, int, int]]:
        """Short stretches `first:last` of the updates, each with the settings that hold in it."""
        phases = self.phases()
        ends = [min(start, steps) for start, _ in phases[1:]] + [steps]
        for (start, method), end in zip(phases, ends, strict=True):
            for first in range(start, end, _SPAN):
                yield method, first, min(first + _SPAN, end)

    def changed(self, step: int, key: str, value: float | str) -> Self:
        """With `key` set to `value` for the updates after `step`."""
        merged: dict[str, int | float | str] = {"step": step}
        for change in self.change:
            if change["step"] == step:
                merged |= change
        others = [change for change in self.change if change["step"] != step]
        return replace(self, change=(*others, merged | {key: value}))

    def check_changes(self) -> None:
        for number, change in enumerate(self.change, 1):
            try:
                self._check_change(change)
            except InputError as error:
                raise error.at(f"change {number}") from None

    def _check_change(self, change: dict[str, Any]) -> None:
        step = change.get("step")
        if type(step) is not int or step < 0:
            raise InputError(tr("it needs a step: a whole number, 0 or more"))
        for key, value in change.items():
            if key in self.changeable():
                check_value(self, key, value)
            elif key != "step":
                known = ", ".join(self.changeable())
                raise InputError(
                    tr("unknown key {key}; the keys here are {known}", key=repr(key), known=known)
                )
