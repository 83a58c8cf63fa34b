/** Names and numbers as the page shows them. */
import { html } from "./dom.js";

/** @import {Choices, Holder, Puzzle} from "./api.js" */

export const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"];

/** @type {Record<string, [short: string, long: string]>} */
export const CONCERNS = {
  slow: ["Slow for its level", "It should take far longer than most puzzles of its level."],
  quick: ["Quick for its level", "It should take far less time than most puzzles of its level."],
  "hardest-first": ["Hardest step first", "Its hardest step comes before anything can be written."],
  solves: ["Solves disagree", "Its test solves took under half or over twice the estimate."],
};

/** @type {Record<string, string>} */
const STATUS_SIGNS = { unreviewed: "○", approved: "✓", rejected: "✕" };

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** What follows the last slash of a path or a JSON pointer. @param {string} path */
export const lastPart = (path) => path.replace(/.*\//, "");

/** Puts in capitals the words that are read letter by letter. @param {string} text */
export const spelt = (text) =>
  text.replace(/\b(kdp|isbn|id|qr|xv|pdf)\b/gi, (word) => word.toUpperCase());

/** @param {string} text One of the server's messages, which have no capital or full stop. */
export const sentence = (text) =>
  (/^(gridpress|r\d+c)/.test(text) ? text : capital(text)).replace(/`(.*?)`/g, "“$1”") +
    (/[.?]$/.test(text) ? "" : ".");

/** A whole number that nothing else will have, and that JSON and SQLite hold exactly. */
export const randomName = () => Math.floor(Math.random() * (Number.MAX_SAFE_INTEGER - 1)) + 1;

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/** @type {(count: number, noun: string) => string} */
export const plural = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(keys: string[]) => [string, string][]} */
export const named = (keys) => keys.map((key) => [key, capital(spelt(key))]);

/** For a puzzle that is only a grid of digits. @type {(choices: Choices) => [string, string][]} */
export const statedRules = ({ bare_variants: variants }) =>
  [["", "Classic, or as it says"], ...named(variants).slice(1)];

/** @type {(choices: Choices) => [string, string][]} */
export const namedSizes = ({ sizes }) => sizes.map((size) => [`${size}`, `${size}×${size}`]);

/** @param {number} seconds */
export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** @param {number} unixSeconds */
export const moment = (unixSeconds) =>
  new Date(unixSeconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** The first variant goes without saying. @type {(puzzle: Puzzle, choices: Choices) => string} */
export const kindOf = ({ size, variant, box }, { variants }) =>
  `${size}×${size}${variant === variants[0] ? "" : ` ${spelt(variant)}`}` +
    (box ? `, ${box} boxes` : "");

/** @param {Puzzle} puzzle */
export const ratingOf = (puzzle) => puzzle.rating.toFixed(1) + (puzzle.above_scale ? "+" : "");

/** @type {(puzzle: Puzzle, choices: Choices) => string} */
export const hardestOf = ({ hardest }, choices) =>
  hardest ? choices.techniques[hardest] : "Beyond the scale";

/** @param {Holder} holder */
export const placeOf = ({ edition, date, number }) =>
  `“${edition}”${date ? ` on ${date}` : ` as no. ${number}`}`;

/** @param {string} level */
export const levelBadge = (level) => html("span", { class: `level ${level}` }, capital(level));

/** The level, and beside a reviewer's choice the computed one. @param {Puzzle} puzzle */
export function levelOf({ level, computed_level: computed = level }) {
  return html("span", {}, levelBadge(level),
    computed !== level && html("small", { class: "muted" }, ` rated ${computed}`));
}

/** @param {string} status */
export const statusBadge = (status) =>
  html("span", { class: `status ${status}` },
    html("span", { "aria-hidden": "true" }, `${STATUS_SIGNS[status]} `), capital(status));
