/** Watching a recorded test solve, move by move. */
import { button, html } from "./dom.js";
import { Board } from "./player/board.js";
import { Rules } from "./player/position.js";
import { get } from "./requests.js";
import { clock } from "./words.js";

/** @import {Puzzle} from "./api.js" */
/** @import {Move} from "./player/game.js" */
/** @import {Mode} from "./puzzle.js" */

const SPEED_UP = 10;
const PAUSE_MILLISECONDS = { least: 120, most: 2000 };

/** @type {(puzzle: Puzzle, solve: string) => Promise<Mode>} */
export async function replayMode(puzzle, solve) {
  /** @type {Move[]} */
  const recorded = (await get("moves", { solve })).moves;
  const moves = recorded.filter(([, cell]) => cell < puzzle.puzzle.length);
  const rules = new Rules(puzzle);
  const board = new Board(puzzle);
  const caption = html("span", { class: "muted", role: "status" });
  const slider = html("input", { type: "range", min: 0, max: moves.length, value: 0,
    "aria-label": "Move", oninput: () => go(slider.valueAsNumber) });
  const playButton = button("Play", togglePlaying, { "data-key": "P", class: "primary" });
  let timeout = 0;

  /** @param {number} count How many moves have been made. */
  function go(count, isPlaying = false) {
    slider.valueAsNumber = count;
    const made = moves.slice(0, slider.valueAsNumber);
    const [now = 0, selected = -1] = made.at(-1) ?? [];
    const digits = [...rules.givens];
    const marks = digits.map(() => 0);
    for (const [, cell, digit, mask] of made) [digits[cell], marks[cell]] = [digit, mask];
    board.draw({ digits, marks, selected, clashes: rules.clashes(digits) });
    caption.textContent = `Move ${made.length} of ${moves.length} · ${clock(now / 1000)}`;
    const next = moves[made.length];
    clearTimeout(timeout);
    timeout = 0;
    if (isPlaying && next)
      timeout = setTimeout(() => go(made.length + 1, true), waitFor(next[0] - now));
    playButton.firstChild?.replaceWith(timeout ? "Pause" : "Play");
  }

  function togglePlaying() {
    go(slider.valueAsNumber === moves.length ? 0 : slider.valueAsNumber, !timeout);
  }

  /** @param {number} by */
  const stepBy = (by) => go(slider.valueAsNumber + by);
  return {
    stage: board.element,
    panel: html("section", { class: "card" },
      html("div", { class: "row spread" }, html("h2", {}, "Replay"), caption), slider,
      board.zoom.element,
      html("div", { class: "row even" }, button("Back", () => stepBy(-1), { "data-key": "←" }),
        playButton, button("Next", () => stepBy(1), { "data-key": "→" }))),
    shortcuts: [
      { keys: ["ArrowLeft", "ArrowRight"], does: "Previous or next move",
        run: (key) => stepBy(key === "ArrowLeft" ? -1 : 1) },
      { keys: ["p"], does: "Play or pause", run: togglePlaying },
    ],
    enter: () => go(0),
    leave: () => clearTimeout(timeout),
  };
}

/** Moves that were made at one stroke are shown so. @param {number} thought In milliseconds. */
function waitFor(thought) {
  const { least, most } = PAUSE_MILLISECONDS;
  return thought === 0 ? 0 : Math.min(Math.max(thought / SPEED_UP, least), most);
}
