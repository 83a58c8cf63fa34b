/** The tabs beside a book's pages. */
import { PublishPanel } from "./publish/panel.js";
import { yamlPanel } from "./yaml.js";

/** @import {Project} from "./api.js" */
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

/** @type {import("./sidebar.js").Tab<Desk>[]} */
export const TABS = [
  { name: "Book", keys: ["title", "subtitle", "author", "printer", "page", "ink", "binding"],
    more: ["paper", "language", "series", "publisher", "year", "isbn", "booklet", "pdfx"] },
  { name: "Puzzles", keys: ["sections", "solutions", "hints"],
    more: ["pupils", "weeks", "grading", "ladder", "pace", "first_number"] },
  { name: "Look", keys: ["theme", "fonts", "grid", "labels"],
    more: ["link", "logo", "header", "footer"] },
  { name: "Pages", keys: ["front", "back", "openers"], more: ["worksheet", "copyright"] },
  { name: "Cover", keys: ["cover"], shows: "cover" },
  { name: "More", takesRest: true },
  { name: "YAML", build: yamlPanel },
  { name: "Publish", build: (desk) => new PublishPanel(desk) },
];
