"""The scenes and data that are timed, beyond those that come with the program."""

from pathlib import Path

import numpy as np

from benchmarks.processes import scratch
from descentlab.engine.core.files import RESOURCES
from descentlab.engine.core.scene import Scene
from descentlab.engine.lessons.lesson import load_lesson, parse_lesson

_EIGHT_METHODS = """method = [
    { rule = "gd", lr = 0.001 },
    { rule = "momentum", lr = 0.005, momentum = 0.9 },
    { rule = "heavy-ball", lr = 0.001, momentum = 0.9 },
    { rule = "nesterov", lr = 0.0007, momentum = 0.95 },
    { rule = "adagrad", lr = 0.3 },
    { rule = "rmsprop", lr = 0.003 },
    { rule = "adam", lr = 0.05 },
    { rule = "adam", lr = 0.002, label = "Slow Adam" },
]"""
_ROSENBROCK = """kind = "descent"
function = "(1-x)^2 + 100*(y-x^2)^2"
start = [-1.2, 1.0]
view = { range = [-2, 2, -0.8, 2], charts = ["value", "ranking"] }
"""
EIGHT_TRAILS = f"{_ROSENBROCK}steps = 10_000\n{_EIGHT_METHODS}"

# Noise keeps the paths moving to the last step.
MILLION_STEPS = {
    "Momentum": 'kind = "descent"\nsteps = 1_000_000\nnoise = 2.0',
    "LMS": 'kind = "classify"\nsteps = 1_000_000\ndata = { source = "moons" }\n'
    'method = [{ rule = "lms", lr = 0.0005 }]',
    "Landscape": f"{_ROSENBROCK}steps = 1_000_000\nnoise = 2.0\n"
    'method = [{ rule = "adam", lr = 0.01 }]',
    "Filter": 'kind = "filter"\nsteps = 1_000_000',
}


def scene_of(text: str) -> Scene:
    return parse_lesson(f"[[scene]]\n{text}").scene[0]


def lesson_file(text: str) -> Path:
    path = scratch() / "lesson.toml"
    path.write_text(f"[[scene]]\n{text}", encoding="utf-8")
    return path


def example(tab: str, title: str) -> Scene:
    scenes = load_lesson(RESOURCES / "examples" / f"{tab}.toml").scene
    return {scene.title: scene for scene in scenes}[title]


def table_file(rows: int) -> Path:
    """Two overlapping classes, with a header and labels in words."""
    random = np.random.default_rng(rows)
    labels = random.integers(2, size=rows)
    points = random.normal(size=(rows, 2)) * (4, 300) + (40, 3_500) + np.outer(labels, (7, 600))
    lines = (
        f"{length:.3f},{mass:.1f},{('small', 'large')[label]}\n"
        for (length, mass), label in zip(points.tolist(), labels.tolist(), strict=True)
    )
    path = scratch() / f"{rows}.csv"
    path.write_text("length,mass,kind\n" + "".join(lines), encoding="utf-8")
    return path
