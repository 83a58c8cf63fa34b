/**
 * Test solves at the desk: the player, with hints from the server, and its results sent there. A
 * result waits in the browser's storage until the server has it. Its attempt names it, so sending
 * it twice records it once.
 */
import { puzzleText } from "./api.js";
import { change } from "./changes.js";
import { html } from "./dom.js";
import { ask, complain, messageOf, toast, withdraw } from "./notices.js";
import { openPlayer } from "./player/controls.js";
import { inTurn, isMissing, post } from "./requests.js";
import { clock } from "./words.js";

/** @import {Puzzle, Solve} from "./api.js" */
/** @import {Result} from "./player/game.js" */

const UNSENT = "unsent ";

/** Gives whether the server has it. @param {string} key */
async function send(key) {
  const parameters = JSON.parse(localStorage.getItem(key) ?? "null");
  withdraw(key);
  try {
    if (parameters) await change([parameters.id], "solve", parameters);
    localStorage.removeItem(key);
    return true;
  } catch (error) {
    // Another database, served at this address, may be the one that has the puzzle.
    if (!isMissing(error))
      complain(key, `The solve of ${parameters.id} is kept in this browser, but not recorded ` +
        `yet. ${messageOf(error)}`, () => sendAndTell(key));
    return false;
  }
}

/** @param {string} key */
async function sendAndTell(key) {
  if (await send(key)) toast("The solve is recorded.");
}

export function sendUnsentSolves() {
  Object.keys(localStorage).filter((key) => key.startsWith(UNSENT)).forEach(sendAndTell);
}

/** @type {(id: string, result: Result) => Promise<boolean>} */
function record(id, { moves, isPartial, ...counts }) {
  const key = UNSENT + counts.attempt;
  localStorage.setItem(key,
    JSON.stringify({ id, ...counts, partial: Number(isPartial), moves: JSON.stringify(moves) }));
  return send(key);
}

/** @type {(id: string, solve: Solve) => Promise<void>} */
export async function removeSolve(id, { solve, seconds }) {
  const body = html("p", {}, `The solve of ${clock(seconds)} and its replay will be gone.`);
  if (await ask("Remove this solve?", body, [{ label: "Remove it" }]) < 0) return;
  await inTurn(() => change([id], "unsolve", { id, solve }));
  toast("The solve is removed.");
}

/** @param {Puzzle} puzzle */
export const playMode = (puzzle) => openPlayer(puzzle, {
  findSteps: async (grid) =>
    (await post("hint", { text: puzzleText(puzzle, grid), ladder: "teaching" })).steps,
  record: puzzle.status ? (result) => record(puzzle.id, result) : undefined,
});
