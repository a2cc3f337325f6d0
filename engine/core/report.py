"""What `descentlab run` says of a finished run."""

import math
import re
from typing import Any

from descentlab.engine.core.history import History
from descentlab.engine.core.naming import method_names
from descentlab.engine.core.numbers import number
from descentlab.engine.core.run import Run
from descentlab.engine.core.scene import Scene
from descentlab.engine.core.settings import tag_of
from descentlab.engine.core.text import mark, tr
from descentlab.engine.core.types import Array
from descentlab.engine.neuron.learn import LearningHistory
from descentlab.engine.problems.classify.problem import ClassifyProblem
from descentlab.engine.problems.function.problem import DescentHistory
from descentlab.engine.verdict import verdict

_ENDINGS = {
    "limit": mark("{name}: ran all {steps} steps"),
    "target": mark("{name}: reached the target at step {steps}"),
    "still": mark("{name}: came to rest at step {steps}"),
    "diverged": mark("{name}: diverged after step {steps}"),
}


def scene_report(scene: Scene, run: Run) -> dict[str, Any]:
    """Plain values for strict JSON."""
    report = {"title": scene.title, "methods": [_method_report(h) for h in run.histories]}
    task = run.problem
    if not isinstance(task, ClassifyProblem) or task.endless:
        return report
    return report | {
        "rows": len(task.training),
        "rows_skipped": task.training.skipped,
        "least_squares": [_finite(weight) for weight in task.least_squares],
    }


def scene_summary(scene: Scene, run: Run, position: int) -> str:
    lines = [f"{position}. {scene.title}".rstrip()]
    for history, name in zip(run.histories, method_names(scene.method), strict=True):
        ending = tr(_ENDINGS[history.stopped or "limit"], name=name, steps=history.steps)
        final = ", ".join(map(number, _final(history)))
        if isinstance(history, DescentHistory):
            names = ", ".join(history.problem.landscape.variables)
            result = f"{names} = {final}; f = {number(history['value'][-1])}"
        else:
            result = f"w = ({final})"
        lines += [f"  {ending}", f"    {result}", f"    {verdict(history, run.steps, scene.view)}"]
    # A title must not drive the terminal, and figures should paste into other programs.
    return "\n".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line) for line in lines).replace("−", "-")


def _finite(value: float) -> float | None:
    return float(value) if math.isfinite(value) else None


def _final(history: History) -> Array:
    if isinstance(history, LearningHistory):
        return history.neuron.task.to_own_units(history.weights(-1))
    return history["position"][history.steps, :]


def _method_report(history: History) -> dict[str, Any]:
    report = {
        "rule": tag_of(history.method),
        "steps": history.steps,
        "stopped": history.stopped,
        "final": [_finite(value) for value in _final(history)],
    }
    if not isinstance(history, LearningHistory):
        return report | {"value": _finite(history["value"][-1])}
    task = history.neuron.task
    if not isinstance(task, ClassifyProblem):
        return report | {"error": _finite(history["error"][-1]) if history.steps else None}
    weights, total = history.weights(-1), len(task.test)
    scores = {"test_correct": total - task.count_mistakes(weights, task.test), "test_total": total}
    if not task.endless:
        scores = {"train_errors": task.count_mistakes(weights, task.training)} | scores
    return report | (dict.fromkeys(scores) if history.stopped == "diverged" else scores)
