"""A run: the methods of one scene, advancing in lockstep."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

import numpy as np

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.history import History
from descentlab.engine.core.scene import Classify, Descent, Scene
from descentlab.engine.core.types import Progress, unwatched
from descentlab.engine.neuron.learn import LearningHistory
from descentlab.engine.problems.classify.problem import ClassifyProblem
from descentlab.engine.problems.filter.problem import FilterProblem
from descentlab.engine.problems.function.problem import DescentHistory, FunctionProblem

Problem: TypeAlias = FunctionProblem | ClassifyProblem | FilterProblem

_BLOCK = 512  # updates between two chances to cancel
_OUTLOOK = 40_000  # updates, shared among the methods
_LEAST_OUTLOOK = 12_000  # steps


class Run:
    def __init__(self, scene: Scene) -> None:
        """Read the function or the data. Raises InputError if the scene cannot run."""
        self.scene = scene.bare()
        self.problem: Problem
        self.histories: list[History] = []
        if isinstance(scene, Descent):
            self.problem = FunctionProblem(scene)
            self.histories += [DescentHistory(self.problem, method) for method in scene.method]
        else:
            place = "data"
            try:
                task = (
                    ClassifyProblem(scene) if isinstance(scene, Classify) else FilterProblem(scene)
                )
                for number, method in enumerate(scene.method, 1):
                    place = f"method {number}"
                    self.histories.append(LearningHistory(task, method))
            except InputError as error:
                raise error.at(place) from None
            self.problem = task
        self.limit = self.histories[0].limit
        self.horizon = max(_OUTLOOK // len(self.histories), _LEAST_OUTLOOK)
        self.steps = 0  # how far every history can be read
        self.finished = False
        self.advance_to(0)

    def advance_to(self, step: int, progress: Progress = unwatched) -> "Run":
        """Compute one update past `step`: only that tells whether `step` is the last finite one."""
        block = max(1, _BLOCK // len(self.histories))
        while not self.finished and self.steps <= step:
            progress(self.steps / (min(step, self.limit) + 1))
            with np.errstate(all="ignore"):
                for history in self.histories:
                    history.extend_to(min(step + 1, self.steps + block))
            self.steps = max(history.steps for history in self.histories)
            self.finished = all(history.stopped for history in self.histories)
        return self

    def finish(self, progress: Progress = unwatched) -> "Run":
        return self.advance_to(self.limit, progress)

    def look_ahead(self, progress: Progress = unwatched) -> "Run":
        """Far enough to hold the whole of any ordinary run, and no further."""
        return self.advance_to(self.horizon - 1, progress)


class Runs:
    """The runs of many scenes. Each pass makes them anew, so they are never all in memory."""

    def __init__(self, scenes: Sequence[Scene]) -> None:
        self._scenes = scenes

    def __iter__(self) -> Iterator[Run]:
        for number, scene in enumerate(self._scenes, 1):
            try:
                yield Run(scene)
            except InputError as error:
                raise error.at(f"scene {number}") from None
