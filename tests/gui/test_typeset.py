"""Formulas are set on several threads, from the first moment of the program."""

import subprocess
import sys
from pathlib import Path

TWO_THREADS = """
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from descentlab.gui.theme import THEMES
from descentlab.gui.typeset import _svg

pool, second = ThreadPoolExecutor(), []

def cut_in(event, details):
    if event == "import" and details[0].startswith("ziamath.") and not second:
        if "ziamath.config" in sys.modules and "ziamath.zmath" not in sys.modules:
            second.append(None)
            second.append(pool.submit(_svg, "y", THEMES["light"]))
            wait(second[1:], 0.1)

sys.addaudithook(cut_in)
assert b"<svg" in _svg("x", THEMES["light"])
assert b"<svg" in second[1].result()
"""


def test_a_second_thread_may_arrive_while_the_library_is_half_loaded():
    root = Path(__file__).parents[2]
    done = subprocess.run(
        [sys.executable, "-c", TWO_THREADS], cwd=root, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
