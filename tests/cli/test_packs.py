"""Packs: exports that claim their puzzles, SQLite files, and the choice of order and columns."""

import csv
import io
import json
from pathlib import Path

import pytest

from stocking import build, ids, sql, stock_up


@pytest.fixture(autouse=True)
def stock(gridpress):
    stock_up(gridpress, 24, "--size", 6, "--level", "easy")


def test_packs_claimed_at_once_never_overlap_nor_take_what_is_printed_or_rejected(gridpress):
    build(gridpress, "book.yaml", "--no-generate", sections="{size: 6, level: easy, count: 3}")
    rejected = ids(gridpress, "--unused")[0]
    gridpress("reject", rejected)
    runs = [gridpress.start("export", "--claim", name, "--count", 5, "-o", f"{name}.sqlite")
            for name in "abcd"]
    for run in runs:
        run.communicate()
    packs = [[row[0] for row in sql(f"{name}.sqlite", "SELECT id FROM puzzles ORDER BY rowid")]
             for name in "abcd"]
    assert packs == [ids(gridpress, "--edition", name) for name in "abcd"]
    assert len({*sum(packs, []), *ids(gridpress, "--edition", "book.yaml"), rejected}) == 24
    gridpress("verify")


@pytest.mark.parametrize("flags, status, words", [
    (["--count", 25, "-o", "pack.json"], 1, "the stock has 24"),
    (["--level", "hard"], 1, "the stock has 0"),
    (["-o", "taken/pack.json"], 1, "taken"),
    (["-o", "backup.db"], 1, "not an earlier pack"),
    (["--format", "opensudoku"], 1, "cannot hold"),
    (["--format", "sqlite"], 2, "-o"),
    (["--format", "csv", "--columns", "id,techniques"], 2, "CSV has no column"),
    (["--format", "json", "--columns", "id,puzle"], 2, 'did you mean "puzzle"'),
    (["--columns", "id"], 2, "needs --format"),
    (["--sort", "efort"], 2, 'did you mean "effort"'),
    (["--edition", "pack"], 2, "give one of them"),
])
def test_a_pack_that_fails_claims_and_writes_nothing(gridpress, flags, status, words):
    Path("taken").write_text("a file")
    gridpress("backup", "backup.db")
    done = gridpress("export", "--claim", "pack", *flags, status=status)
    assert words in done.stderr and not done.stdout and not Path("pack.json").exists()
    assert gridpress.json("editions") == []


def test_a_name_used_again_adds_to_a_pack_but_not_to_a_book_or_a_locked_one(gridpress):
    first, second = (gridpress.json("export", "--claim", "pack", "--count", 2) for _ in range(2))
    assert first + second == gridpress.json("export", "--edition", "pack")
    assert [puzzle["number"] for puzzle in first + second] == [1, 2, 3, 4]
    gridpress("lock", "pack")
    assert "--force" in gridpress("export", "--claim", "pack", status=1).stderr
    build(gridpress, "book.yaml", "--edition", "Book", sections="{size: 6, count: 1}")
    for name in ("Book", "book.yaml"):
        said = gridpress("export", "--claim", name, status=1).stderr
        assert said == "gridpress: the edition Book is a book; choose another name\n"


def test_sqlite_has_one_table_that_agrees_with_json(gridpress):
    stock_up(gridpress, 1, "--size", 6, "--variant", "killer")
    for _ in range(2):
        gridpress("export", "-o", "pack.sqlite")
    assert sql("pack.sqlite", "SELECT name FROM sqlite_master") == [("puzzles",)]
    assert sql("pack.sqlite", "PRAGMA integrity_check") == [("ok",)]
    keys = ["id", "size", "variant", "puzzle", "solution", "level", "rating", "effort"]
    puzzles = gridpress.json("export")
    assert sql("pack.sqlite", f"SELECT {','.join(keys)} FROM puzzles") == [
        tuple(puzzle[key] for key in keys) for puzzle in puzzles]
    [(cages,)] = sql("pack.sqlite", "SELECT cages FROM puzzles WHERE cages NOT NULL")
    assert json.loads(cages) == puzzles[-1]["cages"]


def test_a_count_follows_the_sort_except_in_a_claim(gridpress):
    puzzles = gridpress.json("export")
    by_clues = sorted(puzzles, key=lambda puzzle: (puzzle["clues"], -puzzle["effort"]))
    assert gridpress.json("export", "--sort", "clues,-effort", "--count", 9) == by_clues[:9]
    assert gridpress.json("export", "--sort", "id") == sorted(puzzles, key=lambda one: one["id"])
    pack = gridpress.json("export", "--claim", "pack", "--sort", "-effort", "--count", 9)
    assert [one["id"] for one in pack] == [
        one["id"] for one in sorted(puzzles[:9], key=lambda one: -one["effort"])]
    assert gridpress.json("export", "--edition", "pack", "--sort", "-number") == pack[::-1]


def test_columns_come_in_the_order_given(gridpress):
    name = 'Pack, "one"'
    keys = ["rating", "edition", "id"]
    whole = gridpress.json("export", "--claim", name, "--count", 3)
    rows = [[puzzle[key] for key in keys] for puzzle in whole]
    chosen = ["export", "--edition", name, "--columns", ",".join(keys)]
    assert [list(one.items()) for one in gridpress.json(*chosen)] == [
        list(zip(keys, row)) for row in rows]
    assert list(csv.reader(io.StringIO(gridpress(*chosen, "--format", "csv").stdout))) == [
        keys, *[[str(value) for value in row] for row in rows]]
    gridpress(*chosen, "-o", "pack.db")
    assert sql("pack.db", "SELECT * FROM puzzles") == [tuple(row) for row in rows]
