"""`gridpress generate`, as a user or a script sees it."""

import json
import re
import signal
import sqlite3
import subprocess
from contextlib import closing

import numpy
import pytest
from program import SANITIZED
from puzzles import EASY

BANDS = {"beginner": (1.0, 1.2), "easy": (1.5, 1.5), "medium": (1.7, 2.5), "hard": (2.6, 4.0),
         "expert": (4.2, 6.2), "extreme": (6.5, 9.4)}

MOVES = {
    "rotate180": [lambda a: numpy.rot90(a, 2)],
    "rotate90": [numpy.rot90],
    "mirror": [numpy.fliplr],
    "flip": [numpy.flipud],
    "diagonal": [numpy.transpose],
    "dihedral": [numpy.rot90, numpy.fliplr],
}

DIAMOND = """\
....#....
...###...
..#...#..
.#..#..#.
##.#.#.##
.#..#..#.
..#...#..
...###...
....#....
"""

LETTER_M = """\
#.......#
##.....##
#.#...#.#
#..#.#..#
#...#...#
#.......#
#.......#
#.......#
#.......#
"""

NEVER_FOUND = ("--technique", "jellyfish", "--clues", 60)


def lines(gridpress, *args, **options):
    return gridpress("generate", *args, "--format", "line", **options).stdout.split()


def count_stored(gridpress):
    with closing(sqlite3.connect(gridpress.db)) as database:
        return database.execute("SELECT count(*) FROM puzzles").fetchone()[0]


def clue_cells(puzzle):
    size = round(len(puzzle) ** 0.5)
    return numpy.array([cell != "." for cell in puzzle]).reshape(size, size)


def has_symmetry(puzzle, name):
    cells = clue_cells(puzzle)
    return all((move(cells) == cells).all() for move in MOVES[name])


def assert_qqwing_finds_one_solution(puzzles):
    report = subprocess.run(["qqwing", "--solve", "--count-solutions", "--nosolution"], text=True,
                            input="\n".join(puzzles), capture_output=True, check=True).stdout
    assert report.count("The solution to the puzzle is unique.") == len(puzzles)


def test_a_thousand_puzzles_are_unique_symmetric_and_within_their_bands(gridpress):
    puzzles = []
    for level, (low, high) in BANDS.items():
        count = 50 if high > 4 else 225
        made = gridpress.json("generate", "--level", level, "--seed", 7,
                              "--count", count // 5 if SANITIZED else count)
        assert all(low <= p["rating"] <= high and p["level"] == level for p in made)
        puzzles += made
    assert len({p["solution"] for p in puzzles}) == (200 if SANITIZED else 1000)
    assert all(has_symmetry(p["puzzle"], "rotate180") for p in puzzles)
    assert_qqwing_finds_one_solution([p["puzzle"] for p in puzzles])


@pytest.mark.parametrize("name", MOVES)
def test_clues_follow_the_symmetry(gridpress, name):
    for size in (6, 9):
        puzzles = lines(gridpress, "--symmetry", name, "--size", size, "--count", 10, "--seed", 1)
        assert len(puzzles) == 10 and all(has_symmetry(p, name) for p in puzzles)


def test_loose_symmetry_is_a_symmetric_start_and_then_single_cells(gridpress):
    puzzles = lines(gridpress, "--symmetry", "loose", "--clues", 26, "--count", 50, "--seed", 1)
    for blanks in (~clue_cells(p) for p in puzzles):
        assert blanks.sum() == 55
        assert (blanks & numpy.rot90(blanks, 2)).sum() >= 44
    assert sum(has_symmetry(p, "rotate180") for p in puzzles) < 5
    assert_qqwing_finds_one_solution(puzzles)


@pytest.mark.parametrize("order", [
    "--level easy --count 100", "--level hard --count 10", "--size 16 --level easy --count 2",
    "--variant jigsaw --level medium --count 3", "--clues 21 --symmetry none",
    "--level medium --count 100", "--variant killer --level medium --count 10"])
def test_a_seed_gives_the_same_puzzles_on_any_threads_and_instructions(gridpress, order):
    args = ("generate", *order.split(), "--seed", 42)
    expected = gridpress.json(*args, "--jobs", 1)
    assert gridpress.json(*args, "--jobs", 2, env={"GRIDPRESS_PORTABLE": "1"}) == expected


def test_the_reported_seed_makes_the_run_again(gridpress):
    first = gridpress("generate", "--count", 3)
    seed = first.stderr.split("seed ")[1].split(".")[0]
    assert gridpress("generate", "--count", 3, "--seed", seed).stdout == first.stdout
    assert gridpress("generate", "--count", 3).stdout != first.stdout


def test_shards_share_the_count(gridpress):
    order = ("--level", "easy", "--count", 10, "--seed", 3)
    shares = [lines(gridpress, *order, "--shard", f"{i}/3") for i in (1, 2, 3)]
    assert [len(share) for share in shares] == [4, 3, 3]
    assert sorted(sum(shares, [])) == sorted(lines(gridpress, *order))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_picture_says_where_the_clues_go(gridpress, encoding):
    (gridpress.folder / "shape.txt").write_text(DIAMOND, encoding=encoding, newline="\r\n")
    puzzles = lines(gridpress, "--pattern", "shape.txt", "--seed", 1)
    assert (clue_cells(puzzles[0]) == clue_cells(DIAMOND.replace("\n", ""))).all()
    assert_qqwing_finds_one_solution(puzzles)


@pytest.mark.parametrize("form", ["line", "json", "text"])
def test_an_existing_puzzle_lends_its_layout(gridpress, form):
    order = ("--level", "easy", "--seed", 1)
    (gridpress.folder / "old").write_text(gridpress("generate", *order, "--format", form).stdout)
    [old], [new] = lines(gridpress, *order), lines(gridpress, "--pattern", "old", "--seed", 1)
    assert old != new and (clue_cells(old) == clue_cells(new)).all()


def test_a_layout_reads_a_pattern_as_the_flag_does(gridpress):
    (gridpress.folder / "old").write_text(json.dumps({"puzzle": EASY}) + " " * 70_000)
    (gridpress.folder / "b.yaml").write_text("title: T\nsections: [{count: 1, pattern: old}]")
    gridpress("book", "b.yaml", "--seed", 1)
    [new] = gridpress.json("list")
    assert (clue_cells(new["puzzle"]) == clue_cells(EASY)).all()


def test_a_file_of_several_puzzles_is_no_pattern(gridpress):
    (gridpress.folder / "old").write_text("\n".join(lines(gridpress, "--count", 9, "--seed", 1)))
    result = gridpress("generate", "--pattern", "old", status=1)
    assert "old: there is more than one puzzle" in result.stderr


def test_a_timeout_short_of_the_count_fails_and_keeps_what_it_found(gridpress):
    result = gridpress("generate", "--level", "hard", "--count", 10**9, "--timeout", 0.2,
                       "--format", "json", status=1)
    found = [json.loads(line) for line in result.stdout.splitlines()]
    assert f"found {len(found)} of 1000000000" in result.stderr
    assert all(puzzle["level"] == "hard" for puzzle in found)


def test_an_unlikely_order_gets_nothing_easier_instead(gridpress):
    result = gridpress("generate", *NEVER_FOUND, "--timeout", 0.05, status=1)
    assert result.stdout == "" and "found 0 of 1" in result.stderr


@pytest.mark.parametrize("order, words", [
    ("--clues 18", 'symmetry "none"'), ("--minutes 90", "few puzzles take more than 20"),
    ("--size 6 --level beginner --clues 10", "leave the clues out"),
    ("--pattern shape.txt", "add clues"),
    ("--pattern shape.txt --rating 9", "leave the level out")])
def test_a_timeout_says_what_would_help(gridpress, order, words):
    (gridpress.folder / "shape.txt").write_text(DIAMOND)
    result = gridpress("generate", *order.split(), "--count", 10**9, "--timeout", 0.01, status=1)
    assert words in result.stderr


@pytest.mark.parametrize("order", ["", "--level hard", "--rating 1-2.5"])
def test_a_picture_with_no_puzzle_gets_one_from_the_clues_that_are_advised(gridpress, order):
    shape = gridpress.folder / "shape.txt"
    shape.write_text(LETTER_M)
    args = ("--pattern", shape, "--seed", 1, *order.split())
    said = gridpress("generate", *args, "--timeout", 0.01, status=1).stderr
    if "emptiest" in said:  # a busy machine had no time to search, so wait for the untimed note
        with gridpress.start("generate", *args, "--jobs", 1) as process:
            said = process.stderr.readline()
            process.terminate()
    cells = [(int(row) - 1, int(column) - 1) for row, column in re.findall(r"r(\d)c(\d)", said)]
    rows = [list(row) for row in LETTER_M.split()]
    assert cells and all(rows[row][column] == "." for row, column in cells)
    for row, column in cells:
        rows[row][column] = "#"
    shape.write_text("\n".join(map("".join, rows)))
    puzzles = lines(gridpress, *args)
    assert (clue_cells(puzzles[0]) == clue_cells("".join(map("".join, rows)))).all()
    assert_qqwing_finds_one_solution(puzzles)


def test_the_search_for_a_books_example_keeps_to_the_timeout(gridpress):
    """With 18 clues and a symmetry it would take any machine far longer."""
    (gridpress.folder / "config").mkdir()
    (gridpress.folder / "config/levels.yaml").write_text(
        "kinds: [{size: 9, variant: classic, by_clues: true, levels: {beginner: {clues: 18}}}]")
    (gridpress.folder / "own.txt").write_text(EASY)
    (gridpress.folder / "own.yaml").write_text("title: Own\nsections: [{file: own.txt}]\n")
    result = gridpress("book", "own.yaml", "--timeout", 0.01, status=1)
    assert "found no example for the rules of 9x9 classic" in result.stderr


def test_ctrl_c_ends_a_run_after_a_whole_puzzle(gridpress):
    with gridpress.start("generate", "--count", 10**9, "--format", "line") as process:
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        rest = process.stdout.read()
    assert process.returncode == -signal.SIGINT
    assert {len(line) for line in (first + rest).splitlines()} == {81}


def test_a_full_disk_is_reported(gridpress):
    with open("/dev/full", "w") as full:
        result = gridpress("generate", "--count", 1000, stdout=full, status=1)
    assert "the disk is full" in result.stderr


def test_store_adds_that_many_new_puzzles_even_with_an_old_seed(gridpress):
    for total in (20, 40):
        result = gridpress("generate", "--level", "easy", "--count", 20, "--seed", 1, "--store")
        assert result.stdout == "" and str(gridpress.db) in result.stderr
        assert count_stored(gridpress) == total


def test_two_runs_that_store_the_same_puzzles_at_once_each_add_their_count(gridpress):
    args = ("generate", "--level", "medium", "--count", 300, "--seed", 1, "--store")
    with gridpress.start(*args, "--format", "json") as other:
        assert gridpress.json(*args) == [{"added": 300, "seed": 1}]
        assert json.loads(other.communicate()[0])["added"] == 300
    assert count_stored(gridpress) == 600


def test_what_was_found_before_a_timeout_is_stored(gridpress):
    result = gridpress("generate", "--count", 10**9, "--timeout", 0.2, "--store", status=1)
    assert f"found {count_stored(gridpress)} of" in result.stderr


@pytest.mark.parametrize("args, status, words", [
    ("--clues 16", 1, "fewer than 17 clues"),
    ("--clues 16 --store", 1, "fewer than 17 clues"),
    ("--size 4 --level medium --count 100000", 1, "different puzzles exist"),
    ("--variant killer --format line", 1, "json"),
    ("--pattern missing.txt", 1, "missing.txt"),
    ("--level hrad", 2, 'did you mean "hard"'),
    ("--count 0", 2, "--count"),
    ("--shard 1/2", 2, "needs --seed"),
    ("--shard 0/2 --seed 1", 2, "count from 1"),
    ("--shard 3/2 --seed 1", 2, "count from 1"),
    ("--shard 3 --seed 1", 2, "such as 2/8"),
])
def test_a_refusal_gives_the_reason_and_makes_nothing(gridpress, args, status, words):
    result = gridpress("generate", *args.split(), status=status)
    assert words in result.stderr and result.stdout == ""
    assert not gridpress.db.exists()
