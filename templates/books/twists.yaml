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
  - {title: Odd-even, variant: odd-even, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: odd-even, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: odd-even, level: hard, count: 4, per_page: 1}
  - {title: Consecutive, variant: consecutive, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: consecutive, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: consecutive, level: hard, count: 4, per_page: 1}
  - {title: Kropki, variant: kropki, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: kropki, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: kropki, level: hard, count: 4, per_page: 1}
  - {title: Greater-than, variant: greater-than, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: greater-than, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: greater-than, level: hard, count: 4, per_page: 1}
  - {title: Thermo, variant: thermo, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: thermo, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: thermo, level: hard, count: 4, per_page: 1}
  - {title: Arrow, variant: arrow, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: arrow, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: arrow, level: hard, count: 4, per_page: 1}
  - {title: Sandwich, variant: sandwich, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: sandwich, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: sandwich, level: hard, count: 4, per_page: 1}
  - {title: Anti-knight, variant: anti-knight, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: anti-knight, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: anti-knight, level: hard, count: 4, per_page: 1}
  - {title: Non-consecutive, variant: non-consecutive, level: easy, count: 4, per_page: 1}
  - {opener: false, variant: non-consecutive, level: medium, count: 4, per_page: 1}
  - {opener: false, variant: non-consecutive, level: hard, count: 4, per_page: 1}
  # Any variants mix with +.
  - {title: Killer X, variant: killer+diagonal, level: medium, count: 6, per_page: 1}
  - {title: Thermo knight, variant: thermo+anti-knight, level: medium, count: 6, per_page: 1}

solutions: back

cover:
  text: |
    # The grid you know, with new clues

    Climb a thermometer, follow an arrow, join the dots or dodge a chess knight. Each kind starts
    gently and comes with its rules and a worked example.

    Every puzzle has one solution, and none needs a guess.
