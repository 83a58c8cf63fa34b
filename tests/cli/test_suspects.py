"""The `suspects` of a refused puzzle, for every one-digit typo of some, against brute force."""

import functools
import json
import re

import pytest

from puzzles import lines

ORDERS = {
    "4x4": ["--size", 4],
    "6x6": ["--size", 6, "--level", "hard"],
    "diagonal": ["--size", 6, "--variant", "diagonal"],
    "jigsaw": ["--size", 6, "--variant", "jigsaw"],
    "killer": ["--size", 6, "--variant", "killer", "--clues", "2-6"],
    "9x9": ["--level", "easy"],
}


class BruteForce:
    """Counts solutions from the rules as the JSON states them."""

    def __init__(self, record):
        size = self.size = record["size"]
        cells = range(size * size)
        tall, wide = {4: (2, 2), 6: (2, 3), 9: (3, 3)}[size]
        boxes = record.get("regions") or [(c // size // tall, c % size // wide) for c in cells]
        self.cages = record.get("cages", [])
        self.groups = [{("row", c // size), ("column", c % size), ("box", boxes[c])} for c in cells]
        for index, cage in enumerate(self.cages):
            for cell in cage["cells"]:
                self.groups[cell].add(("cage", index))
        for row in range(size if record["variant"] == "diagonal" else 0):
            self.groups[row * size + row].add("falling")
            self.groups[row * size + size - 1 - row].add("rising")
        self.peers = [[p for p in cells if p != c and self.groups[p] & self.groups[c]]
                      for c in cells]

    def fits_cages(self, grid):
        return all(sum(digits) == cage["sum"] if all(digits) else sum(digits) < cage["sum"]
                   for cage in self.cages for digits in [[grid[c] for c in cage["cells"]]])

    def count(self, grid):
        """0, 1, or 2 for more."""
        if any(d and grid[p] == d for d, peers in zip(grid, self.peers) for p in peers):
            return 0
        digits = set(range(1, self.size + 1))
        return self.search(list(grid), {c: digits - {grid[p] for p in self.peers[c]}
                                        for c, digit in enumerate(grid) if not digit})

    def search(self, grid, options):
        if not self.fits_cages(grid):
            return 0
        if not options:
            return 1
        cell = min(options, key=lambda c: len(options[c]))
        found = 0
        for grid[cell] in options[cell]:
            rest = {c: left for c, left in options.items() if c != cell}
            for peer in self.peers[cell]:
                if grid[cell] in rest.get(peer, ()):
                    rest[peer] = rest[peer] - {grid[cell]}
            found += self.search(grid, rest)
            if found > 1:
                break
        grid[cell] = 0
        return min(found, 2)


def typos_of(grid, size):
    return [(cell, grid[:cell] + (digit,) + grid[cell + 1:]) for cell, given in enumerate(grid)
            for digit in range(1, size + 1) if given and digit != given]


@pytest.mark.parametrize("order", ORDERS)
def test_suspects_are_the_givens_that_another_digit_would_mend(gridpress, order):
    (record,) = gridpress.json("generate", "--seed", 1, *ORDERS[order])
    size = record["size"]
    rules = {key: record[key] for key in ("size", "variant", "regions", "cages") if key in record}
    count = functools.cache(BruteForce(record).count)
    typos = typos_of(tuple(int(cell) for cell in record["puzzle"].replace(".", "0")), size)
    text = lines(json.dumps({**rules, "puzzle": "".join(map(str, grid))}) for _, grid in typos)
    results = gridpress.json("rate", "-", input=text, status=1)
    assert len(results) == len(typos)

    def name(cell):
        return f"r{cell // size + 1}c{cell % size + 1}"

    for (mistyped, grid), result in zip(typos, results):
        if count(grid) == 1:
            assert "suspects" not in result
            continue
        mended = sorted({cell for cell, other in typos_of(grid, size) if count(other) == 1})
        assert result["suspects"] == [name(cell) for cell in mended], result
        assert mistyped in mended
        named = re.search("another digit in (.*) leaves exactly one", result["error"])[1]
        assert set(re.findall(r"r\dc\d", named)) == set(result["suspects"])


def test_suspects_follow_the_notation_and_may_be_none(gridpress):
    solved = "1234341221434321"
    wrong, hopeless = gridpress.json("rate", "-", "--notation", "a1", status=1,
                                     input=lines(["1134" + solved[4:15] + ".", "1" + "." * 15]))
    assert (wrong["suspects"], hopeless["suspects"]) == (["B1"], [])
