/** What the Series view calls things. */
import { html } from "../../dom.js";
import { capital, sentence } from "../../words.js";
import { inProject, nameOf } from "../words.js";

/** @import {Day, Slot} from "./api.js" */

const USUAL_SIZE = 9;

/** @type {(message: string, folder: string) => string} */
export const plainly = (message, folder) =>
  sentence(inProject(message, folder).replace(/^warning: /i, ""));

/** "Killer", "6×6", or "" for an ordinary sudoku. @param {Slot} slot */
const kindOf = ({ size, variant }) =>
  [size !== USUAL_SIZE && `${size}×${size}`, variant !== "classic" && nameOf(variant)]
    .filter(Boolean).join(" ");

/** @param {Slot} slot */
export const puzzleWords = (slot) =>
  [capital(slot.level ?? "any level"), kindOf(slot)].filter(Boolean).join(", ");

/** Where room is short, the colour alone gives a variant's level. @param {Slot} slot */
export const puzzleBadge = (slot, isShort = false) =>
  html("span", { class: slot.level && `level ${slot.level}`, title: puzzleWords(slot) },
    (isShort && kindOf(slot)) || puzzleWords(slot));

/** How far an issue has come, or why there is none. @param {Day} day */
export function stageOf({ state, puzzles, holiday, special, departure }) {
  if (puzzles.some(({ status }) => status === "rejected")) return "rejected";
  if (state === "picked" && puzzles.every(({ status }) => status === "approved")) return "approved";
  return state === "none" && (holiday || special) && !departure ? "holiday" : state;
}

/** @param {Day} day */
export function stageName(day) {
  const stage = stageOf(day);
  return stage === "early" || stage === "none" ? "" : capital(stage);
}

/** @param {Day} day */
export const stageBadge = (day) =>
  stageName(day) && html("span", { class: `status ${stageOf(day)}` }, stageName(day));

/** @type {Record<NonNullable<Day["departure"]>, string>} */
export const DEPARTURES = {
  missing: "The plan has an issue here, but this week was settled without one.",
  extra: "The plan has no issue here, but this week was settled with one. You can cancel it.",
  miscounted: "The plan has another number of puzzles, but this week is settled.",
  unlike: "The plan now asks for another kind of puzzle. Replace this one to get it.",
};

/** @param {import("../api.js").State} state */
export const seriesBadge = (state) =>
  html("span", { class: `status ${state}` }, state === "built" ? "Running" : capital(state));
