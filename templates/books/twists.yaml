# Dots, signs, thermometers, arrows and more in a 7 x 10 in paperback. Each kind opens with its rules.
title: Sudoku with a Twist
subtitle: Dots, signs, thermometers, arrows and chess moves
# author: Your Name

printer: kdp
page:
  size: 7x10in
theme: modern
ladder: teaching

front: [title, copyright, contents]
labels: [level, stars, pages, variant]

# A section with no title of its own continues the one before if `opener` is false.
sections:
  - {title: Odd-even sudoku, variant: odd-even, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: odd-even, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: odd-even, level: hard, count: 3, per_page: 1}
  - {title: Consecutive sudoku, variant: consecutive, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: consecutive, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: consecutive, level: hard, count: 3, per_page: 1}
  - {title: Kropki sudoku, variant: kropki, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: kropki, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: kropki, level: hard, count: 3, per_page: 1}
  - {title: XV sudoku, variant: xv, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: xv, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: xv, level: hard, count: 3, per_page: 1}
  - {title: Greater-than sudoku, variant: greater-than, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: greater-than, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: greater-than, level: hard, count: 3, per_page: 1}
  - {title: Thermo sudoku, variant: thermo, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: thermo, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: thermo, level: hard, count: 3, per_page: 1}
  - {title: Arrow sudoku, variant: arrow, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: arrow, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: arrow, level: hard, count: 3, per_page: 1}
  - {title: Sandwich sudoku, variant: sandwich, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: sandwich, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: sandwich, level: hard, count: 3, per_page: 1}
  - {title: Anti-knight sudoku, variant: anti-knight, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: anti-knight, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: anti-knight, level: hard, count: 3, per_page: 1}
  - {title: Anti-king sudoku, variant: anti-king, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: anti-king, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: anti-king, level: hard, count: 3, per_page: 1}
  - {title: Non-consecutive sudoku, variant: non-consecutive, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: non-consecutive, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: non-consecutive, level: hard, count: 3, per_page: 1}
  # Any variants mix with +.
  - {title: Killer X, variant: killer+diagonal, level: medium, count: 5, per_page: 1}
  - {title: Thermo knight, variant: thermo+anti-knight, level: medium, count: 5, per_page: 1}

solutions: back

cover:
  text: |
    # The grid you know, with new clues

    Climb a thermometer, follow an arrow, join the dots or dodge a chess knight. Each kind starts
    gently and comes with its rules and a worked example.

    Every puzzle has one solution, and none needs a guess.
