"""Files that vary from the samples in the ways that real ones do."""

import json

import pytest
from puzzles import (DIAGONAL, EASY, EASY_SOLUTION, FOUR, HYPER, SIX, SIXTEEN, TWELVE, WING,
                     WING_SOLUTION, candidates, lines, numbers, rows, sheet)

ZEROS = EASY.replace(".", "0")
GRID = lines(rows(EASY))
OPEN_TOP = "." * 9 + EASY[9:]
STARTED = lines(rows("19" + EASY[2:]))
SHEET_ROWS = sheet(EASY).split()
COUNTING = "123456789" + "." * 72


def spaced(puzzle, width=1):
    return [" ".join(f"{cell or '.':>{width}}" for cell in row) for row in numbers(puzzle)]


def framed(puzzle, blank=".", pad=" "):
    """A 9x9 in ASCII boxes."""
    body = ["|" + "|".join(pad + " ".join(row[at:at + 3]) + pad for at in (0, 3, 6)) + "|"
            for row in rows(puzzle.replace(".", blank))]
    rule = ["+" + "+".join(["-" * (5 + 2 * len(pad))] * 3) + "+"]
    return lines(rule + body[:3] + rule + body[3:6] + rule + body[6:] + rule)


def dashed(puzzle):
    return lines(rows(puzzle.replace(".", "-")))


def emptied(solution, row):
    """A 9x9 that has one solution, although one of its rows is empty."""
    return "".join("." if at // 9 == row or at % 7 == 3 else digit
                   for at, digit in enumerate(solution))


def abreast(*puzzles):
    return lines("  ".join(row) for row in zip(*map(rows, puzzles)))


def ipuz(kind="sudoku", **keys):
    return json.dumps({"version": "http://ipuz.org/v2", "kind": [f"http://ipuz.org/{kind}#1"],
                       "puzzle": numbers(FOUR), **keys})


def xml(body):
    return f'<?xml version="1.0"?>\n<opensudoku>\n{body}\n</opensudoku>\n'


TOPLESS, FOOTLESS = emptied(WING_SOLUTION, 0), emptied(EASY_SOLUTION, 8)
NUMBERED = [EASY, emptied(WING_SOLUTION, 4), WING, EASY]
NINELESS = EASY_SOLUTION.replace("9", ".")
LEFTLESS = "".join("." + row[1:] for row in rows(EASY_SOLUTION))
# Each of these has one solution in a wrong reading too.
NUMBERED_FOUR = "1,,,\n" + sheet(".4133.4..231...4") + ",,,\n" + sheet(FOUR)
SHIFTED_FOUR = "..3.4....1....2."
SHORT_SIX = sheet(".3.5..2..6...4.3.25.3....6.24.......") + ",,,,,\n" + sheet(SIX)
SAVED_GAME = "version: 1&#10;" + "".join(f"{digit}|-|{int(digit == '0')}|" for digit in ZEROS)

READ = {
    "numbered lines": (f"1. {EASY}\n2) {WING}\n#3 {EASY}\n", [EASY, WING, EASY]),
    "notes that are digits": (f"{ZEROS} 12\n7 {ZEROS}\n", [EASY, EASY]),
    "a solution first": (f"{EASY_SOLUTION} {EASY}\n", [EASY]),
    "a count and a solution": (f"{EASY}:1:{EASY_SOLUTION}\n", [EASY]),
    "solutions on lines of their own": (lines([EASY, EASY_SOLUTION, WING, WING_SOLUTION]),
                                        [EASY, WING]),
    "a solution grid": (GRID + "\n" + lines(rows(EASY_SOLUTION)), [EASY]),
    "a long hash": (f"{'0123456789abcdef' * 2} {EASY}\n", [EASY]),
    "an address": (f"see example.org/play?bd={ZEROS}&x=1\n", [EASY]),
    "the end of an address": (f"https://example.org/en/solver/{ZEROS}\n", [EASY]),
    "a string in bold": (f"Try **{EASY}**\n", [EASY]),
    "a chat's code fence": (f"```{framed(EASY)[26:-27]}```", [EASY]),
    "an array in a call": ("g = np.array([" + ",\n".join(map(str, numbers(EASY))) + "])", [EASY]),
    "rows on one line": (" ".join(rows(ZEROS)) + "\n" + "/".join(rows(WING)), [EASY, WING]),
    "cells on one line": (",".join(ZEROS) + "\n" + " ".join(WING), [EASY, WING]),
    "empty fields on one line": (",".join(EASY).replace(".", ""), [EASY]),
    "sizes mixed": (lines([FOUR, SIX, EASY, TWELVE, SIXTEEN, FOUR]),
                    [FOUR, SIX, EASY, TWELVE, SIXTEEN, FOUR]),
    "sixteen 4x4 lines": (lines([FOUR] * 16), [FOUR] * 16),
    "a 4x4 with notes": (f"{FOUR} easy\n{FOUR} 1.5\n", [FOUR, FOUR]),
    "16x16 rows": (lines(rows(SIXTEEN)), [SIXTEEN]),
    "16x16 rows with zeros": (lines(rows(SIXTEEN.replace(".", "0"))), [SIXTEEN]),
    "16x16 numbers": (lines(spaced(SIXTEEN, 2)), [SIXTEEN]),
    "16x16 sheet": (sheet(SIXTEEN), [SIXTEEN]),
    "12x12 rows": (lines(rows(TWELVE.lower())), [TWELVE]),
    "6x6 sheet": (sheet(SIX, ";"), [SIX]),
    "4x4 sheet": (sheet(FOUR), [FOUR]),
    "4x4 rows": (lines(rows(FOUR) * 2), [FOUR, FOUR]),
    "grids that touch": (lines(rows(EASY) + rows(WING)) * 5, [EASY, WING] * 5),
    "a date above": ("14.03.2026\n" + GRID + "\n2026\n\n" + GRID, [EASY, EASY]),
    "a time above": ("2026-03-14 12:30:45\n\n" + lines([EASY, "Day 12 - 14.03.2026", WING]),
                     [EASY, WING]),
    "saved moves below": (GRID + "\nI325\nE12003\nE13004\n", [EASY]),
    "columns named": ("c1 c2 c3 c4 c5 c6 c7 c8 c9\n" + lines(spaced(EASY)), [EASY]),
    "a stray blank line": (GRID.replace("\n", "\n \n", 1), [EASY]),
    "a quoted email": (lines(f"> {row}" for row in spaced(EASY)), [EASY]),
    "dots and stars as rules": (lines(["." * 30, EASY, "*" * 60, WING]), [EASY, WING]),
    "Markdown with bold labels": ("|" + " |" * 10 + "\n|" + ":-:|" * 10 + "\n" + lines(
        f"|**{n}**|{row}|" for n, row in enumerate(sheet(EASY, "|").split(), 1)), [EASY]),
    "a list with a last comma": ("[\n" + lines(f"{row}," for row in numbers(EASY)) + "]", [EASY]),
    "numbered grids": ("1\n" + GRID + "2\n" + GRID, [EASY, EASY]),
    "double spacing": (GRID.replace("\n", "\n\n") * 2, [EASY, EASY]),
    "dashes for blanks": (lines(rows((EASY[:36] + "." * 9 + EASY[45:]).replace(".", "-"))),
                          [EASY[:36] + "." * 9 + EASY[45:]]),
    "numbers on both edges": ("  1 2 3 4 5 6 7 8 9\n" + lines(
        f"{n} {row}" for n, row in enumerate(spaced(EASY), 1)), [EASY]),
    "letters down the side": ("   1 2 3 4 5 6 7 8 9\n  +-----------------+\n" + lines(
        f"{n} |{row}|" for n, row in zip("ABCDEFGHJ", spaced(EASY))), [EASY]),
    "named rows": (lines(f"Row {n}: {row}" for n, row in enumerate(rows(EASY), 1)), [EASY]),
    "a string wrapped once": (lines([f"Try {EASY[:68]}", EASY[68:], WING]), [EASY, WING]),
    "a string wrapped twice": (lines(f"> {ZEROS[at:at + 30]}" for at in (0, 30, 60)), [EASY]),
    "a wrapped 16x16": (lines(SIXTEEN[at:at + 72] for at in range(0, 256, 72)), [SIXTEEN]),
    "a first row that counts": (lines(rows(COUNTING)), [COUNTING]),
    "a sheet with margins": (",,,,,,,,,,,\n" + sheet(EASY, before=",,", after=","), [EASY]),
    "a sheet with a title": ("Week 12,,,,,,,,\n,,,,,,,,\n" + sheet(EASY), [EASY]),
    "numbered sheets": ("".join(f"{n},,,,,,,,\n{sheet(p)}" for n, p in enumerate(NUMBERED, 8)),
                        NUMBERED),
    "a small sheet with a named number": ("Puzzle " + NUMBERED_FOUR, [".4133.4..231...4", FOUR]),
    "a 0 that marks an empty column": (sheet(SHIFTED_FOUR, before=",").replace(",\n", ",0\n", 1),
                                       [SHIFTED_FOUR]),
    "margins round a puzzle with no 9": (sheet(NINELESS, before=",", after=","), [NINELESS]),
    "margins beside an empty first column": (sheet(LEFTLESS, before=",,", after=","), [LEFTLESS]),
    "margins beside an empty last column": (sheet(LEFTLESS[::-1], before=","), [LEFTLESS[::-1]]),
    "a sheet with labels": (",A,B,C,D,E,F,G,H,I\n" + lines(
        f"{n},{row}" for n, row in enumerate(sheet(EASY).split(), 1)), [EASY]),
    "a sheet with short rows": (lines(row.rstrip(",") for row in sheet(EASY).split()), [EASY]),
    "a sheet with an empty first row": (sheet(TOPLESS, "\t"), [TOPLESS]),
    "sheets that touch after an empty row": (sheet(TOPLESS) + sheet(EASY) * 5,
                                             [TOPLESS] + [EASY] * 5),
    "4x4 lines in groups": (lines([" ".join(rows(FOUR))] * 4), [FOUR] * 4),
    "two sheets with empty first rows": (sheet(TOPLESS) + "\n" + sheet(TOPLESS), [TOPLESS] * 2),
    "ruled grids that touch": (lines(framed(EASY).splitlines()[1:-1]) * 3, [EASY] * 3),
    "two sheets": (sheet(EASY) + ",,,,,,,,\n" + sheet(WING), [EASY, WING]),
    "source code": ("int grid[9][9] = {\n" + lines(
        "  {" + ", ".join(row) + "}," for row in rows(ZEROS)) + "};\n", [EASY]),
    "a printed array": ("[[" + "]\n [".join(" ".join(row) for row in rows(ZEROS)) + "]]", [EASY]),
    "a field of two lines": (f'note,puzzle\n"one\ntwo, ""2""",{EASY}\n,{WING}\n', [EASY, WING]),
    "a column called puzzle that numbers them": (f"Puzzle,Grid\n1,{EASY}\n2,{WING}\n",
                                                 [EASY, WING]),
    "text forced in a spreadsheet": (f"puzzle;n\n=\"{ZEROS}\";1\n'{ZEROS};2\n", [EASY, EASY]),
    "a rounded solution": (f"puzzle,solution\n{EASY},1.93874E+80\n", [EASY]),
    "prose like a heading": ("Puzzle, from Saturday\n" + sheet(EASY), [EASY]),
    "sections of marks": ("[Puzzle]\n" + GRID + "[PencilMarks]\n" + "12,3,,45\n" * 9, [EASY]),
    "JSON lines": (lines(json.dumps({"puzzle": p}) for p in [EASY, SIX]), [EASY, SIX]),
    "a JSON list": (json.dumps([{"Quiz": ZEROS}, {"grid": numbers(WING)}], indent=1), [EASY, WING]),
    "a JSON list of strings": (json.dumps([EASY, WING]), [EASY, WING]),
    "a JSON list of 4x4": (json.dumps([FOUR] * 2), [FOUR] * 2),
    "a JSON list of matrices": (json.dumps([numbers(EASY), numbers(SIX)]), [EASY, SIX]),
    "JSON rows as strings": (json.dumps(rows(EASY)), [EASY]),
    "flat JSON": (json.dumps(sum(numbers(EASY), []), indent=1), [EASY]),
    "wrapped JSON": (json.dumps({"week": {"puzzles": [{"puzzle": EASY}, {"puzzle": WING}]}}),
                     [EASY, WING]),
    "rows in a field": (f'puzzle;n\n{numbers(TWELVE)};1\n', [TWELVE]),
    "bare cells in a field": ('puzzle,n\n"' + ",".join(EASY).replace(".", "") + '",1\n', [EASY]),
    "numbered columns after an index": (lines(
        [";" + ";".join(map(str, range(1, 82))) + ";level", f"0;{';'.join(ZEROS)};easy"]), [EASY]),
    "numbered columns of a 4x4": (lines([",".join(map(str, range(16))),
                                         ",".join(FOUR.replace(".", "0"))]), [FOUR]),
    "groups within groups": (json.dumps({"notes": ["made on 2027-01-04 at 10:00"], "levels": [
        {"name": "a", "games": [EASY], "solutions": [EASY_SOLUTION]},
        {"name": "b", "games": [numbers(WING)]}]}), [EASY, WING]),
    "puzzles under their names": (json.dumps({"one": {"puzzle": EASY}, "two": {"grid": WING}}),
                                  [EASY, WING]),
    "strings under their days": (json.dumps({"Mon": EASY, "Tue": WING, "solved": WING_SOLUTION}),
                                 [EASY, WING]),
    "a lone puzzle beside a list": (json.dumps({"one": EASY, "easy": [WING], "end": numbers(SIX)}),
                                    [EASY, WING, SIX]),
    "a list among puzzles": (json.dumps({"all": [EASY, [WING, EASY]]}), [EASY, WING, EASY]),
    "digits that are no puzzles beside a list": (json.dumps({
        "id": "12345678-1234-4234-8234-123456c890ab", "mask": "01" * 40 + "0",
        "seed": EASY_SOLUTION, "puzzles": [WING]}), [WING]),
    "what the first release passed over beside a named list": (json.dumps({
        "meta": {"seed": str(2**127), "sha512": "cf83e135" * 16}, "per_day": [3, 1, 0, 2] * 4,
        "today": WING, "data": {"puzzles": [EASY, WING]}}), [EASY, WING]),
    "moves beside an object's own puzzle": (json.dumps({
        "puzzle": EASY, "moves": ["..4" + "." * 78]}), [EASY]),
    "an ipuz style that only draws": (ipuz(styles={"a": {"shapebg": "circle"}}, puzzle=[
        [{"given": digit, "style": "a"} for digit in row] for row in numbers(FOUR)]), [FOUR]),
    "ipuz as JSONP": (f"ipuz({ipuz()})", [FOUR]),
    "ipuz with letters": (ipuz(charset="WORD", puzzle=[
        [{"given": "WORD"[n - 1]} if n else 0 for n in row] for row in numbers(FOUR)]), [FOUR]),
    "spaces in framed boxes": (framed(EASY, " ") + framed(WING, " ", pad=""), [EASY, WING]),
    "a forum's tags": (f"[code]{framed(EASY).rstrip()}[/code]\n<pre>{GRID}</pre>", [EASY, EASY]),
    "remarks beside rows": (framed(EASY).replace("|\n", "|   <- here\n", 1)
                            + lines(spaced(WING)).rstrip() + "  ED=7.2/1.2/1.2", [EASY, WING]),
    "a whole e-mail": ("Message-ID: <20260314102201.12345678901234567890@example.org>\n\n" + GRID
                       + "\n+44 20 7946 0958\n555-123-4567\n", [EASY]),
    "titles as long as a row": (f"4.03.2026\n{GRID}No. 123456\n{GRID}", [EASY, EASY]),
    "rules as long as a puzzle": (lines([EASY, "*" * 36, WING, "_" * 16]), [EASY, WING]),
    "numbered 4x4 lines": (f"1 {FOUR}\n2,{FOUR}\n{FOUR} 3\n", [FOUR] * 3),
    "an array on one line": (f"grid = {numbers(EASY)}", [EASY]),
    "answers at the back": (lines([EASY, WING, "Answers", "1", EASY_SOLUTION, "2", WING_SOLUTION]),
                            [EASY, WING]),
    "a sheet with a spare row": (lines(SHEET_ROWS[:4] + [",,,,,,,,"] + SHEET_ROWS[4:]), [EASY]),
    "a table with a total": (f"No,Puzzle\n1,{EASY}\n2,{WING}\nTotal,2\n", [EASY, WING]),
    "a total of the solutions": (f"puzzle,solution\n{EASY},{EASY_SOLUTION}\nTotal,{'5' * 81}\n",
                                 [EASY]),
    "a Markdown list": (f"| No | Puzzle |\n|---|---|\n| 1 | `{EASY}` |\n", [EASY]),
    "sections with names": (f"[Colorado]\n{GRID}[Remarks]\n{WING}\n", [EASY, WING]),
    "a puzzle after marks": (f"{GRID}[PencilMarks]\n12,3,,45\n\n{WING}\n", [EASY, WING]),
    "JSON round one puzzle": (json.dumps({"data": {"puzzle": EASY}}), [EASY]),
    "rows with a last comma": ("[\n" + lines(f'"{row}",' for row in rows(EASY)) + "]", [EASY]),
    "ipuz that counts from zero": (ipuz(charset="0123", empty="?", puzzle=[
        [n - 1 if n else "?" for n in row] for row in numbers(FOUR)]), [FOUR]),
    "ipuz windows placed from zero": (ipuz("sudoku/hypersudoku", puzzle=numbers(EASY),
                                           zones=[{"rect": [1, 1, 3, 3]}]), [EASY]),
    "a saved OpenSudoku game": (xml(f'<folder><game data="{SAVED_GAME}"/></folder>'), [EASY]),
}

REFUSED = {
    "a missing row": (lines(rows(EASY)[:8]) + "\n" + GRID, ":1: ", "has 8 rows"),
    "a band on its own": (lines(rows(EASY)[:3]) + "\n" + GRID, ":1: ", "has 3 rows"),
    "an extra row": (GRID + rows(EASY)[8], ":1: ", "has 10 rows"),
    "a short first row": (GRID[1:], ":1: ", "line 1 has 8 cells"),
    "a letter for a zero": (lines(rows(ZEROS)).replace("0", "O", 1), ":1: ", "r1c1 is not a digit"),
    "odd marks for blanks": (lines([WING, EASY.replace(".", "?")]), ":2: ", '"?" for cell 1'),
    "a word in a sheet": (sheet(EASY).replace(",", "#N/A,", 1), ":1: ", "r1c1 is not a digit"),
    "a space left out": (lines(spaced(EASY)).replace("2 5", "25 .", 1), ":1: ", "cell"),
    "a 16x16 cut short": (lines(rows(SIXTEEN)[:15]), ":1: ", "15 rows"),
    "halves of two puzzles": (lines([EASY[:40], WING[40:]]), ":1: ", "40 cells"),
    "a pencil mark out of place": ("2........" + "123456789" * 80, ":1: ", "marks of r1c1"),
    "a short 4x4": (lines([FOUR, FOUR[1:], FOUR]), ":2: ", "15 cells"),
    "a line cut in half": (lines([EASY, EASY[:40], WING]), ":2: ", "40 cells"),
    "a line with a space in it": (lines([EASY, f"{EASY[:40]} {EASY[41:]}"]), ":2: ", "cells"),
    "a short puzzle and its solution": (f"{EASY[1:]},{EASY_SOLUTION}", ":1: ", "80 cells"),
    "a short solution": (f"{EASY},{EASY_SOLUTION[1:]}", ":1: ", "solution given has 80"),
    "two on a line": (f"{EASY} {WING}", ":1: ", "more than one puzzle"),
    "leading zeros lost": (f"puzzle,n\n{ZEROS.lstrip('0')},1\n", ":2: ", "75 cells"),
    "a bare spreadsheet number": (f"{EASY}\n2,50068E+74\n", ":2: ", "into a number"),
    "an empty puzzle field": (f"puzzle,solution\n,{EASY_SOLUTION}\n", ":2: ", "0 cells"),
    "an open quotation": (f'puzzle,note\n{EASY},"a\n{WING},b\n', ":2: ", "never closed"),
    "a wrong solution grid": (GRID + "Solution:\n" + lines(rows(WING_SOLUTION)), ":1: ", "not fit"),
    "a wrong answer on a line": (f"Puzzle: {EASY}\nAnswer: {WING_SOLUTION}\n", ":1: ", "not fit"),
    "a mistyped state": (f"[Puzzle]\n{GRID}[Stat]\n{STARTED}", ":12: ", "head it [State]"),
    "a state with no heading": (f"[Puzzle]\n{GRID}\n{STARTED}", ":12: ", "head it [State]"),
    "a field lost from a sheet": (sheet(EASY).replace(",,4,6", ",4,6"), ":4: ", "has 8 cells"),
    "a field added to a sheet": (sheet(EASY).replace(",6,8", ",,6,8"), ":2: ", "has 10 cells"),
    "a short sheet above another": (lines(SHEET_ROWS[1:] + [",,,,,,,,"]) + sheet(WING), ":1: ",
                                    "an empty row may be"),
    "a short sheet above an empty row": (lines(SHEET_ROWS[1:] + [",,,,,,,,"]), ":1: ", "lost row"),
    "a short sheet under an empty row": (lines([",,,,,,,,"] + SHEET_ROWS[:8]), ":2: ", "lost row"),
    "an empty row that makes no puzzle": (sheet(OPEN_TOP) + sheet(EASY) * 5, ":2: ",
                                          "an empty row may be"),
    "a typo under an empty first row": (sheet(TOPLESS.replace("7", "8", 1)), ":2: ", "a typo"),
    "a number that fits a small sheet": (NUMBERED_FOUR, ":1: ", "number or its first row"),
    "a number over a small sheet's empty row": ("3,,,\n" + sheet("......434..2.2.."), ":1: ",
                                                "number or its first row"),
    "a margin that fits a small sheet": (sheet(SHIFTED_FOUR, before=","), ":1: ", "empty column"),
    "spacing that fits a small sheet": (SHORT_SIX, ":1: ", "lost row"),
    "a note beside a sheet": (sheet(EASY, after=",,").replace(",\n", ",easy\n", 1), ":1: ",
                              "remove any notes"),
    "a lost row that leaves one solution": (sheet(FOOTLESS) + sheet(WING), ":1: ", "lost row"),
    "a lost row between spacing": (sheet(EASY) + sheet(TOPLESS) + ",,,,,,,,\n" + sheet(EASY),
                                   ":11: ", "lost row"),
    "four 4x4 grids side by side": (abreast(*[FOUR] * 4), ":1: ", "side by side"),
    "a square of 4x4 grids": (abreast(*[FOUR] * 3) * 3, ":1: ", "side by side"),
    "a square of 6x6 grids": (abreast(SIX, SIX) * 2, ":1: ", "side by side"),
    "four 9x9 grids side by side": (abreast(EASY, WING, EASY, WING), ":1: ", "side by side"),
    "a killer by type, with no cages": (f"puzzle,type\n{EASY},Killer Sudoku\n", ":2: ", "cages"),
    "a jigsaw by kind, with no regions": (json.dumps({"kind": "jigsaw", "puzzle": EASY}), ":1: ",
                                          "regions"),
    "a killer in a field with no heading": (f"{EASY},killer\n", ":1: ", "cages"),
    "rules that we lack above a grid": ("Variant: latin square\n" + GRID, ":2: ", "cannot be used"),
    "rules that we lack": (f"puzzle,rules\n{EASY},disjoint groups\n", ":2: ", "cannot be used"),
    "two variants": (f"puzzle,variant,type\n{EASY},hyper,X\n", ":2: ", "both hyper and diagonal"),
    "rules in prose": (f"puzzle,rules\n{EASY},no diagonals\n", ":2: ", "may mean"),
    "a heading over eight rows": (lines(["1 2 3 4 5 6 7 8 9", "-" * 17, *spaced(EASY)[:8]]), ":3: ",
                                  "8 rows"),
    "a table's cell to come": (f"No,Puzzle\n1,{EASY}\n2,TBD\n", ":3: ", '"T" for cell 1'),
    "a table's first cell spoilt": (f"No,Puzzle\n1,12345\n2,{EASY}\n", ":2: ", "5 cells"),
    "a short 4x4 with a note": (f"{FOUR} easy\n{FOUR[1:]} easy\n", ":2: ", "15 cells"),
    "odd marks in rows": (GRID.replace(".", "?") + "\n" + GRID, ":1: ", "r1c1 is not a digit"),
    "letters for digits": (lines([WING, EASY.translate(str.maketrans("123456789", "ABCDEFGHI"))]),
                           ":2: ", "use a digit"),
    "empty cells left out": (GRID.replace(".", " "), ":2: ", "typed as spaces"),
    "a cell on each line": (lines([*ZEROS, WING]), ":16: ", "a line of its own"),
    "grids side by side": (lines(f"{row}   {row}" for row in spaced(EASY)), ":1: ", "side by side"),
    "a variant's JSON in a letter": ("Here it is:\n" + json.dumps(
        {"puzzle": FOUR, "regions": "aaabcabbccdbcddd"}, indent=1), ":4: ", "rules would be lost"),
    "greater-than signs": (ipuz(puzzle=[[{"style": {"lessthan": "R"}}] * 4] * 4), ":1: ", "signs"),
    "an unknown style": (ipuz(puzzle=[[{"style": {"kropki": "R"}}] * 4] * 4), ":1: ", '"kropki"'),
    "a style that is lost": (ipuz(puzzle=[[{"style": "gt"}] * 4] * 4), ":1: ", '"gt"'),
    "a web page": ("<!DOCTYPE html>\n<p>Sudoku</p>", ": ", "a web page"),
    "other XML": ('<?xml version="1.0"?><board/>', ": ", "OpenSudoku"),
    "a broken JSON line": (f'{{"puzzle": "{EASY}\n{{"puzzle": "{WING}"}}\n', ":1: ", "broken"),
    "a JSON list cut short": (f'[{{"puzzle": "{EASY}"}},', ": ", "cut short"),
    "JSON without a puzzle": ('{"name": "x"}', ":1: ", "no puzzle"),
    "a cut puzzle under its key": (json.dumps({"a": [WING], "b": EASY[:30]}), ":1: ", "30 cells"),
    "JSON nested too deeply": ('{"data":' * 2000 + f'"{EASY}"' + "}" * 2000, ":1: ", "64 deep"),
    "groups nested too deeply": (f'{{"a": "{EASY}", "b":' + '{"c":' * 70 + "[]" + "}" * 71,
                                 ":1: ", "64 deep"),
    "a ragged matrix": (json.dumps(numbers(EASY)[:8]), ":1: ", "8 rows"),
    "a size that disagrees": (json.dumps({"size": 6, "puzzle": EASY}), ":1: ", '"size" is 6'),
    "a mistyped variant": (json.dumps({"variant": "diagnal", "puzzle": EASY}), ":1: ", "diagonal"),
    "a region of the wrong size": (json.dumps({"puzzle": FOUR, "regions": [0] * 5 + [1] * 11}),
                                   ":1: ", "wrong size"),
    "overlapping cages": (json.dumps({"puzzle": FOUR, "cages": [
        {"sum": 3, "cells": [0, 1]}, {"sum": 4, "cells": [1, 2]}]}), ":1: ", "overlap at r1c2"),
    "an impossible sum": (json.dumps({"puzzle": FOUR, "cages": [{"sum": 9, "cells": [0, 1]}]}),
                          ":1: ", "impossible sum"),
    "a cage without a sum": (json.dumps({"puzzle": FOUR, "cages": [{}]}), ":1: ", "cage 1"),
    "a crossword": (ipuz("crossword"), ":1: ", "crossword"),
    "a product cage": (ipuz(cages=[{"rect": [1, 1, 2, 1], "value": 2, "operator": "*"}]), ":1: ",
                       "not a sum"),
    "a zone of another sort": (ipuz(zones=[{"rect": [2, 2, 3, 3]}]), ":1: ", "zone 1"),
    "a Latin square": (ipuz(boxes=False), ":1: ", "no boxes"),
    "a damaged Solo ID": ("3x3:1e9b6_8d", ":1: ", "damaged"),
    "XML cut short": (xml(f'<game data="{ZEROS}"/>')[:-8], ": ", "XML cannot be read"),
    "XML entities": ('<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]><a/>', ": ", "DOCTYPE"),
    "deep XML": (xml("<a>" * 100), ": ", "64 deep"),
    "a spreadsheet file": ("PK\x03\x04 and so on", ": ", "save it as CSV"),
    "a huge line": ("1" * 1_100_000, ": ", "limit of 1 MB"),
    "a huge JSON value": ('{"a": "' + "1" * 4_300_000 + '"}', ": ", "limit of 4 MB"),
}


@pytest.mark.parametrize("kind", READ)
def test_reads(gridpress, kind):
    text, expected = READ[kind]
    assert [result["puzzle"] for result in gridpress.json("solve", "-", input=text)] == expected


@pytest.mark.parametrize("kind", REFUSED)
def test_refuses(gridpress, kind):
    text, place, reason = REFUSED[kind]
    (gridpress.folder / "in").write_text(text)
    message = gridpress("solve", "in", status=1).stderr.splitlines()[0]
    assert message.startswith(f"gridpress: in{place}") and reason in message


@pytest.mark.parametrize("kind", ["a missing row", "a broken JSON line", "a line cut in half"])
def test_reading_goes_on_after_a_refusal(gridpress, kind):
    results = gridpress.json("solve", "-", input=REFUSED[kind][0], status=1)
    assert results[-1]["solutions"] == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_every_encoding_gives_the_same_puzzles_and_titles(gridpress, encoding, line_end):
    text = ("Frühjahr – 5 €\n" + GRID) * 700
    (gridpress.folder / "in").write_bytes(text.replace("\n", line_end).encode(encoding))
    headings = [line for line in gridpress("solve", "in").stdout.splitlines() if "Line" in line]
    assert headings == [f"Line {n * 10 + 2}, Frühjahr – 5 €: one solution" for n in range(700)]


def test_a_line_of_json_among_text_keeps_its_rules(gridpress):
    text = "Here it is:\n" + json.dumps({"puzzle": EASY, "variant": "diagonal"})
    assert gridpress.json("solve", "-", input=text)[0]["variant"] == "diagonal"


@pytest.mark.parametrize("variant", ["jigsaw", "killer"])
def test_a_drawing_of_regions_or_cages_never_passes_for_a_classic(gridpress, variant):
    made = gridpress("generate", "--variant", variant, "--size", 6, "--count", 4, "--seed", 1,
                     "--format", "json").stdout
    drawn = gridpress("solve", "-", input=made).stdout
    results = gridpress.json("solve", "-", input=drawn, status=1)
    assert ["JSON, CSV or ipuz" in result["error"] for result in results] == [True] * 4


def test_an_ipuz_title_is_html_and_a_saved_game_may_hold_pencil_marks(gridpress):
    saved = numbers(EASY)
    saved[0][:2] = [3, [1, 9]]
    text = ipuz(puzzle=numbers(EASY), saved=saved, title="<b>Tom</b> &amp; Jerry")
    assert "Line 1, Tom & Jerry:" in gridpress("solve", "-", input=text).stdout
    assert "3 entered in r1c1 is wrong" in gridpress("hint", "-", input=text, status=1).stderr


def test_pencil_marks_under_their_puzzle_tell_entries_from_clues(gridpress):
    cells = candidates(WING)
    cells[0], cells[3] = "8", "*" + cells[3]
    text = lines([*rows(WING), "", *(" ".join(row) for row in rows(cells))])
    assert "8 entered in r1c1 is wrong" in gridpress("hint", "-", input=text, status=1).stderr


@pytest.mark.parametrize("line", [1, 6, 11])
@pytest.mark.parametrize("copies", [0, 2])
def test_a_band_of_the_wrong_height_spoils_only_its_own_grid(gridpress, line, copies):
    drawn = framed(EASY).splitlines()
    drawn[line:line + 1] *= copies
    results = gridpress.json("solve", "-", input=lines(drawn) + framed(WING) * 2, status=1)
    assert [result.get("puzzle") for result in results] == [None, WING, WING]


@pytest.mark.parametrize("cut", [1, 3])
@pytest.mark.parametrize("line", [1, 2, 3, 6, 9, 11])
def test_a_row_cut_short_spoils_only_its_own_grid(gridpress, line, cut):
    drawn = framed(EASY).splitlines()
    drawn[line] = drawn[line][:cut]
    results = gridpress.json("solve", "-", input=lines(drawn) + framed(WING) * 2, status=1)
    assert [result.get("puzzle") for result in results] == [None, WING, WING]


@pytest.mark.parametrize("form, between", [(sheet, ""), (sheet, ",,,,,,,,\n"), (dashed, ""),
                                           (dashed, "---------\n"), (dashed, "\n")])
def test_empty_rows_go_to_the_grids_that_own_them(gridpress, form, between):
    puzzles = [TOPLESS, TOPLESS, EASY, TOPLESS, WING, emptied(WING_SOLUTION, 4), FOOTLESS]
    results = gridpress.json("solve", "-", input=between.join(map(form, puzzles)))
    assert [result["puzzle"] for result in results] == puzzles


@pytest.mark.parametrize("text, variant", [
    (f"Type,puzzle\nSudoku X,{EASY}\n", "diagonal"),
    (f"puzzle,type,rules\n{EASY},daily,Windoku\n", "hyper"),
    (f"puzzle,type,kind\n{EASY},9 x 9,platinum\n", "classic"),
    (f"puzzle,type,category,symmetry type\n{EASY},Hex sudoku,Sudoku X-Wing,diagonal\n", "classic"),
    (f"puzzle,variant\n{EASY},X-Sudoku\n", "diagonal"),
    (f"{EASY},diagonal\n", "diagonal"),
    (f'7\t"Hyper Sudoku"\t{EASY}\teasy\n', "hyper"),
    (f"{EASY};x;normal;Jigsaw Magazine\n", "classic"),
    (json.dumps({"hyperlink": True, "diagonalSymmetry": True, "puzzle": EASY}), "classic"),
    ("Variant: Sudoku X\n" + GRID, "diagonal"),
    ("Type: Sudoku X\n" + GRID, "diagonal"),
    ("Content-Type: text/plain; charset=latin1\nType: daily\n" + GRID, "classic"),
    (json.dumps({"kind": "x", "puzzle": EASY}), "diagonal"),
    (json.dumps({"rules": ["sudoku", "hyper"], "puzzle": EASY}), "hyper"),
    (json.dumps({"diagonal": True, "killer": False, "puzzle": EASY}), "diagonal"),
    (json.dumps({"type": "hyper", "data": {"puzzle": EASY}}), "hyper"),
    (json.dumps({"week": {"variant": "diagonal", "puzzles": [EASY]}}), "diagonal"),
])
def test_a_variant_may_be_named_under_other_headings(gridpress, text, variant):
    assert gridpress.json("solve", "-", input=text)[0]["variant"] == variant


@pytest.mark.parametrize("form", [
    "{name} no. 4\n{grid}", "# {name}\n{string}\n", "{string} a hard {name}\n",
    "puzzle,note\n{string},{name}\n", "My {name} collection\n\nMonday\n{grid}\nTuesday\n{grid}",
    '{{"title": "{name} 4", "puzzle": "{string}"}}'])
@pytest.mark.parametrize("name, puzzle, variant", [
    ("Sudoku X", DIAGONAL, "diagonal"), ("Windoku", HYPER, "hyper"),
    ("Sudoku X", EASY, "classic"), ("Plain", DIAGONAL, "classic")])
def test_a_mention_of_a_variant_counts_if_the_puzzle_bears_it_out(gridpress, form, name, puzzle,
                                                                  variant):
    text = form.format(name=name, string=puzzle, grid=lines(rows(puzzle)))
    assert {result["variant"] for result in gridpress.json("solve", "-", input=text)} == {variant}


@pytest.mark.parametrize("puzzle", [".2343.1243.1214.", "1.3.3.1.4.2.2.4."],
                         ids=["sound", "with clues lost"])
def test_a_small_classic_that_fits_the_diagonals_by_chance_stays_classic(gridpress, puzzle):
    text = f"Two diagonal puzzles, and a plain one\n{puzzle}\n"
    assert gridpress.json("solve", "-", input=text)[0]["variant"] == "classic"


@pytest.mark.parametrize("text, advice", [(DIAGONAL, "it needs --variant diagonal"),
                                          (HYPER, "it needs --variant hyper"),
                                          (f"{EASY},diagonal", "it is wrongly marked diagonal")])
def test_a_puzzle_under_the_wrong_rules_is_told_the_right_ones(gridpress, text, advice):
    assert advice in gridpress("rate", "-", input=text, status=1).stderr


@pytest.mark.parametrize("label", ["{number}.", "R{number}:", "{letter})", "{letter}."])
@pytest.mark.parametrize("drawn", [rows(EASY), spaced(EASY)], ids=["plain", "spaced"])
def test_rows_may_be_labelled(gridpress, label, drawn):
    text = lines(f"{label.format(number=at + 1, letter='ABCDEFGHI'[at])} {row}"
                 for at, row in enumerate(drawn))
    results = gridpress.json("solve", "-", input=f"{text}\n{text}")
    assert [result["puzzle"] for result in results] == [EASY, EASY]


def test_a_string_of_pencil_marks_gives_the_hint_that_their_grid_does(gridpress):
    cells = candidates(WING)
    cells[0] = cells[0].replace("1", "")
    string = "".join(digit if digit in cell else "." for cell in cells for digit in "123456789")
    grid = lines(" ".join(row) for row in rows(cells))
    assert gridpress.json("hint", string) == gridpress.json("hint", "-", input=grid)


LARGE = [[(5 * row + row // 5 + column) % 25 + 1 if (row + 2 * column) % 3 else 0
          for column in range(25)] for row in range(25)]
LARGE_ROWS = ["".join(chr(64 + digit) if digit else "." for digit in row) for row in LARGE]


@pytest.mark.parametrize("text, cause", [
    (lines(",".join(str(digit or "") for digit in row) for row in LARGE), "25x25"),
    (lines([*LARGE_ROWS, ""] * 2), "25x25"),
    (lines(["".join(LARGE_ROWS)] * 3), "25x25"),
    (json.dumps({"puzzle": LARGE}), "25x25"),
    (lines(["id,solution", f"1,{EASY_SOLUTION}", f"2,{WING_SOLUTION}"]), "but no puzzles"),
    (lines(["puzzle,region_map", *[f"{DIAGONAL},{'abcdefghi' * 9}"] * 3]), '"region_map"'),
    (json.dumps([{"solution": EASY_SOLUTION}] * 3), "no puzzle in a shape"),
    (json.dumps({"solutions": [EASY_SOLUTION] * 3}), "no puzzle in a shape"),
    (json.dumps({"puzzle": [{"x": n % 9, "y": n // 9, "value": n % 9 + 1} for n in range(36)]}),
     "no puzzle in a shape"),
    (json.dumps({"puzzle": DIAGONAL, "thermos": [[0, 1]]}), '"thermos" may hold a rule'),
], ids=lambda value: value[:20])
def test_a_file_of_the_wrong_shape_gets_one_refusal(gridpress, text, cause):
    (said,) = gridpress("rate", "-", input=text, status=1).stderr.splitlines()
    assert cause in said


@pytest.mark.parametrize("text, cause", [
    (lines([EASY[1:], WING[1:]] * 6), "80 cells"),
    (lines(["n,puzzle", *[f"{n},{EASY}." for n in range(12)]]), "82 cells"),
    (lines([EASY[:49], WING[:49]] * 6), "49 cells"),
    (json.dumps({"easy": [EASY[:72]] * 12}), "72 cells"),
    ((lines(rows(EASY)[:8]) + "\n") * 12, "8 rows"),
], ids=lambda value: value[:8])
def test_a_fault_that_every_puzzle_has_is_told_once(gridpress, text, cause):
    result = gridpress("import", "-", "--format", "json", input=text, status=1)
    (said,) = [line for line in result.stderr.splitlines() if cause in line]
    assert "all 12 puzzles" in said and json.loads(result.stdout)["refused"] == 12


@pytest.mark.parametrize("command", ["solve", "rate"])
def test_puzzles_with_one_fault_keep_their_places_in_json(gridpress, command):
    results = gridpress.json(command, "-", input=lines([EASY[1:], WING[1:]] * 2), status=1)
    assert [result["line"] for result in results] == [1, 2, 3, 4]


@pytest.mark.parametrize("count, told", [(100, 100), (101, 1), (400, 1)])
def test_a_fault_of_only_the_first_puzzles_is_told_for_each_unless_they_are_many(gridpress, count,
                                                                                 told):
    text = lines([EASY[1:]] * count + [WING, WING[1:]])
    result = gridpress("solve", "-", "--format", "line", input=text, status=1)
    assert result.stdout.split() == ["refused"] * count + [WING_SOLUTION, "refused"]
    assert result.stderr.count("80 cells") == told + 1
    assert f"{count + 1} of {count + 2} puzzles were refused" in result.stderr


@pytest.mark.parametrize("value, named", [
    ({"hard": [WING], "puzzles": [EASY], "x": {"diagonal": [DIAGONAL]}}, '"hard", "x"'),
    ({"puzzle": EASY, "steps": ["19" + EASY[2:], EASY_SOLUTION], "more": [WING]}, '"more"'),
    ({"easy": [EASY], "odd": "1" + ZEROS[1:40]}, '"odd"'),
], ids=["a named list", "a puzzle", "a list"])
def test_what_is_left_out_beside_puzzles_is_named_once(gridpress, value, named):
    (gridpress.folder / "in").write_text(lines([json.dumps(value)] * 2))
    (gridpress.folder / "b.yaml").write_text("sections: [{file: in, count: 1}]")
    for command in (["solve", "in"], ["import", "in"], ["book", "b.yaml"]):
        assert gridpress(*command).stderr.count(f"in: what is under {named} was left out") == 1


def test_a_group_s_key_may_name_its_variant(gridpress):
    text = json.dumps({"easy": [EASY], "Sudoku X": [DIAGONAL], "windoku": {"hard": [HYPER]}})
    assert [result["variant"] for result in gridpress.json("rate", "-", input=text)] \
        == ["classic", "diagonal", "hyper"]


def test_an_ipuz_title_has_no_entities_or_tags_left(gridpress):
    text = ipuz(title="Caf&eacute;&#x20;&#233;<br>1 < 2 &Omega;&mdash;&nosuch;"
                      "&Zcaron;&amp;lt;&#27;&#xD800;")
    assert "Line 1, Café é 1 < 2 Ω—&nosuch;Ž&lt;&#27;&#xD800;:" \
        in gridpress("solve", "-", input=text).stdout


def test_the_details_in_our_own_text_are_not_titles(gridpress):
    made = gridpress("generate", "--teaches", "naked-pair", "--seed", 1).stdout
    assert "\nteaches: " in made
    assert gridpress("solve", "-", input=made).stdout.split(", ", 1)[1].startswith(made[:12])
    gridpress("import", "-", input=json.dumps({"puzzle": EASY, "title": "Tea", "source": "Kay"}))
    assert ", Tea: " in gridpress("solve", "-", input=gridpress("export").stdout).stdout


def test_a_title_s_escape_codes_stay_text_in_csv(gridpress):
    gridpress("import", "-", input=json.dumps({"puzzle": EASY, "title": "\x1b[2J\x9b1m\rTea"}))
    assert '" [2J 1m Tea"' in gridpress("export", "--format", "csv").stdout
