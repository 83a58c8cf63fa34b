"""Overlapping grids, 8x8, 10x10 and tall boxes, from their orders to their pages.

GRIDPRESS_JUDGE=N has the SAT solver judge N puzzles of each kind and level, and not one."""

import json
import os
import re
from pathlib import Path

import pytest
import sat
from books import WORD, Book, raster, read_grids, tool, write_layout
from series import export, write_series

JUDGED = int(os.environ.get("GRIDPRESS_JUDGE", 1))
LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"]
BOARDS = [*sat.CORNERS, "samurai+diagonal"]
SAMURAI_GRIDS = ["top left", "top right", "centre", "bottom left", "bottom right"]
MM = 72 / 25.4


def generate(gridpress, *order, level="easy", count=1):
    return gridpress.json("generate", *order, "--level", level, "--count", count, "--seed", 1)


def lines_of(*puzzles):
    return "".join(json.dumps(puzzle) + "\n" for puzzle in puzzles)


def spread(puzzle, key="puzzle"):
    return dict(zip(sat.places_of(puzzle), puzzle[key]))


def parts_of(puzzle, key="puzzle"):
    cells = spread(puzzle, key)
    return ["".join(cells[place] for place in grid) for grid in sat.grids_of(puzzle)]


def side_of(puzzle):
    return sat.places_of(puzzle)[-1][0] + 1


@pytest.mark.parametrize("board", BOARDS)
def test_a_board_has_one_solution_even_clues_and_grids_that_need_each_other(gridpress, board):
    ratings = []
    for level in LEVELS if board == "samurai" else LEVELS[1:4]:
        puzzles = generate(gridpress, "--variant", board, level=level, count=JUDGED)
        ratings.append([puzzle["rating"] for puzzle in puzzles])
        for puzzle in puzzles:
            assert sat.verdict(puzzle) == "the only one", puzzle
            last = side_of(puzzle) - 1
            clues = {place for place, given in spread(puzzle).items() if given != "."}
            assert clues == {(last - r, last - c) for r, c in clues}
            variant = "diagonal" if "diagonal" in board else "classic"
            alone = [{"size": 9, "variant": variant, "puzzle": givens, "solution": solution}
                     for givens, solution in zip(parts_of(puzzle), parts_of(puzzle, "solution"))]
            assert level == "beginner" or any(
                sat.verdict(grid) == "one of several" for grid in alone)
    assert all(max(easier) < min(harder) for easier, harder in zip(ratings, ratings[1:]))


def test_boards_that_are_written_unrated_are_those_that_would_be_rated(gridpress):
    order = ["generate", "--variant", "samurai", "--level", "medium", "--count", 30 * JUDGED,
             "--seed", 1]
    assert gridpress(*order, "--format", "line").stdout.split() == [
        puzzle["puzzle"] for puzzle in gridpress.json(*order)]


@pytest.mark.parametrize("box", ["2x4", "2x5", "3x2", "4x2", "5x2", "4x3"])
def test_each_shape_of_box_has_one_solution(gridpress, box):
    rows, columns = map(int, box.split("x"))
    for level in LEVELS[1:4]:
        for puzzle in generate(gridpress, "--box", box, level=level, count=JUDGED):
            assert (puzzle["size"], puzzle["variant"]) == (rows * columns, "classic")
            assert puzzle.get("box") == (box if rows > columns else None)
            assert sat.verdict(puzzle) == "the only one", puzzle
    assert sat.verdict({**puzzle, "box": f"{columns}x{rows}"}) == "wrong"


def as_text(puzzle, empty, gap, between):
    cells = spread(puzzle)
    lines = range(side_of(puzzle))
    return "".join(between.join(cells.get((r, c), gap).replace(".", empty) for c in lines)
                   .rstrip(" ") + "\n" for r in lines)


@pytest.mark.parametrize("board", sat.CORNERS)
def test_a_board_is_read_however_its_gaps_are_written(gridpress, board):
    [puzzle] = generate(gridpress, "--variant", board)
    named = ["--variant", board] if board == "butterfly" else []
    texts = [as_text(puzzle, *way) for way in [
        ("0", ".", " "), (".", ".", ""), (".", "*", ""), ("0", "#", " "), (".", " ", ""),
        (".", " ", " "), ("-", "x", ""), ("0", "", ","), ("", "", "\t")]]
    texts += [texts[1].replace("\n", ""), texts[4].replace("\n", "\r\n"), puzzle["puzzle"]]
    for text in texts:
        [read] = gridpress.json("rate", "-", *named, input=text)
        assert (read["id"], read["solution"]) == (puzzle["id"], puzzle["solution"]), text


@pytest.mark.parametrize("order", [("--variant", "samurai+diagonal"), ("--variant", "butterfly"),
                                   ("--size", 8), ("--size", 10), ("--box", "3x2")])
def test_what_is_stored_and_exported_is_read_back(gridpress, order):
    [puzzle] = generate(gridpress, *order)
    gridpress("import", "-", input=lines_of(puzzle))
    for form in "text", "json", "csv":
        text = gridpress("export", "--format", form).stdout
        [read] = gridpress.json("rate", "-", input=text)
        assert {**read, **puzzle} == read, form
    gridpress("verify")


@pytest.mark.parametrize("board", sat.CORNERS)
def test_a_turned_and_relabelled_board_is_a_duplicate(gridpress, board):
    [puzzle] = generate(gridpress, "--variant", board)
    cells, last = spread(puzzle), side_of(puzzle) - 1
    turned = "".join(cells[(c, r) if board == "twin" else (c, last - r)] for r, c in cells)
    turned = turned.translate(str.maketrans("123456789", "481927365"))
    [read] = gridpress.json("rate", "-", input=lines_of({"variant": board, "puzzle": turned}))
    assert read["id"] == puzzle["id"]


def as_jigsaw(puzzle, box):
    size, rows = puzzle["size"], int(box[0])
    regions = [r // rows * rows + c * rows // size for r, c in sat.places_of(puzzle)]
    return {"variant": "jigsaw", "puzzle": puzzle["puzzle"], "regions": regions}


@pytest.mark.parametrize("box", ["2x4", "4x2", "3x2"])
@pytest.mark.parametrize("held", ["jigsaw", "classic"])
def test_boxes_and_the_same_regions_are_one_puzzle(gridpress, box, held):
    [puzzle] = generate(gridpress, "--box", box)
    readings = [as_jigsaw(puzzle, box), puzzle][::1 if held == "jigsaw" else -1]
    gridpress("import", "-", input=lines_of(readings[0]))
    [stored] = gridpress.json("list")
    Path("again.json").write_text(lines_of(readings[1]))
    assert f"duplicate of {stored['id']}" in gridpress("import", "again.json").stderr
    book = Book(gridpress, write_layout(sections=[{"file": "again.json"}]))
    assert [(grid["id"], grid["variant"]) for grid in book.grids()] == [(stored["id"], held)]
    assert [kept["id"] for kept in gridpress.json("list")] == [stored["id"]]
    gridpress("verify")


def transposed(puzzle):
    size = puzzle["size"]
    return {"box": f"{size // 2}x2",
            "puzzle": "".join(puzzle["puzzle"][c * size + r] for r, c in sat.places_of(puzzle))}


@pytest.mark.parametrize("printed", ["ours", "theirs", "ours theirs"])
@pytest.mark.parametrize("box, ours, theirs", [
    ("2x3", "jigsaw", "classic"), ("3x2", "classic", "jigsaw"), ("2x4", "classic", "jigsaw"),
    ("2x3", "classic", "transposed")])
def test_a_merge_keeps_one_reading_and_prefers_the_printed(gridpress, box, ours, theirs, printed):
    [puzzle] = generate(gridpress, "--box", box)
    readings = {"classic": puzzle, "jigsaw": as_jigsaw(puzzle, box),
                "transposed": transposed(puzzle)}
    held = {}
    for side, reading in ("ours", ours), ("theirs", theirs):
        Path(f"{side}.json").write_text(lines_of(readings[reading]))
        gridpress("import", f"{side}.json", "--db", f"{side}.db")
        if side in printed:
            gridpress("book", write_layout(sections=[{"file": f"{side}.json"}]), "--edition", side,
                      "--db", f"{side}.db", "-o", f"{side}.pdf")
        [held[side]] = gridpress.json("list", "--db", f"{side}.db")
    kept = held[printed.split()[0]]
    for is_first in True, False:
        merge = gridpress("merge", "theirs.db", "--db", "ours.db", "--format", "json")
        report = json.loads(merge.stdout)
        assert (report["added"], report["editions"]) == (0, is_first and "theirs" in printed)
        assert (f"{kept['id']} is in both" in merge.stderr) == (printed == "ours theirs")
        [merged] = gridpress.json("list", "--db", "ours.db")
        for key in "id", "variant", "box", "regions", "puzzle", "edition":
            assert merged.get(key) == kept.get(key), key
    if printed != "ours theirs":
        gridpress("verify", "--db", "ours.db")


def test_a_stored_puzzle_is_printed_with_tall_boxes_if_its_file_has_them(gridpress):
    [wide] = generate(gridpress, "--size", 6)
    gridpress("import", "-", input=lines_of(wide))
    tall = transposed(wide)
    Path("tall.json").write_text(lines_of(tall))
    Book(gridpress, write_layout(sections=[{"file": "tall.json"}]))
    [stored] = gridpress.json("list")
    assert (stored["id"], stored["box"], stored["puzzle"]) == (wide["id"], "3x2", tall["puzzle"])
    gridpress("verify")


def test_a_schedule_says_which_boxes_are_tall(gridpress):
    write_series(days={"mon": {"level": "easy", "box": "3x2"}, "tue": {"level": "easy", "size": 6}})
    issues = export(gridpress, "2027-01-04", "2027-01-05")
    rows = Path("out/schedule.csv").read_text().splitlines()[1:]
    assert [",tall-boxes," in row for row in rows] == [True, False]
    read = gridpress.json("rate", "out/schedule.csv")
    assert [one["id"] for one in read] == [issue["id"] for issue in issues]


def test_a_lost_ledger_is_recovered_with_each_puzzles_shape(gridpress):
    shapes = [{"variant": "samurai"}, {"variant": "butterfly"}, {"size": 8}, {"box": "3x2"},
              {"variant": "killer", "box": "3x2"}]
    sections = [{**shape, "level": "easy", "count": 1} for shape in shapes]
    book = Book(gridpress, write_layout(sections=sections))
    gridpress("recover", "book.json", "--db", "new.db")
    recovered = gridpress.json("export", "--edition", "book.yaml", "--db", "new.db")
    for key in "id", "size", "variant", "box", "puzzle":
        assert [one.get(key) for one in recovered] == [one.get(key) for one in book.grids()]


def test_steps_name_a_grid_that_holds_their_result(gridpress):
    [puzzle] = generate(gridpress, "--variant", "samurai", level="hard")
    grids = dict(zip(SAMURAI_GRIDS, sat.grids_of(puzzle)))
    steps = gridpress.json("explain", "-", input=lines_of(puzzle))
    steps = [step for step in steps if "technique" in step]
    assert len(steps) >= puzzle["puzzle"].count(".")
    for step in steps:
        assert all(name in step["text"] for name in step["grids"])
        for result in step["place"] + step["eliminate"]:
            place = (result["row"] - 1, result["col"] - 1)
            assert any(place in grids[name] for name in step["grids"])


def test_every_board_is_printed_whole_with_nothing_in_its_gaps(gridpress):
    sections = [{"variant": board, "level": "easy", "count": 1} for board in BOARDS]
    book = Book(gridpress, write_layout(sections=sections, grid={"shade": True},
                                        page={"size": "letter"}))
    puzzles, solutions = book.grids(), book.grids("solution")
    assert len({grid["page"] for grid in puzzles}) == len(BOARDS)
    assert list(read_grids(book.pdf, puzzles)) == [grid["puzzle"] for grid in puzzles]
    assert list(read_grids(book.pdf, solutions)) == [grid["solution"] for grid in puzzles]
    for grid in puzzles:
        page, side = raster(book.pdf, grid["page"], 72), side_of(grid)
        cell = grid["side"] / side
        for r, c in {divmod(spot, side) for spot in range(side * side)} - set(spread(grid)):
            y, x = round(grid["y"] + r * cell), round(grid["x"] + c * cell)
            assert page[y + 3:y + int(cell) - 3, x + 3:x + int(cell) - 3].min() == 255


def test_hints_of_different_boards_share_a_page(gridpress):
    sections = [{"variant": kind, "level": "easy", "count": 1}
                for kind in ("samurai", "twin", "classic")]
    book = Book(gridpress, write_layout(sections=sections, hints=True, page={"size": "letter"}))
    first, *others = [grid["page"] for grid in book.grids("hint")]
    assert others == [first, first]


def test_the_label_goes_in_a_gap_where_that_makes_the_board_larger(gridpress):
    sections = [{"variant": "samurai", "level": "easy", "count": 1}]
    book = Book(gridpress, write_layout(sections=sections, page={"size": "8.5x8.5in"}))
    [grid] = book.grids()
    page = tool("pdftotext", "-bbox", "-f", grid["page"], "-l", grid["page"], book.pdf, "-")
    cell = grid["side"] / 21
    assert any(text == "Easy" and 9 < (float(left) - grid["x"]) / cell
               and (float(right) - grid["x"]) / cell < 12 and 0 < float(top) - grid["y"] < 6 * cell
               for left, top, right, _, text in WORD.findall(page))
    assert list(read_grids(book.pdf, [grid])) == [grid["puzzle"]]


@pytest.mark.parametrize("printer, small, next_smaller", [("kdp", "6x9in", "7x10in"),
                                                          ("home", "A6", "A5")])
def test_a_small_page_is_refused_with_the_smallest_trim_that_works(gridpress, printer, small,
                                                                   next_smaller):
    def layout(size):
        return write_layout(printer=printer, page={"size": size},
                            sections=[{"variant": "samurai", "level": "easy", "count": 16}])
    [trim] = re.findall(r"size: (\S+)}", gridpress("book", layout(small), status=1).stderr)
    assert trim in gridpress("book", layout(next_smaller), status=1).stderr
    book = Book(gridpress, layout(trim))
    assert "warning" not in book.said and book.grids()[0]["side"] >= 21 * 7 * MM


def test_a_hint_shows_one_grid_and_counts_within_it(gridpress):
    sections = [{"variant": "samurai", "level": "hard", "count": 6}]
    book = Book(gridpress, write_layout(sections=sections, hints={"per_page": 1}))
    assert "writing pencil marks takes 10 mm" in book.said
    pages = book.text()
    for hint in book.grids("hint"):
        index = SAMURAI_GRIDS.index(hint["shows"])
        [shown] = read_grids(book.pdf, [{**hint, "variant": "classic"}])
        assert shown == parts_of(hint, "position")[index]
        words = pages[hint["page"]].replace("\xa0", " ")
        assert f"{hint['shows'].capitalize()} grid." in words
        results = re.findall(r"(\d) (cannot go |goes )?in row (\d), column (\d)", words)
        assert results
        for digit, verb, row, column in results:
            cell = 9 * int(row) + int(column) - 10
            assert shown[cell] == "."
            assert (parts_of(hint, "solution")[index][cell] == digit) != (verb == "cannot go ")


@pytest.mark.parametrize("language, phrases", [
    ("en", ["Five 9×9 grids", "either diagonal", " grid. Here", "1–9, A,"]),
    ("de", ["Fünf 9×9-Gitter", "beiden Diagonalen"])])
def test_the_rules_and_lessons_speak_of_grids(gridpress, language, phrases):
    sections = [{"variant": "samurai+diagonal", "level": "medium", "count": 2},
                {"size": 10, "level": "beginner", "count": 1}]
    book = Book(gridpress, write_layout(sections=sections, language=language,
                                        front=["rules", "how_to"]))
    text = " ".join(book.text()[1:])
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_the_sunday_template_prints_a_samurai_and_last_weeks_solution(gridpress):
    export(gridpress, "2027-01-03", "2027-01-10", "--seed", 1, layout="sunday")
    last, this = gridpress.json("export", "--edition", "sunday")
    [block] = Path().rglob("2027-01-10-block.pdf")
    text = "".join(tool("pdftotext", "-raw", block, "-").split())
    assert "Samuraisudoku" in text and this["puzzle"].replace(".", "") in text
    assert "".join(digit for digit, given in zip(last["solution"], last["puzzle"])
                   if given == ".") in text
