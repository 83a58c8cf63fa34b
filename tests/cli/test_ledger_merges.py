"""Random work in two project folders that are merged, checked against what must always hold.

MERGE_RUNS and MERGE_STEPS in the environment make the search longer.
"""

import json
import os
import random
import re
import shutil
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from program import ROOT, SANITIZED
from stocking import disguise, sql

RUNS = int(os.environ.get("MERGE_RUNS", "1"))
STEPS = int(os.environ.get("MERGE_STEPS", "20" if SANITIZED else "50"))
LEVELS = ["beginner", "easy", "medium"]


@dataclass
class State:
    """What a database holds. The first three are by edition."""

    owned: dict = field(default_factory=dict)
    printed: dict = field(default_factory=dict)
    locked: set = field(default_factory=set)
    status: dict = field(default_factory=dict)
    history: list = field(default_factory=list)

    def shared(self):
        owners = Counter(puzzle for puzzles in self.owned.values() for puzzle in puzzles)
        return {puzzle for puzzle, count in owners.items() if count > 1}


class Project:
    def __init__(self, gridpress, name, chance):
        self.gridpress, self.folder, self.chance = gridpress, Path(name), chance
        self.layouts = {}  # the title of each file
        self.last_built = {}  # a file's edition, and its title at that time
        (self.folder / "db").mkdir(parents=True)
        self.run("generate", "--store", "--level", "easy", "--count", 12, "--seed", 1)

    @property
    def db(self):
        return (self.folder / "db" / "puzzles.db").resolve()

    def run(self, *args, may_fail=None):
        """Returns whether it worked. It may fail only with a message that holds `may_fail`."""
        print(self.folder, *args)
        with self.gridpress.start(*args, cwd=self.folder, env={"GRIDPRESS_DB": None}) as process:
            self.said = process.communicate()[1]
        assert process.returncode == 0 or (
            process.returncode == 1 and may_fail and may_fail in self.said), self.said
        return process.returncode == 0

    def answer(self):
        """Either of the flags that a question about the edition offers."""
        name = self.said.split("--edition ")[1].split("\n")[0].strip("'")
        return self.chance.choice([["--edition", name], ["--new-edition"]])

    def edition_built(self):
        return re.search('dition "(.*?)":', self.said)[1]

    def state(self):
        state = State(status=dict(sql(self.db, "SELECT id, status FROM puzzle_list")),
                      history=sql(self.db, "SELECT id, action FROM decision_list"))
        for name, locked, placed, *claim in sql(
                self.db, "SELECT edition, locked, placed, number, id, level FROM ledger_list"):
            state.owned.setdefault(name, set()).add(claim[1])
            state.printed.setdefault(name, set()).update([tuple(claim)] if placed else [])
            state.locked.update([name] if locked else [])
        return state

    def write_layout(self, name):
        sections = [{"level": self.chance.choice(LEVELS), "count": self.chance.randint(1, 3)}
                    for _ in range(self.chance.randint(1, 3))]
        if name not in self.layouts or self.chance.random() < 0.2:
            self.layouts[name] = f"Volume {self.chance.randint(1, 3)}"
        (self.folder / name).write_text(
            json.dumps({"title": self.layouts[name], "sections": sections}))

    def build(self, before):
        name = f"{self.chance.choice('abc')}.yaml"
        if name not in self.layouts or self.chance.random() < 0.6:
            self.write_layout(name)
        flags = self.chance.choice([[], [], [], [], ["--draft"], ["--force"]])
        command = ["book", name, "--manifest", "made.json", "--seed", self.chance.randint(1, 3),
                   "--jobs", 1, *flags]
        edition, title = self.last_built.get(name, (None, None))
        worked = self.run(*command, may_fail=" --")
        if "say which is meant" in self.said:
            assert title != self.layouts[name] and self.state() == before
            worked = self.run(*command, *self.answer(), may_fail="is locked")
        if not worked or "--draft" in flags:
            assert (worked or "is locked" in self.said) and self.state() == before
            return None
        built = self.edition_built()
        assert built == edition or title != self.layouts[name]
        self.last_built[name] = (built, self.layouts[name])
        self.check_book(name, built, is_frozen=built in before.locked and not flags)
        return built if flags else None

    def check_book(self, name, edition, is_frozen):
        grids = json.loads((self.folder / "made.json").read_text())["grids"]
        book = [(g["number"], g["id"], g["level"]) for g in grids if g["role"] == "puzzle"]
        sections = json.loads((self.folder / name).read_text())["sections"]
        state = self.state()
        assert set(book) == state.printed[edition]
        assert [level for *_, level in book] == [
            s["level"] for s in sections for _ in range(s["count"])]
        assert is_frozen or all(state.status[puzzle] != "rejected" for _, puzzle, _ in book)

    def copy_or_move_layout(self, _):
        free = [f"{letter}.yaml" for letter in "abc" if f"{letter}.yaml" not in self.layouts]
        if free and self.layouts:
            old = self.chance.choice(sorted(self.layouts))
            shutil.copy(self.folder / old, self.folder / free[0])
            self.layouts[free[0]] = self.layouts[old]
            if self.chance.random() < 0.6:
                (self.folder / old).unlink()
                del self.layouts[old]
                self.last_built.pop(old, None)

    def move_folder(self, _):
        self.folder = self.folder.rename(f"{self.folder}+")

    def lock_or_release(self, before):
        if not before.owned:
            return None
        name = self.chance.choice(sorted(before.owned))
        command, *flags = self.chance.choice(
            [["lock"], ["lock"], ["release"], ["release", "--force"]])
        worked = self.run(command, name, *flags, may_fail="is locked")
        assert worked == (command == "lock" or bool(flags) or name not in before.locked)
        if command == "lock" or not worked:
            return None
        self.last_built = {k: v for k, v in self.last_built.items() if v[0] != name}
        return name

    def decide(self, before):
        puzzle = self.chance.choice(sorted(before.status))
        command, *rest = self.chance.choice(
            [["approve"], ["reject"], ["undo"], ["swap"], ["relevel", self.chance.choice(LEVELS)]])
        refusals = {"undo": "no decision", "swap": "edition"}
        self.run(command, puzzle, *rest, may_fail=refusals.get(command))

    def import_catalogue(self, _):
        stock = sql(self.db, "SELECT puzzle FROM puzzle_list WHERE edition IS NULL ORDER BY id")
        if stock:
            puzzle = disguise(self.chance.choice(stock)[0], self.chance)
            self.run("import", "--edition", "old", puzzle, may_fail="is locked")

    def rerate(self, _):
        bands = (ROOT / "config" / "levels.yaml").read_text()
        ceiling = self.chance.choice(["ceiling: 1.5", "ceiling: 2.0"])
        assert "ceiling: 1.5" in bands
        (self.folder / "config").mkdir(exist_ok=True)
        (self.folder / "config/levels.yaml").write_text(bands.replace("ceiling: 1.5", ceiling, 1))
        self.run("rerate", "--jobs", 1)

    def export_issue(self, before):
        (self.folder / "paper.yaml").write_text(
            "{start: 2027-02-01, days: {mon: easy}, formats: [svg]}")
        day = f"2027-02-{self.chance.choice([1, 8, 15]):02}"
        shutil.rmtree(self.folder / "issues", ignore_errors=True)
        command = ["newspaper", "paper.yaml", "--from", day, "--to", day, "-o", "issues",
                   "--seed", 1, "--jobs", 1]
        worked = self.run(*command, may_fail=" --")
        if "say which is meant" in self.said:
            # Only a merge brings in a series whose layout is gone.
            assert "paper.yaml" not in self.last_built and self.state() == before
            worked = self.run(*command, *self.answer(), may_fail="is locked")
        assert worked or "is locked" in self.said
        if worked:
            built = (self.edition_built(), None)
            assert self.last_built.setdefault("paper.yaml", built) == built
        after = self.state()
        assert all(after.printed[name] >= printed for name, printed in before.printed.items())

    def back_up(self, before):
        self.run("backup", "copy.db")
        self.run("merge", "copy.db")
        assert self.state() == before

    def merge(self, before, other):
        theirs = other.state()
        self.run("merge", other.db)
        after = self.state()
        for puzzle, status in after.status.items():
            # A rejection that was known here may have been overruled since.
            is_known = (puzzle, "reject") in before.history
            if "rejected" in (before.status.get(puzzle), is_known or theirs.status.get(puzzle)):
                assert status == "rejected"
        for name, puzzles in theirs.owned.items():
            assert any(puzzles <= owned and (name not in theirs.locked or ours in after.locked)
                       for ours, owned in after.owned.items())
        assert bool(after.shared() - before.shared()) <= ("is in both" in self.said)
        self.run("merge", other.db)
        assert self.state() == after


@pytest.mark.parametrize("seed", range(RUNS))
def test_no_puzzle_reaches_two_editions_or_changes_in_a_locked_one(gridpress, seed):
    chance = random.Random(seed)
    projects = [Project(gridpress, name, chance) for name in ["office", "laptop"]]
    steps = {"build": 9, "copy_or_move_layout": 2, "move_folder": 1, "lock_or_release": 3,
             "decide": 5, "import_catalogue": 1, "rerate": 1, "export_issue": 2, "back_up": 1,
             "merge": 2}
    for step in chance.choices(list(steps), steps.values(), k=STEPS):
        project, other = chance.sample(projects, 2)
        before = project.state()
        # A step returns the edition that it forced or released.
        exempt = getattr(project, step)(before, *([other] if step == "merge" else []))
        after = project.state()
        assert step == "merge" or after.shared() <= before.shared()
        for name in before.owned.keys() - {exempt}:
            assert before.owned[name] <= after.owned[name]
            if name in before.locked:
                assert name in after.locked and after.printed[name] == before.printed[name]
    for project in projects:
        project.run("verify")
