"""What a build asks when it could mean two editions, and what it does not ask."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from program import PROGRAM
from release import move_project_to
from stocking import ids, sql

WEEK = ("--from", "2027-01-04", "--to", "2027-01-04")
NEXT_WEEK = ("--from", "2027-01-11", "--to", "2027-01-11")


def write(name, title="Tea", count=2, **keys):
    more = "".join(f"{key}: {value}\n" for key, value in keys.items())
    Path(name).write_text(f"title: {title}\n{more}sections: [{{level: easy, count: {count}}}]\n")


def choices(gridpress, *command):
    said = gridpress(*command, status=1).stderr
    assert "say which is meant" in said
    return [line.strip() for line in said.splitlines() if line.startswith("    gridpress ")]


def paste(gridpress, line):
    """Runs a command as a shell would."""
    env = {**gridpress.env, "PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}"}
    return subprocess.run(line, shell=True, env=env, check=True, capture_output=True,
                          text=True).stderr


def titles(gridpress):
    return [edition["title"] for edition in gridpress.json("editions")]


@pytest.mark.parametrize("before, after, is_asked", [
    ("2 puzzles for Christmas", "3 puzzles for Christmas", False),
    ("Book 2, with 2 puzzles", "Book 2, with 3 puzzles", False),
    ("2 puzzles for Christmas", "3 puzzles for Easter", True),
    ("2 puzzles", "4 puzzles", True),
    ("Volume 1", "Volume 3", True),
    ("Volume 12", "Volume 13", True),
    ("Volume 21", "Volume 31", True),
    ("''", "3 puzzles", True),
])
def test_only_a_number_that_follows_the_count_changes_unasked(gridpress, before, after, is_asked):
    write("book.yaml", subtitle=before)
    gridpress("book", "book.yaml")
    write("book.yaml", subtitle=after, count=3)
    said = gridpress("book", "book.yaml", status=int(is_asked)).stderr
    assert ("the title has changed" if is_asked else "2 puzzles kept, 1 new") in said


@pytest.mark.parametrize("choice, kept", [(0, 2), (1, 0)])
def test_each_command_works_as_it_is_printed_and_is_remembered(gridpress, choice, kept):
    name = "Ann's $book (2).yaml"
    command = ("book", name, "-o", "out dir/a*.pdf", "--edition=-x;y")
    write(name)
    gridpress(*command)
    line = choices(gridpress, *command[:-1])[choice]
    Path("out dir/a*.pdf").unlink()
    assert f"{kept} puzzles kept" in paste(gridpress, line)
    assert Path("out dir/a*.pdf").exists()
    assert "2 puzzles kept" in gridpress("book", name).stderr


def test_a_format_under_another_title_joins_once_and_renames_nothing(gridpress):
    write("a4.yaml")
    write("large.yaml", subtitle="Large print")
    gridpress("book", "a4.yaml")
    join, _ = choices(gridpress, "book", "large.yaml", "--edition", "a4.yaml")
    assert "2 puzzles kept" in paste(gridpress, join)
    gridpress("book", "large.yaml", "--edition", "a4.yaml")
    assert titles(gridpress) == ["Tea"]


def test_a_layout_with_its_own_edition_is_asked_about_after_joining_another(gridpress):
    for name in "a4.yaml", "us.yaml":
        write(name)
        gridpress("book", name)
    gridpress("book", "us.yaml", "--edition", "trial")
    gridpress("book", "us.yaml")
    gridpress("book", "us.yaml", "--edition", "a4.yaml")
    assert len(choices(gridpress, "book", "us.yaml")) == 3


def test_layouts_that_state_one_edition_print_the_same_puzzles(gridpress):
    write("a4.yaml", edition="tea")
    write("us.yaml", edition="tea", page="{size: Letter}")
    gridpress("book", "a4.yaml")
    assert 'edition "tea": 2 puzzles kept, 0 new' in gridpress("book", "us.yaml").stderr
    assert "change that name" in gridpress("book", "us.yaml", "--new-edition", status=1).stderr
    write("us.yaml", edition="tea", count=3)
    assert "a4.yaml" in gridpress("book", "us.yaml").stderr.split("other formats")[1]
    write("two.yaml", title="Coffee", edition="tea")
    assert "0 puzzles kept" in paste(gridpress, choices(gridpress, "book", "two.yaml")[1])
    write("three.yaml", edition="milk")
    assert "0 puzzles kept" in gridpress("book", "three.yaml").stderr


def test_a_renamed_volume_that_kept_the_first_ones_edition_line_is_offered_its_own(gridpress):
    write("one.yaml", edition="tea")
    gridpress("book", "one.yaml")
    write("two.yaml", title="Coffee", edition="tea")
    [built] = gridpress.json("book", "two.yaml", "--new-edition")
    Path("two.yaml").rename("coffee.yaml")
    own = choices(gridpress, "book", "coffee.yaml")[1]
    assert f'"{built["edition"]}": 2 puzzles kept' in paste(gridpress, own)
    assert f'"{built["edition"]}": 2 puzzles kept' in gridpress("book", "coffee.yaml").stderr


def test_a_series_carries_on_under_a_stated_name_whichever_width_is_first(gridpress):
    days = "days: {mon: easy}\nformats: [json]\n"
    Path("paper.yaml").write_text(days)
    gridpress("newspaper", "paper.yaml", *WEEK)
    Path("paper.yaml").write_text(days + "edition: herald\n")
    Path("web.yaml").write_text(days + "edition: herald\ntitle: Herald\n")
    paste(gridpress, choices(gridpress, "newspaper", "web.yaml", *NEXT_WEEK)[0])
    assert "2 puzzles kept, 0 new" in gridpress("newspaper", "paper.yaml", *NEXT_WEEK).stderr
    assert gridpress.json("show", "--edition", "herald", "--date", "2027-01-11")[0]["number"] == 2


def test_a_layout_goes_to_no_earlier_volume_when_its_last_is_released(gridpress):
    write("week.yaml")
    gridpress("book", "week.yaml")
    gridpress("book", "week.yaml", "--new-edition")
    assert 'week.yaml (2) ("Tea")' in gridpress("lock", "week.yaml").stdout
    assert gridpress.json("release", "week.yaml", "--force")[0]["title"] == "Tea"
    assert len(choices(gridpress, "book", "week.yaml")) == 2


def test_an_untitled_book_is_known_by_its_bytes_when_another_takes_its_name(gridpress):
    Path("book.yaml").write_text("sections: [{level: easy, count: 2}]")
    gridpress("book", "book.yaml")
    Path("book.yaml").rename("one.yaml")
    Path("book.yaml").write_text("sections: [{level: easy, count: 3}]")
    assert "2 puzzles kept" in paste(gridpress, choices(gridpress, "book", "one.yaml")[0])


def test_a_renamed_layout_is_still_asked_about_after_another_format_has_joined(gridpress):
    write("a4.yaml")
    gridpress("book", "a4.yaml")
    Path("a4.yaml").rename("europe.yaml")
    write("us.yaml", page="{size: Letter}")
    gridpress("book", "us.yaml", "--edition", "a4.yaml")
    assert "2 puzzles kept" in paste(gridpress, choices(gridpress, "book", "europe.yaml")[0])


def test_a_book_that_is_recovered_in_a_copy_of_its_folder_is_offered_there(gridpress):
    Path("first").mkdir()
    write("first/book.yaml")
    gridpress("book", "first/book.yaml", "--manifest", "book.json", "--db", "first/puzzles.db")
    Path("copy").mkdir()
    write("copy/book.yaml")
    gridpress("recover", "book.json", "--db", "copy/puzzles.db")
    assert choices(gridpress, "book", "copy/book.yaml", "--db", "copy/puzzles.db")


def test_untitled_layouts_that_come_and_go_are_each_a_new_book(gridpress):
    for count in 1, 2:
        layout = Path(f"{count}.yaml")
        layout.write_text(f"sections: [{{level: easy, count: {count}}}]")
        assert "0 puzzles kept" in gridpress("book", layout).stderr
        layout.unlink()


def test_a_layouts_own_name_does_not_stand_for_a_name_that_it_was_given_once(gridpress):
    write("book.yaml")
    gridpress("book", "book.yaml", "--edition", "spring")
    same, _ = choices(gridpress, "book", "book.yaml", "--edition", "book.yaml")
    assert same.endswith("--edition spring")


def test_a_catalogue_named_after_a_layout_is_offered_to_it(gridpress):
    write("book.yaml")
    printed = gridpress("generate", "--level", "easy", "--count", 2, "--seed", 1, "--format",
                        "line").stdout.split()
    gridpress("import", "--edition", "book.yaml", *printed)
    paste(gridpress, choices(gridpress, "book", "book.yaml")[0])
    assert gridpress("list", "--edition", "book.yaml", "--format", "line").stdout.split() == printed


def test_format_1_learns_the_subtitle_that_it_lacks_from_the_next_build(gridpress):
    move_project_to(gridpress)
    layout = Path("templates/books/pocket.yaml")
    released = layout.read_text()
    layout.write_text(released.replace("100 puzzles to take along", "Volume 2"))
    assert choices(gridpress, "book", "pocket")
    layout.write_text(released)
    gridpress("lock", "pocket")
    said = gridpress("book", "pocket").stderr
    assert "100 puzzles kept" in said and "If it was printed under another subtitle" in said
    assert "Warning" not in gridpress("book", "pocket").stderr
    layout.write_text(released.replace("to take along", "for Easter"))
    assert choices(gridpress, "book", "pocket")


def test_format_1_keeps_out_what_was_swapped_and_brings_back_what_was_dropped(gridpress):
    move_project_to(gridpress)
    shutil.move("db/puzzles.db", "old.db")
    swapped, dropped, heir = [row[0] for row in sql(
        "old.db", "SELECT puzzle FROM claims WHERE edition = 5 AND slot = 0 ORDER BY number")[:3]]
    sql("old.db", "UPDATE claims SET placed = 0 WHERE puzzle IN (?, ?)", swapped, dropped)
    sql("old.db", "UPDATE claims SET effort = (SELECT effort FROM claims WHERE puzzle = ?) "
        "WHERE puzzle = ?", swapped, heir)
    id_of = dict(sql("old.db", "SELECT serial, id FROM puzzles"))
    assert "99 puzzles kept, 1 new" in gridpress("book", "pocket", "--db", "old.db").stderr
    printed = ids(gridpress, "--edition", "pocket", "--db", "old.db")
    assert id_of[dropped] in printed and id_of[swapped] not in printed
