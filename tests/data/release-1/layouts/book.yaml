# Every key of a book but those of booklet.yaml.
title: Every Key
subtitle: A layout that leaves nothing out
author: The Author
publisher: The Publisher
year: 2027
isbn: 978-0-306-40615-7
copyright: Free to copy.
language: en
wording: {headings: {hints: Nudges}}
printer: home
paper: cream
pdfx: false
page:
  size: A4
  margins: {top: 15mm, bottom: 15mm, inside: 20mm, outside: 15mm}
  mirror: true
  bleed: true
fonts: {text: Roboto, headings: Roboto, digits: Roboto, size: 11pt, smallest: 4pt}
grid:
  thin_line: 0.75pt
  thick_line: 2pt
  largest: 120mm
  shade: true
  bold: true
  pencil_marks: false
  symbols: WORDPLAYS
header: {left: "{title}", right: "{section}"}
footer: {left: "{page}", right: "{page}"}
labels: [level, stars, time, id, pages]
first_number: 201
openers: true
worksheet: false
front: [title, copyright, contents, rules, how_to, blank, {title: Preface, text: Welcome.}]
sections:
  - title: Ordered
    text: These meet an order.
    count: 1
    per_page: 2x3
    level: easy
    rating: 1.5
    minutes: 1-60
    clues: 28-34
    technique: hidden-single
    size: 9
    variant: classic
    symmetry: rotate180
    blanks: 45
    approved: false
    sort: effort
    opener: true
    pencil_marks: true
    symbols: ABCDEFGHI
  - {pattern: puzzle.txt, count: 1}
  - {file: puzzle.txt, sort: none}
  - {ids: [FDFNG214SD5Z]}
hints: {per_page: 4, from: easy}
solutions: {per_page: 6, place: separate}
back:
  - {title: Afterword, file: afterword.txt}
  - {image: ../../images/colour.jpg, full_page: true}
  - notes
  - {notes: 2}
cover: {text: For the back., image: ../../images/colour.jpg, colour: "#16425b", lettering: true, spine: 5mm}
