"""Releasing, recovering and restoring through the studio's routes."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from servers import Studio

BOOK = "title: Small\nsections: [{size: 6, count: 3}]\n"
SERIES = "title: Herald\nstart: 2037-02-01\ndays: {mon: {size: 6}}\nformats: [json]\n"


@pytest.fixture
def studio(gridpress):
    Path("book.yaml").write_text(BOOK)
    gridpress("book", "book.yaml", "--manifest", "book.json")
    with Studio(gridpress) as server:
        yield server


def run(studio, route, code=200, **parameters):
    state = studio.finish(studio.post(route, **parameters)["job"])
    assert state["code"] == code, state
    return state["reply"]


def held_by(gridpress, edition):
    rows = gridpress("list", "--edition", edition, "--format", "json").stdout.splitlines()
    return [json.loads(row)["id"] for row in rows]


def test_a_printed_book_is_released_only_by_force_and_can_be_recovered(gridpress, studio):
    ids = held_by(gridpress, "book.yaml")
    studio.post("lock", edition="book.yaml")
    [edition] = studio.get("ledger")["editions"]
    assert (edition["title"], edition["state"], edition["puzzles"]) == ("Small", "printed", 3)
    for force in ("", 0, "no"):
        refusal = studio.post("ledger/release", 409, edition=edition["name"], force=force)
        assert "locked" in refusal["error"]
    assert studio.post("ledger/release", edition=edition["name"], force=1)["returned"] == 3
    assert studio.get("ledger")["editions"] == []
    assert run(studio, "ledger/recover", files="book.json")["recovered"][0]["restored"] == 3
    assert held_by(gridpress, "book.yaml") == ids


def test_several_manifests_are_recovered_together_or_not_at_all(gridpress, studio):
    Path("herald.yaml").write_text(SERIES)
    gridpress("newspaper", "herald.yaml", "--from", "2037-02-01", "--to", "2037-02-28", "-o", "feb")
    for name in ("book.yaml", "herald.yaml"):
        gridpress("release", name)
    run(studio, "ledger/recover", 400, files="book.json\nherald.yaml")
    assert studio.get("ledger")["editions"] == []
    run(studio, "ledger/recover", files="book.json\nfeb/manifest.json")
    assert [(each["puzzles"], each["last_issue"]) for each in studio.get("ledger")["editions"]] == [
        (3, ""), (4, "2037-02-23")]


def test_a_backup_is_restored_and_nothing_else_is(gridpress, studio):
    ids = held_by(gridpress, "book.yaml")
    backup = run(studio, "stock/backup")["file"]
    gridpress("release", "book.yaml")
    run(studio, "ledger/merge", 400, file="book.json")
    assert run(studio, "ledger/merge", file=backup)["editions"] == 1
    assert held_by(gridpress, "book.yaml") == ids


@pytest.mark.parametrize("route, name", [("recover", "files"), ("merge", "file")])
def test_nothing_is_read_from_outside_the_project(studio, route, name):
    state = studio.finish(studio.post(f"ledger/{route}", **{name: "../elsewhere"})["job"])
    assert "outside" in state["reply"]["error"]


def test_a_check_finds_a_wrong_solution_and_rerating_leaves_a_book_alone(gridpress, studio):
    assert run(studio, "ledger/verify") == {"checked": 3, "fault_count": 0, "shared": 0}
    assert run(studio, "ledger/rerate") == {"rated": 0, "moved": 0}
    with closing(sqlite3.connect(studio.get("choices")["database"])) as database, database:
        database.execute("UPDATE puzzles SET solution = (SELECT min(solution) FROM puzzles)")
    assert run(studio, "ledger/verify")["fault_count"] >= 2
