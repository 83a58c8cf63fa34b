# Round letters, bunting and animals, for children. In black, the pictures are there to colour in.

palette:
  main: {colour: &turns ["#e0522d", "#1b83b8", "#3d9440", "#9152a3", "#d6457f"], black: 100}
  accent: {colour: "#f2a516", black: 100}
  line: {colour: "#33283a", black: 100}
  red: {colour: "#ef6351", black: 0}
  orange: {colour: "#f6923a", black: 0}
  yellow: {colour: "#fcd34d", black: 0}
  green: {colour: "#8cc85a", black: 0}
  blue: {colour: "#63bde4", black: 0}
  purple: {colour: "#b591cf", black: 0}
  pink: {colour: "#f8aebb", black: 15}
  brown: {colour: "#bf8a5c", black: 0}
  cream: {colour: "#fff1d2", black: 0}
  lawn: {colour: "#62ad4e", black: 0}
  cover: ["#3fb0e0", "#f58f7c", "#a888cc", "#45bdb0", "#f6a04a"]
  cover_text: "#33283a"
  cover_accent: "#ffffff"
  cover_badge: "#fcd34d"
  cover_panel: "#8cc85a"

fonts: {text: Andika, headings: Dosis ExtraBold, digits: Andika, scale: 1.12,
        packages: fonts-sil-andika fonts-dosis}

styles:
  heading: {size: 1.15}
  page_title: {size: 2.8, tracking: 0}
  series: {size: 1.25, colour: line}
  title: {size: 1.08, tracking: 0, leading: 1.04}
  subtitle: {size: 1.35}
  author: {size: 1.6, colour: line}
  opener: {size: 1.35, tracking: 0, leading: 1.05}
  detail: {size: 1.25}
  number: {size: 0.98, leading: 1.58, colour: paper}
  large_number: {size: 3.2, tracking: 0}
  answer_number: {size: 0.85, leading: 1.6, colour: paper}
  level: {font: headings, size: 1.05, colour: line}
  header: {font: headings, size: 0.85, leading: 1.1, colour: line}
  footer: {font: headings, size: 0.85, leading: 1.1, colour: line}

grid: {box_weight: 4.2, digit_height: 0.55, rounded: true, box_colour: main, cell_colour: main,
       shade_colour: main, tint: 14, bare_solutions: true}

labels: {show: [level, stars, pages, variant], once: true, stars_from_easiest: true, badge: pill,
         ornament: [bear, fox, owl, frog, cat]}

page: {margins: 0.68, gaps: 0.46, rule_weight: 1.6, centre_titles: true, divider: divider,
       tailpiece: [bear, fox, owl, frog, cat], tailpiece_size: 5}

title_page: {arrangement: centred, garland: bunting, garland_size: 0.17, picture: picture,
             picture_size: 0.7}

opener:
  arrangement: centred
  garland: bunting
  garland_size: 0.17
  crest: [fox, owl, frog, cat, bear]
  crest_size: 0.55
  ground: meadow
  ground_size: 0.2

cover:
  arrangement: scene
  title_size: 0.2
  outline: line
  garland: bunting
  garland_size: 0.11
  tilt: -4
  perch: friends
  sides: [posy, other_posy]
  ground: hillocks
  ground_size: 0.16
  scatter: [twinkle, spot]
  seal: seal
  badges: true
  badge: pill
  samples: 3

ornaments:
  star:
    - {path: "M0 -10 L3.1 -4.2 9.5 -3.1 5 1.6 5.9 8.1 0 5.2 -5.9 8.1 -5 1.6 -9.5 -3.1 -3.1 -4.2z",
       fill: yellow, stroke: line, width: 1.3}
  divider:
    - {use: star}
    - {path: "M19 0 q6 -8 12 0 t12 0 t12 0 t12 0", stroke: main, width: 2.4, mirror: true}
  flag:
    - {path: "M-10 0 H10 L0 25z", fill: red, stroke: line, width: 0.9}
  bunting:
    - {use: flag, at: [15, 7], turn: 19}
    - {use: flag, at: [38, 12.6], turn: 7, fill: yellow}
    - {use: flag, at: [62, 12.6], turn: -7, fill: blue}
    - {use: flag, at: [85, 7], turn: -19, fill: green}
    - {path: "M0 1 Q50 26 100 1", stroke: line, width: 1.1}
  bloom:
    - {circle: [0, -6.4, 4.4], fill: pink, stroke: line, width: 0.9, around: 5}
  flower:
    - {path: "M0 0 V26", stroke: line, width: 1}
    - {path: "M0 22 C1 15 6 13 11 13 C11 19 6 22 0 22z", fill: green, stroke: line, width: 0.9}
    - {use: bloom}
    - {circle: [0, 0, 3.8], fill: yellow, stroke: line, width: 0.9}
  meadow:
    - {use: flower, at: [22, -26]}
    - {use: flower, at: [74, -18.2], scale: 0.7, flip: true}
    - {path: "M42 0 l-3 -9 5 4 2 -9 3 9 5 -5 -2 10z M90 0 l-2 -6 4 3 1 -6 2 6 3 -3 -1 6z",
       fill: green, stroke: line, width: 0.9}
    - {path: "M0 0 H104", stroke: line, width: 1.1}
  eye:
    - {circle: [0, 0, 4.6], fill: line}
    - {circle: [1.4, -1.6, 1.5], fill: paper}
  eyes:
    - {use: eye, at: [-19, 0]}
    - {use: eye, at: [19, 0]}
  fox:
    - {path: "M12 -30 L40 -56 Q50 -36 43 -12z", fill: orange, stroke: line, width: 1.8, mirror: true}
    - {path: "M24 -29 L38 -43 Q42 -32 39 -21z", fill: line, mirror: true}
    - {path: "M0 -35 C26 -35 42 -22 46 -4 L56 8 C42 28 16 32 0 42 C-16 32 -42 28 -56 8 L-46 -4
         C-42 -22 -26 -35 0 -35z", fill: orange, stroke: line, width: 1.8}
    - {path: "M0 42 C3 12 24 -2 56 8 C42 28 16 32 0 42z", fill: cream, stroke: line, width: 1.8,
       mirror: true}
    - {use: eyes, at: [0, -4]}
    - {circle: [32, 16, 4.6], fill: pink, mirror: true}
    - {path: "M-7.5 34 Q0 29 7.5 34 Q6 44 0 44 Q-6 44 -7.5 34z", fill: line}
  owl:
    - {path: "M-46 52 Q0 45 50 50", stroke: line, width: 2.4}
    - {path: "M0 -40 Q16 -40 22 -37 L37 -49 Q40 -36 36 -26 C48 0 42 46 0 46 C-42 46 -48 0 -36 -26
         Q-40 -36 -37 -49 L-22 -37 Q-16 -40 0 -40z", fill: purple, stroke: line, width: 1.8}
    - {circle: [0, 22, 21], fill: cream, stroke: line, width: 1.5}
    - {path: "M-13 17 q4.3 6 8.7 0 q4.3 6 8.7 0 q4.3 6 8.7 0 M-8.7 28 q4.3 6 8.7 0 q4.3 6 8.7 0",
       stroke: line, width: 1.3}
    - {path: "M40 -2 C25 2 23 24 33 36 C46 28 48 10 40 -2z", fill: blue, stroke: line, width: 1.8,
       mirror: true}
    - {circle: [16, -16, 16], fill: paper, stroke: line, width: 1.8, mirror: true}
    - {use: eye, at: [-14, -15], scale: 1.5}
    - {use: eye, at: [14, -15], scale: 1.5}
    - {path: "M0 -9 L6 -3 0 7 -6 -3z", fill: orange, stroke: line, width: 1.5}
    - {rect: [7, 42, 13, 9, 4.5], fill: orange, stroke: line, width: 1.5, mirror: true}
  frog:
    - {path: "M0 -22 Q6 -22 10 -21 C9 -48 45 -48 42 -13 C64 8 52 40 0 40 C-52 40 -64 8 -42 -13
         C-45 -48 -9 -48 -10 -21 Q-6 -22 0 -22z", fill: green, stroke: line, width: 1.8}
    - {circle: [26, -24, 10], fill: paper, stroke: line, width: 1.5, mirror: true}
    - {use: eye, at: [-25, -23], scale: 1.15}
    - {use: eye, at: [25, -23], scale: 1.15}
    - {circle: [39, 10, 6], fill: pink, mirror: true}
    - {circle: [4.5, -3, 1.4], fill: line, mirror: true}
    - {path: "M-27 8 Q0 15 27 8 C21 33 -21 33 -27 8z", fill: red, stroke: line, width: 1.8}
  cat:
    - {path: "M0 -32 Q10 -32 16 -30 L41 -49 Q47 -32 43 -14 C58 18 36 40 0 40 C-36 40 -58 18 -43 -14
         Q-47 -32 -41 -49 L-16 -30 Q-10 -32 0 -32z", fill: yellow, stroke: line, width: 1.8}
    - {path: "M25 -27 L37 -37 Q39 -29 37 -20z", fill: pink, stroke: line, width: 1.3, mirror: true}
    - {path: "M0 -31 v13 M-9 -30 l1 9 M9 -30 l-1 9", stroke: line, width: 1.8}
    - {use: eyes, at: [0, 1]}
    - {path: "M0 16 C0 26 12 26 13 19 M31 13 L58 8 M31 19 L57 23", stroke: line, width: 1.5,
       mirror: true}
    - {path: "M-5.5 10 H5.5 L0 16.5z", fill: red, stroke: line, width: 1.5}
  bear:
    - {circle: [34, -31, 16], fill: brown, stroke: line, width: 1.8, mirror: true}
    - {circle: [34, -31, 8], fill: cream, stroke: line, width: 1.3, mirror: true}
    - {path: "M0 -38 C30 -38 48 -16 48 7 C48 31 26 42 0 42 C-26 42 -48 31 -48 7 C-48 -16 -30 -38 0 -38z",
       fill: brown, stroke: line, width: 1.8}
    - {rect: [-19, 3, 38, 31, 15.5], fill: cream, stroke: line, width: 1.5}
    - {use: eyes, at: [0, -5]}
    - {circle: [33, 12, 5.5], fill: pink, mirror: true}
    - {rect: [-7, 8, 14, 9, 4.5], fill: line}
    - {path: "M0 16 V21 C1 27 9 27 10 22", stroke: line, width: 1.5, mirror: true}
  block:
    - {rect: [-36, -36, 72, 72, 10], fill: blue, stroke: line, width: 1.8}
    - {circle: [0, 0, 26], fill: paper, stroke: line, width: 1.3}
  picture:
    - {use: fox, at: [-78, -61], scale: 0.72, turn: -7}
    - {use: frog, at: [78, -57], scale: 0.66, turn: 6}
    - {use: block, at: [-78, 0]}
    - {use: block}
    - {use: block, at: [78, 0]}
    - {use: owl, at: [0, -75], scale: 0.8}
    - {circle: [-78, 0, 26], fill: yellow, stroke: line, width: 1.3}
    - {circle: [78, 0, 26], fill: cream, stroke: line, width: 1.3}
    - {digit: 1, at: [-78, 0], scale: 32, fill: line}
    - {digit: 2, scale: 32, fill: line}
    - {digit: 3, at: [78, 0], scale: 32, fill: line}
    - {use: star, at: [-52, -118], turn: -12}
    - {use: star, at: [58, -108], turn: 14, scale: 0.8}
    - {use: star, at: [96, -102], turn: -8, scale: 0.55}
  crest:
    - {use: owl}

  # The rest are for the cover.
  friends:
    - {use: fox, at: [-104, 8], turn: -8}
    - {use: bear, at: [104, 8], turn: 8}
    - {use: owl, scale: 1.08, at: [0, -4]}
  hillocks:
    - {path: "M0 0 V-6 C14 -6 16 -15 32 -15 C50 -15 54 -9 66 -9 C80 -9 84 -6 100 -6 V0z",
       fill: lawn, stroke: lawn, width: 0.1}
    - {path: "M0 0 C14 -8 30 -8 50 -3 C70 -9 88 -7 100 0z", fill: cover_panel}
  posy:
    - {use: flower, at: [-4, -26], flip: true}
  other_posy:
    - {use: flower, at: [4, -26]}
  twinkle:
    - {path: "M0 -10 Q1.5 -1.5 10 0 Q1.5 1.5 0 10 Q-1.5 1.5 -10 0 Q-1.5 -1.5 0 -10z", fill: paper}
  spot:
    - {use: star, stroke: cover_badge, fill: cover_badge}
  seal:
    - {circle: [0, -41, 9.5], fill: cover_badge, stroke: line, width: 2.4, around: 16}
    - {circle: [0, 0, 46], fill: cover_badge}
