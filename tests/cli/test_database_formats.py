"""A database of each released format opens whole; tests/data/databases/README.md describes them."""

import json
import shutil
from pathlib import Path

import pytest

from program import DATA, ROOT
from servers import Server
from stocking import ids, sql

DATABASES = DATA / "databases"
FORMATS = range(1, len(list((ROOT / "db").glob("*.sql"))) + 1)


def open_format(gridpress, number):
    """Returns another copy, which gridpress does not touch."""
    shutil.copyfile(DATABASES / f"format-{number}.db", gridpress.db)
    return shutil.copyfile(gridpress.db, "released.db")


def columns(path, table):
    return [name for name, in sql(path, "SELECT name FROM pragma_table_info(?)", table)]


def schema(path):
    return sql(path, "SELECT name, sql FROM sqlite_schema ORDER BY name")


@pytest.mark.parametrize("number", FORMATS)
def test_each_format_keeps_its_puzzles_and_its_views(gridpress, number):
    released = open_format(gridpress, number)
    assert sql(released, "PRAGMA user_version") == [(number,)]
    expected = (DATABASES / f"format-{number}.jsonl").read_text().splitlines()
    assert gridpress.json("verify") == [{"checked": len(expected), "faults": 0, "shared": 0}]
    for old, now in zip(map(json.loads, expected), gridpress.json("list"), strict=True):
        assert {key: now[key] for key in old} == old
    views = sql(released, "SELECT name FROM sqlite_schema WHERE name GLOB '*_list'")
    assert len(views) >= 4
    for view, in views:
        query = f"SELECT * FROM {view}"
        assert sql(gridpress.db, query) == sql(released, query) != []


@pytest.mark.parametrize("number", FORMATS)
def test_each_format_is_upgraded_to_the_schema_of_a_new_database(gridpress, number):
    """So this fails if a released migration is edited."""
    open_format(gridpress, number)
    gridpress("editions")
    gridpress("generate", "--store", "--size", 4, "--db", "new.db")
    assert schema(gridpress.db) == schema("new.db")


@pytest.mark.parametrize("number", FORMATS)
def test_each_format_is_merged_whole_and_left_as_it_is(gridpress, number):
    released = open_format(gridpress, number)
    gridpress("merge", released, "--db", "new.db")
    assert Path(released).read_bytes() == gridpress.db.read_bytes()
    for command in ("list", "editions"):
        assert gridpress.json(command, "--db", "new.db") == gridpress.json(command)
    for table in ("claims", "issues", "decisions", "test_solves"):
        query = f"SELECT * FROM {table}"
        assert sorted(sql("new.db", query), key=str) == sorted(sql(gridpress.db, query), key=str)


def test_format_1_keeps_its_ledger(gridpress):
    open_format(gridpress, 1)
    assert [(e["name"], e["kind"], e["puzzles"], e["locked"])
            for e in gridpress.json("editions")] == [
        ("volume-1", "book", 3, True), ("paper", "series", 2, False),
        ("archive", "catalogue", 1, False)]
    [rejected] = ids(gridpress, "--status", "rejected")
    assert [step["note"] for step in gridpress.json("show", rejected)[0]["history"]] == ["dull"]
    Path("volume-1.yaml").write_text(
        "{title: Volume 1, sections: [{level: easy, count: 2}, {level: hard, count: 1}]}")
    assert "3 puzzles kept, 0 new" in gridpress("book", "volume-1.yaml").stderr


def test_a_killer_with_regions_stays_the_killer_that_format_1_took_it_for(gridpress):
    shutil.copyfile(DATABASES / "killer-with-regions.db", gridpress.db)
    Path("b.yaml").write_text("sections: [{variant: killer, level: easy, count: 1}]")
    for _ in range(2):
        assert "1 puzzle kept, 0 new" in gridpress("book", "b.yaml").stderr
    for view in ("puzzle_list", "stock_list"):
        assert sql(gridpress.db, f"SELECT variant FROM {view}") == [("killer",)]


def test_the_fixture_of_format_2_uses_every_column_that_the_format_adds(gridpress):
    first = shutil.copyfile(DATABASES / "format-1.db", "first.db")
    second = open_format(gridpress, 2)
    added = [(table, column)
             for table, in sql(second, "SELECT name FROM sqlite_schema WHERE type = 'table'")
             for column in columns(second, table) if column not in columns(first, table)]
    assert {"builds", "folders", "claims", "issues"} < {table for table, _ in added}
    assert [(table, column) for table, column in added
            if not sql(second, f"SELECT 1 FROM {table} WHERE {column} NOT IN (0, '')")] == []


@pytest.fixture
def second(gridpress):
    """Format 2, with its layouts, as a project that has moved."""
    open_format(gridpress, 2)
    shutil.copytree(DATABASES / "format-2", gridpress.folder, dirs_exist_ok=True)
    return gridpress


def test_format_2_keeps_its_editions(second):
    assert [(e["name"], e["puzzles"], e["dropped"], e["locked"], e.get("follows"))
            for e in second.json("editions")[3:]] == [
        ("garden", 6, 2, True, None), ("herald", 7, 2, False, None),
        ("gazette", 0, 0, True, "herald"), ("pack", 1, 0, False, None),
        ("/srv/sudoku/old.yaml", 1, 0, False, None), ("daily", 1, 0, False, None),
        ("sunday", 1, 0, False, None)]
    assert second.json("show", "776M32WVX4PZ")[0]["dropped"] == [
        {"at": "2026-12-31T06:31:22Z", "edition": "garden", "replacement": "PVWE1YNCMAVB"}]


def test_a_book_of_format_2_is_known_by_its_bytes_and_its_puzzles_follow_their_headings(second):
    printed = ids(second, "--edition", "garden")
    assert "6 puzzles kept, 0 new" in second("book", "garden.yaml").stderr
    digest = "SELECT digest FROM builds WHERE stated = 'garden'"
    assert sql(second.db, digest) == sql("released.db", digest)
    layout = Path("garden.yaml")
    lines = layout.read_text().splitlines(keepends=True)
    lines[4:6] = [line.replace("count: 2", "count: 3") for line in (lines[5], lines[4])]
    layout.write_text("".join(lines))
    assert "7 puzzles kept, 1 new" in second("book", layout, "--force").stderr
    now = ids(second, "--edition", "garden")
    assert {*printed[2:4]} < {*now[:3]} and {*printed[:2]} < {*now[3:6]}
    assert "776M32WVX4PZ" not in now  # it was swapped out, and the other only dropped


def test_a_series_of_format_2_keeps_its_issues_its_client_and_its_folders(second):
    def export(name):
        second("newspaper", f"{name}.yaml", "--from", "2027-03-01", "--to", "2027-03-10",
               "--no-generate", "-o", f"{name}-again")
        return json.loads(Path(f"{name}-again/manifest.json").read_text())["issues"]

    layout = Path("herald.yaml")
    layout.write_text(layout.read_text().replace(", solution: 7", ""))  # it has been promised
    issues, theirs = export("herald"), export("gazette")
    assert [(each["date"][-2:], each["number"], each.get("solution_date")) for each in issues] == [
        ("01", 1, "2027-03-08"), ("03", 2, None), ("08", 4, "2027-03-15"), ("10", 5, None)]
    assert [each["id"] for each in issues] == [id for id, in sql(
        "released.db", "SELECT id FROM ledger_list WHERE edition = 'herald' AND placed "
        "AND date <= '2027-03-10' ORDER BY date")]
    assert [(each["number"], each["id"]) for each in theirs] == [
        (301, issues[1]["id"]), (302, issues[3]["id"])]
    Path("herald-again").rename("herald")
    second("swap", "--edition", "herald", "--date", "2027-03-01")
    assert [folder["output"] for folder in second.json("refresh", "--check", status=1)] == [
        str(second.folder / "herald")]


def test_format_2_keeps_its_test_solves(second):
    with Server(second) as server:
        solves = server.get("puzzle", id=ids(second, "--variant", "xv")[0])["solves"]
    assert [(solve["seconds"], solve["partial"]) for solve in solves] == [(95, False), (20, True)]
