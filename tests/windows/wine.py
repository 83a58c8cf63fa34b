"""The Wine prefix that scripts/test-windows has made."""

import getpass
import os
import subprocess
from pathlib import Path

from program import ROOT

PREFIX = Path(os.environ["WINEPREFIX"])
DRIVE = PREFIX / "drive_c"
USER = DRIVE / "users" / getpass.getuser()
UNPACKED = Path(os.environ["GRIDPRESS_UNPACKED"])
BUILT = ROOT / "build-windows" / "tests"


def windows_path(path):
    return "C:\\" + "\\".join(Path(path).absolute().relative_to(DRIVE).parts)


def unix_path(path):
    return DRIVE / path.removeprefix("C:\\").replace("\\", "/")


def start(*command, **options):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([os.environ["WINE"], *map(str, command)], **{**pipes, **options})


def on_linux(*arguments, **options):
    return subprocess.run([ROOT / "build" / "gridpress", *map(str, arguments)], check=True,
                          stdout=subprocess.PIPE, encoding="utf-8", **options).stdout
