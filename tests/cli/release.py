"""What release 1 gave, and the same facts as read from the program under test."""

import json
import shutil
import unicodedata

from books import tool
from program import DATA

RELEASE = DATA / "release-1"


def pinned(name):
    return json.loads((RELEASE / name).read_text(encoding="utf-8"))


def pinned_lines(name):
    return list(map(json.loads, (RELEASE / name).read_text(encoding="utf-8").splitlines()))


def move_project_to(gridpress):
    """Fills the program's folder with the project, whose database it then finds by itself."""
    shutil.copytree(RELEASE / "project", gridpress.folder, dirs_exist_ok=True)
    del gridpress.env["GRIDPRESS_DB"]
    return gridpress


def grids_by_page(manifest):
    """Each page's grids in reading order, as in {"20": ["puzzle 1 QJVQD99FDWFJ"]}."""
    pages = {}
    for grid in sorted(manifest["grids"], key=lambda g: (g["page"], round(g["y"]), g["x"])):
        pages.setdefault(str(grid["page"]), []).append("{role} {number} {id}".format(**grid))
    return pages


def heading_pages(pdf, headings):
    """The pages of the PDF on which each heading has a line to itself."""
    text = unicodedata.normalize("NFKC", tool("pdftotext", "-raw", pdf, "-"))
    pages = [page.splitlines() for page in text.split("\f")]
    return {heading: [number for number, lines in enumerate(pages, 1) if heading in lines]
            for heading in headings}


def schedule(manifest):
    keys = ("date", "number", "slot", "previous", "id", "level", "puzzle", "files")
    return [{key: issue[key] for key in keys} for issue in manifest["issues"]]
