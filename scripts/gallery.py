#!/usr/bin/python3
"""Makes the pictures of themes and their templates in docs/images/, with build/gridpress."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

ROOT = Path(__file__).resolve().parent.parent
GAP = 12
EDGE = (205, 205, 205)
PAGES = ["front", "back", "opener", "puzzles-1", "solutions"]

CLASSIC = """
title: The Big Book of Sudoku
subtitle: Puzzles for a quiet Sunday
theme: classic
printer: kdp
paper: cream
sections:
  - {level: easy, count: 100, per_page: 2}
  - {level: medium, count: 100, per_page: 2}
  - {level: hard, count: 100, per_page: 2}
solutions: {per_page: 6}
"""
MODERN = """
title: Sudoku Every Day
subtitle: From first steps to a real test
series: {name: The Daily Grid, volume: 1}
theme: modern
printer: kdp
ink: colour
sections:
  - {level: easy, count: 80, per_page: 2}
  - {level: medium, count: 80, per_page: 2}
  - {level: hard, count: 40, per_page: 2}
solutions: {per_page: 6}
"""


def pages_of(layout, *names):
    return [(layout, name) for name in names]


# Each picture's height, and its parts from left to right.
PICTURES = {
    "covers": (420, [(layout, "front") for layout in (
        "modern.yaml", "large-print-1", "picture-book", "gift-hardcover", "classic.yaml")]),
    "theme-classic": (420, pages_of("classic.yaml", *PAGES)),
    "theme-modern": (420, pages_of("modern.yaml", *PAGES)),
    "theme-playful": (360, pages_of("picture-book", *PAGES)),
    "theme-calm": (360, pages_of("large-print-1", *PAGES)),
    "theme-festive": (420, pages_of("gift-hardcover", *PAGES)),
    "book-volumes": (360, [(f"large-print-{volume}", "front") for volume in (1, 2, 3)]),
    "book-word-sudoku": (420, pages_of("word-sudoku", "front", "puzzles-1", "puzzles-3",
                                       "solutions")),
    "book-samurai": (420, pages_of("samurai", "front", "puzzles-1", "puzzles-3", "solutions")),
    "book-printable": (420, [*pages_of("printable-a4", "puzzles-1", "solutions"),
                             ("printable-letter", "puzzles-1")]),
}


def preview(folder, layout, name, height):
    previews = folder / f"{layout}.previews"
    if not previews.exists():
        subprocess.run([ROOT / "build" / "gridpress", "book", layout, "--seed", "1",
                        "--db", folder / "puzzles.db", "--previews", previews],
                       cwd=folder, check=True)
    page = Image.open(previews / f"{name}.png").convert("RGB")
    page = page.resize((round(page.width * height / page.height), height), Image.LANCZOS)
    return ImageOps.expand(page, 1, EDGE)


def save_row(pages, path):
    width = sum(page.width + GAP for page in pages) - GAP
    row = Image.new("RGB", (width, pages[0].height), "white")
    left = 0
    for page in pages:
        row.paste(page, (left, 0))
        left += page.width + GAP
    row.quantize(method=Image.FASTOCTREE, dither=Image.NONE).save(path, optimize=True)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "classic.yaml").write_text(CLASSIC)
        (folder / "modern.yaml").write_text(MODERN)
        for picture, (height, parts) in PICTURES.items():
            save_row([preview(folder, *part, height) for part in parts],
                     ROOT / "docs" / "images" / f"{picture}.png")


main()
