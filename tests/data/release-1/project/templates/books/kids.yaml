# Worksheets of 4x4 and 6x6 puzzles, with a name line and a key.
title: My First Sudoku

page:
  size: A4                  # or letter
  mirror: false             # loose sheets: the same margins on each, and no blank pages

fonts:
  size: 13pt

grid:
  shade: true               # every other box is grey, so the boxes are easy to see

front: []                   # no title page: the first page is the first sheet
openers: false
worksheet: true             # a title, a name line and the rules at the top of each sheet
labels: [stars]
footer: "{title} · {page}"

sections:
  - {title: Little grids, size: 4, level: beginner, count: 8, per_page: 4}
  - {title: Fewer clues, size: 4, level: easy, count: 8, per_page: 4}
  - {title: Bigger grids, size: 6, level: beginner, count: 8, per_page: 4}
  - {title: A challenge, size: 6, level: easy, count: 8, per_page: 4}

# `place: separate` puts the key in a file of its own.
solutions: {per_page: 4x4, place: back}

wording:
  headings: {solutions: Answer key}
