"""The teaching ladder: --ladder, --teaches, and books that teach."""

import json

import pytest
import yaml
from books import Book, page_texts, write_layout
from program import ROOT
from puzzles import EASY, INKALA, lines

NAMED = """skyscraper two-string-kite empty-rectangle w-wing remote-pair simple-colouring
    finned-x-wing finned-swordfish finned-jellyfish x-chain xy-chain hidden-rectangle als-xz
    als-xy-wing sue-de-coq""".split()
GENERAL = {"cycle", "forcing-chain", "nishio", "multiple-chain", "dynamic-chain", "backtracking"}
RARE = {"finned-jellyfish":  # one can take seconds to generate
        "...4..723.5.......3.....95...2.46.....51734.....92.6...94.....1.......7.583..7..."}
LANGUAGES = ["en", "de", "fr", "es", "it", "pt", "nl"]


def wording(language):
    return yaml.safe_load((ROOT / f"templates/wording/{language}.yaml").read_text(encoding="utf-8"))


def teach(gridpress, command, source, *flags, **options):
    return gridpress.json(command, source, "--ladder", "teaching", *flags, **options)


def make(gridpress, *order):
    return gridpress.json("generate", "--seed", 1, *order)


@pytest.mark.parametrize("key", NAMED)
def test_a_puzzle_that_teaches_a_technique_is_solved_by_it(gridpress, key):
    [record] = (teach(gridpress, "rate", RARE[key]) if key in RARE
                else make(gridpress, "--teaches", key))
    steps = teach(gridpress, "explain", record["puzzle"])
    used = {step["technique"] for step in steps}
    assert record["teaches"] == key and key in used and not used & GENERAL
    grid = list(record["puzzle"])
    for step in steps:
        for gone in step["eliminate"]:
            assert record["solution"][gone["row"] * 9 + gone["col"] - 10] != str(gone["digit"])
        for placed in step["place"]:
            grid[placed["row"] * 9 + placed["col"] - 10] = str(placed["digit"])
    assert "".join(grid) == record["solution"]


def test_named_techniques_finish_most_extreme_puzzles_and_change_no_rating(gridpress):
    made = make(gridpress, "--level", "extreme", "--count", 60)
    taught = teach(gridpress, "rate", "-", input=lines(record["puzzle"] for record in made))
    lessons = [record.pop("teaches") for record in taught]
    assert sum(lesson not in GENERAL | {None} for lesson in lessons) >= 0.7 * len(made)
    assert taught == made


def test_only_the_teaching_ladder_says_what_a_puzzle_teaches(gridpress):
    assert "teaches" not in gridpress.json("rate", EASY, "--ladder", "rating")[0]
    assert "; teaches hidden-single" in gridpress("rate", EASY, "--ladder", "teaching").stdout
    assert teach(gridpress, "rate", INKALA)[0]["teaches"] is None


def test_a_naked_single_is_hinted_before_a_hidden_pair(gridpress):
    puzzle = make(gridpress, "--technique", "direct-hidden-pair", "--teaches", "naked-single")[0]
    grid = list(puzzle["puzzle"])
    for step in gridpress.json("explain", puzzle["puzzle"]):
        if step["technique"] == "hidden-single":
            [placed] = step["place"]
            grid[placed["row"] * 9 + placed["col"] - 10] = str(placed["digit"])
        else:
            break
    stuck = "".join(grid)
    assert gridpress.json("hint", stuck)[0]["technique"].startswith("direct-")
    assert teach(gridpress, "hint", stuck)[0]["technique"] == "naked-single"
    every = [step["technique"] for step in teach(gridpress, "hint", stuck, "--all",
                                                 "--max-rating", 2.3)]
    assert every[0] == "naked-single" and every[-1].startswith("direct-")


def test_the_filter_finds_every_stored_puzzle_that_teaches_it(gridpress):
    for level in ["medium", "hard", "expert", "extreme"]:
        gridpress("generate", "--level", level, "--count", 15, "--seed", 1, "--store")
    rated = teach(gridpress, "rate", "-", input=gridpress("list", "--format", "line").stdout)
    for key in {record["teaches"] for record in rated}:
        assert [(record["id"], record["teaches"]) for record in
                gridpress.json("list", "--teaches", key)] == [
            (record["id"], key) for record in rated if record["teaches"] == key]
    exported = gridpress.json("export", "--teaches", "xy-wing")
    assert exported and exported == gridpress.json("list", "--teaches", "xy-wing")


@pytest.mark.parametrize("order", ["--variant killer --size 6 --teaches innies-outies",
                                   "--variant diagonal --teaches w-wing",
                                   "--variant jigsaw --teaches skyscraper",
                                   "--level extreme --teaches skyscraper"])
def test_a_lesson_goes_with_the_rest_of_an_order(gridpress, order):
    [record] = make(gridpress, *order.split())
    [rated] = teach(gridpress, "rate", "-", input=json.dumps(record))
    assert rated["teaches"] == order.split()[-1]


@pytest.mark.parametrize("order, status, reason", [
    ("--technique skyscraper", 2, 'ask for it with "teaches"'),
    ("--teaches skyscrapper", 2, 'did you mean "skyscraper"'),
    ("--teaches skyscraper --level easy", 1, "but easy is"),
    ("--teaches pointing --level extreme", 1, "but extreme is"),
    ("--teaches hidden-rectangle --variant diagonal", 1, "never the hardest step"),
])
def test_an_impossible_lesson_is_refused_with_the_reason(gridpress, order, status, reason):
    assert reason in gridpress("generate", *order.split(), status=status).stderr


def test_a_books_hints_and_lessons_follow_its_ladder(gridpress):
    records = make(gridpress, "--teaches", "skyscraper", "--level", "extreme", "--count", 2)
    (gridpress.folder / "two.txt").write_text(lines(record["puzzle"] for record in records))
    keys = {"front": ["how_to"], "hints": True, "sections": [{"file": "two.txt"}]}
    rating = " ".join(Book(gridpress, write_layout("rating", **keys), "--draft").text()[1:])
    book = Book(gridpress, write_layout("taught", ladder="teaching", **keys), "--draft")
    taught = " ".join(book.text()[1:])
    assert "Skyscraper" not in rating
    assert taught.count("Skyscraper") == 3 and "chain" not in taught
    assert [grid["teaches"] for grid in book.grids()] == ["skyscraper"] * 2


def test_each_chapter_opens_with_its_lesson_in_every_language(gridpress):
    keys = [key for key in NAMED if key not in RARE]
    sections = [{"teaches": key, "count": 1} for key in keys]
    for language in LANGUAGES:
        book = Book(gridpress, write_layout(language=language, edition="course", solutions=False,
                                            front=["rules"], sections=sections))
        pages = page_texts(book.pdf)
        words = wording(language)
        ends = [1] + [grid["page"] for grid in book.grids()]
        for key, start, end in zip(keys, ends[:-1], ends[1:], strict=True):
            opener = " ".join(pages[start + 1:end]).replace("- ", "-")
            assert words["technique_names"][key] in opener
            assert words["techniques"][key] in opener
            assert "{" not in opener


def test_a_chapter_takes_stock_that_teaches_it_and_may_leave_the_lesson_out(gridpress):
    gridpress("generate", "--level", "expert", "--count", 30, "--seed", 1, "--store")
    stock = {record["id"] for record in gridpress.json("list", "--teaches", "xy-wing")}
    layout = write_layout(sections=[{"teaches": "xy-wing", "count": 3, "lesson": False}])
    book = Book(gridpress, layout, "--no-generate")
    assert set(book.ids()) <= stock and len(book.ids()) == 3
    assert "candidates X and Y" not in " ".join(book.text()[1:])


def test_the_workbook_never_needs_a_technique_before_its_chapter(gridpress):
    book = Book(gridpress, "workbook", "--cover", "cover.pdf")
    assert "warning" not in book.said
    chapters = list(dict.fromkeys(grid["teaches"] for grid in book.grids()))
    assert len(chapters) == len({grid["section"] for grid in book.grids()})
    for grid in book.grids()[::6]:
        # The direct triple is the hidden triple of the next chapter, and the single that it leaves.
        used = {step["technique"].replace("direct-hidden-triple", "hidden-triple")
                for step in teach(gridpress, "explain", grid["puzzle"])}
        assert used <= set(chapters[:grid["section"]])
