/** The player's Save and Load. */
import { html } from "../dom.js";
import { ask } from "../notices.js";
import { bit } from "./position.js";
import { readSdx, writeSdx } from "./sdx.js";

/** @import {Player} from "./player.js" */
/** @import {Position} from "./position.js" */

const LARGEST_SDX_BYTES = 64 * 1024;

/** @param {Player} player */
export function saveFile({ game, puzzle }) {
  const text = writeSdx(game.state, game.rules, puzzle.id);
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: `${puzzle.id}.sdx` }).click();
  URL.revokeObjectURL(href);
}

/**
 * Whether to load a file that does not say which puzzle it is for.
 * @type {(position: Position, solution: number[]) => Promise<boolean>}
 */
async function confirmFit({ digits, marks }, solution) {
  const misfits = solution.filter((truth, cell) =>
    (digits[cell] ? digits[cell] !== truth : marks[cell] && !(marks[cell] & bit(truth)))).length;
  const body = html("p", {}, `It does not name its puzzle, and ${misfits} of its cells do not ` +
    "fit this one.");
  return misfits === 0 ||
    await ask("That file seems to hold another puzzle", body, [{ label: "Load it anyway" }]) === 0;
}

/** @param {Player} player */
export function loadFile(player) {
  const { game, puzzle } = player;
  const picker = html("input", { type: "file", accept: ".sdx", onchange: async () => {
    const text = await picker.files?.[0].slice(0, LARGEST_SDX_BYTES).text();
    const position = readSdx(text ?? "", game.rules, puzzle.id);
    if (position.isProven || await confirmFit(position, game.solution))
      await player.resumeWith(() => game.load(position));
  } });
  picker.click();
}
