"""One update told with its numbers. They are read from the history, never computed again."""

from dataclasses import dataclass
from string import Formatter
from typing import Any, NamedTuple

from descentlab.engine.core.method import Method
from descentlab.engine.core.numbers import short, vector
from descentlab.engine.core.revealed import Revealed
from descentlab.engine.core.text import tr


class Piece(NamedTuple):
    """A stretch of a line that has one colour."""

    text: str
    role: str = ""
    term: str = ""


@dataclass(frozen=True)
class Line:
    """One stage with its numbers."""

    stage: str
    pieces: list[Piece]

    def __str__(self) -> str:
        return "".join(piece.text for piece in self.pieces)


def explain(run: Revealed) -> list[Line]:
    """A line for each stage of the update; empty for those still to come. At step 0, the start."""
    if run.update == 0:
        start = Piece(vector(run.last("position")), "result", "position")
        return [Line(tr("Start at"), [Piece(f"{run.solver.symbol} = "), start])]
    values, method = _values(run), run.method
    return [
        Line(
            tr(stage.name), _fill(stage.numbers, values, method) if index < run.stages_shown else []
        )
        for index, stage in enumerate(method.stages)
    ]


def _values(run: Revealed) -> dict[str, Any]:
    method, before = run.method.after(run.update - 1), run.terms(run.update - 1)
    settings = {key: getattr(method, key) for key in method.changeable()}
    values: dict[str, Any] = {
        key: short(value, 12) for key, value in settings.items() if not isinstance(value, str)
    }
    values |= {f"last_{name}": value for name, value in before.items()}
    return values | run.terms(run.update) | run.solver.givens(run.update, before)


def _fill(template: str, values: dict[str, Any], method: Method) -> list[Piece]:
    pieces = []
    parts = list(Formatter().parse(template))
    for index, (before, term, _, _) in enumerate(parts):
        pieces.append(Piece(before))
        if term is None:
            continue
        value = values[term]
        text = _printed(value)
        squared = index + 1 < len(parts) and parts[index + 1][0].startswith("²")
        operand = squared or before.rstrip().endswith(("+", "−", "×", "/"))
        if operand and not isinstance(value, tuple) and text.startswith("−"):
            text = f"({text})"
        pieces.append(Piece(text, method.roles.get(term, ""), term))
    return pieces


def _printed(value: Any) -> str:
    if isinstance(value, tuple):
        return "".join(map(_printed, value))
    return value if isinstance(value, str) else vector(value)
