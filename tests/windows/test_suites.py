"""The Check suites, with a process for each test."""

import os
import re
import subprocess

import pytest

from program import ROOT
from wine import DRIVE, PREFIX, start, unix_path

CASES = [(source.parent.name, source.stem, name)
         for source in sorted((ROOT / "tests").glob("*/*_test.c"))
         for name in re.findall(r"^START_TEST\((\w+)\)", source.read_text(), re.MULTILINE)]

# The tests that cannot be set up here, and what they need.
NOT_ON_WINDOWS = {
    "each_folder_is_synced_after_it_gains_a_name": "fsync() of a folder",
    "more_files_than_can_be_open_are_published_or_leave_no_trace": "setrlimit()",
    "a_write_that_does_not_fit_leaves_the_old_file": "setrlimit()",
    "a_write_that_failed_is_reported_though_later_ones_would_fit": "setrlimit()",
    "a_replaced_file_keeps_its_permissions": "permission bits",
    "a_link_to_an_input_or_to_itself_is_refused": "symbolic links",
    "a_cropped_drawing_is_drawn_again_at_any_size": "librsvg",
    "every_format_shows_colours_and_images_upright_and_turned": "librsvg",
    "thai_breaks_between_its_words": "libthai",
    "a_link_is_written_through": "symbolic links",
    "a_database_in_a_read_only_folder_can_be_read_but_not_written": "a folder's permission bits",
}


@pytest.fixture(scope="module", autouse=True)
def debian_in_view():
    """Unlike the other tests, these name Debian's fonts and their own data by path."""
    links = {PREFIX / "dosdevices" / "z:": "/",
             DRIVE / "windows" / "Fonts" / "debian": "/usr/share/fonts"}
    for link, target in links.items():
        link.symlink_to(target)
    yield
    for link in links:
        link.unlink()


def serve_commands(test):
    """Runs what the test gives to system() (see unix.c), and returns all else that it printed."""
    printed = ""
    while character := test.stdout.read(1):
        printed += character
        if character == "\0":
            printed, _, request = printed[:-1].partition("RUN\t")
            folder, command = request.split("\t", 1)
            status = subprocess.call(command, shell=True, cwd=unix_path(folder))
            print(status, file=test.stdin, flush=True)
    return printed


@pytest.mark.parametrize("folder, suite, name", CASES)
def test_check(tmp_path, test_programs, folder, suite, name):
    if name in NOT_ON_WINDOWS:
        pytest.skip(f"{name} needs {NOT_ON_WINDOWS[name]}")
    env = {**os.environ, "CK_RUN_SUITE": suite, "CK_RUN_CASE": name,
           "GRIDPRESS_PRESS_PROFILE": "/usr/share/color/icc/ghostscript/default_cmyk.icc"}
    with start(test_programs / f"{folder}_test.exe", env=env, cwd=tmp_path) as test:
        printed = serve_commands(test)
    assert test.returncode == 0 and "Checks: 1," in printed, printed
