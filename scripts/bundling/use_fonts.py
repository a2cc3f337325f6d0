"""Runs first in the Linux folder: offers its fonts to a computer that lacks Greek or Chinese."""

import os
import sys
from pathlib import Path

_CONFIGURATION = Path(sys.executable).parent / "_internal" / "fonts" / "fonts.conf"
os.environ.setdefault("FONTCONFIG_FILE", str(_CONFIGURATION))
