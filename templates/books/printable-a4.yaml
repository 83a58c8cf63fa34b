# Loose A4 sheets to sell or share as a download: 48 puzzles with their solutions.
title: Sunday Sudoku
subtitle: Puzzles to print at home
edition: printable-pack     # printable-letter states it too, and so prints the same puzzles

theme: classic
page:
  size: A4
  mirror: false             # loose sheets: the same margins on each, and no blank pages

front: [title, rules]
openers: false

sections:
  - {level: easy, count: 16, per_page: 4}
  - {level: medium, count: 16, per_page: 4}
  - {level: hard, count: 16, per_page: 2}   # with room for pencil marks

solutions: {per_page: 12}
