"""The ways round a series' own export by which a prize answer could get out."""

import os
from pathlib import Path

import pytest

from series import export, refusal, write_series

WEEK = "2027-01-04", "2027-01-09"
OPEN = {"mon": "easy", "thu": "easy"}
PRIZE = {"mon": "easy", "thu": {"level": "easy", "solution": 7}}


def solutions_in(folder):
    return sorted(name[:10] for name in os.listdir(folder) if "solution" in name)


@pytest.mark.parametrize("first_step", [WEEK, (WEEK[0], WEEK[0]), (*WEEK, "--proof")],
                         ids=["exported", "settled", "proofed"])
def test_an_editions_drawn_grids_leave_it_out(gridpress, first_step):
    write_series(edition="herald", days=PRIZE)
    refusal(gridpress, *first_step, status=0)
    said = gridpress("export", "--edition", "herald", "--format", "svg", "-o", "grids").stderr
    assert solutions_in("grids") == ["2027-01-04"] and "Left out 1 solution " in said
    assert Path("grids/2027-01-07-puzzle.svg").exists()


@pytest.mark.parametrize("days, is_told", [(OPEN, False), (PRIZE, True)])
def test_the_editor_is_told_which_files_have_it(gridpress, days, is_told):
    write_series(days=days)
    assert ("have the withheld answers" in refusal(gridpress, *WEEK, status=0)) == is_told


def test_a_clients_drawn_grids_leave_it_out(gridpress):
    write_series(days=PRIZE)
    write_series("weekly", follows="paper.yaml", days=None)
    export(gridpress, *WEEK, layout="weekly.yaml")
    gridpress("export", "--edition", "weekly.yaml", "--format", "svg", "-o", "grids")
    assert solutions_in("grids") == ["2027-01-04"]


@pytest.mark.parametrize("layout", ["web.yaml", "weekly.yaml"])
def test_a_second_layout_of_the_edition_is_refused_until_it_says_what_it_means(gridpress, layout):
    write_series(edition="herald", days=OPEN)
    export(gridpress, *WEEK)
    write_series(edition="herald", days=PRIZE)
    write_series("web", edition="herald", days=OPEN)
    write_series("weekly", follows="web.yaml", days=None, formats=["svg"])
    command = "newspaper", layout, "--from", "2027-01-11", "--to", "2027-01-14", "-o", "web"
    said = gridpress(*command, status=1).stderr
    assert "the answer of 2027-01-14" in said and "paper.yaml withholds" in said
    assert not list(Path("web").glob("*"))
    write_series("web", edition="herald", days=PRIZE, formats=["svg"])
    gridpress(*command)
    assert solutions_in("web") == ["2027-01-11"]


def test_an_early_answer_is_removed_from_a_folder_that_has_lost_its_manifest(gridpress):
    write_series(days=OPEN, formats=["svg"])
    export(gridpress, *WEEK)
    Path("out/manifest.json").unlink()
    write_series(days=PRIZE, formats=["svg"])
    assert "Removed 1 file " in refusal(gridpress, *WEEK, status=0)
    assert solutions_in("out") == ["2027-01-04"]


@pytest.mark.parametrize("days, is_warned", [(OPEN, True), (PRIZE, False)])
def test_a_client_with_a_prize_is_told_if_its_series_prints_the_answer(gridpress, days, is_warned):
    write_series("daily", days=days)
    write_series(follows="daily.yaml", days=["thu"], solution=7)
    said = refusal(gridpress, *WEEK, status=0)
    assert ("daily.yaml prints it on 2027-01-11" in said) == is_warned
