# Snow and the things that go with it.
#
# A set for picture sudoku, drawn as a theme's ornaments are. A grid takes as many as it needs from
# the top. Each has an outline of its own, so that none is known by its colour alone.

palette:
  line: {colour: "#26221f", black: 100}
  white: {colour: "#ffffff", black: 0}
  red: {colour: "#dc4538", black: 65}
  orange: {colour: "#f0923a", black: 30}
  yellow: {colour: "#f8d04a", black: 12}
  green: {colour: "#62ab52", black: 40}
  pine: {colour: "#2f7d55", black: 60}
  ice: {colour: "#a9d5ee", black: 15}
  purple: {colour: "#84599f", black: 60}
  brown: {colour: "#96623c", black: 55}
  dark: {colour: "#3b4048", black: 85}
  frost: {colour: "#3d86c6", black: 100}
  carrot: {colour: "#e9752b", black: 60}

ornaments:
  snowman:
    - {path: "M22 14 L43 -2 M36 3 l9 4 M36 3 l1 -11", stroke: line, width: 3, mirror: true}
    - {circle: [0, 23, 25], fill: white, stroke: line, width: 3.5}
    - {circle: [0, -14, 18], fill: white, stroke: line, width: 3.5}
    - {rect: [-12, -48, 24, 18, 2], fill: dark, stroke: line, width: 3}
    - {path: "M-20 -30 h40", stroke: line, width: 4.5}
    - {rect: [-17, -1, 34, 8, 4], fill: red, stroke: line, width: 2.5}
    - {circle: [7, -18, 2.5], fill: line, mirror: true}
    - {path: "M-2 -14 l15 4 -15 3 z", fill: carrot}
    - {circle: [0, 19, 3], fill: line}
    - {circle: [0, 31, 3], fill: line}
  tree:
    - {rect: [-7, 32, 14, 15, 1], fill: brown, stroke: line, width: 3.5}
    - {path: "M0 -48 L23 -19 H13 L33 7 H21 L42 34 H-42 L-21 7 H-33 L-13 -19 H-23 z", fill: pine, stroke: line, width: 3.5}
    - {circle: [4, -20, 4], fill: white}
    - {circle: [-9, 0, 4], fill: white}
    - {circle: [11, 8, 4], fill: white}
    - {circle: [-17, 24, 4], fill: white}
    - {circle: [20, 25, 4], fill: white}
  snowflake:
    - {path: "M0 0 V-45 M-12 -38 L0 -26 12 -38", stroke: frost, width: 6, around: 6}
    - {path: "M0 -14 L12 -7 12 7 0 14 -12 7 -12 -7 z", fill: white, stroke: frost, width: 5}
  present:
    - {path: "M0 -22 C6 -50 34 -48 28 -31 Q24 -22 0 -22 z", fill: yellow, stroke: line, width: 3.5, mirror: true}
    - {rect: [-35, -6, 70, 50, 2], fill: red, stroke: line, width: 3.5}
    - {rect: [-41, -22, 82, 19, 3], fill: red, stroke: line, width: 3.5}
    - {rect: [-8, -22, 16, 66], fill: yellow, stroke: line, width: 3}
  bell:
    - {circle: [0, -41, 6], stroke: line, width: 3.5}
    - {circle: [0, 37, 9], fill: brown, stroke: line, width: 3.5}
    - {path: "M-40 33 Q-42 26 -36 22 C-18 8 -34 -35 0 -35 C34 -35 18 8 36 22 Q42 26 40 33 z", fill: yellow, stroke: line, width: 3.5}
    - {path: "M-33 20 h66", stroke: line, width: 2.5}
    - {path: "M-15 2 q0 -19 7 -25", stroke: white, width: 3.5}
  penguin:
    - {path: "M3 44 a11 5 0 1 0 22 0 a11 5 0 1 0 -22 0 z", fill: orange, stroke: line, width: 3, mirror: true}
    - {path: "M25 -12 Q44 4 43 24 Q32 20 26 10 z", fill: dark, stroke: line, width: 3.5, mirror: true}
    - {path: "M0 -46 C28 -46 27 -18 30 0 C36 30 22 42 0 42 C-22 42 -36 30 -30 0 C-27 -18 -28 -46 0 -46 z", fill: dark, stroke: line, width: 3.5}
    - {path: "M0 -26 C6 -39 22 -33 18 -12 C30 20 20 37 0 37 C-20 37 -30 20 -18 -12 C-22 -33 -6 -39 0 -26 z", fill: white}
    - {circle: [9, -21, 3.2], fill: line, mirror: true}
    - {path: "M-7 -13 h14 l-7 9 z", fill: orange, stroke: line, width: 2}
  mitten:
    - {path: "M-22 26 C-36 -6 -32 -45 -4 -45 C16 -45 20 -26 20 -12 C34 -30 50 -12 36 5 Q26 16 20 26 z", fill: green, stroke: line, width: 3.5, turn: -10}
    - {path: "M-22 -6 l6 -7 6 7 6 -7 6 7 6 -7", stroke: white, width: 3.5, turn: -10}
    - {rect: [-26, 25, 50, 19, 5], fill: white, stroke: line, width: 3.5, turn: -10}
    - {path: "M-13 30 v9 M-1 30 v9 M11 30 v9", stroke: line, width: 2.2, turn: -10}
  cocoa:
    - {path: "M-20 -24 c-9 -9 8 -12 0 -22 M-5 -24 c-9 -9 8 -12 0 -22 M10 -24 c-9 -9 8 -12 0 -22", stroke: line, width: 3}
    - {path: "M22 -6 C56 -10 54 36 20 32 V22 C41 24 42 1 22 4 z", fill: ice, stroke: line, width: 3.5}
    - {path: "M-36 -15 H26 V28 Q26 44 10 44 H-20 Q-36 44 -36 28 z", fill: ice, stroke: line, width: 3.5}
    - {path: "M-5 28 C-32 10 -14 -6 -5 7 C4 -6 22 10 -5 28 z", fill: red}
  hat:
    - {path: "M-36 22 C-38 -42 38 -42 36 22 z", fill: purple, stroke: line, width: 3.5}
    - {path: "M-26 3 l9 -9 8.5 9 8.5 -9 8.5 9 8.5 -9 9 9", stroke: white, width: 4}
    - {circle: [0, -34, 12], fill: white, stroke: line, width: 3.5}
    - {rect: [-42, 20, 84, 22, 7], fill: white, stroke: line, width: 3.5}
    - {path: "M-28 26 v10 M-14 26 v10 M0 26 v10 M14 26 v10 M28 26 v10", stroke: line, width: 2.2}
