"""The studio gives the same files as `export`, `draw` and `explain`."""

import io
import json
import zipfile
from pathlib import Path
from urllib.parse import urlencode

import pytest

from series import export, write_series
from servers import Studio

BOOK = ("title: Small\nedition: small\nlink: 'https://example.com/{number}/'\n"
        "sections: [{size: 6, count: 2}]\n")


@pytest.fixture
def studio(gridpress):
    gridpress.env["SOURCE_DATE_EPOCH"] = "1800000000"  # or each PDF has the second that it was made
    gridpress("generate", "--level", "easy", "--count", 6, "--seed", 1, "--store")
    with Studio(gridpress) as server:
        yield server


def run(studio, route="puzzles", code=200, **parameters):
    state = studio.finish(studio.post(f"export/{route}", **parameters)["job"])
    assert state["code"] == code, state
    return state["reply"]


def fetch(studio, route="puzzles", **parameters):
    file = run(studio, route, **parameters)["file"]
    reply = studio.send("GET", "/api/download?" + urlencode({"file": file}))
    assert reply.status == 200
    return reply.body


def unzipped(body):
    with zipfile.ZipFile(io.BytesIO(body)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes()
            for path in Path(folder).rglob("*") if path.is_file()}


def test_each_file_is_the_commands_and_leaves_out_a_rejected_puzzle(gridpress, studio):
    gridpress("reject", studio.ids(sort="oldest")[0])
    for name in "text json line csv sdm sdk sdx opensudoku ipuz fpuzzles link sqlite".split():
        gridpress("export", "--status", "unreviewed", "--count", 3, "--format", name, "-o", name)
        assert fetch(studio, stock=1, count=3, format=name) == Path(name).read_bytes(), name
    assert len(studio.ids(unused=1)) == 6


def test_a_books_zip_has_the_commands_files(gridpress, studio):
    Path("book.yaml").write_text(BOOK)
    gridpress("book", "book.yaml")
    for name in "html pdf eps svg png".split():
        gridpress("export", "--edition", "small", "--format", name, "-o", name)
        assert unzipped(fetch(studio, edition="small", format=name)) == files_in(name), name
    assert sorted(files_in("html")) == ["1/index.html", "2/index.html"]


def test_a_withheld_answer_is_not_drawn_nor_left_from_an_earlier_zip(gridpress, studio):
    week = "2027-01-04", "2027-01-09"
    write_series(edition="herald", days={"mon": "easy", "thu": "easy"})
    export(gridpress, *week)
    assert "2027-01-07-solution.svg" in unzipped(fetch(studio, edition="herald", format="svg"))
    gridpress("release", "herald")
    write_series(edition="herald", days={"mon": "easy", "thu": {"level": "easy", "solution": 7}})
    export(gridpress, *week, folder="prize")
    assert list(unzipped(fetch(studio, edition="herald", format="svg"))) == [
        "2027-01-04-puzzle.svg", "2027-01-04-solution.svg", "2027-01-07-puzzle.svg"]
    assert run(studio, edition="herald", format="svg")["withheld"] == 1


def test_a_pack_is_claimed_whole_or_not_at_all_and_can_be_had_again(gridpress, studio):
    assert "too few" in run(studio, code=409, claim="One", count=7, format="json")["error"]
    assert not Path("output").exists() and studio.get("ledger")["editions"] == []
    files = [run(studio, claim=name, count=3, sort="-effort", format="json")["file"]
             for name in ("One", "../../one")]
    assert files == ["output/exports/one.json", "output/exports/one-2.json"]
    packs = [Path(file).read_bytes() for file in files]
    assert len({json.loads(row)["id"] for pack in packs for row in pack.splitlines()}) == 6
    assert fetch(studio, edition="One", format="json") == packs[0]
    assert gridpress("export", "--edition", "One", "--format", "json").stdout.encode() == packs[0]


def test_a_grid_and_its_steps_are_the_commands(gridpress, studio):
    row = studio.get("puzzles")["puzzles"][0]
    for text in (row["id"], row["puzzle"]):
        for show, name, flags in [("puzzle", "pdf", []), ("solution", "png", ["--solution"]),
                                  ("pencil-marks", "svg", ["--pencil-marks"])]:
            gridpress("draw", text, "-o", f"grid.{name}", *flags)
            drawn = fetch(studio, "grid", text=text, show=show, format=name)
            assert drawn == Path(f"grid.{name}").read_bytes()
    gridpress("explain", row["puzzle"], "-o", "a.pdf", "--paper", "letter", "--ladder", "teaching")
    steps = fetch(studio, "steps", text=row["id"], paper="letter", ladder="teaching")
    assert steps == Path("a.pdf").read_bytes()
    run(studio, "grid", 400, text="1" * 81)
    run(studio, "steps", 400, text=row["solution"])


def test_the_guards_hold(gridpress, studio, tmp_path_factory):
    for route in ("puzzles", "grid", "steps"):
        wrong = {"X-Gridpress-Secret": "wrong"}
        assert studio.send("POST", f"/api/export/{route}", "", wrong).status == 403
    outside = tmp_path_factory.mktemp("outside")
    (outside / "book.yaml").write_text(BOOK)
    gridpress("book", outside / "book.yaml", "-o", "book.pdf")
    assert list(unzipped(fetch(studio, edition="small", format="html"))) == ["001.html", "002.html"]
    Path("output/exports").rename("earlier")
    Path("output/exports").symlink_to(outside)
    run(studio, code=409, claim="One", format="json")
    assert list(files_in(outside)) == ["book.yaml"] and len(studio.ids(unused=1)) == 6
