# Five kinds of sudoku in one 7 x 10 in paperback. Each section opens with its own rules.
title: Sudoku Five Ways
subtitle: 125 classic, diagonal, hyper, jigsaw and killer puzzles
# author: Your Name

printer: kdp
page:
  size: 7x10in

front: [title, copyright, contents]
labels: [level, stars, pages]

# A section with no title of its own continues the one before if `opener` is false.
sections:
  - {title: Classic, level: easy, count: 10, per_page: 2}
  - {opener: false, level: medium, count: 10, per_page: 2}
  - {opener: false, level: hard, count: 6, per_page: 2}
  - {title: Diagonal, variant: diagonal, level: easy, count: 10, per_page: 2}
  - {opener: false, variant: diagonal, level: medium, count: 10, per_page: 2}
  - {opener: false, variant: diagonal, level: hard, count: 6, per_page: 2}
  - {title: Hyper, variant: hyper, level: easy, count: 10, per_page: 2}
  - {opener: false, variant: hyper, level: medium, count: 10, per_page: 2}
  - {opener: false, variant: hyper, level: hard, count: 6, per_page: 2}
  - {title: Jigsaw, variant: jigsaw, level: easy, count: 10, per_page: 2}
  - {opener: false, variant: jigsaw, level: medium, count: 10, per_page: 2}
  - {opener: false, variant: jigsaw, level: hard, count: 6, per_page: 2}
  # Cage totals are small, so killers get a page each.
  - {title: Killer, variant: killer, level: easy, count: 7, per_page: 1}
  - {opener: false, variant: killer, level: medium, count: 7, per_page: 1}
  - {opener: false, variant: killer, level: hard, count: 7, per_page: 1}

# With no per_page, killer solutions are printed larger than the rest.
solutions: back

cover:
  colour: "#4a2c63"
  text: |
    # One idea, five twists

    Add two diagonals, shade four windows, bend the boxes or swap the clues for sums. Each kind
    starts gently and comes with its rules and a worked example.

    - **Classic:** the one you know
    - **Diagonal:** two more lines to fill
    - **Hyper:** four extra boxes
    - **Jigsaw:** regions of every shape
    - **Killer:** sums for clues
