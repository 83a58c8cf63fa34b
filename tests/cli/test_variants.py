"""The variants with marks, moves and rules for neighbours, and their mixes.

GRIDPRESS_JUDGE=N has the SAT solver judge N puzzles of each kind and level, and not one."""

import itertools
import json
import os
from math import isqrt

import pytest
import sat
from program import ROOT

JUDGED = int(os.environ.get("GRIDPRESS_JUDGE", 1))
LEVELS = ("easy", "medium", "hard")
MARKED = ["consecutive", "kropki", "xv", "greater-than", "odd-even", "thermo", "arrow", "sandwich"]
UNMARKED = ["anti-knight", "anti-king", "non-consecutive"]
MIXES = ["killer+diagonal", "killer+jigsaw", "kropki+xv", "thermo+anti-knight"]
ONLY_CLASSIC = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
OTHER_MIXES = [("kropki+greater-than", 6), ("jigsaw+arrow", 6), ("killer+odd-even+thermo", 6)]
KINDS = [(variant, 9) for variant in MARKED + UNMARKED + MIXES]
KINDS += [(variant, 6) for variant in MARKED + UNMARKED[:-1]] + OTHER_MIXES


def generate(gridpress, variant, level, *more, count=1):
    return gridpress.json("generate", "--variant", variant, "--level", level, "--count", count,
                          "--seed", 1, "--jobs", 1, *more)


def lines_of(*puzzles):
    return "".join(json.dumps(puzzle) + "\n" for puzzle in puzzles)


def rate(gridpress, *puzzles):
    return gridpress.json("rate", "-", input=lines_of(*puzzles))


@pytest.mark.parametrize("variant, size", KINDS)
def test_each_level_has_one_solution_and_needs_its_rules(gridpress, variant, size):
    ratings = []
    count = min(JUDGED, 30) if (variant, size) == ("anti-knight", 6) else JUDGED
    for level in LEVELS[:2] if (variant, size) == ("sandwich", 6) else LEVELS:
        puzzles = generate(gridpress, variant, level, "--size", size, count=count)
        assert len(puzzles) == count
        ratings.append([puzzle["rating"] for puzzle in puzzles])
        for puzzle in puzzles:
            assert sat.verdict(puzzle) == "the only one", puzzle
        bare = [{"puzzle": puzzle["puzzle"]} for puzzle in puzzles if "regions" not in puzzle]
        if bare:
            counts = gridpress.json("solve", "-", input=lines_of(*bare))
            assert all(line["solutions"] != 1 for line in counts)
    assert all(max(easier) < min(harder) for easier, harder in zip(ratings, ratings[1:]))


@pytest.mark.parametrize("variant", MARKED + UNMARKED)
def test_the_counter_and_the_judge_agree_on_spoilt_puzzles(gridpress, variant):
    [puzzle] = generate(gridpress, variant, "hard")
    moved = {**puzzle, "puzzle": "." * 81, "solution": ONLY_CLASSIC}
    assert sat.verdict(moved) == "wrong"
    [line] = gridpress.json("solve", "-", input=lines_of(
        {**moved, "puzzle": moved["solution"], "solution": None}))
    assert line["solutions"] == 0
    thinned = {**puzzle, "puzzle": "." * 81, "marks": puzzle.get("marks", [])[:3],
               "all_marked": False}
    assert sat.verdict(thinned) == "one of several"
    [line] = gridpress.json("solve", "-", input=lines_of(thinned))
    assert line["solutions"] != 1 and line["solutions"]


@pytest.mark.parametrize("variant", ["kropki", "greater-than"])
def test_hard_ones_have_few_givens(gridpress, variant):
    clues = sorted(p["clues"] for p in generate(gridpress, variant, "hard", count=15))
    assert clues[0] == 0 and clues[7] <= 4


TURNS = {
    "rotate180": lambda r, c: (8 - r, 8 - c),
    "rotate90": lambda r, c: (c, 8 - r),
    "mirror": lambda r, c: (r, 8 - c),
    "diagonal": lambda r, c: (c, r),
}


@pytest.mark.parametrize("variant", ["thermo", "arrow", "thermo+arrow"])
@pytest.mark.parametrize("symmetry", TURNS)
def test_lines_follow_the_symmetry_and_neither_meet_nor_cross(gridpress, variant, symmetry):
    for puzzle in generate(gridpress, variant, "easy", "--symmetry", symmetry, count=4):
        lines = {(m["kind"], *(divmod(c, 9) for c in m["cells"])) for m in puzzle["marks"]}
        assert {line[0] for line in lines} == set(variant.split("+"))
        assert lines == {(kind, *(TURNS[symmetry](*cell) for cell in cells))
                         for kind, *cells in lines}
        cells = [cell for _, *line in lines for cell in line]
        middles = [(a[0] + b[0], a[1] + b[1]) for _, *line in lines for a, b in zip(line, line[1:])]
        assert len(set(cells)) == len(cells) >= 18 and len(set(middles)) == len(middles)


@pytest.mark.parametrize("mix, size, words", [
    ("diagonal+anti-knight+non-consecutive", 9, "too rare to generate, if there are any"),
    ("consecutive+kropki", 9, "a second mark"), ("killer+hyper", 6, "not generated in size"),
    ("consecutive+non-consecutive", 9, "non-consecutive forbids")])
def test_a_mix_without_a_grid_is_refused(gridpress, mix, size, words):
    assert words in gridpress("generate", "--variant", mix, "--size", size, status=1).stderr


def disguise(puzzle, digits="123456789", turn=lambda r, c: (r, c), reverse=False):
    size = isqrt(len(puzzle["puzzle"]))
    new = [r * size + c for r, c in (turn(*divmod(cell, size)) for cell in range(size * size))]
    grid = dict(zip(new, puzzle["puzzle"].translate(str.maketrans("123456789", digits))))
    marks = [{**mark, "cells": [new[cell] for cell in mark["cells"]][::-1 if reverse else 1]}
             for mark in reversed(puzzle.get("marks", []))]
    return {"variant": puzzle["variant"], "marks": marks,
            "puzzle": "".join(grid[cell] for cell in range(size * size))}


# A relabelling that keeps each variant's rules, and whether its marks must then be turned round.
RELABELLINGS = {
    "consecutive": ("987654321", False), "non-consecutive": ("987654321", False),
    "greater-than": ("987654321", True), "thermo": ("987654321", True),
    "odd-even": ("345678921", False), "anti-knight": ("591382746", False),
    "anti-king": ("591382746", False), "xv": ("214357698", False),
    "sandwich": ("923456781", False),
}


@pytest.mark.parametrize("variant", MARKED + UNMARKED)
def test_a_disguise_keeps_the_id_the_rating_and_the_words(gridpress, variant):
    [puzzle] = generate(gridpress, variant, "hard")
    digits, reverse = RELABELLINGS.get(variant, ("123456789", False))
    twins = [disguise(puzzle, digits, turn, reverse) for turn in TURNS.values()]
    for twin in rate(gridpress, *twins):
        for key in ("id", "rating", "techniques"):
            assert twin[key] == puzzle[key]
    assert "Solution:" in gridpress("explain", "-", input=lines_of(twins[1])).stdout


def test_a_relabelling_that_only_happens_to_fit_is_another_puzzle(gridpress):
    [puzzle] = generate(gridpress, "thermo", "beginner")
    solution = puzzle["solution"]
    cell = next(c for c in range(80) if c % 9 < 8 and solution[c:c + 2] in
                {a + b for a, b in itertools.combinations("1234567", 2)})
    plain = {**puzzle, "marks": [{"kind": "thermo", "cells": [cell, cell + 1]}]}
    first, second = rate(gridpress, disguise(plain), disguise(plain, "123456798"))
    assert first["id"] != second["id"]


def test_marks_survive_the_database_a_merge_and_each_format(gridpress, tmp_path):
    puzzles = [generate(gridpress, variant, "easy")[0] for variant in MARKED + UNMARKED + MIXES]
    [beginner] = generate(gridpress, "kropki", "beginner")
    [partly] = rate(gridpress, {**beginner, "all_marked": False})
    assert partly["id"] != beginner["id"] and partly["all_marked"] is False
    puzzles.append(partly)
    gridpress("import", "-", "--db", tmp_path / "other.db", input=lines_of(*puzzles))
    gridpress("import", "-", input=lines_of(puzzles[0]))
    gridpress("merge", tmp_path / "other.db")
    gridpress("verify")

    def essence(lines):
        keys = ("variant", "puzzle", "marks", "all_marked", "rating")
        return {line["id"]: [line.get(key) for key in keys] for line in lines}
    assert essence(gridpress.json("export")) == essence(puzzles)
    table = gridpress("export", "--format", "csv").stdout
    assert essence(gridpress.json("rate", "-", input=table)) == essence(puzzles)
    assert "cannot hold" in gridpress("export", "--format", "ipuz", "--variant", "thermo",
                                      "-o", "out", status=1).stderr
    for name, found in [("anti-knight+thermo", ["thermo+anti-knight"]), ("thermo", ["thermo"]),
                        ("jigsaw+killer", ["killer"]), ("killer", ["killer"])]:
        assert [line["variant"] for line in gridpress.json("list", "--variant", name)] == found


def test_all_marked_may_hold_for_one_variant_of_a_mix(gridpress):
    [puzzle] = generate(gridpress, "kropki+xv", "beginner")
    for kinds, lax, strict in [("white black", ["xv"], ["kropki"]), ("x v", ["kropki"], ["xv"])]:
        fewer = {**puzzle, "marks": [m for m in puzzle["marks"] if m["kind"] not in kinds.split()]}
        [line] = rate(gridpress, {**fewer, "all_marked": lax})
        assert line["all_marked"] == lax and sat.verdict(line) == "the only one"
        gridpress("rate", "-", input=lines_of({**fewer, "all_marked": strict}), status=1)


def test_a_pool_of_killers_leaves_out_those_with_regions(gridpress, tmp_path):
    generate(gridpress, "killer+jigsaw", "easy", "--store", count=2)
    (tmp_path / "pools.yaml").write_text(
        "pools:\n  - {variant: killer, stock: 5}\n  - {variant: killer+jigsaw, stock: 5}\n")
    [stats] = gridpress.json("stats", "--config", "pools.yaml")
    assert [pool["stock"] for pool in stats["pools"]] == [0, 2]


def test_text_lists_the_marks_and_is_not_read_back_without_them(gridpress):
    text = gridpress("generate", "--variant", "greater-than", "--seed", 1).stdout
    assert text.count(">") == 108
    assert "needs its marks" in gridpress("rate", "-", input=text, status=1).stderr


def test_levels_from_the_first_release_gain_the_new_variants(gridpress, tmp_path):
    (tmp_path / "config").mkdir()
    old = ROOT / "tests/data/release-1/project/config/levels.yaml"
    (tmp_path / "config/levels.yaml").write_text(old.read_text())
    assert generate(gridpress, "arrow", "easy")[0]["level"] == "easy"


def mark(kind, *cells, **more):
    return {"kind": kind, "cells": cells, **more}


ROW = range(9)
BROKEN = [
    ("kropki", [mark("white", 0, 10)], "white dot between r1c1 and r2c2 joins cells that do not"),
    ("kropki", [mark("white", 8, 9)], "joins cells that do not touch"),
    ("kropki", [mark("white", 0, 81)], "cell 81, which is off the grid"),
    ("kropki", [mark("white", 0, 1), mark("black", 1, 0)], "same cells as another white dot"),
    ("kropki", [mark("whiet", 0, 1)], 'did you mean "white"'),
    ("kropki", [mark("white", 0, 1, value=2)], "takes no value"),
    ("kropki", [mark("thermo", 0, 1)], "set the variant to kropki+thermo"),
    ("kropki", [{"kind": "white"}], "mark 1 cannot be read"),
    ("thermo", [mark("thermo", *ROW, 17)], "thermometer at r1c1 is too long: it has 10 cells"),
    ("thermo", [mark("thermo", 0)], "too short"),
    ("thermo", [mark("thermo", 0, 1, 3)], "jumps from r1c2 to r1c4"),
    ("thermo", [mark("thermo", 0, 1, 0)], "lists r1c1 twice"),
    ("arrow", [mark("arrow", 0, 1, 2, 3, 4)], "no digits can fit the arrow at r1c1"),
    ("sandwich", [mark("sandwich", *ROW, value=34)], "sandwich of row 1 has an impossible sum"),
    ("sandwich", [mark("sandwich", *ROW, value=256)], "impossible sum"),
    ("sandwich", [mark("sandwich", *ROW)], "needs its sum"),
    ("sandwich", [mark("sandwich", *range(1, 10), value=5)], "a whole row or column"),
    ("odd-even", [mark("even", 80)], "the digits do not fit the square at r9c9"),
    ("consecutive", [], "2 and 3 stand side by side (r9c8, r9c9)"),
    ("anti-knight", [], "3 stands twice in one knight's move (r7c6, r8c8)"),
]


def test_broken_marks_are_refused_by_name(gridpress):
    grids = {"anti-knight": "." * 59 + "3" + "." * 10 + "3" + "." * 10}
    puzzles = [{"variant": variant, "puzzle": grids.get(variant, "." * 79 + "23"), "marks": marks}
               for variant, marks, _ in BROKEN]
    lines = gridpress.json("rate", "-", input=lines_of(*puzzles), status=1)
    assert len(lines) == len(BROKEN)
    for line, (_, _, words) in zip(lines, BROKEN):
        assert words in line["error"]
