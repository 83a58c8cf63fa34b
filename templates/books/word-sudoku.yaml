# Sudoku with letters: each puzzle hides a word of its own in its shaded cells.
#
# A section has as many puzzles as words. A word has 4, 6 or 9 letters, all different.
title: Word Sudoku
subtitle: A hidden word in every grid
# author: Your Name

theme: modern
printer: kdp
page:
  size: 6x9in

sections:
  - title: Six letters
    level: easy
    per_page: 2
    words: [garden, planet, bridge, castle, forest, island, jungle, monkey, orange, pencil,
            rocket, silver, spring, travel, walnut, winter, wizard, violet, basket, candle,
            dragon, flower, guitar, magnet]
  - title: Nine letters
    level: easy
    per_page: 2
    words: [wonderful, discovery, education, chemistry, clipboard, countries, dangerous,
            daughters, fisherman, flowchart, hairstyle, porcelain, labyrinth, lifeguard,
            machinery, patchwork, sunflower, triangles, vineyards, workbench]
  - title: A harder search
    level: medium
    per_page: 2
    words: [farmhouse, goldfinch, hailstorm, lacewings, marigolds, moustache, obscurity,
            playhouse, snowflake, springbok, wristband, drumstick, copyright, duplicate,
            formulate, introduce, lunchtime, magnitude, signature, voluntary]

solutions: {per_page: 6}

cover:
  colour: "#1f5aa6"
  text: |
    # Solve it, then read it

    The rules are sudoku's, with letters in place of numbers. Fill the grid, and the shaded cells
    spell a word.

    - Words of **six and nine letters**
    - One solution each, and no guessing
