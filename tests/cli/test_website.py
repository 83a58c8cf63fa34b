"""Playable pages, as files. tests/review/website.test.js plays them."""

import json
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

from books import Book, write_layout
from series import export, write_series


class Page(HTMLParser):
    """Its tags, and the text of each element that has an ID."""

    def __init__(self, path):
        super().__init__()
        self.source = Path(path).read_text(encoding="utf-8")
        self.tags, self.texts, self.open_id = [], {}, None
        self.feed(self.source)
        self.puzzle = json.loads(self.texts["puzzle"])

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.open_id = dict(attrs).get("id")

    def handle_data(self, data):
        self.texts.setdefault(self.open_id, data)

    def gives_away(self, solution):
        return solution in re.sub(r"[\s,]", "", self.source)


def export_book(gridpress, **keys):
    book = Book(gridpress, write_layout(sections=[{"size": 6, "count": 2}], **keys))
    gridpress("export", "--edition", "book.yaml", "--format", "html", "-o", "site")
    return book.grids()


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in Path(folder).rglob("*.html")}


def test_a_books_pages_have_its_puzzles_and_language_and_no_answer(gridpress):
    for grid in export_book(gridpress, title="Rätselzeit", language="de"):
        page = Page(f"site/00{grid['number']}.html")
        assert page.puzzle["puzzle"] == grid["puzzle"]
        assert page.texts["heading"] == f"Rätsel {grid['number']}"
        assert page.texts["label"] == "Rätselzeit" and page.puzzle["words"]["erase"] == "Löschen"
        assert not page.gives_away(grid["solution"])


@pytest.mark.parametrize("ending, name", [
    ("{number}.html", "{number}.html"), ("play-{id}?from=book", "play-{id}.html"),
    ("{number}/", "{number}/index.html"), ("?n={number}", "00{number}.html")])
def test_pages_have_the_names_that_the_qr_codes_ask_for(gridpress, ending, name):
    grids = export_book(gridpress, link=f"https://example.com/{ending}")
    assert files_in("site") == {name.format(**grid) for grid in grids}


def test_a_layouts_words_stay_text(gridpress):
    words = "</script><b>&amp;<!--"
    export_book(gridpress, title=words, wording={"player": {"erase": words}})
    page = Page("site/001.html")
    assert page.texts["label"] == page.puzzle["words"]["erase"] == words
    assert "b" not in page.tags and page.tags.count("script") == 2


def test_a_series_has_a_page_for_each_puzzle_and_no_answer_in_any(gridpress):
    prize = {"level": "easy", "solution": 2, "heading": "Preis", "credit": "Bis Dienstag"}
    write_series(days={"mon": [prize, {"size": 6, "solution": "same_day"}], "wed": "easy"},
                 formats=["html"], language="de", filename="no{number}")
    issues = export(gridpress, "2027-01-04", "2027-01-06")
    assert [issue["files"] for issue in issues] == [
        ["no1-puzzle.html"], ["no1-puzzle-2.html"], ["no2-puzzle.html"]]
    pages = [Page(f"out/{issue['files'][0]}") for issue in issues]
    for page, issue in zip(pages, issues):
        assert page.puzzle["puzzle"] == issue["puzzle"] and '<html lang="de">' in page.source
        assert not any(page.gives_away(each["solution"]) for each in issues)
    assert (pages[0].texts["heading"], pages[0].texts["label"]) == ("Preis", "Nr. 1a")
    assert re.fullmatch(r".*6\. Januar 2027\nBis Dienstag", pages[0].texts["credit"])

    gridpress("swap", issues[0]["id"])
    gridpress("refresh")
    assert Page("out/no1-puzzle.html").puzzle["puzzle"] != issues[0]["puzzle"]


def test_a_series_page_is_shaded_in_tints_though_its_blocks_are_not(gridpress):
    write_series(days={"mon": {"variant": "hyper", "level": "easy"}}, formats=["html"])
    export(gridpress, "2027-01-04", "2027-01-04")
    fills = [item["fill"] for item in Page("out/2027-01-04-puzzle.html").puzzle["drawing"]
             if "fill" in item]
    assert any("#c0c0c0" < fill < "#ffffff" for fill in fills)


def test_a_page_is_refused_a_files_name(gridpress):
    assert "name a folder" in gridpress("export", "-o", "one.html", status=2).stderr
