"""Puzzles like those of a sample."""

import json
import subprocess
from collections import Counter
from pathlib import Path
from statistics import median, quantiles

import pytest

from books import Book, write_layout
from stocking import ids, lines, stock_up

TURNS = {"rotate180": lambda r, c: (8 - r, 8 - c), "mirror": lambda r, c: (r, 8 - c)}


def save(name, puzzles):
    Path(name).write_text("\n".join(puzzles) + "\n")
    return name


def from_solo(level):
    made = subprocess.run(["/usr/games/sgt-solo", "--generate", "31", f"3x3{level}#1"],
                          capture_output=True, text=True, check=True)
    return save("sample.txt", made.stdout.split())


@pytest.fixture
def mixed(gridpress):
    """Two parts full, mirrored and for beginners, to one part sparse, lopsided and hard."""
    return save("sample.txt",
                lines(gridpress, 20, "--level", "beginner", "--clues", "44-46", "--symmetry",
                      "mirror") + lines(gridpress, 10, "--level", "hard", "--symmetry", "none"))


def has_symmetry(puzzle, name):
    return all((puzzle[9 * r + c] == ".") == (puzzle[9 * row + column] == ".")
               for r in range(9) for c in range(9) for row, column in [TURNS[name](r, c)])


def assert_alike(made, sample):
    minutes = [quantiles([puzzle["minutes"] for puzzle in side]) for side in (made, sample)]
    assert minutes[0] == pytest.approx(minutes[1], rel=0.1)
    assert abs(median(p["clues"] for p in made) - median(p["clues"] for p in sample)) <= 1
    ours, theirs = (Counter(puzzle["level"] for puzzle in side) for side in (made, sample))
    for level in ours | theirs:
        assert ours[level] / len(made) == pytest.approx(theirs[level] / len(sample), abs=0.05)
    assert not {puzzle["id"] for puzzle in made} & {puzzle["id"] for puzzle in sample}


def test_new_puzzles_have_the_spread_of_another_generators(gridpress):
    sample = from_solo("db")
    made = gridpress.json("generate", "--like", sample, "--count", 62, "--seed", 1)
    assert_alike(made, gridpress.json("rate", sample))
    assert all(has_symmetry(puzzle["puzzle"], "rotate180") for puzzle in made)


def test_each_part_of_a_sample_keeps_its_own_symmetry_unless_one_is_named(gridpress, mixed):
    made = gridpress.json("generate", "--like", mixed, "--count", 31, "--seed", 1)
    assert_alike(made, gridpress.json("rate", mixed))
    assert all(has_symmetry(p["puzzle"], "mirror") == (p["level"] == "beginner") for p in made)
    turned = lines(gridpress, 6, "--like", mixed, "--symmetry", "rotate90")
    assert all(has_symmetry(puzzle, "rotate180") for puzzle in turned)


def test_a_seed_gives_the_same_puzzles_on_any_threads_and_shards(gridpress, mixed):
    whole = lines(gridpress, 8, "--like", mixed)
    run = ["generate", "--like", mixed, "--count", 8, "--seed", 1, "--format", "line"]
    assert gridpress(*run, "--jobs", 3).stdout.split() == whole
    assert gridpress(*run, "--shard", "2/2").stdout.split() == whole[1::2]


def test_a_very_sparse_puzzle_does_not_hold_up_the_run(gridpress, mixed):
    sparse = lines(gridpress, 1, "--clues", 20, "--symmetry", "none", "--level", "medium")
    sample = save("sparse.txt", Path(mixed).read_text().split() + sparse)
    done = gridpress("generate", "--like", sample, "--count", 31, "--seed", 1, "--format", "line")
    assert min(81 - puzzle.count(".") for puzzle in done.stdout.split()) == 22
    assert "will have 22 clues" in done.stderr


def test_a_sample_sets_the_size_and_variant(gridpress):
    sample = save("six.txt", lines(gridpress, 30, "--size", 6, "--variant", "diagonal"))
    made = gridpress.json("generate", "--like", sample, "--variant", "diagonal", "--count", 3)
    assert {(puzzle["size"], puzzle["variant"]) for puzzle in made} == {(6, "diagonal")}


def test_a_book_has_the_samples_spread_whatever_the_stock_has(gridpress, mixed):
    stock_up(gridpress, 200, "--level", "hard")
    stock_up(gridpress, 5, "--level", "expert")
    assert {puzzle["level"] for puzzle in gridpress.json("list", "--like", mixed)} == {"hard"}
    layout = write_layout(sections=[{"like": mixed, "count": 31}], solutions="none")
    book = Book(gridpress, layout)
    assert_alike(gridpress.json("list", "--edition", layout), gridpress.json("rate", mixed))
    assert "31 of them generated" not in book.said
    gridpress("swap", book.ids()[0])
    again = Book(gridpress, layout)
    assert again.ids()[1:] == book.ids()[1:] and "31 puzzles kept" in again.said
    assert again.ids()[0] in ids(gridpress, "--like", mixed)
    thin = write_layout("thin", title="Thin", sections=[{"like": mixed, "count": 6}])
    assert len(Book(gridpress, thin, "--no-generate").ids()) == 6


def test_a_series_and_a_pool_have_the_samples_spread(gridpress, mixed):
    days = {day: {"like": mixed} for day in ("mon", "tue", "wed", "thu", "fri", "sat", "sun")}
    gridpress("newspaper", write_layout("paper", days=days, formats=["json"]), "--seed", 1,
              "--from", "2027-01-04", "--to", "2027-03-07")
    sample = gridpress.json("rate", mixed)
    assert_alike(json.loads(Path("output/paper/manifest.json").read_text())["issues"], sample)
    pools = write_layout("pools", pools=[{"like": mixed, "stock": 62}])
    gridpress("daemon", "--once", "--config", pools, "--jobs", 1)
    assert_alike(gridpress.json("list", "--unused"), sample)


def test_a_sample_that_will_not_do_is_refused_with_the_reason(gridpress, mixed):
    puzzles = Path(mixed).read_text().split()
    small = lines(gridpress, 1, "--size", 6)
    for name, content, flags, reason in [
            ("few.txt", puzzles[:29], [], "few.txt holds 29 puzzles, too few"),
            ("open.txt", puzzles + ["1" + "." * 80], [], "open.txt:31"),
            ("kinds.txt", puzzles + small, [], "kinds.txt, puzzle 31: this is a 6x6 among 9x9"),
            ("many.txt", small * 5001, [], "many.txt holds over 5000 puzzles"),
            ("level.txt", puzzles, ["--level", "hard"], "goes only with size, variant and")]:
        assert reason in gridpress("generate", "--like", save(name, content), *flags,
                                   status=1).stderr
    refusal = gridpress("book", write_layout(sections=[{"like": "none.txt"}]), status=1).stderr
    assert "book.yaml:2:" in refusal and "none.txt" in refusal
