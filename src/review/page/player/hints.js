/** Hints, which grow from a nudge to the full step each time that one is asked for. */
import { SYMBOLS, bit } from "./position.js";

/** @import {Step} from "../api.js" */
/** @import {Scene} from "./board.js" */
/** @import {Game} from "./game.js" */

/**
 * `step` is set where the hint shows all of one.
 * @typedef {{text: string, next: string, scene?: Partial<Scene>, step?: Step,
 *   act?: () => void}} Hint
 */

/** @type {(game: Game, cell: number) => Hint[]} */
function aboutMistake(game, cell) {
  return [
    { text: "One of your digits is wrong.", next: "Show me" },
    { text: `The digit in ${game.rules.lattice.nameOf(cell)} is wrong.`, next: "Erase it",
      scene: { clashes: new Set([cell]) }, act: () => game.enter(cell, 0) },
  ];
}

/** @type {(game: Game, cell: number) => Hint[]} */
function aboutLostMark(game, cell) {
  return [
    { text: "One cell’s pencil marks leave out its true digit.", next: "Show me" },
    { text: `The marks in ${game.rules.lattice.nameOf(cell)} leave out its true digit.`,
      next: "Put it back", scene: { clashes: new Set([cell]) },
      act: () => game.toggleMark(cell, game.solution[cell]) },
  ];
}

/**
 * Takes a step on the player's own grid. A cell without marks gets those that the step leaves.
 * @type {(game: Game, step: Step, candidates: number[]) => void}
 */
function takeStep(game, { place, eliminate }, candidates) {
  const { lattice } = game.rules;
  const marks = [...game.state.marks];
  for (const gone of eliminate) {
    const cell = lattice.cellOf(gone);
    marks[cell] = marks[cell] & ~bit(gone.digit) || candidates[cell];
  }
  game.setPosition({ digits: game.state.digits, marks });
  for (const placed of place) game.enter(lattice.cellOf(placed), placed.digit);
}

/** Whether the player's marks show it as taken. @type {(game: Game, step: Step) => boolean} */
function isTaken({ state, rules }, { place, eliminate }) {
  return place.length === 0 && eliminate.every((gone) => {
    const marks = state.marks[rules.lattice.cellOf(gone)];
    return marks && !(marks & bit(gone.digit));
  });
}

/** @type {(game: Game, steps: Step[], index: number) => Hint[]} */
function aboutStep(game, steps, index) {
  const step = steps[index];
  const { marks } = game.rules.after(game.state.digits, steps.slice(0, index));
  const left = game.rules.after(game.state.digits, steps.slice(0, index + 1)).marks;
  return [
    { text: step.nudge, next: "Tell me more" },
    { text: `${step.nudge} Technique: ${step.name}.`, next: "Show the step",
      scene: { step: { ...step, place: [], eliminate: [], pattern: [], links: [] } } },
    { text: step.text, next: "Take the step", scene: { marks }, step,
      act: () => takeStep(game, step, left) },
  ];
}

/** @param {Game} game @returns {Hint[]} */
function aboutGuess(game) {
  const cell = game.state.digits.indexOf(0);
  const text = "No technique on the scale fills a cell here. " +
    `${game.rules.lattice.nameOf(cell)} is ${SYMBOLS[game.solution[cell]]}.`;
  return [{ text, next: "Fill it in", act: () => game.enter(cell, game.solution[cell]) }];
}

/**
 * The hints for this position, in the order to give them. The last one's `act` carries them out.
 * @param {Game} game
 * @param {(grid: string) => Promise<Step[]>} findSteps
 */
export async function findHints(game, findSteps) {
  if (game.wrongCell >= 0) return aboutMistake(game, game.wrongCell);
  if (game.lostMarkCell >= 0) return aboutLostMark(game, game.lostMarkCell);
  const filled = game.state.digits.map((digit) => SYMBOLS[digit]).join("");
  const steps = await findSteps(filled);
  const index = steps.findIndex((step) => !isTaken(game, step));
  return index >= 0 ? aboutStep(game, steps, index) : aboutGuess(game);
}
