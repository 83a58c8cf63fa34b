"""Whatever goes wrong for a command that writes, the files and the ledger stay as they were."""

import ctypes
import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

import program
from program import Program, STAGES_NAMELESS
from stocking import disk_of, lines, sql, stock_up, wait_for

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
NOBODY = 65534
LAYOUTS = {
    "book.yaml": "sections: [{level: easy, count: 2}]",
    "paper.yaml": "days: {mon: easy, tue: easy}\nformats: [pdf]",
}
BOOK = "book book.yaml -o out/book.pdf"
NEWSPAPER = "newspaper paper.yaml --from 2027-01-04 --to 2027-01-05 -o out"
DATABASE_WRITERS = {
    "book": BOOK,
    "newspaper": NEWSPAPER,
    "export": "export -o out/all.json",
    "export-grids": "export --format pdf --count 2 -o out",
    "backup": "backup out/copy.db",
}
FILE_WRITERS = {
    **DATABASE_WRITERS,
    "draw": "draw puzzle.txt -o out/grid.pdf",
    "explain": "explain puzzle.txt -o out/steps.pdf",
    "init": "init out",
}
ADDERS = {"import": "import more.txt", "merge": "merge other.db"}


def each(commands):
    return pytest.mark.parametrize("line", commands.values(), ids=commands.keys())


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    run = Program(tmp_path_factory.mktemp("model"))
    for name, text in {**LAYOUTS, "puzzle.txt": PUZZLE}.items():
        (run.folder / name).write_text(text)
    stock_up(run, 20, "--level", "easy")
    (run.folder / "more.txt").write_text("\n".join(lines(run, 200, "--level", "easy", seed=2)))
    run("import", "more.txt", "--db", "other.db")
    run("backup", "out/copy.db")
    for name in ("book.pdf", "all.json", "grid.pdf", "steps.pdf"):
        (run.folder / "out" / name).write_text("earlier")
    return run.folder


@pytest.fixture
def press(gridpress, model):
    """A folder with a stock, two layouts, puzzles to add, and earlier output in out/."""
    shutil.copytree(model, gridpress.folder, dirs_exist_ok=True)
    return gridpress


def files(folder):
    """What is in the folder, but for the database in use, which state() reads."""
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes()
            for path in folder.rglob("*") if not path.name.startswith("puzzles.db")}


def state(run):
    tables = sql(run.db, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return files(run.folder), {name: sql(run.db, f"SELECT * FROM {name}") for (name,) in tables}


def assert_refused(run, line, message, **options):
    before = state(run)
    done = run(*line.split(), status=1, **options)
    assert message in done.stderr and done.stdout == ""
    assert state(run) == before


@each(FILE_WRITERS)
def test_a_disk_that_fills_under_the_output_changes_nothing(press, line):
    # A reader keeps the database's side files in being, so that only the output has to grow.
    with closing(sqlite3.connect(press.db)) as reader:
        reader.execute("SELECT count(*) FROM puzzles").fetchall()
        assert_refused(press, line, ": cannot write", **disk_of(2000))


@each({"book": BOOK, "newspaper": NEWSPAPER, **ADDERS})
def test_a_disk_that_fills_under_the_database_changes_nothing(press, line):
    assert_refused(press, line, "puzzles.db", **disk_of(33_000))


@pytest.fixture
def user(model, monkeypatch):
    """The same for someone who is not root, in a folder that they can reach."""
    with tempfile.TemporaryDirectory() as name:
        run = Program(shutil.copytree(model, Path(name) / "press"))
        options = {}
        if os.geteuid() == 0:
            monkeypatch.setattr(program, "PROGRAM", shutil.copy(program.PROGRAM, name))
            for path in [Path(name), *Path(name).rglob("*")]:
                os.chown(path, NOBODY, NOBODY)
            options = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        yield run, options


def test_a_read_only_folder_file_or_database_is_refused(user):
    run, options = user
    (run.folder / "out").chmod(0o555)
    for line in FILE_WRITERS.values():
        assert_refused(run, line, "permission denied", **options)
    (run.folder / "out").chmod(0o755)
    (run.folder / "out/book.pdf").chmod(0o444)
    assert_refused(run, BOOK, "out/book.pdf: cannot write: permission denied", **options)
    run.db.chmod(0o444)
    before = run.db.read_bytes(), files(run.folder)
    for line in ["book book.yaml", NEWSPAPER, *ADDERS.values()]:
        assert "check the permissions" in run(*line.split(), status=1, **options).stderr
    assert (run.db.read_bytes(), files(run.folder)) == before


def test_a_reader_who_cannot_write_is_stopped_when_the_owner_writes(user):
    run, options = user
    stock_up(run, 1500, "--size", 6, "--level", "easy")
    before = run("list", "--format", "json").stdout
    run.db.chmod(0o444)
    assert run("list", "--format", "json", **options).stdout == before
    with run.start("list", "--format", "json", **options) as reader:
        first = reader.stdout.readline()  # it now waits on a full pipe, partway through
        run.db.chmod(0o644)
        run("import", "more.txt")
        assert before.startswith(first + reader.stdout.read())
        assert reader.wait() == 1 and "run the command again" in reader.stderr.read()


def test_a_read_only_database_of_format_1_is_read_and_left_as_it_is(user):
    run, options = user
    released = program.DATA / "databases" / "format-1.db"
    shutil.copyfile(released, run.db)
    run.db.chmod(0o444)
    assert len(run.json("editions", **options)) == 3
    run("verify", **options)
    assert run.json("list", "--teaches", "hidden-single", **options)
    run("book", "book.yaml", "--draft", **options)
    assert "check the permissions" in run("lock", "paper", status=1, **options).stderr
    assert run.db.read_bytes() == released.read_bytes()


@pytest.mark.parametrize("line, message", [
    ("book book.yaml --manifest book.yaml", "own inputs"),
    ("book book.yaml --manifest config/levels.yaml", "own inputs"),
    ("book book.yaml --manifest puzzles.db", "own inputs"),
    ("book book.yaml --manifest puzzles.db-wal", "own inputs"),
    ("book book.yaml --manifest other.db", "is a database"),
    ("book book.yaml -o a.pdf --cover a.pdf", "two outputs"),
    ("book book.yaml -o a.pdf --manifest a.pdf/b.json", "two outputs"),
    ("book book.yaml --manifest -", "no name for a file"),
    pytest.param(f"book book.yaml --cover {'x' * 300}.pdf", "too long", id="long-name"),
    ("newspaper paper.yaml --from 2027-01-04 --to 2027-01-04 -o paper.yaml", "not a folder"),
    ("draw input.pdf -o ./input.pdf", "own inputs"),
    ("explain puzzle.txt -o input.pdf", "own inputs"),
    ("draw puzzle.txt -o database.pdf", "is a database"),
    ("explain puzzle.txt -o database.pdf", "is a database"),
    ("export -o puzzles.db", "own inputs"),
    ("export -o puzzles.db-wal", "own inputs"),
    ("export -o out/copy.db", "is a database"),
    ("backup puzzles.db", "database itself"),
    ("backup puzzles.db-wal", "gridpress: "),
    ("backup other.db", "not an earlier backup"),
])
def test_an_output_that_would_destroy_something_or_cannot_be_named_is_refused(press, line, message):
    Path("input.pdf").symlink_to("puzzle.txt")
    Path("database.pdf").symlink_to("other.db")
    assert_refused(press, line, message)


def make_foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE puzzles (name)")


@pytest.mark.parametrize("spoil, message", [
    (make_foreign, "not a gridpress database"),
    (lambda path: sql(path, "PRAGMA user_version = 99"), "newer version"),
    (lambda path: path.write_bytes(path.read_bytes()[:20480]), "damaged"),
], ids=["foreign", "newer", "damaged"])
def test_nothing_is_made_from_a_bad_database_and_it_stays_as_it_is(press, spoil, message):
    bad = Path(shutil.copy(press.db, "bad.db"))
    spoil(bad)
    for line in [*DATABASE_WRITERS.values(), *ADDERS.values(), f"{BOOK} --draft",
                 "draw 7K3M -o out/grid.pdf", "generate --store"]:
        assert_refused(press, f"{line} --db bad.db", message)
    assert_refused(press, "merge bad.db", message)


def has_staged_a_file(process):
    """Whether it has a file of out/ open or under a hidden name. If it has, it is left stopped."""
    process.send_signal(signal.SIGSTOP)
    assert os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED).si_code == os.CLD_STOPPED
    staged = any("/out/" in os.readlink(path) for path in Path(f"/proc/{process.pid}/fd").iterdir())
    staged = staged or any(Path("out").glob(".gridpress-*.part"))
    if not staged:
        process.send_signal(signal.SIGCONT)
    return staged


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "kill"])
@each({
    "book": f"{BOOK} --manifest held",
    "newspaper": NEWSPAPER,
    "export": "export --format png --dpi 1200 -o out --db other.db",
})
def test_a_command_stopped_half_way_through_its_files_changes_nothing(press, line, number):
    # The book and the newspaper cannot finish, since nobody reads the pipe that their last file is.
    os.mkfifo("held")
    os.mkfifo("out/proof.pdf")
    before = state(press)
    with press.start(*line.split()) as process:
        try:
            wait_for(lambda: has_staged_a_file(process), "a staged file")
            process.send_signal(number)
            process.send_signal(signal.SIGCONT)
            readers = [os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
                       for pipe in ("held", "out/proof.pdf")]
            assert process.wait(120) == -number
        finally:
            process.kill()
    for reader in readers:
        os.close(reader)
    for side_file in press.folder.glob("other.db-*"):
        side_file.unlink()
    if number == signal.SIGKILL and not STAGES_NAMELESS:
        for part in press.folder.rglob(".gridpress-*.part"):
            part.unlink()
        Path("out/.gridpress-lock").unlink(missing_ok=True)  # POSIX cannot lock a folder itself
    assert state(press) == before


def part_files_made(folder, action):
    """The hidden names that came into the folder during the action, however briefly."""
    libc, in_create = ctypes.CDLL(None), 0x100
    with open(libc.inotify_init1(os.O_NONBLOCK), "rb", buffering=0) as events:
        assert libc.inotify_add_watch(events.fileno(), os.fsencode(folder), in_create) > 0
        action()
        return [name.decode() for name in re.findall(rb"\.gridpress-\w+\.part", events.read())]


@pytest.mark.skipif(not STAGES_NAMELESS, reason="staged files have random names")
def test_the_next_run_clears_what_a_kill_leaves_as_a_file_is_replaced(press):
    def draw():
        press(*FILE_WRITERS["draw"].split())

    before = set(os.listdir("out"))
    [name] = part_files_made("out", draw)
    shutil.copy("out/grid.pdf", Path("out", name))
    draw()
    assert set(os.listdir("out")) == before


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "kill"])
def test_a_stopped_import_leaves_a_sound_database_and_can_be_run_again(press, number):
    with press.start("import", "-", stdin=subprocess.PIPE) as process:
        try:
            # More than a pipe holds, so it is under way when this returns.
            process.stdin.write(Path("more.txt").read_text() + "\n" * 200_000)
            process.stdin.flush()
            process.send_signal(number)
            process.communicate(timeout=120)
        finally:
            process.kill()
    assert process.returncode == -number
    press("import", "more.txt")
    assert press.json("verify")[0]["checked"] == 220


def test_an_import_that_fills_the_disk_says_how_much_it_added(press):
    Path("many.txt").write_text("\n".join(lines(press, 4000, "--level", "easy", seed=3)))
    done = press("import", "many.txt", "--jobs", 1, "--format", "json", status=1,
                 **disk_of(1_000_000))
    [(stored,)] = sql(press.db, "SELECT count(*) - 20 FROM puzzles")
    assert 0 < stored < 4000 and json.loads(done.stdout)["added"] == stored
    assert "Import it again" in done.stderr
    assert press.json("import", "many.txt")[0]["added"] == 4000 - stored


def catches_ctrl_c(process):
    caught = re.search(r"SigCgt:\s*(\w+)", Path(f"/proc/{process.pid}/status").read_text())[1]
    return int(caught, 16) >> (signal.SIGINT - 1) & 1


@each({"book": BOOK, "newspaper": NEWSPAPER, **ADDERS})
def test_ctrl_c_ends_a_wait_for_another_writer(press, line):
    before = state(press)
    with closing(sqlite3.connect(press.db)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        with press.start(*line.split()) as process:
            try:
                wait_for(lambda: catches_ctrl_c(process), "the work to start")
                process.send_signal(signal.SIGINT)
                assert process.wait(120) == -signal.SIGINT
            finally:
                process.kill()
    assert state(press) == before


@each({name: name + " more.txt" for name in ("solve", "rate")} | {
    "explain": "explain puzzle.txt", "list": "list", "export": "export", "help": "--help",
    "stats": "stats", "templates": "templates"})
def test_a_closed_pipe_is_quiet_and_a_full_one_is_an_error(press, line):
    reader, writer = os.pipe()
    os.close(reader)
    assert press(*line.split(), stdout=writer, status=1).stderr == ""
    os.close(writer)
    with open("/dev/full", "w") as full:
        assert "the disk is full" in press(*line.split(), stdout=full, status=1).stderr


def test_results_with_nowhere_to_go_are_a_failure_and_stay_out_of_other_files(press):
    before = state(press)
    done = press("list", status=1, preexec_fn=lambda: os.close(1))
    assert "standard output: cannot write" in done.stderr and state(press) == before
