"""Building, swapping and stocking through the studio's routes, and its menu entry."""

import json
import os
import re
import shlex
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from books import read_grids
from program import ROOT
from servers import Studio

SMALL = "title: Small\nsections: [{level: easy, count: 5}, {level: medium, count: 3}]\n"


class Shown:
    """A book as the page has it: saved, and previewed."""

    def __init__(self, studio, text=SMALL, path="book.yaml"):
        self.studio, self.text, self.path = studio, text, path
        Path(path).parent.mkdir(exist_ok=True)
        Path(path).write_text(text)
        self.look()

    def look(self):
        self.book = self.studio.preview(self.text, self.path)["book"]
        self.where = {"path": self.path, "revision": self.book["revision"]}
        return self

    def run(self, route, code=200, **more):
        state = self.studio.finish(self.studio.post(f"book/{route}", **self.where, **more)["job"])
        assert state["code"] == code, state
        return state["reply"]

    def build(self):
        self.run("build")
        return self.look()

    def ids(self):
        pages = range(1, self.book["interior"]["pages"] + 1)
        return list({grid["number"]: grid["id"] for page in pages for grid in
                     self.studio.get("book/grids", page=page, **self.where)["grids"]}.values())

    def files(self):
        listed = self.studio.get("book/files", **self.where)["files"]
        return {file["kind"]: file["file"] for file in listed}

    def printed(self):
        grids = json.loads(Path(self.files()["manifest"]).read_text())["grids"]
        return [grid for grid in grids if grid["role"] == "puzzle"]


@pytest.fixture
def studio(gridpress):
    with Studio(gridpress) as running:
        yield running


def dump(gridpress):
    with closing(sqlite3.connect(gridpress.db)) as database:
        return list(database.iterdump())


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("stock", [0, 60])
def test_a_swap_changes_one_puzzle_and_the_build_prints_what_was_shown(gridpress, studio, stock):
    if stock:
        gridpress("generate", "--store", "--level", "easy", "--count", stock)
    shown = Shown(studio)
    for index, state in [(1, "draft"), (3, "built")]:
        before = shown.ids()
        shown.run("swap", id=before[index])
        assert "changed" in shown.run("build", 409)["error"]
        after = shown.look().ids()
        assert [a != b for a, b in zip(before, after)] == [i == index for i in range(8)]
        assert after[index] not in before
        assert (shown.book["state"], shown.files()) == (state, {})
        seen = [studio.get("book/grid", id=name, **shown.where)["puzzle"] for name in after]
        assert list(read_grids("output/book.pdf", shown.build().printed())) == seen
    gridpress("book", "book.yaml", "-o", "again.pdf", "--manifest", "again.json")
    assert json.loads(Path("again.json").read_text())["grids"][:8] == shown.printed()


def test_a_build_has_the_bytes_that_the_command_gives(gridpress):
    env = {"SOURCE_DATE_EPOCH": "1700000000"}
    text = SMALL + "solutions: separate\ncover: {text: On the back}\ntheme: classic\n"
    with Studio(gridpress, env=env) as studio:
        Shown(studio, text.replace("classic", "modern").replace("5", "4")).build()
        shown = Shown(studio, text).build()
        files = shown.files() | {Path(name).name: name for name in shown.run("pictures")["files"]}
    assert {"interior", "cover", "solutions", "manifest", "front.png"} < set(files)
    built = {kind: Path(name).read_bytes() for kind, name in files.items()}
    shutil.rmtree("output")
    gridpress("book", "book.yaml", "--cover", files["cover"], "--manifest", files["manifest"],
              "--previews", "output/book-pictures", env=env)
    assert {kind: Path(name).read_bytes() for kind, name in files.items()} == built


def test_looking_at_a_book_and_swapping_in_it_leave_the_ledger_as_it_was(gridpress, studio):
    gridpress("generate", "--store", "--level", "easy", "--count", 8)
    before = dump(gridpress)
    shown = Shown(studio)
    shown.run("check")
    shown.run("swap", id=shown.ids()[0])
    assert len(shown.look().ids()) == 8 and dump(gridpress) == before


MIXED = """sections:
  - {level: easy, count: 4}
  - {level: medium, count: 2}
  - {variant: killer, size: 6, count: 2}
"""


def test_a_draft_keeps_its_puzzles_and_swaps_when_the_studio_is_started_again(gridpress):
    gridpress("generate", "--store", "--level", "easy", "--count", 12)
    with Studio(gridpress) as studio:
        shown = Shown(studio, MIXED)
        for index in (1, 6):
            shown.run("swap", id=shown.ids()[index])
            shown.look()
        seen = [studio.get("book/grid", id=name, **shown.where)["puzzle"] for name in shown.ids()]
    gridpress("generate", "--store", "--level", "medium", "--count", 3)
    with Studio(gridpress) as shown.studio:
        for _ in range(3):
            again = Shown(shown.studio, MIXED)
            assert again.where != shown.where
            assert "changed" in shown.run("build", 409)["error"]
        assert [grid["puzzle"] for grid in again.build().printed()] == seen
    assert not Path(".book.yaml.draft").exists()


def test_a_puzzle_that_was_swapped_out_of_a_draft_never_comes_back(gridpress):
    gridpress("generate", "--store", "--level", "easy", "--count", 5)
    text = "grading: none\nsections: [{level: easy, count: %d}]\n"
    spurned = set()
    with Studio(gridpress) as studio:
        shown = Shown(studio, text % 4)
        for _ in range(3):
            spurned.add(shown.ids()[1])
            shown.run("swap", id=shown.ids()[1])
            assert not spurned & set(shown.look().ids())
        assert not spurned & set(Shown(studio, text % 5).ids())
    with Studio(gridpress) as studio:
        assert not spurned & set(Shown(studio, text % 6).ids())


def test_a_books_files_outlast_a_change_of_pools_but_not_its_release(gridpress, studio):
    shown = Shown(studio, "grading: none\nsections: [{level: easy, count: 1}]\n").build()
    ids = shown.ids()
    studio.post("layout/save", path="config/daemon.yaml", text=studio.get("stock")["usual_text"])
    assert "interior" in shown.look().files()
    gridpress("release", "book.yaml")
    assert (shown.look().ids(), shown.files()) == (ids, {})


@pytest.mark.parametrize("words, warning", [
    ("subtitle: 200 puzzles, from easy to expert", "the subtitle says 200 puzzles"),
    ("title: The Big 1,000 Puzzles", "the title says 1000 puzzles"),
    ("cover: {text: '40 puzzles, yes, **50 puzzles**'}", "the text on the back says 50 puzzles"),
    ("subtitle: 40 puzzles, with 22 puzzles to warm up", None),
    ("subtitle: 25x25 puzzles, 9 x 9 puzzles, and puzzles for 2027", None)])
def test_a_count_of_puzzles_that_the_book_does_not_have_is_pointed_out(studio, words, warning):
    text = f"{words}\nsections: [{{level: beginner, count: 22}}, {{level: beginner, count: 18}}]\n"
    notes = studio.finish(studio.post("book/preview", path="book.yaml", text=text)["job"])["notes"]
    assert [note.split("warning: ")[1] for note in notes if " says " in note] == (
        [f"{warning}, but the book has 40"] if warning else [])


@pytest.mark.parametrize("cover", ["", "cover: {text: Back}\n"])
def test_only_a_book_with_a_cover_is_advised_on_its_spine(studio, cover):
    job = studio.post("book/preview", path="book.yaml", text=SMALL + cover)["job"]
    assert any("spine" in note for note in studio.finish(job)["notes"]) == bool(cover)


@pytest.mark.parametrize("event", ["taken", "rejected", "damaged"])
def test_what_a_draft_cannot_have_again_is_chosen_afresh(gridpress, event):
    gridpress("generate", "--store", "--level", "easy", "--count", 5)
    text = "grading: none\nsections: [{level: easy, count: 5}]\n"
    with Studio(gridpress) as studio:
        before = Shown(studio, text).ids()
    if event == "taken":
        Path("other.yaml").write_text(f"sections: [{{ids: [{before[2]}]}}]\n")
        gridpress("book", "other.yaml")
    elif event == "rejected":
        gridpress("reject", before[2])
    else:
        draft = Path(".book.yaml.draft")
        draft.write_text(draft.read_text().replace("..", "11")[:-20])
    with Studio(gridpress) as studio:
        shown = Shown(studio, text)
        after = shown.ids()
        assert [grid["id"] for grid in shown.build().printed()] == after
    assert set(before) - set(after) == (set() if event == "damaged" else {before[2]})


def test_a_build_stops_if_another_book_has_taken_a_puzzle_that_was_shown(gridpress, studio):
    gridpress("generate", "--store", "--level", "easy", "--count", 5)
    text = "sections: [{level: easy, count: 5}]\n"
    first, second = Shown(studio, text), Shown(studio, text, "other/book.yaml")
    assert set(first.ids()) == set(second.ids())
    first.build()
    assert "have changed since they were previewed" in second.run("build", 409)["error"]
    assert not set(first.ids()) & set(second.look().build().ids())
    assert second.files()["interior"] == "output/other/book.pdf"
    assert [grid["id"] for grid in first.printed()] == first.ids()


def test_a_new_title_is_neither_built_nor_swapped_in_until_the_ledger_has_its_answer(studio):
    ids = Shown(studio).build().ids()
    shown = Shown(studio, SMALL.replace("Small", "Other"))
    assert "the title has changed" in shown.run("build", 409)["error"]
    assert "the title has changed" in shown.run("swap", 409, id=ids[0])["error"]
    shown.run("build", edition="book.yaml")
    assert [grid["id"] for grid in shown.look().printed()] == ids


def test_a_printed_book_and_the_authors_own_puzzles_cannot_be_swapped(gridpress, studio):
    shown = Shown(studio).build()
    studio.post("lock", edition="book.yaml")
    assert "locked" in shown.look().run("swap", 409, id=shown.ids()[0])["error"]
    Path("own.txt").write_text(gridpress("generate").stdout)
    own = Shown(studio, "sections: [{file: own.txt}]\n", "own.yaml")
    assert "names this puzzle" in own.run("swap", 409, id=own.ids()[0])["error"]


def test_a_cancelled_build_writes_and_claims_nothing(gridpress, studio):
    shown = Shown(studio, "sections: [{level: beginner, count: 400, per_page: 1}]\n")
    job = studio.post("book/build", **shown.where)["job"]
    studio.post("job/cancel", job=job)
    assert studio.finish(job)["code"] == 503
    assert not list(Path().glob("output/*")) and shown.look().book["state"] == "draft"


@pytest.mark.parametrize("changed", ["words.md", "output/book.pdf", "output/book-solutions.pdf"])
def test_files_are_offered_only_while_they_match_the_book(studio, changed):
    Path("words.md").write_text("Welcome")
    shown = Shown(studio, SMALL + "front: [{file: words.md}]\nsolutions: separate\n").build()
    assert list(shown.files()) == ["interior", "solutions", "manifest"]
    Path(changed).write_text("Other words")
    assert shown.look().files() == {}


def test_the_checklist_agrees_with_a_builds_preflight(gridpress, studio):
    shown = Shown(studio, "printer: kdp\nsections: [{level: easy, count: 2}]\n")
    broken = [breach["message"] for rule in shown.run("check")["rules"]
              for breach in rule["breaches"]]
    assert len(broken) == 1 and broken[0] in gridpress("book", "book.yaml", status=1).stderr
    assert broken[0] in shown.run("build", 409)["error"]


def test_only_the_output_folder_can_be_downloaded(studio):
    Shown(studio).build()
    reply = studio.send("GET", "/api/download?file=output/book.pdf")
    assert reply.body == Path("output/book.pdf").read_bytes()
    assert reply.getheader("Content-Disposition").startswith("attachment")
    assert reply.getheader("X-Content-Type-Options") == "nosniff"
    Path("output/link").symlink_to("../book.yaml")
    for name in ["book.yaml", "output/../book.yaml", "output/link", "../book.yaml"]:
        studio.get("download", 409, file=name)


CHANGES = ["book/check", "book/swap", "book/build", "book/pictures", "lock", "stock/fill",
           "stock/stop", "stock/import", "stock/backup", "quit"]


def test_no_route_acts_without_the_secret_or_for_another_site(gridpress, studio):
    shown = Shown(studio).build()
    before = dump(gridpress), sorted(Path().rglob("[!.]*.*"))
    for route in CHANGES:
        for headers in ({"X-Gridpress-Secret": ""}, {"Origin": "http://example.com"}):
            assert studio.send("POST", f"/api/{route}", "", headers).status == 403, route
        assert studio.send("GET", f"/api/{route}").status == 405, route
    for headers in ({"Host": "example.com"}, {"Origin": "http://example.com"}):
        assert studio.send("GET", "/api/download?file=output/book.pdf", None, headers).status == 403
    assert (dump(gridpress), sorted(Path().rglob("[!.]*.*"))) == before and shown.files()


def test_publishing_and_stock_keep_to_the_project(gridpress):
    outside = Path("outside").absolute()
    for folder in (outside, Path("project")):
        folder.mkdir()
    (outside / "a.txt").write_text(gridpress("generate").stdout)
    Path("project/book.yaml").write_text(SMALL)
    Path("project/output").symlink_to(outside)
    Path("project/.book.yaml.draft").symlink_to(outside / "draft")

    def refusal(route, **parameters):
        state = studio.finish(studio.post(route, **parameters)["job"])
        return state["code"], "outside the project's folder" in state["reply"]["error"]

    with Studio(gridpress, "project") as studio:
        revision = studio.preview(SMALL)["book"]["revision"]
        assert refusal("book/build", path="book.yaml", revision=revision) == (409, True)
        assert refusal("book/build", path="../outside/a.yaml", revision=revision) == (409, True)
        assert refusal("book/pictures", path="book.yaml", revision=revision) == (409, True)
        assert refusal("stock/backup") == (409, True)
        for name in ("../outside/a.txt", str(outside / "a.txt"), "output/a.txt"):
            assert refusal("stock/import", file=name) == (409, True)
            studio.get("download", 409, file=name)
    assert [each.name for each in outside.iterdir()] == ["a.txt"]
    assert gridpress("list", "--format", "json").stdout == ""


def test_filling_follows_the_pools_file_and_stops_when_asked(gridpress):
    pools = Path("config/daemon.yaml")
    pools.parent.mkdir()
    pools.write_text("pools: [{level: easy, stock: many}]\n")
    with Studio(gridpress) as studio:
        assert studio.get("stock")["faults"][0]["path"] == "/pools/0/stock"
        pools.write_text("pools: [{level: extreme, stock: 900000}]\n")
        job = studio.post("stock/fill")["job"]
        until(lambda: studio.get("stock")["filling"] == "here")
        assert studio.finish(studio.post("stock/fill")["job"])["code"] == 409
        pools.write_text("pools: [{level: extreme, stock: 900000}, {size: 6, stock: 3}]\n")
        until(lambda: studio.get("stock")["pools"][1]["stock"] >= 3)
        studio.post("stock/stop")
        assert (studio.finish(job)["code"], studio.get("stock")["filling"]) == (200, None)


def test_quitting_stops_the_filling(studio):
    studio.post("stock/fill")
    until(lambda: studio.get("stock")["filling"] == "here")
    studio.post("quit")
    assert studio.process.wait(60) == 0


def test_a_second_backup_of_the_day_holds_what_was_imported_since(gridpress, studio):
    Path("own.txt").write_text(gridpress("generate", "--count", 2).stdout)
    gridpress("generate", "--store")
    for route, parameters in [("backup", {}), ("import", {"file": "own.txt"}), ("backup", {})]:
        state = studio.finish(studio.post(f"stock/{route}", **parameters)["job"])
        assert state["code"] == 200, state
    download = studio.send("GET", "/api/download?file=" + state["reply"]["file"])
    Path("copy.db").write_bytes(download.body)
    assert len(gridpress("list", "--db", "copy.db", "--format", "json").stdout.splitlines()) == 3


@pytest.fixture
def menu(gridpress):
    """The entry's command, its environment, and the file that lists what the desktop opened."""
    opened, opener = Path("opened").absolute(), Path("bin/xdg-open").absolute()
    opener.parent.mkdir()
    opener.write_text(f'#!/bin/sh\necho "$1" >> "{opened}"\n')
    opener.chmod(0o755)
    opened.touch()
    entry = (ROOT / "packaging/gridpress.desktop").read_text()
    _, *command = shlex.split(re.search(r"^Exec=(.*)", entry, re.M)[1])
    env = {"HOME": str(Path.cwd()), "PATH": f"{opener.parent}:{os.environ['PATH']}",
           "GRIDPRESS_DB": None, "XDG_DATA_HOME": None}
    return command, env, opened


@pytest.mark.parametrize("obstacle", ["Puzzle books", "Puzzle books/db/puzzles.db"])
def test_the_menu_entry_says_why_it_cannot_start(gridpress, menu, obstacle):
    command, env, opened = menu
    Path(obstacle).parent.mkdir(parents=True, exist_ok=True)
    Path(obstacle).write_text("Something else is here. " * 20)
    gridpress(*command, env=env, status=1)
    until(opened.read_text)
    note = Path(opened.read_text().strip()).read_text()
    assert "could not start" in note and Path(obstacle).name in note


def test_the_menu_entry_opens_one_studio_on_the_home_project(gridpress, menu):
    command, env, opened = menu
    record = Path("Puzzle books/.studio-address")
    with Studio(gridpress, *command[1:], env=env) as studio:
        assert studio.get("project")["folder"] == str(Path.cwd() / "Puzzle books")
        until(opened.read_text)
        assert record.stat().st_mode & 0o077 == 0
        gridpress(*command, env=env)
        until(lambda: opened.read_text().split() == [studio.address] * 2)
        studio.post("quit")
        assert studio.process.wait(60) == 0
    assert not record.exists()
