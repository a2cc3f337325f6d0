"""`import descentlab` behaves as any library's import does."""

import subprocess
import sys

PROBE = """
import importlib.util, os, sys
before = list(sys.path), dict(os.environ), sys.getswitchinterval()
import descentlab.engine, descentlab.main
assert (sys.path, dict(os.environ), sys.getswitchinterval()) == before
assert not {"PySide6", "pyqtgraph", "engine", "gui", "main"} & set(sys.modules)
assert not any(map(importlib.util.find_spec, ["gui", "main", "resources"]))
assert descentlab.main.main(["run", "momentum"]) == 0
import engine
print(engine.OWNER)
"""


def test_it_imports_from_anywhere_beside_a_students_own_engine(tmp_path):
    (tmp_path / "engine.py").write_text("OWNER = 'the student'")
    printed = subprocess.check_output([sys.executable, "-c", PROBE], cwd=tmp_path, text=True)
    assert "0.053971" in printed
    assert printed.endswith("the student\n")
