"""A script's view of the program: one use of everything that gives JSON, and the keys it gets."""

import json

from puzzles import EASY, INKALA, WING
from release import RELEASE, pinned_lines
from test_review import Server

TYPES = {bool: "boolean", int: "number", float: "number", str: "string", list: "list",
         dict: "object", type(None): "null"}
FILES = ("book.json", "every-key.json", "issues/manifest.json", "issues/2027-01-04-puzzle.json",
         "issues/2027-01-04-puzzle.ipuz")

# In order, each with its exit status. The capitals in braces are filled in by `commands`.
COMMANDS = [
    ("init fresh", 0),
    ("templates", 0),
    ("generate --level easy --seed 1", 0),
    ("generate --level easy --seed 1 --count 3 --store", 0),
    ("rate shaped.json", 0),
    ("rate {INKALA}", 0),
    ("rate {MISTYPED}", 1),
    ("solve shaped.json", 0),
    ("solve 1...............", 0),
    ("solve {WING} --max-rating 2.3", 0),
    ("explain {WING}", 0),
    ("explain {INKALA}", 0),
    ("hint {WING}", 0),
    ("hint {WING} --all", 0),
    ("hint {MISTYPED}", 1),
    ("draw {EASY} -o grid.svg", 0),
    ("import shaped.json {INKALA} --edition earlier", 0),
    ("book printed.yaml --manifest book.json", 0),
    ("book {LAYOUTS}/book.yaml --seed 1 --manifest every-key.json", 0),
    ("newspaper {LAYOUTS}/series.yaml --from 2027-01-04 --to 2027-01-05 --seed 1 -o issues", 0),
    ("approve {ID} --note Good", 0),
    ("relevel {ID} medium", 0),
    ("reject {ID}", 0),
    ("undo {ID}", 0),
    ("show {ID}", 0),
    ("list", 0),
    ("export", 0),
    ("swap {ID} --edition starter --seed 1", 0),
    ("stats", 0),
    ("editions", 0),
    ("lock pocket", 0),
    ("release kids", 0),
    ("backup copy.db", 0),
    ("merge copy.db", 0),
    ("rerate", 0),
    ("verify", 0),
]


def keys(value, path=""):
    """Every key within a value, with its type, as in "grids[].page number"."""
    found = {f"{path} {TYPES[type(value)]}"} if path else set()
    if isinstance(value, list):
        return found.union(*(keys(item, f"{path}[]") for item in value))
    if isinstance(value, dict) and not is_tally(value, path):
        prefix = f"{path}." if path else ""
        return found.union(*(keys(item, prefix + key) for key, item in value.items()))
    return found


def is_tally(value, path):
    """A puzzle's count of each technique has keys that depend on the puzzle."""
    return path.endswith("techniques") and all(isinstance(count, int) for count in value.values())


def shaped_puzzle():
    """A killer with regions, which has every key that a puzzle can have."""
    return next(puzzle["input"] for puzzle in pinned_lines("puzzles.jsonl")
                if {"regions", "cages"} <= set(puzzle["input"]) and puzzle["input"]["size"] == 9
                and puzzle["rating"]["rating"] > 2)


def store_chosen_puzzle(gridpress):
    """Imports the puzzle that layouts/book.yaml asks for by its ID."""
    [puzzle] = [puzzle["input"] for puzzle in pinned_lines("puzzles.jsonl")
                if puzzle["identity"]["id"] == "FDFNG214SD5Z"]
    gridpress("import", puzzle["puzzle"])


def commands(project):
    """The keys of each of COMMANDS, and of the FILES that they write."""
    (project.folder / "shaped.json").write_text(json.dumps({**shaped_puzzle(), "title": "Shaped"}))
    store_chosen_puzzle(project)
    values = {"EASY": EASY, "WING": WING, "INKALA": INKALA, "MISTYPED": "22" + EASY[2:],
              "LAYOUTS": RELEASE / "layouts",
              "ID": project.json("list", "--edition", "starter")[0]["id"]}
    for line, status in COMMANDS:
        words = [word.format(**values) for word in line.split()]
        yield line, set().union(*map(keys, project.json(*words, status=status)))
    for name in FILES:
        yield name, keys(json.loads((project.folder / name).read_text(encoding="utf-8")))


def exports(project):
    """The keys of an edition with every variant as ipuz, and its CSV's columns by position."""
    ipuz, csv = (project("export", "--edition", "variety", "--format", format).stdout.splitlines()
                 for format in ("ipuz", "csv"))
    return {"export as ipuz": set().union(*(keys(json.loads(line)) for line in ipuz)),
            "export as csv": {f"{name} {at}" for at, name in enumerate(csv[0].split(","), 1)}}


def routes(project):
    """The keys of each of the review server's routes, called with each of its parameters."""
    id = project.json("list", "--edition", "folded")[0]["id"]
    shaped = json.dumps(shaped_puzzle())
    chained = project.json("show", "FDFNG214SD5Z")[0]["puzzle"]
    (project.folder / "config" / "daemon.yaml").write_text(
        "pools: [{level: easy, rating: 1.5, minutes: 1-60, clues: 28-34, symmetry: mirror, "
        "technique: hidden-single, stock: 1}]")
    with Server(project) as server:
        solve = server.post("solve", id=id, seconds=9000, hints=1, mistakes=1, moves="[[8,2,4,0]]")
        server.post("decide", ids=id, action="relevel", level="hard", note="Slow")
        decision = server.post("decide", ids=id, action="reject")
        replies = {
            "POST solve": solve,
            "POST decide": decision,
            "POST undo": server.post("undo", batch=decision["batch"], id=id),
            "GET choices": server.get("choices"),
            "GET overview": server.get("overview"),
            "GET puzzles": server.get("puzzles", sort="oldest", offset=0, limit=200),
            "GET puzzles, filtered": server.get(
                "puzzles", level="easy", technique="hidden-single", size=9, variant="classic",
                rating="1-2", minutes="1-60", clues="17-60", symmetry="rotate180",
                status="unreviewed", edition="starter"),
            "GET puzzles, unused": server.get("puzzles", unused=1),
            "GET puzzles, worth a look": server.get("puzzles", look=1),
            "GET puzzle": server.get("puzzle", id=id),
            "GET puzzle, unknown": server.get("puzzle", 404, id="ZZZZZZZZZZZZ"),
            "GET moves": server.get("moves", solve=solve["solve"]),
            "POST rate": server.post("rate", text=WING, variant="classic"),
            "POST rate, known": server.post("rate", text=shaped),
            "POST steps": server.post("steps", text=chained, variant="classic"),
            "POST steps, with cages": server.post("steps", text=shaped),
            "POST hint": server.post("hint", text=WING, variant="classic"),
            "POST import": server.post("import", text=WING, variant="classic", title="Wing"),
            "POST swap": server.post("swap", id=id, edition="folded", force=1),
        }
    return {name: keys(reply) for name, reply in replies.items()}


def tour(project):
    return {**dict(commands(project)), **exports(project), **routes(project)}
