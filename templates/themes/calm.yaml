# Large, clear type, strong lines and a few leaves, for large print.

palette:
  main: {colour: &turns ["#1f5c63", "#3a5f3f", "#39507a", "#6b4560"], black: 100}
  accent: {colour: *turns, black: 100}
  leaf: {colour: "#86ab92", black: 38}
  pale: {colour: "#c9dccd", black: 16}
  sun: {colour: "#f0c987", black: 14}
  cover: ["#1f5c63", "#6f3a5a", "#2c4578", "#8a4a2b", "#3a5f3f"]
  cover_title: "#ffffff"
  cover_text: "#fdf6e6"
  cover_accent: "#ffffff"
  cover_badge: "#f5c96b"
  cover_panel: "#c9dccd"

fonts: {text: Clear Sans, headings: Roboto Slab, digits: Clear Sans, scale: 1.38,
        packages: fonts-clear-sans fonts-roboto-slab}

# Nothing is smaller than the running text.
styles:
  body: {leading: 1.42}
  small: {size: 1}
  page_title: {size: 2, bold: false, tracking: 0}
  series: {font: text, size: 1.05, bold: false, tracking: 0.04}
  title: {size: 0.88, bold: false, tracking: 0, leading: 1.15}
  subtitle: {size: 1.25}
  author: {size: 1.3, bold: false}
  opener: {size: 1.1, bold: false, tracking: 0}
  number: {size: 1, leading: 1.25}
  large_number: {size: 2.2, tracking: 0}
  answer_number: {size: 1}
  header: {size: 1, tracking: 0, leading: 1}
  footer: {size: 1, tracking: 0, leading: 1}

grid: {cell_weight: 1.15, box_weight: 3.5, digit_height: 0.62, rounded: true, box_colour: main,
       cell_colour: main, shade_colour: main, bare_solutions: true}

labels: {show: [level, stars, pages, variant], once: true, stars_from_easiest: true}

page: {margins: 0.6, gaps: 0.3, cells: 1.4, rule_weight: 0.5, rule_colour: leaf}

title_page: {arrangement: centred, crest: picture, crest_size: 0.56, divider: divider}

opener: {arrangement: centred, crest: [crest, lily, boat, tulips], crest_size: 0.46,
         divider: divider}

cover:
  arrangement: scene
  title_size: 0.2
  bold: true
  tilt: 0
  sides: [frond, other_frond]
  ground: hills
  ground_size: 0.2
  seal: seal
  badges: true
  badge: pill
  samples: 2

ornaments:
  leaf:
    - {path: "M0 0 C5 -9 20 -10 32 0 C20 10 5 9 0 0z", fill: leaf}
    - {path: "M0 0 H22", stroke: main, width: 0.7}
  pale_leaf:
    - {use: leaf, fill: pale}
  divider:
    - {use: leaf, at: [0, 7], turn: -38, scale: 0.7, mirror: true}
    - {path: "M26 3 H100", stroke: leaf, width: 1.2, mirror: true}
  sun:
    - {circle: [0, 0, 44], fill: sun}
  water:
    - {path: "M-52 0 H52 M-38 8 H10 M20 8 H40 M-20 16 H24", stroke: main, width: 1.1}
  bird:
    - {path: "M-8 -2 Q-3 -5 0 1 Q3 -5 8 -2", stroke: main, width: 1}
  crest:
    - {use: sun}
    - {use: leaf, at: [-9, 36], turn: -150}
    - {use: pale_leaf, at: [-8, 29], turn: -18}
    - {use: pale_leaf, at: [-5, 13], turn: -140, scale: 0.95}
    - {use: leaf, at: [-3, 5], turn: -18, scale: 0.95}
    - {use: leaf, at: [2, -10], turn: -128, scale: 0.85}
    - {use: pale_leaf, at: [5, -17], turn: -14, scale: 0.8}
    - {use: leaf, at: [10, -27], turn: -62, scale: 0.85}
    - {path: "M-10 56 C-10 24 -2 -4 10 -27", stroke: main, width: 1.1}
  petal:
    - {path: "M0 0 C-15 -12 -12 -34 0 -48 C12 -34 15 -12 0 0z", fill: paper, stroke: main, width: 1}
  lily:
    - {use: sun}
    - {use: petal, at: [0, 32], turn: 74, fill: leaf, mirror: true}
    - {use: petal, at: [0, 32], turn: 48, fill: pale, mirror: true}
    - {use: petal, at: [0, 32], turn: 24, scale: 1.05, mirror: true}
    - {use: petal, at: [0, 32], scale: 1.15}
    - {use: water, at: [0, 38]}
  boat:
    - {use: sun}
    - {path: "M2 -36 C20 -20 28 0 29 19 H2z", fill: paper, stroke: main, width: 1}
    - {path: "M-3 -26 L-28 19 H-3z", fill: pale, stroke: main, width: 1}
    - {path: "M-34 25 H36 Q31 38 20 38 H-20 Q-29 38 -34 25z", fill: leaf, stroke: main, width: 1}
    - {use: water, at: [0, 38]}
    - {use: bird, at: [-32, -34]}
  tulip:
    - {path: "M0 0 V-52", stroke: main, width: 1}
    - {path: "M-10 -74 L-4.5 -68 0 -76 4.5 -68 10 -74 C13 -60 9 -52 0 -52 C-9 -52 -13 -60 -10 -74z",
       fill: paper, stroke: main, width: 1}
  tulips:
    - {use: sun}
    - {path: "M0 52 C8 30 24 22 42 20 C36 38 20 50 0 52z", fill: leaf, mirror: true}
    - {use: tulip, at: [0, 52], scale: 1.2}
    - {use: tulip, at: [0, 52], turn: 23, fill: pale, mirror: true}
  picture:
    - {circle: [8, -38, 38], fill: sun}
    - {path: "M-24 0 C2 -6 24 -36 46 -36 C64 -36 78 -10 100 0z", fill: pale}
    - {path: "M-100 0 C-78 -8 -62 -44 -42 -44 C-20 -44 0 -8 36 0z", fill: leaf}
    - {path: "M-104 0 H104 M-70 9 H-8 M6 9 H74 M-40 18 H44 M-12 27 H22", stroke: main, width: 1.2}
    - {use: bird, at: [-50, -68], scale: 1.15}
    - {use: bird, at: [-68, -58], scale: 0.8}
    - {use: bird, at: [62, -60], scale: 0.9}

  # The rest are for the cover.
  hills:
    - {path: "M0 0 V-12 C16 -12 22 -22 38 -22 C62 -22 72 -12 100 -12 V0z",
       fill: leaf, stroke: leaf, width: 0.1}
    - {path: "M0 0 C12 0 14 -9 30 -9 C46 -9 50 -4 62 -4 C72 -4 74 -7 82 -7 C92 -7 94 0 100 0z",
       fill: cover_panel}
  other_frond:
    - {use: pale_leaf, at: [3, -22], turn: -30}
    - {use: leaf, at: [7, -46], turn: -32, fill: cover_badge}
    - {use: pale_leaf, at: [11, -68], turn: -40, scale: 0.9}
    - {use: leaf, at: [12, -74], turn: -112, scale: 0.7}
    - {use: pale_leaf, at: [14, -88], turn: -72, scale: 0.85}
    - {path: "M0 0 C2 -30 8 -60 14 -88", stroke: cover_accent, width: 1.2}
  frond:
    - {use: other_frond, flip: true}
  seal:
    - {circle: [0, 0, 50], fill: cover_badge}
    - {circle: [0, 0, 46], stroke: cover, width: 0.8}
