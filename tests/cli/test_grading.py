"""Steady books and weeks, and the pace of printed times."""

import json
import re
from collections import Counter
from itertools import combinations, groupby
from pathlib import Path

import pytest

from books import Book, write_layout
from stocking import ids, stock_up

LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"]
MOST_SHARE = {"medium": 0.6, "hard": 0.4, "expert": 0.4}
FELL_SHORT = "too few puzzles to choose from"


def build(gridpress, levels, count, *flags, name="book", section=None, **keys):
    """The book, and its puzzles as the database has them."""
    sections = [{"level": level, "count": count, "per_page": 12, **(section or {})}
                for level in levels]
    book = Book(gridpress, write_layout(name, title=name, sections=sections, solutions="none",
                                        front="none", **keys), *flags)
    stored = {puzzle["id"]: puzzle for puzzle in gridpress.json("list")}
    return book, [stored[id] for id in book.ids()]


def overlaps(puzzles, measure="minutes"):
    """How many pairs have the puzzle of the harder level as the quicker."""
    return sum((LEVELS.index(a["level"]) - LEVELS.index(b["level"])) * (a[measure] - b[measure]) < 0
               for a, b in combinations(puzzles, 2))


def monotonous(puzzles):
    """The levels at which one technique has more than its share."""
    steps = {level: [p["hardest"] for p in puzzles if p["level"] == level] for level in MOST_SHARE}
    return [level for level, own in steps.items()
            if own and max(Counter(own).values()) > MOST_SHARE[level] * len(own)]


def test_a_new_book_rises_and_varies_unless_grading_is_off(gridpress):
    book, puzzles = build(gridpress, LEVELS, 23)
    assert (overlaps(puzzles), monotonous(puzzles)) == (0, [])
    assert [puzzle["level"] for puzzle in puzzles] == [level for level in LEVELS for _ in range(23)]
    assert "138 new (138 of them generated)" in book.said and FELL_SHORT not in book.said
    assert len(ids(gridpress)) == 138
    _, plain = build(gridpress, LEVELS, 23, name="plain", grading="none")
    assert overlaps(plain) > 0 and "medium" in monotonous(plain)


def test_levels_rise_in_any_order_and_each_section_varies(gridpress):
    _, puzzles = build(gridpress, ["expert", "hard", "medium", "hard"], 20)
    assert overlaps(puzzles) == 0
    assert monotonous(puzzles[20:40]) == monotonous(puzzles[60:]) == []


@pytest.mark.parametrize("kind, levels", [({"variant": "diagonal"}, LEVELS[2:5]),
                                          ({"size": 6}, LEVELS[1:4]), ({"size": 4}, LEVELS[:3])])
def test_other_kinds_rise_in_effort(gridpress, kind, levels):
    book, puzzles = build(gridpress, levels, 8, section=kind)
    assert overlaps(puzzles, "effort") == 0 and FELL_SHORT not in book.said


@pytest.mark.parametrize("kind, level", [({"variant": "killer"}, "hard"), ({"size": 8}, "medium")])
def test_killers_and_8x8s_vary_too(gridpress, kind, level):
    for name, grading, expected in ("plain", "none", [level]), ("book", "steady", []):
        _, puzzles = build(gridpress, [level], 20, name=name, section=kind, grading=grading)
        assert monotonous(puzzles) == expected


def test_stock_that_fits_comes_before_generating(gridpress):
    for level in LEVELS[2:5]:
        stock_up(gridpress, 150, "--level", level)
    book, puzzles = build(gridpress, LEVELS[2:5], 20)
    assert (overlaps(puzzles), monotonous(puzzles)) == (0, [])
    assert "60 new" in book.said and "generated" not in book.said


@pytest.mark.parametrize("flags, section", [(["--no-generate"], {}), ([], {"approved": True})])
def test_a_thin_stock_is_made_the_best_of(gridpress, flags, section):
    for level in LEVELS[3:]:
        stock_up(gridpress, 24, "--level", level)
    gridpress("approve", *ids(gridpress))
    _, plain = build(gridpress, LEVELS[3:], 20, "--draft", *flags, section=section, grading="none")
    book, puzzles = build(gridpress, LEVELS[3:], 20, *flags, section=section)
    assert FELL_SHORT in book.said and len(ids(gridpress)) == 72
    assert overlaps(puzzles) < overlaps(plain) / 2


def test_a_level_of_one_technique_is_built_all_the_same(gridpress):
    Path("config").mkdir()
    Path("config/levels.yaml").write_text(
        "kinds: [{size: 9, variant: classic, levels: {easy: {ceiling: 1.9, clues: 28-34},"
        " medium: {ceiling: 2.0, clues: 24-30}, hard: {clues: 22-30}}}]")
    book, puzzles = build(gridpress, ["medium"], 20)
    assert FELL_SHORT in book.said
    assert [puzzle["hardest"] for puzzle in puzzles] == ["direct-hidden-pair"] * 20


def test_a_built_book_keeps_its_puzzles_and_stays_steady_as_it_grows(gridpress):
    plain, _ = build(gridpress, LEVELS[2:5], 20, name="plain", grading="none")
    again, _ = build(gridpress, LEVELS[2:5], 20, name="plain")
    assert again.ids() == plain.ids() and FELL_SHORT not in again.said
    first, _ = build(gridpress, LEVELS[2:5], 20)
    gridpress("reject", first.ids()[25])
    second, puzzles = build(gridpress, LEVELS[2:5], 30)
    assert set(first.ids()) - set(second.ids()) == {first.ids()[25]}
    assert (overlaps(puzzles), monotonous(puzzles)) == (0, [])


def test_a_swap_keeps_a_book_steady(gridpress):
    book, _ = build(gridpress, LEVELS[2:], 6)
    for id in book.ids()[5:19]:
        gridpress("swap", id, "--seed", 1)
    again, puzzles = build(gridpress, LEVELS[2:], 6)
    assert len(set(again.ids()) - set(book.ids())) == 14 and overlaps(puzzles) == 0


def weeks_of(gridpress, name, *flags, **keys):
    days = dict(zip(["mon", "tue", "wed", "thu", "fri", "sat"],
                    ["easy", "medium", "hard", "hard", "expert", "extreme"]))
    gridpress("newspaper", write_layout(name, title=name, days=days, formats=["json"], **keys),
              "--seed", 1, *(flags or ["--from", "2027-01-04", "--to", "2027-03-13"]))
    issues = json.loads(Path("output", name, "manifest.json").read_text())["issues"]
    return [list(week) for _, week in groupby(issues, lambda issue: (issue["number"] - 1) // 6)]


def test_a_week_rises_even_after_a_replacement(gridpress):
    weeks = weeks_of(gridpress, "steady")
    assert [overlaps(week) for week in weeks] == [0] * 10
    assert all(week[2]["effort"] <= week[3]["effort"] for week in weeks)
    assert len(ids(gridpress)) == 60
    for date in ("2027-01-08", "2027-01-15", "2027-01-22", "2027-01-29"):
        weeks = weeks_of(gridpress, "steady", "--replace", date)
    assert [overlaps(week) for week in weeks] == [0] * 10
    assert any(overlaps(week) for week in weeks_of(gridpress, "plain", grading="none"))


def test_pace_scales_the_printed_times_and_keeps_the_puzzles(gridpress):
    def printed(book):
        return sorted(int(n) for page in book.text()[1:] for n in re.findall(r"(\d+) min", page))

    quick, puzzles = build(gridpress, ["beginner"], 6, labels=["time"])
    tenths = sorted(round(puzzle["minutes"] * 10) for puzzle in puzzles)
    assert printed(quick) == [(time + 5) // 10 for time in tenths]
    slow, _ = build(gridpress, ["beginner"], 6, labels=["time"], pace=3)
    assert slow.ids() == quick.ids()
    assert printed(slow) == [(3 * time + 5) // 10 for time in tenths]
    refusal = gridpress("book", write_layout(pace=0.5, sections=[{"count": 1}]), status=1).stderr
    assert "pace" in refusal and "1 to 10" in refusal
