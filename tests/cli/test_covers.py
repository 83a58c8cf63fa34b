"""Covers: the themes', the author's own pictures, and the pictures for a shop."""

import re
from pathlib import Path

import numpy
import pytest
from PIL import Image

from books import WORD, Book, assert_sound, box, page_texts, tool, write_layout
from program import ROOT

THEMES = ["classic", "modern", "playful", "calm", "festive"]
SECTIONS = [{"level": "easy", "count": 5}, {"level": "medium", "count": 2}]
KDP = {"printer": "kdp", "back": [{"notes": 16}], "sections": SECTIONS}
RED = (200, 30, 30)
SPINE = 36


def build(gridpress, *flags, cover=None, **keys):
    layout = write_layout(**{**KDP, "cover": {"spine": "0.5in", **(cover or {})}, **keys})
    return Book(gridpress, layout, "--cover", "cover.pdf", "--draft", *flags)


def panels():
    """The words on the left panel, the spine and the right panel, each with its height."""
    middle = box("cover.pdf")[2] / 2
    found = [{}, {}, {}]
    for *place, word in WORD.findall(tool("pdftotext", "-raw", "-bbox", "cover.pdf", "-")):
        left, top, right, bottom = map(float, place)
        offset = (left + right) / 2 - middle
        found[(offset > -SPINE / 2) + (offset > SPINE / 2)][word] = bottom - top
    return found


def colours():
    tool("pdftoppm", "-r", 36, "-singlefile", "cover.pdf", "cover")
    return numpy.asarray(Image.open("cover.ppm")).astype(int)


def share_of(pixels, colour):
    return (abs(pixels - colour).max(axis=2) < 4).mean()


@pytest.mark.parametrize("theme", THEMES)
def test_the_front_says_what_a_buyer_looks_for_in_type_that_a_thumbnail_shows(gridpress, theme):
    book = build(gridpress, theme=theme, title="Evening Sudoku", fonts={"size": "17pt"},
                 page={"size": "8.5x11in"}, series={"name": "Lamplight", "volume": 3},
                 back=[{"notes": 80}])
    assert "arning" not in book.said
    assert_sound("cover.pdf")
    back, spine, front = panels()
    for word in "Sudoku", "7", "Easy", "Medium", "Large", "3":
        assert front[word] * 160 / (11 * 72) >= 4.5, word
    assert front["Sudoku"] > 1.5 * front["Evening"]
    assert "Lamplight·Volume3" in page_texts("cover.pdf")[1].replace(" ", "")
    assert {"Lamplight", "3"} <= set(spine)
    assert {"Easy", "Medium"} <= set(back)


@pytest.mark.parametrize("theme, size, language", [
    ("calm", "8.5x11in", "en"), ("festive", "6x9in", "he"), ("playful", "5x8in", "en"),
    ("calm", "11x8.5in", "en")])
def test_the_seal_hides_no_cell_of_the_fronts_puzzle(gridpress, theme, size, language):
    build(gridpress, theme=theme, printer="home", page={"size": size}, language=language,
          back="none", sections=[{"level": "beginner", "count": 2}],
          cover={"badge_colour": "#c81e1e", "badges": ["count"], "text": "None", "samples": 0})
    words = WORD.findall(tool("pdftotext", "-raw", "-bbox", "cover.pdf", "-"))
    *givens, count = [word for word in words if word[-1].isdigit()]
    assert count[-1] == "2" and len(givens) > 16
    places = numpy.array([given[:-1] for given in givens], dtype=float) / 2
    left, top = places[:, :2].min(axis=0).astype(int) + (0, 3)  # a word's box is above its ink
    right, bottom = places[:, 2:].max(axis=0).astype(int)
    pixels = colours()
    assert share_of(pixels, RED) > 0.002 and share_of(pixels[top:bottom, left:right], RED) == 0


@pytest.mark.parametrize("theme", ["plain", *THEMES])
def test_volumes_differ_in_colour(gridpress, theme):
    grounds = []
    for volume in 1, 2, 3:
        build(gridpress, theme=theme, series={"volume": volume}, sections=[{"size": 4, "count": 2}])
        grounds.append(colours()[120, 1])
    assert all(abs(grounds[i] - grounds[i - 1]).max() > 16 for i in range(3))


def test_badges_are_true_unless_asked_for_and_plain_has_none(gridpress):
    build(gridpress, theme="modern", title="Quiet Hours")
    assert {"Sudoku", "puzzles"} <= set(panels()[2]) and "Large" not in panels()[2]
    build(gridpress)
    assert "puzzles" not in panels()[2]
    assert "take to mean 16 pt" in build(gridpress, cover={"badges": ["large_print"]}).said
    assert "Large" in panels()[2] and "Easy" not in panels()[2]


def test_plains_back_has_its_title_in_white_at_the_released_size(gridpress):
    build(gridpress, title="MMMM", printer="home")
    assert panels()[0]["MMMM"] == pytest.approx(52.654, abs=0.01)
    assert share_of(colours()[:70, :290], (255, 255, 255)) > 0.01


def test_every_colour_can_be_set_and_type_stays_legible(gridpress):
    chosen = {"colour": (20, 40, 90), "title_colour": (250, 200, 200),
              "text_colour": (200, 250, 200), "accent_colour": (250, 250, 120),
              "badge_colour": (250, 150, 60), "panel_colour": (120, 200, 250)}
    keys = {"theme": "calm", "printer": "home", "subtitle": "MMM MMM MMM"}
    build(gridpress, cover={key: "#%02x%02x%02x" % ink for key, ink in chosen.items()}, **keys)
    assert all(share_of(colours(), ink) > 0 for ink in chosen.values())
    build(gridpress, cover={"colour": "#fff8e0"}, **keys)
    assert share_of(colours()[:100], (0, 0, 0)) > 0.02
    said = build(gridpress, cover={"colour": "#fff8e0", "title_colour": "#ffffff"}, **keys).said
    assert "hard to read" in said


@pytest.mark.parametrize("theme", ["plain", "modern"])
def test_a_word_book_shows_letters_and_a_right_to_left_one_has_its_front_on_the_left(
        gridpress, theme):
    build(gridpress, theme=theme, title="Words", language="he", cover={"samples": 1},
          sections=[{"words": ["planet"]}])
    front, _, back = panels()
    assert front["Words"] > 1.5 * back["Words"]
    for panel in front, back:
        assert len(set(panel) & set("PLANET")) >= 4 and not set(panel) & set("2345")


def test_the_back_shows_each_variant_even_where_its_sums_are_tiny(gridpress):
    build(gridpress, theme="modern", page={"size": "7x10in"},
          sections=[{"variant": variant, "level": "easy", "count": 1}
                    for variant in ("diagonal", "killer", "jigsaw")])
    assert {"Diagonal", "Killer", "Jigsaw"} <= set(panels()[0])


@pytest.mark.parametrize("key, inches, red_panels", [
    ("wrap", 12.75, [True, True]), ("front", 6.125, [False, True]), ("back", 6.125, [True, False])])
def test_the_authors_picture_fills_its_place_and_its_size_is_given(
        gridpress, key, inches, red_panels):
    size = f"{inches * 300 + 0.4:.0f} x 2775"
    keys = {"theme": "festive", "title": "Evening", "printer": "lulu", "back": [{"notes": 24}]}
    assert size in build(gridpress, **keys).said
    Path("art.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{inches * 80}" height="740">'
        '<rect width="100%" height="100%" fill="#c81e1e"/></svg>')
    said = build(gridpress, cover={key: "art.svg"}, **keys).said
    assert f"{key} takes {size} pixels" in said and "cropped" not in said
    halves = numpy.array_split(colours(), 2, axis=1)
    assert [share_of(half, RED) > 0.9 for half in halves] == red_panels
    assert ("Evening" in panels()[2]) == (key == "back")


def test_cropping_is_warned_of_and_lettering_can_be_asked_for(gridpress):
    Image.new("RGB", (400, 400), RED).save("art.png")
    said = build(gridpress, theme="classic", title="Evening", printer="home",
                 page={"size": "6x9in"}, cover={"front": "art.png", "lettering": True}).said
    assert re.search(r"warning: this picture is cropped by 33%, at the sides; .* 1800 x 2700", said)
    assert "Evening" in panels()[2]
    layout = write_layout(cover={"wrap": "art.png", "back": "art.png"}, sections=SECTIONS)
    assert "keep either wrap or back" in gridpress("book", layout, status=1).stderr


@pytest.mark.parametrize("cropped", [0, 450])
def test_lettering_shows_on_both_a_dark_sky_and_the_snow_under_it(gridpress, cropped):
    art = Image.new("RGB", (600, 900 + 2 * cropped), "white")
    art.paste((0, 0, 60), (0, 0, 600, cropped + 700))
    art.save("art.png")
    build(gridpress, theme="calm", title="MMMM", author="MMMM MMMM", printer="home",
          page={"size": "6x9in"}, cover={"front": "art.png", "lettering": True, "badges": "none"})
    front = colours()[:, -200:-10].mean(axis=2)
    assert front[:100].max() > 220 and front[260:315].min() < 130


@pytest.mark.parametrize("theme", ["classic", "calm"])
def test_the_title_stands_out_on_the_spine(gridpress, theme):
    build(gridpress, theme=theme, title="Marlin", author="Martin", back=[{"notes": 80}],
          series={"name": "Marvin"})
    length = panels()[1]
    assert length["Marlin"] > 1.2 * max(length["Martin"], length["Marvin"])


def test_the_backs_samples_come_from_all_through_the_book(gridpress):
    build(gridpress, theme="modern", sections=[{"size": 4, "level": "easy", "count": 30}])
    assert {"10", "20", "30"} <= set(panels()[0])


def test_classics_emblem_keeps_its_digits_on_a_pale_cover(gridpress):
    build(gridpress, theme="classic", printer="home", page={"size": "6x9in"},
          cover={"colour": "#fff8e0", "badges": "none"})
    assert colours()[170:240, -135:-80].mean(axis=2).min() < 130


def test_previews_are_the_trimmed_cover_and_pages_and_need_no_spine(gridpress):
    book = Book(gridpress, write_layout(**{**KDP, "printer": "ingramspark", "theme": "modern"},
                                        cover={"colour": "#c81e1e"}), "--previews", "shop")
    assert {path.stem for path in Path("shop").iterdir()} == {
        "front", "back", "opener", "puzzles-1", "puzzles-2", "solutions"}
    front = Image.open("shop/front.png")
    assert front.height >= 1600 and front.width / front.height == pytest.approx(6 / 9, abs=0.002)
    assert front.getpixel((0, 0)) == front.getpixel((front.width - 1, front.height - 1)) == RED
    page = book.grids("solution")[0]["page"]
    tool("pdftoppm", "-gray", "-cropbox", "-r", 178, "-f", page, "-l", page, "-singlefile",
         book.pdf, "page")
    printed, shown = (numpy.asarray(Image.open(path).convert("L").resize((30, 45), Image.BOX))
                      for path in ("page.pgm", "shop/solutions.png"))
    assert numpy.corrcoef(printed.ravel(), shown.ravel())[0, 1] > 0.9


def test_the_manuals_example_builds_and_it_names_every_key(gridpress):
    manual = (ROOT / "docs" / "covers.md").read_text()
    Path("book.yaml").write_text(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    gridpress("book", "book.yaml", "--cover", "cover.pdf")
    wrong = {"cover": {"qqqqqqqq": 1}}
    for keys in wrong, {"theme": wrong}:
        said = gridpress("book", write_layout(sections=SECTIONS, **keys), status=1).stderr
        for key in re.split(", | or ", said.strip().split("; use ")[1]):
            assert f"`{key}`" in manual


def test_the_volume_templates_share_no_puzzle_and_the_printables_share_all(gridpress):
    volumes = [Book(gridpress, f"large-print-{volume}") for volume in (1, 2, 3)]
    assert len({id for volume in volumes for id in volume.ids()}) == 300
    assert all("arning" not in volume.said for volume in volumes)
    a4, letter = Book(gridpress, "printable-a4"), Book(gridpress, "printable-letter")
    assert a4.ids() == letter.ids() and box(letter.pdf)[2:] == [612, 792]
    assert "arning" not in a4.said + letter.said
