# Samurai sudoku, one to a page, in an 8.5 x 11 in paperback. Its cells are nearly 9 mm across.
title: Samurai Sudoku
subtitle: 60 five-grid puzzles, from easy to hard
# author: Your Name

printer: kdp
page:
  size: 8.5x11in
  margins: {outside: 0.45in, inside: 0.7in}
theme: classic
ladder: teaching

front: [title, copyright, contents, rules, how_to]
labels: [level, stars, pages]

# The other boards are twin, butterfly, flower, sohei and windmill; or try samurai+diagonal.
sections:
  - {title: Easy, variant: samurai, level: easy, count: 20}
  - {title: Medium, variant: samurai, level: medium, count: 24}
  - {title: Hard, variant: samurai, level: hard, count: 16}

hints: {from: hard}
solutions: back

cover:
  text: |
    # Five grids, one puzzle

    The centre grid shares a box with each of the other four, so every corner that you solve opens
    the way to another. Each puzzle has a page to itself.

    Every puzzle has one solution, and none needs a guess.
