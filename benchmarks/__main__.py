"""Runs each section in a process and on a screen of its own, and prints one Markdown table."""

import argparse
import os
import platform
import sys
from tempfile import TemporaryDirectory
from threading import Timer
from time import perf_counter

from benchmarks.processes import started, virtual_screen
from benchmarks.report import HEADER, Row
from benchmarks.sections import SECTIONS, SOAK, Section

_PATIENCE = 300  # seconds, after which a section is taken to hang
_SOAK_MINUTES = 20


def _run(name: str, section: Section, patience: float, *arguments: str) -> bool:
    command = (sys.executable, "-m", "benchmarks.sections", section.module, section.function)
    began = perf_counter()
    with virtual_screen(section.screen) as display, TemporaryDirectory() as home:
        environment = os.environ | {
            "DISPLAY": display,
            "QT_QPA_PLATFORM": "xcb",
            "DESCENTLAB_HOME": home,
            "OPENBLAS_NUM_THREADS": "1",  # as main.py has it; the peers get the same
            "LANGUAGE": "en",
            "PYTHONUTF8": "1",
            "PYTHONDONTWRITEBYTECODE": "",  # or we alone would be compiled at every launch
        }
        with started(*command, *arguments, env=environment) as process:
            watchdog = Timer(patience, process.kill)
            watchdog.daemon = True
            watchdog.start()
            for line in process.stdout or ():
                print(line, end="", flush=True)
            status = process.wait()
            watchdog.cancel()
    if status:
        print(Row(f"Section `{name}`", f"**failed** with status {status}", met=False), flush=True)
    if not sys.stdout.isatty():
        print(f"{name}: {perf_counter() - began:.0f} s", file=sys.stderr)
    return not status


def main() -> int:
    """The status is 1 if a section failed to run. A missed target is only reported."""
    parser = argparse.ArgumentParser(
        "./run bench",
        usage="%(prog)s [SECTION ...]\n       %(prog)s soak [MINUTES]",
        epilog=f"Sections: {', '.join(SECTIONS)}. With none named, all of them run.",
    )
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    words = parser.parse_args().words or list(SECTIONS)
    soaking = words[0] == "soak"
    if soaking:
        minutes = " ".join(words[1:]) or str(_SOAK_MINUTES)
        if not minutes.isdecimal() or not int(minutes):
            parser.error("soak takes a whole number of minutes, from 1")
    elif unknown := [word for word in words if word not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}; choose from {', '.join(SECTIONS)}")
    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, load {os.getloadavg()[0]:.2f} at the start. "
        f"A ratio is the peer's figure over ours.\n\n{HEADER}",
        flush=True,
    )
    if soaking:
        ran = [_run("soak", SOAK, _PATIENCE + 180 * int(minutes), minutes)]
    else:
        ran = [_run(name, SECTIONS[name], _PATIENCE) for name in words]
    return int(not all(ran))


if __name__ == "__main__":
    sys.exit(main())
