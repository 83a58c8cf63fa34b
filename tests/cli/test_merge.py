"""Joining databases."""

import shutil
import subprocess
from pathlib import Path

from program import DATA, PROGRAM
from stocking import build, ids, lines, sql, stock_up

THEIRS = ("--db", "theirs.db")


def contents(path):
    views = ["puzzle_list", "stock_list", "ledger_list", "decision_list"]
    return [sorted(sql(path, f"SELECT * FROM {view}"), key=str) for view in views]


def test_shards_under_gnu_parallel_merge_into_the_whole_run(gridpress):
    subprocess.run(["parallel", "--will-cite", PROGRAM, "generate", "--level", "easy", "--count",
                    "50", "--seed", "7", "--shard", "{}/3", "--store", "--db", "shard-{}.db", ":::",
                    "1", "2", "3"], env={**gridpress.env, "HOME": str(gridpress.folder)},
                   check=True, capture_output=True)
    merged = gridpress.json("merge", "shard-1.db", "shard-2.db", "shard-3.db")
    assert [(part["added"], part["duplicates"]) for part in merged] == [(17, 0), (17, 0), (16, 0)]
    stored = gridpress("list", "--format", "line").stdout.split()
    assert sorted(stored) == sorted(lines(gridpress, 50, "--level", "easy", seed=7))


def test_a_merge_carries_everything_over_and_can_be_repeated(gridpress):
    shutil.copy(DATA / "databases" / "format-1.db", "theirs.db")
    gridpress("verify", *THEIRS)  # which upgrades it
    assert "3 new editions" in gridpress("merge", "theirs.db").stdout
    for _ in range(2):
        assert contents(gridpress.db) == contents("theirs.db")
        assert gridpress.json("editions") == gridpress.json("editions", *THEIRS)
        assert sql(gridpress.db, "SELECT seconds FROM test_solves") == [(300,)]
        [again] = gridpress.json("merge", "theirs.db", gridpress.db)
        assert (again["added"], again["decisions"], again["editions"]) == (0, 0, 0)
    gridpress("verify")


def test_a_rejection_wins_whichever_side_and_whenever_it_was_made(gridpress):
    stock_up(gridpress, 3, "--level", "easy")
    stock_up(gridpress, 3, "--level", "easy", *THEIRS)
    first, second, third = ids(gridpress)
    gridpress("reject", first)
    gridpress("reject", second, *THEIRS)
    gridpress("approve", second)
    gridpress("approve", first, third, *THEIRS)
    gridpress("relevel", third, "hard", *THEIRS)
    sql(gridpress.db, "UPDATE decisions SET at = at + 1000 WHERE action = 'approve'")
    gridpress("merge", "theirs.db")
    assert [(p["status"], p["level"]) for p in gridpress.json("list")] == [
        ("rejected", "easy"), ("rejected", "easy"), ("approved", "hard")]
    gridpress("approve", second)
    gridpress("merge", "theirs.db")
    assert ids(gridpress, "--status", "rejected") == [first]
    gridpress("verify")


def test_namesakes_stay_separate_and_a_puzzle_in_both_is_reported(gridpress):
    first, shared, last = lines(gridpress, 3)
    gridpress("import", "--edition", "spring", first, shared)
    gridpress("import", "--edition", "spring", shared, last, *THEIRS)
    for _ in range(2):
        result = gridpress("merge", "theirs.db")
        assert f"{ids(gridpress)[1]} is in both spring and spring (2)" in result.stderr
        assert [gridpress("list", "--edition", edition["name"], "--format", "line").stdout.split()
                for edition in gridpress.json("editions")] == [[first, shared], [shared, last]]


def test_a_later_state_of_a_book_updates_it_and_rebuilds_the_same(gridpress):
    build(gridpress, "book.yaml", sections="{level: easy, count: 2}")
    gridpress("backup", "theirs.db")
    build(gridpress, "book.yaml", *THEIRS, sections="{level: easy, count: 4}")
    gridpress("lock", "book.yaml", *THEIRS)
    gridpress("merge", "theirs.db")
    build(gridpress, "book.yaml")
    assert [(e["puzzles"], e["locked"]) for e in gridpress.json("editions")] == [(4, True)]
    assert ids(gridpress, "--edition", "book.yaml") == ids(gridpress, "--edition", "book.yaml",
                                                           *THEIRS)


def test_what_was_locked_on_either_side_is_kept_as_it_was_printed(gridpress):
    build(gridpress, "book.yaml", sections="{level: easy, count: 3}")
    gridpress("backup", "theirs.db")
    gridpress("backup", "grown.db")
    build(gridpress, "book.yaml", "--db", "grown.db", sections="{level: easy, count: 4}")
    build(gridpress, "book.yaml", *THEIRS, sections="{level: easy, count: 2}")
    gridpress("lock", "book.yaml", *THEIRS)
    cases = [(gridpress.db, [(2, True)]), ("grown.db", [(4, False), (2, True)])]
    for database, expected in cases * 2:
        gridpress("merge", "theirs.db", "--db", database)
        editions = gridpress.json("editions", "--db", database)
        assert [(e["puzzles"], e["locked"]) for e in editions] == expected


def test_series_that_print_one_puzzle_on_different_days_stay_separate(gridpress):
    stock_up(gridpress, 2, "--level", "easy")
    gridpress("backup", "theirs.db")
    Path("paper.yaml").write_text("{days: {mon: easy}, formats: [svg]}")
    gridpress("newspaper", "paper.yaml", "--from", "2027-01-04", "--to", "2027-01-04")
    gridpress("newspaper", "paper.yaml", "--from", "2027-01-11", "--to", "2027-01-18",
              "-o", "later", *THEIRS)
    assert gridpress.json("merge", "theirs.db")[0]["shared"] == 1
    gridpress("verify")


def test_an_undo_is_carried_over_but_does_not_lift_a_rejection_that_stands_here(gridpress):
    stock_up(gridpress, 3, "--level", "easy")
    approved, moved, rejected = ids(gridpress)
    gridpress("approve", approved)
    gridpress("relevel", moved, "hard")
    gridpress("reject", rejected)
    gridpress("backup", "theirs.db")
    gridpress("undo", approved, moved, rejected, *THEIRS)
    assert [gridpress.json("merge", "theirs.db")[0]["decisions"] for _ in range(2)] == [3, 0]
    gridpress("merge", gridpress.db, *THEIRS)
    for flags in [(), THEIRS]:
        assert [(p["status"], p["level"]) for p in gridpress.json("list", *flags)] == [
            ("unreviewed", "easy"), ("unreviewed", "easy"), ("rejected", "easy")]
    gridpress("undo", rejected)
    gridpress("merge", "theirs.db")
    assert ids(gridpress, "--status", "rejected") == []


def test_a_damaged_puzzle_is_not_merged_in(gridpress):
    stock_up(gridpress, 3, *THEIRS)
    sql("theirs.db", "UPDATE puzzles SET clues = 17 WHERE serial = 3")
    assert "theirs.db: the database is damaged" in gridpress("merge", "theirs.db", status=1).stderr
    assert ids(gridpress) == []


def export_with_client(gridpress, seed, *flags):
    Path("paper.yaml").write_text(
        "{edition: paper, days: {mon: {size: 4, level: easy}}, formats: [json]}")
    Path("echo.yaml").write_text("{edition: echo, follows: paper.yaml, formats: [json]}")
    gridpress("newspaper", "echo.yaml", "--from", "2027-01-04", "--to", "2027-01-04",
              "--seed", seed, "-o", f"echo-{seed}", *flags)


def test_a_client_that_was_locked_on_the_other_side_is_locked(gridpress):
    export_with_client(gridpress, 1)
    gridpress("backup", "theirs.db")
    assert gridpress("lock", "echo", *THEIRS).stdout == "Locked echo.\n"
    assert gridpress.json("merge", "theirs.db")[0]["editions"] == 0
    assert "that is locked" in gridpress("release", "paper", status=1).stderr


def test_a_client_goes_with_its_series_when_both_names_are_taken(gridpress):
    export_with_client(gridpress, 1)
    export_with_client(gridpress, 2, *THEIRS)
    assert [gridpress.json("merge", "theirs.db")[0]["editions"] for _ in range(2)] == [2, 0]
    assert [(e["name"], e.get("follows")) for e in gridpress.json("editions")] == [
        ("paper", None), ("echo", "paper"), ("paper (2)", None), ("echo (2)", "paper (2)")]
    assert ids(gridpress, "--edition", "echo (2)") == ids(gridpress, "--edition", "echo", *THEIRS)
    gridpress("verify")
