"""Times gridpress beside other programs, in one run, and prints a Markdown table of the ratios.

Times are CPU time for whole commands on one thread, start-up and printing included, and the best
of several rounds. Rows whose peer or data is not given are left out.
"""

import argparse
import json
import os
import resource
import shlex
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator

import studio_preview

BUILD = Path(__file__).resolve().parents[2] / "build"
GRIDPRESS = shlex.quote(str(BUILD / "gridpress"))
TIME_ENGINE = BUILD / "tests" / "time_engine"

BOOK = """\
title: Benchmark
sections: [{level: easy, count: 1000, per_page: 4}]
solutions: {per_page: 4}
"""

# Work, our flags, our count, sgt-solo's parameters, its count, the target ratio.
GENERATING = [
    ("easy", "--level easy", 20000, "3x3db", 1000, 20),
    ("medium", "--level medium", 5000, "3x3db", 1000, 11),
    ("hard", "--level hard", 2000, "3x3di", 200, 20),
    ("expert", "--level expert", 1000, "3x3de", 100, 20),
    ("extreme", "--level extreme", 500, "3x3de", 100, 10),
    ("easy, stored", "--level easy --store", 5000, "3x3db", 1000, 8),
    ("easy 16x16", "--level easy --size 16", 500, "4x4db", 50, 10),
    ("easy jigsaw", "--level easy --variant jigsaw", 1000, "9jdb", 100, 10),
    ("medium killer", "--level medium --variant killer", 200, "3x3kdi", 50, 12),
    *((f"medium {variant}", f"--level medium --variant {variant}", 200, "3x3kdi", 50, 4)
      for variant in ("consecutive", "kropki", "xv", "greater-than", "odd-even", "thermo", "arrow",
                      "sandwich", "anti-knight", "anti-king", "non-consecutive")),
]


@dataclass(frozen=True)
class Job:
    """A shell command that deals with `count` puzzles."""
    command: str
    count: int
    by_wall_clock: bool = False
    prints_own_time: bool = False


@dataclass
class Row:
    work: str
    ours: Job
    peer_name: str
    peer: Job
    target: float


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_once(job: Job) -> float:
    for leftover in Path().glob("bench.db*"):
        leftover.unlink()
    clock = time.perf_counter if job.by_wall_clock else cpu_seconds
    start = clock()
    done = subprocess.run(job.command, shell=True, stderr=subprocess.PIPE,
                          stdout=subprocess.PIPE if job.prints_own_time else subprocess.DEVNULL,
                          env={**os.environ, "GRIDPRESS_DB": "bench.db"})
    if done.returncode != 0:
        raise SystemExit(f"{job.command} failed:\n{done.stderr.decode()}")
    return (float(done.stdout) if job.prints_own_time else clock() - start) / job.count


def generate(flags: str, count: int, jobs: int = 1) -> str:
    """The format is the barest that can hold the puzzles."""
    form = "json" if "--variant" in flags else "line"
    printing = "" if "--store" in flags else f"--format {form}"
    return f"{GRIDPRESS} generate {flags} --count {count} --seed 1 --jobs {jobs} {printing}"


def generating_rows(options: argparse.Namespace) -> Iterator[Row]:
    for work, flags, count, parameters, peer_count, target in GENERATING:
        peer = Job(f"sgt-solo --generate {peer_count} '{parameters}#1'", peer_count)
        yield Row(f"generate {work}", Job(generate(flags, count), count),
                  f"sgt-solo {parameters}", peer, target)
    yield Row("generate medium samurai",
              Job(generate("--level medium --variant samurai", 100), 100),
              "five of sgt-solo 3x3db", Job("sgt-solo --generate 1000 '3x3db#1'", 200), 0.5)
    if options.crate:
        yield Row("generate easy", Job(generate("--level easy", 20000), 20000),
                  "sudoku crate, unrated", Job(f"{options.crate} generate 10000", 10000), 2)


def book(name: str, layout: str) -> Job:
    Path(f"{name}.yaml").write_text(layout)
    return Job(f"{GRIDPRESS} book {name}.yaml --seed 1 --jobs 1", 1000)


def book_rows(_: argparse.Namespace) -> Iterator[Row]:
    printed = "sgt-solo --generate 1000 --print 2x2 --with-solutions 3x3db > b.ps && ps2pdf b.ps"
    yield Row("book of 1,000 easy", book("easy", BOOK),
              "sgt-solo and ps2pdf", Job(printed, 1000), 15)
    steady = book("steady", studio_preview.LAYOUT)
    yield Row("steady book of 1,000 in four levels", steady,
              "grading: none", book("ungraded", studio_preview.LAYOUT + "grading: none\n"), 0.33)
    change = f"GRIDPRESS={GRIDPRESS} {shlex.join([sys.executable, '-B', studio_preview.__file__])}"
    yield Row("the studio's preview of a change",
              Job(f"{change} --slowest", 1, prints_own_time=True),
              "building that book", Job(steady.command, 1), 10)


def write_set(name: str, puzzles: list[str], copies: int = 1) -> int:
    Path(name).write_text("".join(f"{puzzle}\n" for puzzle in puzzles) * copies)
    return len(puzzles) * copies


def fresh_puzzles(count: int) -> list[str]:
    command = generate("--clues 22-30", count)
    return subprocess.run(command, shell=True, check=True, capture_output=True,
                          text=True).stdout.split()


def solving_rows(options: argparse.Namespace) -> Iterator[Row]:
    sets = {"fresh": write_set("fresh.txt", fresh_puzzles(5000), 40)}
    for name, copies in (("17-clue", 60), ("top1465", 40), ("hardest", 10)):
        if options.data:
            puzzles = (options.data / "solver" / f"{name}.txt").read_text().split()
            sets[name] = write_set(f"{name}.txt", puzzles, copies)
    peers = [("sudoku crate", options.crate and f"{options.crate} solve"), ("tdoku", options.tdoku)]
    for name, count in sets.items():
        ours = Job(f"{GRIDPRESS} solve {name}.txt --format line --jobs 1", count)
        for peer_name, command in peers:
            if command:
                peer = Job(f"{command} < {name}.txt", count)
                yield Row(f"solve {name}", ours, peer_name, peer, 1)
    if options.crate:
        count = write_set("forms.txt", fresh_puzzles(5000), 4)
        yield Row("canonical form", Job(f"{TIME_ENGINE} canonical forms.txt 1", count),
                  "sudoku crate", Job(f"{options.crate} canonical < forms.txt", count), 3)


def marked_rows(options: argparse.Namespace) -> Iterator[Row]:
    if not (options.data and options.iss):
        return
    lines = (options.data / "variants.jsonl").read_text().splitlines()
    for number, puzzle in enumerate(map(json.loads, lines), 1):
        if "marks" in puzzle:
            del puzzle["solution"]
            name = f"marked-{number}.jsonl"
            count = write_set(name, [json.dumps(puzzle)], 200)
            yield Row(f"solve {puzzle['variant']}, line {number}",
                      Job(f"{GRIDPRESS} solve {name} --format json --jobs 1", count),
                      "Interactive Sudoku Solver",
                      Job(f"head -n 1 {name} | {options.iss}", 1, prints_own_time=True), 1)


def release_rows(options: argparse.Namespace) -> Iterator[Row]:
    if not options.release:
        return
    write_set("classic.txt", fresh_puzzles(5000), 20)
    write_set("few.txt", fresh_puzzles(2000))
    jobs = {f"generate {work}": Job(generate(flags, count), count)
            for work, flags, count, *_ in GENERATING
            if "--variant" not in flags or flags.endswith(("jigsaw", "killer"))}
    jobs["book"] = book("easy", BOOK)
    jobs["solve"] = Job(f"{GRIDPRESS} solve classic.txt --format line --jobs 1", 100000)
    jobs["rate"] = Job(f"{GRIDPRESS} rate few.txt --format json --jobs 1", 2000)
    for work, ours in jobs.items():
        yield Row(f"{work}, beside the release", ours, "the release",
                  Job(ours.command.replace(GRIDPRESS, options.release), ours.count), 1)


def rating_rows(options: argparse.Namespace) -> Iterator[Row]:
    if options.data and options.skfr:
        rows = (options.data / "ratings.tsv").read_text().splitlines()[1:]
        count = write_set("rated.txt", [row.split()[0] for row in rows])
        yield Row("rate the reference set",
                  Job(f"{GRIDPRESS} rate rated.txt --format json --jobs 1", count),
                  "skfr", Job(f"{options.skfr} --input=rated", count), 2)
    count = write_set("mixed.txt", fresh_puzzles(5000))
    for work, command in (("generate", lambda jobs: generate("--level hard", count, jobs)),
                          ("rate", lambda jobs: f"{GRIDPRESS} rate mixed.txt --jobs {jobs}")):
        yield Row(f"{work} --jobs 2, wall clock", Job(command(2), count, True),
                  "one thread", Job(command(1), count, True), 1.8)


def show_time(seconds: float) -> str:
    return f"{seconds * 1e3:.3g} ms" if seconds >= 1e-3 else f"{seconds * 1e6:.3g} µs"


def parse_options() -> argparse.Namespace:
    def program(path: str) -> str:
        return shlex.quote(os.path.abspath(path))

    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--data", type=lambda path: Path(path).resolve(), metavar="FOLDER",
                        help="has ratings.tsv, solver/{17-clue,top1465,hardest}.txt, and "
                             "variants.jsonl in gridpress's JSON")
    parser.add_argument("--crate", type=program, metavar="PROGRAM",
                        help="wraps the Rust sudoku crate: takes `generate N`, or `solve` or "
                             "`canonical` with puzzles on standard input")
    parser.add_argument("--tdoku", type=program, metavar="PROGRAM",
                        help="wraps tdoku: counts up to two for each puzzle on standard input")
    parser.add_argument("--skfr", type=program, metavar="PROGRAM", help="the skfr rater")
    parser.add_argument("--iss", type=program, metavar="PROGRAM",
                        help="wraps the Interactive Sudoku Solver: takes one puzzle's JSON on "
                             "standard input, and prints the least seconds in which it is read, "
                             "set up and counted up to two")
    parser.add_argument("--release", type=program, metavar="PROGRAM",
                        help="an earlier gridpress, for the work that it can do")
    parser.add_argument("--only", default="", metavar="TEXT", help="rows whose name has this")
    parser.add_argument("--rounds", type=int, default=3, metavar="N")
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    print("| Work | gridpress | Peer | Its time | Ratio | Target |\n|---|--:|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for rows in (generating_rows, book_rows, solving_rows, marked_rows, rating_rows,
                     release_rows):
            for row in (row for row in rows(options) if options.only in row.work):
                # Taking turns, the two meet the same load on the machine.
                rounds = [(run_once(row.ours), run_once(row.peer)) for _ in range(options.rounds)]
                ours, peer = map(min, zip(*rounds))
                missed = " (missed)" if peer / ours < row.target else ""
                print(f"| {row.work} | {show_time(ours)} | {row.peer_name} | {show_time(peer)} "
                      f"| {peer / ours:.3g} | {row.target}{missed} |", flush=True)


if __name__ == "__main__":
    main()
