"""`recover`, `withdraw` and `swap`: the ways out of a mistake. 2027-01-04 is a Monday."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from stocking import build, ids, lines, stock_up

TWO_PARTS = "{title: One, level: easy, count: 3}, {title: Two, level: easy, count: 4}"
LOST = ("--db", "restored.db")


def write_series(days="mon tue wed thu fri", **keys):
    layout = {"days": dict.fromkeys(days.split(), "easy"), "formats": ["json"],
              "edition": "herald", **keys}
    Path("paper.yaml").write_text(json.dumps(layout))


def export(gridpress, first, last, *flags, folder="out"):
    gridpress("newspaper", "paper.yaml", "--from", first, "--to", last, "-o", folder, *flags)
    return json.loads(Path(folder, "manifest.json").read_text())["issues"]


def calendar_of(issues):
    return [(issue["date"][5:], issue["number"], (issue["previous"] or "")[5:]) for issue in issues]


def edit_manifest(path, change):
    manifest = json.loads(Path(path).read_text())
    change(manifest)
    Path(path).write_text(json.dumps(manifest))


def as_release_1_wrote(manifest):
    del manifest["title" if "issues" in manifest else "subtitle"]
    for grid in manifest.get("grids", []):
        del grid["section"], grid["heading"]


@pytest.mark.parametrize("is_old", [False, True])
def test_a_recovered_book_is_built_again_byte_for_byte(gridpress, is_old):
    stock_up(gridpress, 9, "--level", "easy")
    killer = "{variant: killer, size: 6, level: easy, count: 1}"
    Path("book.yaml").write_text(
        f"title: Tea\nsubtitle: Volume 2\nsections: [{TWO_PARTS}, {killer}]")
    gridpress("book", "book.yaml")
    gridpress("swap", "--edition", "book.yaml", "--number", 1, "--no-generate")
    fixed = {"env": {"SOURCE_DATE_EPOCH": "1800000000"}}
    gridpress("book", "book.yaml", "--manifest", "book.json", "-o", "printed.pdf", **fixed)
    if is_old:
        edit_manifest("book.json", as_release_1_wrote)
    assert [gridpress.json("recover", "book.json", *LOST)[0]["restored"] for _ in "12"] == [8, 0]
    gridpress("lock", "book.yaml", *LOST)
    for _ in range(2):
        gridpress("book", "book.yaml", "-o", "again.pdf", *LOST, **fixed)
        assert Path("again.pdf").read_bytes() == Path("printed.pdf").read_bytes()
    gridpress("verify", *LOST)


def test_a_rebuild_keeps_the_manifest_of_a_book_that_the_ledger_has_lost(gridpress):
    command = "book.yaml", "--manifest", "book.json"
    for _ in range(2):
        build(gridpress, *command, sections=TWO_PARTS)
    gridpress("book", *command, "--new-edition")
    assert not list(Path().glob("*.old*"))
    printed, manifest = ids(gridpress, "--edition", "book.yaml"), Path("book.json").read_bytes()
    assert "kept as book.json.old." in gridpress("book", *command, *LOST).stderr
    assert "kept as book.json.old2." in gridpress("book", *command, "--db", "third.db").stderr
    assert Path("book.json.old").read_bytes() == manifest
    name = gridpress.json("recover", "book.json.old", *LOST)[0]["edition"]
    assert ids(gridpress, "--edition", name, *LOST) == printed


def test_a_replacement_sorts_by_its_own_effort_when_its_section_grows(gridpress):
    stock_up(gridpress, 40, "--level", "easy")
    build(gridpress, "book.yaml", "--seed", 1, sections="{level: easy, count: 3}")
    for number in 1, 2, 3:
        gridpress("swap", "--edition", "book.yaml", "--number", number, "--seed", 1)
    build(gridpress, "book.yaml", "--seed", 1, sections="{level: easy, count: 37}")
    efforts = [puzzle["effort"] for puzzle in gridpress.json("list", "--edition", "book.yaml")]
    assert efforts == sorted(efforts)


def test_recovering_undoes_a_rebuild_but_overwrites_no_other_book(gridpress):
    build(gridpress, "book.yaml", "--manifest", "book.json", sections=TWO_PARTS)
    printed = ids(gridpress, "--edition", "book.yaml")
    build(gridpress, "book.yaml", *LOST)
    assert gridpress.json("recover", "book.json", *LOST)[0]["displaced"] == 7
    assert ids(gridpress, "--edition", "book.yaml", *LOST) == printed
    build(gridpress, "book.yaml", "--db", "other.db", sections=TWO_PARTS, title="Another")
    gridpress("recover", "book.json", "--db", "other.db")
    assert [(e["title"], e["puzzles"]) for e in gridpress.json("editions", "--db", "other.db")] == [
        ("Another", 7), ("Test", 7)]


def test_a_locked_book_and_manifests_that_disagree_are_refused(gridpress):
    build(gridpress, "book.yaml", "--manifest", "first.json", sections=TWO_PARTS)
    gridpress("swap", "--edition", "book.yaml", "--number", 2)
    build(gridpress, "book.yaml", "--manifest", "second.json")
    gridpress("lock", "book.yaml")
    before = gridpress.json("list")
    assert "--force" in gridpress("recover", "first.json", status=1).stderr
    said = gridpress("recover", "first.json", "second.json", "--force", status=1).stderr
    assert "recover only the one that was printed" in said and gridpress.json("list") == before


@pytest.mark.parametrize("change, message", [
    (lambda m: m.update(draft=True), "draft"),
    (lambda m: m.pop("edition"), "no manifest"),
    (lambda m: m["grids"][0].update(id="000000000000"), "entry 1: the puzzle is not the one"),
    (lambda m: m["grids"][1].update(puzzle="1" * 81), "entry 2"),
    (lambda m: m["grids"][1].update(number=1), "out of order"),
    (lambda m: m["grids"][1].update(number="2"), "whole number"),
    (lambda m: m["grids"][0].update(section=0), "whole number"),
])
def test_a_damaged_manifest_recovers_nothing(gridpress, change, message):
    build(gridpress, "book.yaml", "--manifest", "book.json", sections=TWO_PARTS)
    gridpress("release", "book.yaml")
    edit_manifest("book.json", change)
    said = gridpress("recover", "book.json", status=1).stderr
    assert "book.json: " in said and message in said and gridpress.json("editions") == []


@pytest.mark.parametrize("keys", [{}, {"start": "2027-01-03", "edition": "", "title": "Herald"}])
def test_a_recovered_series_carries_on_in_the_middle_of_a_week(gridpress, keys):
    write_series(**keys)
    first = export(gridpress, "2027-01-04", "2027-01-05", folder="first")
    second = export(gridpress, "2027-01-06", "2027-01-12")
    edit_manifest("first/manifest.json", as_release_1_wrote)
    edit_manifest("out/manifest.json", as_release_1_wrote)
    said = gridpress("recover", "out/manifest.json", *LOST).stderr
    assert "the solution of 2027-01-05, which the ledger lacks" in said
    assert "Warning" not in gridpress("recover", "first/manifest.json", *LOST).stderr
    issues = export(gridpress, "2027-01-04", "2027-01-13", *LOST)
    assert issues[:-1] == first + second and calendar_of(issues)[-1] == ("01-13", 8, "01-12")
    gridpress("verify", *LOST)


@pytest.mark.parametrize("first", ["2037-01-01", "2037-01-05"])
def test_an_export_of_the_wrong_year_is_taken_back_whole(gridpress, first):
    write_series()
    export(gridpress, "2027-01-04", "2027-01-08")
    wrong = export(gridpress, first, "2037-01-06")[5:]
    gridpress("withdraw", "herald", "--from", first)
    assert gridpress.json("editions")[0]["last_issue"] == "2027-01-08"
    write_series("mon sun")
    issues = export(gridpress, "2027-01-11", "2027-01-17")
    assert calendar_of(issues)[5:] == [("01-11", 6, "01-08"), ("01-17", 7, "01-11")]
    assert not {issue["id"] for issue in wrong} & set(ids(gridpress, "--unused"))
    gridpress("verify")


def test_the_next_export_removes_the_files_of_withdrawn_dates(gridpress):
    write_series("mon")
    export(gridpress, "2027-01-04", "2027-01-11")
    export(gridpress, "2037-01-05", "2037-01-12")
    gridpress("withdraw", "herald", "--from", "2037-01-01")
    gridpress("withdraw", "herald", "--date", "2027-01-11")
    export(gridpress, "2027-01-18", "2027-01-18")
    assert {path.name[:10] for path in Path("out").glob("20*")} == {"2027-01-04", "2027-01-18"}


def test_a_series_that_is_withdrawn_whole_can_start_earlier(gridpress):
    write_series()
    export(gridpress, "2037-01-05", "2037-01-06")
    gridpress("withdraw", "paper.yaml", "--from", "2037-01-01")
    assert calendar_of(export(gridpress, "2027-01-04", "2027-01-04")) == [("01-04", 1, "")]


def test_a_cancelled_date_stays_out_and_the_solutions_follow_on(gridpress):
    write_series("mon", first_number=10)
    export(gridpress, "2027-01-04", "2027-01-25")
    assert "Export 2027-01-18 again" in gridpress("withdraw", "herald", "--date",
                                                  "2027-01-11").stderr
    gridpress("withdraw", "herald", "--date", "2027-01-25")
    assert calendar_of(export(gridpress, "2027-02-01", "2027-02-01")) == [
        ("01-04", 10, ""), ("01-18", 12, "01-04"), ("02-01", 14, "01-18")]
    gridpress("withdraw", "herald", "--date", "2027-01-04")
    assert calendar_of(export(gridpress, "2027-01-04", "2027-01-18"))[0] == ("01-18", 12, "")
    assert "no issue of" in gridpress("withdraw", "herald", "--date", "2027-01-11", status=1).stderr
    gridpress("lock", "herald")
    assert "--force" in gridpress("withdraw", "herald", "--from", "2027-01-01", status=1).stderr
    gridpress("withdraw", "herald", status=2)
    gridpress("verify")


def test_a_merge_carries_a_withdrawal_over_and_does_not_undo_one(gridpress):
    write_series()
    export(gridpress, "2027-01-04", "2027-01-08")
    for name in "early.db", "late.db":
        gridpress("backup", name)
    gridpress("withdraw", "herald", "--from", "2027-01-07", "--db", "late.db")
    gridpress("merge", "late.db", "early.db")
    assert [edition["last_issue"] for edition in gridpress.json("editions")] == ["2027-01-06"]
    gridpress("verify")


@pytest.mark.parametrize("days_ahead, is_warned", [(-7, True), (7, False)])
def test_releasing_issues_whose_dates_have_passed_is_warned_of(gridpress, days_ahead, is_warned):
    write_series("mon tue wed thu fri sat sun")
    day = date.today() + timedelta(days_ahead)
    export(gridpress, day, day)
    assert (f"{day} has passed" in gridpress("release", "herald").stderr) == is_warned


def test_a_series_takes_over_a_catalogue_without_printing_it_again(gridpress):
    old = lines(gridpress, 2, "--level", "easy")
    gridpress("import", "--edition", "herald", *old)
    write_series()
    assert not {issue["puzzle"] for issue in export(gridpress, "2027-01-04", "2027-01-08")} & {*old}
    assert [(e["kind"], e["dropped"]) for e in gridpress.json("editions")] == [("series", 2)]


def efforts(gridpress, edition):
    return [puzzle["effort"] for puzzle in gridpress.json("list", "--edition", edition)]


def test_a_replacement_lies_between_its_neighbours_in_effort(gridpress):
    build(gridpress, "book.yaml", "--seed", 1, sections="{level: easy, count: 12}")
    write_series()
    export(gridpress, "2027-01-04", "2027-01-08", "--seed", 2)
    for number in 1, 4, 7, 12:
        [new] = gridpress.json("swap", "--edition", "book.yaml", "--number", number, "--seed", 3)
        assert new["number"] == number
    for day in "2027-01-05", "2027-01-08":
        [new] = gridpress.json("swap", "--edition", "herald", "--date", day, "--seed", 4)
        assert new["date"] == day
    for edition in "book.yaml", "herald":
        assert efforts(gridpress, edition) == sorted(efforts(gridpress, edition))


def test_a_swap_by_place_must_mean_one_puzzle(gridpress):
    Path("paper.yaml").write_text("{days: {mon: [easy, easy]}, formats: [json]}")
    first, _ = export(gridpress, "2027-01-04", "2027-01-04")
    issue = ("swap", "--edition", "paper.yaml", "--date", "2027-01-04")
    assert "--slot" in gridpress(*issue, status=2).stderr
    assert "no slot 3" in gridpress(*issue, "--slot", 3, status=1).stderr
    assert f"replaces {first['id']}" in gridpress(*issue, "--slot", 1).stdout
    assert "no puzzle numbered 2" in gridpress(*issue[:3], "--number", 2, status=1).stderr
    gridpress("swap", "--number", 1, status=2)
