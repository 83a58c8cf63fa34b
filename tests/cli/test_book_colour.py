"""The colour chosen is the colour printed. Ghostscript stands for the press."""

import os
import re
import shutil
from pathlib import Path

import numpy
import pytest
from PIL import Image, ImageCms

from books import Book, assert_sound, tool, write_layout

PROFILES = Path("/usr/share/color/icc/ghostscript")
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {}</svg>'


def layout(printer="kdp", cover={}, **keys):
    return write_layout(printer=printer, page={"size": "4x6in"}, front=[], openers=False,
                        sections=[{"size": 4, "level": "beginner", "count": 1}],
                        cover={"spine": "3mm", **cover},
                        **{"back": [{"notes": 30}], **keys})


def with_picture(gridpress, name, printer="kdp", **keys):
    """A book that has the picture on its third page."""
    return Book(gridpress, layout(printer, back=[{"image": name}, {"notes": 30}], **keys))


def printed(pdf, page=1, device="png16m", dpi=20):
    tool("gs", "-q", f"-r{dpi}", f"-sDEVICE={device}", f"-sPageList={page}", "-o", "printed", pdf)
    return numpy.asarray(Image.open("printed")).astype(int)


def images_in(pdf):
    """The colour space and resolution of each."""
    rows = [line.split() for line in tool("pdfimages", "-list", pdf).splitlines()[2:]]
    return [(row[5], int(row[12])) for row in rows]


def has_patch(pixels, colour, within):
    return (abs(pixels - colour).max(axis=2) <= within).sum() > 100


@pytest.mark.parametrize("printer, colour", [
    ("kdp", "00798c"), ("kdp", "c1272d"), ("kdp", "3a8f4a"), ("kdp", "f4b942"), ("kdp", "808080"),
    ("ingramspark", "16425b"), ("ingramspark", "3b1f2b"), ("ingramspark", "6b4c9a"),
    ("lulu", "00798c")])
def test_a_covers_colour_prints_within_16_of_255(gridpress, printer, colour):
    book = Book(gridpress, layout(printer, {"colour": colour}), "--cover", "cover.pdf")
    error = abs(printed("cover.pdf")[3, 3] - list(bytes.fromhex(colour))).max()
    assert error <= (0 if printer == "lulu" else 16)
    assert "ink cannot reach" not in book.said


def test_a_black_cover_is_rich_within_the_limit_and_its_barcode_is_black_alone(gridpress):
    Book(gridpress, layout("ingramspark", {"colour": "000000"}, isbn="978-0-306-40615-7"),
         "--cover", "cover.pdf")
    plates = printed("cover.pdf", device="tiff32nc", dpi=100)
    assert plates[3, 3].min() > 64 and plates.sum(axis=2).max() <= 2.4 * 255 + 2
    assert {tuple(pixel) for pixel in plates[520, 200:370]} == {(0, 0, 0, 0), (0, 0, 0, 255)}


@pytest.mark.parametrize("printer, warns", [("kdp", True), ("lulu", True), ("home", False)])
def test_a_colour_beyond_ink_gets_a_warning_with_what_will_print(gridpress, printer, warns):
    said = Book(gridpress, layout(printer, {"colour": "00ff00"}), "--cover", "cover.pdf").said
    nearest = re.findall(r"cover's colour #00ff00, which will print as about #(\w+)", said)
    assert len(nearest) == warns
    if printer == "kdp":
        assert abs(printed("cover.pdf")[3, 3] - list(bytes.fromhex(nearest[0]))).max() <= 8


def test_without_a_profile_colours_are_said_to_be_approximate(gridpress):
    said = Book(gridpress, layout(cover={"colour": "ff0000"}), "--cover", "cover.pdf",
                env={"GRIDPRESS_PRESS_PROFILE": "none.icc"}).said
    assert said.count("colours are approximate") == 1
    assert list(printed("cover.pdf", device="tiff32nc")[3, 3]) == [0, 255, 255, 0]


def test_a_named_profile_makes_the_plates_and_is_the_output_intent(gridpress):
    os.mkdir("config")
    shutil.copy(PROFILES / "ps_cmyk.icc", "config/press.icc")
    Path("config/printers.yaml").write_text("shop: {pdfx: yes, metadata: yes, "
                                            "press_profile: press.icc}")
    Book(gridpress, layout("shop", {"colour": "a0d0b0"}), "--cover", "cover.pdf")
    assert abs(printed("cover.pdf")[3, 3] - (0xa0, 0xd0, 0xb0)).max() > 16
    printed("cover.pdf", device="tiff32nc")
    on_that_press = ImageCms.profileToProfile(
        Image.open("printed"), "config/press.icc", ImageCms.createProfile("sRGB"),
        renderingIntent=1, outputMode="RGB")
    assert abs(numpy.asarray(on_that_press)[3, 3] - (0xa0, 0xd0, 0xb0)).max() <= 16
    assert "/DestOutputProfile" in tool("qpdf", "--json", "cover.pdf")

    shutil.copy(PROFILES / "srgb.icc", "config/press.icc")
    said = gridpress("book", "book.yaml", status=1).stderr
    assert "printers.yaml:1:49: " in said and "not the ICC profile of a CMYK press" in said


def test_a_layout_may_name_the_profile_too(gridpress):
    plates = []
    for keys in ({}, {"press_profile": str(PROFILES / "ps_cmyk.icc")}):
        Book(gridpress, layout(cover={"colour": "a0d0b0"}, **keys), "--cover", "cover.pdf")
        plates.append(printed("cover.pdf", device="tiff32nc")[3, 3])
    assert abs(plates[0] - plates[1]).max() > 16


@pytest.mark.parametrize("printer, ink, space", [
    ("kdp", "black", "gray"), ("kdp", "premium-colour", "cmyk"), ("ingramspark", "colour", "cmyk"),
    ("lulu", "colour", "rgb"), ("home", "colour", "rgb"), ("home", "black", "gray")])
def test_a_picture_takes_the_interiors_ink_and_turns_grey_with_a_note(gridpress, printer, ink,
                                                                      space):
    Image.new("RGB", (600, 600), "#3a8f4a").save("leaf.png")
    book = with_picture(gridpress, "leaf.png", printer, ink=ink)
    assert images_in(book.pdf)[0][0] == space
    assert ("leaf.png is turned grey" in book.said) == (ink == "black")
    assert has_patch(printed(book.pdf, 3), (0x3a, 0x8f, 0x4a), 8) == (ink != "black")


@pytest.mark.parametrize("printer", ["kdp", "ingramspark"])
def test_a_cmyk_jpeg_keeps_its_plates_up_to_the_printers_limit(gridpress, printer):
    art = Image.new("CMYK", (640, 640), (0, 128, 0, 64))
    art.paste((230, 230, 230, 230), (0, 0, 320, 640))
    art.save("art.jpg", quality=100)
    book = with_picture(gridpress, "art.jpg", printer, ink="premium-colour")
    plates = printed(book.pdf, 3, "tiff32nc")
    assert has_patch(plates, (0, 128, 0, 64), 1)
    assert has_patch(plates, (230, 230, 230, 230), 1) == (printer == "kdp")
    assert printer == "kdp" or plates.sum(axis=2).max() <= 2.4 * 255 + 2
    assert ("held to IngramSpark's 240%" in book.said) == (printer != "kdp")


@pytest.mark.parametrize("name", ["wide.png", "wide.jpg"])
def test_an_images_own_profile_is_honoured(gridpress, name):
    profile = (PROFILES / "a98.icc").read_bytes()
    Image.new("RGB", (600, 600), (100, 160, 90)).save(name, icc_profile=profile, quality=100)
    book = with_picture(gridpress, name, "home")
    assert has_patch(printed(book.pdf, 3), (53, 161, 85), 3)  # by Adobe RGB's published matrix


def test_a_logo_leaves_no_box_on_the_cover(gridpress):
    Image.new("RGBA", (1300, 1900)).save("clear.png")
    cover = {"colour": "00798c", "image": "clear.png"}
    Book(gridpress, layout(cover=cover), "--cover", "cover.pdf")
    plates = printed("cover.pdf", device="tiff32nc")
    assert abs(plates[60, 130] - plates[3, 3]).max() <= 1


def test_an_svg_is_sharp_at_any_size(gridpress):
    Path("art.svg").write_text(SVG.format('viewBox="0 0 2 2"><circle cx="1" cy="1" r="0.5" '
                                          'fill="#c04030"/>'))
    book = Book(gridpress, layout(cover={"image": "art.svg"},
                                  back=[{"image": "art.svg"}, {"notes": 30}]),
                "--cover", "cover.pdf")
    assert_sound("cover.pdf")
    assert images_in(book.pdf) == [("gray", 600)] and images_in("cover.pdf") == [("cmyk", 600)]
    assert has_patch(printed("cover.pdf"), (0xc0, 0x40, 0x30), 8)


@pytest.mark.parametrize("text, complaint", [
    ('viewBox="0 0 2 2"><image width="2" height="2" xlink:href="red.png"/>', 'links to "red.png"'),
    ('viewBox="0 0 2 2"><g>', "the SVG image is damaged"),
    ('><rect width="1" height="1"/>', "states no size")])
def test_an_svg_that_would_not_print_whole_is_refused(gridpress, text, complaint):
    Path("art.svg").write_text(SVG.format(text))
    said = gridpress("book", layout(back=[{"image": "art.svg"}]), status=1).stderr
    assert "art.svg: " in said and complaint in said


def test_an_svg_reads_no_other_file(gridpress):
    Path("red.css").write_text("rect {fill: red}")
    Image.new("RGB", (8, 8), "red").save("red.png")
    here = Path.cwd().as_uri()
    Path("art.svg").write_text(SVG.format(
        f'viewBox="0 0 2 2"><style>@import "red.css"; @import "{here}/red.css";</style>'
        f'<filter id="f"><feImage xlink:href="{here}/red.png"/></filter>'
        '<rect width="2" height="2"/><rect width="1" height="1" filter="url(#f)"/>'))
    assert images_in(with_picture(gridpress, "art.svg", "home").pdf)[0][0] == "gray"


def test_librsvg_is_not_loaded_with_the_program():
    assert not re.search("rsvg|cairo", tool("ldd", os.environ["GRIDPRESS"]))
