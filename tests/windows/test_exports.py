"""Exports, which hold, list and zip a folder."""

import pytest

from servers import Studio
from test_newspaper import test_exports_into_one_folder_at_once_are_all_in_its_lists  # noqa: F401
from test_studio_exports import (  # noqa: F401
    test_a_books_zip_has_the_commands_files,
    test_a_grid_and_its_steps_are_the_commands,
    test_a_pack_is_claimed_whole_or_not_at_all_and_can_be_had_again,
    test_a_withheld_answer_is_not_drawn_nor_left_from_an_earlier_zip,
    test_each_file_is_the_commands_and_leaves_out_a_rejected_puzzle)


@pytest.fixture
def studio(gridpress):
    """It is quit as from its page, since a signal from Linux is not Windows' Ctrl-C."""
    gridpress.env["SOURCE_DATE_EPOCH"] = "1800000000"
    gridpress("generate", "--level", "easy", "--count", 6, "--seed", 1, "--store")
    server = Studio(gridpress)
    yield server
    server.post("quit")
    notes = server.process.communicate(timeout=60)[1]
    assert server.process.returncode == 0, notes
