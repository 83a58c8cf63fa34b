"""Importing, reading, deciding and upkeep."""

import json
import random
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from program import DATA, ROOT, SANITIZED
from stocking import build, disguise, disk_of, ids, lines, sql, stock_up

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"


def import_lines(gridpress, puzzles, *flags, status=0):
    return gridpress.json("import", "-", *flags, input="\n".join(puzzles) + "\n", status=status)[0]


@pytest.mark.parametrize("size", [6, 9])
def test_disguises_import_as_duplicates_and_distinct_puzzles_never_do(gridpress, size):
    chance = random.Random(size)

    # No disguise changes how the clues are shared among the rows, columns, boxes and digits, so
    # puzzles that differ in that are distinct whatever the program says.
    def fingerprint(puzzle):
        cells = [(i // size, i % size, (i // size // (size // 3), i % size // 3), digit)
                 for i, digit in enumerate(puzzle) if digit != "."]
        counts = [[sum(other[k] == cell[k] for other in cells) for k in range(4)] for cell in cells]
        return tuple(sorted((min(r, c), max(r, c), box, digit) for r, c, box, digit in counts))

    made = lines(gridpress, 300 if SANITIZED else 2000, "--size", size, "--level", "easy",
                 "--symmetry", "none")
    puzzles = list({fingerprint(puzzle): puzzle for puzzle in made}.values())
    assert len(puzzles) > len(made) / 2
    assert import_lines(gridpress, puzzles)["added"] == len(puzzles)
    again = import_lines(gridpress, [disguise(puzzle, chance) for puzzle in puzzles])
    assert (again["added"], again["duplicates"]) == (0, len(puzzles))


@pytest.mark.parametrize("size, box_rows", [(6, 2), (9, 3)])
def test_disguises_are_found_when_the_solution_has_automorphisms(gridpress, size, box_rows):
    # Shifted copies of one row: of all 9x9 grids this has the most automorphisms, 648.
    grid = [str((row % box_rows * 3 + row // box_rows + column) % size + 1)
            for row in range(size) for column in range(size)]
    chance = random.Random(size)
    drafts = []
    for blanks in range(1, size * size * 4 // 9):  # different numbers of clues, so all distinct
        holes = set(chance.sample(range(size * size), blanks))
        drafts.append("".join("." if i in holes else digit for i, digit in enumerate(grid)))
    solved = gridpress.json("solve", "-", input="\n".join(drafts) + "\n")
    puzzles = [result["puzzle"] for result in solved if result["solutions"] == 1]
    assert len(puzzles) >= size
    result = import_lines(gridpress, [disguise(puzzle, chance) for puzzle in puzzles * 8])
    assert (result["added"], result["duplicates"]) == (len(puzzles), 7 * len(puzzles))


def test_import_reports_duplicates_and_refusals_by_line_and_keeps_the_rest(gridpress):
    several = "." * 40 + PUZZLE[40:]
    Path("mixed.txt").write_text("\n".join([SOLUTION, PUZZLE, several, PUZZLE]) + "\n")
    result = gridpress("import", "mixed.txt", status=1)
    assert "Added 1 puzzle" in result.stdout and "1 duplicate, 2 refused" in result.stdout
    [stored] = gridpress.json("list")
    assert (stored["puzzle"], stored["solution"]) == (PUZZLE, SOLUTION)
    assert (stored["source"], stored["status"], stored["edition"]) == (
        "mixed.txt:2", "unreviewed", None)
    assert "mixed.txt:3:" in result.stderr and "mixed.txt:1: every cell" in result.stderr
    assert f"mixed.txt:4: duplicate of {stored['id']}" in result.stderr


def test_a_back_catalogue_is_recorded_once_in_its_own_order_and_disguise(gridpress):
    puzzles = lines(gridpress, 4)
    import_lines(gridpress, [disguise(puzzles[2], random.Random(1))])
    assert import_lines(gridpress, puzzles[:3], "--edition", "old")["recorded"] == 3
    assert import_lines(gridpress, puzzles, "--edition", "old")["recorded"] == 1
    assert gridpress("list", "--edition", "old", "--format", "line").stdout.split() == puzzles
    assert gridpress.json("show", "--edition", "old", "--number", 3)[0]["puzzle"] == puzzles[2]
    assert ids(gridpress, "--unused") == []
    assert "in the edition old too" in gridpress("import", "--edition", "b", puzzles[0]).stderr
    assert "in more than one edition" in gridpress("verify").stderr
    assert "Locked old with 4" in gridpress("lock", "old").stdout
    assert "--force" in gridpress("import", "--edition", "old", PUZZLE, status=1).stderr
    assert "--force" in gridpress("release", "old", status=1).stderr
    assert "3 puzzles returned" in gridpress("release", "old", "--force").stdout
    assert len(ids(gridpress, "--unused")) == 3
    assert gridpress.json("release", "b") == [{"name": "b", "released": 1, "returned": 1}]


def test_the_database_is_found_by_flag_then_variable_then_folder_then_data_home(gridpress):
    unset = {"GRIDPRESS_DB": None}
    home = gridpress.folder / "data-home" / "gridpress" / "puzzles.db"
    assert f"new database: {home}" in gridpress("import", PUZZLE, env=unset).stderr
    assert "new database" not in gridpress("import", PUZZLE, env=unset).stderr
    Path("db").mkdir()
    assert f"{gridpress.folder}/db/puzzles.db" in gridpress("import", PUZZLE, env=unset).stderr
    assert str(gridpress.db) in gridpress("import", PUZZLE).stderr
    assert f"{gridpress.folder}/a?b.db" in gridpress("import", PUZZLE, "--db", "a?b.db").stderr
    assert sql("a?b.db", "PRAGMA journal_mode") == [("wal",)]


def test_reading_and_mistakes_never_create_a_database(gridpress):
    for command in ["list", "stats", "editions"]:
        assert "no database" in gridpress(command).stderr
        gridpress(command, "--db", "typo.db", status=1)
    for command in ["show 7K", "export", "verify", "backup b.db", "approve 7K", "rerate", "lock a",
                    "import missing.txt", "merge missing.db"]:
        gridpress(*command.split(), status=1)
    assert list(gridpress.folder.iterdir()) == []


def overwrite(path, offset, data):
    with open(path, "r+b") as file:
        file.seek(offset)
        file.write(data)


def make_foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


def wreck_puzzles(path):
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'puzzles'")
    overwrite(path, (page - 1) * 4096, b"\xff" * 4096)


@pytest.mark.parametrize("spoil, message", [
    (lambda path: path.write_text(PUZZLE), "not a gridpress database"),
    (make_foreign, "not a gridpress database"),
    (lambda path: sql(path, "PRAGMA user_version = 99"), "newer version"),
    (lambda path: path.write_bytes(path.read_bytes()[:20000]), "damaged"),
    (lambda path: path.write_bytes(path.read_bytes()[:-1]), "damaged"),
    (wreck_puzzles, "damaged"),
])
def test_a_foreign_newer_or_damaged_file_is_refused_unchanged(gridpress, spoil, message):
    gridpress("import", PUZZLE)
    spoil(gridpress.db)
    before = gridpress.db.read_bytes()
    for command in [["list"], ["verify"], ["import", PUZZLE], ["daemon", "--once"],
                    ["backup", "copy.db"], ["merge", gridpress.db, "--db", "other/new.db"]]:
        assert message in gridpress(*command, status=1).stderr
    assert gridpress.db.read_bytes() == before
    assert [path.name for path in gridpress.folder.glob("*.*")] == ["puzzles.db"]


def test_a_full_disk_gives_a_clear_error_and_a_sound_database(gridpress):
    gridpress("import", PUZZLE)
    Path("many.txt").write_text("\n".join(lines(gridpress, 600, "--level", "easy")))
    for command in [["import", "many.txt"], ["daemon"], ["backup", "copy.db"]]:
        assert "disk is full" in gridpress(*command, status=1, **disk_of(60_000)).stderr
    assert gridpress.json("verify")[0]["checked"] >= 1
    assert not list(gridpress.folder.glob("copy*"))


@pytest.mark.parametrize("room", [0, 50_000, 150_000])
def test_no_database_is_started_on_a_full_disk(gridpress, room):
    result = gridpress("generate", "--store", "--count", 500, status=1, **disk_of(room))
    assert "disk is full" in result.stderr
    assert not list(gridpress.db.parent.glob(gridpress.db.name + "*"))


def test_a_database_on_a_full_disk_can_still_be_read(gridpress):
    gridpress("import", PUZZLE)
    assert gridpress("export", "--format", "line", **disk_of(1000)).stdout.split() == [PUZZLE]


@pytest.fixture
def varied(gridpress):
    shutil.copy(DATA / "databases" / "format-1.db", gridpress.db)
    return gridpress


@pytest.mark.parametrize("form, filters", [
    ("json", []), ("csv", []), ("ipuz", []),
    *[(form, ["--variant", "classic", "--size", 9])
      for form in ["line", "sdm", "sdk", "sdx", "opensudoku"]],
])
def test_every_export_reads_back_the_same(varied, form, filters):
    def grids(*flags):
        return [[puzzle.get(key) for key in ["id", "variant", "puzzle", "regions", "cages"]]
                for puzzle in varied.json("list", *flags)]

    varied("export", *filters, "--format", form, "-o", "out")
    assert Path("out").read_text() == varied("export", *filters, "--format", form).stdout
    varied("import", "out", "--db", "again.db")
    assert len(grids(*filters)) > 1 and grids("--db", "again.db") == grids(*filters)


def test_export_refuses_before_it_writes_anything(varied):
    result = varied("export", "--format", "line", status=1)
    assert result.stdout == "" and "--variant" in result.stderr
    before = varied.db.read_bytes()
    varied("export", "-o", varied.db, status=1)
    varied("export", "--format", "svg", status=2)
    assert "no puzzles match" in varied("export", "--clues", 80, "-o", "none.csv", status=1).stderr
    assert varied.db.read_bytes() == before and not Path("none.csv").exists()


def test_export_never_writes_over_the_databases_files_or_the_editions_layout(varied):
    Path("volume-1.yaml").write_text("mine")
    for target in ["puzzles.db", "puzzles.db-wal", "volume-1.yaml"]:
        assert "own inputs" in varied("export", "--edition", "volume-1.yaml", "-o", target,
                                      status=1).stderr


def test_a_dash_exports_to_standard_output(varied):
    assert varied.json("export", "-o", "-") == varied.json("list") != []


def test_an_export_that_fails_leaves_the_earlier_file(gridpress):
    stock_up(gridpress, 200, "--level", "easy")
    Path("out.json").write_text("earlier")
    gridpress("export", "-o", "out.json", status=1, **disk_of(40_000))
    assert Path("out.json").read_text() == "earlier"
    assert sorted(path.name for path in gridpress.folder.iterdir()) == ["out.json", "puzzles.db"]
    assert "Wrote 200 puzzles" in gridpress("export", "-o", "out.json").stderr
    assert json.loads(Path("out.json").read_text().splitlines()[199])["level"] == "easy"


def test_an_edition_is_drawn_by_number_or_date(varied):
    varied("export", "--edition", "volume-1", "--format", "svg", "-o", "grids")
    varied("export", "--edition", "paper", "--format", "svg", "-o", "grids")
    stems = ["001", "002", "003", "2027-01-04", "2027-01-05"]
    assert sorted(path.name for path in Path("grids").iterdir()) == [
        f"{stem}-{role}.svg" for stem in stems for role in ["puzzle", "solution"]]


def test_filters_and_counts_agree_with_the_puzzles_themselves(gridpress):
    stock_up(gridpress, 60)
    stock_up(gridpress, 10, "--symmetry", "mirror", "--level", "easy")
    everything = gridpress.json("list")
    Path("pattern.txt").write_text(everything[3]["puzzle"])
    for flags, holds in [
        (["--level", "easy"], lambda p: p["level"] == "easy"),
        (["--rating", "1.5-2.3"], lambda p: 1.5 <= p["rating"] <= 2.3),
        (["--minutes", "5-8"], lambda p: 5 <= p["minutes"] <= 8),
        (["--clues", "24-28"], lambda p: 24 <= p["clues"] <= 28),
        (["--technique", "hidden-single"], lambda p: p["hardest"] == "hidden-single"),
        (["--symmetry", "mirror"], lambda p: p in everything[60:]),
        (["--pattern", "pattern.txt"], lambda p: p == everything[3]),
        (["--count", 7], lambda p: p in everything[:7]),
    ]:
        expected = [puzzle["id"] for puzzle in everything if holds(puzzle)]
        assert 0 < len(expected) < len(everything) and ids(gridpress, *flags) == expected
        assert gridpress.json("stats", *flags)[0]["puzzles"] == len(expected)


def test_reports_for_people_name_what_they_count(varied):
    assert "volume-1, number 2" in varied("list", "--edition", "volume-1").stdout
    assert "paper, up to 2027-01-05" in varied("editions").stdout
    stats = varied("stats").stdout
    assert "6 published, 1 rejected" in stats and "not running" in stats and "#" * 40 in stats
    assert "Solution:" in varied("show", "--edition", "paper", "--date", "2027-01-05").stdout
    for arguments, status, message in [
        ("show --edition paper --date 2027-02-01", 1, "no puzzle for 2027-02-01"),
        ("show --edition papre --number 1", 1, 'did you mean "paper"'),
        ("show --edition paper", 2, "--number or --date"),
        ("show ZZZZZZZZZZZZ", 1, "no puzzle"),
        ("show what?", 1, "not a puzzle's ID"),
        ("list --status aproved", 2, '"approved"'),
        ("list --edition paper --unused", 2, "not both"),
        ("lock nothing-like-it", 1, "gridpress editions"),
    ]:
        assert message in varied(*arguments.split(), status=status).stderr


def test_relevel_takes_only_a_level_that_the_size_offers(gridpress):
    gridpress("import", PUZZLE)
    stock_up(gridpress, 1, "--size", 4, "--level", "easy")
    [large], [small] = ids(gridpress, "--size", 9), ids(gridpress, "--size", 4)
    said = gridpress("relevel", large, small, "expert", status=1).stderr
    assert f"{small}: classic 4x4 sudoku has no expert level; use beginner, easy or medium" in said
    assert sql(gridpress.db, "SELECT * FROM decision_list") == []
    gridpress("relevel", large, small, "medium")
    assert ids(gridpress, "--level", "medium") == [large, small]


def test_decisions_have_a_history_and_can_be_undone(gridpress):
    stock_up(gridpress, 33, "--level", "easy")
    everything = ids(gridpress)
    first, second = everything[:2]
    gridpress("approve", first.lower()[:8], second, "--note", "fine\x1b[2J")
    gridpress("relevel", first, "hard")
    gridpress("reject", first, "--note", "dull")
    [shown] = gridpress.json("show", first)
    assert [shown[key] for key in ["status", "level", "computed_level"]] == [
        "rejected", "hard", "easy"]
    assert [step["action"] for step in shown["history"]] == ["approve", "relevel", "reject"]
    assert ids(gridpress, "--level", "hard") == [first]
    assert gridpress("undo", first).stdout == f"{first}: approved, hard (computed: easy)\n"
    assert gridpress("undo", first).stdout == f"{first}: approved, easy\n"
    text = gridpress("show", first).stdout
    assert "reject (undone): dull" in text and "\x1b" not in text
    assert "no decision" in gridpress("undo", everything[2], status=1).stderr
    assert "nothing was changed" in gridpress("reject", first, "ZZZZZZZZZZZZ", status=1).stderr
    assert ids(gridpress, "--status", "approved") == [first, second]
    assert '"medium"' in gridpress("relevel", first, "medum", status=2).stderr
    initials = [each[0] for each in everything]  # 33 IDs cannot all start differently
    shared = next(letter for letter in initials if initials.count(letter) > 1)
    assert "several IDs" in gridpress("show", shared, status=1).stderr
    gridpress("verify")


@pytest.mark.parametrize("change, message", [
    ("UPDATE puzzles SET puzzle = '.' || substr(puzzle, 2)", "lost or gained a clue"),
    ("UPDATE puzzles SET solution = replace(solution, '1', '2')", "solution does not fit"),
    ("UPDATE puzzles SET puzzle = printf('%.81c', '.'), clues = 0", "more than one solution"),
    ("UPDATE puzzles SET puzzle = '534' || substr(puzzle, 4), clues = 31", "canonical form"),
    ("UPDATE puzzles SET id = '000000000000'", "ID is not its own"),
    ("UPDATE puzzles SET symmetries = 63", "symmetries"),
    ("UPDATE puzzles SET cages = '3:0,1,x'", "rules are broken"),
    ("UPDATE puzzles SET status = 2", "history"),
    ("UPDATE puzzles SET used = 0", "counts as stock"),
    ("UPDATE shelves SET count = count + 1", "shelves"),
    ("DELETE FROM minute_counts", "minute_counts"),
    ("DELETE FROM technique_counts", "technique_counts"),
    ("DELETE FROM editions", "refers to one that editions lacks"),
    ("UPDATE claims SET date = '2027-01-04'", "issue of 2027-01-04"),
])
def test_verify_finds_each_kind_of_damage(gridpress, change, message):
    gridpress("import", "--edition", "old", PUZZLE)
    sql(gridpress.db, change)
    assert message in gridpress("verify", status=1).stderr


def test_rerate_mends_the_stock_but_not_what_is_published_or_relevelled(gridpress):
    stock_up(gridpress, 3, "--level", "easy")
    published, relevelled, plain = gridpress.json("list")
    gridpress("import", "--edition", "old", published["puzzle"])
    gridpress("relevel", relevelled["id"], "expert")
    sql(gridpress.db, "UPDATE puzzles SET rater = 0, rating = 30, computed_level = 3, "
                      "level = iif(relevelled, level, 3)")
    assert "gridpress rerate" not in gridpress("stats").stderr
    assert gridpress.json("rerate") == [{"checked": 2, "rated": 2, "moved": 2, "published": 1}]
    assert [(p["rating"], p["level"]) for p in gridpress.json("list")] == [
        (3.0, "hard"), (1.5, "expert"), (1.5, "easy")]
    assert gridpress.json("show", plain["id"])[0]["techniques"] == plain["techniques"]
    assert "0 rated again" in gridpress("rerate").stdout
    gridpress("verify")


def test_whatever_compares_ratings_points_out_an_older_rater(gridpress):
    stock_up(gridpress, 2, "--level", "hard")
    assert "older rater" not in gridpress("list", "--minutes", "1-60").stderr
    sql(gridpress.db, "UPDATE puzzles SET rater = 1 WHERE serial = 2")
    assert "older rater" not in gridpress("list").stderr
    for command in ("list", "export", "stats"):
        assert "gridpress rerate" in gridpress(command, "--minutes", "1-60").stderr
    assert "older rater" in gridpress("list", "--rating", "3-9").stderr
    assert "older rater" in build(gridpress, "timed.yaml", "--draft",
                                  sections="{minutes: 1-60, count: 1}").stderr
    assert "older rater" not in build(gridpress, "plain.yaml", "--draft",
                                      sections="{level: hard, count: 1}").stderr
    gridpress("rerate")
    assert "older rater" not in gridpress("list", "--minutes", "1-60").stderr


def test_new_bands_are_pointed_out_and_applied_by_rerate(gridpress):
    stock_up(gridpress, 3, "--rating", "1.7")
    Path("config").mkdir()
    bands = (ROOT / "config" / "levels.yaml").read_text()
    Path("config/levels.yaml").write_text(bands.replace("ceiling: 1.5", "ceiling: 1.7"))
    assert "3 puzzles in stock another level" in gridpress("stats").stderr
    assert gridpress.json("rerate")[0]["moved"] == 3
    assert len(ids(gridpress, "--level", "easy")) == 3


def test_a_backup_is_whole_and_replaces_only_an_earlier_backup(varied):
    varied("backup", "old/copy.db")
    varied("import", PUZZLE)
    varied.json("backup", "old/copy.db")
    assert varied.json("list", "--db", "old/copy.db") == varied.json("list")
    with closing(sqlite3.connect(varied.db)) as reader:  # so that opening it needs no space
        reader.execute("SELECT * FROM editions").fetchall()
        assert "disk is full" in varied("backup", "old/copy.db", status=1, **disk_of(1000)).stderr
    assert [path.name for path in Path("old").iterdir()] == ["copy.db"]
    Path("notes.txt").write_text("mine")
    varied("import", PUZZLE, "--db", "another.db")
    for target in [varied.db, f"{varied.db}-wal", "old", "notes.txt", "another.db"]:
        varied("backup", target, status=1)
    assert len(ids(varied, "--db", "another.db")) == 1
    assert Path("notes.txt").read_text() == "mine"


def test_a_puzzles_history_says_when_it_was_taken_out(gridpress):
    def build_with(count):
        build(gridpress, "book.yaml", "--edition", "b",
              sections=f"{{size: 4, level: easy, count: {count}}}")

    def drops(id):
        return gridpress.json("show", id)[0]["dropped"]

    build_with(2)
    swapped, cut = ids(gridpress, "--edition", "b")
    gridpress("reject", swapped)
    [new] = gridpress.json("swap", swapped)
    [drop] = drops(swapped)
    assert (drop["edition"], drop["replacement"]) == ("b", new["id"])
    assert abs(datetime.fromisoformat(drop["at"]).timestamp() - time.time()) < 300
    sql(gridpress.db, "UPDATE claims SET dropped = 86400 WHERE NOT placed")
    build_with(1)
    assert drops(cut)[0]["at"] >= drop["at"]
    first, last = gridpress("show", swapped).stdout.splitlines()[-2:]
    assert first == f"  1970-01-02T00:00:00Z  taken out of b, replaced by {new['id']}"
    assert last.endswith("reject")
    build_with(2)
    assert drops(cut) == [] and len(sql(gridpress.db, "SELECT 1 FROM claims WHERE dropped")) == 1
