"""One update told with its numbers. They are read from the history, never computed again."""

from dataclasses import dataclass
from string import Formatter
from typing import Any, NamedTuple

import numpy as np

from descentlab.engine.core.history import History
from descentlab.engine.core.numbers import short, vector
from descentlab.engine.core.text import tr
from descentlab.engine.neuron.learn import LearningHistory
from descentlab.engine.problems.function.problem import DescentHistory

# The colour that a term shares with its arrow.
_ROLES = {
    "gradient": "gradient",
    "push": "gradient",
    "kept": "kept",
    "last_move": "kept",
    "last_buffer": "kept",
    "last_mean": "kept",
    "move": "move",
    "change": "move",
    "error": "error",
    "position": "result",
}


class Piece(NamedTuple):
    text: str
    role: str = ""
    term: str = ""


@dataclass(frozen=True)
class Line:
    stage: str
    pieces: list[Piece]

    def __str__(self) -> str:
        return "".join(piece.text for piece in self.pieces)


def explain(history: History, step: int) -> list[Line]:
    """A line for each stage of update `step`. At step 0, the starting point alone."""
    step = history.clamp(step)
    if step == 0:
        name = "x" if isinstance(history, DescentHistory) else "w"
        start = Piece(vector(history["position"][0]), "result", "position")
        return [Line(tr("Start at"), [Piece(f"{name} = "), start])]
    values = _values(history, step)
    return [Line(tr(stage.name), _fill(stage.numbers, values)) for stage in history.method.stages]


def _values(history: History, step: int) -> dict[str, Any]:
    method = history.method.after(step - 1)
    settings = {key: getattr(method, key) for key in method.changeable()}
    values: dict[str, Any] = {
        key: short(value, 12) for key, value in settings.items() if not isinstance(value, str)
    }
    values |= {f"last_{name}": value for name, value in history.terms(step - 1).items()}
    values |= history.terms(step)
    if isinstance(history, DescentHistory):
        noise = history.problem.noise
        values["at"] = f"({vector(values['last_position']).strip('()')})"
        values["noise"] = "" if noise is None else f" + {tr('noise')} {vector(noise[step - 1])}"
    elif isinstance(history, LearningHistory):
        neuron = history.neuron
        inputs, desired = neuron.task.samples(step - 1, step)
        values["input"], values["desired"] = inputs[0, neuron.fixed :], desired[0]
        values["offset"] = f"{vector(neuron.offset)} + " if neuron.offset else ""
    return values


def _fill(template: str, values: dict[str, Any]) -> list[Piece]:
    pieces = []
    parts = list(Formatter().parse(template))
    for index, (before, term, _, _) in enumerate(parts):
        pieces.append(Piece(before))
        if term is None:
            continue
        value = values[term]
        text = value if isinstance(value, str) else vector(value)
        squared = index + 1 < len(parts) and parts[index + 1][0].startswith("²")
        operand = squared or before.rstrip().endswith(("+", "−", "×", "/"))
        if operand and np.size(value) == 1 and text.startswith("−"):
            text = f"({text})"
        pieces.append(Piece(text, _ROLES.get(term, ""), term))
    return pieces
