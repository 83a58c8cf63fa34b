"""Colour interiors, hardcovers and barcodes. The figures are those of docs/printers.md."""

import shutil
import subprocess
from pathlib import Path

import pytest

from books import Book, assert_sound, box, raster, tool, write_layout
from release import RELEASE

PUZZLE = [{"size": 4, "level": "beginner", "count": 1}]
ISBN = "978-0-306-40615-7"


def book_of(pages, **keys):
    """A layout of exactly so many pages, nearly all for notes."""
    notes = pages - 1 - (keys["printer"] == "ingramspark")
    back = [{"notes": min(200, left)} for left in range(notes, 0, -200)]
    return write_layout(front=[], openers=False, solutions="none", sections=PUZZLE, back=back,
                        **keys)


def inches(pdf):
    return [round(points / 72, 3) for points in box(pdf)[2:]]


def codes_on(pdf):
    tool("pdftoppm", "-gray", "-r", 200, "-singlefile", pdf, "scan")
    return subprocess.run(["zbarimg", "--nodbus", "-q", "--raw", "scan.pgm"], capture_output=True,
                          text=True).stdout.split()


@pytest.mark.parametrize("pages, keys, size", [
    (240, {"printer": "kdp", "binding": "hardcover", "paper": "cream"}, [14.364, 10.417]),
    (100, {"printer": "ingramspark", "binding": "hardcover", "cover": {"spine": "0.688in"}},
     [14.568, 10.5]),
    (100, {"printer": "kdp", "ink": "color"}, [12.475, 9.25]),
    (100, {"printer": "kdp", "ink": "Premium Colour"}, [12.485, 9.25]),
])
def test_a_cover_has_the_size_of_its_ink_and_binding(gridpress, pages, keys, size):
    assert Book(gridpress, book_of(pages, **keys), "--cover", "cover.pdf").pages == pages
    assert_sound("cover.pdf")
    assert inches("cover.pdf") == size


def test_kdps_barcode_box_keeps_clear_of_a_hardcovers_hinge_and_foot(gridpress):
    Book(gridpress, book_of(80, printer="kdp", binding="hardcover"), "--cover", "cover.pdf")
    white = raster("cover.pdf", 1, 100)[700:, :700] == 255
    right, foot = white.any(axis=0).nonzero()[0][-1], 700 + white.any(axis=1).nonzero()[0][-1]
    assert right / 100 == pytest.approx(6 + (15 + 5 - 10) / 25.4 - 0.25, abs=0.02)
    assert foot / 100 == pytest.approx(9 + (15 + 6) / 25.4 - 0.76, abs=0.02)


@pytest.mark.parametrize("pages, keys, complaint", [
    (40, {"printer": "kdp", "ink": "colour"}, "needs at least 72"),
    (602, {"printer": "kdp", "ink": "colour"}, "at most 600"),
    (40, {"printer": "kdp", "binding": "hardcover"}, "needs at least 76"),
    (552, {"printer": "kdp", "binding": "hardcover"}, "at most 550"),
    (80, {"printer": "kdp", "binding": "hardcover", "ink": "colour"}, "premium-colour"),
    (80, {"printer": "kdp", "binding": "hardcover", "page": {"size": "8.5x11in"}},
     "no hardcover of this size; use 5.5x8.5in, 6x9in, 6.14x9.21in, 7x10in or 8.25x11in"),
    (80, {"printer": "kdp", "ink": "colour", "paper": "cream"}, "on white paper only"),
    (80, {"printer": "lulu", "binding": "hardcover"}, "no rules for hardcover at Lulu"),
    (1052, {"printer": "ingramspark", "paper": "cream"}, "at most 1050"),
    (80, {"printer": "ingramspark", "page": {"size": "20x30in"}}, "4x6in to 8.5x11.69in"),
    (80, {"printer": "lulu", "page": {"size": "9x9in"}}, "either way round"),
])
def test_each_ink_and_binding_has_its_own_limits(gridpress, pages, keys, complaint):
    assert complaint in gridpress("book", book_of(pages, **keys), status=1).stderr
    assert not Path("output").exists()


def test_lulu_takes_a_page_on_its_side(gridpress):
    book = Book(gridpress, book_of(32, printer="lulu", page={"size": "11x8.5in"}))
    assert inches(book.pdf) == [11.25, 8.75]


@pytest.mark.parametrize("pages, keys", [
    (108, {"printer": "kdp"}), (98, {"printer": "kdp", "paper": "cream"}),
    (130, {"printer": "lulu"})])
def test_spine_text_fits_from_the_pages_that_the_manual_gives(gridpress, pages, keys):
    for count in (pages - 2, pages):
        said = Book(gridpress, book_of(count, **keys), "--cover", "cover.pdf").said
        assert ("The spine" in said) == (count < pages)


def test_a_narrow_spine_at_ingramspark_needs_less_clearance(gridpress):
    layout = book_of(80, printer="ingramspark", title="Slim", cover={"spine": "0.18in"})
    assert "The spine" not in Book(gridpress, layout, "--cover", "cover.pdf").said


@pytest.mark.parametrize("printer, isbn, codes", [
    ("lulu", ISBN, ["9780306406157"]), ("ingramspark", ISBN, ["9780306406157"]),
    ("home", "0-8044-2957-x", ["9780804429573"]), ("kdp", ISBN, [])])
def test_the_cover_has_a_barcode_unless_the_printer_adds_it(gridpress, printer, isbn, codes):
    Book(gridpress, book_of(32, printer=printer, isbn=isbn, cover={"spine": "3mm"}),
         "--cover", "cover.pdf")
    assert codes_on("cover.pdf") == codes


def test_no_box_is_left_where_no_barcode_will_come(gridpress):
    Book(gridpress, book_of(32, printer="lulu"), "--cover", "cover.pdf")
    assert raster("cover.pdf", 1, 20)[140:, :120].max() < 250


def test_a_first_release_copy_of_the_rules_gets_what_is_new_and_keeps_its_edits(gridpress):
    shutil.copytree(RELEASE / "project" / "config", "config")
    layout = book_of(1052, printer="ingramspark", paper="cream")
    assert "at most 1050" in gridpress("book", layout, status=1).stderr

    rules = Path("config/printers.yaml")
    rules.write_text(rules.read_text().replace("cream: 0.0025in", "cream: 0.005in")
                     .replace("  fewest_pages: 32\n", ""))
    Book(gridpress, book_of(240, printer="kdp", binding="hardcover", paper="cream"),
         "--cover", "cover.pdf")
    assert inches("cover.pdf") == [14.964, 10.417]
    assert Book(gridpress, book_of(4, printer="lulu", isbn=ISBN), "--cover", "cover.pdf").pages == 4
    assert codes_on("cover.pdf") == ["9780306406157"]
