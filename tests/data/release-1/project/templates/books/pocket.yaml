# A 4 x 6 in book for a coat pocket. It is the smallest size that Amazon KDP prints.
title: Pocket Sudoku
subtitle: 100 puzzles to take along
# author: Your Name

printer: kdp
page:
  size: 4x6in

front: [title, copyright, contents, rules]
labels: [level, stars, pages]

sections:
  - {level: beginner, count: 25, per_page: 1}
  - {level: easy, count: 35, per_page: 1}
  - {level: medium, count: 40, per_page: 1}

solutions: {per_page: 4}

cover:
  colour: "#9c2f24"
  text: |
    # For the wait, the queue and the ride

    Small enough to carry, with grids big enough to write in.

    - **100 puzzles**, one to a page
    - Three levels, and no guessing
    - Every solution at the back
