# Volume 1 of a large-print series: 100 easy puzzles, one to each 8.5 x 11 in page.
#
# Volumes 2 and 3 start from this file, so a change here reaches all three. Each has puzzles of its
# own, and its own colour on the cover.
title: Large Print Sudoku
subtitle: One big puzzle on every page
series: {name: Quiet Hours, volume: 1}
# author: Your Name

theme: calm
printer: kdp
page:
  size: 8.5x11in
fonts:
  smallest: 16pt            # preflight refuses a page with anything smaller

front: [title, copyright, belongs_to, rules]

sections:
  - {level: easy, count: 100, per_page: 1}

solutions: {per_page: 4}

cover:
  text: |
    # Room to think

    Big, clear numbers and wide cells, with space for your notes. Go at your own pace.

    - **One puzzle** on each page
    - One solution each, and no guessing
    - Solutions in large print too
