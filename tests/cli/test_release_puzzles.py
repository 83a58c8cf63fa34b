"""Every kind of puzzle that release 1 reads keeps its identity and its rating."""

import json

import pytest

from program import Program
from puzzles import lines
from release import pinned_lines
from stocking import sql

PUZZLES = pinned_lines("puzzles.jsonl")
KINDS = ({(variant, size, False) for variant in ("classic", "diagonal")
          for size in (4, 6, 9, 12, 16)} | {("hyper", 9, False)}
         | {(variant, size, regions) for size in range(4, 10)
            for variant, regions in (("jigsaw", True), ("killer", False), ("killer", True))})
COLUMNS = {"canonical": "hex(canonical)", "pattern": "pattern", "solution_hash": "solution_hash",
           "symmetries": "symmetries"}


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    """What `list` and the database's columns say of each puzzle, once imported."""
    gridpress = Program(tmp_path_factory.mktemp("puzzles"))
    gridpress("import", "-", input=lines(json.dumps(puzzle["input"]) for puzzle in PUZZLES))
    listed = {puzzle["id"]: puzzle for puzzle in gridpress.json("list")}
    rows = sql(gridpress.db,
               f"SELECT id, {', '.join(COLUMNS.values())} FROM puzzles ORDER BY serial")
    assert len(rows) == len(PUZZLES)
    return [{**listed[id], **dict(zip(COLUMNS, values))} for id, *values in rows]


def changes(today, group, killer=None):
    """Each pinned value of a group that differs today, with its line in the file."""
    return [f"line {line}: {key} was {value} and is {now[key]}"
            for line, (then, now) in enumerate(zip(PUZZLES, today), 1)
            if killer in (None, then["input"]["variant"] == "killer")
            for key, value in then[group].items() if now[key] != value]


def test_every_size_and_variant_is_pinned_several_times():
    kinds = [(puzzle["input"]["variant"], puzzle["input"]["size"], "regions" in puzzle["input"])
             for puzzle in PUZZLES]
    assert {kind for kind in kinds if kinds.count(kind) >= 6} == KINDS


def test_ids_keys_and_hashes_never_change(today):
    assert changes(today, "identity") == []


@pytest.mark.parametrize("killer", [False, True], ids=["without cages", "killer"])
def test_ratings_stand(today, killer):
    assert changes(today, "rating", killer) == []


def test_efforts_and_minutes_stand(today):
    assert changes(today, "time") == []
