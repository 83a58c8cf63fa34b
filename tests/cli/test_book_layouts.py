"""Layouts: mistakes in them, their schema, and the built-in ones."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from books import Book, assert_sound, write_layout
from program import ROOT
from schemas import load_schema, word_lists

SCHEMA = load_schema("book")
SECTION = "sections: [{size: 4, count: 1}]\n"

MISTAKES = [
    ("sections:\n  - level: easy\n    per-pgae: 2", "3:5", 'did you mean "per_page"'),
    ("title: Nothing", "1:1", "sections"),
    ("width: 20p0\ndays: {mon: easy}", "2:1", "gridpress newspaper"),
    ("sections: []", "1:11", "needs a section"),
    ("sections: [{level: hrad}]", "1:20", 'did you mean "hard"'),
    ("sections: [{per_page: 0x3}]", "1:23", "columns by rows"),
    ("sections: [{ids: [A], level: easy}]", "1:23", "cannot go with ids"),
    ("sections: [{ids: [A], file: a.txt}]", "1:29", "not both"),
    ("sections: [{ids: [A], count: 3}]", "1:18", "remove count"),
    ("sections: [{file: missing.txt}]", "1:19", "missing.txt"),
    ("sections: [{opener: no, text: Hello}]", "1:31", "opener: true"),
    ("sections: [{count: 60000}, {count: 60000}]", "1:28", "split it into volumes"),
    ("sections: [{count: 1, symbols: ABC}]", "1:32", "9"),
    ("sections: [{count: 1, variant: killer, symbols: ABCDEFGHI}]", "1:49", "cannot have symbols"),
    ("printer: kdp\nsections: [{count: 1, per_page: 24}]", "2:33", "use `per_page: 12`"),
    (SECTION + "printer: kpd", "2:10", 'did you mean "kdp"'),
    (SECTION + "isbn: 978-0-306-40615-8", "2:7", "not a valid ISBN"),
    (SECTION + "title: \U0010FFF0", "2:8", "no installed font has"),
    (SECTION + "fonts: {text: No Such Family}", "2:15", "No Such Family"),
    (SECTION + "footer: 'p. {pgae}'", "2:9", 'did you mean "page"'),
    (SECTION + "labels: [level, star]", "2:17", 'did you mean "stars"'),
    (SECTION + "front: [title, title]", "2:16", "already"),
    (SECTION + "front: [{}]", "2:9", "empty"),
    (SECTION + "back: [{image: missing.png}]", "2:16", "missing.png"),
    (SECTION + "back: [{text: Hi, full_page: true}]", "2:8", "needs an image"),
    (SECTION + "cover: {colour: blue}", "2:17", "hexadecimal"),
    (SECTION + "cover: {lettering: no}", "2:20", "add an image"),
    (SECTION + "per_page: 4", "2:1", "sections: [{per_page: 4}]"),
    (SECTION + "grid: {thin_line: 2pt, thick_line: 1pt}", "2:36", "boxes would not show"),
    (SECTION + "page: A5", "2:7", "page: {size: A5}"),
    (SECTION + "page: {margins: 4in}", "2:17", "no room"),
    (SECTION + "page: {size: 2x2in}\nfonts: {size: 8pt}\nworksheet: true", "1:12", "larger page"),
    (SECTION + "page: {margins: {top: 0.2in}}\nprinter: kdp", "2:23", "needs 0.25 in"),
    (SECTION + "page: {size: A3}\nprinter: kdp", "2:14", "from 4x6in to 8.5x11.69in"),
    (SECTION + "page: {mirror: false}\nprinter: kdp", "2:16", "mirrored"),
    (SECTION + "grid: {thin_line: 0.5pt}\nprinter: kdp", "2:19", "0.75 pt"),
    (SECTION + "booklet: A4\nprinter: lulu", "2:10", "single pages"),
    (SECTION + "pdfx: true\nprinter: kdp", "2:7", "metadata"),
]


@pytest.mark.parametrize("text, place, words", MISTAKES)
def test_a_mistake_gets_its_place_and_mend_and_leaves_nothing(gridpress, text, place, words):
    Path("book.yaml").write_text(text + "\n", encoding="utf-8")
    said = gridpress("book", "book.yaml", status=1).stderr.splitlines()[-1]
    assert f"book.yaml:{place}: " in said and words in said
    assert not Path("output").exists()
    assert not gridpress.db.exists() or gridpress.json("editions") == []


def test_a_mistyped_template_gets_the_nearest(gridpress):
    assert 'did you mean "starter"' in gridpress("book", "startr", status=1).stderr
    assert "`gridpress newspaper daily`" in gridpress("book", "daily", status=1).stderr
    assert 'did you mean "pocket"' in gridpress("templates", "poket", status=1).stderr


def test_the_schema_has_exactly_the_parsers_keys_and_choices(gridpress):
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    manual = (ROOT / "docs" / "layouts.md").read_text(encoding="utf-8")
    cases = list(word_lists(SCHEMA))
    assert len(cases) > 20
    for keys, words in cases:
        layout = {"sections": [{}], **keys}
        assert not jsonschema.Draft7Validator(SCHEMA).is_valid(layout)
        said = gridpress("book", write_layout(**layout), status=1).stderr.strip()
        assert set(re.split(", | or ", said.split("; use ")[1])) == set(words), said
        if "unknown key" in said:
            assert all(re.search(rf"[`.{{ ]{word}[`.:]", manual) for word in words), words


@pytest.mark.parametrize("variant, is_valid", [
    ("kropki", True), ("killer+diagonal", True), ("anti-knight + thermo+arrow", True),
    ("killer+", False), ("killer diagonal", False)])
def test_the_schema_takes_any_mix_of_variants(variant, is_valid):
    layout = {"sections": [{"variant": variant}]}
    assert jsonschema.Draft7Validator(SCHEMA).is_valid(layout) == is_valid


@pytest.mark.parametrize("name", ["kdp-6x9", "pocket", "kids", "folded", "variety", "twists",
                                  "picture-book", "gift-hardcover", "word-sudoku", "samurai"])
def test_each_template_builds_without_a_warning(gridpress, name):
    book = Book(gridpress, name, "--cover", "cover.pdf")
    assert "warning" not in book.said
    assert_sound(book.pdf)
    layout = yaml.safe_load(gridpress("templates", name).stdout)
    assert len(book.grids()) == sum(section.get("count") or len(section["words"])
                                    for section in layout["sections"])


def test_init_copies_valid_layouts_and_never_overwrites(gridpress):
    gridpress("init", "press")
    listed = gridpress.json("templates")
    assert {entry["name"] for entry in listed if entry["kind"] == "book"} == {
        "starter", "kdp-6x9", "large-print", "pocket", "kids", "folded", "variety", "workbook",
        "large-print-1", "large-print-2", "large-print-3", "picture-book", "gift-hardcover",
        "word-sudoku", "printable-a4", "printable-letter", "twists", "samurai"}
    for entry in listed:
        copy = yaml.safe_load((Path("press") / entry["path"]).read_text(encoding="utf-8"))
        assert entry["summary"] in gridpress("templates").stdout
        if entry["kind"] == "book":
            jsonschema.validate(copy, SCHEMA)

    Path("press/templates/books/kids.yaml").write_text(SECTION)
    assert "Wrote 0 files" in gridpress("init", "press").stderr
    Path("press/templates/books/pocket.yaml").unlink()
    kept = sum(path.is_file() for path in Path("press").rglob("*"))
    assert gridpress.json("init", "press") == [{"output": "press", "written": 1, "kept": kept}]
    said = gridpress("book", "kids", cwd="press", env={"GRIDPRESS_DB": None}).stderr
    assert "templates/books/kids.yaml" in said and "1 puzzle on" in said
    assert Path("press/db/puzzles.db").exists()


@pytest.mark.parametrize("language", ["de", "fr", "es", "it", "pt", "nl"])
def test_each_language_has_every_phrase_with_its_placeholders(gridpress, language):
    def shape(name):
        groups = yaml.safe_load(gridpress("templates", name).stdout)
        return {(group, key): set(re.findall(r"{\w+}", phrase))
                for group, phrases in groups.items() for key, phrase in phrases.items()}

    assert shape(language) == shape("en")


@pytest.mark.parametrize("save", [
    lambda text: text.replace("\n", " \r\n").encode("utf-8-sig"),
    lambda text: text.encode("utf-16"),
    lambda text: text.encode("latin-1"),
    lambda text: text.replace("level: easy", "Level: EASY").replace("148.5", "148,5").encode(),
], ids=["bom-crlf", "utf-16", "latin-1", "case-and-commas"])
def test_a_layout_gives_the_same_book_however_it_was_saved(gridpress, save):
    text = "title: Caf\xe9\npage:\n  size: 148.5x210mm\nsections: [{level: easy, count: 2}]\n"
    books = []
    for saved in (text.encode(), save(text)):
        Path("book.yaml").write_bytes(saved)
        gridpress("book", "book.yaml", env={"SOURCE_DATE_EPOCH": "1800000000"})
        books.append(Path("output/book.pdf").read_bytes())
    assert books[0] == books[1]


def test_init_warns_that_its_new_database_knows_nothing_of_earlier_books(gridpress):
    env = {"GRIDPRESS_DB": None}
    gridpress("generate", "--store", env=env)
    assert 'data-home/gridpress/puzzles.db"' in gridpress("init", env=env).stderr
    gridpress("merge", "data-home/gridpress/puzzles.db", env=env)
    assert "Warning" not in gridpress("init", env=env).stderr
    assert "GRIDPRESS_DB" in gridpress("init").stderr


def test_the_schemas_name_only_choices_that_they_offer():
    named, offered = set(), {"", "text", "group", "list", "true", "false"}

    def note(group):
        named.update(group.get("x-names", []))
        offered.update(map(str, group.get("enum", []) + group.get("examples", [])))
        return group

    for schema in (ROOT / "templates").glob("*.schema.json"):
        json.loads(schema.read_text(encoding="utf-8"), object_hook=note)
    assert named and named <= offered, named - offered
