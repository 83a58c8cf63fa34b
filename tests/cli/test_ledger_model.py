"""Seeded sequences of everything that a publisher does, checked after each step by publisher.py,
and of what a newspaper and its clients do, checked by newsroom.py.

LEDGER_RUNS in the environment sets how many sequences run, and LEDGER_FIRST the first seed.
"""

import copy
import json
import os
import shutil
from datetime import date, timedelta

import pytest

from newsroom import Newsroom
from program import SANITIZED, Program
from publisher import QUESTION, Layout, Publisher
from stocking import sql, stock_up

FIRST = int(os.environ.get("LEDGER_FIRST", "0"))
RUNS = int(os.environ.get("LEDGER_RUNS", "2" if SANITIZED else "12"))
STEPS = 14
NAMES = ["a.yaml", "b.yaml", "c's book.yaml", "d.yaml"]
START = date(2027, 1, 4)
BARE = {"front": "none", "openers": False, "solutions": "none"}


def pick(me, test=lambda layout: True):
    layouts = [layout for layout in me.layouts.values() if test(layout)]
    return me.chance.choice(layouts) if layouts else None


def is_book(layout):
    return not layout.is_series


def is_built(layout):
    return layout.work.edition


def is_running(layout):
    return layout.is_series and len(layout.work.issues) > 1


def place_for(me, title, is_free=False):
    """A file that takes a name which has had its title cannot be told from the one that had it."""
    names = [name for name in NAMES if title not in me.titles_at.get(name, ())
             and not (is_free and name in me.layouts)]
    return me.chance.choice(names) if names else None


def section(me):
    return {"title": me.fresh("Part"), "level": me.chance.choice(["easy", "easy", "beginner"]),
            "count": me.chance.randint(1, 3), "per_page": 4}


def subtitle(keys, words):
    keys["subtitle"] = f"{sum(part['count'] for part in keys['sections'])} puzzles for {words}"


def retitle_keys(me, keys):
    if "sections" in keys and me.chance.random() < 0.6:
        subtitle(keys, me.fresh("Season"))
    else:
        keys["title"] = me.fresh("Title")


# Work on files ------------------------------------------------------------------------------------

def write_book(me):
    keys = {"title": me.fresh("Title"), **BARE, "sections": [section(me), section(me)]}
    subtitle(keys, me.fresh("Season"))
    me.save(Layout(me.chance.choice(NAMES), keys, me.new_work()))


def write_series(me):
    keys = {"title": me.fresh("Paper"), "start": str(START), "formats": ["json"],
            "days": {"mon": "easy", "wed": "easy", "fri": "beginner"}}
    me.save(Layout(me.chance.choice(NAMES), keys, me.new_work()))


def edit(me, change=None):
    """Changes the sections, in every format of a book."""
    if not (layout := pick(me, is_book)):
        return
    sections = copy.deepcopy(layout.keys["sections"])
    change = change or me.chance.choice(["cut", "add", "move", "raise", "count"])
    if change == "cut" and len(sections) > 1:
        del sections[0]
    elif change == "add":
        sections.insert(0, section(me))
    elif change == "move":
        sections.reverse()
    elif change == "raise":
        sections = [{**part, "count": part["count"] + 1} for part in sections]
    else:
        me.chance.choice(sections)["count"] = me.chance.randint(1, 4)
    for each in me.files_of(layout.work):
        each.keys["sections"] = sections
        subtitle(each.keys, each.keys["subtitle"].split(" for ")[1])
        me.save(each)


def cut_section(me):
    edit(me, "cut")


def raise_counts(me):
    edit(me, "raise")


def retitle(me):
    if layout := pick(me):
        retitle_keys(me, layout.keys)
        layout.unseen.add("retitled")
        me.save(layout)


def next_volume(me, name=None, layout=None):
    """Writes another work over a layout, and overlooks any `edition:` in it."""
    if (layout := layout or pick(me)) and not (is_stated(layout) and not is_built(layout)):
        keys = copy.deepcopy(layout.keys)
        retitle_keys(me, keys)
        if is_stated(layout) and not can_keep_key(me, layout):
            del keys["edition"]
        me.save(Layout(name or layout.name, keys, me.new_work()))


def is_stated(layout):
    return "edition" in layout.keys


def can_keep_key(me, layout):
    """A name that no edition bears yet would go to whichever file is built first."""
    return bool(sql(me.db, "SELECT 1 FROM editions WHERE name = ?", layout.keys["edition"]))


def rename(me):
    if (layout := pick(me)) and (name := place_for(me, layout.title)):
        del me.layouts[layout.name]
        (me.folder / layout.name).unlink()
        layout.name = name
        layout.unseen.add("moved")
        me.save(layout)


def rename_and_write_over(me):
    if (layout := pick(me)) and (name := place_for(me, layout.title, is_free=True)):
        old, layout.name = layout.name, name
        layout.unseen.add("moved")
        me.save(layout)
        del me.layouts[old]
        (me.folder / old).unlink()
        next_volume(me, old, layout)


def copy_as_another(me):
    if (layout := pick(me, lambda each: not is_stated(each))) and (
            name := place_for(me, layout.title)):
        me.save(Layout(name, copy.deepcopy(layout.keys), me.new_work()))


def rename_and_replace_with_format(me):
    if layout := pick(me, lambda each: is_book(each) and is_built(each) and not each.unseen
                      and not is_stated(each)):
        if name := place_for(me, layout.title, is_free=True):
            keys = copy.deepcopy(layout.keys)
            retitle_keys(me, keys)
            other = Layout(layout.name, keys, layout.work, {"joins"})
            layout.name, layout.unseen = name, {"moved"}
            me.save(layout)
            me.save(other)
            me.build_book(other)


def copy_as_format(me):
    """Joins by a flag, or by the `edition:` that it copies; and may take a title of its own."""
    layout = pick(me, lambda each: is_book(each) and is_built(each) and not each.unseen)
    if layout and (name := place_for(me, layout.title, is_free=True)):
        keys = {**copy.deepcopy(layout.keys), "page": {"size": "Letter"}}
        if me.chance.random() < 0.5:
            retitle_keys(me, keys)
        me.save(Layout(name, keys, layout.work, set() if is_stated(layout) else {"joins"}))
        me.build_book(me.layouts[name])
        # If that was refused, nothing in the ledger may lead from the stated name to the book.
        if is_stated(layout) and not sql(me.db, "SELECT 1 FROM builds WHERE stated = ?",
                                         keys["edition"]):
            me.layouts[name].unseen.add("joins")


def state_edition(me):
    if layout := pick(me, lambda each: not is_stated(each) and len(me.files_of(each.work)) == 1):
        layout.keys["edition"] = me.fresh("name")
        me.save(layout)


def move_folder(me):
    me.folder = me.folder.rename(f"{me.folder}+")


def copy_folder(me):
    """Carries on in the copy, as on a new computer."""
    me.folder = shutil.copytree(me.folder, me.folder.with_name(me.fresh("copy")))
    for layout in me.layouts.values():
        layout.unseen.add("moved")


# Commands -----------------------------------------------------------------------------------------

def build_one(me, layout):
    if is_book(layout):
        me.build_book(layout)
        return
    last = max(layout.work.issues, default=None)
    first = date.fromisoformat(last) if last else START
    me.export_issues(layout, first, first + timedelta(me.chance.randint(2, 9)))


def build(me):
    if layout := pick(me):
        build_one(me, layout)


def build_all(me):
    for layout in me.chance.sample(list(me.layouts.values()), len(me.layouts)):
        build_one(me, layout)


def typed_name(me, layout):
    """A layout's path means the edition that it built last."""
    is_current = not layout.unseen and sql(
        me.db, "SELECT name FROM builds JOIN editions e ON e.serial = edition WHERE in_project = ? "
        "ORDER BY builds.serial DESC", layout.name)[:1] == [(layout.work.edition,)]
    return layout.name if is_current else layout.work.edition


def try_and_release(me):
    if layout := pick(me, lambda each: is_book(each) and is_built(each) and not each.unseen):
        before = me.ledger()
        me.run("book", layout.name, "--edition", me.fresh("trial"), "--seed", 1, "--jobs", 1)
        me.run("release", layout.name)
        assert layout.keys["title"] in me.wrote and me.ledger() == before


def lock(me):
    if layout := pick(me, lambda each: is_book(each) and is_built(each)):
        me.run("lock", typed_name(me, layout), "--format", "json")
        assert json.loads(me.wrote)["name"] == layout.work.edition
        layout.work.locked = True


def release(me):
    if layout := pick(me, is_built):
        if me.run("release", typed_name(me, layout), may_fail=["is locked"]):
            assert not layout.work.locked
            me.forget(layout.work)


def swap(me):
    if not (layout := pick(me, lambda each: is_built(each) and not each.work.locked)):
        return
    work = layout.work
    if layout.is_series:
        day = me.chance.choice(sorted(work.issues))
        number, old = work.issues[day]
        me.run("swap", "--edition", work.edition, "--date", day, "--no-generate", "--seed", 1,
               "--format", "json")
        work.issues[day] = number, json.loads(me.wrote)["id"]
    else:
        old = me.chance.choice(work.printed)
        if not me.run("swap", "--edition", work.edition, "--number", work.printed.index(old) + 1,
                      "--no-generate", "--seed", 1, "--format", "json",
                      may_fail=["build it first"]):
            return
        for ids in work.printed, *(own for _, own in work.sections.values()):
            ids[:] = [json.loads(me.wrote)["id"] if each == old else each for each in ids]
    me.taken_out.add(old)
    build_one(me, layout)


def replace_issue(me):
    if layout := pick(me, is_running):
        work = layout.work
        day = me.chance.choice(sorted(work.issues))
        number, old = work.issues.pop(day)
        me.taken_out.add(old)
        me.export_issues(layout, day, day, "--replace", day, "--no-generate")
        assert work.issues[day][0] == number


def reject(me):
    if layout := pick(me, lambda each: is_book(each) and is_built(each) and each.work.locked):
        me.run("reject", me.chance.choice(layout.work.printed))
        me.build_book(layout)


def draft(me):
    if layout := pick(me, is_book):
        before = me.ledger()
        me.run("book", layout.name, "--draft", "--seed", 1, "--jobs", 1, may_fail=[QUESTION])
        assert me.ledger() == before


def cancel_issue(me):
    if layout := pick(me, is_running):
        day = me.chance.choice(sorted(layout.work.issues)[1:])
        me.run("withdraw", layout.work.edition, "--date", day)
        me.taken_out.add(layout.work.issues.pop(day)[1])
        me.export_issues(layout, START, date.fromisoformat(day) + timedelta(5))
        assert day not in layout.work.issues


def withdraw_issues(me):
    if layout := pick(me, is_running):
        work = layout.work
        day = me.chance.choice(sorted(work.issues)[1:])
        me.run("withdraw", work.edition, "--from", day)
        me.taken_out |= {work.issues.pop(each)[1] for each in list(work.issues) if each >= day}
        me.export_issues(layout, max(work.issues), day)
        assert day in work.issues


def export_wrong_year(me):
    if layout := pick(me, is_running):
        me.export(layout, "2037-01-05", "2037-01-07", folder=me.fresh("wrong"))
        me.run("withdraw", layout.work.edition, "--from", "2037-01-05")
        layout.keys["days"]["sun"] = "easy"
        me.save(layout)
        last = date.fromisoformat(max(layout.work.issues))
        me.export_issues(layout, last, last + timedelta(14))
        assert any(date.fromisoformat(day).weekday() == 6 for day in layout.work.issues)


def take_over_catalogue(me):
    if not (layout := pick(me, lambda each: is_book(each) and not is_built(each)
                           and not is_stated(each))):
        return
    work, puzzles = layout.work, []
    for part in layout.keys["sections"]:
        stock = [row for row in sql(me.db, "SELECT id, puzzle FROM puzzle_list WHERE level = ? AND "
                                    "edition IS NULL", part["level"]) if row not in puzzles]
        own = me.chance.sample(stock, part["count"])
        work.sections[part["title"]] = dict(part), [puzzle for puzzle, _ in own]
        puzzles += own
    work.edition, work.printed = me.fresh("old"), [puzzle for puzzle, _ in puzzles]
    me.run("import", "--edition", work.edition, "--jobs", 1, *(grid for _, grid in puzzles))
    layout.unseen.add("joins")
    me.build_book(layout)


def merge_from_laptop(me):
    if layout := pick(me, lambda each: is_book(each) and is_built(each)):
        laptop = me.fresh("laptop") + ".db"
        me.run("backup", laptop)
        me.run("lock", layout.work.edition, "--db", laptop)
        me.run("merge", laptop)
        layout.work.locked = True
        assert me.ledger() == me.ledger(me.folder / laptop)


def back_up(me):
    me.run("backup", "backup.db")
    me.backed_up = {work: work.edition for work in me.works if work.edition}
    me.known = {(layout.name, layout.title, layout.keys.get("edition"), layout.work)
                for layout in me.layouts.values() if is_built(layout) and not layout.unseen}


def recover(me, work):
    command = ["recover", work.manifest, "--force", "--format", "json"]
    while not me.run(*command, may_fail=["would not follow on"]):
        me.run(*me.commands_shown()[0])
    work.edition = json.loads(me.wrote)["edition"]
    if work.locked:
        me.run("lock", work.edition)


def restore(me):
    """Goes back to the backup, and does again what the manual says is lost with it."""
    if me.backed_up is None:
        return
    shutil.copy(me.folder / "backup.db", me.db)
    for work, edition in me.backed_up.items():
        if not work.edition:
            me.run("release", edition, "--force")
    me.owner, me.taken_out = {}, set()
    for work in me.works:
        if work.edition:
            recover(me, work)
            me.record(work, work.printed + [puzzle for _, puzzle in work.issues.values()])
    for layout in filter(is_built, me.layouts.values()):
        # A manifest gives one title, and does not say which layout wrote it.
        if (layout.name, layout.title, layout.keys.get("edition"), layout.work) not in me.known:
            is_found = layout.title == layout.work.title and len(me.files_of(layout.work)) == 1
            layout.unseen.add("moved" if is_found else "joins")


WEIGHTS = {write_book: 2, write_series: 1, edit: 3, retitle: 2, next_volume: 2, rename: 3,
           rename_and_write_over: 1, copy_as_another: 2, copy_as_format: 2, state_edition: 2,
           move_folder: 1, build: 8, build_all: 2, try_and_release: 1, lock: 2, release: 1, swap: 2,
           cancel_issue: 2, withdraw_issues: 2, export_wrong_year: 1, take_over_catalogue: 1,
           replace_issue: 1, reject: 1, draft: 1, copy_folder: 1,
           rename_and_replace_with_format: 1, merge_from_laptop: 1, back_up: 2, restore: 2}

# Each of these once gave a repeat, a changed book or a dead end.
STORIES = {
    "another subtitle": [write_book, build, lock, next_volume, build],
    "another format": [write_book, build, copy_as_format, build_all],
    "a trial released": [write_book, build, try_and_release, build],
    "renamed and written over": [write_book, build, lock, rename_and_write_over, build_all],
    "a section cut": [write_book, build, cut_section, build],
    "a running series named": [write_series, build, state_edition, build, build],
    "a book restored": [back_up, write_book, build, lock, restore, build],
    "a series restored": [write_series, build, back_up, build, swap, restore, build],
    "restored, and changed in every way": [write_series, build, back_up, rename, state_edition,
                                           retitle, build, restore, build],
    "a catalogue taken over": [write_book, take_over_catalogue, build],
    "the wrong year": [write_series, build, export_wrong_year, cancel_issue, withdraw_issues],
    "swapped, then longer": [write_book, build, swap, raise_counts, build],
    "a format in its place": [write_book, build, lock, rename_and_replace_with_format, build_all],
}


@pytest.fixture(scope="module")
def stock(tmp_path_factory):
    program = Program(tmp_path_factory.mktemp("stock"))
    stock_up(program, 70, "--level", "easy")
    stock_up(program, 50, "--level", "beginner")
    return program.db


def live(gridpress, stock, seed, story, more_steps):
    me = Publisher(gridpress, stock, seed)
    for step in story + me.chance.choices(list(WEIGHTS), WEIGHTS.values(), k=more_steps):
        print("##", step.__name__)
        step(me)
    build_all(me)
    assert not sql(me.db, "SELECT id FROM ledger_list GROUP BY id HAVING count(*) > 1")
    me.run("verify")


@pytest.mark.parametrize("story", STORIES)
def test_each_known_trap_is_passed(gridpress, stock, story):
    live(gridpress, stock, 1, STORIES[story], 0)


@pytest.mark.parametrize("seed", range(FIRST, FIRST + RUNS))
def test_the_ledger_does_what_is_meant_or_offers_it(gridpress, stock, seed):
    story = list(STORIES.values())[seed % len(STORIES)]
    live(gridpress, stock, seed, story[:2 + seed % 5], STEPS)


NEWSROOM_WEIGHTS = {Newsroom.carry_on: 6, Newsroom.cancel: 4, Newsroom.swap: 1, Newsroom.replace: 1,
                    Newsroom.change_a_delay: 2, Newsroom.take_back_the_end: 1,
                    Newsroom.move_to_a_new_database: 1}


@pytest.mark.parametrize("seed", range(FIRST, FIRST + max(1, RUNS // 6)))
def test_every_printed_solution_is_to_a_puzzle_that_those_readers_saw(gridpress, stock, seed):
    room = Newsroom(gridpress, stock, seed)
    for paper in room.chance.sample(room.papers, 2):
        room.carry_on(paper)
    for step in room.chance.choices(list(NEWSROOM_WEIGHTS), NEWSROOM_WEIGHTS.values(), k=8):
        print("##", step.__name__)
        step(room)
        room.check()
    room.run("verify")
