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

# `text`, `headings` and `digits` each name a family or a font file. These are all Roboto.
fonts: {scale: 1, ligatures: false}

# A size is in sizes of running text; tracking and leading are in the style's own size.
styles:
  body: {size: 1, leading: 1.45, colour: text}
  small: {size: 0.8, colour: text}
  heading: {font: headings, size: 1, bold: true, colour: main}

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
