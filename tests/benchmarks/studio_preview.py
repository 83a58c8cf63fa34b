#!/usr/bin/env python3
"""Times a change of look in the studio beside a full build, for a book of 1,000 puzzles.

A change is all that the page asks for: the edit, the save, the preview and two facing pages. The
figures are processor time. Fails if a change takes a tenth of the first build or more. With
--slowest it prints only the seconds of the slowest change.
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "cli"))
from program import Program  # noqa: E402
from servers import Studio  # noqa: E402

ALLOWED_SHARE = 0.1
ROUNDS = 7
LAYOUT = """title: A Thousand Puzzles
printer: kdp
front: [title, copyright, contents, rules, how_to]
sections:
  - {level: easy, count: 300, per_page: 2}
  - {level: medium, count: 300, per_page: 2}
  - {level: hard, count: 250, per_page: 2}
  - {level: expert, count: 150, per_page: 2}
solutions: {per_page: 6}
"""
CHANGES = {"/theme": ("classic", "plain"), "/fonts/digits": ("DejaVu Sans", "Roboto"),
           "/grid/shade": ("true", "false"), "/page/size": ("7x10in", "6x9in")}


def build_seconds(gridpress):
    process = gridpress.start("book", "book.yaml", "--cover", "cover.pdf", "--seed", 1, "--jobs", 1)
    said = process.stderr.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(said)
    return usage.ru_utime + usage.ru_stime


def change_seconds(studio, at, value):
    clock = ~studio.process.pid << 3 | 2  # Linux's name for a whole process's processor clock
    layout = studio.get("layout", path="book.yaml")
    start = time.clock_gettime(clock)
    text = studio.edit(layout["text"], "set", at, value=value)["text"]
    studio.post("layout/save", path="book.yaml", text=text, version=layout["version"])
    assert not studio.preview(text)["faults"]
    for page in (200, 201):
        studio.page(page)
    return time.clock_gettime(clock) - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        gridpress = Program(folder)
        (gridpress.folder / "book.yaml").write_text(LAYOUT)
        first, again = build_seconds(gridpress), build_seconds(gridpress)
        with Studio(gridpress) as studio:
            studio.preview(LAYOUT)
            changes = {at: statistics.median([change_seconds(studio, at, values[turn % 2])
                                              for turn in range(2 * ROUNDS)][::2])
                       for at, values in CHANGES.items()}
    if "--slowest" in sys.argv:
        return print(max(changes.values()))
    print(f"The first build takes {first:.2f} s, and one that keeps its puzzles {again:.2f} s.\n")
    print("| Change | Seconds | Share of the first | Of the second |\n|---|--:|--:|--:|")
    for at, seconds in changes.items():
        print(f"| {at} | {seconds:.3f} | {seconds / first:.1%} | {seconds / again:.1%} |")
    return max(changes.values()) >= ALLOWED_SHARE * first


if __name__ == "__main__":
    sys.exit(main())
