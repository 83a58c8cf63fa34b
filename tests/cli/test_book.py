"""What a book prints, and how it uses the ledger."""

import re
import shutil
from pathlib import Path

import pytest
from PIL import Image

from books import WORD, Book, assert_sound, page_texts, read_grids, tool, write_layout

EASY = [{"level": "easy", "count": 4}]
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


def assert_printed_as_listed(pdf, grids):
    keys = {"puzzle": "puzzle", "hint": "position", "solution": "solution"}
    assert list(read_grids(pdf, grids)) == [grid[keys[grid["role"]]] for grid in grids]


def test_the_starter_prints_each_puzzle_once_with_its_own_solution(gridpress):
    book = Book(gridpress, "starter")
    assert_sound(book.pdf)
    assert_printed_as_listed(book.pdf, book.manifest["grids"])
    puzzles = book.grids()
    assert [grid["number"] for grid in puzzles] == list(range(1, 61))
    assert len({grid["solution"] for grid in puzzles}) == 60
    assert [(grid["number"], grid["puzzle"]) for grid in book.grids("solution")] == [
        (grid["number"], grid["puzzle"]) for grid in puzzles]

    Path("all.txt").write_text("".join(grid["puzzle"] + "\n" for grid in puzzles))
    with open("all.txt") as lines:
        peer = tool("qqwing", "--solve", "--count-solutions", "--one-line", stdin=lines)
    assert re.findall(r"\d{81}", peer) == [grid["solution"] for grid in puzzles]
    assert peer.count("is unique") == 60

    hard = [grid for grid in puzzles if grid["level"] == "hard"]
    assert hard and all(set(grid["techniques"]) - {"hidden-single", "naked-single"}
                        for grid in hard)
    text = book.text()
    for puzzle, solution in zip(puzzles, book.grids("solution")):
        assert f"Solution on page {solution['page']}" in text[puzzle["page"]]
        assert f"{puzzle['number']} p. {puzzle['page']}" in text[solution["page"]]


@pytest.mark.parametrize("per_page", [1, 2, 4, 6, 9, 12, "3x1"])
def test_ten_puzzles_ordered_are_ten_printed_in_rising_effort(gridpress, per_page):
    book = Book(gridpress, write_layout(
        front=[], sections=[{"level": "easy", "count": 10, "per_page": per_page}]))
    puzzles = book.grids()
    assert len(puzzles) == len(book.grids("solution")) == 10
    assert_printed_as_listed(book.pdf, puzzles)
    on_first = [grid for grid in puzzles if grid["page"] == puzzles[0]["page"]]
    assert len(on_first) == (3 if per_page == "3x1" else min(per_page, 10))
    efforts = [grid["effort"] for grid in puzzles]
    assert efforts == sorted(efforts) and efforts[0] < efforts[-1]


def test_every_size_and_other_symbols_are_printed_as_listed(gridpress):
    sizes = [{"size": size, "count": 1} for size in (4, 6, 12, 16)]
    book = Book(gridpress, write_layout(sections=sizes + [{"count": 1, "symbols": "WORDPLAYS"}]))
    assert_printed_as_listed(book.pdf, [g for g in book.manifest["grids"] if g["size"] != 9])
    word = book.grids()[-1]
    letters = word["puzzle"].translate(str.maketrans("123456789", "WORDPLAYS"))
    assert list(read_grids(book.pdf, [word])) == [letters]
    everything = " ".join(book.text()[1:])
    assert "W, O, R, D, P, L, A, Y, S" in everything and "1–9, A–G" in everything


def test_a_rebuild_keeps_its_puzzles_and_a_copy_shares_none(gridpress):
    first = Book(gridpress, write_layout(sections=EASY))
    again = Book(gridpress, write_layout(page={"size": "A5"}, sections=[{**EASY[0], "count": 6}]))
    assert set(first.ids()) < set(again.ids())
    assert "4 puzzles kept, 2 new" in again.said
    copy = Book(gridpress, shutil.copy("book.yaml", "copy.yaml"))
    assert not set(copy.ids()) & set(again.ids())


def test_one_edition_and_date_give_the_same_bytes(gridpress):
    layout = write_layout(printer="ingramspark", cover={"spine": "4mm"}, hints=True, sections=EASY)
    builds = []
    for _ in range(2):
        gridpress("book", layout, "--cover", "cover.pdf", env={"SOURCE_DATE_EPOCH": "1000000000"})
        builds.append([Path(name).read_bytes() for name in ("output/book.pdf", "cover.pdf")])
    assert builds[0] == builds[1]
    assert "© 2001" in tool("pdftotext", "output/book.pdf", "-")


def test_a_draft_is_marked_and_claims_nothing(gridpress):
    said = gridpress("book", write_layout(sections=EASY), "--draft").stderr
    assert "no puzzles were claimed" in said and not gridpress.db.exists()
    pages = tool("pdftotext", "-raw", "output/book-draft.pdf", "-").replace(" ", "").split("\f")
    assert all("DRAFT" in page for page in pages if page.strip())


def test_an_authors_own_puzzles_come_from_a_file_or_by_id(gridpress):
    made = gridpress.json("generate", "--count", 2, "--level", "easy", "--seed", 4)
    Path("stock.txt").write_text("".join(puzzle["puzzle"] + "\n" for puzzle in made))
    gridpress("import", "stock.txt")
    Path("mine.txt").write_text(PUZZLE + "\n")
    ids = [puzzle["id"] for puzzle in reversed(made)]
    book = Book(gridpress, write_layout(
        first_number=101, labels=["id"], sections=[{"file": "mine.txt"}, {"ids": ids}]))
    assert book.grids()[0]["puzzle"] == PUZZLE and book.ids()[1:] == ids
    assert [grid["number"] for grid in book.grids()] == [101, 102, 103]
    assert ids[0] in book.text()[book.grids()[1]["page"]]


def test_solutions_go_after_each_section_in_a_file_of_their_own_or_nowhere(gridpress):
    book = Book(gridpress, write_layout(sections=EASY * 2, solutions="after_section"))
    roles = [grid["role"] for grid in book.manifest["grids"]]
    assert roles == (["puzzle"] * 4 + ["solution"] * 4) * 2
    book = Book(gridpress, write_layout(sections=EASY * 2, solutions={"place": "separate"}))
    apart = book.manifest["solutions"]
    assert not book.grids("solution") and apart["file"] == "output/book-solutions.pdf"
    assert [grid["id"] for grid in apart["grids"]] == book.ids()
    assert_printed_as_listed(apart["file"], apart["grids"])
    book = Book(gridpress, write_layout(sections=EASY * 2, solutions=False))
    assert not book.grids("solution") and "Solution" not in " ".join(book.text()[1:])


def test_puzzles_and_separate_solutions_refer_to_each_others_pages(gridpress):
    book = Book(gridpress, write_layout(
        front=[], sections=[{"size": 4, "count": 12, "per_page": 6}],
        solutions={"place": "separate", "per_page": 1}))
    apart = book.manifest["solutions"]
    puzzles, answers = book.text(), page_texts(apart["file"])
    assert apart["pages"] == 12 > book.pages
    for puzzle, solution in zip(book.grids(), apart["grids"]):
        assert re.search(rf"Answer key, page {solution['page']}\b", puzzles[puzzle["page"]])
        assert f"{puzzle['number']} p. {puzzle['page']}" in answers[solution["page"]]
    assert "/Annots" not in tool("qpdf", "--json", book.pdf) + tool("qpdf", "--json", apart["file"])


def test_a_solutions_page_reference_stands_by_its_own_number(gridpress):
    book = Book(gridpress, write_layout(front=[], sections=EASY, solutions={"per_page": "2x2"}))
    first = book.grids("solution")[0]
    words = WORD.findall(tool("pdftotext", "-bbox", "-f", first["page"], book.pdf, "-"))
    assert min(float(left) for left, *_, text in words if text == "p.") < first["x"] + 30


def test_a_worksheet_shows_the_teachers_title_and_instructions(gridpress):
    book = Book(gridpress, write_layout(title="Class 3B", worksheet=True, sections=[
        {"size": 4, "count": 1, "text": "Use a **pencil**."},
        {"size": 6, "count": 1, "title": "Tuesday"}]))
    text = book.text()
    assert "Class 3B Use a pencil." in text[1]
    assert "Tuesday Fill each row, column and box with the numbers 1 to 6." in text[2]


def test_a_hint_is_true_of_its_puzzle_and_lessons_cover_the_books_techniques(gridpress):
    book = Book(gridpress, write_layout(
        front=["how_to"], hints={"from": "medium", "per_page": 1},
        sections=EASY + [{"level": "hard", "count": 3}, {"level": "medium", "count": 2}]))
    text = book.text()
    assert [grid["number"] for grid in book.grids("hint")] == [5, 6, 7, 8, 9]
    for hint in book.grids("hint"):
        digit, verb, row, column = re.search(
            r"(\d) (goes|cannot go) in row (\d), column (\d)", text[hint["page"]]).groups()
        cell = 9 * int(row) + int(column) - 10
        assert hint["position"][cell] == "."
        assert (hint["solution"][cell] == digit) == (verb == "goes")
        if verb == "cannot go":
            digit, row, column = re.search(
                r"Next to fill: (\d) in row (\d), column (\d)", text[hint["page"]]).groups()
            cell = 9 * int(row) + int(column) - 10
            assert (hint["position"][cell], hint["solution"][cell]) == (".", digit)
    lessons = " ".join(text[1:book.grids()[0]["page"]])
    used = {key for grid in book.grids() for key in grid["techniques"]}
    assert lessons.count(" Here ") == len(used)
    assert "Hidden single" in lessons and "Nishio" not in lessons


def test_a_lesson_whose_marks_would_be_too_small_has_no_figure(gridpress):
    book = Book(gridpress, write_layout(
        page={"size": "A5"}, fonts={"smallest": "14pt"}, front=["how_to"], solutions="none",
        sections=[{"technique": "pointing", "count": 1}]))
    lessons = " ".join(book.text()[1:])
    assert "Remove that candidate from the rest of the line" in lessons
    assert "goes in row" in lessons and "only places" not in lessons


def test_the_authors_pages_and_running_heads_are_printed_whole(gridpress):
    Image.new("RGB", (600, 300), "red").save("photo.png")
    words = [f"w{i}" for i in range(1500)]
    Path("long.md").write_bytes(("Grüße " + " ".join(words)).encode("latin-1"))
    book = Book(gridpress, write_layout(
        title="Tea", author="A & B", isbn="ISBN: 978‑0‑306‑40615‑7", sections=EASY,
        header={"left": "{author}: {title}", "right": ""}, footer="{page} of {pages}",
        front=["title", "copyright", "contents", {"title": "Preface", "file": "long.md"}],
        back=[{"image": "photo.png", "text": "# Thanks\n\n- **one**\n- two\n\n![](photo.png)"},
              {"notes": 2}]))
    text = book.text()
    everything = " ".join(text[1:])
    assert "ISBN 978-0-306-40615-7" in text[2] and "Preface" in text[3]
    assert text[4].startswith("Preface Grüße w0") and re.findall(r"w\d+", everything) == words
    page = book.grids()[0]["page"]
    assert "A & B: Tea" in text[page] and f"{page} of {book.pages}" in text[page]
    assert "Thanks • one • two" in everything and text[-1].startswith("Notes")
    assert len(tool("pdfimages", "-list", book.pdf).splitlines()[2:]) == 2


@pytest.mark.parametrize("language, title, phrase", [
    ("de", "Σουντόκου", "Lösung auf Seite"),
    ("fr", "Судоку для всіх", "Solution page"),
    ("es", "数独の本", "Solución en la página"),
])
def test_other_languages_and_scripts_are_printed(gridpress, language, title, phrase):
    book = Book(gridpress, write_layout(title=title, language=language, sections=EASY))
    assert_sound(book.pdf)
    text = book.text()
    assert title in text[1] and phrase in text[book.grids()[0]["page"]]


@pytest.mark.parametrize("phrases", [["毎日の数独パズル", "初級から上級まで"],
                                     ["毎日の数独パズル", "第二巻"], ["第二巻", "毎日の数独パズル"]])
def test_a_japanese_title_breaks_at_its_space(gridpress, phrases):
    book = Book(gridpress, write_layout(title=" ".join(phrases), sections=EASY))
    lines = tool("pdftotext", "-raw", "-l", 1, book.pdf, "-").splitlines()
    assert lines[:2] == phrases


def test_no_line_starts_with_a_dot_and_no_id_is_split(gridpress):
    book = Book(gridpress, write_layout(
        printer="kdp", page={"size": "5x8in"}, labels=["id"], back=[{"notes": 10}], sections=[
            {**EASY[0], "count": 4, "per_page": 2},
            {"variant": "killer", "level": "medium", "count": 1}]))
    lines = tool("pdftotext", "-raw", book.pdf, "-").replace("\f", "").splitlines()
    assert "Killer sudoku ·" in lines and set(book.ids()) <= set(lines)


def test_an_example_too_small_to_stand_beside_its_solution_stands_above_it(gridpress):
    book = Book(gridpress, write_layout(
        page={"size": "4.25x6.87in"}, fonts={"smallest": "7pt"}, front=["rules"],
        sections=[{"variant": "killer", "level": "easy", "count": 1}]))
    words = WORD.findall(tool("pdftotext", "-bbox", "-l", 2, book.pdf, "-"))
    lefts = {text: float(left) for left, *_, text in words}
    assert "A puzzle" in book.text()[2] and "Its solution" in book.text()[2]
    assert lefts["Its"] < 72


def test_another_volume_in_the_same_file_is_not_given_the_same_puzzles_unasked(gridpress):
    def build(subtitle, *flags, status=0):
        layout = write_layout(title="Tea", subtitle=subtitle, sections=EASY)
        return gridpress("book", layout, *flags, status=status).stderr

    build("20 puzzles")
    assert "For another book with other puzzles, add --new-edition" in build("20 puzzles")
    assert 'from "Tea: 20 puzzles" to "Tea: Volume 2"' in build("Volume 2", status=1)
    assert "0 puzzles kept" in build("Volume 2", "--new-edition")
    assert "--new-edition" in build("Volume 3", status=1)
    for subtitle in ("2nd collection", "2028 edition", "Volume Two", "Volume II", "4 January",
                     "Spring", "30 fine puzzles", "200 puzzles, Book One"):
        assert f'to "Tea: {subtitle}"' in build(subtitle, status=1)


def test_a_layout_moved_over_another_is_offered_its_own_puzzles(gridpress):
    for name in "first", "second":
        gridpress("book", write_layout(name, title=name, sections=EASY))
    Path("second.yaml").replace("first.yaml")
    said = gridpress("book", "first.yaml", status=1).stderr
    assert f"--edition {gridpress.folder}/second.yaml" in said


def test_solutions_left_by_an_earlier_build_are_warned_of(gridpress):
    assert "Warning" not in Book(gridpress, write_layout(solutions="separate", sections=EASY)).said
    said = Book(gridpress, write_layout(solutions="none", sections=EASY), "--new-edition").said
    assert "Warning: output/book-solutions.pdf is from an earlier build" in said


def test_a_cover_left_by_an_earlier_build_is_warned_of(gridpress):
    for _ in range(2):
        assert "earlier" not in Book(gridpress, "pocket", "--cover", "output/pocket-cover.pdf").said
    assert "output/pocket-cover.pdf is from an earlier build" in Book(gridpress, "pocket").said


def test_pages_and_hints_are_turned_off_with_none(gridpress):
    book = Book(gridpress, write_layout(front="none", back="none", hints="none", openers=False,
                                        solutions="none", sections=[{"count": 1}]))
    assert book.pages == 1


@pytest.mark.parametrize("flag, name", [("-o", "book.png"), ("-o", "-"), ("--cover", "cover.jpg")])
def test_a_pdf_is_not_written_under_another_formats_name(gridpress, flag, name):
    assert "ends in .pdf" in gridpress("book", "kids", flag, name, status=2).stderr


def test_small_cells_get_a_warning(gridpress):
    layout = write_layout(page={"size": "A5"}, sections=[{**EASY[0], "per_page": 6}])
    assert re.search(r"book.yaml:\d+:\d+: warning: .* mm across", Book(gridpress, layout).said)


def test_a_puzzle_with_several_solutions_is_refused_with_its_line(gridpress):
    several = "." * 27 + PUZZLE[27:]
    Path("mine.txt").write_text(f"{PUZZLE}\n{several}\n")
    said = gridpress("book", write_layout(sections=[{"file": "mine.txt"}]), status=1).stderr
    assert "mine.txt:2" in said and not Path("output").exists()


def test_an_output_never_overwrites_an_input(gridpress):
    layout = write_layout(sections=EASY)
    before = Path(layout).read_text()
    gridpress("book", layout, "--manifest", layout, status=1)
    assert Path(layout).read_text() == before and not Path("output").exists()
    assert gridpress.json("editions") == []
