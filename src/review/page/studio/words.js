/** Names and measures as the studio shows them. */
import { html } from "../dom.js";
import { capital, sentence, spelt } from "../words.js";

/** @import {State} from "./api.js" */

const POINTS_AN_INCH = 72;
const MILLIMETRES_AN_INCH = 25.4;

/** A key or a choice in plain words: "large-print" gives "Large print". @param {string} key */
export const nameOf = (key) => capital(spelt(key.replace(/[-_]/g, " ")))
  .replace(/(\d)x(\d)/, "$1 × $2").replace(/(\d)in$/, "$1 in").replace(/(\d)mm$/, "$1 mm");

/** A note, without its place in the file. @param {string} note */
export const adviceOf = (note) => sentence(note.replace(/^(.*?:\d+:\d+: )?(warning: )?/i, ""));

/**
 * An edition is usually named after its layout's whole path.
 * @type {(text: string, folder: string) => string}
 */
export const inProject = (text, folder) => text.replaceAll(`${folder}/`, "");

/** @param {State} state */
export const stateBadge = (state) => html("span", { class: `status ${state}` }, capital(state));

/** @type {(points: number, places: number) => number} */
const inches = (points, places) => Number((points / POINTS_AN_INCH).toFixed(places));

/** @type {(points: number, places: number) => number} */
const millimetres = (points, places) => inches(points * MILLIMETRES_AN_INCH, places);

/** @param {number} points */
export const lengthOf = (points) => `${inches(points, 3)} in (${millimetres(points, 1)} mm)`;

/** In the unit that makes it round. @type {(width: number, height: number) => string} */
export const sizeOf = (width, height) =>
  [width, height].every((side) => inches(side, 2) === inches(side, 4))
    ? `${inches(width, 2)} × ${inches(height, 2)} in`
    : `${millimetres(width, 1)} × ${millimetres(height, 1)} mm`;
