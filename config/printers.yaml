# What each printer requires of a book. Preflight holds every page to these figures, and a layout's
# defaults come from them. Printers change their rules: docs/printers.md gives the sources, and a
# copy of this file in your own config/ folder takes its place. A rule left out does not apply.
#
# A print shop offers the inks and bindings that its entry has: `colour`, `premium_colour` and
# `hardcover`. Each holds the rules that differ from those of a paperback in black.

home:
  name: your own printer
  margin: 5mm               # most desk printers cannot reach nearer the edge
  bleed: 3mm
  links: true               # bookmarks, and links between puzzles and solutions
  metadata: true
  cover:
    safety: 5mm
    spine_per_page: {white: 0.05mm, cream: 0.06mm}
    spine_text_from: 80
    spine_clearance: 1.5mm
    barcode: 2x1.2in
    barcode_from: isbn      # drawn if the book has an ISBN
    barcode_offset: 0.25in

kdp:
  name: Amazon KDP
  bound: true               # an even number of single pages
  fewest_pages: 24
  most_pages: {white: 828, cream: 776}
  most_pages_by_size:
    - {size: 8.25x6in, white: 800, cream: 750}
    - {size: 8.25x8.25in, white: 800, cream: 750}
    - {size: 8.5x8.5in, white: 590, cream: 550}
    - {size: 8.5x11in, white: 590, cream: 550}
    - {size: 8.27x11.69in, white: 780, cream: 730}
  smallest_size: 4x6in
  largest_size: 8.5x11.69in
  gutters:                  # the inside margin, up to each number of pages
    - {pages: 150, inside: 0.375in}
    - {pages: 300, inside: 0.5in}
    - {pages: 500, inside: 0.625in}
    - {pages: 700, inside: 0.75in}
    - {pages: 828, inside: 0.875in}
  margin: 0.25in
  margin_with_bleed: 0.375in
  bleed: 0.125in
  smallest_text: 7pt
  thinnest_line: 0.75pt
  lightest_grey: 10         # per cent
  image_dpi: 300
  most_blank_pages: 2       # in a row
  most_blank_pages_at_end: 10
  cover:
    bleed: 0.125in
    safety: 0.125in         # text keeps this far inside the trim
    spine_per_page: {white: 0.002252in, cream: 0.0025in}
    spine_text_from: 80     # pages
    spine_clearance: 0.0625in
    barcode: 2x1.2in
    barcode_from: printer   # which adds it in a white box
    barcode_offset: 0.25in  # from the spine and the foot
  colour:
    white_only: true
    paperback_only: true
    fewest_pages: 72
    most_pages: {white: 600}
    most_pages_by_size: []
  premium_colour:
    white_only: true
    cover: {spine_per_page: {white: 0.002347in}}
  hardcover:
    sizes: [5.5x8.5in, 6x9in, 6.14x9.21in, 7x10in, 8.25x11in]
    fewest_pages: 76
    most_pages: {white: 550, cream: 550}
    most_pages_by_size: []
    cover:
      bleed: 15mm           # folded round the boards
      board_wider: 5mm      # than the pages
      board_taller: 6mm
      spine_extra: 4.8mm
      hinge_clearance: 10mm # on each board, beside the spine
      barcode_foot: 0.76in

ingramspark:
  name: IngramSpark
  bound: true
  pdfx: true                # PDF/X-1a:2001
  metadata: true
  last_page_blank: true
  fewest_pages: 18
  most_pages: {white: 1200, cream: 1050}
  sizes_either_way: {smallest: 4x6in, largest: 8.5x11.69in}
  margin: 0.5in
  bleed: 0.125in
  image_dpi: 300
  most_ink: 240             # per cent, all four inks together
  cover:                    # the spine comes from its template generator, so a layout states it
    bleed: 0.125in
    safety: 0.25in
    spine_text_from: 48
    spine_clearance: 0.0625in
    narrow_spine: 0.35in
    narrow_spine_clearance: 0.03125in
    barcode: 2x1.2in
    barcode_from: either    # drawn if the book has an ISBN; if not, the printer adds it
    barcode_offset: 0.25in
  colour:
    white_only: true
  premium_colour:
    white_only: true
  hardcover:
    cover:
      bleed: 0.625in
      board_narrower: 0.185in
      board_taller: 0.25in
      hinge: 0.5in          # between each board and the spine

lulu:
  name: Lulu
  bound: true
  metadata: true
  fewest_pages: 32
  most_pages: {white: 800, cream: 800}
  sizes_either_way: {smallest: 4x6in, largest: 8.5x11.69in}
  colour_space: srgb
  gutters:
    - {pages: 60, inside: 0.5in}
    - {pages: 150, inside: 0.625in}
    - {pages: 400, inside: 1in}
    - {pages: 600, inside: 1.125in}
    - {pages: 800, inside: 1.25in}
  margin: 0.5in
  bleed: 0.125in
  always_bleed: true        # on all four edges
  image_dpi: 300
  cover:
    bleed: 0.125in
    safety: 0.5in
    spine_per_page: {white: 0.00225225in, cream: 0.00225225in}   # 444 pages to the inch
    spine_extra: 0.06in
    spine_text_from: 81
    spine_clearance: 0.125in
    barcode: 2x1.2in
    barcode_from: isbn
    barcode_offset: 0.5in
  colour:
    white_only: true
  premium_colour:
    white_only: true
