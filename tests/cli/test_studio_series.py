"""A series through the studio's routes, and the schema from which its forms are made."""

import io
import json
import re
import zipfile
from pathlib import Path
from urllib.parse import unquote, urlencode

import jsonschema
import pytest
import yaml

from program import ROOT
from schemas import load_schema, word_lists
from servers import Studio

SCHEMA = load_schema("series")
SMALL = """title: Herald
start: 2037-01-05
days: {mon: {size: 4}, wed: {size: 6}, sat: [{size: 4}, {size: 6}]}
formats: [svg, json]
"""
WEEK = {"from": "2037-01-05", "to": "2037-01-11"}
FORTNIGHT = {"from": "2037-01-05", "to": "2037-01-18"}


class Shown:
    """A series as the page has it."""

    def __init__(self, studio, text=SMALL, path="herald.yaml"):
        self.studio, self.where = studio, {"path": path, "text": text}
        Path(path).write_text(text)

    def run(self, route, code=200, **more):
        state = self.studio.finish(self.studio.post(f"series/{route}", **more)["job"])
        assert state["code"] == code, state
        return state["reply"]

    def look(self, dates=FORTNIGHT, **more):
        return self.run("calendar", **self.where, **dates, **more)

    def days(self, dates=FORTNIGHT, **more):
        return {day["date"]: day for day in self.look(dates, **more)["series"]["days"]}

    def export(self, dates=FORTNIGHT, **more):
        folder = self.look()["series"]["folder"]
        return self.run("export", **self.where, **dates, **{"folder": folder, **more})

    def zip(self, dates=FORTNIGHT, folder="output/herald"):
        return self.studio.send("GET", "/api/series/zip?" + urlencode({"folder": folder, **dates}))


@pytest.fixture
def studio(gridpress):
    with Studio(gridpress) as server:
        yield server


def test_the_schema_has_exactly_the_readers_keys_and_choices(gridpress):
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    manual = (ROOT / "docs" / "newspapers.md").read_text(encoding="utf-8")
    assert all(re.search(rf"`{key}[`.]", manual) for key in SCHEMA["properties"])
    # Each weekday has the same schema, as has a puzzle in a list.
    cases = {frozenset(words): keys for keys, words in reversed(list(word_lists(SCHEMA)))}
    assert len(cases) >= 15
    for words, keys in cases.items():
        layout = {"days": {"mon": "easy"}, **keys}
        assert not jsonschema.Draft7Validator(SCHEMA).is_valid(layout)
        Path("s.yaml").write_text(json.dumps(layout))
        said = gridpress("newspaper", "s.yaml", "--from", "2037-01-05", "--to", "2037-01-05",
                         status=1).stderr.strip()
        offered = re.search("; (?:use|write) (.*?)(, or a number.*)?$", said)[1]
        assert set(re.split(", | or ", offered)) == words, said


@pytest.mark.parametrize("text", [
    *(path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("templates/newspapers/*"))),
    SMALL + "skip: [25 December, {from: 2037-08-02, to: 2037-08-14}]\nsolution: 7\nrules: false\n"
    "special: {2037-02-14: none, 2037-02-15: [easy, {size: 6, solution: same_day}]}\n",
    "follows: daily\ndays: [thu]",
    "follows: daily\ndays: {thu: {}, sat: {width: 30p6}}",
], ids=lambda text: text[:20])
def test_the_schema_takes_what_the_reader_does(studio, text):
    assert Shown(studio, text).look()["faults"] == []
    jsonschema.validate(yaml.safe_load(re.sub(r"(\d{4}-\d\d-\d\d)", r'"\1"', text)), SCHEMA)


def test_looking_claims_nothing_and_shows_the_blocks_that_are_exported(gridpress, studio):
    series = Shown(studio)
    planned = series.days(pictures="blocks")
    assert [slot["number"] for day in planned.values() for slot in day["puzzles"]] == [
        "1", "2", "3a", "3b", "4", "5", "6a", "6b"]
    assert {day["state"] for day in planned.values()} == {"planned", "none"}
    assert planned["2037-01-05"]["puzzles"][0]["level"] is None
    assert series.days(pictures="samples") != planned
    assert [path.name for path in Path().iterdir()] == ["herald.yaml"]

    assert series.export(WEEK)["issues"] == 3
    days = series.days(pictures="blocks")
    assert [days[date]["state"] for date in ("2037-01-10", "2037-01-12")] == ["exported", "planned"]

    def drawing(svg):
        return re.sub(r"<title>.*?</title>", "", svg)

    for date, block, name in [("2037-01-07", 0, "block"), ("2037-01-10", 1, "block-2")]:
        assert drawing(days[date]["blocks"][block]["svg"]) == drawing(
            Path(f"output/herald/{date}-{name}.svg").read_text())
    gridpress("newspaper", "herald.yaml", "--from", WEEK["from"], "--to", WEEK["to"], "-o", "typed")
    for path in Path("typed").glob("2037*"):
        assert path.read_bytes() == Path("output/herald", path.name).read_bytes()


def test_numbers_run_on_from_month_to_month_and_over_holidays(studio):
    series = Shown(studio, SMALL + "skip: [2037-01-07, 9 March]\nspecial: {2037-03-03: easy}\n")
    days = series.days({"from": "2037-03-02", "to": "2037-03-09"})
    # Eight weeks of three issues, less one, come before it.
    assert [days[f"2037-03-0{day}"]["puzzles"][0]["number"] for day in (2, 3, 4)] == [
        "24", "25", "26"]
    assert days["2037-03-03"]["special"] == "/special/2037-03-03"
    assert (days["2037-03-09"]["holiday"], days["2037-03-09"]["puzzles"]) == ("/skip/1", [])
    before = series.days({"from": "2036-12-01", "to": "2036-12-31"})
    assert {day["state"] for day in before.values()} == {"early"}


def test_a_stand_in_is_of_the_kind_that_is_planned(studio):
    def drawn(puzzle):
        series = Shown(studio, f"title: T\nrules: false\ndays: {{mon: {{size: 6, {puzzle}}}}}")
        return series.days(WEEK, pictures="samples", begins=WEEK["from"])[WEEK["from"]]["blocks"]

    kinds = ["variant: classic", "variant: jigsaw", "box: 3x2"]
    assert len({re.sub(r'aria-label=".*?"', "", drawn(kind)[0]["svg"]) for kind in kinds}) == 3


def test_a_fault_names_its_key(studio):
    reply = Shown(studio, SMALL.replace("{size: 6},", "hrad,")).look()
    assert "series" not in reply
    assert [fault["path"] for fault in reply["faults"]] == ["/days/wed"]


def test_a_zip_has_its_dates_files_and_no_withheld_answer(studio):
    series = Shown(studio, SMALL + "filename: 'Zürich {date} {role}'\n"
                   "special: {2037-01-12: {size: 6, solution: 14}}\n")
    series.export()
    reply = series.zip({"from": "2037-01-12", "to": "2037-01-14"})
    assert "herald-2037-01-12-to-2037-01-14.zip" in unquote(reply.getheader("Content-Disposition"))
    archive = zipfile.ZipFile(io.BytesIO(reply.body))
    wanted = {path.name: path.read_bytes() for path in Path("output/herald").glob("*-01-1[24] *")}
    assert {name: archive.read(name) for name in archive.namelist()} == wanted
    assert "Zürich 2037-01-14 solution.svg" in wanted
    assert "solution" not in json.loads(wanted["Zürich 2037-01-12 puzzle.json"])
    assert series.zip({"from": "2037-02-01", "to": "2037-02-28"}).status == 404


def test_a_stale_folder_gives_no_zip_until_it_is_refreshed(studio):
    series = Shown(studio)
    series.export()
    edition = series.look()["series"]["edition"]
    series.run("withdraw", edition=edition, date="2037-01-07")
    assert series.days()["2037-01-07"]["state"] == "cancelled"
    assert series.zip().status == 409
    [stale] = series.run("refresh", edition=edition, check="yes")["folders"]
    assert (stale["issues"], stale["first"]) == (2, "2037-01-07")
    series.run("refresh", edition=edition)
    names = zipfile.ZipFile(io.BytesIO(series.zip().body)).namelist()
    assert sorted({name[8:10] for name in names}) == ["05", "10", "12", "14", "17"]


def test_a_locked_series_changes_only_by_force(gridpress, studio):
    series = Shown(studio)
    series.export(WEEK)
    gridpress("lock", "herald.yaml")
    series.run("withdraw", 409, edition="herald.yaml", date="2037-01-07")
    series.export(WEEK, code=409, replace="2037-01-10", slot=2)
    before = series.days()["2037-01-10"]["puzzles"]
    series.export(WEEK, replace="2037-01-10", slot=2, force="yes")
    after = series.days()["2037-01-10"]["puzzles"]
    assert after[0]["id"] == before[0]["id"] and after[1]["id"] != before[1]["id"]


def test_files_stay_in_the_output_folder(studio):
    series = Shown(studio)
    for folder in (".", "output", "output/../files", "../elsewhere"):
        assert studio.finish(studio.post("series/export", **series.where, **WEEK,
                                         folder=folder)["job"])["code"] == 409
        assert series.zip(folder=folder).status == 409
    assert not Path("output").exists()
