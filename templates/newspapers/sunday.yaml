# A samurai every Sunday, with last week's solution.
#
#     gridpress newspaper sunday --from 2027-01-03 --to 2027-12-26
#
# At this width its cells are 8.5 mm across. docs/newspapers.md lists every key.

width: {columns: 4, column_width: 9p10, gutter: 1p0}     # 42p4

days:
  sun: {level: medium, variant: samurai}

label: "No. {number} · {date}"

formats: [pdf, svg]             # PDF for the page, and SVG for the paper's site
