# Monday to Saturday, harder as the week goes on.
#
#     gridpress newspaper daily --from 2027-01-04 --to 2027-12-31
#
# Each issue gets the bare puzzle, its solution, and a ready block that carries the previous
# issue's solution. docs/newspapers.md lists every key.

width: 20p0             # picas; or 85mm, 3.25in, {columns: 2, column_width: 9p6, gutter: 1p0}

days:                   # a day left out has no issue
  mon: beginner
  tue: easy
  wed: medium
  thu: medium           # harder than Wednesday's
  fri: hard
  sat: expert

formats: [pdf]          # any of pdf, eps, svg, png, ipuz, json, html

# start: 2027-01-04     # the date of the first issue; otherwise the first date that you export
# first_number: 1
# skip: [25 December, 2027-03-26]           # every Christmas, and one Good Friday
# special:
#   2027-12-24: {level: expert, heading: Christmas challenge}
# heading: Daily Sudoku
# credit: More puzzles on page 12
# language: en          # or de, fr, es, it, pt, nl
