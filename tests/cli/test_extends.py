"""Layouts that start from another's keys."""

import json
from pathlib import Path

import pytest
from PIL import Image

from books import Book, box, tool, write_layout

SECTIONS = [{"size": 6, "level": "easy", "count": 2}]
LOOK = {"title": "Tea Time", "author": "The Editors", "page": {"size": "A5", "margins": "22mm"},
        "labels": ["level", "stars"], "sections": SECTIONS}
WEEK = ("--from", "2027-01-04", "--to", "2027-01-10")


def pages(book):
    return tool("pdftotext", "-bbox", book.pdf, "-").split("<body>")[1]


def test_a_layout_prints_as_if_its_bases_were_written_out(gridpress):
    write_layout("look", **LOOK)
    write_layout("middle", extends="look.yaml", labels=["id"], subtitle="Second", author=None)
    short = write_layout("short", Extends="middle.yaml", edition="tea", Page={"size": "letter"})
    whole = write_layout("whole", title="Tea Time", subtitle="Second", edition="tea", labels=["id"],
                         page={"size": "letter", "margins": "22mm"}, sections=SECTIONS)
    assert pages(Book(gridpress, short)) == pages(Book(gridpress, whole))


def test_a_volume_inherits_neither_the_puzzles_nor_the_isbn(gridpress):
    first = Book(gridpress, write_layout("one", **LOOK, edition="tea", isbn="9780306406157"))
    second = Book(gridpress, write_layout("two", extends="one.yaml"))
    assert len({*first.ids(), *second.ids()}) == 4
    assert "ISBN" in str(first.text()) and "ISBN" not in str(second.text())


def test_a_template_can_be_the_base(gridpress):
    book = Book(gridpress, write_layout(extends="kdp-6x9", printer="home", sections=SECTIONS))
    assert box(book.pdf) == [0, 0, 6 * 72, 9 * 72] and len(book.ids()) == 2


def test_each_file_is_found_beside_the_layout_that_names_it(gridpress):
    Path("house").mkdir()
    Image.new("L", (900, 900)).save("house/logo.png")
    Image.new("L", (800, 800)).save("own.png")
    write_layout("house/base", **LOOK, front=[{"image": "logo.png"}])
    write_layout("house/look", extends="base.yaml")
    book = Book(gridpress, write_layout(extends="house/look.yaml", back=[{"image": "own.png"}]))
    images = tool("pdfimages", "-list", book.pdf).splitlines()[2:]
    assert [line.split()[3] for line in images] == ["900", "800"]


def test_a_base_is_not_written_over(gridpress):
    before = Path(write_layout("look", **LOOK)).read_text()
    gridpress("book", write_layout(extends="look.yaml"), "--manifest", "look.yaml", status=1)
    assert Path("look.yaml").read_text() == before


def test_a_second_width_of_a_series_merges_its_days(gridpress):
    write_layout("wide", edition="post", width="90mm", formats=["json"],
                 days={"mon": "easy", "tue": "easy"})
    write_layout("narrow", extends="wide.yaml", edition="post", width="60mm")
    write_layout("other", extends="wide.yaml", days={"tue": None, "wed": "easy"})
    issues = {}
    for name in ("wide", "narrow", "other"):
        gridpress("newspaper", f"{name}.yaml", *WEEK)
        manifest = json.loads(Path(f"output/{name}/manifest.json").read_text())
        issues[name] = {issue["date"]: issue["id"] for issue in manifest["issues"]}
    assert issues["wide"] == issues["narrow"]
    assert list(issues["other"]) == ["2027-01-04", "2027-01-06"]
    assert not {*issues["wide"].values()} & {*issues["other"].values()}


@pytest.mark.parametrize("own, base, place, words", [
    ("extends: lost.yaml", "", "book.yaml:1:10", "lost.yaml"),
    ("extends: look", "", "book.yaml:1:10", 'did you mean "look.yaml"'),
    ("extends: startr", "", "book.yaml:1:10", 'did you mean "starter"'),
    ("extends: [look.yaml, b.yaml]", "", "book.yaml:1:10", "not a list"),
    ("extends:", "", "book.yaml:1:9", "no value"),
    ("extend: look.yaml", "", "book.yaml:1:1", 'did you mean "extends"'),
    ("extends: ./book.yaml", "", "book.yaml:1:10", "extend itself"),
    ("extends: look.yaml", "extends: book.yaml", "look.yaml:1:10", "book.yaml extend itself"),
    ("extends: look.yaml", "title: Sudoku: Vol 1", "look.yaml:1:", "quotes"),
    ("extends: look.yaml\npage: {size: A5}", "page: {bled: no}", "look.yaml:1:8", '"bleed"'),
    ("extends: look.yaml", "\nsections: [{ids: [ZZZZ]}]", "look.yaml:2:12", "ZZZZ"),
    ("extends: look.yaml\ntitle: #1", "title: A", "book.yaml:2:", "in quotes"),
    ("extends: look.yaml", "title: A", "book.yaml:1:1", "sections"),
])
def test_a_mistake_is_blamed_on_the_file_that_has_it(gridpress, own, base, place, words):
    Path("book.yaml").write_text(own + "\n")
    Path("look.yaml").write_text(base + "\n")
    said = gridpress("book", "book.yaml", status=1).stderr
    assert place in said and words in said


def test_a_chain_has_at_most_eight_bases(gridpress):
    write_layout("0", **LOOK)
    for number in range(1, 10):
        write_layout(str(number), extends=f"{number - 1}.yaml")
    gridpress("book", "8.yaml", "--draft")
    assert "at most 8" in gridpress("book", "9.yaml", status=1).stderr


def test_the_ledger_sees_a_title_that_is_inherited(gridpress):
    write_layout("look", **LOOK)
    first = Book(gridpress, write_layout(extends="look.yaml"))
    write_layout(extends="look.yaml", labels=["id"])
    assert not {*Book(gridpress, write_layout("copy", **LOOK)).ids()} & {*first.ids()}

    assert Book(gridpress, "book.yaml").ids() == first.ids()
    write_layout("look", **{**LOOK, "title": "Supper Time"})
    said = gridpress("book", write_layout("moved", **LOOK), status=1).stderr
    assert "book.yaml, which has been rewritten" in said
