"""The sample files: each kind reads as listed, and each broken one gets its message."""

import csv

import pytest
from program import DATA

with open(DATA / "input-forms.tsv", encoding="utf-8") as listing:
    FORMS = [(row["file"], row["puzzles"].split())
             for row in csv.DictReader(listing, delimiter="\t")]

REFUSED = {
    "80-cells.txt": [":1: line 1 has 80 cells"],
    "short-row.txt": [":5: line 5 has 8 cells"],
    "clash.txt": ["2 stands twice in row 1 (r1c1, r1c7)"],
    "no-solution.txt": ["no solution", "r1c1", "leaves exactly one"],
    "dropped-clue.txt": ["3 solutions", "differ in", "r8c9=3"],
    "empty-grid.txt": ["many solutions"],
    "wrong-answer.csv": [":2: the solution given does not fit the puzzle"],
    "spreadsheet-number.csv": [":2: a spreadsheet turned the puzzle into a number",
                               "save the column as text"],
    "one-bad-of-three.txt": [':2: line 2 has "?" for cell 41', "1 of 3 puzzles was refused"],
    "empty.txt": ["no puzzle found"],
}

with open(DATA / "more-files.tsv", encoding="utf-8") as listing:
    MORE = {row["file"]: row for row in csv.DictReader(listing, delimiter="\t")}

# What the one message about each must say.
CAUSES = {
    "12x12-tall-boxes.txt": "--box 4x3",
    "sudokuwiki-packed.txt": "SudokuWiki's packed form",
    "killer-lettered-cages.csv": 'cannot be used: "cage_map", "cage_sums"',
    "full-grids.txt": "this is a solution",
    "squares-xy.json": "a list of every cell or a list of rows",
    "25x25.txt": "25x25",
    "other-kind.ipuz": "example.org/antiknight",
    "named-style.ipuz": "greater-than signs",
}


@pytest.mark.parametrize("name", MORE)
def test_each_file_in_another_program_s_shape_is_read_or_told_why_not(gridpress, name):
    path, row = DATA / "more-files" / name, MORE[name]
    if row["variant"] == "refused":
        errors = [result["error"] for result in gridpress.json("rate", path, status=1)]
        assert len(errors) == (2 if name in ("full-grids.txt", "killer-lettered-cages.csv") else 1)
        said = gridpress("rate", path, status=1).stderr.splitlines()
        assert sum(CAUSES[name] in line for line in said) == (2 if name == "full-grids.txt" else 1)
        assert all(CAUSES[name] in error and "typo" not in error for error in errors)
    else:
        assert [(one["variant"], one["solution"]) for one in gridpress.json("rate", path)] \
            == [(row["variant"], solution) for solution in row["solutions"].split()]


@pytest.mark.parametrize("name, puzzles", FORMS, ids=[name for name, _ in FORMS])
def test_each_form_reads_as_listed(gridpress, name, puzzles):
    results = gridpress.json("solve", DATA / "input-forms" / name)
    assert [result["puzzle"] for result in results] == puzzles


@pytest.mark.parametrize("name", sorted(path.name for path in (DATA / "input-refused").iterdir()))
def test_each_broken_file_gets_its_message(gridpress, name):
    message = gridpress("rate", DATA / "input-refused" / name, status=1).stderr
    for part in [name, *REFUSED[name]]:
        assert part in message


def test_a_refused_line_keeps_its_place_among_the_results(gridpress):
    results = gridpress.json("rate", DATA / "input-refused" / "one-bad-of-three.txt", status=1)
    assert ["error" in result for result in results] == [False, True, False]
    assert results[1]["line"] == 2
