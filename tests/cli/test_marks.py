"""The marks of variants as they are printed, read back from the pixels; and their rules."""

import json
import re
from pathlib import Path

import numpy
import pytest
import yaml
from PIL import Image

from artwork import DPI, pixels, pixels_apart
from books import WORD, Book, read_grids, tool, write_layout
from program import ROOT

SCHEMA = (ROOT / "templates" / "book.schema.json").read_text(encoding="utf-8")
VARIANTS = json.loads(re.search(r'\["classic", "[^]]*]', SCHEMA)[0])
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
CELL = 100
EDGES = [(a, b) for a in range(81) for b in (a + 1, a + 9) if b < 81 and (b % 9 or b - a == 9)]


def made(gridpress, variant, level="medium"):
    [puzzle] = gridpress.json("generate", "--variant", variant, "--level", level, "--seed", 3)
    return puzzle


def marked(puzzle, kind):
    return {tuple(mark["cells"]) for mark in puzzle["marks"] if mark["kind"] == kind}


class Drawn:
    """A puzzle's picture, with CELL pixels to a cell."""

    def __init__(self, gridpress, puzzle, *flags):
        gridpress("draw", "-", "-o", "grid.png", "--width", "9in", "--dpi", CELL, *flags,
                  input=json.dumps(puzzle))
        self.grey = numpy.asarray(Image.open("grid.png").convert("L"))
        self.frame = (self.grey[CELL // 5] > 128).argmax() / 2

    def at(self, a, b=None, along=0.5, aside=0):
        """The grey in a cell, or so far from it towards another and so far to one side."""
        start, end = (numpy.array(divmod(cell, 9)) + 0.5 for cell in (a, a if b is None else b))
        way = end - start if b is not None else numpy.array([0, 1])
        place = start + (end - start) * along + way[::-1] * aside
        return self.grey[tuple((self.frame + place * (CELL - self.frame / 4.5)).astype(int))]


@pytest.mark.parametrize("flags", [[], ["--no-tints"]])
def test_each_dot_is_on_its_edge_in_its_colour_and_no_other_edge_has_one(gridpress, flags):
    puzzle = made(gridpress, "kropki")
    drawn = Drawn(gridpress, puzzle, *flags)
    assert {edge for edge in EDGES if drawn.at(*edge) > 200} == marked(puzzle, "white") != set()
    assert {edge for edge in EDGES if drawn.at(*edge, 0.42) < 50} == marked(puzzle, "black")


def test_each_bar_is_on_its_edge(gridpress):
    puzzle = made(gridpress, "consecutive")
    drawn = Drawn(gridpress, puzzle)
    assert {e for e in EDGES if drawn.at(*e, aside=0.2) > 200} == marked(puzzle, "bar") != set()


def test_each_sign_points_at_the_smaller_digit(gridpress):
    puzzle = made(gridpress, "greater-than")
    drawn = Drawn(gridpress, puzzle)
    tips = {(a, b) for edge in EDGES for a, b in (edge, edge[::-1]) if drawn.at(a, b, 0.59) < 128}
    assert len(tips) == len(puzzle["marks"]) > 50
    assert all(puzzle["solution"][a] > puzzle["solution"][b] for a, b in tips)


def test_odd_cells_are_round_and_even_cells_square(gridpress):
    puzzle = made(gridpress, "odd-even")
    drawn = Drawn(gridpress, puzzle)
    grey = {(cell,) for cell in range(81) if drawn.at(cell, aside=0.33) < 230}
    cornered = {(cell,) for cell in range(81) if drawn.at(cell, cell + 9, 0.33, 0.33) < 230}
    assert cornered == marked(puzzle, "even") != set()
    assert grey - cornered == marked(puzzle, "odd") != set()


@pytest.mark.parametrize("kind, radius", [("thermo", 0.33), ("arrow", 0.4)])
def test_a_line_starts_in_its_round_cell_and_runs_through_the_rest(gridpress, kind, radius):
    puzzle = made(gridpress, kind)
    drawn = Drawn(gridpress, puzzle)
    lines = marked(puzzle, kind)
    round_cells = {cell for cell in range(81) if all(
        drawn.at(cell, cell + 9, radius * numpy.cos(turn), radius * numpy.sin(turn)) < 230
        for turn in numpy.arange(0, 6.2, 0.5))}
    assert round_cells == {line[0] for line in lines} != set()
    assert all(drawn.at(a, b, 0.58) < 230 for line in lines for a, b in zip(line, line[1:]))


def test_two_marks_on_one_edge_stand_side_by_side(gridpress):
    drawn = Drawn(gridpress, {
        "variant": "kropki+greater-than", "all_marked": False, "puzzle": "..." + SOLUTION[3:],
        "marks": [{"kind": "white", "cells": [1, 2]}, {"kind": "greater", "cells": [2, 1]}]})
    assert drawn.at(1, 2, 0.41, -0.165) < 128  # the sign's tip
    assert drawn.at(1, 2, 0.5, 0.18) > 200 and drawn.at(1, 2, 0.625, 0.18) < 128  # the dot


def test_sandwich_sums_stand_by_their_lines_and_the_manifest_gives_the_frame(gridpress):
    book = Book(gridpress, write_layout(
        sections=[{"variant": "sandwich", "level": "medium", "count": 1}]))
    [grid], [answer] = book.grids(), book.grids("solution")
    assert list(read_grids(book.pdf, [grid, answer])) == [grid["puzzle"], grid["solution"]]
    page = tool("pdftotext", "-raw", "-bbox", book.pdf, "-").split("<page ")[grid["page"]]
    cell = grid["side"] / 9
    printed = {(((float(top) + float(foot)) / 2 - grid["y"]) // cell,
                ((float(left) + float(right)) / 2 - grid["x"]) // cell): text
               for left, top, right, foot, text in WORD.findall(page)}
    assert len(grid["marks"]) > 5
    for mark in grid["marks"]:
        first, second = mark["cells"][:2]
        place = (first // 9, -1) if second == first + 1 else (-1, first)
        assert printed[place] == str(mark["value"])


def test_every_format_shows_the_same_marks(gridpress):
    puzzle = json.dumps(made(gridpress, "kropki+thermo+sandwich", "easy"))
    for ending in "png", "pdf", "eps", "svg":
        gridpress("draw", "-", "-o", f"grid.{ending}", "--dpi", DPI, "--no-tints", input=puzzle)
        assert pixels_apart(pixels("grid.png"), pixels(f"grid.{ending}")) == 0, ending


def test_only_a_small_solution_leaves_out_the_dots(gridpress):
    puzzle = made(gridpress, "kropki")
    for width, has_dots in ("20p0", True), ("9p0", False):
        gridpress("draw", "-", "-o", "grid.svg", "--solution", "--width", width,
                  input=json.dumps(puzzle))
        paths = Path("grid.svg").read_text().count("stroke-width")
        assert (paths > len(marked(puzzle, "white"))) == has_dots


def test_every_variant_has_its_name_and_rules(gridpress):
    wording = yaml.safe_load(gridpress("templates", "en").stdout)
    assert set(VARIANTS) <= set(wording["variants"])
    assert set(VARIANTS) - {"classic"} <= set(wording["mix_names"])
    for group in "added_rules", "added_short_rules":
        assert set(VARIANTS) - {"classic", "jigsaw"} <= {*wording[group], *wording["boards"]}


@pytest.mark.parametrize("language, phrases", [
    ("en", ["Jigsaw + Sandwich + Anti-knight sudoku", "outlined region", "the 1 and the 9"]),
    ("de", ["Sudoku Freiform + Sandwich + Anti-Springer", "Gebiet", "der 1 und der 9"])])
def test_a_mix_is_named_and_explained_by_its_parts(gridpress, language, phrases):
    rows = [cell // 9 for cell in range(81)]
    digits = "".join(str((cell % 9 + cell // 9) % 9 + 1) for cell in range(81))
    Path("own.json").write_text(json.dumps({
        "variant": "anti-knight+sandwich+jigsaw", "puzzle": "." + digits[1:], "regions": rows,
        "marks": [{"kind": "sandwich", "cells": list(range(9)), "value": 35}]}))
    book = Book(gridpress, write_layout(language=language, front=[], labels=["variant", "rule"],
                                        sections=[{"file": "own.json", "opener": False}]))
    page = book.text()[book.grids()[0]["page"]]
    assert all(phrase in page for phrase in phrases), page


def test_each_puzzle_says_whether_all_is_marked_when_a_book_has_both_kinds(gridpress):
    whole = made(gridpress, "kropki")
    part = {"variant": "kropki", "all_marked": False, "puzzle": "..." + SOLUTION[3:],
            "marks": [{"kind": "white", "cells": [1, 2]}]}
    Path("own.jsonl").write_text(f"{json.dumps(whole)}\n{json.dumps(part)}\n")
    book = Book(gridpress, write_layout(sections=[{"file": "own.jsonl", "per_page": 1}]))
    first, second = (book.text()[grid["page"]] for grid in book.grids())
    assert "All possible dots are shown." in first and "Not all" not in first
    assert "Not all dots are shown." in second and "All possible" not in second


def test_a_newspaper_block_has_the_rules_of_its_variant(gridpress):
    layout = write_layout("paper", width="20p0", days={"mon": {"variant": "arrow", "size": 6}})
    gridpress("newspaper", layout, "--from", "2027-01-04", "--to", "2027-01-04", "-o", "out")
    words = " ".join(tool("pdftotext", "-raw", "out/2027-01-04-block.pdf", "-").split())
    assert "Arrow sudoku" in words and "1 to 6. The numbers along an arrow add up" in words


@pytest.mark.parametrize("width", ["12p0", "20p0", "30p6"])
def test_a_block_shows_a_chess_move_and_keeps_its_height_on_other_days(gridpress, width):
    layout = write_layout("paper", width=width, days={
        "mon": {"variant": "anti-knight", "level": "easy"}, "tue": {"level": "easy"},
        "wed": {"variant": "anti-king", "level": "easy", "rules": False}})
    gridpress("newspaper", layout, "--from", "2027-01-04", "--to", "2027-01-06", "-o", "out")
    blocks = sorted(Path("out").glob("*-block.pdf"))
    assert len({pixels(block).size for block in blocks}) == 1
    capped = [len(re.findall(r"linecap\W+round", tool("pdftocairo", "-svg", block, "-")))
              for block in blocks]
    assert capped[0] - 1 == capped[1] == capped[2]  # the crosses are one round-capped path


def test_an_explanation_states_the_rules_and_draws_routine_steps_once(gridpress):
    puzzle = json.dumps(made(gridpress, "kropki", "hard"))
    steps = [step["technique"] for step in gridpress.json("explain", "-", input=puzzle)]
    gridpress("explain", "-", "-o", "steps.pdf", input=puzzle)
    words = " ".join(tool("pdftotext", "-raw", "steps.pdf", "-").split())
    assert "All possible dots are shown." in words
    assert words.count("Candidates across a mark") == steps.count("mark-candidates") > 5
    assert words.count("Rated 2.4") == 1


def test_pools_of_mixes_are_filled_and_listed_in_straight_columns(gridpress):
    write_layout("pools", pools=[{"variant": "thermo+anti-knight", "level": "easy", "stock": 2},
                                 {"variant": "xv", "level": "easy", "stock": 1}])
    gridpress("daemon", "--once", "--config", "pools.yaml")
    heading, *rows = gridpress("list").stdout.splitlines()
    assert [row[heading.index("LEVEL"):].split()[0] for row in rows] == ["easy"] * 3
    table = gridpress("stats").stdout.split("\n\n")[1].splitlines()
    assert len(table) == 3 and len(set(map(len, table))) == 1
