"""The settings of a scene, as their declarations describe them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from descentlab.engine.core.edits import branch_at
from descentlab.engine.core.frame import Frame
from descentlab.engine.core.numbers import short
from descentlab.engine.core.scene import Classify, Descent, Scene
from descentlab.engine.core.settings import Field, KeyPath, fields_of, value_at
from descentlab.engine.core.text import mark, tr
from descentlab.engine.neuron.sources import Identify
from descentlab.engine.problems.filter.problem import FilterProblem
from descentlab.engine.problems.function.problem import FunctionProblem
from descentlab.engine.rules.first_order import DescentRule
from descentlab.gui.panels.controls import Control, Number, Numbers, Selection, Switch
from descentlab.gui.panels.widgets import button, clear, column
from descentlab.gui.plots.simple_charts import rate_limits
from descentlab.gui.session import Session
from descentlab.gui.theme import Theme

_IN_SIGHT = 5
_LIMITS_TIP = mark(
    "2/λmax bounds only the mean of the weights. 2/tr R is a rule of thumb for a single run."
)
LISTS = {
    "start": (mark("Start at"), mark("Where the run begins. You can also drag it in the plot.")),
    "range": (
        mark("Range"),
        mark("The plot's low and high end, for each axis. The wheel zooms, and 0 resets."),
    ),
    "weights": (mark("First w"), mark("The weights at step 0, the bias first. Empty: zeros.")),
    "plant": (mark("System"), mark("The taps of the unknown system.")),
}


def chosen_method(scene: Scene) -> int:
    return min(scene.view.method, len(scene.method)) - 1


def settings_of(scene: Scene, step: int) -> dict[KeyPath, Field | None]:
    """Every setting that applies, the main ones first. Lists of numbers have no field."""
    index = chosen_method(scene)
    holders: dict[KeyPath, Any] = {("method", index): scene.method[index].after(step)}
    if not isinstance(scene, Descent):
        holders["data",] = scene.data
    holders[()] = scene
    fields = {
        (*path, field.key): field
        for path, holder in holders.items()
        for field in fields_of(type(holder))
        if field.knob.applies(holder) and (field.key != "train_bias" or isinstance(scene, Classify))
    }
    found: dict[KeyPath, Field | None] = {p: f for p, f in fields.items() if f.knob.primary}
    if isinstance(scene, Descent):
        found["start",] = None
        found = dict(sorted(found.items(), key=lambda item: item[0][-1] in ("schedule", "tau")))
    found |= fields
    if not isinstance(scene, Descent):
        found["method", index, "weights"] = None
    if isinstance(getattr(scene, "data", None), Identify):
        found["data", "plant"] = None
    if isinstance(scene, Descent | Classify):
        found["view", "range"] = None
    return found


class Controls(QWidget):
    """Controls for some of a session's settings. Each shows the value that runs at the cursor."""

    def __init__(self, session: Session, theme: Theme, *, inline: bool = False) -> None:
        """`inline` controls take one row each, and carry no notes."""
        super().__init__()
        self.session, self.theme, self._inline = session, theme, inline
        self.controls: dict[KeyPath, Control] = {}
        self._shape: object = None
        self._branch: int | None = None

    def wanted(self) -> dict[KeyPath, Field | None]:
        raise NotImplementedError

    def place(self, controls: Sequence[tuple[Control, Field | None]]) -> None:
        raise NotImplementedError

    def follow(self) -> None:
        self.session.changed.connect(self.refresh)
        self.session.player.moved.connect(self._follow_cursor)
        self.refresh()

    def _follow_cursor(self) -> None:
        scene = self.session.scene
        if (
            branch_at(scene.method[chosen_method(scene)], self.session.player.cursor)
            != self._branch
        ):
            self.refresh()

    def refresh(self) -> None:
        scene, step, wanted = self.session.scene, self.session.player.cursor, self.wanted()
        self._branch = branch_at(scene.method[chosen_method(scene)], step)
        if list(wanted.items()) != self._shape:
            self._shape = list(wanted.items())
            self.controls = {path: self._make(path, field) for path, field in wanted.items()}
            self.place([(self.controls[path], field) for path, field in wanted.items()])
        frame = self.session.player.frame
        for path, control in self.controls.items():
            holder = value_at(scene, path[:-1])
            value = getattr(holder.after(step) if path[0] == "method" else holder, str(path[-1]))
            if frame and path[-1] == "lr" and isinstance(control, Number):
                self._annotate_rate(control, frame)
            control.display(_in_force(frame, path) if value is None and frame else value)

    def _make(self, path: KeyPath, field: Field | None) -> Control:
        if field and field.kind is bool:
            return Switch(self.session, path, field)
        if field and field.kind is str:
            return Selection(self.session, path, field)
        if field:
            return Number(self.session, path, field, self.theme, inline=self._inline)
        name, tip = map(tr, LISTS[str(path[-1])])
        dice = (
            [button(tr("Random"), tr("Start at a random point."), self._scatter)]
            if path == ("start",)
            else []
        )
        return Numbers(self.session, path, name, tip, *dice)

    def _scatter(self) -> None:
        frame = self.session.player.frame
        if frame and isinstance(problem := frame.run.problem, FunctionProblem):
            region = problem.region(frame.scene.view.range)
            drawn = np.random.default_rng().uniform(region[::2], region[1::2])
            start = drawn.round(int(3.5 - np.log10(region[1] - region[0])))
            self.session.edit({("start",): tuple(start.tolist()), ("view", "range"): region})

    def _annotate_rate(self, control: Number, frame: Frame) -> None:
        limits, rule = rate_limits(frame.history), frame.history.method.after(frame.step)
        note = "   ".join(
            f"{name}\N{NO-BREAK SPACE}{short(limit)}" for name, limit in limits.items()
        )
        if isinstance(rule, DescentRule) and (twin := rule.twin()):
            note = tr("as {rule} at {rate}", rule=tr(twin[0]), rate=short(twin[1], 4))
        control.note.setToolTip(tr(_LIMITS_TIP) if limits else "")
        marks = zip(limits.values(), (self.theme.red, self.theme.green), strict=False)
        control.annotate("" if self._inline else note, [m for m in marks if m[0] < 1e100])


def _in_force(frame: Frame, path: KeyPath) -> Any:
    """The value that the engine chose for a setting that the scene leaves out."""
    problem, key = frame.run.problem, path[-1]
    if key == "lr":
        return getattr(frame.history.method, "lr", None)
    if isinstance(problem, FunctionProblem):
        return {"start": problem.start, "range": problem.region(None)}.get(str(key))
    if isinstance(problem, FilterProblem):
        return {"steps": problem.steps, "taps": problem.width}.get(str(key))
    return None


class SettingsForm(Controls):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self._main, self._rest, self._folded = column(), column(), QWidget()
        self._folded.setLayout(self._rest)
        self.more = button(tr("More"), tr("Show the other settings."), self._unfold)
        self.more.setCheckable(True)
        self.more.setAutoRaise(True)
        self.more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setLayout(column(self._main, self.more, self._folded))
        for box in (self._main, self._rest):
            box.setSpacing(theme.text // 2)
        self._unfold()
        self.follow()

    def _unfold(self) -> None:
        opened = self.more.isChecked()
        self.more.setArrowType(Qt.ArrowType.DownArrow if opened else Qt.ArrowType.RightArrow)
        self._folded.setVisible(opened)

    def wanted(self) -> dict[KeyPath, Field | None]:
        return settings_of(self.session.scene, self.session.player.cursor)

    def place(self, controls: Sequence[tuple[Control, Field | None]]) -> None:
        clear(self._main)
        clear(self._rest)
        for position, (control, field) in enumerate(controls):
            main = field.knob.primary if field else control.path == ("start",)
            (self._main if main and position < _IN_SIGHT else self._rest).addWidget(control)
