"""`gridpress newspaper`. 2027-01-04 is a Monday."""

import csv
import json
import os
from datetime import date, timedelta
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from artwork import DPI, grid_in, grids_in_block, inks, pixels, pixels_apart, width_of, words_in
from books import assert_sound, box, tool
from program import SANITIZED
from series import SIX_DAYS, calendar_of, export, issues_in, refusal, write_series


def test_a_leap_year_is_exported_in_one_run_with_every_solution_in_the_next_block(gridpress):
    last = date(2028, 3, 4) if SANITIZED else date(2028, 12, 31)
    gridpress("newspaper", "daily", "--from", "2028-01-01", "--to", last, "--seed", 1)
    folder = Path("output/daily")
    issues = issues_in(folder)
    days = (date(2028, 1, 1) + timedelta(n) for n in range(366))
    dates = [str(day) for day in days if day.weekday() < 6 and day <= last]
    assert "2028-02-29" in dates
    assert calendar_of(issues) == list(zip(dates, range(1, 366), [None] + dates))
    assert len({issue["solution"] for issue in issues}) == len(dates)
    levels = ["beginner", "easy", "medium", "medium", "hard", "expert"]
    for before, issue in zip(issues, issues[1:]):
        assert issue["level"] == levels[date.fromisoformat(issue["date"]).weekday()]
        assert issue["level"] != before["level"] or issue["effort"] >= before["effort"]
    listed = {name for issue in issues for name in issue["files"]}
    assert set(os.listdir(folder)) == listed | {"manifest.json", "schedule.csv", "proof.pdf"}

    assert grids_in_block(folder / "2028-01-01-block.pdf") == [issues[0]["puzzle"]]
    for index in 1, dates.index("2028-02-29"), dates.index("2028-03-01"), len(dates) - 1:
        before, issue = issues[index - 1:index + 1]
        puzzle, solution, block = (folder / name for name in issue["files"])
        assert (grid_in(puzzle), grid_in(solution)) == (issue["puzzle"], issue["solution"])
        assert grids_in_block(block) == [issue["puzzle"], before["solution"]]
        assert f"Solution to No. {index} " in words_in(block)
        assert box(block) == box(folder / "2028-01-01-block.pdf")

    with open(folder / "schedule.csv", newline="") as file:
        rows = [(row["date"], row["id"], row["puzzle"]) for row in csv.DictReader(file)]
    assert rows == [(issue["date"], issue["id"], issue["puzzle"]) for issue in issues]
    assert_sound(folder / "proof.pdf")
    proof = words_in(folder / "proof.pdf")
    for issue in issues:
        assert (f"{issue['date']}, No. {issue['number']}, ID {issue['id']} "
                f"{issue['level'].title()}, rating {issue['rating']}") in proof


def test_skipped_and_special_dates_keep_the_chain_over_a_years_end(gridpress):
    write_series(start="2027-12-23", first_number=500,
                 skip=["25 Dec", "february 29", "2027-12-27",
                       {"from": "2027-12-30", "to": "2028-01-01"}],
                 special={"2027-12-26": {"size": 6, "heading": "Boxing Day"}, "2027-12-29": "none"})
    issues = export(gridpress, "2027-12-23", "2028-01-03")
    assert calendar_of(issues) == [
        ("2027-12-23", 500, None), ("2027-12-24", 501, "2027-12-23"),
        ("2027-12-26", 502, "2027-12-24"), ("2027-12-28", 503, "2027-12-26"),
        ("2028-01-03", 504, "2027-12-28")]
    assert (issues[2]["size"], issues[2]["heading"]) == (6, "Boxing Day")


def test_overlapping_and_out_of_order_ranges_agree(gridpress):
    write_series()
    late = export(gridpress, "2027-02-15", "2027-02-16", folder="late")
    early = export(gridpress, "2027-01-06", "2027-01-12", folder="early")
    whole = export(gridpress, "2027-01-04", "2027-02-20")
    assert calendar_of(late) == [("2027-02-15", 37, "2027-02-13"), ("2027-02-16", 38, "2027-02-15")]
    assert (whole[2:8], whole[36:38]) == (early, late)
    assert len({issue["id"] for issue in whole}) == 42
    for monday in range(0, 42, 6):
        efforts = [issue["effort"] for issue in whole[monday:monday + 6]]
        assert efforts == sorted(efforts)
    assert export(gridpress, "2027-02-15", "2027-02-16", folder="early") == early + late


def test_the_start_is_remembered_and_earlier_dates_are_refused(gridpress):
    write_series(start=None)
    export(gridpress, "2027-01-06", "2027-01-06")
    assert export(gridpress, "2027-01-11", "2027-01-11")[1]["number"] == 5
    assert "export from 2027-01-06" in refusal(gridpress, "2027-01-05", "2027-01-08")
    write_series(start="2027-01-04")
    assert "started on 2027-01-06" in refusal(gridpress, "2027-01-06", "2027-01-08")
    write_series(start=None, first_number=100)
    assert "already number 1;" in refusal(gridpress, "2027-01-06", "2027-01-08")


def test_changing_the_days_alters_no_exported_issue(gridpress):
    write_series(skip=[{"from": "2027-01-11", "to": "2027-01-17"}])
    before = export(gridpress, "2027-01-04", "2027-01-23")
    write_series(days={"Tuesday": "hard", "sun": "beginner"})
    said = refusal(gridpress, "2027-01-04", "2027-01-31", status=0)
    assert "2027-01-04 and 9 more: an issue, though the layout has none" in said
    assert "2027-01-10 and 3 more: no issue, though the layout has one" in said
    assert "2027-01-05 and 1 more: the puzzle is not the kind" in said
    after = issues_in("out")
    assert after[:12] == before
    assert calendar_of(after[12:]) == [("2027-01-26", 13, "2027-01-23"),
                                       ("2027-01-31", 14, "2027-01-26")]


def test_an_exported_block_keeps_its_solution_when_a_skipped_week_comes_back(gridpress):
    write_series(days={"mon": "easy"})
    export(gridpress, "2027-01-25", "2027-01-25")
    write_series(days={"mon": "easy"}, skip=["2027-01-11"])
    before = export(gridpress, "2027-01-18", "2027-01-18")
    assert before[0]["previous"] == "2027-01-04"
    write_series(days={"mon": "easy"})
    assert export(gridpress, "2027-01-11", "2027-01-18") == before


def test_first_exports_that_run_at_once_never_number_two_issues_alike(gridpress):
    write_series(start=None, edition="herald")
    gridpress("generate", "--store")
    runs = {day: gridpress.start("newspaper", "paper.yaml", "--from", day, "--to", day, "-o", day)
            for day in ("2027-01-04", "2027-01-18", "2027-02-01")}
    issues = []
    for day, run in runs.items():
        said = run.communicate()[1]
        assert run.returncode == 0 or "run it again" in said or "before the series' start" in said
        issues += issues_in(day) if run.returncode == 0 else []
    assert [issue["number"] for issue in issues].count(1) == 1


def test_exports_into_one_folder_at_once_are_all_in_its_lists(gridpress):
    write_series()
    weeks = [date(2027, 1, 4) + timedelta(weeks=number) for number in range(4)]
    runs = [gridpress.start("newspaper", "paper.yaml", "--from", monday, "--to",
                            monday + timedelta(5), "-o", "out") for monday in weeks]
    assert [(run.communicate(), run.returncode)[1] for run in runs] == [0] * 4
    dates = [str(monday + timedelta(day)) for monday in weeks for day in range(6)]
    assert [issue["date"] for issue in issues_in("out")] == dates
    schedule, proof = Path("out/schedule.csv").read_text(), tool("pdftotext", "out/proof.pdf", "-")
    assert all(day in schedule and day in proof for day in dates)


def test_no_number_is_used_twice_when_days_are_added_before_exported_issues(gridpress):
    write_series()
    export(gridpress, "2027-01-26", "2027-01-26")
    write_series(days={**SIX_DAYS, "sun": "easy"})
    assert "3 too many" in refusal(gridpress, "2027-01-04", "2027-01-05")


def test_replacing_a_puzzle_rewrites_its_issue_and_the_next_block_in_every_folder(gridpress):
    write_series(formats=["pdf", "svg"], edition="herald")
    write_series("narrow", formats=["pdf"], edition="herald", width="11p0")
    before = export(gridpress, "2027-01-08", "2027-01-11")
    narrow = export(gridpress, "2027-01-08", "2027-01-11", folder="narrow", layout="narrow.yaml")
    assert [issue["id"] for issue in narrow] == [issue["id"] for issue in before]
    old_svg = Path("out/2027-01-11-block.svg").read_text()

    write_series(formats=["pdf"], edition="herald")
    gridpress("newspaper", "paper.yaml", "--replace", "2027-01-09", "-o", "out")
    friday, saturday, monday = issues_in("out")
    assert (friday, monday["id"]) == (before[0], before[2]["id"])
    assert saturday["id"] != before[1]["id"] and saturday["number"] == 6
    assert grid_in("out/2027-01-09-puzzle.pdf") == saturday["puzzle"]
    assert grids_in_block("out/2027-01-11-block.pdf") == [monday["puzzle"], saturday["solution"]]
    assert Path("out/2027-01-11-block.svg").read_text() != old_svg

    export(gridpress, "2027-01-12", "2027-01-12", folder="narrow", layout="narrow.yaml")
    assert grids_in_block("narrow/2027-01-11-block.pdf") == [monday["puzzle"], saturday["solution"]]
    said = gridpress("newspaper", "paper.yaml", "--replace", "2027-06-01", status=1).stderr
    assert "no puzzle to replace" in said


def test_a_date_is_not_replaced_a_second_time_for_a_second_width(gridpress):
    write_series(edition="herald")
    write_series("narrow", edition="herald", width="11p0")
    day = "2027-01-05", "2027-01-05"
    export(gridpress, "2027-01-05", "2027-01-06")
    export(gridpress, "2027-01-05", "2027-01-06", folder="narrow", layout="narrow.yaml")
    said = gridpress("newspaper", "narrow.yaml", "--replace", day[0], "-o", "narrow").stderr
    assert "export that date to it again, without --replace" in said
    assert "replaced already" in refusal(gridpress, *day, "--replace", day[0])
    assert export(gridpress, *day) == issues_in("narrow")


def test_a_date_can_be_replaced_again_in_its_own_folder_and_each_slot_from_any(gridpress):
    write_series(days={"mon": ["easy", "easy"]})
    day = "2027-01-04", "2027-01-04"
    seen = set()
    for flags in [], ["--replace", day[0]], ["--replace", day[0]]:
        seen |= {issue["id"] for issue in export(gridpress, *day, *flags)}
    assert len(seen) == 6
    export(gridpress, *day, folder="web")
    first, _ = export(gridpress, *day, "--replace", day[0], "--slot", 1, folder="web")
    assert "replaced already" in refusal(gridpress, *day, "--replace", day[0], "--slot", 1)
    kept, second = export(gridpress, *day, "--replace", day[0], "--slot", 2)
    assert kept["id"] == first["id"] and second["id"] not in seen


def test_with_an_old_backup_no_file_changes_unannounced(gridpress):
    write_series()
    week, restored = ("2027-01-04", "2027-01-09"), ("--db", "old.db")
    export(gridpress, *week)
    gridpress("backup", "old.db")
    assert "Warning" not in refusal(gridpress, *week, "--replace", "2027-01-05", status=0)
    assert "Warning" not in refusal(gridpress, *week, status=0)
    said = refusal(gridpress, *week, *restored, status=0)
    assert "Warning: 2027-01-05 and 1 more: the puzzle or the solution is not the one" in said

    export(gridpress, "2027-01-11", "2027-01-12")
    assert "move the old files away" in refusal(gridpress, "2027-01-13", "2027-01-13", *restored)
    for path in Path("out").glob("2027-01-1*"):
        path.unlink()
    assert export(gridpress, "2027-01-11", "2027-01-11", *restored)[-1]["number"] == 7


def test_after_a_swap_any_export_mends_the_issue_and_the_next_block(gridpress):
    write_series(formats=["pdf"])
    old, _ = export(gridpress, "2027-01-05", "2027-01-06")
    assert "every folder that has it or the next issue" in gridpress("swap", old["id"]).stderr
    assert "2027-01-06 may be out of date" in refusal(gridpress, "2027-01-07", "2027-01-07",
                                                      status=0)
    new, following, _ = issues_in("out")
    assert grid_in("out/2027-01-05-puzzle.pdf") == new["puzzle"] != old["puzzle"]
    assert grids_in_block("out/2027-01-06-block.pdf") == [following["puzzle"], new["solution"]]


@pytest.mark.parametrize("start", ["2027-01-04", None])
def test_a_folder_is_not_carried_on_with_a_database_that_does_not_know_it(gridpress, start):
    write_series(start=start, edition="herald")
    before = export(gridpress, "2027-01-04", "2027-01-09")
    said = refusal(gridpress, "2027-01-11", "2027-01-12", "--db", "other.db")
    assert "holds the issue of 2027-01-04" in said and "other.db does not know" in said
    assert issues_in("out") == before
    gridpress("release", "herald")
    refusal(gridpress, "2027-01-11", "2027-01-12")
    said = refusal(gridpress, "2027-01-04", "2027-01-09", status=0)
    assert "2027-01-04 and 5 more: new puzzles took the place" in said


def test_a_solution_to_an_issue_that_was_never_exported_is_warned_of(gridpress):
    write_series()
    said = refusal(gridpress, "2027-02-01", "2027-02-02", status=0)
    assert "Warning: 2027-02-01: the block has the solution of an issue that" in said
    assert "Warning" not in refusal(gridpress, "2027-02-08", "2027-02-09", status=0)


def test_a_renamed_layout_is_asked_about_even_without_a_title(gridpress):
    write_series("old")
    export(gridpress, "2027-01-04", "2027-01-09", folder="january", layout="old.yaml")
    Path("old.yaml").rename("paper.yaml")
    assert "old.yaml, which is gone" in refusal(gridpress, "2027-01-09", "2027-01-11")
    export(gridpress, "2027-01-09", "2027-01-09", "--edition", "old.yaml")
    assert export(gridpress, "2027-01-11", "2027-01-11")[0] == issues_in("january")[-1]


def test_a_replacement_keeps_the_week_rising(gridpress):
    write_series(days=dict.fromkeys(["mon", "tue"], "medium"))
    export(gridpress, "2027-01-04", "2027-01-05", "--seed", 1)
    for seed in range(6):
        day = f"2027-01-0{4 + seed % 2}"
        monday, tuesday = export(gridpress, day, day, "--replace", day, "--seed", seed)
        assert monday["effort"] <= tuesday["effort"]


def test_one_slot_is_replaced_with_what_the_layout_now_asks_for(gridpress):
    write_series(days={"mon": ["easy", "easy"]})
    before = export(gridpress, "2027-01-04", "2027-01-11")
    gridpress("reject", before[1]["id"])
    write_series(days={"mon": ["easy", "easy"]}, special={"2027-01-04": ["easy", "medium"]})
    day = "2027-01-04", "2027-01-04"
    assert "--replace 2027-01-04 --slot 2" in refusal(gridpress, *day, status=0)
    assert "no slot 3" in refusal(gridpress, *day, "--replace", day[0], "--slot", 3)
    assert "add --replace" in refusal(gridpress, *day, "--slot", 2, status=2)
    said = refusal(gridpress, *day, "--replace", day[0], "--slot", 2, status=0)
    assert "the block of 2027-01-11" in said and "Warning" not in said
    after = issues_in("out")
    assert [old["id"] == new["id"] for old, new in zip(before, after)] == [True, False, True, True]
    assert after[1]["level"] == "medium"


def test_files_that_must_not_be_printed_are_pointed_out(gridpress):
    write_series()
    export(gridpress, "2027-01-04", "2027-01-06")
    said = gridpress("newspaper", "paper.yaml", "--replace", "2027-01-05").stderr
    assert "old files of 2027-01-05 were not in output/paper" in said

    for name in "2027-01-04-block-2.pdf", "2026-12-31-puzzle.svg", "2027-01-04-page.pdf":
        Path("out", name).touch()
    write_series(width="30p6")
    said = refusal(gridpress, "2027-01-07", "2027-01-07", status=0)
    assert "2 files that this edition did not make, such as 2026-12-31-puzzle.svg" in said
    assert "2027-01-04: the blocks in the folder are of another size" in said


def test_an_edition_is_drawn_under_the_same_names_whatever_the_filter(gridpress):
    write_series(days={"mon": ["easy", {"size": 6}]}, edition="herald")
    small = export(gridpress, "2027-01-04", "2027-01-04")[1]
    gridpress("export", "--edition", "herald", "--size", 6, "--format", "pdf", "-o", "grids")
    assert grid_in("grids/2027-01-04-2-solution.pdf", size=6) == small["solution"]
    assert "name a folder" in gridpress("export", "-o", "all.svg", status=2).stderr


def test_another_series_gets_other_puzzles_and_another_folder(gridpress):
    write_series()
    write_series("rival")
    ours = export(gridpress, "2027-01-04", "2027-01-09", "--seed", 1)
    theirs = export(gridpress, "2027-01-04", "2027-01-09", "--seed", 1, folder="rival",
                    layout="rival.yaml")
    assert not {issue["id"] for issue in ours} & {issue["id"] for issue in theirs}
    said = refusal(gridpress, "2027-01-04", "2027-01-09", "--new-edition")
    assert "choose another folder" in said
    assert f'if they are one series, add --edition "{gridpress.folder}/' in said


def test_every_solution_is_printed_when_issues_have_different_numbers_of_puzzles(gridpress):
    write_series(days={"mon": "easy", "sat": ["easy", "medium"]}, formats=["pdf"], numbered=False,
                 stars=False, rules=False)
    monday, first, second, next_monday = export(gridpress, "2027-01-04", "2027-01-11")
    assert {name: grids_in_block(f"out/2027-01-{name}.pdf")
            for name in ("09-block", "09-block-2", "11-block", "11-block-2")} == {
        "09-block": [first["puzzle"], monday["solution"]], "09-block-2": [second["puzzle"]],
        "11-block": [next_monday["puzzle"], first["solution"]], "11-block-2": [second["solution"]]}
    assert "2027-01-11-block-2.pdf" in next_monday["files"]
    words = words_in("out/2027-01-11-block.pdf")
    assert "Previous solution" in words and "No." not in words and "Fill" not in words


def test_the_weekend_template_has_blocks_of_one_size_with_each_variants_rules(gridpress):
    issues = export(gridpress, "2027-01-02", "2027-01-03", "--seed", 1, layout="weekend")
    assert [issue["variant"] for issue in issues] == ["classic", "killer", "classic", "jigsaw"]
    assert len({tuple(box(block)) for block in Path("out").glob("*block*.pdf")}) == 1
    assert "Each cage" in words_in("out/2027-01-02-block-2.pdf")
    words = words_in("out/2027-01-03-block-2.pdf")
    assert "No. 2b" in words and "Solution to No. 1b" in words
    assert gridpress.json("solve", "out/2027-01-02-puzzle-2.ipuz")[0]["solution"] == \
        issues[1]["solution"]


@pytest.mark.parametrize("width, points", [
    ("11p0", 132), ({"columns": 2, "column_width": "9p6", "gutter": "1p0"}, 240), ("30p6", 366)])
def test_the_formats_of_a_block_agree_at_the_exact_width_in_black(gridpress, width, points):
    write_series(width=width, formats=["pdf", "eps", "svg", "png"], dpi=DPI, one_bit=False,
                 credit="© Le Matin", language="fr", label="{date}")
    export(gridpress, "2027-01-05", "2027-01-05")
    block = "out/2027-01-05-block"
    ours = pixels(f"{block}.png")
    assert ours.width == points * DPI // 72
    for ending in "pdf", "eps", "svg":
        assert width_of(f"{block}.{ending}") == pytest.approx(points, abs=0.01)
        assert pixels_apart(ours, pixels(f"{block}.{ending}")) == 0, ending
    assert inks(f"{block}.pdf")[:3] == inks(f"{block}.eps")[:3] == [0, 0, 0]
    assert "mardi 5 janvier 2027" in words_in(f"{block}.pdf").lower()
    assert "Épreuve, page 1 sur 1" in words_in("out/proof.pdf")
    assert "PDF/X-1a:2001" in tool("pdfinfo", "-custom", f"{block}.pdf")
    assert_sound(f"{block}.pdf")


def test_a_heading_stays_text_in_every_format(gridpress):
    heading = '=1<2 & (é\\ "x",'
    write_series(heading=heading, formats=["pdf", "eps", "svg", "png", "ipuz", "json"])
    [issue] = export(gridpress, "2027-01-04", "2027-01-04")
    stem = "out/2027-01-04"
    assert issue["heading"] == heading
    assert heading in words_in(f"{stem}-block.pdf") and heading in words_in("out/proof.pdf")
    labels = [node.get("aria-label") for node in ElementTree.parse(f"{stem}-block.svg").iter()]
    assert heading in labels
    assert r'%%Title: (=1<2 & \(\303\251\\ "x",)' in Path(f"{stem}-block.eps").read_text()
    assert pixels_apart(pixels(f"{stem}-block.eps"), pixels(f"{stem}-block.pdf")) == 0
    with Image.open(f"{stem}-block.png") as png:
        assert (png.text["Title"], png.mode, round(png.info["dpi"][0])) == (heading, "1", 600)
    assert json.loads(Path(f"{stem}-puzzle.ipuz").read_bytes())["title"] == \
        '=1&lt;2 &amp; (é\\ &quot;x&quot;,'
    assert json.loads(Path(f"{stem}-puzzle.json").read_bytes())["heading"] == heading
    with open("out/schedule.csv", newline="", encoding="utf-8-sig") as file:
        assert next(csv.DictReader(file))["heading"] == "'" + heading


def test_long_words_wrap_or_shrink_and_are_never_cut(gridpress):
    heading = "The Wednesday Morning Advertiser's prize number puzzle"
    credit = "Send your answer to the puzzle desk by Friday. " * 4
    write_series(width="11p0", heading=heading, credit=credit, formats=["pdf"],
                 stars={"easy": 2, "hard": 10}, solution_width="7p0")
    export(gridpress, "2027-01-05", "2027-01-05")
    words = words_in("out/2027-01-05-block.pdf")
    assert heading in words and credit.strip() in words


def test_a_width_too_small_is_refused_with_the_smallest_that_works(gridpress):
    days = {"mon": "easy", "tue": {"variant": "killer", "level": "easy"}}
    write_series(width="6p0", days=days)
    said = refusal(gridpress, "2027-01-04", "2027-01-05")
    picas, points = said.split("the smallest that works is ")[1].replace("(", "").split()[:2]
    assert "paper.yaml:" in said and "killer" in said
    write_series(width=f"{int(points) - 1}pt", days=days)
    refusal(gridpress, "2027-01-04", "2027-01-05")
    write_series(width=picas, days=days)
    assert len(export(gridpress, "2027-01-04", "2027-01-05")) == 2


@pytest.mark.parametrize("first, last, status, words", [
    ("03/04/2027", "2027-05-01", 2, "2027-04-03"),
    ("2027-02-01", "2027-01-04", 2, "swap them"),
    ("2027-01-04", "2072-01-04", 2, "ten years"),
    ("2927-01-04", "2927-01-05", 1, "200 years"),
    ("2027-01-10", "2027-01-10", 1, "no issue from 2027-01-10"),
])
def test_a_bad_range_is_refused_with_the_mend(gridpress, first, last, status, words):
    write_series()
    assert words in refusal(gridpress, first, last, status=status)
    assert not Path("out").exists()


@pytest.mark.parametrize("text, place, words", [
    ("days: {mon: easy}\nwidht: 20p0", "2:1", 'did you mean "width"'),
    ("days: {tues: easy}", "1:8", 'did you mean "tue"'),
    ("days: {mon: easy, monday: hard}", "1:19", "given twice"),
    ("days: {mon: esay}", "1:13", 'did you mean "easy"'),
    ("days:\n  mon:\n  tue: easy", "2:3", "has no value"),
    ("days: {mon: none}", "1:7", "no day has a puzzle"),
    ("days: {mon: {size: 6, variant: hyper}}", "1:13", "use size 9"),
    ("days: {mon: {rating: 0.1-0.2}}", "1:13", "rat"),
    ("days: {mon: easy}\nstart: 03/04/2027", "2:8", "2027-04-03"),
    ("days: {mon: easy}\nskip: [05-01]", "2:8", "25 December"),
    ("days: {mon: easy}\nskip: [31 April]", "2:8", "25 December"),
    ("days: {mon: easy}\nskip: [25 Dec 2027]", "2:8", "2027-12-25"),
    ("days: {mon: easy}\nskip: {from: 2027-02-01, to: 2027-01-01}", "2:7", "swap them"),
    ("days: {mon: easy}\nspecial: {xmas: hard}", "2:11", "xmas"),
    ("days: {mon: easy}\nheading: 'No. {nubmer}'", "2:10", "number"),
    ("days: {mon: easy}\nheading: \U0010FFF0", "2:10", "no installed font has"),
    ("days: {mon: easy}\nfont: Robotto", "2:7", 'did you mean "Roboto"'),
    ("days: {mon: easy}\ngrid: {box_line: 1pt}", "2:18", "box_line 1.5pt or more"),
    ("days: {mon: {variant: killer}}\nwidth: 20p0\ngrid: {cell_line: 3pt}", "2:8", "smallest"),
    ("days: {mon: easy}\nformats: [pdf, jpg]", "2:16", "jpg"),
    ("days: {mon: easy}\nwidth: {columns: 2, column_width: 9p6}", "2:8", "gutter"),
    ("days: {mon: easy}\nsolution_width: 30p0", "2:17", "wider than the block"),
    ("days: {mon: easy}\nsolution_width: 3p0", "2:17", "smallest that works"),
    ("width: 20p0", "1:1", "days"),
    ("days: [mon]", "1:7", "follows"),
    ("days: {mon: easy}\nsolution: tomorrow", "2:11", "same_day"),
    ("days: {mon: {solution: 367}}", "1:24", "up to 366"),
    ("days: {mon: easy, sat: {size: 16, width: 9p0}}", "1:42", "smallest that works"),
    ("days: {mon: {id: 7K3M}}", "1:18", "special"),
    ("days: {mon: easy}\nspecial: {2027-01-05: {id: 7K3M, level: easy}}", "2:28", "leave out"),
    ("days: {mon: easy}\nfilename: 'a{day}'", "2:11", "{day} is not known"),
    ("days: {mon: easy}\nfilename: '{date:%q}'", "2:11", "{date:%q} is not known"),
    ("days: {mon: easy}\nfilename: '{date:%'", "2:11", "is not known"),
    ("days: {mon: easy}\nfilename: sudoku", "2:11", "same name"),
    ("days: {mon: easy}\nfilename: 'Com{number}'", "2:11", "Windows"),
    ("days: {mon: easy}\nfilename: '../{date}'", "2:11", "-o"),
    ("days: {mon: easy}\nfilename: '{date}.PDF'", "2:11", "ending"),
    ("days: {mon: easy}\ntheme: modren", "2:8", 'did you mean "modern"'),
    ("follows: gone.yaml", "1:10", "gone.yaml"),
    ("follows: paper.yaml", "1:10", "follows paper.yaml itself"),
    ("follows: daily\ndays: [sun]", "2:7", "no puzzle on these days"),
    ("follows: daily\ndays: {thu: hard}", "2:13", "days: [thu]"),
    ("follows: daily\nspecial: {2027-01-05: hard}", "2:1", "belong to the series"),
    ("sections: [{count: 4}]", "1:1", "gridpress book"),
])
def test_a_mistake_in_a_layout_is_placed_and_leaves_nothing(gridpress, text, place, words):
    Path("paper.yaml").write_text(text, encoding="utf-8")
    said = refusal(gridpress, "2027-01-04", "2027-01-09")
    assert f"paper.yaml:{place}: " in said and words in said
    assert not Path("out").exists()


def test_a_failed_export_claims_nothing(gridpress):
    write_series()
    Path("out/manifest.json").parent.mkdir()
    Path("out/schedule.csv").mkdir()
    refusal(gridpress, "2027-01-04", "2027-01-09")
    assert os.listdir("out") == ["schedule.csv"]
    assert gridpress.json("editions") == []
