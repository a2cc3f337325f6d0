# PyInstaller's recipe for the self-contained folder. scripts/bundle.py runs it.
import shutil
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

HERE = Path(SPECPATH)
ROOT = HERE.parents[1]
sys.path.insert(0, str(HERE))

from contents import UNUSED_MODULES, system_fonts, without_unused
from licences import write_licences

video = "--video" in sys.argv
linux = sys.platform == "linux"

# PyInstaller finds a package by its folder's name, which a clone need not have.
PACKAGE = Path(workpath, "source", "descentlab")
for folder in ("engine", "gui"):
    shutil.copytree(ROOT / folder, PACKAGE / folder, ignore=shutil.ignore_patterns("__pycache__"))
shutil.copy(ROOT / "__init__.py", PACKAGE)
# Registries name their modules in strings, which PyInstaller does not follow.
own_modules = [
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in PACKAGE.rglob("*.py")
]

datas = [(ROOT / "resources", "descentlab/resources")]
for package in ("latex2mathml", "ziafont", "ziamath"):
    datas += collect_data_files(package)
if linux:
    datas += [(path, "fonts") for path in (HERE / "fonts.conf", *system_fonts())]

analysis = Analysis(
    [shutil.copy(ROOT / "main.py", PACKAGE.parent)],
    pathex=[str(PACKAGE.parent)],
    datas=datas,
    hiddenimports=[
        *own_modules,
        *("ziafont.fonts", "ziamath.fonts"),
        *collect_submodules("OpenGL.platform"),
    ],
    excludes=UNUSED_MODULES + ([] if video else ["av"]),
    runtime_hooks=[str(HERE / "use_fonts.py")] if linux else [],
)
files = without_unused(analysis.binaries + analysis.datas)
# With a console, which `descentlab run` prints to. Windows hides it after a double click.
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="descentlab",
    hide_console="hide-early" if sys.platform == "win32" else None,
)
folder = COLLECT(program, files, name="descentlab", upx=False)
write_licences(Path(folder.name) / "licences", analysis.pure + analysis.scripts + files)
