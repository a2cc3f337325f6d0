"""The rows of the table, and the usual ways to make one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

FRAME_MS = 16
HEADER = "| Work | Measured | Peer | Ratio | Target | Met |\n|---|---|---|---|---|---|"


class Row(NamedTuple):
    work: str
    measured: str
    target: str = ""
    met: bool | None = None
    peer: str = ""
    ratio: str = ""

    def __str__(self) -> str:
        met = "" if self.met is None else "yes" if self.met else "**no**"
        cells = (self.work, self.measured, self.peer, self.ratio, self.target, met)
        return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1e3:.{int(seconds < 0.1)}f} ms"


def median(times: Sequence[float]) -> float:
    return float(np.percentile(times, 50))


def p95(times: Sequence[float]) -> float:
    return float(np.percentile(times, 95))


def spread(times: Sequence[float]) -> str:
    return f"median {duration(median(times))}, 95% {duration(p95(times))} (n = {len(times):,})"


def time_row(work: str, seconds: float, limit_ms: float | None = None, remark: str = "") -> Row:
    measured = duration(seconds) + (f" ({remark})" if remark else "")
    if limit_ms is None:
        return Row(work, measured)
    return Row(work, measured, f"{limit_ms:,} ms", seconds * 1e3 <= limit_ms)


def spread_row(work: str, times: Sequence[float], limit_ms: float = FRAME_MS) -> Row:
    return Row(work, spread(times), f"95% in {limit_ms} ms", p95(times) * 1e3 <= limit_ms)


def scenes_row(work: str, scenes: Mapping[str, Sequence[float]], limit_ms: float = FRAME_MS) -> Row:
    """Met only if every scene meets the limit by itself."""
    worst = max(scenes, key=lambda name: p95(scenes[name]))
    over = sum(p95(times) * 1e3 > limit_ms for times in scenes.values())
    measured = (
        f"{spread([time for times in scenes.values() for time in times])}; "
        f"worst “{worst}”, 95% {duration(p95(scenes[worst]))}; {over} of {len(scenes)} over"
    )
    return Row(work, measured, f"95% in {limit_ms} ms, each scene", not over)


def race_row(work: str, ours: float, peer: str, theirs: float, times: float) -> Row:
    """The ratio is the peer's time over ours."""
    ratio, their_time = theirs / ours, f"{peer} {duration(theirs)}"
    return Row(work, duration(ours), f"{times}×", ratio >= times, their_time, f"{ratio:.2f}×")
