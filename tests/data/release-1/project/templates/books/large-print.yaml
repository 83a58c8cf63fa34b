# One puzzle to each 8.5 x 11 in page, and no type under 16 pt. That holds for the solutions too.
title: Large Print Sudoku
subtitle: 80 puzzles that are easy on the eyes
# author: Your Name

printer: kdp                # home, to print it yourself
page:
  size: 8.5x11in

fonts:
  size: 18pt                # of running text; headings and labels follow it
  smallest: 16pt            # preflight refuses a page with anything smaller

grid:
  thin_line: 1pt
  thick_line: 3pt

front: [title, copyright, contents, rules]
labels: [level, pages]

sections:
  - {level: beginner, count: 21, per_page: 1}
  - {level: easy, count: 29, per_page: 1}
  - {level: medium, count: 30, per_page: 1}

solutions: {per_page: 4}

cover:
  colour: "#1d4d3b"
  text: |
    # Room to think

    Big, clear numbers, strong lines and wide cells that leave space for your notes. Begin with
    puzzles that a few minutes will finish, and go on at your own pace.

    - **One big puzzle** on each page
    - Three gentle levels
    - One solution each, and no guessing
    - Solutions in large print too
