/** The tabs beside a book's pages. A key that no tab names stands in the one that names none. */
import { Form } from "./form/form.js";
import { PublishPanel } from "./publish/panel.js";
import { yamlPanel } from "./yaml.js";

/** @import {Fault, Project} from "./api.js" */
/** @import {LayoutFile} from "./file.js" */
/** @import {Schema} from "./form/schema.js" */
/** @import {Previewer} from "./previewer.js" */
/** @import {Viewer} from "./viewer.js" */

/**
 * @typedef {object} Desk What a tab has to work with.
 * @property {Project} project
 * @property {Schema} schema
 * @property {LayoutFile} file
 * @property {Previewer} previewer
 * @property {Viewer} viewer
 */

/**
 * @typedef {object} Panel
 * @property {Element} element
 * @property {() => void} [refresh] Called each time that it is shown.
 * @property {(faults: Fault[]) => void} [mark]
 * @property {(fault: Fault) => void} [reveal]
 */

/**
 * @typedef {object} Tab It has either `keys` for a form, or `build`.
 * @property {string} name
 * @property {string[]} [keys] The common ones, in order.
 * @property {string[]} [more] Those that are folded away.
 * @property {(desk: Desk) => Panel} [build]
 * @property {boolean} [showsCover]
 */

/** @type {Tab[]} */
export const TABS = [
  { name: "Book", keys: ["title", "subtitle", "author", "printer", "page", "ink", "binding"],
    more: ["paper", "language", "series", "publisher", "year", "isbn", "booklet", "pdfx"] },
  { name: "Puzzles", keys: ["sections", "solutions", "hints"],
    more: ["pupils", "weeks", "grading", "ladder", "pace", "first_number"] },
  { name: "Look", keys: ["theme", "fonts", "grid", "labels"],
    more: ["link", "logo", "header", "footer"] },
  { name: "Pages", keys: ["front", "back", "openers"], more: ["worksheet", "copyright"] },
  { name: "Cover", keys: ["cover"], showsCover: true },
  { name: "More", keys: [] },
  { name: "YAML", build: yamlPanel },
  { name: "Publish", build: (desk) => new PublishPanel(desk) },
];

/** @type {(key: string) => Tab} */
export const tabOf = (key) =>
  TABS.find(({ keys = [], more = [] }) => [...keys, ...more].includes(key)) ??
  /** @type {Tab} */ (TABS.find(({ keys }) => keys?.length === 0));

/** @type {(tab: Tab, desk: Desk) => Panel} */
export function buildPanel(tab, desk) {
  if (tab.build) return tab.build(desk);
  const own = Object.keys(desk.schema.properties ?? {}).filter((key) => tabOf(key) === tab);
  return new Form(desk, tab.keys?.length ? tab.keys : own, tab.more);
}
