"""A judge that shares nothing with gridpress: a puzzle's JSON as clauses, for CaDiCaL."""

import itertools
import subprocess

RELATIONS = {
    "bar": lambda a, b: abs(a - b) == 1,
    "white": lambda a, b: abs(a - b) == 1,
    "black": lambda a, b: a == 2 * b or b == 2 * a,
    "x": lambda a, b: a + b == 10,
    "v": lambda a, b: a + b == 5,
    "greater": lambda a, b: a > b,
    "thermo": lambda a, b: a < b,
}
ALL_MARKED = {"consecutive": ["bar"], "kropki": ["white", "black"], "xv": ["x", "v"]}
MOVES = {"anti-knight": {1, 2}, "anti-king": {1}}
CORNERS = {
    "samurai": [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)],
    "twin": [(0, 0), (6, 6)],
    "butterfly": [(0, 0), (0, 3), (3, 0), (3, 3)],
    "flower": [(0, 3), (3, 0), (3, 3), (3, 6), (6, 3)],
    "sohei": [(0, 6), (6, 0), (6, 12), (12, 6)],
    "windmill": [(0, 3), (3, 12), (6, 6), (9, 0), (12, 9)],
}
BOX_ROWS = {4: 2, 6: 2, 8: 2, 9: 3, 10: 2, 12: 3, 16: 4}
SATISFIABLE, UNSATISFIABLE = 10, 20


def grids_of(puzzle):
    """The row and column of each cell of each grid."""
    size = puzzle["size"]
    return [[(top + r, left + c) for r in range(size) for c in range(size)]
            for top, left in CORNERS.get(puzzle.get("variant", "").split("+")[0], [(0, 0)])]


def places_of(puzzle):
    return sorted({place for grid in grids_of(puzzle) for place in grid})


class Formula:
    """Variable cell * size + digit says that the cell holds the digit."""

    def __init__(self, puzzle):
        self.size = size = puzzle["size"]
        self.digits = range(1, size + 1)
        self.places = places_of(puzzle)
        self.variables = len(self.places) * size
        self.clauses = []
        self.variants = puzzle["variant"].split("+")
        for cell, given in enumerate(puzzle["puzzle"]):
            self.exactly_one([self.holds(cell, digit) for digit in self.digits])
            if given != ".":
                self.clauses.append([self.holds(cell, int(given, 17))])
        for house in self.houses(puzzle):
            for digit in self.digits:
                self.exactly_one([self.holds(cell, digit) for cell in house])
        for cage in puzzle.get("cages", []):
            self.add_cage(cage["cells"], cage["sum"])
        for mark in puzzle.get("marks", []):
            self.add_mark(mark["kind"], mark["cells"], mark.get("value"))
        self.add_distances(puzzle.get("marks", []), puzzle.get("all_marked", True))

    def holds(self, cell, digit):
        return cell * self.size + digit

    def exactly_one(self, literals):
        self.clauses.append(literals)
        self.clauses += [[-a, -b] for a, b in itertools.combinations(literals, 2)]

    def houses(self, puzzle):
        size, regions = self.size, puzzle.get("regions")
        rows = int(puzzle["box"].split("x")[0]) if "box" in puzzle else BOX_ROWS.get(size)
        keys = [lambda r, c: r, lambda r, c: c,
                lambda r, c: regions[r * size + c] if regions else (r // rows, c * rows // size)]
        if "diagonal" in self.variants:
            keys += [lambda r, c: r == c or None, lambda r, c: r + c == size - 1 or None]
        if "hyper" in self.variants:
            keys.append(lambda r, c: (r // 4, c // 4) if r % 4 and c % 4 else None)
        numbers = {place: cell for cell, place in enumerate(self.places)}
        for grid, key in itertools.product(grids_of(puzzle), keys):
            labels = [key(*divmod(index, size)) for index in range(size * size)]
            for label in set(labels) - {None}:
                yield [numbers[place] for place, own in zip(grid, labels) if own == label]

    def forbid(self, a, b, is_wrong):
        self.clauses += [[-self.holds(a, x), -self.holds(b, y)]
                         for x in self.digits for y in self.digits if is_wrong(x, y)]

    def run_machine(self, cells, start, step, is_accepted):
        """Reads the cells in turn. A state's variable is true if their digits lead to it."""
        states = {start: []}
        for cell in cells:
            following = {}
            for (state, unless), digit in itertools.product(states.items(), self.digits):
                after = step(state, digit)
                if after is not None and after not in following:
                    self.variables += 1
                    following[after] = [-self.variables]
                result = [] if after is None else [-following[after][0]]
                self.clauses.append(unless + [-self.holds(cell, digit)] + result)
            states = following
        self.clauses += [unless for state, unless in states.items() if not is_accepted(state)]

    def add_cage(self, cells, total):
        for a, b in itertools.combinations(cells, 2):
            self.forbid(a, b, lambda x, y: x == y)
        usable = {digit for digits in itertools.combinations(self.digits, len(cells))
                  if sum(digits) == total for digit in digits}
        self.run_machine(cells, total,
                         lambda left, d: left - d if d <= left and d in usable else None,
                         lambda left: left == 0)

    def add_sandwich(self, cells, value):
        def step(state, digit):
            crusts, total = state
            if digit in (1, self.size):
                return (crusts + 1, total) if crusts < 2 else None
            total += digit if crusts == 1 else 0
            return (crusts, total) if total <= value else None
        self.run_machine(cells, (0, 0), step, lambda state: state == (2, value))

    def add_mark(self, kind, cells, value):
        if kind == "sandwich":
            self.add_sandwich(cells, value)
        elif kind == "arrow":
            self.run_machine(cells, "circle",
                             lambda left, d: d if left == "circle" else left - d if d <= left
                             else None, lambda left: left == 0)
        elif kind in ("odd", "even"):
            self.clauses.append([self.holds(cells[0], digit) for digit in self.digits
                                 if digit % 2 == (kind == "odd")])
        else:
            for a, b in zip(cells, cells[1:]):
                self.forbid(a, b, lambda x, y: not RELATIONS[kind](x, y))

    def add_distances(self, marks, all_marked):
        drawn = {(mark["kind"], *sorted(mark["cells"])) for mark in marks}
        complete = self.variants if all_marked is True else all_marked or []
        moves = [MOVES[variant] for variant in self.variants if variant in MOVES]
        for (a, here), (b, there) in itertools.combinations(enumerate(self.places), 2):
            distance = {abs(here[0] - there[0]), abs(here[1] - there[1])}
            if distance in moves:
                self.forbid(a, b, lambda x, y: x == y)
            if distance != {0, 1}:
                continue
            if "non-consecutive" in self.variants:
                self.forbid(a, b, RELATIONS["bar"])
            for kinds in (ALL_MARKED.get(variant, []) for variant in complete):
                if not any((kind, a, b) in drawn for kind in kinds):
                    self.forbid(a, b, lambda x, y: any(RELATIONS[kind](x, y) for kind in kinds))


def dimacs(clauses):
    return "".join(" ".join(map(str, clause)) + " 0\n" for clause in clauses)


def verdict(puzzle):
    """Whether the puzzle's stated solution is "wrong", "one of several" or "the only one"."""
    formula = Formula(puzzle)
    rules = dimacs(formula.clauses)

    def is_satisfiable(more):
        head = f"p cnf {formula.variables} {len(formula.clauses) + len(more)}\n"
        status = subprocess.run(["cadical", "-q", "-n"], input=head + rules + dimacs(more),
                                text=True, stdout=subprocess.DEVNULL).returncode
        assert status in (SATISFIABLE, UNSATISFIABLE)
        return status == SATISFIABLE

    stated = [formula.holds(cell, int(digit, 17)) for cell, digit in enumerate(puzzle["solution"])]
    if not is_satisfiable([[literal] for literal in stated]):
        return "wrong"
    is_ambiguous = is_satisfiable([[-literal for literal in stated]])
    return "one of several" if is_ambiguous else "the only one"
