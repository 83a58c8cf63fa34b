"""A grid with no empty cell is never stored or printed as a puzzle."""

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
