# Script headings, baubles and holly in red, green and gold, for Christmas.

palette:
  main: {colour: "#b3232e", black: 100}
  accent: {colour: "#c4922a", black: 100}
  deep: {colour: "#1d6142", black: 100}
  red: {colour: "#c42b33", black: 72}
  green: {colour: "#2a7a52", black: 52}
  gold: {colour: "#dcae47", black: 30}
  frost: {colour: "#dfeae2", black: 10}
  cover: ["#a31d28", "#17503a", "#1c3a63", "#5a2450"]
  cover_title: "#fff8ea"
  cover_text: "#fbe9c0"
  cover_accent: "#1d6142"
  cover_badge: "#e6bd5c"
  cover_panel: "#f6eedc"

fonts: {text: Cabin, headings: Lobster Two, digits: Cabin, ligatures: true,
        packages: fonts-cabin fonts-lobstertwo}

styles:
  body: {size: 1.04}
  small: {size: 0.85}
  heading: {size: 1.15, colour: deep}
  page_title: {size: 3, italic: true, tracking: 0}
  series: {font: text, size: 1.1, tracking: 0.08, colour: deep}
  title: {size: 1.05, italic: true, tracking: 0, leading: 1.08}
  subtitle: {size: 1.4, colour: deep}
  author: {size: 1.9, bold: false, italic: true, colour: deep}
  opener: {size: 1.35, italic: true, tracking: 0}
  detail: {size: 1.25, colour: deep}
  number: {size: 1.32, italic: true, leading: 1.28}
  large_number: {size: 3.2, italic: true, tracking: 0}
  answer_number: {size: 1.15, italic: true}
  level: {colour: deep}
  header: {font: headings, size: 0.95, italic: true, tracking: 0.01, leading: 1.25, colour: deep}
  footer: {size: 0.85, leading: 1.1, colour: deep}

grid: {box_weight: 3.8, rounded: true, box_colour: deep, cell_colour: deep, shade_colour: deep,
       bare_solutions: true}

labels: {show: [level, stars, pages, variant], once: true, stars_from_easiest: true,
         ornament: [tree, gift, crest]}

page: {margins: 0.7, gaps: 0.55, rule_weight: 0.7, centre_titles: true, divider: divider,
       tailpiece: divider, tailpiece_size: 1.8}

title_page: {arrangement: centred, garland: baubles, garland_size: 0.24, divider: divider,
             picture: picture, picture_size: 0.72}

opener:
  arrangement: centred
  garland: baubles
  garland_size: 0.24
  crest: [crest, gift, snowflake, tree]
  crest_size: 0.5
  divider: divider
  ground: forest
  ground_size: 0.17

cover:
  arrangement: scene
  title_size: 0.26
  garland: trimmings
  garland_size: 0.2
  tilt: 0
  perch: swag
  sides: [tree, parcels]
  ground: drifts
  ground_size: 0.14
  scatter: [flake, star, flake]
  seal: seal
  badges: true
  badge: ribbon
  samples: 3

ornaments:
  star:
    - {path: "M0 -10 L2.6 -3.6 9.5 -3.1 4.2 1.4 5.9 8.1 0 4.4 -5.9 8.1 -4.2 1.4 -9.5 -3.1 -2.6 -3.6z",
       fill: gold}
  holly:
    - {path: "M0 0 Q5 -2 6 -8 Q11 -4 16 -10 Q19 -4 26 -7 Q27 -2 34 0 Q27 2 26 7 Q19 4 16 10 Q11 4 6 8
         Q5 2 0 0z", fill: green}
    - {path: "M2 0 H26", stroke: paper, width: 0.8}
  berries:
    - {circle: [0, -3.8, 3.7], fill: red, stroke: paper, width: 0.7, around: 3}
  divider:
    - {use: holly, at: [3, 0], turn: -6, mirror: true}
    - {use: berries, scale: 1.15}
    - {path: "M43 0 H96", stroke: accent, width: 1, mirror: true}
    - {use: star, at: [104, 0], scale: 0.5, mirror: true}
  arm:
    - {path: "M0 0 V-48 M-8 -44 L0 -36 8 -44 M-13 -35 L0 -23 13 -35 M0 -13 L11.3 -6.5",
       stroke: green, width: 2.6}
    - {circle: [15, -26, 1.9], fill: gold}
  snowflake:
    - {use: arm, around: 6}
    - {circle: [0, 0, 4.5], fill: red}
  ball:
    - {rect: [-2.6, -13, 5.2, 4, 0.8], fill: gold}
    - {circle: [0, 0, 10], fill: red}
    - {path: "M-8 -1 l2.7 2.4 2.6 -2.8 2.7 2.8 2.7 -2.8 2.6 2.8 2.7 -2.4", stroke: paper, width: 0.9}
  drop:
    - {rect: [-2, -15, 4, 4, 0.8], fill: gold}
    - {path: "M0 -12 C12 -6 10 4 0 15 C-10 4 -12 -6 0 -12z", fill: green}
    - {circle: [0, -0.5, 2], fill: paper}
    - {circle: [5, -1.2, 1], fill: paper, mirror: true}
  baubles:
    - {path: "M0 0 H100 M13 0 V20 M38 0 V10 M62 0 V27 M87 0 V12", stroke: accent, width: 0.5}
    - {use: ball, at: [13, 32]}
    - {use: star, at: [38, 17], scale: 0.8}
    - {use: drop, at: [62, 40]}
    - {use: snowflake, at: [87, 21], scale: 0.19}
  fir:
    - {rect: [-2, -6, 4, 6], fill: green}
    - {path: "M0 -44 L9 -30 H5 L13 -17 H8 L17 -5 H-17 L-8 -17 H-13 L-5 -30 H-9z", fill: green}
  forest:
    - {use: fir, at: [46, 0], scale: 0.66, fill: gold}
    - {use: fir, at: [20, 0]}
    - {use: fir, at: [80, 0], scale: 0.82, fill: frost}
    - {use: star, at: [54, -39], scale: 0.25}
    - {path: "M0 0 H100", stroke: accent, width: 0.7}
  bow:
    - {path: "M0 0 L19 25 L11 24 L8 31z", fill: red, stroke: paper, width: 0.8, mirror: true}
    - {path: "M0 0 C8 -14 24 -16 24 -3 C24 9 10 8 0 0z", fill: red, stroke: paper, width: 0.8,
       mirror: true}
    - {circle: [0, 0, 4.4], fill: red, stroke: paper, width: 0.8}
  sprig:
    - {use: holly, at: [0, -38], turn: -14, scale: 0.8}
    - {use: holly, at: [0, -38], turn: 48, scale: 0.7}
  crest:
    - {use: sprig, around: 10}
    - {use: berries, at: [0, -38], scale: 0.62, around: 10}
    - {use: star, scale: 1.3}
    - {use: bow, at: [0, 38], scale: 0.85}
  gift:
    - {rect: [-36, -10, 72, 56, 2], fill: green}
    - {rect: [-41, -26, 82, 17, 2], fill: green, stroke: paper, width: 1.2}
    - {rect: [-6, -26, 12, 72], fill: gold}
    - {use: snowflake, at: [21, 6], scale: 0.16, stroke: paper, fill: paper, mirror: true}
    - {use: snowflake, at: [21, 30], scale: 0.16, stroke: paper, fill: paper, mirror: true}
    - {use: bow, at: [0, -31], scale: 1.25}
  tree:
    - {use: fir, scale: 2}
    - {use: star, at: [0, -90], scale: 0.95}
    - {path: "M-8 -66 Q2 -62 9 -72 M-15 -42 Q2 -37 14 -50 M-22 -18 Q2 -12 19 -27", stroke: gold,
       width: 1.4}
    - {circle: [-3, -53, 2.8], fill: paper}
    - {circle: [-8, -27, 2.8], fill: paper}
    - {circle: [19, -16, 2.8], fill: paper}
  cell:
    - {rect: [-9.5, -9.5, 19, 19, 2], fill: green}
  picture:
    - {use: star, at: [0, -20], scale: 1.2}
    - {use: cell}
    - {use: cell, at: [10, 20], mirror: true}
    - {use: cell, at: [20, 40], mirror: true}
    - {use: cell, at: [0, 40], fill: red}
    - {use: cell, at: [10, 60], mirror: true}
    - {use: cell, at: [30, 60], mirror: true}
    - {rect: [-7, 70.5, 14, 13, 2], fill: gold}
    - {digit: 1, scale: 10, fill: paper}
    - {digit: 8, at: [10, 20], scale: 10, fill: paper}
    - {digit: 2, at: [-20, 40], scale: 10, fill: paper}
    - {digit: 5, at: [0, 40], scale: 10, fill: paper}
    - {digit: 7, at: [-10, 60], scale: 10, fill: paper}
    - {digit: 4, at: [30, 60], scale: 10, fill: paper}
    - {use: snowflake, at: [40, 8], scale: 0.17, stroke: gold, fill: gold}
    - {use: snowflake, at: [-46, 24], scale: 0.13, stroke: gold, fill: gold}
    - {use: star, at: [-30, -4], scale: 0.3}
    - {use: star, at: [48, 36], scale: 0.3}

  # The rest are for the cover.
  flake:
    - {use: snowflake, stroke: cover_title, fill: cover_title}
  trimmings:
    - {path: "M0 0 H100 M13 0 V26 M38 0 V18 M62 0 V32 M87 0 V20", stroke: cover_badge, width: 0.6}
    - {use: ball, at: [13, 38], fill: cover_badge, stroke: cover}
    - {use: star, at: [38, 25], scale: 0.8, fill: cover_title}
    - {use: drop, at: [62, 45]}
    - {use: flake, at: [87, 29], scale: 0.19}
  swag:
    - {use: holly, at: [58, 3], turn: -8, scale: 0.9, mirror: true}
    - {use: holly, at: [32, 3], turn: -30, mirror: true}
    - {use: holly, at: [30, 4], turn: -2, mirror: true}
    - {use: holly, at: [3, 2], turn: -52, mirror: true}
    - {use: holly, at: [3, 3], turn: -8, mirror: true}
    - {use: berries, at: [33, 2], scale: 0.8, fill: cover_badge, stroke: deep, mirror: true}
    - {use: berries, at: [0, 0], scale: 1.3, fill: cover_badge, stroke: deep}
  parcels:
    - {rect: [-26, -46, 52, 46, 1.5], fill: green}
    - {path: "M-3 -46 h8 v46 h-8z M-26 -27 h52 v7 h-52z", fill: cover_badge}
    - {rect: [-17, -74, 36, 28, 1.5], fill: cover_title}
    - {rect: [-2, -74, 6, 28], fill: green}
    - {use: bow, at: [1, -77], scale: 0.6, fill: green, stroke: cover_title}
  drifts:
    - {path: "M0 0 V-7 C14 -7 20 -14 36 -14 C58 -14 70 -7 100 -7 V0z",
       fill: paper, stroke: paper, width: 0.1}
    - {path: "M0 0 C10 -2 16 -6 28 -6 C44 -6 52 -3 64 -6 C80 -10 90 -3 100 0z", fill: cover_panel}
  seal:
    - {path: "M-6.3 -45 L0 -51 6.3 -45z", fill: cover_badge, around: 24}
    - {circle: [0, 0, 46], fill: cover_badge}
    - {circle: [0, 0, 42.5], stroke: cover, width: 0.8}
