"""Follows each guide in an empty folder, as a reader would.

A yaml block whose first line is `# NAME.yaml` is saved under that name, a csv block as class.csv,
and every sh block is run, in order, in one shell. Commands that cannot run here are in console
blocks.
"""

import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from program import PROGRAM, ROOT

GUIDES = sorted((ROOT / "docs" / "guides").glob("*.md"))
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def script_of(guide):
    steps = []
    for language, text in BLOCK.findall(guide.read_text()):
        name = re.match(r"# (\S+\.yaml)\n", text)
        if language == "yaml" and name:
            steps.append(f"mkdir -p {Path(name[1]).parent}")
            steps.append(f"printf %s {shlex.quote(text)} > {name[1]}")
        elif language == "csv":
            steps.append(f"printf %s {shlex.quote(text)} > class.csv")
        elif language == "sh":
            steps.append(text)
    return "\n".join(steps)


def test_each_job_has_a_guide():
    names = {guide.stem for guide in GUIDES}
    assert names >= {"kdp-book", "worksheets", "stocking", "newspaper", "reviewing", "volumes",
                     "class", "packs",
                     "puzzle-editor"}


@pytest.mark.parametrize("guide", GUIDES, ids=lambda guide: guide.stem)
def test_the_commands_in_a_guide_work(gridpress, guide):
    script = script_of(guide)
    assert re.search(r"^gridpress ", script, re.MULTILINE)
    env = {**gridpress.env, "HOME": str(gridpress.folder),
           "PATH": f"{Path(PROGRAM).parent}:{os.environ['PATH']}"}
    del env["GRIDPRESS_DB"]
    done = subprocess.run(["bash", "-ex", "-c", script], env=env, stdin=subprocess.DEVNULL,
                          capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr[-3000:]


def prose_of(page):
    return BLOCK.sub("", page.read_text())


def links_in(page):
    """Each link's file, and the heading that it names there, if any."""
    prose = re.sub(r"`[^`\n]*`", "", prose_of(page))
    return [((page.parent / target).resolve() if target else page, heading)
            for target, heading in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", prose)]


def headings_in(page):
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)}


def test_links_between_the_docs_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        for target, heading in links_in(page):
            assert target.exists(), f"{page.name} links to {target}"
            assert not heading or heading in headings_in(target), f"{page.name}: #{heading}"


def test_the_readme_links_to_every_page():
    linked = {target for target, _ in links_in(ROOT / "README.md")}
    assert set((ROOT / "docs").resolve().rglob("*.md")) <= linked
