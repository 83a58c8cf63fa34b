"""The flags, JSON keys, routes and YAML keys of release 1 all still work. More may be added."""

import re
from collections import defaultdict
from pathlib import Path

import pytest

from books import write_layout
from program import Program
from release import RELEASE, move_project_to, pinned
from release_tour import store_chosen_puzzle, tour

LAYOUTS = RELEASE / "layouts"
JSON_KEYS = pinned("json-keys.json")
FLAGS = defaultdict(list)
for command, *flag in map(str.split, (RELEASE / "flags.txt").read_text().splitlines()):
    FLAGS[command].append(flag)


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_takes_each_flag_as_it_did(gridpress, command):
    """The parser reads up to --help, refusing an unknown flag or a missing or unwanted value."""
    words = []
    for flag in FLAGS[command]:
        names = [word for word in flag if word != "VALUE"]
        if "--help" not in names:
            words += [name + "=1" if "VALUE" in flag else name for name in names]
    assert "unknown flag" in gridpress(command, *words, "--nonsense", "--help", status=2).stderr
    shown = gridpress(command, *words, "--help").stdout
    assert shown == gridpress(command, "-h").stdout
    for letter, name, *_ in (flag for flag in FLAGS[command] if not flag[0].startswith("--")):
        assert f"{letter}, {name} " in shown


@pytest.mark.parametrize("flag", ["--version", "-v"])
def test_the_program_gives_its_version(gridpress, flag):
    assert re.match(r"gridpress \d+\.\d+", gridpress(flag).stdout)


@pytest.fixture(scope="module")
def keys_today(tmp_path_factory):
    return tour(move_project_to(Program(tmp_path_factory.mktemp("tour"))))


@pytest.mark.parametrize("source", JSON_KEYS)
def test_json_keeps_its_keys_and_their_types(keys_today, source):
    """A key that was only ever seen as null is pinned without a type."""
    today = keys_today[source] | {key.split()[0] for key in keys_today[source]}
    assert [key for key in JSON_KEYS[source] if key not in today] == []


@pytest.mark.parametrize("layout, flags", [("book.yaml", ["--cover", "cover.pdf"]),
                                           ("booklet.yaml", [])])
def test_every_key_of_a_book_is_read(gridpress, layout, flags):
    store_chosen_puzzle(gridpress)
    gridpress("book", LAYOUTS / layout, "--seed", 1, "-o", "book.pdf", *flags)
    assert Path("book.pdf").exists()


def test_every_key_of_a_series_is_read(gridpress):
    gridpress("newspaper", LAYOUTS / "series.yaml", "--from", "2027-01-04", "--to", "2027-01-10",
              "--seed", 1, "-o", "issues")
    assert {path.suffix for path in Path("issues").glob("2027-01-09-puzzle-2.*")} == {
        ".pdf", ".eps", ".svg", ".png", ".ipuz", ".json"}


def test_every_key_of_a_pool_is_read(gridpress):
    gridpress("daemon", "--once", "--config", LAYOUTS / "pools.yaml")
    [stats] = gridpress.json("stats", "--config", LAYOUTS / "pools.yaml")
    assert [pool["stock"] >= 1 for pool in stats["pools"]] == [True, True]


@pytest.mark.parametrize("language", ["de", "en", "es", "fr"])
def test_every_phrase_and_placeholder_of_the_wording_is_read(gridpress, language):
    project = move_project_to(gridpress)
    layout = write_layout(language=language, sections=[{"size": 4, "count": 1}])
    assert project.json("book", layout)[0]["puzzles"] == 1


@pytest.mark.parametrize("printer", ["home", "ingramspark", "kdp", "lulu"])
def test_every_key_of_a_printer_is_read(gridpress, printer):
    project = move_project_to(gridpress)
    layout = write_layout(printer=printer, sections=[{"size": 4, "count": 1}], back=[{"notes": 32}])
    assert project.json("book", layout)[0]["puzzles"] == 1
