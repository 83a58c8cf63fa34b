# Sixty puzzles on A4, with lessons, hints and solutions.
#
# Copy this file, change what you like and run `gridpress book FILE`. Each copy is a new book with
# puzzles of its own. Only `sections` is required; docs/layouts.md explains every key.
title: Sudoku
subtitle: Sixty puzzles, from a first go to a real test

page:
  size: A4                  # or letter, A5, 6x9in, 148x210mm

# The pages before the puzzles, in order. how_to teaches the techniques that this book needs.
front: [title, contents, rules, how_to]

# What stands beside each puzzle's number. Also: id.
labels: [level, stars, time, pages]

sections:
  - title: First steps
    text: Look along the rows and columns to see where each number can still go in a box.
    level: beginner
    count: 10
    per_page: 2
  - title: Finding your feet
    text: When the boxes give nothing away, try the same search in a row or a column.
    level: easy
    count: 14
    per_page: 2
  - title: Warming up
    text: Sometimes the question is not where a number goes, but what is left for a cell.
    level: medium
    count: 18
    per_page: 2
  - title: Sharpen your pencil
    text: Note the candidates in each cell, and look for the pairs and lines that thin them out.
    level: hard
    count: 18
    per_page: 2

hints: {per_page: 6, from: hard}
solutions: {per_page: 12}
