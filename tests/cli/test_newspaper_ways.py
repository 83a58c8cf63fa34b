"""A series' sign-off, its own ways, and its clients. 2027-01-04 is a Monday."""

import csv
import json
import os
import re
import shlex
import shutil
from pathlib import Path

import pytest

from artwork import grid_in, grids_in_block, inks, words_in
from books import assert_sound, box, tool
from series import SIX_DAYS, calendar_of, export, issues_in, refusal, write_series
from stocking import ids, sql, stock_up

WEEK = "2027-01-04", "2027-01-09"


def write_client(name="weekly", **keys):
    write_series(name, **{"follows": "paper.yaml", "days": ["thu"], "start": None, **keys})


def export_client(gridpress, first, last, *flags, name="weekly"):
    return export(gridpress, first, last, *flags, folder=name, layout=f"{name}.yaml")


def command_in(said):
    return shlex.split(re.search(r"^    gridpress (.*)", said, re.MULTILINE)[1])


def folders_in(said):
    return re.findall(r"^  /.*/(\w+) \(", said, re.MULTILINE)


# Sign-off -----------------------------------------------------------------------------------------

def test_a_range_is_proofed_approved_and_only_then_exported(gridpress):
    write_series(approved_only=True, edition="herald", formats=["pdf"], heading="The Herald")
    dates = "--from", "2027-01-04", "--to", "2027-01-06"
    refusal(gridpress, *dates[1::2], "--proof", status=0)
    assert os.listdir("out") == ["proof.pdf"]
    first, second, third = gridpress.json("list", "--edition", "herald", *dates)
    gridpress("approve", first["id"])
    gridpress("reject", second["id"])
    refusal(gridpress, *dates[1::2], "--proof", status=0)
    assert_sound("out/proof.pdf")
    proof = words_in("out/proof.pdf")
    assert re.findall(r"ID (\w+) .*? clues (Approved|Rejected|Not reviewed)", proof) == [
        (first["id"], "Approved"), (second["id"], "Rejected"), (third["id"], "Not reviewed")]
    assert "Solution to No. 2" in proof and proof.count("The Herald") == 3

    said = refusal(gridpress, *dates[1::2])
    assert f"2027-01-05  {second['id']}  rejected" in said and first["id"] not in said
    assert "stays rejected" in gridpress(*command_in(said)).stderr
    assert "1 of these is not approved" in refusal(gridpress, *dates[1::2])
    assert os.listdir("out") == ["proof.pdf"]
    gridpress("newspaper", "paper.yaml", "--replace", "2027-01-05", "--proof", "-o", "out")
    gridpress("approve", "--edition", "herald", *dates)
    issues = export(gridpress, *dates[1::2])
    assert {issue["id"] for issue in issues} == set(ids(gridpress, "--status", "approved"))
    assert "not approved" in refusal(gridpress, "2027-01-07", "2027-01-07")


def test_issues_held_before_sign_off_began_are_refused_for_clients_too(gridpress):
    write_series()
    export(gridpress, *WEEK)
    write_series(approved_only=True)
    write_client()
    assert "6 of these are not approved" in refusal(gridpress, *WEEK)
    said = gridpress("newspaper", "weekly.yaml", "--from", WEEK[0], "--to", WEEK[1],
                     status=1).stderr
    assert "1 of these is not approved:\n  2027-01-07" in said


def test_a_shortfall_is_counted_over_every_day_and_level(gridpress):
    write_series(approved_only=True, days={**SIX_DAYS, "sat": "hard"})
    stock_up(gridpress, 4, "--level", "easy")
    gridpress("approve", *ids(gridpress))
    said = refusal(gridpress, "2027-01-04", "2027-01-31")
    assert "20 approved puzzles short" in said and "--proof" in said
    assert re.search(r"16 of [^;]*easy[^;]*; 4 of [^;]*hard", said)


@pytest.mark.parametrize("command, words", [
    ("approve", "either IDs"), ("approve 7K3M --edition herald", "either IDs"),
    ("list --from 2027-01-04", "add --edition"),
    ("list --edition herald --from 2027-02-01 --to 2027-01-01", "swap them")])
def test_dates_need_an_edition(gridpress, command, words):
    assert words in gridpress(*command.split(), status=2).stderr


# Solutions ----------------------------------------------------------------------------------------

def test_a_prize_answer_is_in_no_dated_file_before_its_day(gridpress):
    days = {"mon": "easy", "wed": "easy", "sat": {"level": "easy", "solution": 3}}
    write_series(days=days, formats=["pdf", "json", "ipuz"])
    _, _, prize, monday, wednesday = export(gridpress, "2027-01-04", "2027-01-13")
    assert prize["files"] == [f"2027-01-09-{name}" for name in
                              ("puzzle.pdf", "puzzle.ipuz", "puzzle.json", "block.pdf")]
    assert sorted(prize["files"]) == sorted(path.name for path in Path("out").glob("2027-01-09*"))
    for ending in "json", "ipuz":
        path = Path(f"out/2027-01-09-puzzle.{ending}")
        assert "solution" not in json.loads(path.read_text())
        assert gridpress.json("solve", path)[0]["solution"] == prize["solution"]
    assert "Solution on Wednesday 13 January 2027" in words_in("out/2027-01-09-block.pdf")
    assert grids_in_block("out/2027-01-11-block.pdf") == [monday["puzzle"]]
    assert "Solution to No. 3 on Wednesday 13" in words_in("out/2027-01-11-block.pdf")
    assert box("out/2027-01-11-block.pdf") == box("out/2027-01-09-block.pdf")

    assert grids_in_block("out/2027-01-13-block.pdf") == [wednesday["puzzle"], monday["solution"]]
    assert grids_in_block("out/2027-01-13-block-2.pdf") == [prize["solution"]]
    assert grid_in("out/2027-01-13-answer-2.pdf") == prize["solution"]
    assert json.loads(Path("out/2027-01-13-puzzle.json").read_text())["answers"] == [
        {"date": "2027-01-09", "number": 3, "slot": 1, "solution": prize["solution"]}]
    with open("out/schedule.csv", newline="") as file:
        row = list(csv.DictReader(file))[2]
    assert (row["solution"], row["solution_date"]) == (prize["solution"], prize["solution_date"])
    assert prize["solution_date"] == "2027-01-13"


def test_a_solution_is_upside_down_the_same_day_or_has_no_room_at_all(gridpress):
    write_series(solution="same_day", formats=["pdf"])
    _, issue = export(gridpress, "2027-01-04", "2027-01-05")
    assert grids_in_block("out/2027-01-05-block.pdf") == [issue["puzzle"], issue["solution"][::-1]]
    height = box("out/2027-01-05-block.pdf")[3]
    write_series(solution="none", formats=["pdf"])
    assert "Removed 2 files" in refusal(gridpress, "2027-01-04", "2027-01-05", status=0)
    assert not list(Path("out").glob("*solution*"))
    for day in "04", "05":
        assert "Solution" not in words_in(f"out/2027-01-{day}-block.pdf")
        assert box(f"out/2027-01-{day}-block.pdf")[3] < height - 80


@pytest.mark.parametrize("is_recovered", [False, True])
def test_a_promised_day_is_kept_when_the_layout_forgets_it(gridpress, is_recovered):
    write_series(edition="herald", special={"2027-01-09": {"level": "easy", "solution": 10}})
    prize = export(gridpress, *WEEK)[-1]
    if is_recovered:
        gridpress("release", "herald")
        gridpress("recover", "out/manifest.json")
    write_series(edition="herald")
    assert "stays withheld" in refusal(gridpress, "2027-01-09", "2027-01-20", status=0)
    holders = [path.name for path in Path("out").glob("20*")
               if prize["solution"] in path.read_text()]
    assert holders == ["2027-01-19-puzzle.json"]
    write_series(edition="herald", solution="next")
    assert "another day" in refusal(gridpress, "2027-01-09", "2027-01-09", status=0)
    assert "answers" not in Path("out/2027-01-19-puzzle.json").read_text()


# Days, names and looks ----------------------------------------------------------------------------

def test_a_jumbo_has_its_own_width_and_leaves_the_other_days_alone(gridpress):
    write_series("plain", days={"mon": "easy"}, width="9p6", formats=["pdf"])
    export(gridpress, "2027-01-04", "2027-01-04", folder="plain", layout="plain.yaml")
    write_series(days={"mon": "easy", "sat": {"size": 16, "level": "easy", "width": "30p6"}},
                 width="9p6", formats=["pdf"])
    monday, jumbo, _ = export(gridpress, "2027-01-04", "2027-01-11")
    assert box("out/2027-01-11-block.pdf") == box("plain/2027-01-04-block.pdf")
    assert box("out/2027-01-09-block.pdf")[2:] == [366, jumbo["block_height"]]
    assert grids_in_block("out/2027-01-09-block.pdf")[1] == monday["solution"]
    assert grids_in_block("out/2027-01-11-block-2.pdf", size=16) == [jumbo["solution"]]
    assert "next issue" in words_in("out/2027-01-11-block.pdf")


def test_a_date_gets_its_chosen_puzzle_and_no_other_date_takes_it(gridpress):
    stock_up(gridpress, 3, "--level", "easy")
    first, second, third = ids(gridpress)
    special = {"2027-02-15": {"id": first[:8].lower(), "heading": "Valentine"},
               "2027-02-16": {"id": second}, "2027-02-23": {"id": third}}
    write_series(special=special)
    assert not {first, second, third} & {issue["id"] for issue in export(gridpress, *WEEK)}
    chosen = export(gridpress, "2027-02-15", "2027-02-16")[-2:]
    assert [(issue["id"], issue["heading"]) for issue in chosen] == [
        (first, "Valentine"), (second, "Sudoku")]
    write_series(special={**special, "2027-02-23": {"id": first}, "2027-01-05": {"id": third}})
    said = refusal(gridpress, "2027-02-23", "2027-02-23")
    assert "paper.yaml:" in said and "has been used by the edition" in said
    assert "--replace" in refusal(gridpress, *WEEK, status=0)
    assert export(gridpress, *WEEK, "--replace", "2027-01-05")[1]["id"] == third


def test_files_follow_a_pattern_and_are_renamed_with_it(gridpress):
    days = {"mon": ["easy", "easy"], "tue": "easy"}
    write_series(days=days, formats=["pdf"], filename="HER_{date:%d%m%y}_{role}")
    first, second, _ = export(gridpress, "2027-01-04", "2027-01-05")
    assert first["files"] == [f"HER_040127_{role}.pdf" for role in ("puzzle", "solution", "block")]
    assert grid_in("out/HER_040127_puzzle-2.pdf") == second["puzzle"]
    write_series(days=days, formats=["pdf"], filename="{date:%a %j %b %Y} no{number}.{slot}")
    issues = export(gridpress, "2027-01-05", "2027-01-05")
    assert issues[1]["files"][1:] == ["Mon 004 Jan 2027 no1.2-solution.pdf",
                                      "Mon 004 Jan 2027 no1.2.pdf"]
    assert set(os.listdir("out")) - {name for issue in issues for name in issue["files"]} == {
        "manifest.json", "schedule.csv", "proof.pdf"}
    write_series(days=days, formats=["pdf"], filename="{date:%a}")
    assert "would be called Mon" in refusal(gridpress, "2027-01-11", "2027-01-11")


def test_a_theme_gives_a_block_its_type_and_in_colour_its_inks(gridpress):
    block = "out/2027-01-05-block.pdf"
    write_series(theme="modern", fonts={"digits": "Roboto"}, formats=["pdf"])
    export(gridpress, "2027-01-05", "2027-01-05")
    fonts = tool("pdffonts", block)
    assert all(name in fonts for name in ("LeagueSpartan", "Manrope", "Roboto"))
    assert inks(block)[:3] == [0, 0, 0]
    write_series(theme="modern", ink="colour", formats=["pdf"])
    export(gridpress, "2027-01-05", "2027-01-05")
    assert sum(inks(block)[:3]) > 0 and "Roboto" not in tool("pdffonts", block)


# Changes ------------------------------------------------------------------------------------------

def test_a_change_names_the_stale_folders_and_one_command_mends_them(gridpress):
    write_series(edition="herald", formats=["pdf"])
    write_client(formats=["pdf"])
    export(gridpress, "2027-01-06", "2027-01-07", folder="early")
    export(gridpress, "2027-01-08", "2027-01-08", folder="middle")
    export(gridpress, "2027-01-09", "2027-01-09", folder="late")
    export_client(gridpress, "2027-01-04", "2027-01-14")
    said = gridpress("swap", "--edition", "herald", "--date", "2027-01-07").stderr
    assert folders_in(said) == ["early", "middle", "weekly"] and "has passed" not in said
    assert len(gridpress.json("refresh", "--check", status=1)) == 3
    gridpress(*command_in(said))
    thursday = issues_in("early")[1]
    assert grids_in_block("middle/2027-01-08-block.pdf")[1] == thursday["solution"]
    assert grids_in_block("weekly/2027-01-14-block.pdf")[1] == thursday["solution"]

    said = gridpress("withdraw", "herald", "--date", "2027-01-08").stderr
    assert folders_in(said) == ["late", "middle"]
    Path("paper.yaml").rename("moved.yaml")
    assert "paper.yaml" in gridpress("refresh", status=1).stdout
    Path("moved.yaml").rename("paper.yaml")
    gridpress("refresh")
    assert not list(Path("middle").glob("20*"))
    assert grids_in_block("late/2027-01-09-block.pdf")[1] == thursday["solution"]
    assert gridpress.json("refresh", "--check") == []


def test_a_copy_of_a_project_refreshes_only_its_own_folders(gridpress):
    write_series(edition="herald")
    before = export(gridpress, *WEEK)
    shutil.copytree(".", "copy", ignore=shutil.ignore_patterns("copy"))
    there = {"cwd": "copy", "env": {"GRIDPRESS_DB": "puzzles.db"}}
    gridpress("swap", before[0]["id"], **there)
    gridpress("refresh", **there)
    assert issues_in("out") == before != issues_in("copy/out")


def test_changing_a_date_that_has_passed_is_warned_of(gridpress):
    write_series(start="2001-01-01", edition="herald")
    day = "2001-01-02", "2001-01-02"
    assert "has passed" not in refusal(gridpress, *day, status=0)
    assert "has passed" in refusal(gridpress, *day, "--replace", day[0], status=0)
    assert "has passed" in gridpress("swap", "--edition", "herald", "--date", day[0]).stderr
    write_series(start="2001-01-01", edition="herald", solution="none")
    assert "has passed" in refusal(gridpress, *day, status=0)


# Clients ------------------------------------------------------------------------------------------

def test_a_client_exported_first_claims_what_its_series_would(gridpress):
    write_series(edition="herald", start=None, days={**SIX_DAYS, "thu": "medium"})
    write_client(first_number=50, heading="Gazette", width="11p0", formats=["pdf"])
    dates = "2027-01-06", "2027-01-19"
    weekly = export_client(gridpress, *dates, "--seed", 1)
    export(gridpress, *dates, "--seed", 1, "--db", "alone.db")
    claimed = "SELECT edition, date, number, id FROM ledger_list ORDER BY date"
    assert sql(gridpress.db, claimed) == sql("alone.db", claimed)
    daily = {issue["date"]: issue["id"] for issue in export(gridpress, *dates)}
    assert len(daily) == 12 and all(daily[issue["date"]] == issue["id"] for issue in weekly)
    assert calendar_of(weekly) == [("2027-01-07", 50, None), ("2027-01-14", 51, "2027-01-07")]
    assert grids_in_block("weekly/2027-01-07-block.pdf") == [weekly[0]["puzzle"]]
    assert grids_in_block("weekly/2027-01-14-block.pdf")[1] == weekly[0]["solution"]
    assert re.search("Gazette.*Solution to No. 50", words_in("weekly/2027-01-14-block.pdf"))
    assert ids(gridpress, "--edition", "weekly.yaml", "--to", dates[1]) == [
        issue["id"] for issue in weekly]
    assert [edition.get("follows") for edition in gridpress.json("editions")] == [None, "herald"]


def test_a_client_keeps_its_numbers_when_its_days_change_and_when_it_is_recovered(gridpress):
    write_series(edition="herald", skip=["2027-01-14"])
    write_client(edition="gazette")
    export(gridpress, "2027-01-04", "2027-01-31")
    before = export_client(gridpress, "2027-01-04", "2027-01-24")
    gridpress("release", "herald")
    assert "manifests first" in gridpress("recover", "weekly/manifest.json", status=1).stderr
    gridpress("recover", "out/manifest.json", "weekly/manifest.json")
    write_client(edition="gazette", days={"mon": {"heading": "Monday's"}}, skip=["2027-01-25"])
    after = export_client(gridpress, "2027-01-25", "2027-02-01")
    assert after[:2] == before and after[2]["heading"] == "Monday's"
    assert calendar_of(after) == [("2027-01-07", 1, None), ("2027-01-21", 2, "2027-01-07"),
                                  ("2027-02-01", 3, "2027-01-21")]
    gridpress("verify")


def test_a_client_cannot_change_or_take_over_puzzles(gridpress):
    write_series(edition="herald")
    write_series("weekly", days={"thu": "easy"})
    export_client(gridpress, *WEEK)
    write_client()
    command = "newspaper", "weekly.yaml", "--from", WEEK[0], "--to", WEEK[1], "-o", "new"
    assert "puzzles of its own" in gridpress(*command, status=1).stderr
    gridpress(*command, "--new-edition")
    assert "replace it there" in gridpress(*command, "--replace", "2027-01-07", status=1).stderr
    said = gridpress("swap", "--edition", "weekly.yaml", "--date", "2027-01-07", status=1).stderr
    assert "swap it there" in said


@pytest.mark.parametrize("command", [
    "newspaper paper.yaml -o out --replace {}", "swap --edition herald --date {}",
    "withdraw herald --date {}", "withdraw herald --from {}", "release herald"])
def test_a_series_takes_nothing_from_a_locked_client_unless_forced(gridpress, command):
    write_series(edition="herald")
    write_client(edition="gazette")
    export(gridpress, *WEEK)
    printed = [issue["id"] for issue in export_client(gridpress, *WEEK)]
    gridpress("lock", "gazette")
    thursday, friday = (command.format(day).split() for day in ("2027-01-07", "2027-01-08"))
    if friday != thursday:
        gridpress(*friday)
    assert "gazette, that is locked" in gridpress(*thursday, status=1).stderr
    assert ids(gridpress, "--edition", "gazette") == printed
    gridpress(*thursday, "--force")


def test_a_client_says_where_to_answer_for_its_series(gridpress):
    write_series(title="Herald")
    write_client()
    export_client(gridpress, *WEEK)
    write_series(title="Courier")
    said = gridpress("newspaper", "weekly.yaml", "--from", WEEK[0], "--to", WEEK[1],
                     status=1).stderr
    assert "in paper.yaml" in said and "by exporting that series" in said
