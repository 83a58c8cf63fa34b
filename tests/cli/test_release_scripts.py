"""Scripts get output of the shape that release 1 gave. These tests pass with its program too."""

import json
from pathlib import Path

import pytest

from books import write_layout
from program import DATA
from puzzles import EASY, WING, lines

CUT = EASY[1:]


@pytest.mark.parametrize("command", ["solve", "rate"])
@pytest.mark.parametrize("puzzles", [[CUT] * 3, [CUT] * 400, [CUT] * 101 + [WING, CUT]],
                         ids=["all", "very many", "the first"])
def test_each_refused_puzzle_keeps_its_place_though_all_share_a_fault(gridpress, command, puzzles):
    results = gridpress.json(command, "-", "--jobs", 2, input=lines(puzzles), status=1)
    assert [result.get("line") for result in results] == [
        line if puzzle == CUT else None for line, puzzle in enumerate(puzzles, 1)]
    printed = gridpress(command, "-", "--format", "line", input=lines(puzzles), status=1).stdout
    assert [word == "refused" for word in printed.split()] == [each == CUT for each in puzzles]


def test_an_object_gives_one_result_whatever_grids_it_lists(gridpress):
    objects = [{"puzzle": EASY, "similar": [WING]}, {"puzzle": WING, "next": [{"puzzle": EASY}]}]
    results = gridpress.json("solve", "-", input=lines(map(json.dumps, objects)))
    assert [result["puzzle"] for result in results] == [EASY, WING]


@pytest.mark.parametrize("value", [
    {"hard": [WING], "puzzles": [EASY]},
    {"week": {"sudoku": [{"puzzle": EASY}], "spare": {"puzzle": WING}}},
    {"easy": [EASY], "meta": {"seed": str(2**127)}, "per_day": [3, 1, 0, 2] * 4},
], ids=["a list", "a puzzle", "numbers"])
def test_a_list_is_read_without_what_stands_beside_it(gridpress, value):
    assert [each["puzzle"] for each in gridpress.json("solve", "-", input=json.dumps(value))] == [
        EASY]


def test_a_csv_of_the_released_variants_has_no_more_columns(gridpress):
    gridpress("import", EASY)
    heading, row = gridpress("export", "--format", "csv").stdout.splitlines()
    assert heading == ("id,size,variant,puzzle,solution,clues,level,rating,above_scale,hardest,"
                       "effort,minutes,regions,cages,status,edition,computed_level,number,date,"
                       "source,title")
    assert row.count(",") == heading.count(",")


@pytest.mark.parametrize("has_own_edition", [False, True])
def test_a_draft_may_come_before_each_named_build(gridpress, has_own_edition):
    layout = write_layout(title="Weekly", sections=[{"size": 6, "count": 2}])
    if has_own_edition:
        gridpress("book", layout)
    for week in ("first", "second"):
        assert gridpress.json("book", layout, "--draft")[0]["kept"] == 2 * has_own_edition
        assert gridpress.json("book", layout, "--edition", week)[0]["kept"] == 0
        gridpress("lock", week)


def test_solos_8x8_is_a_jigsaw_for_a_book_that_says_so(gridpress):
    section = {"file": str(DATA / "more-files" / "solo-8x8.txt"), "variant": "jigsaw"}
    gridpress("book", write_layout(sections=[section]), "--manifest", "book.json")
    grid = json.loads(Path("book.json").read_text())["grids"][0]
    assert (grid["id"], grid["variant"]) == ("Y7B2XR6SB3E1", "jigsaw")
