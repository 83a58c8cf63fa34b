/** A puzzle's level, rating and other figures, side by side. */
import { html } from "./dom.js";
import { hardestOf, levelOf, ratingOf, statusBadge } from "./words.js";

/** @import {Choices, Puzzle} from "./api.js" */

/** @type {(name: string, value: Element | string | number) => Element} */
const fact = (name, value) => html("div", {}, html("dt", {}, name), html("dd", {}, value));

/** @type {(puzzle: Puzzle, choices: Choices) => Element} */
export const factsOf = (puzzle, choices) =>
  html("dl", { class: "facts" }, fact("Level", levelOf(puzzle)), fact("Rating", ratingOf(puzzle)),
    fact("Hardest step", hardestOf(puzzle, choices)),
    puzzle.minutes !== null && fact("Minutes", puzzle.minutes.toFixed(1)),
    fact("Clues", puzzle.clues), puzzle.status && fact("Status", statusBadge(puzzle.status)));
