# Animals.
#
# A set for picture sudoku, drawn as a theme's ornaments are. A grid takes as many as it needs from
# the top. Each has an outline of its own, so that none is known by its colour alone.

palette:
  line: {colour: "#26221f", black: 100}
  white: {colour: "#ffffff", black: 0}
  orange: {colour: "#f0923a", black: 30}
  yellow: {colour: "#f8d04a", black: 12}
  green: {colour: "#62ab52", black: 40}
  lime: {colour: "#b5d46c", black: 18}
  pine: {colour: "#2f7d55", black: 60}
  blue: {colour: "#3d86c6", black: 50}
  ice: {colour: "#a9d5ee", black: 15}
  pink: {colour: "#f3a9b8", black: 18}
  brown: {colour: "#96623c", black: 55}
  tan: {colour: "#e8c28c", black: 18}
  coral: {colour: "#dc4538", black: 35}

ornaments:
  cat:
    - {path: "M12 -24 L38 -44 Q43 -24 37 -6 z", fill: orange, stroke: line, width: 3.5, mirror: true}
    - {path: "M24 -24 L34 -33 35 -17 z", fill: pink, mirror: true}
    - {path: "M-41 6 a41 34 0 1 0 82 0 a41 34 0 1 0 -82 0 z", fill: orange, stroke: line, width: 3.5}
    - {path: "M0 -27 v10 M-11 -26 l2 8 M11 -26 l-2 8", stroke: line, width: 3}
    - {path: "M11.5 1 a4.5 6 0 1 0 9 0 a4.5 6 0 1 0 -9 0 z", fill: line, mirror: true}
    - {path: "M-6 11 h12 l-6 7 z", fill: line}
    - {path: "M0 17 q2 10 12 6", stroke: line, width: 2.5, mirror: true}
    - {path: "M27 13 l22 -3 M27 20 l20 6", stroke: line, width: 2.2, mirror: true}
  fish:
    - {path: "M20 0 L48 -23 Q40 0 48 23 z", fill: yellow, stroke: line, width: 3.5}
    - {path: "M-20 -24 Q-2 -46 16 -34 L12 -16 z", fill: yellow, stroke: line, width: 3.5}
    - {path: "M-12 24 Q-2 40 11 34 L8 16 z", fill: yellow, stroke: line, width: 3.5}
    - {path: "M-48 0 C-32 -36 14 -36 30 0 C14 36 -32 36 -48 0 z", fill: blue, stroke: line, width: 3.5}
    - {path: "M-15 -18 q9 18 0 36 M0 -15 q8 15 0 30 M13 -9 q5 9 0 18", stroke: white, width: 3}
    - {circle: [-28, -5, 6], fill: white, stroke: line, width: 2}
    - {circle: [-28.5, -5, 3], fill: line}
    - {path: "M-41 7 q5 4 10 2", stroke: line, width: 2.5}
  owl:
    - {path: "M5 44 a8 4 0 1 0 16 0 a8 4 0 1 0 -16 0 z", fill: orange, stroke: line, width: 3, mirror: true}
    - {path: "M-32 -46 L-17 -35 Q0 -39 17 -35 L32 -46 Q36 -30 35 -14 C44 22 26 43 0 43 C-26 43 -44 22 -35 -14 Q-36 -30 -32 -46 z", fill: brown, stroke: line, width: 3.5}
    - {path: "M-20 22 a20 20 0 1 0 40 0 a20 20 0 1 0 -40 0 z", fill: tan, stroke: line, width: 2.5}
    - {circle: [15, -14, 15], fill: white, stroke: line, width: 3, mirror: true}
    - {circle: [13, -13, 6.5], fill: line, mirror: true}
    - {path: "M0 -6 L6 0 0 11 -6 0 z", fill: yellow, stroke: line, width: 2.5}
    - {path: "M-12 20 q4 6 8 0 M4 20 q4 6 8 0 M-4 30 q4 6 8 0", stroke: line, width: 2.2}
  rabbit:
    - {path: "M-10 -26 a10 26 0 1 0 20 0 a10 26 0 1 0 -20 0 z", fill: white, stroke: line, width: 3.5, at: [10, 0], turn: 12, mirror: true}
    - {path: "M-4 -27 a4 17 0 1 0 8 0 a4 17 0 1 0 -8 0 z", fill: pink, at: [10, 0], turn: 12, mirror: true}
    - {path: "M-33 19 a33 28 0 1 0 66 0 a33 28 0 1 0 -66 0 z", fill: white, stroke: line, width: 3.5}
    - {circle: [13, 13, 4], fill: line, mirror: true}
    - {circle: [22, 26, 5], fill: pink, mirror: true}
    - {path: "M-5 21 h10 l-5 6 z", fill: line}
    - {path: "M0 26 q2 8 9 5", stroke: line, width: 2.5, mirror: true}
  frog:
    - {circle: [22, -21, 16], fill: green, stroke: line, width: 3.5, mirror: true}
    - {path: "M-47 10 a47 29 0 1 0 94 0 a47 29 0 1 0 -94 0 z", fill: green, stroke: line, width: 3.5}
    - {circle: [22, -19, 13.5], fill: green, mirror: true}
    - {circle: [22, -21, 9.5], fill: white, stroke: line, width: 2}
    - {circle: [-22, -21, 9.5], fill: white, stroke: line, width: 2}
    - {circle: [21, -20, 4.8], fill: line, mirror: true}
    - {path: "M-26 12 Q0 18 26 12 Q20 30 0 30 Q-20 30 -26 12 z", fill: white, stroke: line, width: 3}
    - {circle: [6, 1, 2], fill: line, mirror: true}
  ladybird:
    - {path: "M8 -37 q3 -10 12 -11", stroke: line, width: 3, mirror: true}
    - {path: "M30 -8 l13 -7 M34 12 h13 M28 30 l12 9", stroke: line, width: 3.5, mirror: true}
    - {circle: [0, -23, 17], fill: line, stroke: line, width: 3.5}
    - {circle: [8, -31, 3], fill: white, mirror: true}
    - {path: "M-35 12 a35 34 0 1 0 70 0 a35 34 0 1 0 -70 0 z", fill: coral, stroke: line, width: 3.5}
    - {path: "M0 -21 v66", stroke: line, width: 3}
    - {circle: [15, -4, 6], fill: line, mirror: true}
    - {circle: [21, 15, 6.5], fill: line, mirror: true}
    - {circle: [11, 31, 5], fill: line, mirror: true}
  pig:
    - {path: "M13 -30 Q26 -46 44 -40 Q47 -24 36 -11 z", fill: pink, stroke: line, width: 3.5, mirror: true}
    - {path: "M-41 4 a41 37 0 1 0 82 0 a41 37 0 1 0 -82 0 z", fill: pink, stroke: line, width: 3.5}
    - {circle: [17, -7, 4.2], fill: line, mirror: true}
    - {path: "M-19 14 a19 13 0 1 0 38 0 a19 13 0 1 0 -38 0 z", fill: white, stroke: line, width: 3}
    - {path: "M4 14 a3 5 0 1 0 6 0 a3 5 0 1 0 -6 0 z", fill: line, mirror: true}
  turtle:
    - {rect: [-31, 8, 15, 22, 7], fill: lime, stroke: line, width: 3.5}
    - {rect: [4, 8, 15, 22, 7], fill: lime, stroke: line, width: 3.5}
    - {path: "M-38 4 L-50 14 -34 14 z", fill: lime, stroke: line, width: 3}
    - {path: "M20 12 Q40 14 42 -2 L24 -4 z", fill: lime, stroke: line, width: 3.5}
    - {circle: [37, -8, 13], fill: lime, stroke: line, width: 3.5}
    - {circle: [40, -11, 2.8], fill: line}
    - {path: "M39 -2 q4 2 7 -1", stroke: line, width: 2}
    - {path: "M-40 10 C-40 -44 26 -44 26 10 z", fill: pine, stroke: line, width: 3.5}
    - {path: "M-16 -16 h18 l6 11 -6 10 h-18 l-6 -10 z M-16 -16 l-4 -7 M2 -16 l4 -7 M8 -5 h11 M-22 -5 h-11", stroke: white, width: 2.5}
    - {rect: [-43, 6, 72, 9, 4.5], fill: yellow, stroke: line, width: 3}
  whale:
    - {path: "M-16 -18 q0 -22 -14 -16 M-16 -18 q0 -22 14 -16 M-16 -18 v-24", stroke: blue, width: 3.5}
    - {path: "M-48 14 C-48 -22 8 -22 18 6 Q23 15 29 6 Q32 0 31 -7 Q20 -10 19 -23 Q30 -23 35 -15 Q40 -23 50 -22 Q50 -10 41 -7 C44 24 24 40 -12 40 C-36 40 -48 30 -48 14 z", fill: ice, stroke: line, width: 3.5}
    - {circle: [-22, 10, 3.6], fill: line}
    - {path: "M-46 22 q14 6 26 0", stroke: line, width: 2.8}
    - {path: "M-8 22 q6 13 16 10 q0 -8 -4 -12", stroke: line, width: 2.8}
