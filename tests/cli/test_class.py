"""A class: a named sheet for each pupil and week, and a key by pupil."""

from collections import defaultdict
from pathlib import Path

import pytest

from books import Book, assert_sound, write_layout

ROLL = "name,level,size\nZoë O'Neil,easy,6\nBen,beginner,4\n"


def class_of(gridpress, pupils, *flags, **keys):
    return Book(gridpress, write_layout("class", pupils=pupils, **keys), *flags)


def six(*names):
    return [{"name": name, "level": "easy", "size": 6} for name in names]


def sheets(book, key="id"):
    found = defaultdict(list)
    for grid in book.grids():
        found[grid["heading"]].append(grid[key])
    return dict(found)


def test_each_pupil_has_a_page_a_week_and_is_named_beside_each_answer(gridpress):
    Path("class.csv").write_text(ROLL, encoding="utf-8")
    book = class_of(gridpress, "class.csv", weeks=2, title="Class 3B")
    assert_sound(book.pdf)
    assert [(grid["page"], grid["level"], grid["size"]) for grid in book.grids()] == [
        (page, *kind) for page, kind in enumerate([("easy", 6), ("beginner", 4)] * 2, 1)
        for _ in range(4)]
    assert len(set(book.ids())) == 16
    pages = book.text()[1:]
    turns = [("Zoë O'Neil", "Ben"), ("Ben", "Zoë")] * 2
    for page, (name, other), week in zip(pages, turns, [1, 1, 2, 2]):
        assert name in page and f"Class 3B · Week {week}" in page
        assert other not in page and "Easy" not in page
    for week, key in enumerate(pages[4:6], 1):
        assert f"Week {week}" in key and key.count("Zoë O'Neil") == key.count("Ben") == 4
    assert [grid["id"] for grid in book.grids("solution")] == book.ids()


@pytest.mark.parametrize("count, most", [(4, 1.05), (1, 1.35)])
def test_sheets_of_one_level_take_the_same_effort(gridpress, count, most):
    pupils = [{"name": f"Pupil {number}", "level": "easy"} for number in range(12)]
    book = class_of(gridpress, pupils, sections=[{"count": count}])
    totals = [sum(efforts) for efforts in sheets(book, "effort").values()]
    assert len(totals) == 12 and max(totals) <= most * min(totals)


def test_pupils_keep_their_puzzles_as_weeks_and_others_come_and_go(gridpress):
    first = sheets(class_of(gridpress, six("Ava", "Ben", "Cy")))
    book = class_of(gridpress, six("Dee", "Cy", "Ava"), weeks=2)
    term = sheets(book)
    assert all(term[name] == first[name] for name in ["Ava, week 1", "Cy, week 1"])
    assert not set(first["Ben, week 1"]) & set(book.ids())
    back = sheets(class_of(gridpress, six("Dee", "Cy", "Ava", "Ben"), weeks=2))
    assert back["Ben, week 1"] == first["Ben, week 1"]
    mended = sheets(class_of(gridpress, six("Dee", "Si", "Ava", "Ben"), weeks=2))
    assert list(mended.values()) == list(back.values())


def test_a_rejected_puzzle_is_replaced_and_no_other_moves(gridpress):
    before = class_of(gridpress, six("Ava", "Ben")).ids()
    gridpress("reject", before[5])
    after = class_of(gridpress, six("Ava", "Ben")).ids()
    assert [index for index in range(8) if before[index] != after[index]] == [5]


def test_a_pupil_gets_the_sections_that_suit_or_else_the_first(gridpress):
    pupils = [{"name": "Ava", "size": 4}, {"name": "Ben", "size": 6},
              {"name": "Cy", "size": 6, "level": "easy"}]
    book = class_of(gridpress, pupils, sections=[{"size": 4, "level": "beginner", "count": 1},
                                                 {"size": 6, "level": "beginner", "count": 2}])
    assert sheets(book, "size") == {"Ava, week 1": [4], "Ben, week 1": [6, 6], "Cy, week 1": [6]}
    assert sheets(book, "level")["Cy, week 1"] == ["easy"]


def test_on_both_sides_of_the_paper_no_two_pupils_share_a_leaf(gridpress):
    book = class_of(gridpress, six("Ava", "Ben"), page={"mirror": True})
    assert {grid["page"] for grid in book.grids()} == {1, 3}
    assert book.grids("solution")[0]["page"] == 5


def test_namesakes_get_a_warning_and_their_own_puzzles(gridpress):
    book = class_of(gridpress, six("Sam", "Sam"))
    assert "another pupil is called Sam" in book.said and len(set(book.ids())) == 8


@pytest.mark.parametrize("saved", [
    ROLL.replace("\n", "\r\n").encode("utf-8-sig"),
    ROLL.replace(",", ";").encode("cp1252"),
    ROLL.replace(",", "\t").encode("utf-16"),
    ('Class 3B,,,\n\nSize,Notes,Difficulty,Pupil\n6x6,"two\nlines, too",Easy,"Zoë  O\'Neil "\n'
     ",,,\n4,,BEGINNER,Ben\n").encode(),
    "First name,Last name,Level,Size\nZoë,O'Neil,easy,6\nBen,,beginner,4".encode(),
], ids=["excel", "european", "unicode-text", "untidy", "two-names"])
def test_a_list_reads_the_same_however_it_was_saved(gridpress, saved):
    Path("class.csv").write_bytes(saved)
    book = class_of(gridpress, "class.csv")
    assert sheets(book, "size") == {"Zoë O'Neil, week 1": [6] * 4, "Ben, week 1": [4] * 4}
    assert [grid["level"] for grid in book.grids()[::4]] == ["easy", "beginner"]


@pytest.mark.parametrize("roll, keys, words", [
    (ROLL + "Cy,hrad,9\n", {}, 'class.csv:4:2: unknown level "hrad"'),
    (ROLL + "Cy,,9\n", {}, "class.csv:4:1: Cy has no level"),
    (ROLL + ",easy,9\n", {}, "class.csv:4:1: this pupil has no name"),
    (ROLL + "Li, Cy,easy,9\n", {}, "class.csv:4: this row has 4 cells"),
    (ROLL + '"Cy,easy,9\n', {}, "class.csv:4: a quotation mark"),
    (ROLL + "Cy,extreme,4\n", {}, "class.csv:4:1: "),
    ("Ava,easy\n", {}, 'no column is headed "name"'),
    ("name,level\n", {}, "lists 0 pupils"),
    ("name\n" + "A\n" * 1001, {}, "from 1 to 1000"),
    (ROLL, {"sections": [{"ids": ["A"]}]}, "remove ids"),
    (ROLL, {"worksheet": False}, "remove this line"),
], ids=lambda value: str(value)[-24:])
def test_a_mistake_gets_its_place_and_leaves_nothing(gridpress, roll, keys, words):
    Path("class.csv").write_text(roll, encoding="utf-8")
    assert words in gridpress("book", write_layout(pupils="class.csv", **keys), status=1).stderr
    assert not Path("output").exists()
