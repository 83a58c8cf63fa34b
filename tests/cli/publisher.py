"""A model of a publisher, who knows what each layout is meant to be and never tells the ledger
more than the manual asks. Whatever gridpress does without a question must be what was meant, and
every question must offer it.
"""

import json
import random
import re
import shlex
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from stocking import sql

QUESTION = "say which is meant"


@dataclass(eq=False)
class Work:
    """A book or a series, as the publisher thinks of it."""

    edition: str | None = None  # its name in the ledger
    locked: bool = False
    manifest: str | None = None  # the last that was written
    title: tuple = ()  # in that manifest
    printed: list = field(default_factory=list)  # a book's IDs, in order
    sections: dict = field(default_factory=dict)  # a book's IDs, by section
    issues: dict = field(default_factory=dict)  # a series' number and ID, by date


@dataclass(eq=False)
class Layout:
    name: str
    keys: dict
    work: Work
    # What has happened that the ledger has not seen: "moved", "retitled" or "joins".
    unseen: set = field(default_factory=set)

    @property
    def is_series(self):
        return "days" in self.keys

    @property
    def title(self):
        return self.keys["title"], re.sub(r"^\d+ ", "", self.keys.get("subtitle", ""))


class Publisher:
    def __init__(self, gridpress, stock, seed):
        self.gridpress, self.chance = gridpress, random.Random(seed)
        self.folder = Path("project")
        (self.folder / "db").mkdir(parents=True)
        shutil.copy(stock, self.db)
        self.layouts = {}
        self.works = []
        self.titles_at = {}  # every title that a file name has had
        self.owner = {}  # the work that has printed each puzzle
        self.taken_out = set()
        self.backed_up = None  # each work's edition at the last backup
        self.known = set()  # the layouts that had been built by then
        self.serial = 0
        self.said = self.wrote = ""

    @property
    def db(self):
        return self.folder / "db" / "puzzles.db"

    def fresh(self, word):
        self.serial += 1
        return f"{word} {chr(ord('a') + self.serial // 26)}{chr(ord('a') + self.serial % 26)}"

    def run(self, *args, may_fail=()):
        """Returns whether it worked. It may fail only with one of the words in `may_fail`."""
        with self.gridpress.start(*args, cwd=self.folder, env={"GRIDPRESS_DB": None}) as process:
            self.wrote, self.said = process.communicate()
        print("$ gridpress", shlex.join(map(str, args)), "\n" + self.said)
        assert process.returncode == 0 or (
            process.returncode == 1 and any(words in self.said for words in may_fail)), self.said
        return process.returncode == 0

    def commands_shown(self):
        return [shlex.split(line)[1:] for line in self.said.splitlines()
                if line.startswith("    gridpress ")]

    def ledger(self, db=None):
        return sql(db or self.db, "SELECT * FROM ledger_list ORDER BY edition, id")

    def save(self, layout):
        print("#", layout.name, layout.keys)
        self.layouts[layout.name] = layout
        self.titles_at.setdefault(layout.name, set()).add(layout.title)
        (self.folder / layout.name).write_text(json.dumps(layout.keys))

    def new_work(self):
        self.works.append(Work())
        return self.works[-1]

    def files_of(self, work):
        return [layout for layout in self.layouts.values() if layout.work is work]

    def edition_called(self, typed):
        assert self.run("list", "--edition", typed, "--dropped", "--count", 1, "--format", "json")
        return json.loads(self.wrote)["edition"]

    def answer_for(self, work):
        """The command, among those shown, that does what is meant."""
        for command in self.commands_shown():
            if command[-1] == "--new-edition":
                is_meant = not work.edition
            else:
                is_meant = work.edition and (command[-1] == work.edition
                                             or self.edition_called(command[-1]) == work.edition)
            if is_meant:
                return command
        raise AssertionError(f"no command builds {work.edition}")

    def flags_owed(self, layout):
        """The manual asks for --edition to join one, and after a move with a change of title."""
        is_owed = "joins" in layout.unseen or {"moved", "retitled"} <= layout.unseen
        return ["--edition", layout.work.edition] if is_owed and layout.work.edition else []

    def build(self, layout, *command, may_fail=()):
        """Builds what the layout is meant to be. Returns whether that worked."""
        work = layout.work
        command = [*command, "--seed", self.chance.randint(1, 3), "--jobs", 1, "--format", "json"]
        flags = self.flags_owed(layout)
        before = self.ledger()
        worked = self.run(*command, *flags, may_fail=[QUESTION, *may_fail])
        was_asked = QUESTION in self.said
        if was_asked:
            assert self.ledger() == before
            worked = self.run(*self.answer_for(work), may_fail=may_fail)
        if not worked:
            assert self.ledger() == before
            return False
        built = json.loads(self.wrote)["edition"]
        if work.edition:
            assert built == work.edition
        else:
            assert built not in {row[0] for row in before}
        work.edition = built
        layout.unseen.clear()
        if was_asked and "--replace" not in command and self.chance.random() < 0.3:
            self.run(*command)  # the answer is remembered
            assert json.loads(self.wrote)["edition"] == built
        return True

    def record(self, work, ids):
        assert not self.taken_out & set(ids) and len(set(ids)) == len(ids)
        for puzzle in ids:
            assert self.owner.setdefault(puzzle, work) is work, f"{puzzle} is a repeat"

    def build_book(self, layout):
        work = layout.work
        manifest = self.fresh("book") + ".json"
        command = ["book", layout.name, "--manifest", manifest]
        if not self.build(layout, *command, may_fail=["is locked"] if work.locked else []):
            assert layout.keys["sections"] != [section for section, _ in work.sections.values()]
            return
        grids = json.loads((self.folder / manifest).read_text())["grids"]
        ids = [grid["id"] for grid in grids if grid["role"] == "puzzle"]
        self.record(work, ids)
        assert not work.locked or ids == work.printed
        sections, rest = {}, ids
        for section in layout.keys["sections"]:
            own, rest = rest[:section["count"]], rest[section["count"]:]
            sections[section["title"]] = dict(section), own
            _, had = work.sections.get(section["title"], (None, []))
            assert len(set(own) & set(had)) == min(len(own), len(had)), "it left its section"
        if list(sections) == list(work.sections) and set(ids) == set(work.printed):
            assert ids == work.printed, "the same puzzles have other numbers"
        work.manifest, work.printed, work.sections = manifest, ids, sections
        work.title = layout.title

    def export(self, layout, first, last, *flags, folder=None):
        """Returns the issues that the folder then lists."""
        folder = folder or f"issues-{self.works.index(layout.work)}"
        self.build(layout, "newspaper", layout.name, "--from", first, "--to", last, "-o", folder,
                   *flags)
        return json.loads((self.folder / folder / "manifest.json").read_text())["issues"]

    def export_issues(self, layout, first, last, *flags):
        work = layout.work
        issues = self.export(layout, first, last, *flags)
        self.record(work, [issue["id"] for issue in issues])
        listed = {issue["date"]: (issue["number"], issue["id"]) for issue in issues}
        assert work.issues.items() <= listed.items(), "an exported issue has changed"
        assert [issue["previous"] for issue in issues] == [None, *listed][:-1]
        assert all(a["number"] < b["number"] for a, b in zip(issues, issues[1:]))
        work.issues, work.title = listed, layout.title
        work.manifest = f"issues-{self.works.index(work)}/manifest.json"

    def forget(self, work):
        """After a release, its layouts are meant to begin afresh."""
        self.owner = {puzzle: owner for puzzle, owner in self.owner.items() if owner is not work}
        self.taken_out &= self.owner.keys()
        work.edition = work.manifest = None
        for layout in self.files_of(work):
            del self.layouts[layout.name]
            (self.folder / layout.name).unlink()
