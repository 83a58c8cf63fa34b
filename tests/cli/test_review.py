"""The review server: its routes, and what it refuses."""

import contextlib
import http.client
import json
import re
import select
import socket
import sqlite3
import time
from urllib.parse import urlencode

import pytest

from program import Program
from servers import Server

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
ANSWER = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

# A 16x16 that needs some fifty dynamic chains: about a hundred times the work of a plain request.
SLOW = (".BED..G.2.9C.....G...D..B.....6.46...8B....FG3......E.7...D...B9"
        "G.5.F4.....2.1..8.....C.E.FA.D.B...A....5.....EF.76.8.A5.......2"
        "2.G.....6D.1.95.39..........7...68..95.A.4.....3..C13......E.6.G"
        "AF...E...C.9......D7C....1E......1.....8.G7...9.....72.F.5..6C1.")


@pytest.fixture
def server(gridpress):
    with Server(gridpress) as running:
        yield running


@pytest.fixture(scope="module")
def stocked(tmp_path_factory):
    """A server for tests that only read, with `rows` as the command line lists them."""
    gridpress = Program(tmp_path_factory.mktemp("stocked"))
    for order in (["--level", "easy", "--count", 40], ["--level", "hard", "--count", 8],
                  ["--size", 6, "--variant", "jigsaw", "--count", 3]):
        gridpress("generate", "--store", "--seed", 1, *order)
    (gridpress.folder / "book.yaml").write_text("sections: [{level: easy, count: 6}]")
    gridpress("book", "book.yaml", "--edition", "first")
    gridpress("reject", gridpress.json("list", "--level", "hard")[0]["id"])
    with Server(gridpress) as running:
        running.rows = gridpress.json("list")
        yield running


def test_the_page_is_served_with_a_policy_that_allows_only_itself(stocked):
    for target, kind in (("/", "text/html"), ("/main.js", "text/javascript")):
        reply = stocked.send("GET", target)
        assert reply.getheader("Content-Type").startswith(kind)
        assert "default-src 'self'" in reply.getheader("Content-Security-Policy")


@pytest.mark.parametrize("target", ["/nothing.js", "/../../../config/levels.yaml", "//main.js",
                                    "/%2e%2e/server.c", "/api/nothing"])
def test_nothing_but_the_page_is_served(stocked, target):
    assert stocked.send("GET", target).status == 404


@pytest.mark.parametrize("header, value", [
    ("Host", "example.invalid:{port}"), ("Host", "127.0.0.1"), ("Host", "127.0.0.1:1"),
    ("Host", "127.0.0.1:{port}.example.invalid"), ("Origin", "http://example.invalid"),
    ("Origin", "null"), ("Origin", "https://127.0.0.1:{port}"), ("Origin", "http://127.0.0.1:1"),
    ("Sec-Fetch-Site", "cross-site"), ("Sec-Fetch-Site", "same-site")])
def test_a_request_from_another_site_is_refused(stocked, header, value):
    headers = {header: value.format(port=stocked.port)}
    body = urlencode({"ids": stocked.rows[0]["id"], "action": "approve"})
    assert stocked.send("POST", "/api/decide", body, headers).status == 403
    assert stocked.send("GET", "/api/puzzles", None, headers).status == 403
    assert stocked.ids(status="approved") == []


def test_its_own_names_are_accepted(stocked):
    for host in (stocked.host, f"localhost:{stocked.port}"):
        headers = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
        assert stocked.send("GET", "/api/choices", None, headers).status == 200


def test_it_listens_on_loopback_only(stocked):
    with open("/proc/net/tcp") as table:
        sockets = [line.split() for line in table]
    listening = [row[1] for row in sockets
                 if row[3] == "0A" and row[1].endswith(f":{stocked.port:04X}")]
    assert listening == [f"0100007F:{stocked.port:04X}"]


def test_a_get_changes_nothing(stocked):
    reply = stocked.send("GET", f"/api/decide?ids={stocked.rows[0]['id']}&action=approve")
    assert (reply.status, reply.getheader("Allow")) == (405, "POST")
    assert stocked.ids(status="approved") == []


def test_too_large_a_body_is_refused_before_it_is_read(stocked):
    assert stocked.send("POST", "/api/rate", None, {"Content-Length": 2 << 20}).status == 413
    with pytest.raises(ConnectionError):
        stocked.send("POST", "/api/rate", iter([b"x" * 65536] * 20))


def test_a_slow_rating_holds_up_no_other_request(stocked):
    rating = http.client.HTTPConnection("127.0.0.1", stocked.port)
    rating.request("POST", "/api/rate", f"text={SLOW}")
    for _ in range(3):
        assert stocked.get("choices")["exists"]
    assert select.select([rating.sock], [], [], 0)[0] == [], "the rating was answered first"
    assert json.load(rating.getresponse())["level"] == "extreme"
    rating.close()


def test_a_request_that_is_waiting_holds_up_no_other(stocked):
    writer = sqlite3.connect(stocked.gridpress.db, isolation_level=None)
    writer.execute("BEGIN IMMEDIATE")
    waiting = http.client.HTTPConnection("127.0.0.1", stocked.port)
    waiting.request("POST", "/api/undo", "batch=1")
    assert stocked.get("puzzles")["total"] == 51
    writer.close()
    assert waiting.getresponse().status == 404
    waiting.close()


@pytest.mark.parametrize("query, advice", [
    ("levle=hard", 'did you mean "level"'), ("level=hrad", 'did you mean "hard"'),
    ("level=easy&level=hard", "given twice"), ("limit=201", "from 1 to 200"),
    ("level=%00", "URL-encoded"), ("level=%g", "URL-encoded"), ("sort=x", "use newest"),
    ("sort=printed", "only an edition"), ("after=7", "position"), ("after=7_-1", "position"),
    ("after=1_1&offset=2", "only one of")])
def test_a_wrong_parameter_gets_advice(stocked, query, advice):
    assert advice in stocked.parse(stocked.send("GET", f"/api/puzzles?{query}"), 400)["error"]


def check_positions(server, ids, **parameters):
    """Pages from a position in the middle of a list, whose order `ids` gives."""
    middle = min(len(ids) // 2, 150)
    for row in server.get("puzzles", offset=middle, limit=1, **parameters)["puzzles"]:
        for way, first in (("from", middle), ("after", middle + 1), ("before", max(middle - 3, 0))):
            page = server.get("puzzles", limit=3, **{way: row["position"]}, **parameters)
            assert [each["id"] for each in page["puzzles"]] == ids[first:first + 3]
            assert page.get("offset", first) == first


@pytest.mark.parametrize("parameters, wanted", [
    ({}, lambda row: True),
    ({"level": "hard"}, lambda row: row["level"] == "hard"),
    ({"size": 6, "variant": "jigsaw"}, lambda row: row["size"] == 6),
    ({"technique": "pointing"}, lambda row: row["hardest"] == "pointing"),
    ({"status": "rejected"}, lambda row: row["status"] == "rejected"),
    ({"edition": "first"}, lambda row: row["edition"] == "first"),
    ({"stock": 1}, lambda row: row["edition"] is None and row["status"] != "rejected"),
    ({"unused": 1}, lambda row: row["edition"] is None),
    ({"minutes": "5-6.9"}, lambda row: 5 <= (row["minutes"] or 0) < 7)])
def test_the_queue_filters_and_sorts(stocked, parameters, wanted):
    rows = list(filter(wanted, stocked.rows))
    assert rows and stocked.get("puzzles", **parameters)["total"] == len(rows)
    timed = [row for row in rows if row["minutes"] is not None]
    for rising, falling, ordered in (
            ("oldest", "newest", rows),
            ("easiest", "hardest", sorted(rows, key=lambda row: row["rating"])),
            ("quickest", "slowest", sorted(timed, key=lambda row: row["minutes"]))):
        ids = [row["id"] for row in ordered]
        assert stocked.ids(sort=rising, **parameters) == ids
        assert stocked.ids(sort=falling, **parameters) == ids[::-1]
        assert stocked.ids(sort=rising, offset=2, **parameters) == ids[2:]
        for sort, order in ((rising, ids), (falling, ids[::-1])):
            check_positions(stocked, order, sort=sort, **parameters)


def test_a_pool_of_tall_boxes_links_to_just_those(server):
    (server.gridpress.folder / "config").mkdir()
    (server.gridpress.folder / "config/daemon.yaml").write_text("pools: [{box: 3x2, stock: 5}]")
    server.gridpress("generate", "--box", "3x2", "--count", "2", "--store")
    server.gridpress("generate", "--size", "6", "--store")
    [pool] = server.get("overview")["pools"]
    assert [row["box"] for row in server.get("puzzles", **pool["filter"])["puzzles"]] == ["3x2"] * 2


def test_a_large_queue_filters_by_minutes_and_stops_counting(server):
    server.post("import", text=PUZZLE)
    with sqlite3.connect(server.gridpress.db) as db:
        names = [row[1] for row in db.execute("PRAGMA table_info(puzzles)")][2:]
        varied = {"minutes": "n * 7919 % 300", "rating": "12 + n % 31"}
        values = ", ".join(varied.get(name, name) for name in names)
        db.execute("WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies "
                   f"WHERE n < 5100) INSERT INTO puzzles (id, {', '.join(names)}) "
                   f"SELECT printf('%012d', n), {values} FROM copies, puzzles")
        rows = db.execute("SELECT id, serial, minutes, rating FROM puzzles "
                          "WHERE minutes BETWEEN 53 AND 204 ORDER BY serial").fetchall()
    db.close()
    for column, sorts in enumerate((("oldest", "newest"), ("quickest", "slowest"),
                                    ("easiest", "hardest")), start=1):
        ids = [row[0] for row in sorted(rows, key=lambda row: row[column])]
        for sort, ordered in zip(sorts, (ids, ids[::-1])):
            page = server.get("puzzles", minutes="5.3-20.4", sort=sort, offset=50, limit=100)
            assert [row["id"] for row in page["puzzles"]] == ordered[50:150]
            assert (page["total"], page["more"]) == (450, True)
            check_positions(server, ordered, minutes="5.3-20.4", sort=sort)


def test_an_edition_can_be_listed_as_it_is_printed(stocked):
    ids = [row["id"] for row in stocked.gridpress.json("list", "--edition", "first")]
    assert stocked.ids(edition="first", sort="printed") == ids != stocked.ids(edition="first")
    check_positions(stocked, ids, edition="first", sort="printed")


def test_the_overview_agrees_with_the_list(stocked):
    overview = stocked.get("overview")
    assert [overview[key] for key in ("unreviewed", "rejected", "published")] == [50, 1, 6]
    assert sum(tally["count"] for tally in overview["ratings"]) == 51
    assert sum(tally["count"] for tally in overview["minutes"]) == 48
    for use in overview["techniques"]:
        assert use["needed"] == sum(use["technique"] in row["techniques"] for row in stocked.rows)
        assert use["hardest"] == sum(use["technique"] == row["hardest"] for row in stocked.rows)
    easy = {"size": 9, "variant": "classic", "level": "easy"}
    assert [pool["stock"] for pool in overview["pools"] if pool["filter"] == easy] == [34]
    assert stocked.get("choices")["editions"] == ["first"]


def test_puzzles_that_stand_out_need_a_look_until_they_are_decided(server):
    server.gridpress("generate", "--store", "--seed", 1, "--level", "easy", "--count", 30)
    slow, quick, stuck, solved, *_ = server.ids()
    with sqlite3.connect(server.gridpress.db) as db:
        db.execute("UPDATE puzzles SET minutes = CASE id WHEN ? THEN 200 WHEN ? THEN 10 ELSE 60 "
                   "END", (slow, quick))
        db.execute("UPDATE puzzles SET rating = 26, hardest_step = 0 WHERE id = ?", (stuck,))
    db.close()
    server.post("solve", id=solved, seconds=30 * 60, moves="[]")
    server.post("solve", id=server.ids()[-1], seconds=7 * 60, moves="[]")
    found = {row["id"]: row["concerns"] for row in server.get("puzzles", look=1)["puzzles"]}
    assert found == {slow: ["slow"], quick: ["quick"], stuck: ["hardest-first"], solved: ["solves"]}
    server.post("decide", ids=f"{slow},{stuck},{solved}", action="approve")
    assert server.ids(look=1) == [quick]


def test_only_an_import_makes_a_database(server):
    assert server.get("choices")["exists"] is False
    assert server.get("puzzles") == {"total": 0, "more": False, "puzzles": []}
    assert server.post("rate", text=PUZZLE)["solution"] == ANSWER
    assert "twice" in server.post("import", 400, text=PUZZLE.replace("53", "55"))["error"]
    assert "nothing to solve" in server.post("import", 400, text=ANSWER)["error"]
    server.post("decide", 404, ids="0", action="approve")
    assert not server.gridpress.db.exists()
    assert server.post("import", text=PUZZLE, title="<b>é</b>")["added"] is True
    assert server.post("import", text=PUZZLE[::-1])["added"] is False
    assert server.post("rate", text=PUZZLE)["known"] is True
    assert server.get("puzzles")["puzzles"][0]["title"] == "<b>é</b>"


def test_the_steps_lead_to_the_solution(stocked):
    for row in (stocked.rows[41], stocked.rows[-1]):
        walk = stocked.post("steps", text=json.dumps(row))
        grid = list(row["puzzle"])
        for placed in (place for step in walk["steps"] for place in step["place"]):
            grid[(placed["row"] - 1) * row["size"] + placed["col"] - 1] = str(placed["digit"])
        assert "".join(grid) == row["solution"]
        assert [kind is None for kind in walk["found_by"]] == [c != "." for c in row["puzzle"]]


def test_the_drawing_has_a_heavy_line_wherever_two_regions_meet(stocked):
    puzzle = stocked.get("puzzle", id=stocked.rows[-1]["id"])
    (heavy,) = [item["d"] for item in puzzle["drawing"] if item["stroke-width"] == 3]
    parted = set()
    for line in re.findall(r"M(\d+) (\d+) L(\d+) (\d+) ", heavy.partition("Z")[2]):
        left, top, right, bottom = (int(length) // 60 for length in line)
        parted |= {(6 * top + col - 6, 6 * top + col) for col in range(left, right)}
        parted |= {(6 * row + left - 1, 6 * row + left) for row in range(top, bottom)}
    neighbours = [(a, a + 6) for a in range(30)] + [(a, a + 1) for a in range(36) if a % 6 < 5]
    assert parted == {(a, b) for a, b in neighbours if puzzle["regions"][a] != puzzle["regions"][b]}


def test_a_hint_runs_on_to_the_next_digit(stocked):
    (step,) = stocked.post("hint", text="." + ANSWER[1:])["steps"]
    assert step["place"] == [{"row": 1, "col": 1, "digit": 5}] and step["nudge"]


def test_a_puzzle_is_not_moved_to_a_level_that_its_size_lacks(server):
    id = server.post("import", text="1234341221434..1")["id"]
    server.post("decide", 409, ids=id, action="relevel", level="expert")
    assert server.gridpress.json("show", id)[0]["history"] == []


def test_decisions_are_all_or_nothing_and_can_be_undone(server):
    id = server.post("import", text=PUZZLE)["id"]
    server.post("decide", 404, ids=f"{id},ZZZZZZZZZZZZ", action="reject")
    server.post("decide", 400, ids=id, action="relevel")
    batch = server.post("decide", ids=id, action="relevel", level="hard", note="it's; --")["batch"]
    server.post("decide", ids=id, action="approve")
    (shown,) = server.gridpress.json("show", id)
    assert (shown["status"], shown["level"]) == ("approved", "hard")
    server.post("undo", batch=batch)
    server.post("undo", id=id)
    puzzle = server.get("puzzle", id=id)
    assert (puzzle["status"], puzzle["level"]) == ("unreviewed", "beginner")
    assert [(each["note"], each["undone"]) for each in puzzle["history"]] == [("it's; --", True),
                                                                              ("", True)]


def test_a_rejected_puzzle_is_swapped_out_of_a_printed_book_only_by_force(server):
    (server.gridpress.folder / "book.yaml").write_text("sections: [{level: easy, count: 2}]")
    server.gridpress("book", "book.yaml", "--edition", "first")
    server.gridpress("lock", "first")
    gone, kept = server.ids(edition="first")
    (holder,) = server.post("decide", ids=gone, action="reject")["held"]
    assert (holder["edition"], holder["locked"]) == ("first", True)
    server.post("swap", 409, id=gone, edition="first")
    new = server.post("swap", id=gone, edition="first", force=1)["replacement"]
    assert server.ids(edition="first") == [new, kept]
    swapped_out = server.get("puzzle", id=gone)
    assert swapped_out["history"][0]["at"] <= swapped_out["dropped"][0]["at"] <= time.time()
    server.get("puzzles", 404, edition="second")


def test_a_solve_keeps_its_moves_and_refuses_anything_else(server):
    id = server.post("import", text=PUZZLE)["id"]
    for moves in ("[", "[1]", "[[1,2,3]]", "[[1,2,3,[4]]]", '[[1,2,3,"x"]]', "7"):
        server.post("solve", 400, id=id, seconds=1, moves=moves)
    solve = server.post("solve", id=id, seconds=90, hints=2, moves="[[800,2,4,0]]")
    assert server.get("puzzle", id=id)["solves"] == [solve]
    assert server.get("moves", solve=solve["solve"]) == {"moves": [[800, 2, 4, 0]]}
    server.get("moves", 404, solve=99)


def test_a_batch_or_a_solve_that_is_sent_again_is_recorded_once(server):
    id = server.post("import", text=PUZZLE)["id"]
    approve = {"ids": id, "action": "approve", "changes_only": 1}
    assert [server.post("decide", batch=batch, **approve)["decided"] for batch in (7, 7, 8)] == [
        [id], [id], []]
    solves = [server.post("solve", id=id, seconds=300, moves="[]", attempt=9) for _ in range(2)]
    puzzle = server.get("puzzle", id=id)
    assert len(puzzle["history"]) == 1 and puzzle["solves"] * 2 == solves


def test_partial_and_removed_solves_flag_nothing_and_stay_so_in_a_merge(server):
    id = server.post("import", text=PUZZLE)["id"]
    slow = {"id": id, "seconds": 9000, "moves": "[]"}
    partial = server.post("solve", partial=1, attempt=1, **slow)
    assert server.ids(look=1) == []
    whole = server.post("solve", attempt=2, **slow)
    assert server.ids(look=1) == [id]
    server.gridpress("backup", "before.db")
    server.post("unsolve", id=id, solve=whole["solve"])
    server.post("unsolve", 404, id=id, solve=99)
    server.post("solve", attempt=2, **slow)
    server.gridpress("merge", "before.db")
    assert server.ids(look=1) == [] and server.get("puzzle", id=id)["solves"] == [partial]
    for other in ("before.db", "empty.db"):
        server.gridpress("merge", server.gridpress.db, "--db", other)
        with contextlib.closing(sqlite3.connect(other)) as db:
            assert db.execute("SELECT partial, removed IS NULL FROM test_solves "
                              "ORDER BY attempt").fetchall() == [(1, 1), (0, 0)]


def test_a_slip_in_the_pools_leaves_the_rest_of_the_overview(server):
    (server.gridpress.folder / "config").mkdir()
    (server.gridpress.folder / "config/daemon.yaml").write_text("pools: [{level: esy, stock: 1}]")
    overview = server.get("overview")
    assert overview["pools"] == [] and "daemon.yaml:1" in overview["pools_error"]


def test_a_port_in_use_or_a_foreign_file_is_refused(gridpress):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = gridpress("review", "--port", taken.getsockname()[1], status=1)
    assert "another program is using it" in result.stderr
    gridpress.db.write_text("not a database, but long enough to be looked at " * 4)
    assert str(gridpress.db) in gridpress("review", "--port", 0, status=1).stderr
