"""The command line on small and large inputs, from the start of the process to its end."""

from collections.abc import Iterator

import av

from benchmarks.processes import command_seconds, scratch
from benchmarks.report import Row, time_row
from benchmarks.scenes import EIGHT_TRAILS, MILLION_STEPS, lesson_file, table_file

_VIDEO_SECONDS = 10


def commands() -> Iterator[Row]:
    for words in ("--version", "run momentum", "run lms", "run filters --json"):
        yield time_row(f"`descentlab {words}`", command_seconds(*words.split()))
    table = 'kind = "classify"\ndata = {{ source = "file", file = "{}" }}'.format
    for name, text, *options in (
        ("a table of 100 rows", table(table_file(100).name)),
        ("a table of 1,000,000 rows", table(table_file(1_000_000).name)),
        ("1,000,000 steps of momentum", MILLION_STEPS["Momentum"]),
        ("1,000,000 steps of LMS", MILLION_STEPS["LMS"], "--json"),
        ("eight methods × 10,000 steps", EIGHT_TRAILS, "--csv"),
    ):
        seconds = command_seconds("run", lesson_file(text), *options)
        yield time_row(f"`{' '.join(['run', *options])}`, {name}", seconds)
    for ending, *options in (
        ("png",),
        ("png", "--size", "7680x4320"),
        ("svg",),
        ("pdf", "--handout"),
    ):
        seconds = command_seconds("export", "lms", "--out", scratch() / f"out.{ending}", *options)
        yield time_row(f"`{' '.join(['export lms', *options])}` to {ending.upper()}", seconds)
    yield _video()


def _video() -> Row:
    lesson = lesson_file(f'kind = "descent"\nsteps = 300\nview.speed = {300 / _VIDEO_SECONDS}')
    path = scratch() / "out.mp4"
    seconds = command_seconds("export", lesson, "--out", path)
    with av.open(path) as video:
        length, stream = (video.duration or 0) / av.time_base, video.streams.video[0]
        made = f"{length:.1f} s long, {stream.frames} frames of {stream.width}×{stream.height}"
    if length < _VIDEO_SECONDS:
        raise RuntimeError(f"the video is too short to count: {made}")
    return time_row("`export` of a 10 s 1080p MP4", seconds, 20_000, made)
