"""What the tests of newspaper series share. 2027-01-04 is a Monday."""

import json
from pathlib import Path

import yaml

SIX_DAYS = dict.fromkeys(["mon", "tue", "wed", "thu", "fri", "sat"], "easy")


def write_series(name="paper", **keys):
    """Without PDFs unless they are asked for, since the calendar's tests need none."""
    layout = {"start": "2027-01-04", "days": SIX_DAYS, "formats": ["json"], **keys}
    layout = {key: value for key, value in layout.items() if value is not None}
    Path(f"{name}.yaml").write_text(yaml.safe_dump(layout), encoding="utf-8")


def issues_in(folder):
    return json.loads(Path(folder, "manifest.json").read_text(encoding="utf-8"))["issues"]


def export(gridpress, first, last, *flags, folder="out", layout="paper.yaml"):
    """Returns the manifest's issues."""
    gridpress("newspaper", layout, "--from", first, "--to", last, "-o", folder, *flags)
    return issues_in(folder)


def refusal(gridpress, first, last, *flags, status=1):
    return gridpress("newspaper", "paper.yaml", "--from", first, "--to", last, "-o", "out", *flags,
                     status=status).stderr


def calendar_of(issues):
    return [(issue["date"], issue["number"], issue["previous"]) for issue in issues]
