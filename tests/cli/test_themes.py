"""Themes: the built-in ones, a user's own, and the author's pictures."""

import re
import shutil
from pathlib import Path

import numpy
import pytest
import yaml
from PIL import Image

from books import WORD, Book, assert_sound, ink_margins, read_grids, tool, write_layout
from program import ROOT

FONTS = {"classic": "OldStandard", "modern": "LeagueSpartan", "playful": "Dosis",
         "calm": "RobotoSlab", "festive": "LobsterTwo"}
SMALL = [{"size": 4, "count": 2}]
RED = (200, 30, 30)


def colours(pdf, page):
    tool("pdftoppm", "-r", 40, "-f", page, "-l", page, "-singlefile", pdf, "page")
    return numpy.asarray(Image.open("page.ppm")).astype(int)


def is_red(pixels):
    return abs(pixels - RED).max(axis=2) < 4


def has_colour(pdf, page):
    return numpy.ptp(colours(pdf, page), axis=2).max() > 40


def pages_with_images(pdf):
    return [int(line.split()[0]) for line in tool("pdfimages", "-list", pdf).splitlines()[2:]]


def test_the_list_names_each_theme_and_the_manual_and_packages_have_them_all(gridpress):
    names = [entry["name"] for entry in gridpress.json("themes")]
    assert set(names) == {"plain", *FONTS}
    assert [line.split()[0] for line in gridpress("themes").stdout.splitlines()] == names
    assert 'did you mean "classic"' in gridpress("themes", "clasic", status=1).stderr
    for name in FONTS:
        packages = yaml.safe_load(gridpress("themes", name).stdout)["fonts"]["packages"].split()
        for path in "docs/themes.md", "scripts/packages.sh", "packaging/CMakeLists.txt":
            assert all(package in (ROOT / path).read_text() for package in packages), path


@pytest.mark.parametrize("theme", FONTS)
def test_six_grids_fill_a_letter_page_that_names_their_variant_and_solutions(gridpress, theme):
    book = Book(gridpress, write_layout(
        title="Sudoku at Sea", theme=theme, printer="kdp", page={"size": "8.5x11in"},
        back=[{"notes": 8}],
        series={"name": "Quiet Hours", "volume": 2}, solutions={"per_page": 6},
        sections=[{"title": "One", "level": "easy", "count": 6, "per_page": 6},
                  {"title": "Two", "variant": "diagonal", "level": "medium", "count": 6,
                   "per_page": 6}]))
    text = book.text()
    assert "warning" not in book.said
    assert_sound(book.pdf)
    assert FONTS[theme] in tool("pdffonts", book.pdf)
    assert "QuietHours·Volume2" in text[1].replace(" ", "")
    assert not has_colour(book.pdf, 1)
    assert list(read_grids(book.pdf, book.grids())) == [grid["puzzle"] for grid in book.grids()]
    for puzzle, solution in zip(book.grids(), book.grids("solution")):
        name = "Diagonal sudoku" if puzzle["variant"] == "diagonal" else "Sudoku"
        assert puzzle["side"] >= 2.75 * 72
        assert name in text[puzzle["page"]].replace("Sudoku at Sea", "")
        assert name in text[solution["page"]]
        assert re.findall(r"Solutions? on page (\d+)", text[puzzle["page"]]) == [
            str(solution["page"])]


@pytest.mark.parametrize("printer", ["lulu", "ingramspark"])
def test_six_large_print_grids_are_as_wide_where_margins_are_wider(gridpress, printer):
    book = Book(gridpress, write_layout(
        theme="calm", printer=printer, page={"size": "8.5x11in"}, back=[{"notes": 24}],
        sections=[{"level": "easy", "count": 6, "per_page": 6}]))
    assert book.grids()[0]["side"] >= 2.75 * 72


def test_a_rule_under_a_grid_starts_at_its_left_edge(gridpress):
    book = Book(gridpress, write_layout(front="none", openers=False, labels=["rule"],
                                        sections=[{"level": "easy", "count": 4, "per_page": 4}]))
    words = WORD.findall(tool("pdftotext", "-bbox", "-l", 1, book.pdf, "-"))
    assert sorted(float(left) for left, *_, word in words if word == "Fill") == pytest.approx(
        sorted(grid["x"] for grid in book.grids()), abs=2)


def test_a_running_head_has_its_sections_colour(gridpress):
    book = Book(gridpress, write_layout(
        theme={"palette": {"main": ["#ff0000", "#0000ff"]}}, openers=False,
        sections=[{"title": title, "size": 4, "count": 1} for title in ("MMMM", "WWWW")]))
    for grid, other in zip(book.grids(), (2, 0)):
        head = colours(book.pdf, grid["page"])[:int(grid["y"] * 40 / 72)]
        assert (head[..., other] <= head[..., 2 - other]).all()


@pytest.mark.parametrize("theme", FONTS)
def test_a_theme_prints_in_colours_that_a_press_can_reach(gridpress, theme):
    book = Book(gridpress, write_layout(theme=theme, printer="kdp", ink="premium-colour",
                                        sections=SMALL * 5))
    assert "warning" not in book.said
    assert has_colour(book.pdf, 1)


def test_a_page_whose_solutions_are_on_two_gives_both(gridpress):
    book = Book(gridpress, write_layout(theme="classic", solutions={"per_page": 3},
                                        sections=[{"size": 4, "count": 5, "per_page": 4}]))
    first, last = book.grids("solution")[0]["page"], book.grids("solution")[4]["page"]
    assert f"Solutions on pages {first}–{last}" in book.text()[book.grids()[0]["page"]]
    assert f"Solution on page {last}" in book.text()[book.grids()[4]["page"]]


@pytest.mark.parametrize("theme, times", [("plain", 2), ("modern", 1)])
def test_labels_give_the_variant_and_its_rule(gridpress, theme, times):
    book = Book(gridpress, write_layout(
        theme=theme, labels=["variant", "rule"],
        sections=[{"title": "A", "variant": "diagonal", "level": "easy", "count": 2,
                   "per_page": 4}]))
    text = book.text()[book.grids()[0]["page"]]
    assert text.count("Diagonal sudoku") == text.count("Fill each row, column, box and") == times


def test_a_printed_copy_of_a_theme_gives_its_pages_and_an_edit_shows(gridpress):
    def title_page(theme):
        return colours(Book(gridpress, write_layout(theme=theme, sections=SMALL)).pdf, 1)

    text = gridpress("themes", "classic").stdout
    Path("mine.yaml").write_text(text)
    assert (title_page("mine.yaml") == title_page("classic")).all()
    Path("templates/themes").mkdir(parents=True)
    Path("templates/themes/sea.yaml").write_text(text.replace("#7a1f2b", "#0000ff"))
    assert (title_page("sea") == (0, 0, 255)).all(axis=2).any()


def test_a_layouts_own_keys_win_over_its_theme(gridpress):
    book = Book(gridpress, write_layout(theme="classic", fonts={"headings": "Roboto"},
                                        labels="none", sections=SMALL))
    assert "OldStandard" not in tool("pdffonts", book.pdf)
    assert "page" not in book.text()[book.grids()[0]["page"]]


def test_the_manuals_examples_build_and_it_names_every_key(gridpress):
    manual = (ROOT / "docs" / "themes.md").read_text()
    for example in re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL):
        Path("book.yaml").write_text(example)
        gridpress("book", "book.yaml", "--draft")
    wrong = {"qqqqqqqq": 1}
    for theme in [*({part: wrong} for part in "fonts styles grid labels page opener".split()),
                  {"styles": {"body": wrong}}, {"opener": {"border": wrong}},
                  {"ornaments": {"mine": [wrong]}}]:
        said = gridpress("book", write_layout(theme=theme, sections=SMALL), status=1).stderr
        for key in re.split(", | or ", said.strip().split("; use ")[1]):
            assert re.search(rf"[`.]{key}`", manual), key


@pytest.mark.parametrize("text, place, words", [
    ("palette: {main: red}", "1:17", "six hexadecimal digits"),
    ("styles: {title: {colour: mian}}", "1:26", 'did you mean "main"'),
    ("extends: mine.yaml", "1:10", "extends itself"),
    ("extends: clasic", "1:10", 'did you mean "classic"'),
    ("opener: {crest: owl}", "1:17", "this theme has no ornaments"),
    ("labels: {show: [levle]}", "1:17", 'did you mean "level"'),
    ("fonts: {text: Nonesuch, packages: fonts-x}", "1:15", "apt install fonts-x"),
    ("ornaments: {a: [{use: a}]}", "1:13", "uses itself"),
    ("ornaments: {a: [{path: M0 0 L5, fill: main}]}", "1:24", 'goes wrong at "L5"'),
    ("ornaments: {a: [{circle: [0, 0, 1], fill: main, around: 360}], b: [{use: a, around: 360}]}",
     "1:68", "300000 points"),
])
def test_a_mistake_in_a_theme_gets_its_place_and_mend(gridpress, text, place, words):
    Path("mine.yaml").write_text(text + "\n")
    said = gridpress("book", write_layout(theme="mine.yaml", sections=SMALL), status=1).stderr
    assert f"mine.yaml:{place}: " in said and words in said


@pytest.mark.parametrize("theme", ["plain", "classic", "modern"])
def test_the_authors_pictures_stand_on_their_pages(gridpress, theme):
    Image.new("RGB", (600, 400), RED).save("art.png")
    Image.new("RGB", (420, 600), RED).save("back.png")
    book = Book(gridpress, write_layout(
        theme=theme, logo="art.png", page={"background": "back.png"},
        sections=[{"size": 4, "count": 1, "image": "art.png"}]))
    puzzle, solution = book.manifest["grids"]
    assert "warning" not in book.said
    assert pages_with_images(book.pdf) == [1, puzzle["page"] - 1, puzzle["page"], solution["page"]]
    assert ink_margins(book.pdf, puzzle["page"]) == pytest.approx([5 / 25.4] * 4, abs=0.02)
    x, y, side = (round(puzzle[key] * 40 / 72) for key in ("x", "y", "side"))
    red = is_red(colours(book.pdf, puzzle["page"]))
    assert red.any() and not red[y + 2:y + side - 2, x + 2:x + side - 2].any()


def test_an_openers_picture_is_centred_like_its_title_and_leaves_room_for_the_rules(gridpress):
    Image.new("RGB", (800, 1200), RED).save("art.png")
    book = Book(gridpress, write_layout(
        theme="playful", front="none", page={"size": "6x9in", "mirror": False},
        sections=[{"level": "easy", "count": 1, "image": "art.png"}]))
    assert "Its solution" in book.text()[1] and book.grids()[0]["page"] == 2
    columns = numpy.flatnonzero(is_red(colours(book.pdf, 1)).any(axis=0))
    assert (columns[0] + columns[-1]) / 2 == pytest.approx(3 * 40, abs=2)


@pytest.mark.parametrize("key, verb", [("background", "cropped"), ("border", "stretched")])
def test_a_backdrop_of_another_shape_gets_the_right_size(gridpress, key, verb):
    Image.new("RGB", (600, 600), RED).save("back.png")
    book = Book(gridpress, write_layout(
        page={"size": "6x9in", key: "back.png", "bleed": True}, sections=SMALL))
    assert verb in book.said and "1836 x 2771 pixels" in book.said
    assert max(ink_margins(book.pdf, book.grids()[0]["page"])) < 0.02


def test_a_project_from_the_first_release_has_every_theme(gridpress):
    for folder in "templates", "config":
        shutil.copytree(ROOT / "tests/data/release-1/project" / folder, folder)
    book = Book(gridpress, write_layout(theme="festive", language="de", series={"volume": 3},
                                        sections=SMALL))
    assert "Band3" in book.text()[1].replace(" ", "")
    assert "Lösungen auf Seite" in book.text()[book.grids()[0]["page"]]
