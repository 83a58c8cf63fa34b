# What `gridpress daemon` keeps in stock. `stock` counts puzzles that are neither published nor
# rejected. A pool takes the keys of `gridpress generate`: level, rating, minutes, clues, technique,
# teaches, size, variant, symmetry, pattern and blanks. Size and variant default to 9 and classic.
# A running daemon reads this file again on SIGHUP.
pools:
  - {level: beginner, stock: 2000}
  - {level: easy, stock: 5000}
  - {level: medium, stock: 5000}
  - {level: hard, stock: 2000}
  - {level: expert, stock: 1000}
  - {level: extreme, stock: 500}
  - {size: 6, level: beginner, stock: 500}
  - {size: 6, level: easy, stock: 500}
  # - {technique: x-wing, stock: 100}
  # - {variant: killer, level: medium, stock: 200}
  # - {variant: thermo+anti-knight, level: hard, stock: 50}
  # - {level: easy, minutes: 5-7, symmetry: mirror, stock: 400}
