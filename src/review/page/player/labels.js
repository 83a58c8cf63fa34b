/** What the player says to readers. A host may translate it, as templates/wording/ does. */

export const ENGLISH = {
  grid: "Sudoku grid; use the arrow keys and digits",
  digits: "Digits",
  cell: "r{row}c{column}",
  empty: "empty",
  pause: "Pause",
  paused: "Paused. Carry on",
  pencil: "Pencil",
  erase: "Erase",
  undo: "Undo",
  redo: "Redo",
  reset: "Reset",
  again: "Start again",
  again_question: "Start again?",
  again_notice: "The grid and the clock will be cleared.",
  cancel: "Cancel",
  wrong: "The grid is full, but not right.",
  solved: "Solved in {time}.",
  whole: "Whole board",
  /** The names of a board's grids, in their order. @type {string[]} */
  grids: [],
};

/** @typedef {typeof ENGLISH} Words */

/** @type {(phrase: string, values: Record<string, string | number>) => string} */
export const filled = (phrase, values) =>
  phrase.replace(/\{(\w+)\}/g, (whole, name) => `${values[name] ?? whole}`);
