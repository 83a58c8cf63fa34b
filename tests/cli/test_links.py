"""f-puzzles, links and the forums' strings, both ways."""

import base64
import json
from urllib.parse import quote

import pytest
from links import unpack
from program import DATA
from puzzles import DIAGONAL, EASY, EASY_SOLUTION, FOUR, HYPER, WING, WING_SOLUTION, lines, numbers
from series import export, write_series

SOLVED = {EASY: EASY_SOLUTION, WING: WING_SOLUTION}
MORE = DATA / "more-files"
ARROWS, NUMBERS, WIKI_KILLER, WIKI_JIGSAW = (
    (MORE / f"{name}.txt").read_text().strip()
    for name in ("killer-arrows", "killer-3x3k", "sudokuwiki-killer", "sudokuwiki-jigsaw"))

# FOUR under the title "Thé 数独 🙂", as SudokuPad's own compressor writes it.
PAYLOAD = ("N4IgzglgXgpiBcAWANCALhNAbO8QBUALAS4AJAHU0BunUwXg3AhPZFQHMAnCAEwQG0vQA3AIZYArrgCMzCHxgA7"
           "BGhaiAvsmAr+Q0QgDMk6XPgLlqpQF1kvdVZPnLJ+2ttrVIQSNy6QTKbPmKY1hruCABMer6G/mamSkA===")


def short(puzzle):
    """`scf` with no runs of blanks, which its decoder takes too."""
    return "https://sudokupad.app/scf" + puzzle.replace(".", "0")


def fpuzzles(puzzle="." * 81, **keys):
    grid = [[{"value": digit, "given": True} if digit else {} for digit in row]
            for row in numbers(puzzle)]
    return json.dumps({"size": len(grid), "grid": grid, **keys})


def pair(*cells, **keys):
    return [{"cells": list(cells), **keys}]


def joined(cells, between=","):
    return between.join(map(str, cells)).replace(".", "0")


def bomb():
    """Each code names the phrase that is still being made, so the text grows as their square."""
    codes = [(0, 2), (ord("a"), 8), *((code, code.bit_length()) for code in range(4, 9000))]
    bits = "".join(f"{code:0{width}b}"[::-1] for code, width in codes)
    bits += "0" * (-len(bits) % 8)
    return base64.b64encode(int(bits, 2).to_bytes(len(bits) // 8, "big")).decode()


@pytest.mark.parametrize("text", [
    "https://www.f-puzzles.com/?load=" + PAYLOAD,
    "https://sudokupad.app/fpuzzles" + quote(PAYLOAD, safe="") + "?setting-nogrid=1",
    "Try [this](https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + PAYLOAD + ").",
    "fpuzzles" + PAYLOAD,
    f"week,puzzle\n1,https://f-puzzles.com/?load={PAYLOAD}\n",
    json.dumps({"links": ["https://f-puzzles.com/?load=" + PAYLOAD]}),
])
def test_a_link_is_read_wherever_it_stands(gridpress, text):
    assert gridpress.json("solve", "-", input=text)[0]["puzzle"] == FOUR
    assert "Thé 数独 🙂" in gridpress("solve", "-", input=text).stdout


@pytest.mark.parametrize("text, variant", [
    (short(EASY), "classic"), (short(DIAGONAL) + "x", "diagonal"), (short(HYPER) + "w", "hyper"),
    (f"```json\n{fpuzzles(DIAGONAL, antiking=True)}\n```\n", "anti-king"),
    (f"> Week 3: {ARROWS}", "killer"), (f"[code]{NUMBERS}[/code]", "killer"),
    (NUMBERS.replace("3x3::", "3x3:d:"), "killer+diagonal"),
    (WIKI_KILLER.replace(",", "%2C"), "killer"), (WIKI_JIGSAW.split("?")[1], "jigsaw"),
    (f"https://www.sudokuwiki.org/sudoku.htm?bd={EASY.replace('.', '0')}", "classic"),
    (f"{ARROWS} or {NUMBERS}", "killer"), (f"{EASY} {short(EASY)}", "classic"),
    (json.dumps({"puzzle": short(DIAGONAL), "variant": "diagonal"}), "diagonal"),
    (json.dumps({"puzzle": short(EASY), "marks": [{"kind": "odd", "cells": [0]}]}), "odd-even"),
    (f"puzzle,cages\n{short(EASY)},3=r1c1+r1c2\n", "killer"),
    (f"puzzle,variant\n{NUMBERS.replace('3x3::', '3x3:d:')},killer\n", "killer+diagonal"),
    (f"From https://sudokupad.app/abc123xyz0\n{EASY}\n", "classic"),
])
def test_a_code_states_its_variant(gridpress, text, variant):
    assert [result["variant"] for result in gridpress.json("solve", "-", input=text)] == [variant]


@pytest.mark.parametrize("write", [
    lambda both: lines(f'"{numbers(each)}",{SOLVED[each]}' for each in both),
    lambda both: lines(f"7;{joined(each, ' ')};{SOLVED[each]}" for each in both),
    lambda both: lines(f"{joined(each)},{SOLVED[each]}" for each in both),
    lambda both: json.dumps({"weeks": [[each] for each in both]}),
    lambda both: lines(fpuzzles(each, antiking=0).replace("true", "1") for each in both),
], ids=["rows in a field", "spaced", "a field each", "lists of lists", "ones for true"])
def test_the_puzzle_is_found_within_its_structure(gridpress, write):
    assert [(result["puzzle"], result["variant"])
            for result in gridpress.json("solve", "-", input=write([EASY, WING]))] \
        == [(EASY, "classic"), (WING, "classic")]


WHITE, BLACK = pair("R1C2", "R1C1"), pair("R2C1", "R3C1")


@pytest.mark.parametrize("keys, variant, marks, all_marked", [
    ({"nonconsecutive": True, "ratio": []}, "non-consecutive", [], None),
    ({"nonconsecutive": True, "difference": WHITE}, "consecutive", [("bar", [0, 1])], True),
    ({"difference": WHITE}, "kropki", [("white", [0, 1])], False),
    ({"nonconsecutive": True, "negative": ["ratio"], "ratio": BLACK}, "kropki",
     [("black", [9, 18])], True),
    ({"xv": pair("R1C1", "R1C2", value="V"), "negative": ["xv"]}, "xv", [("v", [0, 1])], True),
    ({"text": pair("R1C1", "R1C2", value="<") + pair("R3C1", "R2C1", value=">", angle=90)},
     "greater-than", [("greater", [1, 0]), ("greater", [9, 18])], None),
    ({"arrow": [{"cells": ["R1C1"], "lines": [["R1C1", "R1C2"], ["R1C1", "R2C1"]]}]}, "arrow",
     [("arrow", [0, 1]), ("arrow", [0, 9])], None),
    ({"sandwichsum": [{"cell": "R0C2", "value": "0"}]}, "sandwich",
     [("sandwich", list(range(1, 81, 9)))], None),
    ({"antiking": True, "antiknight": False, "odd": [{"cell": "R9C9"}]}, "odd-even+anti-king",
     [("odd", [80])], None),
])
def test_each_key_means_what_it_does_in_f_puzzles(gridpress, keys, variant, marks, all_marked):
    (result,) = gridpress.json("solve", "-", input=fpuzzles(EASY, **keys))
    assert (result["variant"], result.get("all_marked")) == (variant, all_marked)
    assert [(mark["kind"], mark["cells"]) for mark in result.get("marks", [])] == marks


@pytest.mark.parametrize("text, cause", [
    (fpuzzles(renban=[{"lines": [["R1C1", "R1C2"]]}]), '"renban"'),
    (fpuzzles(circle=pair("R1C1")), '"circle"'),
    (fpuzzles(**{"diagonal+": True}), '"diagonal-"'),
    (fpuzzles(difference=pair("R1C1", "R1C2", value="3")), '"difference"'),
    (fpuzzles(ratio=BLACK, negative=["ratio"]), "not all of its white"),
    (fpuzzles(killercage=pair("R1C1", "R1C2")), "no sum"),
    (fpuzzles(extraregion=pair(*(f"R{n}C{n}" for n in range(1, 10)))), '"extraregion"'),
    (fpuzzles(arrow=pair("R1C1", "R1C2", lines=[["R1C2", "R1C3"]])), "several digits"),
    (fpuzzles(odd=[{"cell": "R10C1"}]), "in the grid"),
    (fpuzzles(DIAGONAL, ruleset="The diagonals count too."), '"ruleset" may hold a rule'),
    ("https://f-puzzles.com/?load=" + PAYLOAD[:-30], "cut short"),
    pytest.param("https://f-puzzles.com/?load=" + bomb(), "limit of 1 MB", id="a bomb"),
    (short(EASY)[:-1], "cut short"),
    (lines(["https://sudokupad.app/abc123xyz0"] * 3), "kept online"),
    (lines(["https://sudokupad.app/sclN4IgxgpgNlDOIC4BM", short(WING)]), "holds a drawing"),
    (ARROWS[:-1], "80 sums and arrows"),
    ("<" + ARROWS[1:], "leaves the grid"),
    (NUMBERS.removesuffix("1871:"), "80 numbers"),
    (f"{short(EASY)} {short(WING)}", "more than one puzzle"),
    (f"{EASY},{short(WING)}", "more than one puzzle"),
    (f"{ARROWS} {ARROWS.replace('H', 'I', 1)}", "more than one puzzle"),
    (json.dumps({"puzzle": ARROWS, "variant": "diagonal"}), "both killer and diagonal"),
    (json.dumps({"puzzle": short(EASY), "solution": SOLVED[WING]}), "does not fit"),
    (f"https://a.example/?p={DIAGONAL}&regions={'123456789' * 9}", "regions may hold a rule"),
    (f"https://www.sudokuwiki.org/ColourSudoku.aspx?bd={EASY}", "ColourSudoku"),
    (json.dumps({"disjoint": [DIAGONAL]}), '"disjoint" may hold a rule'),
    (lines(["1...2" * 5, "2...3" * 5, "3...4" * 5]), "size 5"),
    (lines([joined(range(162)), *[joined(EASY + SOLVED[EASY])] * 2]), "162 numbered columns"),
    (WIKI_JIGSAW.split("&jigmap")[0], "jigmap="),
    (WIKI_KILLER.replace("killersudoku", "kendoku"), "kendoku"),
], ids=lambda value: value[-20:])
def test_what_cannot_be_held_is_refused_once_by_name(gridpress, text, cause):
    (said,) = gridpress("rate", "-", input=text, status=1).stderr.splitlines()
    assert cause in said


def test_every_variant_makes_the_round_trip(gridpress):
    orders = [(variant, 6) for variant in (
        "classic diagonal jigsaw killer killer+jigsaw consecutive kropki xv greater-than odd-even "
        "thermo arrow sandwich anti-knight anti-king thermo+anti-knight").split()]
    for variant, size in [*orders, ("classic", 9), ("classic", 12), ("hyper", 9),
                          ("non-consecutive", 9)]:
        gridpress("generate", "--variant", variant, "--size", size, "--seed", 1, "--store")
    gridpress("generate", "--box", "3x2", "--seed", 1, "--store")
    for variant, kind, cells in [("consecutive", "bar", [3, 4]), ("xv", "x", [0, 1])]:
        gridpress("import", "-", input=json.dumps({
            "variant": variant, "puzzle": EASY, "all_marked": False,
            "marks": [{"kind": kind, "cells": cells}]}))
    stored = gridpress.json("export")
    documents, links = (gridpress("export", "--format", form).stdout
                        for form in ("fpuzzles", "link"))
    for text in documents, links:
        assert [result["id"] for result in gridpress.json("rate", "-", input=text)] \
            == [puzzle["id"] for puzzle in stored]
    for puzzle, document, link in zip(stored, documents.splitlines(), links.splitlines()):
        if (puzzle["variant"], puzzle["size"]) != ("classic", 9):
            assert unpack(link) == json.loads(document)
            assert unpack(link)["ruleset"].startswith("Fill each row")


@pytest.mark.parametrize("form, read", [("fpuzzles", json.loads), ("link", unpack)])
def test_what_goes_to_players_has_no_answer_of_a_series(gridpress, form, read):
    write_series(days={"mon": {"level": "easy", "size": 6, "solution": "none"}})
    export(gridpress, "2027-01-04", "2027-01-04")
    gridpress("import", FOUR)
    (free,) = gridpress.json("solve", FOUR)
    for flags, answers in [([], [None, free["solution"]]), (["--edition", "paper.yaml"], [None])]:
        written = gridpress("export", "--format", form, *flags).stdout.splitlines()
        assert [read(line).get("solution") for line in written] \
            == [answer and list(map(int, answer)) for answer in answers]


@pytest.mark.parametrize("form", ["fpuzzles", "link"])
def test_a_board_is_refused_by_name(gridpress, form):
    gridpress("import", MORE / "samurai.txt")
    assert "samurai" in gridpress("export", "--format", form, status=1).stderr


def test_a_line_does_not_drop_a_rule_about_neighbours(gridpress):
    gridpress("generate", "--variant", "non-consecutive", "--seed", 1, "--store")
    assert "non-consecutive" in gridpress("export", "--format", "line", status=1).stderr
