# An A5 booklet from your own printer. Print it on both sides of A4, flipped on the short edge;
# then fold the stack in half and put two staples in the fold.
title: A Little Book of Sudoku
subtitle: Twenty puzzles to fold and share

page:
  size: A5                  # 5.5x8.5in for letter paper
booklet: A4                 # the sheet, A4 or letter; remove this line for single pages

front: [title, rules]
openers: false
labels: [level, stars, pages]

sections:
  - {level: beginner, count: 4, per_page: 2}
  - {level: easy, count: 8, per_page: 2}
  - {level: medium, count: 8, per_page: 2}

# A booklet has a multiple of four pages; any that are left over are ruled for notes.
solutions: {per_page: 12}
