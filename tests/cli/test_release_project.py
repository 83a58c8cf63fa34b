"""A project of release 1, moved to another folder, rebuilds what it has already published."""

import json
import shutil
from pathlib import Path

import pytest

from books import Book, box, page_texts, read_grids
from release import RELEASE, grids_by_page, heading_pages, move_project_to, pinned, schedule
from stocking import sql

BOOKS = pinned("books.json")
SERIES = pinned("series.json")


@pytest.fixture
def project(gridpress):
    return move_project_to(gridpress)


@pytest.fixture(params=["own copies", "built in"])
def either_project(project, request):
    """Someone who never ran `init` has only the database, and gets today's templates."""
    if request.param == "built in":
        shutil.rmtree("templates")
        shutil.rmtree("config")
    return project


def stored(statement):
    """Asks the database as release 1 left it."""
    shutil.copy(RELEASE / "project" / "db" / "puzzles.db", "released.db")
    return sql("released.db", statement)


def assert_digits_are_as_stored(book):
    """Reads back every puzzle and solution but a killer's, whose sums stand among its digits."""
    digits = {id: {"puzzle": puzzle, "solution": solution}
              for id, puzzle, solution in stored("SELECT id, puzzle, solution FROM puzzles")}
    grids = [grid for grid in book.grids() + book.grids("solution") if grid["variant"] != "killer"]
    assert list(read_grids(book.pdf, grids)) == [digits[grid["id"]][grid["role"]] for grid in grids]


@pytest.mark.parametrize("layout", BOOKS)
def test_a_book_keeps_its_puzzles_its_pages_and_its_cover(either_project, layout):
    then = BOOKS[layout]
    cover = ["--cover", "cover.pdf"] if then["cover"] else []
    book = Book(either_project, layout, "--no-generate", *cover)
    assert book.pages == then["pages"]
    assert (len(page_texts(book.pdf)) - 1, box(book.pdf)) == (then["sides"], then["paper"])
    assert grids_by_page(book.manifest) == then["grids"]
    assert heading_pages(book.pdf, then["headings"]) == then["headings"]
    if cover:
        assert box("cover.pdf") == then["cover"]
    if then["sides"] == then["pages"]:  # a booklet's pages are not the PDF's
        assert_digits_are_as_stored(book)


@pytest.mark.parametrize("layout", SERIES)
def test_a_series_keeps_the_puzzle_of_each_date_and_number(either_project, layout):
    issues = SERIES[layout]
    either_project("newspaper", layout, "--from", issues[0]["date"], "--to", issues[-1]["date"],
                   "--no-generate", "-o", "issues")
    assert schedule(json.loads(Path("issues/manifest.json").read_text(encoding="utf-8"))) == issues


def test_a_series_carries_on_where_it_stopped(project):
    last = SERIES["herald.yaml"][-1]
    project("newspaper", "herald.yaml", "--from", "2027-01-18", "--to", "2027-01-18", "--seed", 1,
            "-o", "issues")
    [issue] = json.loads(Path("issues/manifest.json").read_text(encoding="utf-8"))["issues"]
    assert (issue["number"], issue["previous"]) == (last["number"] + 1, last["date"])
    assert (issue["id"],) not in stored("SELECT id FROM puzzles")


def test_the_locked_book_is_still_locked(project):
    layout = Path("printed.yaml")
    layout.write_text(layout.read_text().replace("medium, count: 6", "medium, count: 4"))
    assert "locked" in project("book", layout, status=1).stderr


def test_the_database_opens_whole(project):
    project("verify")
    assert (sorted((puzzle["id"], puzzle["edition"]) for puzzle in project.json("list"))
            == sorted(stored("SELECT id, edition FROM puzzle_list")))
