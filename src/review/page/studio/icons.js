/** Small line drawings for buttons. */
import { html, svg } from "../dom.js";

/** @import {Attributes} from "../dom.js" */

const PATHS = {
  undo: "M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9",
  redo: "m13 4 4 4-4 4m4-4H8a4 4 0 0 0 0 8h3",
  back: "m12 4-6 6 6 6",
  forward: "m8 4 6 6-6 6",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  copy: "M7 7h10v10H7zM4 13H3V3h10v1",
  remove: "M4 6h12M8 6V3.5h4V6M5.5 6l1 11h7l1-11",
  clear: "m5 5 10 10M15 5 5 15",
  grip: "M4 7h12M4 10h12M4 13h12",
  upload: "M10 13V3M6 7l4-4 4 4M3 13v4h14v-4",
  download: "M10 3v10M6 9l4 4 4-4M3 13v4h14v-4",
};

/** @param {keyof PATHS} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }));

/** @type {(name: keyof PATHS, label: string, onclick: () => unknown, more?: Attributes)
 *   => HTMLButtonElement} */
export const iconButton = (name, label, onclick, more = {}) =>
  html("button", { type: "button", class: "plain", title: label, "aria-label": label, onclick,
    ...more }, icon(name));
