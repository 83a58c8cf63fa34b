"""The studio's server: its guards, its previews, and what it does to a layout's text."""

import copy
import http.client
import io
import os
import random
import re
from pathlib import Path

import numpy
import pytest
import yaml
from PIL import Image

from artwork import DPI, pixels, pixels_apart
from books import Book, raster, tool
from program import ROOT
from puzzles import EASY, WING
from servers import Studio

SMALL = "title: Small\nsections: [{level: easy, count: 4}]\n"
NO_DATABASE = {"GRIDPRESS_DB": None}


@pytest.fixture
def studio(gridpress):
    with Studio(gridpress) as running:
        yield running


def photograph(width=900, height=1350):
    """A PNG whose quarters are of four colours."""
    image = Image.new("RGB", (2, 2))
    image.putdata([(200, 60, 50), (60, 120, 170), (230, 200, 90), (40, 90, 60)])
    file = io.BytesIO()
    image.resize((width, height), Image.NEAREST).save(file, "PNG")
    return file.getvalue()


def test_it_makes_the_project_and_serves_its_page_with_the_desk(gridpress):
    with Studio(gridpress, "my press", env=NO_DATABASE) as studio:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?secret=[0-9a-f]{32}", studio.address)
        page = studio.send("GET", f"/?secret={studio.secret}")
        assert b"studio/main.js" in page.body
        assert "default-src 'self'" in page.getheader("Content-Security-Policy")
        assert studio.get("choices")["database"] == str(Path.cwd() / "my press/db/puzzles.db")
        assert studio.get("project")["layouts"] == []


def test_a_folder_keeps_the_ledger_that_has_built_its_books(gridpress):
    Path("book.yaml").write_text(SMALL)
    gridpress("book", "book.yaml", env=NO_DATABASE)
    with Studio(gridpress, env=NO_DATABASE) as studio:
        assert [each["state"] for each in studio.get("project")["layouts"]] == ["built"]
    assert not Path("db").exists()


def test_the_project_lists_each_book_and_series_with_its_state(gridpress, studio):
    Path("volumes").mkdir()
    for name in ("draft", "built", "volumes/printed"):
        Path(f"{name}.yaml").write_text(SMALL.replace("Small", name))
    Path("paper.yaml").write_text("extends: daily\n")
    Path("broken.yaml").write_text("title: [\n")
    Path("look.yaml").write_text("palette: {main: '#102030'}\n")
    gridpress("book", "built.yaml")
    gridpress("book", "volumes/printed.yaml")
    gridpress("lock", "volumes/printed.yaml")
    assert {each["path"]: (each["kind"], each["state"])
            for each in studio.get("project")["layouts"]} == {
        "draft.yaml": ("book", "draft"), "built.yaml": ("book", "built"),
        "volumes/printed.yaml": ("book", "printed"), "paper.yaml": ("series", "draft"),
        "broken.yaml": ("book", "draft")}


@pytest.mark.parametrize("secret", ["", "0" * 32])
def test_nothing_changes_without_the_secret(studio, secret):
    for target, body in (("/api/layout/save", "path=book.yaml&text=x"),
                         ("/api/layout/new", "name=book"), ("/api/decide", "ids=1&action=reject"),
                         ("/api/upload?path=book.yaml&name=a.png", "x")):
        reply = studio.send("POST", target, body, {"X-Gridpress-Secret": secret})
        assert (reply.status, b"gridpress studio" in reply.body) == (403, True)
    assert list(Path().iterdir()) == []


def test_it_keeps_to_the_project_whatever_a_request_or_a_layout_names(gridpress):
    Path("project").mkdir()
    Path("project-notes").mkdir()
    outside = Path("project-notes").resolve()
    (outside / "a.png").write_bytes(photograph())
    (outside / "a.yaml").write_text(SMALL)
    (outside / "a.txt").write_text("Private words")
    Path("project/link").symlink_to(outside)
    Path("project/dangling.yaml").symlink_to(outside / "new.yaml")
    layouts = ["cover: {image: @/a.png}", "logo: @/a.png", "back: [{title: A, file: @/a.txt}]",
               "back: [{title: A, text: '![a](@/a.png)'}]", "theme: @/a.yaml", "extends: @/a.yaml",
               "fonts: {text: @/a.ttf}", "sections: [{file: @/a.txt}]",
               "sections: [{count: 1, pattern: @/a.txt}]"]
    with Studio(gridpress, "project") as studio:
        for folder in ("../project-notes", str(outside), "link", "missing/../link"):
            studio.get("layout", 409, path=f"{folder}/a.yaml")
            studio.get("sample", 409, path=f"{folder}/a.yaml")
            studio.post("layout/save", 409, path=f"{folder}/b.yaml", text=SMALL)
            studio.post("layout/new", 409, name="b", beside=f"{folder}/a.yaml")
            studio.upload("b.png", b"x", 409, path=f"{folder}/a.yaml")
            for line in layouts:
                text = line.replace("@", folder) + "\n" + ("" if "sections" in line else SMALL)
                (fault,) = studio.preview(text)["faults"]
                assert "outside the project's folder" in fault["message"], text
        studio.post("layout/save", 409, path="dangling.yaml", text=SMALL)
        studio.post("layout/save", 400, path="puzzles.db", text=SMALL)
        assert studio.get("project")["layouts"] == []
    assert sorted(each.name for each in outside.iterdir()) == ["a.png", "a.txt", "a.yaml"]


def test_no_file_gets_a_name_that_windows_keeps_for_a_device(studio):
    assert studio.post("layout/new", name="Con", text=SMALL) == {"path": "_con.yaml"}
    for given, kept in (("LPT1 .old.png", "_LPT1 .old.png"), ("nul", "_nul"),
                        ("COM².png", "_COM².png"), ("com10.png", "com10.png"),
                        ("conch.png", "conch.png")):
        assert studio.upload(given, b"one")["name"] == f"files/{kept}"


def test_an_upload_goes_in_files_and_replaces_nothing(studio):
    assert studio.upload("../../my photo.png", b"one")["name"] == "files/my photo.png"
    assert studio.upload("C:\\Users\\my photo.png", b"two")["name"] == "files/my photo-2.png"
    assert studio.upload("my photo.png", b"one")["name"] == "files/my photo.png"
    assert studio.upload(".hidden", bytes(2 << 20))["name"] == "files/hidden"
    assert Path("files/my photo.png").read_bytes() == b"one"
    studio.upload("..", b"x", 400)
    studio.upload("empty.png", b"", 400)


def test_an_upload_past_the_limit_is_refused_before_it_is_sent(studio):
    connection = http.client.HTTPConnection(studio.host, timeout=60)
    connection.request("POST", "/api/upload?path=book.yaml&name=a.png", headers={
        "X-Gridpress-Secret": studio.secret, "Content-Length": str((64 << 20) + 1)})
    reply = connection.getresponse()
    assert (reply.status, b"64 MB" in reply.read()) == (413, True)
    connection.close()


def test_a_save_never_overwrites_an_edit_made_elsewhere(studio):
    Path("book.yaml").write_text(SMALL)
    opened = studio.get("layout", path="book.yaml")["version"]
    saved = studio.post("layout/save", path="book.yaml", text="# mine\n", version=opened)["version"]
    assert studio.get("layout", path="book.yaml", unless=saved) == {"version": saved}
    Path("book.yaml").write_text("# theirs\n")
    studio.post("layout/save", 409, path="book.yaml", text="# mine again\n", version=saved)
    studio.post("layout/save", 409, path="book.yaml", text="# mine again\n")
    assert studio.post("layout/new", name="Book!", text=SMALL) == {"path": "book-2.yaml"}
    assert Path("book.yaml").read_text() == "# theirs\n"


def test_a_job_tells_its_progress_and_can_be_cancelled(gridpress, studio):
    job = studio.post("book/preview", path="book.yaml",
                      text="sections: [{level: extreme, count: 5000}]")["job"]
    while not (state := studio.get("job", job=job))["total"]:
        pass
    assert "generating" in state["task"]
    studio.post("job/cancel", job=job)
    assert studio.finish(job)["code"] == 503
    assert studio.preview(SMALL)["book"]["puzzles"] == 4
    assert not gridpress.db.exists()


def test_a_fault_is_placed_and_the_last_good_pages_stay(studio):
    studio.preview(SMALL)
    before = studio.page(3)
    reply = studio.preview(SMALL.replace("easy", "esay"))
    assert "book" not in reply
    assert reply["faults"] == [{"path": "/sections/0/level", "line": 2, "column": 20,
                                "message": 'unknown level "esay"; did you mean "easy"?'}]
    assert studio.page(3) == before


def test_a_book_too_short_for_its_printer_is_shown_with_that_fault(studio):
    reply = studio.preview(SMALL + "printer: kdp\n")
    assert reply["book"]["interior"]["pages"] < 24
    assert [(fault["path"], "24" in fault["message"]) for fault in reply["faults"]] == [
        ("/sections", True)]


def test_a_retitled_book_is_previewed_while_the_ledgers_question_waits(gridpress, studio):
    Path("book.yaml").write_text(SMALL)
    gridpress("book", "book.yaml")
    assert studio.preview(SMALL)["choices"] == []
    retitled = SMALL.replace("Small", "Another")
    asked = studio.preview(retitled)
    assert asked["book"] and not asked["faults"]
    states = set()
    for choice in asked["choices"]:
        del choice["meaning"]
        states.add(studio.preview(retitled, **choice)["book"]["state"])
    assert states == {"draft", "built"}


def test_a_previews_raster_matches_the_pdfs(gridpress, studio):
    name = studio.upload("photo.png", photograph())["name"]
    text = f"""
        title: Seen Twice
        theme: classic
        ink: colour
        openers: false
        page: {{size: 4x6in, bleed: true}}
        front: [title, {{image: {name}, full_page: true}}, rules]
        sections: [{{level: easy, count: 1}}, {{variant: killer, size: 6, count: 1}}]
        cover: {{image: {name}, text: On the back}}"""
    Path("book.yaml").write_text(text)
    book = Book(gridpress, "book.yaml", "--cover", "cover.pdf")
    preview = studio.preview(text)["book"]
    assert preview["interior"]["pages"] == book.pages
    tool("pdfseparate", book.pdf, "%d.pdf")
    kinds = set()
    for page in [*range(1, book.pages + 1), "cover"]:
        # Twice as fine and then halved, since poppler snaps a thin line to a whole pixel.
        printed = Image.fromarray(raster(f"{page}.pdf", 1, 2 * DPI)).reduce(2)
        media = (preview["cover"] if page == "cover" else preview["interior"]["odd"])["media"]
        picture = studio.page(page, width=round(media[2] * DPI / 72))
        file = Path("preview.png" if picture.startswith(b"\x89PNG") else "preview.svg")
        file.write_bytes(picture)
        kinds.add(file.suffix)
        shown = pixels(file)
        assert numpy.allclose(shown.size, printed.size, atol=1)
        shown, printed = (each.crop((0, 0, printed.width - 2, printed.height - 2))
                          for each in (shown, printed))
        assert pixels_apart(shown, printed) == 0, page
        assert numpy.abs(numpy.asarray(shown, int) - numpy.asarray(printed)).mean() < 3, page
    assert kinds == {".png", ".svg"}


def test_a_preview_follows_a_file_of_puzzles_that_changes_within_a_second(studio):
    pages = []
    for tenths, puzzle in enumerate([EASY, WING]):
        Path("own.txt").write_text(puzzle)
        os.utime("own.txt", ns=(0, 1_700_000_000 * 10**9 + tenths * 10**8))
        assert studio.preview("worksheet: true\nsections: [{file: own.txt}]\n")["faults"] == []
        pages.append(studio.page(1))
    assert pages[0] != pages[1]


def test_every_template_and_theme_has_its_pictures(studio):
    project = studio.get("project")
    for kind, key in (("template", "book_templates"), ("theme", "themes")):
        pictures = [studio.send("GET", f"/api/sample?{kind}={each['name']}&width=100")
                    for each in project[key]]
        assert [each.body for each in pictures if each.status != 200] == []
        assert len({each.body for each in pictures}) == len(project[key]) > 1


def test_a_book_has_its_picture_however_long_its_puzzles_would_take(studio):
    """Each is all but impossible to find, and none may be waited for."""
    pictures = set()
    for order in ("level: extreme, clues: 18, symmetry: none", "level: expert, clues: 18",
                  "size: 16, clues: 60", "variant: samurai, clues: 90"):
        Path("rare.yaml").write_text(f"sections: [{{{order}, count: 30}}]\n")
        picture = studio.send("GET", "/api/sample?path=rare.yaml&show=page")
        assert picture.status == 200, picture.body
        pictures.add(picture.body)
    assert len(pictures) == 4


AWKWARD = ["Tom's: #1, [sic]", "null", "- dash", "two\nlines\n", " padded ", "“Curly”", "Ünï 数独",
           "#16425b", "a\n\n  # b\nc", "&x *y", "back\\slash", ["a", {"b": "c, d"}], {"k": "v"}]


def places(value, path=""):
    """Each value's path, with its list or mapping and its key."""
    for key in range(len(value)) if isinstance(value, list) else value:
        yield f"{path}/{key}", value, key
        if not isinstance(value[key], str):
            yield from places(value[key], f"{path}/{key}")


def change_at_random(values, chance):
    """Makes a change to the values, and returns it as the route takes it."""
    at, parent, key = chance.choice(list(places(values)))
    value = copy.deepcopy(chance.choice(AWKWARD))
    action = chance.choice(["set", "remove"] + (
        ["insert", "copy", "move"] if isinstance(parent, list) else ["add"]))
    if action == "remove" and len(parent) > 1:
        del parent[key]
        return {"action": action, "at": at}
    if action == "copy":
        parent.insert(key, copy.deepcopy(parent[key]))
        return {"action": action, "at": at}
    if action == "move":
        parent.insert(to := chance.randrange(len(parent)), parent.pop(key))
        return {"action": action, "at": at, "to": to}
    if action == "insert":
        parent.insert(key, value)
        return {"action": action, "at": at, "value": value}
    if action == "add":
        key = f"new{chance.randrange(1000)}"
    parent[key] = value
    return {"action": "set", "at": f"{at.rpartition('/')[0]}/{key}", "value": value}


def test_edits_give_the_values_that_another_parser_expects_and_keep_the_order(studio):
    chance = random.Random(1)
    texts = [path.read_text() for path in sorted((ROOT / "templates").glob("[bn]*/*.yaml"))]
    texts += [yaml.safe_dump(yaml.safe_load(text), default_flow_style=flow, width=40)
              for text, flow in zip(texts, (False, False, False, None, True))]
    for text in texts:
        values = yaml.load(text, yaml.CBaseLoader)
        heading = text[:re.match(r"(#.*\n)*", text).end()]
        for _ in range(25):
            change = change_at_random(values, chance)
            before, text = text, studio.edit(text, **change)["text"]
            assert repr(yaml.load(text, yaml.CBaseLoader)) == repr(values), (change, before, text)
        assert text.startswith(heading)
