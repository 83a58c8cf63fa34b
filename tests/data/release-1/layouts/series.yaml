# Every key of a series.
title: Every Key
edition: every-key
start: 2027-01-04
first_number: 7
approved_only: false
days:
  mon:
    level: easy
    rating: 1.5
    minutes: 1-60
    clues: 28-34
    technique: hidden-single
    size: 9
    variant: classic
    symmetry: rotate180
    blanks: 45
    heading: Monday
    label: "{weekday}"
    rules: Use {symbols}.
    credit: false
  tue: {pattern: puzzle.txt}
  wed: easy
  thu: easy
  fri: easy
  sat: [beginner, {size: 6}]
  sun: none
special: {2027-01-08: beginner}
skip: [2027-03-26, 25 December, {from: 2027-01-06, to: 2027-01-07}]
width: {columns: 2, column_width: 9p6, gutter: 1p0}
solution_width: 10p0
heading: "{variant}"
label: "No. {number}, {date}, {level}"
rules: false
credit: More on page 12
numbered: true
show_level: true
stars: {beginner: 1, easy: 1, medium: 2, hard: 3, expert: 4, extreme: 4}
language: de
wording: {levels: {easy: Sanft}}
font: Roboto
grid: {cell_line: 1pt, box_line: 2pt, shade_boxes: true, bold_givens: true, tints: true}
formats: [pdf, eps, svg, png, ipuz, json]
dpi: 72
one_bit: false
