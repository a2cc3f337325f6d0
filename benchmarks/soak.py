"""Run after run at the top speed, in every tab in turn, counting each step's signal."""

from collections.abc import Iterator
from time import perf_counter

from benchmarks.processes import megabytes
from benchmarks.report import Row, median, spread
from benchmarks.scenes import example
from benchmarks.stage import Stage
from descentlab.engine.core.scene import FASTEST

_SIGNALS_A_MINUTE = 100_000
_WARM_UP_ROUNDS = 2
_GROWTH_MB = 20
_SLOWING = 1.1
_ROUND = (
    ("momentum", "Noise and annealing"),
    ("lms", "Annealed LMS"),
    ("lms", "Constant 0.1 overflows"),
    ("landscape", "Rosenbrock"),
    ("filter", "Predict a signal"),
)


def soak(minutes: float) -> Iterator[Row]:
    stage, scenes = Stage(), [example(*name) for name in _ROUND]
    wanted, began = round(minutes * _SIGNALS_A_MINUTE), perf_counter()
    signals = runs = faulty = 0

    def play_round() -> list[float]:
        nonlocal signals, runs, faulty
        frames: list[float] = []
        for scene in scenes:
            stage.show(scene)
            stage.set_speed(FASTEST)
            frames += stage.play(stage.last_step)
            signals, runs = signals + len(stage.steps), runs + 1
            faulty += stage.steps != list(range(1, stage.last_step + 1))
        return frames

    for _ in range(_WARM_UP_ROUNDS):
        play_round()
    warm = megabytes("VmRSS")
    first = last = play_round()
    while signals < wanted:
        last = play_round()
    growth, slowing = megabytes("VmRSS") - warm, median(last) / median(first)
    yield Row(
        f"Soak of {(perf_counter() - began) / 60:.1f} minutes",
        f"{signals:,} signals in {runs} runs; {faulty} runs lost one or had one out of order",
        f"{wanted:,}, none lost",
        not faulty,
    )
    grown = f"{growth:+.1f} MB, from {warm:.0f} MB"
    yield Row("Memory after warm-up", grown, f"under {_GROWTH_MB} MB", growth < _GROWTH_MB)
    yield Row("Frame, first round after warm-up", spread(first))
    yield Row("Frame, last round", spread(last), "median within 10%", slowing <= _SLOWING)
