title: Printed Already
subtitle: A book whose cover is at the printer's
printer: kdp
paper: cream
page: {size: 6x9in}
front: [title, copyright, contents, rules, how_to]
labels: [level, stars, time, id, pages]
sections:
  - {title: Small, text: Six numbers to begin with., size: 6, level: easy, count: 4, per_page: 4}
  - {level: medium, count: 6, per_page: 2}
  - {level: expert, count: 6, per_page: 2}
  - {variant: jigsaw, level: easy, count: 2, per_page: 2}
  - {variant: killer, level: hard, count: 2, per_page: 1}
hints: {per_page: 2, from: medium}
solutions: {per_page: 6}
