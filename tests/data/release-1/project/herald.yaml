title: The Herald Sudoku
first_number: 101
days:
  mon: beginner
  wed: medium
  sat: [hard, {variant: killer, level: easy}]
skip: [2027-01-13]
special:
  2027-01-08: {level: easy, size: 6}
