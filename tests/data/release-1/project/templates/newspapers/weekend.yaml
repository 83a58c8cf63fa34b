# Two puzzles on Saturday and two on Sunday, with variants.
#
#     gridpress newspaper weekend --from 2027-01-02 --to 2027-12-26
#
# An issue's second puzzle has files of its own, such as 2027-01-02-block-2.pdf. Each block carries
# the solution from the same place in the previous issue. docs/newspapers.md lists every key.

width: {columns: 3, column_width: 9p6, gutter: 1p0}     # 30p6

days:
  sat:
    - {level: hard}
    - {level: medium, variant: killer}
  sun:
    - {level: expert}
    - {level: medium, variant: jigsaw}

label: "No. {number} · {date}"

formats: [pdf, svg, ipuz]       # PDF for the page; the others for the paper's site
