# A 6 x 9 in paperback of 200 puzzles, ready for Amazon KDP:
#
#     gridpress book my-book.yaml --cover output/cover.pdf
#
# The margins, the gutter and the spine follow from KDP's rules and the final page count.
title: Sudoku for Every Day
subtitle: 200 puzzles, from easy to expert
# author: Your Name
# isbn: 978-0-306-40615-7   # printed on the copyright page; its check digit is checked

printer: kdp                # or ingramspark, lulu
paper: white                # or cream, which is thicker
page:
  size: 6x9in

front: [title, copyright, contents, rules, how_to]
labels: [level, stars, pages]

sections:
  - {level: easy, count: 50, per_page: 2}
  - {level: medium, count: 62, per_page: 2}
  - {level: hard, count: 58, per_page: 2}
  - {level: expert, count: 30, per_page: 2}

solutions: {per_page: 6}

cover:
  colour: "#16425b"
  # image: front.jpg        # fills the front, behind the title; 300 dpi or more
  text: |
    # A puzzle for every mood

    Start with a few easy grids and work up to ones that will last you an evening. Within each
    level, the puzzles rise steadily in effort.

    - **200 puzzles** in four levels
    - One solution each, and **no guessing**
    - An illustrated guide to the techniques you need
    - Every solution at the back
