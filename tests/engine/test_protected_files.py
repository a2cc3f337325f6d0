"""Writing where the user may not, with the system's real permissions."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.files import replacing

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
NOBODY = 65534


@pytest.fixture
def folder():
    """A folder of an ordinary user, since nothing is closed to root."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        with TemporaryDirectory(dir="/tmp") as name:
            yield Path(name)
    finally:
        os.seteuid(user)


@pytest.mark.parametrize(("protected", "mode"), [("lesson.toml", 0o444), (".", 0o555)])
def test_a_read_only_file_or_folder_is_left_as_it_was(folder, protected, mode):
    (path := folder / "lesson.toml").write_text("old")
    (folder / protected).chmod(mode)
    with pytest.raises(InputError, match="Permission denied"), replacing(path) as draft:
        draft.write_text("new")
    assert [each.read_text() for each in folder.iterdir()] == ["old"]
