# Serif type, a ruled border and laurel, like a clothbound gift.

palette:
  main: {colour: "#7a1f2b", black: 100}
  accent: {colour: "#a67c34", black: 100}
  leaf: {colour: "#b8924a", black: 55}
  wash: {colour: "#ecdfc2", black: 12}
  sepia: "#3b2a1e"
  cover: ["#641a26", "#1c3552", "#1c4635", "#47294f", "#6b3317", "#2b2f36"]
  cover_title: "#e9cb85"
  cover_text: "#f7efdc"
  cover_accent: "#f7efdc"
  cover_badge: "#d9b565"

fonts: {text: Charis SIL, headings: Old Standard TT, digits: Charis SIL, ligatures: true,
        packages: fonts-sil-charis fonts-oldstandard}

styles:
  small: {size: 0.82}
  heading: {size: 1.1}
  page_title: {size: 2.7, bold: false, tracking: 0}
  series: {font: text, size: 1.05, bold: false, tracking: 0.08}
  title: {size: 0.95, bold: false, tracking: 0, leading: 1.08}
  subtitle: {size: 1.35, italic: true}
  author: {size: 1.7, bold: false, tracking: 0.05}
  ordinal: {size: 0.7, bold: false, italic: true, colour: accent}
  opener: {size: 1.15, bold: false, tracking: 0}
  detail: {size: 1.2, italic: true}
  number: {size: 1.3, leading: 1.3}
  large_number: {size: 3, bold: false, tracking: 0}
  answer_number: {size: 1.15}
  level: {italic: true}
  header: {size: 0.85, italic: true, tracking: 0.02, leading: 1.25}
  footer: {size: 0.85, tracking: 0.02, leading: 1.1}

grid: {cell_weight: 0.85, box_weight: 4, digit_height: 0.54, tint: 22, box_colour: main,
       cell_colour: main, shade_colour: accent, bare_solutions: true}

labels: {show: [level, stars, pages, variant], once: true, stars_from_easiest: true}

page: {margins: 0.74, gaps: 0.6, rule_weight: 0.4, centre_titles: true, divider: divider,
       tailpiece: divider}

title_page:
  arrangement: centred
  border: &border {colour: main, weight: 0.16, double: true, corner: corner, corner_size: 0.2}
  divider: divider
  picture: picture
  picture_size: 0.62

opener:
  arrangement: centred
  border: *border
  crest: crest
  crest_size: 0.3
  divider: divider

cover:
  arrangement: framed
  bold: true
  border: {colour: cover_badge, weight: 0.2, double: true, corner: gilt_corner, corner_size: 0.17}
  divider: gilt_divider
  picture: wreath
  badges: true
  badge: ribbon
  samples: 2

ornaments:
  leaf:
    - {path: "M0 0 C4 -5.5 13 -6 22 0 C13 6 4 5.5 0 0z", fill: leaf}
  petal:
    - {path: "M0 -2 C-5 -7 -3 -11 0 -15 C3 -11 5 -7 0 -2z", fill: main}
  quatrefoil:
    - {use: petal, around: 4}
    - {circle: [6.5, 6.5, 1.3], fill: accent, around: 4}
  divider:
    - {use: quatrefoil, scale: 0.75}
    - {circle: [17, 0, 1.7], fill: accent, mirror: true}
    - {path: "M22 0 C30 -2.4 50 -1 105 0 C50 1 30 2.4 22 0z", fill: accent, mirror: true}
  scroll:
    - {path: "M14 14 C22 2 38 1 52 8 C64 14 78 15 82 7 C84 1 76 -2 73 3 C72 6 75 8 77 6",
       stroke: accent, width: 1.2}
    - {path: "M30 4.6 C40 6 44 16 38 21 C33 24 28 20 31 16", stroke: accent, width: 1.2}
    - {use: leaf, at: [52, 8], turn: -14, scale: 0.72}
    - {use: leaf, at: [52, 8], turn: 52, scale: 0.66}
    - {circle: [91, 5, 1.9], fill: accent}
    - {circle: [98, 5, 1.2], fill: accent}
  corner:
    - {use: scroll}
    - {use: scroll, flip: true, turn: -90}
    - {use: petal, at: [14, 14], turn: -45, scale: 1.15}
    - {use: leaf, at: [16, 16], turn: 45, scale: 1.15}
  crest:
    - {path: "M0 -22 C-13 -33 -8 -43 0 -53 C8 -43 13 -33 0 -22z", fill: leaf, around: 8}
    - {path: "M0 -27 V-44", stroke: paper, width: 0.9, around: 8}
    - {circle: [16.5, 39.7, 2.2], fill: main, around: 8}
    - {path: "M8.4 20.3 L14 33.7", stroke: main, width: 0.9, around: 8}
    - {circle: [0, 0, 21], fill: paper, stroke: main, width: 1.1}
    - {use: quatrefoil, scale: 1.1}
  pair:
    - {use: leaf, at: [0, 60], turn: -48}
    - {use: leaf, at: [0, 60], turn: 22}
    - {circle: [15.5, 57.4, 1.5], fill: main}
  bough:
    - {path: "M-14 68 C-9 63 -5 61 2 60 A60 60 0 0 0 34 -49.4", stroke: leaf, width: 1.2}
    - {use: pair, turn: -12}
    - {use: pair, turn: -31}
    - {use: pair, turn: -50}
    - {use: pair, turn: -69}
    - {use: pair, turn: -88}
    - {use: pair, turn: -107}
    - {use: pair, turn: -126}
    - {use: leaf, at: [35, -48.7], turn: -152}
  picture:
    - {use: bough, mirror: true}
    - {rect: [-27, -27, 18, 18], fill: wash, around: 4}
    - {rect: [-9, -9, 18, 18], fill: main}
    - {path: "M-27 -9 H27", stroke: main, width: 0.5, around: 4}
    - {rect: [-27, -27, 54, 54], stroke: main, width: 1.4}
    - {digit: 1, at: [-18, -18], scale: 10, fill: text}
    - {digit: 6, at: [18, -18], scale: 10, fill: text}
    - {digit: 9, scale: 10, fill: paper}
    - {digit: 4, at: [-18, 18], scale: 10, fill: text}
    - {digit: 3, at: [18, 18], scale: 10, fill: text}
    - {use: quatrefoil, at: [0, -57], scale: 0.5}

  # The rest are for the cover.
  gilt_corner:
    - {use: corner, fill: cover_badge, stroke: cover_badge}
  gilt_divider:
    - {use: divider, fill: cover_badge}
  wreath:
    - {use: bough, mirror: true, fill: cover_badge, stroke: cover_badge}
    - {rect: [-33, -33, 66, 66], stroke: cover_badge, width: 0.8}
    - {rect: [-30, -30, 60, 60], fill: cover_accent}
    - {rect: [-10, -30, 20, 20], fill: cover_title, around: 4}
    - {path: "M-30 -10 H30", stroke: sepia, width: 0.7, around: 4}
    - {digit: 1, at: [-20, -20], scale: 12, fill: sepia}
    - {digit: 6, at: [20, -20], scale: 12, fill: sepia}
    - {digit: 9, scale: 12, fill: sepia}
    - {digit: 4, at: [-20, 20], scale: 12, fill: sepia}
    - {digit: 3, at: [20, 20], scale: 12, fill: sepia}
    - {use: quatrefoil, at: [0, -55], scale: 0.6, fill: cover_badge}
