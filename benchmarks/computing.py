"""The engine alone, against padasip on the very same samples. Both must reach the same weights."""

from collections.abc import Callable, Iterator
from time import perf_counter

import numpy as np

from benchmarks.processes import ask_peer, scratch
from benchmarks.report import Row, median, race_row, time_row
from benchmarks.scenes import example, scene_of
from descentlab.engine.core.run import Run
from descentlab.engine.core.scene import Scene
from descentlab.engine.core.types import Array
from descentlab.engine.neuron.ensemble import learning_curves
from descentlab.engine.neuron.solver import Neuron, neuron_of
from descentlab.gui.plotting.step_chart import charted_steps

_REPEATS = 5
_MOONS = """kind = "classify"
data = { source = "moons" }
method = [{ rule = "lms", lr = 0.0005, train_bias = false }]
"""
_TAPS = 'kind = "filter"\ntaps = 32\nmethod = [{ rule = "lms", lr = 0.005 }]\n'


def _median_time(work: Callable[[], object]) -> float:
    times = []
    for _ in range(_REPEATS):
        began = perf_counter()
        work()
        times.append(perf_counter() - began)
    return median(times)


def _padasip(neuron: Neuron, inputs: Array, desired: Array, weights: Array, repeats: int) -> float:
    """The last axis of each array is the run."""
    path = scratch() / "samples.npz"
    np.savez(
        path,
        inputs=np.ascontiguousarray(np.moveaxis(inputs[:, neuron.fixed :], -1, 0)),
        desired=np.ascontiguousarray(desired.T, dtype=float),
        rate=neuron.method.rates(0, 1, 1, 1).item(),
        repeats=repeats,
    )
    answer = ask_peer("filters", path)
    np.testing.assert_allclose(answer["weights"], weights.T, rtol=1e-6, atol=1e-9)
    return median(answer["times"])


def _single(work: str, scene: Scene) -> Row:
    """Neither side's time holds the making of the samples."""
    runs = [Run(scene) for _ in range(_REPEATS)]
    run = runs[0]
    ours = _median_time(lambda: runs.pop().finish())
    (ended,) = run.revealed()
    neuron, final = neuron_of(ended), ended.last("position")
    inputs, desired = neuron.problem.samples(0, ended.step)
    theirs = _padasip(neuron, inputs[..., None], desired[:, None], final[:, None], _REPEATS)
    return race_row(work, ours, "padasip", theirs, 2.5)


def _ensemble(work: str, scene: Scene, runs: int) -> Row:
    """Our time also holds the making of the samples and of the curves; padasip's does not."""
    neuron = neuron_of(Run(scene).revealed()[0])
    steps = neuron.problem.steps
    ours = _median_time(lambda: learning_curves(neuron, runs, charted_steps(steps, False)))
    stream = neuron.problem.ensemble(runs)
    assert stream
    start = np.repeat(neuron.start["position"][:, None], runs, axis=1)
    final = neuron.learn(stream, start, None, 0, steps)[0]["position"][-1]
    return race_row(work, ours, "padasip", _padasip(neuron, *stream(0, steps), final, 1), 20)


def engine() -> Iterator[Row]:
    worked = example("lms", "Annealed LMS")
    whole = _median_time(lambda: Run(worked).finish())
    yield time_row("All 10,241 updates of the LMS example", whole, 250)
    for name, text in (("2 inputs", _MOONS), ("32 taps", _TAPS)):
        yield _single(f"One LMS run, 100,000 steps, {name}", scene_of(f"{text}steps = 100_000"))
    yield _ensemble("100 seeds × 10,000 updates", scene_of(f"{_MOONS}steps = 10_000"), 100)
    yield _ensemble("The equaliser's 200 runs", example("filter", "Haykin's equaliser"), 200)
