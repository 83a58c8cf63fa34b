"""Builds books, and reads their PDFs with other people's tools."""

import json
import re
import subprocess
from collections import defaultdict
from pathlib import Path

import numpy
import yaml
from PIL import Image

from sat import places_of

WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')


def tool(*args, stdin=None):
    """Runs a tool, which must have no complaint, and returns what it prints."""
    done = subprocess.run(list(map(str, args)), stdin=stdin, capture_output=True, encoding="utf-8")
    complaints = done.stderr.replace("no word list\n", "")  # pdftotext -bbox, of any blank page
    assert (done.returncode, complaints) == (0, ""), args
    return done.stdout


def write_layout(name="book", **keys):
    Path(f"{name}.yaml").write_text(yaml.safe_dump(keys, allow_unicode=True), encoding="utf-8")
    return f"{name}.yaml"


class Book:
    def __init__(self, gridpress, layout, *flags, **options):
        name = Path(layout).stem
        self.pdf = Path("output") / f"{name}.pdf"
        self.said = gridpress("book", layout, "-o", self.pdf, "--manifest", f"{name}.json",
                              "--seed", 1, *flags, **options).stderr
        self.manifest = json.loads(Path(f"{name}.json").read_text(encoding="utf-8"))
        self.pages = self.manifest["pages"]

    def grids(self, role="puzzle"):
        return [grid for grid in self.manifest["grids"] if grid["role"] == role]

    def ids(self):
        return [grid["id"] for grid in self.grids()]

    def text(self):
        return page_texts(self.pdf)


def page_texts(pdf):
    """Each page's words, from index 1."""
    pages = tool("pdftotext", "-raw", pdf, "-").split("\f")[:-1]
    return [None] + [" ".join(page.split()) for page in pages]


def read_grids(pdf, grids):
    """What the PDF shows in each cell of each grid, as puzzle strings."""
    pages = tool("pdftotext", "-raw", "-bbox", pdf, "-").split("<page ")
    words = {number: WORD.findall(pages[number]) for number in {grid["page"] for grid in grids}}
    for grid in grids:
        places = places_of(grid)
        cell = grid["side"] / (places[-1][0] + 1)
        cells = defaultdict(str)
        for *box, text in words[grid["page"]]:
            left, top, right, bottom = map(float, box)
            column = ((left + right) / 2 - grid["x"]) // cell
            row = ((top + bottom) / 2 - grid["y"]) // cell
            cells[row, column] += text
        yield "".join(cells[place] or "." for place in places)


def raster(pdf, page, dpi):
    """The page in grey, from 0 for black to 255."""
    tool("pdftoppm", "-gray", "-r", dpi, "-f", page, "-l", page, "-singlefile", pdf, "raster")
    return numpy.asarray(Image.open("raster.pgm"))


def ink_margins(pdf, page, dpi=100):
    """Inches from the left, top, right and bottom edges to the nearest ink."""
    ink = raster(pdf, page, dpi) < 250
    rows, columns = ink.any(axis=1).nonzero()[0], ink.any(axis=0).nonzero()[0]
    return (columns[0] / dpi, rows[0] / dpi,
            (ink.shape[1] - 1 - columns[-1]) / dpi, (ink.shape[0] - 1 - rows[-1]) / dpi)


def box(pdf, name="MediaBox", page=1):
    """A page box's left, bottom, right and top, in points."""
    facts = tool("pdfinfo", "-box", "-f", page, "-l", page, pdf)
    return [float(value) for value in re.search(name + r":(.*)", facts)[1].split()]


def assert_sound(pdf):
    assert "No syntax or stream encoding errors" in tool("qpdf", "--check", pdf)
    fonts = tool("pdffonts", pdf).splitlines()[2:]
    assert fonts and all(line.split()[-5] == "yes" for line in fonts)


def read_codes(pdf, page, dpi=200):
    """What the QR codes on a page hold."""
    raster(pdf, page, dpi)
    return set(tool("zbarimg", "-q", "--raw", "--nodbus", "-Sdisable", "-Sqr.enable",
                    "raster.pgm").splitlines())
