"""What users do: the guides, the daemon, the launcher and the studio."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from urllib.request import Request, urlopen

import pytest

from program import ROOT
from stocking import wait_for
from test_daemon import configure, log, logged, stock
from test_daemon import test_fifty_kills_lose_no_committed_puzzle  # noqa: F401
from test_guides import test_the_commands_in_a_guide_work  # noqa: F401
from wine import DRIVE, UNPACKED, USER, on_linux, start, windows_path

LAUNCHER = UNPACKED / "Open gridpress.exe"


def test_the_daemon_runs_alone_reloads_on_ctrl_break_and_stops_on_ctrl_c(gridpress, test_programs):
    def press(key):
        print(key, end="", file=keys.stdin, flush=True)

    configure("{level: easy, stock: 5}")
    command = f'"{windows_path(UNPACKED)}\\bin\\gridpress.exe" daemon --config pools.yaml'
    with open("log", "w") as file, start(test_programs / "bystander.exe", "keys", command,
                                         stderr=file, env=gridpress.env) as keys:
        try:
            logged("all pools are full")
            assert "Ctrl-Break" in gridpress("daemon", "--config", "pools.yaml", status=1).stderr
            configure("{level: easy, stock: 9}")
            press("b")
            logged("all pools are full", 2)
        finally:
            press("c")
        assert keys.communicate(timeout=120)[0] == "status 0\n", log()
    assert stock(gridpress) == [9]
    assert [path.name for path in gridpress.folder.glob("puzzles.db*")] == ["puzzles.db"]


@pytest.fixture
def addresses():
    """Stands in for the browser. The function waits until it has been sent to so many pages."""
    def opened(count):
        wait_for(lambda: note.exists() and len(note.read_text().split()) == count, "a browser")
        return note.read_text().split()

    note = DRIVE / "opened.txt"
    note.unlink(missing_ok=True)
    key = r"HKCR\http\shell\open"
    start("reg", "delete", key, "/f").communicate()
    start("reg", "add", rf"{key}\command", "/ve", "/f", "/d",
          rf"C:\windows\system32\cmd.exe /c echo %1 >>{windows_path(note)}").communicate()
    return opened


def call(address, route, body=None):
    host, _, secret = address.partition("?secret=")
    return json.load(urlopen(Request(f"{host}api/{route}", body, {"X-Gridpress-Secret": secret})))


def test_the_launcher_opens_one_studio_in_documents_until_it_is_quit(gridpress, addresses):
    assert "(GUI)" in subprocess.check_output(["file", LAUNCHER], text=True)
    with start(LAUNCHER, env={**os.environ, "OneDrive": windows_path(USER)}) as studio:
        [address] = addresses(1)
        try:
            project = call(address, "project")
            assert start(LAUNCHER).wait(120) == 0
            assert addresses(2) == [address, address]
        finally:
            call(address, "quit", b"")
        assert studio.wait(120) == 0
    folder = USER / "Documents" / "Puzzle books"
    assert project["folder"] == windows_path(folder).replace("\\", "/")
    assert "OneDrive keeps" in project["warning"]
    assert [path.name for path in folder.iterdir()] == ["db"]


@pytest.mark.parametrize("ending", ["", "\\"])
def test_a_project_dropped_on_the_launcher_opens_with_its_ledger(gridpress, addresses, ending):
    folder = Path("Moje [2] 数独 & żółć")
    (folder / "db").mkdir(parents=True)
    (folder / "book.yaml").write_text("edition: first\nsections: [{size: 6, count: 2}]\n")
    on_linux("book", "book.yaml", cwd=folder)
    with start(LAUNCHER, windows_path(folder) + ending) as studio:
        [address] = addresses(1)
        try:
            project, ledger = call(address, "project"), call(address, "ledger")
        finally:
            call(address, "quit", b"")
        assert studio.wait(120) == 0
    assert project["folder"] == windows_path(folder).replace("\\", "/")
    assert [edition["name"] for edition in ledger["editions"]] == ["first"]


def test_the_studio_makes_books_and_a_series_in_both_browsers():
    folder = DRIVE / "é t"  # short, as the browser keeps a socket in it
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    flow = "makes a KDP book with a picture"
    done = subprocess.run(["node", "--test", "--test-reporter=tap", f"--test-name-pattern={flow}",
                           Path("tests/review/publishing.test.js")], cwd=ROOT, text=True,
                          env={**os.environ, "TMPDIR": str(folder)}, stdout=subprocess.PIPE)
    passes = re.findall(rf"(?m)^ *ok 1 - {flow}[^#\n]*$", done.stdout)
    assert done.returncode == 0 and len(passes) == 2, done.stdout
