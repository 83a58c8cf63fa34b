"""Fonts of every kind, and books that are bound on the right."""

import io
import subprocess
from pathlib import Path

import numpy
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image

from artwork import DPI, GHOSTSCRIPT, pixels, pixels_apart
from books import WORD, Book, box, ink_margins, raster, read_grids, tool, write_layout

PUZZLE = "12--34122-43-321"
EASY = [{"level": "easy", "count": 4, "per_page": "2x2"}]
BAR_HEIGHT = 700
NAMES = [".notdef", "H", "one", "two", "three", "four"]


def bar_font(kind, rights=0):
    """Each glyph is a bar, 0.4 units wide for each of weight; the default is the thinnest."""
    builder = FontBuilder(1000, isTTF=kind == "ttf")
    builder.setupGlyphOrder(NAMES)
    builder.setupCharacterMap(dict(zip(b"H1234", NAMES[1:])))
    builder.setupNameTable({"familyName": "Bars", "styleName": "Thin"})
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    if kind == "ttf":
        pen = TTGlyphPen(None)
        pen.moveTo((100, 0))
        for corner in (100, BAR_HEIGHT), (140, BAR_HEIGHT), (140, 0):
            pen.lineTo(corner)
        pen.closePath()
        builder.setupGlyf(dict.fromkeys(NAMES, pen.glyph()))
        moves = [(0, 0)] * 2 + [(320, 0)] * 2 + [(0, 0)] * 4
        builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, moves)] for name in NAMES})
    else:
        program = [100, 0, "rmoveto", 40, 320, 1, "blend", BAR_HEIGHT, -40, -320, 1, "blend",
                   "hlineto"]
        builder.setupCFF2({name: T2CharString(program=list(program)) for name in NAMES},
                          regions=[{"wght": (0, 1, 1)}])
    builder.setupHorizontalMetrics(dict.fromkeys(NAMES, (600, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2(fsType=rights)
    builder.setupPost()
    builder.save(f"bars.{kind}")
    return f"bars.{kind}"


def weight_in_cell(image, column):
    """Of the bar in a cell of the top row of a 4x4 grid, from its shape."""
    cell = image.width // 4
    inside = numpy.asarray(image)[:cell, column * cell:(column + 1) * cell][30:-30, 30:-30]
    ink = 1 - inside / 255
    return ink.sum(axis=1).max() / ink.sum(axis=0).max() * BAR_HEIGHT / 0.4


@pytest.mark.parametrize("kind", ["ttf", "otf"])
@pytest.mark.parametrize("named, regular, bold", [("", 400, 700), (" Semi Bold", 600, 800)])
def test_a_variable_font_prints_at_its_regular_and_bold(gridpress, kind, named, regular, bold):
    font = bar_font(kind) + named
    for ending in "pdf", "eps", "svg", "png":
        gridpress("draw", PUZZLE, "--solution", "--font", font, "--width", "8in", "--dpi", DPI,
                  "-o", f"grid.{ending}")
        image = pixels(f"grid.{ending}")
        assert weight_in_cell(image, 0) == pytest.approx(bold, abs=25), ending
        assert weight_in_cell(image, 2) == pytest.approx(regular, abs=25), ending


def embedded(pdf, key):
    """The first font program under that key."""
    objects = tool("qpdf", "--json", "--json-key=qpdf", pdf)
    number = objects.split(f'"/{key}": "')[1].split()[0]
    return subprocess.run(["qpdf", "--filtered-stream-data", f"--show-object={number}", pdf],
                          capture_output=True, check=True).stdout


@pytest.mark.parametrize("rights, is_whole", [(0, False), (0x100, True)])
def test_a_font_is_subset_unless_its_licence_forbids_that(gridpress, rights, is_whole):
    gridpress("draw", PUZZLE, "--font", bar_font("ttf", rights), "-o", "grid.pdf")
    assert ("+Bars" not in tool("pdffonts", "grid.pdf")) == is_whole
    font = TTFont(io.BytesIO(embedded("grid.pdf", "FontFile2")))
    assert "fvar" not in font
    unused = font["glyf"].glyphs[font.getGlyphName(NAMES.index("H"))]
    unused.expand(font["glyf"])
    assert (unused.numberOfContours > 0) == is_whole


def cid_keyed_font(gridpress):
    """A static font whose glyphs' numbers are not their places, as in Chinese and Japanese ones."""
    gridpress("draw", PUZZLE, "--font", bar_font("otf"), "-o", "first.pdf")
    builder = FontBuilder(1000, isTTF=False)
    builder.font.sfntVersion = "OTTO"
    builder.font["CFF "] = newTable("CFF ")
    builder.font["CFF "].decompile(embedded("first.pdf", "FontFile3"), builder.font)
    names = builder.font["CFF "].cff[0].charset
    assert names == [".notdef", "cid00002", "cid00003", "cid00004", "cid00005"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(b"1234", names[1:])))
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular"})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (600, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save("keyed.otf")
    return "keyed.otf"


@pytest.mark.parametrize("flags", [
    ["--font", "URW Bookman", "--solution"], ["--font", "EB Garamond", "--solution"],
    ["--font", "Inter Light", "--solution"], ["--font", cid_keyed_font],
    ["--symbols", "🦊 🦉 ❤\ufe0f 🦋"], ["--symbols", "١٢٣٤", "--solution"]])
def test_every_format_and_ghostscript_show_the_same_type(gridpress, flags):
    flags = [flag(gridpress) if callable(flag) else flag for flag in flags]
    for ending in "png", "pdf", "eps", "svg":
        gridpress("draw", PUZZLE, "-o", f"grid.{ending}", "--dpi", DPI, *flags)
    ours = pixels("grid.png")
    for ending in "pdf", "eps", "svg":
        assert pixels_apart(ours, pixels(f"grid.{ending}")) == 0, ending
    assert not tool(*GHOSTSCRIPT, "-sDEVICE=pnggray", f"-r{DPI * 4}", "-dDownScaleFactor=4",
                    "-o", "gs.png", "grid.pdf")
    with Image.open("gs.png") as theirs:
        assert pixels_apart(ours, theirs.crop((0, 0, *ours.size))) == 0


def test_ligatures_are_used_only_when_asked_for(gridpress):
    widths = []
    for fonts in {}, {"ligatures": True}:
        book = Book(gridpress, write_layout(title="Difficult", fonts=fonts, sections=EASY))
        left, _, right, _, word = WORD.search(tool("pdftotext", "-bbox", book.pdf, "-")).groups()
        assert word == "Difficult"
        widths.append(float(right) - float(left))
    assert abs(widths[0] - widths[1]) > 1


@pytest.mark.parametrize("theme", ["plain", "classic", "modern", "playful", "calm", "festive"])
def test_letterspaced_words_are_copied_whole(gridpress, theme):
    layout = write_layout(theme=theme, author="Inês Moreira", sections=EASY,
                          series={"name": "Quiet Hours", "volume": 2})
    book = Book(gridpress, layout, "--cover", "cover.pdf")
    for text in tool("pdftotext", "-l", 1, book.pdf, "-"), tool("pdftotext", "cover.pdf", "-"):
        assert "Quiet Hours" in text and "Inês Moreira" in text


def test_a_skin_tone_or_keycap_is_no_symbol_of_its_own(gridpress):
    for name, symbols in ("plain.svg", "🐶🐱1👍"), ("toned.svg", "🐶🐱1\ufe0f\u20e3👍🏽"):
        gridpress("draw", PUZZLE, "--symbols", symbols, "-o", name)
    assert Path("toned.svg").read_text() == Path("plain.svg").read_text()
    for symbols, complaint in [("🐶🐱👍🏽", "has 3"), ("🐶🐱🐭🇧🇷", "has 5, as a flag"),
                               ("🐶🐱🐭👨\u200d👩\u200d👧", "has 6, as a flag")]:
        done = gridpress("draw", PUZZLE, "--symbols", symbols, "-o", "no.svg", status=2)
        assert complaint in done.stderr


def test_a_right_to_left_book_is_the_mirror_of_another_but_for_its_grids(gridpress):
    books = []
    for language in "en", "he":
        layout = write_layout(language=language, printer="kdp", title="Sudoku", sections=EASY * 10,
                              page={"size": "6x9in", "bleed": True,
                                    "margins": {"inside": "1in", "outside": "0.5in"}})
        books.append(Book(gridpress, layout, "--cover", f"{language}-cover.pdf"))
        books[-1].pdf = books[-1].pdf.rename(f"{language}.pdf")
    english, hebrew = books
    assert 'no wording for the language "he"' in hebrew.said
    assert b"/Direction /R2L" in hebrew.pdf.read_bytes()
    assert b"/Direction" not in english.pdf.read_bytes()

    width = box(hebrew.pdf)[2]
    for plain, turned in zip(english.manifest["grids"], hebrew.manifest["grids"], strict=True):
        assert (turned["id"], turned["page"]) == (plain["id"], plain["page"])
        assert turned["x"] == pytest.approx(width - plain["x"] - plain["side"], abs=0.02)
    assert list(read_grids(hebrew.pdf, hebrew.manifest["grids"])) == list(
        read_grids(english.pdf, english.manifest["grids"]))
    assert box(hebrew.pdf, "TrimBox", 1) == box(english.pdf, "TrimBox", 2)
    assert ink_margins(hebrew.pdf, 1)[2] == pytest.approx(1, abs=0.03)

    for cover, front_is_left in ("en-cover.pdf", False), ("he-cover.pdf", True):
        white = raster(cover, 1, 50) > 250
        half = white.shape[1] // 2
        card, barcode = white[150:300], white[-30]
        assert (card[:, :half].sum() > card[:, half:].sum()) == front_is_left
        assert barcode[half + 60] == front_is_left != barcode[half - 60]


@pytest.mark.parametrize("language, on_left", [("en", False), ("ar", True)])
def test_a_booklet_has_its_first_page_away_from_the_fold(gridpress, language, on_left):
    book = Book(gridpress, write_layout(language=language, title="Frontmost", sections=EASY,
                                        page={"size": "a5"}, booklet="a4"))
    first_side = tool("pdftotext", "-bbox", "-l", 1, book.pdf, "-")
    [x] = [float(word[0]) for word in WORD.findall(first_side) if word[4] == "Frontmost"]
    assert (x < box(book.pdf)[2] / 2) == on_left


@pytest.mark.parametrize("title, from_right", [
    ("סודוקו לכל", True), ("سودوكو للأطفال", True), ("सुडोकू पहेलियाँ", False)])
def test_a_title_in_any_script_starts_at_its_own_side(gridpress, title, from_right):
    book = Book(gridpress, write_layout(title=title, front=[{"title": title, "text": "."}],
                                        sections=EASY), "--cover", "cover.pdf")
    for pdf in book.pdf, "cover.pdf":
        assert title.split()[1] in tool("pdftotext", pdf, "-")
    left, _, right, *_ = WORD.search(tool("pdftotext", "-bbox", "-l", 1, book.pdf, "-")).groups()
    assert (float(left) + float(right) > box(book.pdf)[2]) == from_right


def test_a_right_to_left_block_has_its_heading_at_the_right(gridpress):
    write_layout("daily", title="Heading", language="ar", days={"mon": "easy"}, formats=["pdf"])
    gridpress("newspaper", "daily.yaml", "--from", "2027-01-04", "--to", "2027-01-04", "-o", "out")
    block = Path("out/2027-01-04-block.pdf")
    words = {word[4]: word for word in WORD.findall(tool("pdftotext", "-bbox", block, "-"))}
    assert float(words["Heading"][2]) == pytest.approx(box(block)[2], abs=1)
    assert float(words["Easy"][0]) == pytest.approx(0, abs=1)
