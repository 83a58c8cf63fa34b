# Black sans-serif type with no ornament, like a textbook. It is the default.
#
# Every other theme starts from this one and gives only what it changes. To make your own, save any
# theme as my-theme.yaml, edit it, and write `theme: my-theme.yaml` in a layout.

# The other keys name these. In a book that is printed in black, a colour becomes a grey as dark as
# it is, or the per cent that `black` gives.
palette:
  text: "#000000"
  main: {colour: "#000000", black: 100}   # headings
  accent: {colour: "#000000", black: 100} # rules, stars and ornaments
  paper: "#ffffff"
  # The cover's. The volumes of a series take a list in turn.
  cover: ["#16425b", "#1d4d3b", "#6e2230", "#4a3468", "#8a3d17", "#33383d"]
  cover_title: "#ffffff"
  cover_text: "#ffffff"
  cover_accent: "#fbe3b0" # behind the levels
  cover_badge: "#f4b942"  # behind the number of puzzles, and "large print"
  cover_panel: "#f4b942"  # the band at the foot

# `text`, `headings` and `digits` each name a family or a font file. These are all Roboto.
fonts: {scale: 1, ligatures: false}

# A size is in sizes of running text, but those of title, opener and ordinal are beside what suits
# the page. Tracking and leading are in the style's own size.
styles:
  body: {size: 1, leading: 1.45, colour: text}
  small: {size: 0.8, colour: text}
  heading: {font: headings, size: 1, bold: true, colour: main}
  page_title: {font: headings, size: 2.3, bold: true, tracking: -0.012, leading: 1.12, colour: main}
  series: {font: headings, size: 1.15, bold: true, colour: text}
  title: {font: headings, size: 1, bold: true, tracking: -0.012, leading: 1.12, colour: main}
  subtitle: {size: 1.5, leading: 1.3, colour: text}
  author: {font: headings, size: 1.35, bold: true, colour: text}
  ordinal: {font: headings, size: 1, bold: true, lining: true, leading: 1.1, colour: main}
  opener: {font: headings, size: 1, bold: true, tracking: -0.012, leading: 1.12, colour: main}
  detail: {size: 1.15, leading: 1.45, colour: text}
  number: {font: headings, size: 1.4, bold: true, leading: 1.4, colour: main}
  large_number: {font: headings, size: 2.6, bold: true, tracking: -0.012, leading: 1.12, colour: main}
  answer_number: {font: headings, size: 1.1, bold: true, leading: 1.3, colour: main}
  level: {size: 1, leading: 1.45, colour: text}
  header: {size: 0.8, tracking: 0.04, colour: text}
  footer: {size: 0.8, tracking: 0.04, colour: text}

grid:
  cell_weight: 1      # of the lines between cells, beside the usual
  box_weight: 3       # of the lines round boxes, beside those
  digit_height: 0.56  # of a cell
  tint: 13            # per cent, of shading
  shade: false
  bold: false
  rounded: false
  bare_solutions: false
  box_colour: text
  cell_colour: text
  given_colour: text
  answer_colour: text
  shade_colour: text

labels:
  show: [level, stars, pages]
  once: false               # true says once what a whole page shares
  stars_from_easiest: false
  badge: none               # or box, or pill
  badge_colour: main
  star_colour: accent
  ornament: none            # for the labels beside a grid

page:
  margins: 1          # these three are beside the usual
  gaps: 1
  cells: 1
  rule_colour: accent
  rule_weight: 1
  centre_titles: false
  divider: none       # an ornament under titles, in place of the rule
  tailpiece: none     # and one under puzzles that leave room
  tailpiece_size: 1.4

title_page: {arrangement: emblem, crest_size: 0.2, picture_size: 0.6, garland_size: 0.15,
             ground_size: 0.15, tiles: 3, border: {weight: 0.15, corner_size: 0.16}}
opener: {arrangement: emblem, crest_size: 0.3, picture_size: 0.5, garland_size: 0.15,
         ground_size: 0.15, tiles: 3, border: {weight: 0.15, corner_size: 0.16}}

cover: {arrangement: band, tilt: -5, badges: false, badge: box, samples: 0, tiles: 5,
        title_size: 0.3, garland_size: 0.15, ground_size: 0.15,
        border: {weight: 0.15, corner_size: 0.16}}
