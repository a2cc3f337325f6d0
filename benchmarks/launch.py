"""From the start of the process to the first painted plot, for both programs."""

import sys
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from benchmarks.processes import PEER_PYTHON, first_line, megabytes, started
from benchmarks.report import Row, median, race_row

_ROUNDS = 5


def _launch(python: str | Path, module: str) -> tuple[float, float]:
    began = perf_counter()
    with started(python, "-m", module) as process:
        while first_line(process) != "painted":
            pass
        return perf_counter() - began, megabytes("VmHWM", process.pid)


def launch() -> Iterator[Row]:
    programs = (
        (sys.executable, "benchmarks.first_paint"),
        (PEER_PYTHON, "benchmarks.peers.momentum_demo"),
    )
    # In turns, so that both meet the same machine. The first round only fills the caches.
    rounds = [[_launch(*program) for program in programs] for _ in range(_ROUNDS + 1)][1:]
    (ours, our_memory), (theirs, their_memory) = (
        map(median, zip(*launches, strict=True)) for launches in zip(*rounds, strict=True)
    )
    yield race_row("Launch to the first painted plot", ours, "nndesigndemos", theirs, 2)
    yield Row(
        "Peak memory by then",
        f"{our_memory:.0f} MB",
        "less",
        our_memory < their_memory,
        f"nndesigndemos {their_memory:.0f} MB",
        f"{their_memory / our_memory:.2f}×",
    )
