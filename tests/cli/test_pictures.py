"""Pictures, words and QR codes in grids, read back from the page and from exports."""

import itertools
import re
import string
from collections import Counter
from pathlib import Path

import numpy
import pytest
from PIL import Image

from books import Book, assert_sound, raster, read_codes, read_grids, tool, write_layout
from links import unpack
from program import DATA

DPI = 100
GREYS = [30, 80, 130, 180]


def cell_images(book, grid):
    """The inside of each cell, 24 pixels square."""
    page = Image.fromarray(raster(book.pdf, grid["page"], DPI))
    cell = grid["side"] / grid["size"] * DPI / 72
    for row, column in itertools.product(range(grid["size"]), repeat=2):
        x, y = grid["x"] * DPI / 72 + column * cell, grid["y"] * DPI / 72 + row * cell
        area = (x + cell * 0.08, y + cell * 0.08, x + cell * 0.92, y + cell * 0.92)
        yield numpy.asarray(page.resize((24, 24), Image.BOX, area), dtype=float)


def distance(a, b):
    return numpy.abs(a - b).mean()


def grey_files(greys=GREYS):
    for grey in greys:
        Image.new("L", (600, 600), grey).save(f"{grey}.png")
    return [f"{grey}.png" for grey in greys]


def digit_of(grey):
    return next((str(i + 1) for i, own in enumerate(GREYS) if abs(own - grey) < 12), ".")


def spelt(grid, key):
    return "".join("." if digit == "." else grid["symbols"][int(digit) - 1] for digit in grid[key])


@pytest.mark.parametrize("name", ["shapes", "animals", "food", "winter"])
def test_a_sets_pictures_are_told_apart_in_black_and_match_the_manifest(gridpress, name):
    book = Book(gridpress, write_layout(
        ink="black", front="none", openers=False, page={"size": "A5"}, grid={"pictures": name},
        solutions={"per_page": 1}, sections=[{"count": 2, "level": "beginner", "per_page": 1}]))
    for role, key in ("puzzle", "puzzle"), ("solution", "solution"):
        first, second = book.grids(role)
        assert len(set(first["pictures"])) == 9
        known = dict(zip(first[key], cell_images(book, first)))
        assert all(distance(a, b) > 18 for a, b in itertools.combinations(known.values(), 2))
        for digit, cell in zip(second[key], cell_images(book, second)):
            if digit in known:
                assert min(known, key=lambda own: distance(known[own], cell)) == digit


def test_own_pictures_fill_the_grid_and_the_pieces_are_those_that_it_lacks(gridpress):
    book = Book(gridpress, write_layout(front="none", openers=False, sections=[
        {"size": 4, "count": 2, "per_page": 1, "pictures": grey_files()}]))
    for role, key in ("puzzle", "puzzle"), ("solution", "solution"):
        for grid in book.grids(role):
            assert "".join(digit_of(cell[12, 12]) for cell in cell_images(book, grid)) == grid[key]
    assert [grid["page"] for grid in book.grids()] == [1, 3] and book.text()[2] == ""
    grid = book.grids()[0]
    under = raster(book.pdf, 1, DPI)[int((grid["y"] + grid["side"]) * DPI / 72) + 5:]
    areas = [(abs(under.astype(int) - grey) < 4).sum() for grey in GREYS]
    lacking = Counter(grid["solution"]) - Counter(grid["puzzle"])
    piece = sum(areas) / grid["puzzle"].count(".")
    assert [round(area / piece) for area in areas] == [lacking[digit] for digit in "1234"]
    assert grid["pictures"] == grey_files()


def test_a_board_has_a_piece_for_every_empty_cell(gridpress):
    book = Book(gridpress, write_layout(front="none", openers=False, page={"size": "A3"}, sections=[
        {"variant": "samurai", "level": "easy", "count": 1, "pieces": True,
         "pictures": grey_files(range(20, 200, 20))}]))
    grid = book.grids()[0]
    placed = tool("pdfimages", "-list", "-f", grid["page"], "-l", grid["page"], book.pdf)
    assert len(placed.splitlines()[2:]) == 5 * 81 - 4 * 9


def test_small_pictures_keep_a_printers_rules(gridpress):
    book = Book(gridpress, write_layout(printer="kdp", hints=True, sections=[
        {"size": size, "count": 4, "pictures": name}
        for size, name in [(4, "shapes"), (6, "animals"), (9, "winter")]]))
    assert "warning" not in book.said
    assert_sound(book.pdf)


def test_each_puzzle_hides_its_own_word_and_only_its_solution_tells(gridpress):
    Path("words.txt").write_bytes("# Six\r\nplanet\r\n\r\nGarçon; ice-bag\r\n".encode("cp1252"))
    words = ["PLANET", "GARÇON", "ICEBAG", "WINTER", "DISCOVERY"]
    book = Book(gridpress, write_layout(front=["rules"], solutions={"per_page": 2}, sections=[
        {"words": "words.txt", "per_page": 1}, {"words": ["Winter"]}, {"words": ["discovery"]}]))
    puzzles, solutions, text = book.grids(), book.grids("solution"), book.text()
    assert [grid["word"] for grid in puzzles] == words
    assert list(read_grids(book.pdf, puzzles)) == [spelt(grid, "puzzle") for grid in puzzles]
    for grid, answer, shown in zip(puzzles, solutions, read_grids(book.pdf, solutions)):
        size, cells = grid["size"], grid["word_cells"]
        assert shown == spelt(grid, "solution")
        assert "".join(shown[cell] for cell in cells) == grid["word"]
        assert {b - a for a, b in zip(cells, cells[1:])} in ({1}, {size}, {size + 1})
        shaded = [i for i, cell in enumerate(cell_images(book, grid)) if cell[1, 1] < 245]
        assert shaded == cells
        assert f"Word: {grid['word']}" in text[answer["page"]]
    assert "Letters: A C" not in text[puzzles[1]["page"]]
    assert "Letters: A Ç G N O R" in text[puzzles[1]["page"]]
    before = "".join(text[1:solutions[0]["page"]]).replace(" ", "")
    assert not any(word in before for word in words)
    assert before.count("spellaword") == 2
    assert {word for word in text[1].split() if len(word) == 1} >= set("GARDEN")


def test_a_word_can_lie_on_the_diagonal(gridpress):
    words = ["".join(letters) for letters in itertools.permutations("ABCDEF")][:30]
    book = Book(gridpress, write_layout(sections=[
        {"variant": "diagonal", "words": words + ["abcdef"]}]))
    assert '"ABCDEF" is in this list twice' in book.said
    assert {grid["word_cells"][1] - grid["word_cells"][0] for grid in book.grids()} == {1, 6, 7}
    for grid in book.grids():
        assert "".join(spelt(grid, "solution")[i] for i in grid["word_cells"]) == grid["word"]


@pytest.mark.parametrize("section, complaint", [
    ({"words": ["planet", "Bottle"]}, '"Bottle" has the letter T twice'),
    ({"words": ["planet", "game"]}, '"game" has 4 letters'),
    ({"words": ["planet"], "size": 9}, '"planet" has 6 letters'),
    ({"words": ["r2-d3"]}, "not a letter"),
    ({"words": ["planet"], "count": 2}, "2 puzzles and 1 word"),
    ({"words": "PLANET"}, "in brackets"),
    ({"words": ["planet"], "variant": "killer"}, "cannot have words"),
    ({"words": ["planet"], "pictures": "food"}, "not both"),
    ({"pictures": "animal"}, 'did you mean "animals"'),
    ({"pictures": "food", "size": 12}, "needs 12 pictures"),
    ({"pictures": ["30.png", "80.png", "130.png", "./30.png"], "size": 4}, "the same picture"),
    ({"pieces": True}, "add `pictures"),
])
def test_a_mistake_is_refused_by_name(gridpress, section, complaint):
    grey_files()
    said = gridpress("book", write_layout(sections=[section]), status=1).stderr
    assert re.search(r"book.yaml:\d+:\d+: ", said) and complaint in said


def expand_short_digits(text):
    """SudokuPad's `scf`: each character is a digit and up to five blanks."""
    alphabet = string.digits + string.ascii_uppercase + string.ascii_lowercase
    return "".join(str(alphabet.index(c) % 10) + "0" * (alphabet.index(c) // 10) for c in text)


@pytest.mark.parametrize("per_page", [1, 2, 4])
def test_the_code_by_each_puzzle_leads_to_it(gridpress, per_page):
    book = Book(gridpress, write_layout(
        front="none", openers=False, page={"size": "6x9in"}, labels=["pages", "qr", "date_line"],
        sections=[{"count": per_page, "level": "easy", "per_page": per_page}]))
    codes = read_codes(book.pdf, 1)
    assert codes == {grid["link"] for grid in book.grids()}
    assert {expand_short_digits(code.removeprefix("https://sudokupad.app/scf")) for code in codes} \
        == {grid["puzzle"].replace(".", "0") for grid in book.grids()}
    assert book.text()[1].count("Date") == book.text()[1].count("Time") == per_page


@pytest.mark.parametrize("variant, count", [("killer", 1), ("thermo", 2), ("kropki", 4)])
def test_the_code_by_a_variant_holds_its_puzzle_and_not_the_answer(gridpress, variant, count):
    book = Book(gridpress, write_layout(
        front="none", openers=False, labels=["level", "pages", "qr"], language="fr",
        page={"size": "8.5x11in"},
        sections=[{"count": count, "per_page": count, "level": "easy", "variant": variant}]))
    assert_sound(book.pdf)
    assert read_codes(book.pdf, 1) == {grid["link"] for grid in book.grids()}
    for grid in book.grids():
        document = unpack(grid["link"])
        assert "solution" not in document and document["ruleset"].startswith("Sudoku ")
        assert gridpress.json("rate", grid["link"])[0]["id"] == grid["id"]


@pytest.mark.parametrize("variant, ending", [("diagonal", "x"), ("hyper", "w")])
def test_extra_houses_need_only_a_small_code(gridpress, variant, ending):
    book = Book(gridpress, write_layout(front="none", openers=False, labels=["qr"],
                                        sections=[{"count": 1, "variant": variant}]))
    (code,), (grid,) = read_codes(book.pdf, 1), book.grids()
    assert code.endswith(ending)
    assert expand_short_digits(code[:-1].removeprefix("https://sudokupad.app/scf")) \
        == grid["puzzle"].replace(".", "0")


def test_a_puzzle_that_no_link_can_hold_is_named(gridpress):
    Path("board.txt").write_text((DATA / "more-files" / "samurai.txt").read_text())
    layout = write_layout(labels=["qr"], sections=[{"file": "board.txt", "per_page": 1}])
    assert "cannot hold a samurai" in gridpress("book", layout, status=1).stderr


def test_a_link_of_ones_own_is_filled_in(gridpress):
    keys = {"front": "none", "openers": False, "labels": ["qr"], "first_number": 7,
            "sections": [{"size": 4, "count": 2}]}
    book = Book(gridpress, write_layout(link="https://a.example/{number}/{id}?p={puzzle}", **keys))
    assert read_codes(book.pdf, 1) == {
        "https://a.example/{number}/{id}?p={puzzle}".format(**grid) for grid in book.grids()}


def test_an_edition_is_exported_as_its_book_shows_it(gridpress):
    book = Book(gridpress, write_layout(edition="Gift", sections=[
        {"size": 4, "count": 1, "symbols": "WXYZ"}, {"words": ["game", "fish"]},
        {"size": 4, "count": 1, "pictures": grey_files()}]))

    def exported(number, *flags):
        said = gridpress("export", "--edition", "Gift", "--format", "pdf", "-o", "out", *flags)
        pdf = f"out/00{number}-solution.pdf"
        frame = {"page": 1, "size": 4, "x": 0, "y": 0, "side": 240}
        return next(read_grids(pdf, [frame])), said.stderr

    for grid in book.grids()[:3]:
        assert exported(grid["number"])[0] == spelt(grid, "solution")
    pixels = raster("out/004-solution.pdf", 1, 72)[30::60, 30::60]
    assert "".join(map(digit_of, pixels.flat)) == book.grids()[3]["solution"]
    assert exported(1, "--plain")[0] == book.grids()[0]["solution"]
    Path("book.yaml").unlink()
    digits, said = exported(1)
    assert digits == book.grids()[0]["solution"] and "its layout is gone" in said


@pytest.mark.parametrize("flags", [["png"], ["png", "--one-bit"], ["svg"]])
def test_a_transparent_grid_is_the_same_on_white(gridpress, flags):
    Book(gridpress, write_layout(sections=[{"size": 4, "count": 1, "pictures": "food"}]))
    images = []
    for more in [], ["--transparent"]:
        gridpress("export", "--edition", "book.yaml", "-o", "out", "--dpi", 72, "--format", *flags,
                  *more)
        if flags == ["svg"]:
            tool("rsvg-convert", "out/001-puzzle.svg", "-o", "out/001-puzzle.png")
        image = Image.open("out/001-puzzle.png")
        if image.mode == "1" and "transparency" in image.info:  # Pillow calls white 255
            image.info["transparency"] = 255 * bool(image.info["transparency"])
        images.append(image.convert("RGBA"))
    solid, clear = images
    assert solid.getpixel((8, 8))[3] == 255 and clear.getpixel((8, 8))[3] == 0
    on_white = Image.alpha_composite(Image.new("RGBA", clear.size, "white"), clear)
    assert numpy.abs(numpy.asarray(on_white, int) - numpy.asarray(solid, int)).max() <= 6


def test_a_spreadsheets_heading_is_no_word_but_a_plain_lists_first_line_is(gridpress):
    for name, words in ("list.csv", ["PLANET"]), ("list.txt", ["ANSWER", "PLANET"]):
        Path(name).write_text('"Answer"\r\nplanet\r\n')
        book = Book(gridpress, write_layout(sections=[{"words": name}]), "--draft")
        assert [grid["word"] for grid in book.grids()] == words
        assert ("taken for a heading" in book.said) == (name == "list.csv")


@pytest.mark.parametrize("table", [
    " Word \nplanet\ngarden\n", 'Word,Clue\nplanet,"Saturn, or\nUranus"\ngarden,flower\n',
    "Values,\n,\nWord,Clue\nplanet,Saturn\ngarden,flower\n",
    "No.;Name;Answer\r1;Saturn;planet\r;;\r2;flower;garden"])
def test_only_the_column_of_words_is_read_from_a_spreadsheet(gridpress, table):
    Path("list.csv").write_bytes(table.encode())
    book = Book(gridpress, write_layout(sections=[{"words": "list.csv"}]))
    assert [grid["word"] for grid in book.grids()] == ["PLANET", "GARDEN"]


def test_an_unknown_heading_is_named_when_the_words_do_not_match_it(gridpress):
    Path("list.csv").write_text("Item\n\nplanet\n")
    said = gridpress("book", write_layout(sections=[{"words": "list.csv"}]), status=1).stderr
    assert 'list.csv:3: "planet" has 6 letters, and the first word, ITEM, has 4' in said


def test_each_page_says_whether_it_holds_words_or_pictures(gridpress):
    book = Book(gridpress, write_layout(title="Mix", theme="modern", sections=[
        {"title": "A", "size": 4, "count": 1}, {"title": "B", "words": ["fish"]},
        {"title": "C", "size": 4, "count": 1, "pictures": "food"}]))
    text = book.text()
    for role in "puzzle", "solution":
        assert [re.findall(r"(?:Word s|Picture s|S)udoku", text[grid["page"]])
                for grid in book.grids(role)] == [["Sudoku"], ["Word sudoku"], ["Picture sudoku"]]


def test_small_picture_cells_are_not_blamed_on_pencil_marks(gridpress):
    said = Book(gridpress, write_layout(
        sections=[{"level": "hard", "count": 1, "per_page": 12, "pictures": "shapes"}])).said
    assert "drawing a picture takes 10 mm" in said
