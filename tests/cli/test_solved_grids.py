"""A grid with no empty cell is never taken for a puzzle."""

import json
import shutil
from pathlib import Path

import pytest

from books import Book, write_layout
from program import DATA
from stocking import ids, sql

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "417369825632158947958724316825437169791586432346912758289643571573291684164875293"


@pytest.mark.parametrize("flags", [(), ("--draft",)])
def test_a_file_of_solutions_is_refused_at_its_line(gridpress, flags):
    Path("mine.txt").write_text(f"{PUZZLE}\n{SOLVED}\n")
    said = gridpress("book", write_layout(sections=[{"file": "mine.txt"}]), *flags, status=1).stderr
    assert "mine.txt:2" in said and "every cell is filled" in said
    assert not Path("output").exists() and not (gridpress.db.exists() and ids(gridpress))


def test_those_that_the_first_release_stored_are_reported_and_never_picked(gridpress):
    """The database has one in the edition "answers", and one that was released to stock."""
    shutil.copyfile(DATA / "databases" / "solved-grids.db", gridpress.db)
    (held,), (loose,) = sql(gridpress.db, "SELECT id FROM puzzle_list ORDER BY edition IS NULL")
    done = gridpress("verify", status=1)
    said = done.stdout + done.stderr
    assert f"{held} of the edition answers: every cell" in said and f"{loose}: every cell" in said
    assert "the database is damaged" not in said

    book = Book(gridpress, write_layout(sections=[{"level": "beginner", "count": 2}]))
    assert not {held, loose} & {*book.ids()}
    chosen = write_layout("chosen", sections=[{"ids": [loose]}])
    assert "every cell filled" in gridpress("book", chosen, status=1).stderr

    gridpress("reject", held, loose)
    gridpress("verify")


def test_a_merge_keeps_them_on_record_and_rejects_them(gridpress):
    shutil.copyfile(DATA / "databases" / "solved-grids.db", "old.db")
    said = gridpress("merge", "old.db").stderr
    rejected = ids(gridpress, "--status", "rejected")
    assert len(rejected) == 2 and all(f"{id} is kept on record" in said for id in rejected)
    assert ids(gridpress, "--edition", "answers") == rejected[:1]
    assert gridpress("merge", "old.db").stderr == ""
    assert len(sql(gridpress.db, "SELECT * FROM decision_list")) == 2
    gridpress("verify")


def test_a_recovered_book_keeps_one_on_record_and_prints_another_in_its_place(gridpress):
    solved, puzzle = "HZFYRNDVVWFV", gridpress.json("rate", PUZZLE)[0]["id"]
    Path("old.json").write_text(json.dumps({"edition": "old", "title": "Old", "grids": [
        {"number": 1, "id": solved, "level": "beginner", "puzzle": SOLVED},
        {"number": 2, "id": puzzle, "level": "beginner", "puzzle": PUZZLE}]}))
    assert f"{solved} is kept on record" in gridpress("recover", "old.json").stderr
    assert ids(gridpress, "--edition", "old") == [solved, puzzle]
    assert ids(gridpress, "--status", "rejected") == [solved]
    gridpress("verify")
    Path("old.yaml").write_text(
        "{edition: old, title: Old, sections: [{level: beginner, count: 2}]}")
    first, second = Book(gridpress, "old.yaml").ids()
    assert first != solved and second == puzzle
