"""A frame: all that a view needs to draw one moment of a run."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from descentlab.engine.core.history import History
from descentlab.engine.core.naming import method_names
from descentlab.engine.core.run import Run
from descentlab.engine.core.scene import Descent, Ghost, Scene
from descentlab.engine.core.text import tr
from descentlab.engine.core.types import Progress, unwatched


@dataclass(frozen=True, eq=False)
class Trace:
    """One method of a ghost."""

    name: str
    index: int
    history: History

    @property
    def label(self) -> str:
        if self.history.stopped:
            return self.name
        return tr("{ghost}, to step {step}", ghost=self.name, step=f"{self.history.steps:,}")


@dataclass(frozen=True, eq=False)
class Frame:
    scene: Scene
    run: Run
    outlook: Run  # the same run computed ahead, so that axes can hold still while `run` grows
    traces: tuple[Trace, ...] = ()
    ghost_runs: tuple[Run, ...] = ()
    step: int = 0
    stage: int | None = None  # the part of the update being shown, if it is taken in parts
    guarded: bool = False  # nothing may hint at later steps

    @property
    def selected(self) -> int:
        return min(self.scene.view.method, len(self.run.histories)) - 1

    @property
    def history(self) -> History:
        return self.run.histories[self.selected]

    @cached_property
    def names(self) -> list[str]:
        return method_names(self.scene.method)

    @property
    def name(self) -> str:
        return self.names[self.selected]

    @property
    def landed(self) -> int:
        """The last update whose result is shown: until its last part, that is the one before."""
        return self.step if self.reached(len(self.history.method.stages) - 1) else self.step - 1

    @property
    def ended(self) -> bool:
        return self.run.finished and self.landed >= self.run.steps

    def reached(self, stage: int) -> bool:
        return self.stage is None or self.stage >= stage

    def shows(self, overlay: str) -> bool:
        return overlay in self.scene.shown_overlays()


def comparable(one: Scene, other: Scene) -> bool:
    """Whether one's path means anything when drawn over the other's problem."""
    if isinstance(one, Descent) and isinstance(other, Descent):
        return (one.function, one.k) == (other.function, other.k)
    return type(one) is type(other)


def frame_of(
    scene: Scene,
    step: int,
    unpinned: Ghost | None = None,
    known: Sequence[Run] = (),
    progress: Progress = unwatched,
) -> Frame:
    """Run `scene` to `step`. The outlooks in `known` are used again where they fit."""

    def ahead(wanted: Scene) -> Run:
        bare = wanted.bare()
        # One that was played further would make the picture depend on how it was reached.
        fitting = (run for run in known if run.scene == bare and run.steps <= run.horizon)
        return next(fitting, None) or Run(bare).look_ahead(progress)

    run = Run(scene).advance_to(step, progress)
    outlook = run if run.finished else ahead(scene)
    ghosts = [g for g in (*scene.ghost, unpinned) if g and comparable(g.scene, scene)]
    ghost_runs = tuple(ahead(ghost.scene) for ghost in ghosts)
    traces: list[Trace] = []
    for ghost, ghost_run in zip(ghosts, ghost_runs, strict=True):
        for index, history in enumerate(ghost_run.histories):
            drawn = [*outlook.histories, *(trace.history for trace in traces)]
            if not any(_same_path(history, other) for other in drawn):
                traces.append(Trace(ghost.label, index, history))
    return Frame(scene, run, outlook, tuple(traces), ghost_runs, min(step, run.steps))


def _same_path(one: History, other: History) -> bool:
    shared = min(one.steps, other.steps) + 1
    return np.array_equal(one["position"][:shared], other["position"][:shared])
