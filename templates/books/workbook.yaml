# A course in 22 chapters, each of which teaches one technique and then drills it.
#
# A chapter's puzzles need its technique, and otherwise only those of the chapters before. Its title
# and its lesson come from the wording, so `language: de` makes them German. To go further, add
# chapters from the teaching ladder in docs/ratings.md.
title: The Sudoku Workbook
subtitle: 22 techniques, one at a time, with 132 puzzles to practise on
# author: Your Name

theme: modern
printer: kdp
page:
  size: 8.5x11in

ladder: teaching
front: [title, copyright, contents, rules]
labels: [level, pages]

sections:
  - {teaches: hidden-single, count: 6, per_page: 2}
  - {teaches: naked-single, count: 6, per_page: 2}
  - {teaches: direct-pointing, count: 6, per_page: 2}
  - {teaches: direct-hidden-pair, count: 6, per_page: 2}
  - {teaches: pointing, count: 6, per_page: 2}
  - {teaches: claiming, count: 6, per_page: 2}
  - {teaches: naked-pair, count: 6, per_page: 2}
  - {teaches: hidden-pair, count: 6, per_page: 2}
  - {teaches: naked-triple, count: 6, per_page: 2}
  - {teaches: hidden-triple, count: 6, per_page: 2}
  - {teaches: x-wing, count: 6, per_page: 2}
  - {teaches: swordfish, count: 6, per_page: 2}
  - {teaches: xy-wing, count: 6, per_page: 2}
  - {teaches: remote-pair, count: 6, per_page: 2}
  - {teaches: skyscraper, count: 6, per_page: 2}
  - {teaches: two-string-kite, count: 6, per_page: 2}
  - {teaches: xyz-wing, count: 6, per_page: 2}
  - {teaches: unique-rectangle, count: 6, per_page: 2}
  - {teaches: w-wing, count: 6, per_page: 2}
  - {teaches: empty-rectangle, count: 6, per_page: 2}
  - {teaches: simple-colouring, count: 6, per_page: 2}
  - {teaches: finned-x-wing, count: 6, per_page: 2}

hints: {per_page: 6}
solutions: {per_page: 12}

cover:
  text: |
    # From first grid to expert

    Each chapter explains one technique on a worked example. Then come six puzzles on which to
    practise it.

    - **22 techniques**, from the easiest up
    - Nothing is needed before it is taught
    - A hint for every puzzle
    - Every solution at the back
