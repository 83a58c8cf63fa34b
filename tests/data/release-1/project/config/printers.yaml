# What each printer requires of a book. Preflight holds every page to these figures, and a layout's
# defaults come from them. Printers change their rules: docs/printers.md gives the sources, and a
# copy of this file in your own config/ folder takes its place. A rule left out does not apply.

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

kdp:
  name: Amazon KDP
  bound: true               # an even number of single pages, in black only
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
    barcode_offset: 0.25in  # from the spine and the foot

ingramspark:
  name: IngramSpark
  bound: true
  pdfx: true                # PDF/X-1a:2001
  metadata: true
  last_page_blank: true
  fewest_pages: 18
  most_pages: {white: 1200, cream: 1200}
  margin: 0.5in
  bleed: 0.125in
  image_dpi: 300
  most_ink: 240             # per cent, all four inks together
  cover:                    # the spine comes from its template generator, so a layout states it
    bleed: 0.125in
    safety: 0.25in
    spine_text_from: 48
    spine_clearance: 0.0625in
    barcode: 2x1.2in
    barcode_offset: 0.25in

lulu:
  name: Lulu
  bound: true
  metadata: true
  fewest_pages: 32
  most_pages: {white: 800, cream: 800}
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
    barcode_offset: 0.5in
