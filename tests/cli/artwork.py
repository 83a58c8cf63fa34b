"""Reads drawn artwork back with other people's programs."""

import re
from pathlib import Path
from xml.etree import ElementTree

import numpy
from PIL import Image, ImageFilter

from books import box, read_grids, tool

DPI = 144
GHOSTSCRIPT = ["gs", "-q", "-dSAFER", "-dEPSCrop"]


def pixels(path):
    """The file at DPI, in grey. No renderer may complain."""
    path = Path(path)
    if path.suffix == ".pdf":
        tool("pdftoppm", "-gray", "-png", "-r", DPI, "-singlefile", path, "seen")
    elif path.suffix == ".eps":
        assert not tool(*GHOSTSCRIPT, "-sDEVICE=pnggray", f"-r{DPI * 4}", "-dDownScaleFactor=4",
                        "-o", "seen.png", path)
    elif path.suffix == ".svg":
        tool("rsvg-convert", "-d", DPI, "-p", DPI, "-o", "seen.png", path)
    with Image.open(path if path.suffix == ".png" else "seen.png") as image:
        return image.convert("L")


def pixels_apart(first, second):
    """How many pixels are dark in one picture with nothing dark within a pixel in the other."""
    assert first.size == second.size
    return sum(
        int(((numpy.asarray(one) < 70)
             & (numpy.asarray(other.filter(ImageFilter.MinFilter(3))) > 180)).sum())
        for one, other in ((first, second), (second, first)))


def width_of(path):
    """In points, as the file states it."""
    path = Path(path)
    if path.suffix == ".pdf":
        return box(path)[2]
    if path.suffix == ".eps":
        return float(re.search(r"%%HiResBoundingBox: 0 0 (\S+)", path.read_text())[1])
    return float(ElementTree.parse(path).getroot().get("width").removesuffix("pt"))


def inks(path):
    """The share of the page that cyan, magenta, yellow and black cover."""
    report = tool(*GHOSTSCRIPT, "-sDEVICE=inkcov", "-o", "-", path)
    return [float(share) for share in report.split()[:4]]


def grid_in(pdf, size=9, x=0, y=0, side=None):
    """The digits in a square of the PDF, by default its whole width."""
    place = {"page": 1, "size": size, "x": x, "y": y, "side": side or box(pdf)[2]}
    return next(read_grids(pdf, [place]))


def words_in(pdf):
    return " ".join(tool("pdftotext", "-raw", pdf, "-").split())


def grids_in_block(pdf, size=9):
    """The digits of each square frame in a block, from the top. Frames are read from its paths."""
    content = tool("qpdf", "--filtered-stream-data", f"--show-object={contents_of(pdf)}", pdf)
    frames = re.findall(r"2 J 0 j \[\] 0 d\n(\S+) (\S+) m\n(\S+) ", content)
    squares = [(float(x), float(y), float(right) - float(x)) for x, y, right in frames]
    # One that is upside down starts at the opposite corner, and is read as the page is held.
    return [grid_in(pdf, size, x + min(side, 0), y + min(side, 0), abs(side))
            for x, y, side in squares]


def contents_of(pdf):
    return re.search(rb"/Contents (\d+) 0 R", Path(pdf).read_bytes())[1].decode()
