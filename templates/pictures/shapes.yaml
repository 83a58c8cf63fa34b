# Plain shapes, for the youngest.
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
  ice: {colour: "#a9d5ee", black: 15}
  purple: {colour: "#84599f", black: 60}
  pink: {colour: "#f3a9b8", black: 18}
  dark: {colour: "#3b4048", black: 85}

ornaments:
  circle:
    - {circle: [0, 0, 44], fill: red, stroke: line, width: 4}
  square:
    - {rect: [-42, -42, 84, 84, 5], fill: ice, stroke: line, width: 4}
  triangle:
    - {path: "M0 -42 L47 40 H-47 z", fill: green, stroke: line, width: 4}
  star:
    - {path: "M0 -48 L13.5 -17 47 -14 21.5 8.5 29 42 0 24.5 -29 42 -21.5 8.5 -47 -14 -13.5 -17 z", fill: yellow, stroke: line, width: 4}
  heart:
    - {path: "M0 42 C-22 25 -46 7 -46 -16 C-46 -44 -10 -48 0 -21 C10 -48 46 -44 46 -16 C46 7 22 25 0 42 z", fill: pink, stroke: line, width: 4}
  moon:
    - {path: "M14 -44 A45 45 0 1 0 40 25 A38 38 0 0 1 14 -44 z", fill: dark, stroke: line, width: 4}
  diamond:
    - {path: "M0 -48 L33 0 0 48 -33 0 z", fill: orange, stroke: line, width: 4}
  cross:
    - {path: "M-15 -44 h30 v29 h29 v30 h-29 v29 h-30 v-29 h-29 v-30 h29 z", fill: purple, stroke: line, width: 4}
  flower:
    - {path: "M0 0 L-15 -21 A17.5 17.5 0 1 1 15 -21 z", fill: white, stroke: line, width: 4, around: 5}
    - {circle: [0, 0, 13], fill: yellow, stroke: line, width: 4}
