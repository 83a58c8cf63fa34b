# Heavy geometric type and bright tiles, with a colour for each section.

palette:
  main: {colour: &turns ["#d9412b", "#1f5aa6", "#0f7d66", "#7b3f8c"], black: 100}
  bright: {colour: *turns, black: 55}
  accent: {colour: "#000000", black: 100}
  sun: {colour: "#f5b528", black: 28}
  wash: {colour: "#efe9dd", black: 10}
  cover: *turns
  cover_accent: "#1c1b1f"
  cover_badge: "#f5b528"
  cover_panel: "#efe9dd"

fonts: {text: Manrope 500, headings: League Spartan, digits: Manrope 500,
        packages: fonts-manrope fonts-league-spartan}

styles:
  body: {size: 0.96, leading: 1.5}
  heading: {size: 1.12}
  page_title: {size: 3.2, tracking: -0.025, leading: 1, colour: text}
  series: {font: text, size: 1.1, colour: main}
  title: {size: 1.2, tracking: -0.03, leading: 0.98, colour: text}
  subtitle: {size: 1.45}
  author: {size: 1.8}
  ordinal: {size: 3, tracking: -0.03, leading: 0.95}
  opener: {size: 1.35, tracking: -0.025, leading: 1, colour: text}
  number: {font: text, size: 1.05, leading: 1.4, colour: paper}
  large_number: {size: 3.3, tracking: -0.03, leading: 1}
  answer_number: {font: text, size: 0.85, leading: 1.4, colour: paper}
  level: {size: 0.92, bold: true}
  header: {bold: true, tracking: 0.02}
  footer: {bold: true, tracking: 0.02}

grid: {cell_weight: 0.85, box_weight: 4.6, shade_colour: main, bare_solutions: true}

labels: {show: [level, stars, pages, variant], once: true, stars_from_easiest: true, badge: box,
         star_colour: main}

page: {margins: 0.74, gaps: 0.6, rule_weight: 2.6, rule_colour: main}

title_page:
  arrangement: poster
  picture: [quarter, five, stripes, nine, target, wedge, bowls, leaf, three, steps, seven]

opener:
  arrangement: poster
  numbered: true
  picture: [target, steps, quarter, stripes, leaf, bowls, wedge]
  crest: crest

cover:
  arrangement: poster
  picture: [arch, ring, rungs, sail, cups, numeral, stair]
  seal: seal
  badges: true
  samples: 3

ornaments:
  quarter:
    - {rect: [0, 0, 100, 100], fill: wash}
    - {path: "M0 100 A100 100 0 0 1 100 0 V100z", fill: bright}
  five:
    - {rect: [0, 0, 100, 100], fill: text}
    - {digit: 5, at: [50, 50], scale: 56, fill: paper}
  stripes:
    - {rect: [0, 0, 100, 100], fill: sun}
    - {path: "M0 20 h100 v20 h-100z M0 60 h100 v20 h-100z", fill: wash}
  nine:
    - {rect: [0, 0, 100, 100], fill: sun}
    - {digit: 9, at: [50, 50], scale: 56, fill: text}
  target:
    - {rect: [0, 0, 100, 100], fill: bright}
    - {circle: [50, 50, 50], fill: wash}
    - {circle: [50, 50, 22], fill: text}
  wedge:
    - {rect: [0, 0, 100, 100], fill: text}
    - {path: "M0 0 L100 100 H0z", fill: bright}
  bowls:
    - {rect: [0, 0, 100, 100], fill: wash}
    - {path: "M0 0 a50 50 0 0 0 100 0z M0 50 a50 50 0 0 0 100 0z", fill: text}
  leaf:
    - {rect: [0, 0, 100, 100], fill: bright}
    - {path: "M0 100 A100 100 0 0 1 100 0 A100 100 0 0 1 0 100z", fill: sun}
  three:
    - {rect: [0, 0, 100, 100], fill: wash}
    - {digit: 3, at: [50, 50], scale: 56, fill: text}
  steps:
    - {rect: [0, 0, 100, 100], fill: sun}
    - {path: "M0 100 V66.7 H33.3 V33.3 H66.7 V0 H100 V100z", fill: text}
  seven:
    - {rect: [0, 0, 100, 100], fill: bright}
    - {digit: 7, at: [50, 50], scale: 56, fill: paper}
  crest:
    - {use: quarter}
    - {use: bowls, at: [100, 0]}
    - {use: leaf, at: [200, 0]}
  picture:
    - {use: quarter}
    - {use: five, at: [100, 0]}
    - {use: stripes, at: [200, 0]}
    - {use: nine, at: [0, 100]}
    - {use: target, at: [100, 100]}
    - {use: wedge, at: [200, 100]}
    - {use: bowls, at: [0, 200]}
    - {use: leaf, at: [100, 200]}
    - {use: three, at: [200, 200]}
  divider:
    - {rect: [0, 0, 100, 8], fill: main}

  # The rest are for the cover.
  light:
    - {rect: [0, 0, 100, 100], fill: cover_panel}
  dark:
    - {rect: [0, 0, 100, 100], fill: cover_accent}
  arch:
    - {path: "M0 100 A100 100 0 0 1 100 0 V100z", fill: cover_badge}
  ring:
    - {use: light}
    - {circle: [50, 50, 50], fill: cover}
    - {circle: [50, 50, 22], fill: cover_accent}
  rungs:
    - {use: light, fill: cover_badge}
    - {path: "M0 20 h100 v20 h-100z M0 60 h100 v20 h-100z", fill: cover_accent}
  sail:
    - {path: "M0 0 L100 100 H0z", fill: cover_panel}
  cups:
    - {use: dark}
    - {path: "M0 0 a50 50 0 0 0 100 0z M0 50 a50 50 0 0 0 100 0z", fill: cover_panel}
  numeral:
    - {use: light, fill: cover_badge}
    - {digit: 9, at: [50, 50], scale: 56, fill: cover_accent}
  stair:
    - {path: "M0 100 V66.7 H33.3 V33.3 H66.7 V0 H100 V100z", fill: cover_accent}
  seal:
    - {use: dark}
    - {circle: [50, 50, 50], fill: cover_badge}
