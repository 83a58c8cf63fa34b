"""A model of a daily paper and its clients, held to what their readers find in the blocks.

It knows only the manual's rules. What was printed is read back from the PDFs, not from a manifest.
"""

import json
import random
import re
import shutil
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path

from artwork import grids_in_block

START = date(2027, 1, 4)
WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
RULES = ["next", "next", "same_day", "none", 3, 7, 9]


@dataclass
class Paper:
    name: str
    keys: dict
    last: date | None = None  # exported up to here
    cancelled: set = field(default_factory=set)
    numbers: dict = field(default_factory=dict)  # as printed, by date


def solves(solution, puzzle):
    return all(given in (".", digit) for given, digit in zip(puzzle, solution))


class Newsroom:
    def __init__(self, gridpress, stock, seed):
        self.gridpress, self.chance = gridpress, random.Random(seed)
        gridpress.env["SOURCE_DATE_EPOCH"] = "1"
        shutil.copy(stock, gridpress.db)
        rule = self.chance.choice
        self.daily = Paper("daily", {"days": {
            day: {"level": "easy", "solution": rule(RULES)} for day in ("mon", "thu", "sat")}})
        self.papers = [self.daily] + [
            Paper(name, {"follows": "daily.yaml", "days": days, "first_number": 100,
                         **rule([{}, {"solution": rule(RULES)}])})
            for name, days in (("weekly", [rule(["thu", "sat"])]), ("twice", ["mon", "sat"]))]
        self.read_before = {}
        for paper in self.papers:
            self.save(paper)

    def run(self, *args):
        done = self.gridpress(*args)
        print("$ gridpress", *args, "\n" + done.stdout + done.stderr)
        return done.stderr

    def save(self, paper):
        keys = {"edition": paper.name, "start": str(START), "formats": ["pdf", "json"],
                **paper.keys}
        print("#", keys)
        Path(f"{paper.name}.yaml").write_text(json.dumps(keys))

    def export(self, paper, first, last):
        said = self.run("newspaper", f"{paper.name}.yaml", "--from", first, "--to", last, "-o",
                        paper.name, "--seed", 1, "--jobs", 1)
        paper.last = max(last, paper.last or last)
        return said

    def catch_up(self):
        self.export(self.daily, START, max(paper.last for paper in self.running()))

    def dates(self, paper, last=None):
        days = (START + timedelta(n) for n in range(((last or paper.last) - START).days + 1))
        return [day for day in days if WEEKDAYS[day.weekday()] in paper.keys["days"]
                and day not in paper.cancelled | self.daily.cancelled]

    def running(self):
        return [paper for paper in self.papers if paper.last]

    def rule(self, paper, day):
        theirs = self.daily.keys["days"][WEEKDAYS[day.weekday()]]["solution"]
        own = paper.keys.get("solution")
        if paper is self.daily or (theirs == "none" and not own):
            return theirs
        if isinstance(theirs, int) and own != "none":
            return max(theirs, own if isinstance(own, int) else 0)
        return own or "next"

    def due(self, paper, day):
        rule = self.rule(paper, day)
        if rule in ("none", "same_day"):
            return day if rule == "same_day" else None
        soonest = day + timedelta(1 if rule == "next" else rule)
        return next(each for each in self.dates(paper, day + timedelta(200)) if each >= soonest)

    def grids(self, path):
        content = path.read_bytes()
        if content not in self.read_before:
            self.read_before[content] = grids_in_block(path)
        return self.read_before[content]

    def read_paper(self, paper):
        """Each day's puzzle, after checking every solution against what those readers saw."""
        folder, dates = Path(paper.name), self.dates(paper)
        assert {path.name[:10] for path in folder.glob("20*")} == set(map(str, dates))
        seen = {}
        for day in dates:
            grids = [grid for path in sorted(folder.glob(f"{day}-block*.pdf"))
                     for grid in self.grids(path)]
            [seen[day]] = [grid for grid in grids if "." in grid]
            printed = []
            for solution in (grid for grid in grids if "." not in grid):
                whose = [each for each, puzzle in seen.items()
                         if solves(solution[::-1] if each == day else solution, puzzle)]
                assert whose, f"{paper.name} of {day} solves a puzzle that its readers never saw"
                printed += whose
            assert sorted(printed) == [each for each in seen if self.due(paper, each) == day]

            data = json.loads((folder / f"{day}-puzzle.json").read_text())
            is_open = self.rule(paper, day) in ("next", "same_day")
            assert ("solution" in data) == is_open == (folder / f"{day}-solution.pdf").exists()
            late = [each for each in sorted(printed) if isinstance(self.rule(paper, each), int)]
            answers = sorted(data.get("answers", []), key=lambda answer: answer["date"])
            assert [answer["date"] for answer in answers] == list(map(str, late))
            assert all(map(solves, (answer["solution"] for answer in answers), map(seen.get, late)))
            assert len(list(folder.glob(f"{day}-answer*.pdf"))) == len(late)
            assert data["puzzle"] == seen[day]
            assert paper.numbers.setdefault(day, data["number"]) == data["number"]
        numbers = [paper.numbers[day] for day in dates]
        assert numbers == sorted(set(numbers))
        return seen

    def check(self):
        by_date = {}
        for paper in self.running():
            for day, puzzle in self.read_paper(paper).items():
                assert by_date.setdefault(day, puzzle) == puzzle
        assert len(set(by_date.values())) == len(by_date)

    def files(self):
        return {paper.name: {path.name: path.read_bytes() for path in Path(paper.name).glob("20*")}
                for paper in self.running()}

    def refresh(self, said):
        """`said` is what a change printed, which must name just the folders that now change."""
        before = self.files()
        self.run("refresh")
        changed = {name for name, files in self.files().items() if files != before[name]}
        assert set(re.findall(r"^  /.*/(\w+) \(", said, re.MULTILINE)) == changed
        self.run("refresh", "--check")

    def pick_issue(self, papers=None):
        paper = self.chance.choice(papers or self.running())
        return paper, self.chance.choice(self.dates(paper) or [None])

    # Steps ----------------------------------------------------------------------------------------

    def carry_on(self, paper=None):
        paper = paper or self.chance.choice(self.papers)
        first = paper.last + timedelta(1) if paper.last else START
        last = first + timedelta(self.chance.randint(6, 10))
        while not set(self.dates(paper, last)) - set(self.dates(paper, first - timedelta(1))):
            last += timedelta(7)
        self.export(paper, first, last)

    def cancel(self):
        paper, day = self.pick_issue()
        paper = self.chance.choice([paper, self.daily])
        if day:
            paper.cancelled.add(day)
            self.refresh(self.run("withdraw", paper.name, "--date", day))

    def swap(self):
        if day := self.pick_issue()[1]:
            self.refresh(self.run("swap", "--edition", "daily", "--date", day, "--no-generate"))

    def replace(self):
        """The issue with the solution is written too, even if only a client has exported it."""
        self.catch_up()
        if day := self.pick_issue([self.daily])[1]:
            self.refresh(self.run("newspaper", "daily.yaml", "--replace", day, "-o", "daily"))

    def change_a_delay(self):
        self.chance.choice(list(self.daily.keys["days"].values()))["solution"] = \
            self.chance.choice(RULES)
        self.save(self.daily)
        self.catch_up()
        self.run("refresh")

    def take_back_the_end(self):
        paper, day = self.pick_issue()
        cut = [each for each in self.running() if each.last >= day] if day else []
        if cut and all(self.dates(each, day - timedelta(1)) for each in cut):
            self.run("withdraw", "daily", "--from", day)
            self.run("refresh")
            for each in self.papers:
                each.last = each.last and min(each.last, day - timedelta(1))
                each.cancelled = {other for other in each.cancelled if other < day}
                each.numbers = {other: n for other, n in each.numbers.items() if other < day}

    def move_to_a_new_database(self):
        old = self.gridpress.db
        self.gridpress.db = old.with_name(f"{old.stem}+.db")
        self.gridpress.env["GRIDPRESS_DB"] = str(self.gridpress.db)
        self.run("merge", old)
        for paper in self.running():
            if self.dates(paper):
                self.export(paper, START, paper.last)
            else:
                self.carry_on(paper)
