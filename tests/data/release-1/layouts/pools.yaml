# Every key of the daemon's pools.
pools:
  - level: easy
    rating: 1.5
    minutes: 1-60
    clues: 28-34
    technique: hidden-single
    size: 9
    variant: classic
    symmetry: rotate180
    blanks: 45
    stock: 1
  - {pattern: puzzle.txt, stock: 1}
