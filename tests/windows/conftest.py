"""Each test runs the unpacked program in an empty folder, for a user who has no data yet."""

import shutil

import pytest

from program import Program
from wine import BUILT, UNPACKED, USER


@pytest.fixture
def gridpress(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.rmtree(USER / "AppData" / "Local" / "gridpress", ignore_errors=True)
    return Program(tmp_path)


@pytest.fixture(scope="session")
def test_programs():
    """Their folder, beside the zip's libraries."""
    for program in BUILT.glob("*.exe"):
        shutil.copy(program, UNPACKED / "bin")
    return UNPACKED / "bin"
