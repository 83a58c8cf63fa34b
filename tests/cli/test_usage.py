"""What every command has in common: help, mistakes on the command line, pipes and progress."""

import os
import pty
import re
import shlex
import signal
import subprocess

import pytest

COMMANDS = """book newspaper generate daemon solve rate explain hint import merge list show export
stats draw review approve reject relevel editions lock release verify rerate backup templates
init swap undo recover withdraw refresh themes studio""".split()
PUZZLE = "......25..68.92.7.....5.398..46.5.......3.......7.18..285.4.....1.26.54..47......"


def test_the_program_alone_leads_with_examples_and_lists_every_command(gridpress):
    text = gridpress().stdout
    assert text.splitlines()[2:4] == ["Examples:", "  gridpress book starter"]
    assert [name for name in COMMANDS if f"\n  {name} " not in text] == []
    assert gridpress("--help").stdout == gridpress("help").stdout == text
    assert re.fullmatch(r"gridpress \d+\.\d+\.\d+\n", gridpress("--version").stdout)


def test_each_commands_help_leads_with_its_own_example(gridpress):
    for name in COMMANDS:
        lines = gridpress(name, "--help").stdout.splitlines()
        assert lines[2] == "Examples:" and lines[3].startswith(f"  gridpress {name}")
    assert gridpress("help", "rate").stdout == gridpress("rate", "-h").stdout
    assert not gridpress.db.exists()


def test_the_examples_in_each_help_use_flags_that_the_command_has(gridpress):
    for name in COMMANDS:
        text = gridpress(name, "--help").stdout
        assert "(default" not in text and max(map(len, text.splitlines())) <= 80, name
        for example in re.findall(r"^  gridpress (.*)", text, re.MULTILINE):
            gridpress(*shlex.split(example), "--help")


@pytest.mark.parametrize("line, message", [
    ("genrate", 'unknown command "genrate"; did you mean "generate"?'),
    ("print", 'unknown command "print"; use "book" for pages to print'),
    ("Unlock book.yaml", "add --force"),
    ("generate --levle hard", "unknown flag --levle; did you mean --level?"),
    ("generate --wibble", 'unknown flag --wibble for "generate"'),
    ("generate --level hrad", 'did you mean "hard"?'),
    ("generate --technique xwing", 'did you mean "x-wing"?'),
    ("generate --count", "--count needs a value"),
    ("generate --count --seed 1", "--count needs a value"),
    ("generate --count ten", '--count: "ten" is not a whole number'),
    ("generate --seed -1", '--seed: "-1" is not a whole number'),
    ("generate --timeout soon", '--timeout: "soon" is not a number'),
    ("generate --count 1 --count 2", "--count is given twice"),
    ("generate --store=yes", "--store takes no value"),
    ("generate hard", 'unexpected "hard"'),
    ("book My Book.yaml", "just one LAYOUT, and one with spaces in it needs quotes"),
    ("init My Books", "just one DIR,"),
    ("--verison", "did you mean --version?"),
    ("rate", '"rate" needs INPUT'),
    ("--db x.db", "name a command first"),
])
def test_a_wrong_command_line_exits_2_with_the_mend(gridpress, line, message):
    done = gridpress(*line.split(), status=2)
    assert message in done.stderr and done.stdout == ""


def test_flags_may_stand_anywhere_in_either_form(gridpress):
    plain = gridpress("generate", "--seed", 4, "--jobs", 1, "--format", "line").stdout
    assert gridpress("--format", "line", "generate", "--seed=4", "-j1").stdout == plain


def test_a_puzzle_with_dashes_for_blanks_is_no_flag(gridpress):
    assert gridpress.json("solve", PUZZLE.replace(".", "-"))[0]["puzzle"] == PUZZLE


def test_a_closed_pipe_ends_the_run_quietly(gridpress):
    with gridpress.start("generate", "--count", 10**7, "--seed", 1, "--format", "line") as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == ""
    assert process.returncode == 1


def test_results_that_cannot_be_written_are_a_failure(gridpress):
    with open("/dev/full", "w") as full:
        done = gridpress("solve", PUZZLE, stdout=full, status=1)
    assert "standard output: cannot write: the disk is full" in done.stderr


def test_long_work_shows_the_time_left_on_a_terminal_and_stops_at_ctrl_c(gridpress):
    screen, terminal = pty.openpty()
    with gridpress.start("generate", "--count", 10**7, "--level", "hard", "--format", "line",
                         stdout=subprocess.DEVNULL, stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        while b" left" not in shown:
            shown += os.read(screen, 1000)
        process.send_signal(signal.SIGINT)
    os.close(screen)
    assert re.search(rb": \d+ of 10000000, .* left", shown)
    assert process.returncode == -signal.SIGINT


def test_an_unlikely_order_shows_its_rate_of_trying(gridpress):
    screen, terminal = pty.openpty()
    with gridpress.start("generate", "--technique", "hidden-quad", "--clues", 22, "--seed", 1,
                         stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        while b"0 of 1 after" not in shown:
            shown += os.read(screen, 1000)
        process.kill()
    os.close(screen)
    assert re.search(rb"\(\d+ tries a second\): 0 of 1", shown)


def test_books_and_series_report_as_json(gridpress):
    (gridpress.folder / "b.yaml").write_text("sections: [{level: easy, count: 3}]\n")
    first, again = (gridpress.json("book", "b.yaml", "--edition", "B")[0] for _ in range(2))
    assert (first["output"], first["edition"], first["puzzles"]) == ("output/b.pdf", "B", 3)
    assert [(run["kept"], run["generated"]) for run in (first, again)] == [(0, 3), (3, 0)]
    (gridpress.folder / "s.yaml").write_text("days: {mon: easy, tue: easy}\nformats: [svg]\n")
    assert gridpress.json("newspaper", "s.yaml", "--from", "2027-01-04", "--to", "2027-01-10",
                          "--edition", "S") == [
        {"output": "output/s", "edition": "S", "issues": 2, "kept": 0, "generated": 2}]
