# Picture sudoku in colour for young children, with pieces to cut out and stick in.
title: My First Sudoku
subtitle: Picture puzzles to cut and stick
# author: Your Name

theme: playful
printer: kdp
ink: premium-colour
page:
  size: 8.5x11in

front: [title, copyright, belongs_to, rules]
back: [tracker]

sections:
  - {title: Animals, size: 4, level: beginner, count: 8, per_page: 1, pictures: animals}
  - {title: Snacks, size: 4, level: easy, count: 8, per_page: 1, pictures: food}
  - {title: Shapes, size: 6, level: beginner, count: 8, per_page: 1, pictures: shapes}

solutions: {per_page: 6}

cover:
  text: |
    # No numbers needed!

    Every row, column and box needs one of each picture. Which are missing?

    - Pieces to **cut out and stick in**
    - Grids that grow from 4×4 to 6×6
    - All the answers at the back
