/** What the Series view calls things. */
import { html } from "../../dom.js";
import { capital, sentence } from "../../words.js";
import { nameOf } from "../words.js";

/** @import {Day, Slot} from "./api.js" */

const USUAL_SIZE = 9;

/** Advice for the command line, and what to do here instead. @type {[RegExp, string][]} */
const CONTROLS = [
  [/^warning: /i, ""],
  [/or begin another (series with --new-edition|edition)/,
    "or begin another series with a new Edition, under More settings"],
  [/with a new `edition:` or with --new-edition/, "with a new Edition, under More settings"],
  [/with `gridpress withdraw( --from)?`/, "with Cancel issue"],
  [/--replace DATE changes it|`--replace .*?` swaps it/, "Replace changes it"],
  [/ If another folder has it, refresh that.*/, ""],
  [/to bring that folder up to date, give .*/, "refresh that folder first"],
  [/:\n {2}\d{4}-[^]*gridpress approve.*/, "; replace any that is rejected, and approve the rest"],
  [/run `gridpress recover` on its manifest.json, or give .*/,
    "put back the series' own database, or, for new puzzles, export to another folder"],
  [/another folder with -o/, "another folder, under Options"],
  [/, or, if they are one series, add --edition (".*")/,
    ", or, if they are one series, set Edition to $1"],
  [/, or leave out --no-generate/, ", or untick “Only puzzles in stock”"],
  [/write `solution: next`/, "set Solution to “In the next issue”"],
];

/** @type {(message: string, folder: string) => string} */
export const plainly = (message, folder) => sentence(CONTROLS.reduce(
  (words, [flag, control]) => words.replace(flag, control), message.replaceAll(`${folder}/`, "")));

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
