"""The author's own pages, the ready-made ones, and QR codes."""

import re
from pathlib import Path

import pytest
from PIL import Image

from books import WORD, Book, assert_sound, read_codes, tool, write_layout

SECTIONS = [{"size": 4, "count": 1}]
FILLER = "A line of filler.\n\n"


def book_of(gridpress, *pages, **keys):
    keys = {"sections": SECTIONS, "page": {"size": "A5", "margins": "15mm"}, **keys}
    return Book(gridpress, write_layout(front=list(pages), **keys), "--draft")


def boxes(book, page):
    """Each word's left, top, right and bottom."""
    found = WORD.findall(tool("pdftotext", "-bbox", "-f", page, "-l", page, book.pdf, "-"))
    return {text: [float(edge) for edge in edges] for *edges, text in found}


def images(book):
    """The page and the printed width in inches of each."""
    rows = [line.split() for line in tool("pdfimages", "-list", book.pdf).splitlines()[2:]]
    return [(int(row[0]), int(row[3]) / int(row[12])) for row in rows]


def test_a_table_keeps_its_columns_and_repeats_its_head(gridpress):
    rows = "".join(f"| row{i} | {10 ** (i % 4)} |\n" for i in range(40))
    book = book_of(gridpress, {"text": "| Name | Total |\n|---|--:|\n" + rows})
    first, second = book.text()[1:3]
    assert first.startswith("Name Total row0 1 row1 10") and second.startswith("Name Total row")
    assert re.findall(r"row(\d+)", first + second) == [str(i) for i in range(40)]
    words = boxes(book, 1)
    assert words["1"][2] == pytest.approx(words["1000"][2], abs=0.5)
    assert words["Name"][0] == pytest.approx(words["row3"][0], abs=0.5)
    assert "warning" not in book.said


def test_a_link_is_printed_and_can_be_clicked_only_at_home(gridpress):
    page = {"text": "See [our shop](https://example.com/büch?a=1&b=2) today."}
    book = book_of(gridpress, page)
    assert "See our shop (example.com/büch?a=1&b=2) today." in book.text()[1]
    assert "https://example.com/b%C3%BCch?a=1&b=2" in tool("pdfinfo", "-url", book.pdf)
    assert "example" not in tool("pdfinfo", "-url", book_of(gridpress, page, pdfx=True).pdf)


def test_text_is_centred_between_tags_or_on_a_whole_page(gridpress):
    book = book_of(gridpress, {"text": "<center>\n# Head\nMiddle\n</center>\nFlush"},
                   {"text": "Gran", "align": "center"})
    words = {**boxes(book, 1), **boxes(book, 2)}
    for word in "Head", "Middle", "Gran":
        assert (words[word][0] + words[word][2]) / 2 == pytest.approx(148 / 25.4 * 36, abs=1)
    assert words["Flush"][0] == pytest.approx(15 / 25.4 * 72, abs=1)


def test_an_image_has_its_width_and_its_caption_on_its_page(gridpress):
    Image.new("L", (600, 600), 90).save("my photo.png")
    figure = '![unprinted](my photo.png "Caption{}"){{width=2in}}'
    pages = [{"text": FILLER * lines + figure.format(lines)} for lines in range(14, 20)]
    book = book_of(gridpress, *pages, {"image": "my photo.png", "width": "50%", "caption": "Half"})
    *stated, half = images(book)
    text = book.text()
    for lines, (page, width) in zip(range(14, 20), stated):
        assert f"Caption{lines}" in text[page] and width == pytest.approx(2, abs=0.01)
    assert {"filler" in text[page] for page, _ in stated} == {True, False}
    assert "Half" in text[half[0]] and half[1] == pytest.approx(59 / 25.4, abs=0.02)
    assert "unprinted" not in " ".join(text[1:])


def test_a_page_may_stay_out_of_the_contents(gridpress):
    book = book_of(gridpress, "contents", {"title": "Welcome", "text": "Hello"},
                   {"title": "Thanks", "text": "Bye", "contents": False})
    assert "Welcome" in book.text()[1] and "Thanks" not in book.text()[1]
    assert "Thanks" in book.text()[3]


def test_markdown_that_cannot_be_set_is_reported_by_line(gridpress):
    faults = {"`x`": "code", "~~x~~": "struck", "x[^1]": "footnotes", "<u>x</u>": "HTML",
              "**x": "partner", "[x](#top)": "https://", "x ![](no.png)": "line of its own",
              "&nosuch;": "character", "![](qr:x){width=wide}": "not a width"}
    Path("page.md").write_text("\n\n".join(faults) + "\n\n| a |\n|---|\n| b | c |\n")
    said = book_of(gridpress, {"file": "page.md"}, {"text": "Fine\n\n```\nx\n```"}).said
    for i, word in enumerate(faults.values()):
        assert re.search(rf"page.md:{2 * i + 1}: warning: .*{word}", said), word
    assert "page.md:21: warning: this row has more cells" in said
    assert re.search(r"book.yaml:\d+:\d+: warning: in line 4 of this text, a block of code", said)


def test_codes_on_pages_are_read_back(gridpress):
    book = book_of(gridpress, {"text": '![](qr:https://a.example/?x=1&y=2 "Scan"){width=1mm}',
                               "qr": "https://b.example/review"},
                   {"also_by": [{"title": "Other", "qr": "https://c.example"}]})
    assert read_codes(book.pdf, 1) == {"https://a.example/?x=1&y=2", "https://b.example/review"}
    assert read_codes(book.pdf, 2) == {"https://c.example"}


def test_the_ready_made_pages_name_the_owner_each_puzzle_and_the_other_books(gridpress):
    sections = [{"title": "Tiny", "size": 4, "count": 3}, {"title": "Small", "size": 6, "count": 9}]
    book = book_of(gridpress, "belongs_to", "tracker", {"also_by": ["One", "Two", "Three"]},
                   title="Two", author="A. Setter", first_number=101, sections=sections)
    plate, tracker, others = (text.replace(" D R A F T", "") for text in book.text()[1:4])
    assert plate == "This book belongs to"
    assert "Tiny 101 102 103 Small " + " ".join(map(str, range(104, 113))) in tracker
    assert others.startswith("Also by A. Setter One Three")
    assert_sound(book.pdf)


def test_also_by_needs_something_to_name(gridpress):
    book = book_of(gridpress, "also_by", series={"name": "Calm"})
    assert "other volumes of Calm" in book.text()[1]
    layout = write_layout(sections=SECTIONS, back=["also_by"])
    assert "list the books" in gridpress("book", layout, status=1).stderr
