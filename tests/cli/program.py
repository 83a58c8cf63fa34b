"""Runs gridpress as a user would."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests" / "data"
PROGRAM = str(Path(os.environ.get("GRIDPRESS", ROOT / "build" / "gridpress")).resolve())
SANITIZED = bool(os.environ.get("GRIDPRESS_SANITIZE"))
# Without nameless files, what is staged has a hidden name, which `kill -9` leaves behind.
STAGES_NAMELESS = os.environ.get("GRIDPRESS_OS", "linux") == "linux"

# A sanitizer's report must not pass for the program's own exit status 1.
SANITIZER_STATUS = "exitcode=99"

# A process under a file size limit would cut short the coverage counts that all runs share.
NO_COVERAGE = {"GCOV_PREFIX": os.devnull, "GCOV_ERROR_FILE": os.devnull}


class Program:
    def __init__(self, folder):
        self.folder = Path(folder)
        self.db = self.folder / "puzzles.db"
        self.env = {
            **os.environ,
            "GRIDPRESS_DB": str(self.db),
            "XDG_DATA_HOME": str(self.folder / "data-home"),
        }
        for name in ("ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"):
            self.env[name] = f"{SANITIZER_STATUS}:{os.environ.get(name, '')}"

    def start(self, *args, env=None, **options):
        """Starts a command and returns its Popen. In `env`, None unsets a variable."""
        if "preexec_fn" in options:
            env = {**(env or {}), **NO_COVERAGE}
        merged = {k: v for k, v in {**self.env, **(env or {})}.items() if v is not None}
        defaults = {"cwd": self.folder, "stdin": subprocess.DEVNULL, "encoding": "utf-8",
                    "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen([PROGRAM, *map(str, args)], env=merged, **{**defaults, **options})

    def __call__(self, *args, status=0, input=None, **options):
        """Runs a command, checks its exit status, and returns it with .stdout and .stderr."""
        if input is not None:
            options["stdin"] = subprocess.PIPE
        with self.start(*args, **options) as process:
            try:
                stdout, stderr = process.communicate(input, timeout=300)
            finally:
                process.kill()
        assert process.returncode == status, f"{args} gave {process.returncode}:\n{stderr}"
        return subprocess.CompletedProcess(args, process.returncode, stdout, stderr)

    def json(self, *args, **options):
        """Runs a command with `--format json` and returns the object on each line."""
        lines = self(*args, "--format", "json", **options).stdout.splitlines()
        return [json.loads(line) for line in lines]
