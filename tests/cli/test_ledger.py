"""Which puzzles an edition gets and keeps."""

import json
import random
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from stocking import HOPELESS, build, disguise, ids, lines, stock_up, wait_for

EASY = "{level: easy, count: 4}"


def held(gridpress, edition="book.yaml"):
    return ids(gridpress, "--edition", edition)


def test_a_rebuild_keeps_its_puzzles_and_a_copy_gets_none_of_them(gridpress):
    build(gridpress, "book.yaml", sections=EASY)
    first = held(gridpress)
    assert "4 puzzles kept, 0 new" in build(gridpress, "./book.yaml").stderr
    shutil.copy("book.yaml", "copy.yaml")
    build(gridpress, "copy.yaml")
    assert held(gridpress) == first
    assert len(set(first + held(gridpress, "copy.yaml"))) == 8


def test_changed_counts_and_order_keep_every_puzzle_and_dropped_ones_stay_owned(gridpress):
    stock_up(gridpress, 20, "--level", "easy")
    build(gridpress, "book.yaml", sections="{level: beginner, count: 3}, {rating: 1-1.5, count: 3}")
    first = held(gridpress)
    build(gridpress, "book.yaml", sections="{rating: 1-1.5, count: 3}, {level: beginner, count: 3}")
    assert held(gridpress) == first[3:] + first[:3]
    assert "4 dropped" in build(gridpress, "book.yaml", sections="{level: easy, count: 2}").stderr
    assert set(ids(gridpress, "--edition", "book.yaml", "--dropped")) == set(first)
    assert not set(first) & set(ids(gridpress, "--unused"))
    result = build(gridpress, "book.yaml", sections=EASY + ", {level: beginner, count: 3}")
    assert "6 puzzles kept, 1 new" in result.stderr
    gridpress("release", "book.yaml")
    assert len(ids(gridpress, "--unused")) == 23 and gridpress.json("editions") == []


def test_a_changed_title_is_refused_until_the_answer_is_given_and_then_remembered(gridpress):
    build(gridpress, "my book.yaml", sections=EASY, title="Sudoko")
    first = held(gridpress, "my book.yaml")
    refusal = build(gridpress, "my book.yaml", sections=EASY, title="Sudoku", status=1).stderr
    assert "--edition 'my book.yaml'" in refusal and "--new-edition" in refusal
    build(gridpress, "my book.yaml", "--edition", "my book.yaml")
    assert "4 puzzles kept" in build(gridpress, "my book.yaml").stderr
    build(gridpress, "my book.yaml", "--new-edition", sections=EASY, title="Sudoku 2")
    assert "4 puzzles kept" in build(gridpress, "my book.yaml").stderr
    old, new = [held(gridpress, edition["name"]) for edition in gridpress.json("editions")]
    assert old == first and not set(old) & set(new)
    assert held(gridpress, "my book.yaml") == new


def test_a_moved_layout_is_refused_until_the_answer_is_given_and_then_remembered(gridpress):
    build(gridpress, "book.yaml", sections=EASY)
    first = held(gridpress)
    Path("book.yaml").rename("moved.yaml")
    assert "which is gone" in build(gridpress, "moved.yaml", status=1).stderr
    build(gridpress, "moved.yaml", "--edition", "book.yaml")
    build(gridpress, "moved.yaml")
    assert held(gridpress, "moved.yaml") == first and len(gridpress.json("editions")) == 1
    shutil.copy("moved.yaml", "book.yaml")
    assert "0 puzzles kept" in build(gridpress, "book.yaml").stderr


def test_a_layout_that_moves_and_changes_its_title_need_name_its_edition_only_once(gridpress):
    build(gridpress, "book.yaml", sections=EASY)
    Path("book.yaml").unlink()
    build(gridpress, "moved.yaml", "--edition", "book.yaml", sections=EASY, title="Another")
    assert "4 puzzles kept" in build(gridpress, "moved.yaml").stderr


@pytest.mark.parametrize("title", ["title: Test", ""])
def test_a_project_folder_can_move_and_a_copy_of_it_is_asked_about(gridpress, title):
    def run(folder, *args, **options):
        return gridpress(*args, cwd=folder, env={"GRIDPRESS_DB": None}, **options).stderr

    Path("first/db").mkdir(parents=True)
    Path("first/book.yaml").write_text(f"{title}\nsections: [{EASY}]")
    run("first", "book", "book.yaml")
    Path("first").rename("moved")
    run("moved", "lock", "book.yaml")
    assert "4 puzzles kept" in run("moved", "book", "book.yaml")
    shutil.copytree("moved", "copy")
    assert "is a copy" in run("copy", "book", "book.yaml", status=1)
    assert "0 puzzles kept" in run("copy", "book", "book.yaml", "--new-edition")
    assert "4 puzzles kept" in run("copy", "book", "book.yaml")


def test_naming_an_edition_after_its_own_layout_is_the_same_as_not_naming_it(gridpress):
    build(gridpress, "book.yaml", "--edition", "book.yaml", sections=EASY)
    assert "4 puzzles kept" in build(gridpress, "book.yaml").stderr


def test_an_edition_is_suggested_for_its_file_name_or_title(gridpress):
    build(gridpress, "book.yaml", sections=EASY, title="Train Sudoku")
    for typed in ["book", "elsewhere/book.yml", "train sudoku"]:
        refusal = gridpress("lock", typed, status=1).stderr
        assert f'did you mean "{gridpress.folder}/book.yaml"' in refusal


def test_a_name_is_not_assumed_for_the_next_build_and_serves_one_kind(gridpress):
    build(gridpress, "book.yaml", "--edition", "spring", sections=EASY)
    assert "the edition spring" in build(gridpress, "book.yaml", status=1).stderr
    assert "is a book" in gridpress("import", "--edition", "spring", lines(gridpress, 1)[0],
                                    status=1).stderr
    build(gridpress, "book.yaml", "--edition", "spring", "--new-edition", status=2)


def test_drafts_and_failed_builds_claim_nothing(gridpress):
    build(gridpress, "book.yaml", "--draft", sections=EASY)
    assert not gridpress.db.exists()
    stock_up(gridpress, 3, "--level", "easy")
    before = gridpress.json("list")
    build(gridpress, "book.yaml", "--draft")
    assert "1 puzzle short" in build(gridpress, "book.yaml", "--no-generate", status=1).stderr
    Path("file").write_text("")
    build(gridpress, "book.yaml", "-o", "file/book.pdf", status=1)
    assert gridpress.json("list") == before and gridpress.json("editions") == []


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_book_that_is_generating_blocks_nobody_and_can_be_killed(gridpress, number):
    stock_up(gridpress, 4, "--level", "easy")
    Path("slow.yaml").write_text(f"sections: [{EASY}, {{{HOPELESS}, count: 2}}]")
    with gridpress.start("book", "slow.yaml", "--jobs", 2) as slow:
        try:
            threads = Path(f"/proc/{slow.pid}/task")
            wait_for(lambda: len(list(threads.iterdir())) > 1, "the generator")
            build(gridpress, "book.yaml", "--no-generate", sections="{level: easy, count: 3}")
            slow.send_signal(number)
            assert slow.wait(60) == -number
        finally:
            slow.kill()
    assert len(gridpress.json("editions")) == len(ids(gridpress, "--unused")) == 1


def test_a_locked_book_can_be_reprinted_but_changes_only_by_force(gridpress):
    build(gridpress, "book.yaml", sections=EASY)
    first = held(gridpress)
    gridpress.json("lock", "book.yaml")
    gridpress("reject", first[1])
    gridpress("relevel", first[2], "hard")
    assert "has been rejected, but stays" in build(gridpress, "book.yaml").stderr
    assert "--force" in gridpress("swap", first[1], status=1).stderr
    for count in [3, 5]:
        sections = f"{{level: easy, count: {count}}}"
        assert "--force" in build(gridpress, "book.yaml", sections=sections, status=1).stderr
    assert held(gridpress) == first
    build(gridpress, "book.yaml", "--force")
    assert set(first) - set(held(gridpress)) == {first[1]}


def test_a_rejected_puzzle_is_replaced_alone_by_a_swap_or_a_rebuild(gridpress):
    stock_up(gridpress, 30, "--level", "easy")
    build(gridpress, "book.yaml", sections="{level: easy, count: 6, clues: 28-30}")
    expected = held(gridpress)
    assert f"gridpress swap {expected[2]}" in gridpress("reject", expected[2]).stderr
    [replacement] = gridpress.json("swap", expected[2])
    assert replacement["number"] == 3 and 28 <= replacement["clues"] <= 30
    assert "does not print" in gridpress("swap", expected[2], status=1).stderr
    expected[2] = replacement["id"]
    assert "6 puzzles kept" in build(gridpress, "book.yaml").stderr
    assert held(gridpress) == expected
    gridpress("reject", expected[4])
    assert "has been rejected, so another" in build(gridpress, "book.yaml").stderr
    assert [old == new for old, new in zip(expected, held(gridpress))] == [1, 1, 1, 1, 0, 1]


def test_a_swap_remembers_every_key_of_the_order(gridpress):
    pattern = lines(gridpress, 1, "--level", "beginner")[0]
    Path("pattern.txt").write_text(pattern)
    build(gridpress, "book.yaml", sections="{count: 1, pattern: pattern.txt}, {count: 1, "
          "blanks: 40, technique: naked-single, rating: 2.3, minutes: 1-60, symmetry: mirror}")
    for old in held(gridpress):
        assert f"replaces {old}" in gridpress("swap", old).stdout
    first, second = gridpress.json("list", "--edition", "book.yaml")
    assert [c == "." for c in first["puzzle"]] == [c == "." for c in pattern]
    assert second["hardest"] == "naked-single"
    assert "2 puzzles kept" in build(gridpress, "book.yaml").stderr


def test_picking_honours_the_reviewer(gridpress):
    stock_up(gridpress, 5, "--level", "easy")
    rejected, moved, approved, *rest = ids(gridpress)
    gridpress("reject", rejected)
    gridpress("relevel", moved, "hard")
    gridpress("approve", approved)
    only = "{level: easy, count: %d, approved: true}"
    assert "1 approved puzzle short" in build(gridpress, "book.yaml", sections=only % 2,
                                              status=1).stderr
    build(gridpress, "book.yaml", "--no-generate",
          sections=only % 1 + ", {level: hard, count: 1}, {level: easy, count: 2}")
    assert held(gridpress)[:2] == [approved, moved] and set(held(gridpress)[2:]) == set(rest)
    gridpress("relevel", approved, "medium")
    assert "keeps its place as easy" in build(gridpress, "book.yaml").stderr


def test_no_book_gets_one_solution_twice(gridpress):
    [made] = gridpress.json("generate", "--level", "beginner", "--seed", 1)
    cell = made["puzzle"].index(".")
    sibling = made["puzzle"][:cell] + made["solution"][cell] + made["puzzle"][cell + 1:]
    Path("own.txt").write_text(f"{made['puzzle']}\n{disguise(sibling, random.Random(1))}\n")
    gridpress("import", "own.txt")
    assert "1 puzzle short" in build(gridpress, "book.yaml", "--no-generate", status=1,
                                     sections="{level: beginner, count: 2}").stderr
    assert "its solution" in build(gridpress, "book.yaml", sections="{file: own.txt}",
                                   status=1).stderr


def test_an_author_cannot_choose_what_is_rejected_or_published_elsewhere(gridpress):
    stock_up(gridpress, 3, "--level", "easy")
    free, rejected, published = gridpress.json("list")
    gridpress("reject", rejected["id"])
    gridpress("import", "--edition", "old", published["puzzle"])
    for puzzle, message in [(rejected, "rejected"), (published, "the edition old")]:
        sections = json.dumps({"ids": [free["id"], puzzle["id"]]})
        assert message in build(gridpress, "book.yaml", sections=sections, status=1).stderr
    for kept in range(2):
        own = disguise(free["puzzle"], random.Random(kept))
        Path("own.txt").write_text(own)
        assert f"{1 - kept} new" in build(gridpress, "book.yaml", sections="{file: own.txt}").stderr
        assert gridpress.json("show", "--edition", "book.yaml", "--number", 1)[0]["puzzle"] == own
    assert "change it there" in gridpress("swap", free["id"], status=1).stderr
    assert "elsewhere" in gridpress("swap", published["id"], status=1).stderr


def test_untitled_sections_are_told_apart_by_their_counts_and_chapters(gridpress):
    build(gridpress, "book.yaml", sections="{level: easy, count: 2}, {level: easy, count: 3}")
    first = held(gridpress)
    build(gridpress, "book.yaml", sections="{level: easy, count: 3}")
    assert held(gridpress) == first[2:]
    chapter = "{title: %s, level: beginner, count: 1}, {level: easy, count: 2, opener: false}"
    build(gridpress, "two.yaml", sections=f"{chapter % 'A'}, {chapter % 'B'}", title="Two")
    first = held(gridpress, "two.yaml")
    build(gridpress, "two.yaml", sections=chapter % "B", title="Two")
    assert held(gridpress, "two.yaml") == first[3:]


def test_a_book_is_set_again_if_its_puzzles_are_taken_while_it_is_painted(gridpress):
    """The test holds the write lock throughout, so the pages are painted without it."""
    stock_up(gridpress, 4, "--level", "easy")
    taken = ids(gridpress)[0]
    Path("book.yaml").write_text(f"sections: [{EASY}]")
    with closing(sqlite3.connect(gridpress.db, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        with gridpress.start("book", "book.yaml", "-o", "new/book.pdf", "--manifest",
                             "book.json") as building:
            wait_for(Path("new").exists, "the painted pages to be staged")
            other.execute("INSERT INTO editions (name, kind, title, created) "
                          "VALUES ('rival', 'catalogue', '', 1)")
            other.execute("INSERT INTO claims (edition, puzzle, placed, number, slot, level, "
                          "effort) SELECT 1, serial, 1, 1, 0, 1, 0 FROM puzzles WHERE id = ?",
                          [taken])
            other.execute("COMMIT")
            assert "set again" in building.communicate()[1] and building.returncode == 0
    printed = {grid["id"] for grid in json.loads(Path("book.json").read_text())["grids"]}
    assert printed == set(held(gridpress)) and len(printed) == 4 and taken not in printed


@pytest.mark.parametrize("keys, count, message", [
    ("printer: kdp", 900, "may have at most 828"),
    ("printer: kdp", 2, "needs at least 24"),
    ("printer: kdp\npage: {margins: {inside: 0.375in}}", 200, "needs 0.5 in"),
])
def test_a_book_that_cannot_fit_is_refused_before_generating(gridpress, keys, count, message):
    Path("book.yaml").write_text(f"{keys}\nsections: [{{{HOPELESS}, count: {count}, per_page: 1}}]")
    assert message in gridpress("book", "book.yaml", "--timeout", 20, status=1).stderr


@pytest.mark.parametrize("layout, command", [
    (f"sections: [{EASY}, {{{HOPELESS}, count: 1}}]", ["book"]),
    (f"days: {{mon: [easy, easy, easy, easy, {{{HOPELESS}}}]}}",
     ["newspaper", "--from", "2027-01-04", "--to", "2027-01-04"]),
])
def test_a_build_that_runs_out_of_time_keeps_what_it_found_as_stock(gridpress, layout, command):
    Path("slow.yaml").write_text(layout)
    said = gridpress(*command, "slow.yaml", "--timeout", 1, "--jobs", 1, status=1).stderr
    assert "Kept 4 new puzzles" in said and "allow more time" in said
    assert len(ids(gridpress, "--unused")) == 4 and gridpress.json("editions") == []
