"""A toy kind of problem: Heron's square root. A test copies it to engine/problems/root."""

from typing import Annotated, ClassVar

import numpy as np
from msgspec import Meta

from descentlab.engine.core.method import Method, Stage, rules_by_name
from descentlab.engine.core.problem import Problem
from descentlab.engine.core.scene import Scene, Steps
from descentlab.engine.core.settings import Knob
from descentlab.engine.core.solver import Solver
from descentlab.engine.core.verdict import Verdict
from descentlab.engine.rules.descent import tabulate


class Heron(Method, frozen=True, tag="heron"):
    title = "Heron"
    stages = (
        Stage(
            "Quotient", "q = a / r", "q = {square} / {last_position} = {quotient}", ("quotient",)
        ),
        Stage("Mean", "r = (r + q) / 2", "r = ({last_position} + {quotient}) / 2 = {position}"),
    )


class Root(Scene, frozen=True, tag="root"):
    rules = rules_by_name(Heron)
    charts = ("table",)
    overlays: ClassVar[dict[str, bool]] = {}

    square: Annotated[
        float, Meta(gt=0), Knob("Square", "Its root is sought.", "a", (1, 99), primary=True)
    ] = 2.0
    steps: Steps = 6
    method: tuple[Heron, ...] = (Heron(),)


class RootSolver(Solver):
    symbol = "r"

    def __init__(self, scene, method):
        self.square, self.method, self.limit = scene.square, method, scene.steps
        self.start = {"position": np.ones(1)}

    def advance(self, terms, memory, first, last):
        updates = []
        for _ in range(first, last):
            quotient = self.square / terms["position"]
            terms = {"quotient": quotient, "position": (terms["position"] + quotient) / 2}
            updates.append(terms)
        return tabulate(updates), None

    def givens(self, update, before):
        return {"square": self.square}


class RootProblem(Problem):
    scene_type = Root

    def __init__(self, scene):
        super().__init__(scene)
        self.steps = scene.steps

    def solver(self, method):
        return RootSolver(self.scene, method)

    def verdict(self, run):
        return Verdict("moving", f"Its square is {run.last('position')[0] ** 2:.6g}.")

    def columns(self, run, first, last):
        return {"root": run.rows("position", first, last)[:, 0]}

    def result(self, run):
        return f"r = {run.last('position')[0]:.6f}"

    def method_report(self, run):
        return {"final": run.last("position")}
