# A Christmas gift: 120 puzzles in a 6 x 9 in colour hardcover. `theme: classic` suits any season.
title: Christmas Sudoku
subtitle: Puzzles for evenings by the fire
# author: Your Name

theme: festive
printer: kdp
binding: hardcover
ink: premium-colour
page:
  size: 6x9in

ladder: teaching
front:
  - title
  - copyright
  - belongs_to
  - {title: For you, text: With warm wishes for a merry Christmas., align: centre, contents: false}
  - contents
  - rules
back: [tracker]

sections:
  - {title: First Snow, level: easy, count: 40, per_page: 2}
  - {title: Deck the Halls, level: medium, count: 40, per_page: 2}
  - {title: The Longest Night, level: hard, count: 40, per_page: 2}

hints: {per_page: 6}
solutions: {per_page: 6}

cover:
  text: |
    # Unwrap, and unwind

    Something for the quiet hour after dinner, from a gentle start to a real test.

    - **Three levels**, in full colour
    - A hint for when you are stuck
    - Every solution at the back
