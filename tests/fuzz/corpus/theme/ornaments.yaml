opener: {crest: [daisy, pair]}
ornaments:
  daisy:
    - {path: "M0 0 C-12 -15 -9 -40 0 -40 S12 -15 0 0z", fill: main, around: 8}
    - {circle: [0, 0, 8], fill: accent, stroke: main, width: 1.5}
  tile:
    - {rect: [0, 0, 20, 10, 2], stroke: text}
    - {path: "m1 1h4v4l-2 2q1 1 2 0t3 1a5 3 20 1 0 4e0-.5Z", fill: main}
    - {digit: 7, at: [10, 5], scale: 6, fill: text}
  pair:
    - {use: daisy, flip: true, scale: 0.5, turn: 30, at: [30, 0], mirror: true}
    - {use: tile, stroke: accent}
