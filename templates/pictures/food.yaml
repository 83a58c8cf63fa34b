# Things to eat.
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
  blue: {colour: "#3d86c6", black: 50}
  purple: {colour: "#84599f", black: 60}
  pink: {colour: "#f3a9b8", black: 18}
  tan: {colour: "#e8c28c", black: 18}
  coral: {colour: "#dc4538", black: 35}
  cream: {colour: "#fdeeb3", black: 0}
  cherry: {colour: "#b02a37", black: 85}

ornaments:
  apple:
    - {path: "M0 -22 q-1 -14 -7 -22", stroke: line, width: 4.5}
    - {path: "M1 -31 Q8 -49 28 -44 Q22 -27 1 -31 z", fill: green, stroke: line, width: 3}
    - {path: "M0 -21 C20 -34 43 -22 41 5 C39 32 20 50 0 42 C-20 50 -39 32 -41 5 C-43 -22 -20 -34 0 -21 z", fill: red, stroke: line, width: 3.5}
    - {path: "M-29 4 q0 -13 9 -16", stroke: white, width: 4.5}
  banana:
    - {path: "M27 -44 h11 l-1 12 C58 14 8 58 -44 30 l-2 -10 C-4 24 26 4 27 -32 z", fill: yellow, stroke: line, width: 3.5}
    - {path: "M32 -20 C34 14 4 34 -30 27", stroke: line, width: 2}
    - {path: "M-44 30 l-2 -10 6 0 2 13 z", fill: line}
  ice_cream:
    - {path: "M-21 -4 L0 49 21 -4 z", fill: tan, stroke: line, width: 3.5}
    - {path: "M-15 8 l23 19 M15 8 l-23 19", stroke: line, width: 2.2}
    - {path: "M-23 -16 C-28 -52 28 -52 23 -16 C35 -10 26 6 14 -1 Q7 9 0 1 Q-7 9 -14 -1 C-26 6 -35 -10 -23 -16 z", fill: pink, stroke: line, width: 3.5}
    - {circle: [0, -46, 6], fill: red, stroke: line, width: 3}
  grapes:
    - {path: "M0 -26 q0 -12 -7 -19", stroke: line, width: 4.5}
    - {path: "M1 -33 Q12 -50 32 -41 Q22 -25 1 -33 z", fill: green, stroke: line, width: 3}
    - {circle: [0, 35, 11.5], fill: purple, stroke: line, width: 3}
    - {circle: [-11, 18, 11.5], fill: purple, stroke: line, width: 3}
    - {circle: [11, 18, 11.5], fill: purple, stroke: line, width: 3}
    - {circle: [-22, 0, 11.5], fill: purple, stroke: line, width: 3}
    - {circle: [22, 0, 11.5], fill: purple, stroke: line, width: 3}
    - {circle: [0, 1, 11.5], fill: purple, stroke: line, width: 3}
    - {circle: [-30, -16, 11.5], fill: purple, stroke: line, width: 3}
    - {circle: [30, -16, 11.5], fill: purple, stroke: line, width: 3}
    - {circle: [-11, -17, 11.5], fill: purple, stroke: line, width: 3}
    - {circle: [11, -17, 11.5], fill: purple, stroke: line, width: 3}
  carrot:
    - {path: "M-6 -43 a6 15 0 1 0 12 0 a6 15 0 1 0 -12 0 z", fill: green, stroke: line, width: 3, turn: 40}
    - {path: "M-6 -14 a6 14 0 1 0 12 0 a6 14 0 1 0 -12 0 z", fill: green, stroke: line, width: 3, at: [17, -20], turn: 85}
    - {path: "M-6 -14 a6 14 0 1 0 12 0 a6 14 0 1 0 -12 0 z", fill: green, stroke: line, width: 3, at: [17, -20], turn: -5}
    - {path: "M-16 -20 C-16 -34 16 -34 16 -20 Q13 24 3 54 Q0 59 -3 54 Q-13 24 -16 -20 z", fill: orange, stroke: line, width: 3.5, turn: 40}
    - {path: "M-15 -10 h11 M13 5 h-11 M-10 21 h9", stroke: line, width: 2.5, turn: 40}
  cheese:
    - {path: "M-46 -2 L14 -34 Q40 -26 46 -2 z", fill: cream, stroke: line, width: 3.5}
    - {rect: [-46, -2, 92, 38, 2], fill: yellow, stroke: line, width: 3.5}
    - {circle: [-26, 14, 7], fill: orange, stroke: line, width: 2.5}
    - {circle: [2, 22, 6], fill: orange, stroke: line, width: 2.5}
    - {circle: [27, 13, 8], fill: orange, stroke: line, width: 2.5}
    - {path: "M2 -16 a9 4.5 0 1 0 18 0 a9 4.5 0 1 0 -18 0 z", fill: orange, stroke: line, width: 2.5}
  cherries:
    - {path: "M-23 12 Q-18 -22 6 -42 Q20 -16 23 16", stroke: line, width: 3.5}
    - {path: "M6 -42 Q28 -52 42 -32 Q20 -25 6 -42 z", fill: green, stroke: line, width: 3}
    - {circle: [-24, 22, 19], fill: cherry, stroke: line, width: 3.5}
    - {circle: [24, 26, 19], fill: cherry, stroke: line, width: 3.5}
    - {path: "M-35 21 q1 -8 8 -10 M13 25 q1 -8 8 -10", stroke: white, width: 3.5}
  cupcake:
    - {path: "M-32 4 L-23 45 H23 L32 4 z", fill: blue, stroke: line, width: 3.5}
    - {path: "M-14 14 l3 23 M0 14 v23 M14 14 l-3 23", stroke: white, width: 3}
    - {path: "M-29 9 C-46 9 -44 -13 -29 -14 C-30 -27 -20 -31 -10 -32 Q0 -35 1 -46 Q16 -42 16 -30 C26 -28 30 -22 29 -14 C44 -13 46 9 29 9 z", fill: white, stroke: line, width: 3.5}
    - {path: "M-29 -14 Q-6 -6 14 -13 M-10 -32 Q4 -25 16 -30", stroke: line, width: 2.5}
  watermelon:
    - {path: "M-48 -18 H48 A48 48 0 0 1 -48 -18 z", fill: pine, stroke: line, width: 3.5}
    - {path: "M-41 -18 H41 A41 41 0 0 1 -41 -18 z", fill: white}
    - {path: "M-36 -18 H36 A36 36 0 0 1 -36 -18 z", fill: coral}
    - {path: "M-48 -18 H48", stroke: line, width: 3.5}
    - {path: "M20.5 -7 a2.5 4 0 1 0 5 0 a2.5 4 0 1 0 -5 0 z", fill: line, mirror: true}
    - {path: "M8.5 5 a2.5 4 0 1 0 5 0 a2.5 4 0 1 0 -5 0 z", fill: line, mirror: true}
    - {path: "M-2.5 -7 a2.5 4 0 1 0 5 0 a2.5 4 0 1 0 -5 0 z", fill: line}
