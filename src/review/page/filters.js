/** The queue's filters. They live in the address, so any list can be bookmarked. */
import { linkWith, visit } from "./address.js";
import { html, menu } from "./dom.js";
import { usualSort } from "./trail.js";
import { LEVELS, capital, named, namedSizes } from "./words.js";

/** @import {Place} from "./shell.js" */

const STATUSES = ["unreviewed", "approved", "rejected"];

/** Filters that arrive from a chart or a pool, and have no menu. */
const CHIPS = ["rating", "minutes", "clues", "box", "symmetry", "unused", "stock"];

/** @type {Record<string, string>} */
const SWITCHES = { unused: "In no edition", stock: "In stock" };

/** @type {[string, string][]} */
const SORTS = [
  ["printed", "As printed"],
  ["newest", "Newest first"],
  ["oldest", "Oldest first"],
  ["easiest", "Lowest rating"],
  ["hardest", "Highest rating"],
  ["quickest", "Quickest (9×9)"],
  ["slowest", "Slowest (9×9)"],
];

/** Opens the puzzle whose ID is typed in, as from a proof. */
export function finder() {
  const input = html("input", { type: "text", id: "finder", placeholder: "Open an ID (F)",
    "aria-label": "Open an ID", spellcheck: "false", autocomplete: "off", onkeydown: (event) => {
      const id = input.value.trim();
      if (event.key === "Enter" && id) visit(`#/puzzle/${encodeURIComponent(id)}`);
    } });
  return input;
}

/** @param {Place} place */
export function filterBar(place) {
  const { choices, path, query } = place;
  /** @type {(label: string, key: string, options: [string, string][]) => Element} */
  const field = (label, key, options) =>
    menu(label, options, query[key] ?? "",
      (value) => visit(linkWith(place, { [key]: value })));
  /** @type {typeof field} */
  const filter = (label, key, options) => field(label, key, [["", "Any"], ...options]);
  const chips = CHIPS.filter((key) => query[key]).map((key) =>
    html("a", { class: "button chip", href: linkWith(place, { [key]: "" }), title: "Remove" },
      SWITCHES[key] ?? `${capital(key)} ${query[key].replace("-", "–")}`,
      " ✕"));
  // A pool may link to a mix of which nothing is stored yet.
  const variants = new Set([...choices.variants, query.variant]);
  const sorts = SORTS.filter(([key]) => key !== "printed" || query.edition);
  return html("div", { class: "filters", role: "search" },
    filter("Level", "level", named(LEVELS)),
    filter("Hardest step", "technique", Object.entries(choices.techniques)),
    filter("Teaches", "teaches", Object.entries(choices.taught)),
    filter("Size", "size", namedSizes(choices)),
    filter("Variant", "variant", named([...variants].filter(Boolean))),
    path[0] === "queue" && filter("Status", "status", named(STATUSES)),
    filter("Edition", "edition", choices.editions.map((name) => [name, name])),
    field("Sort", "sort", sorts.map(([key, name]) => [key === usualSort(query) ? "" : key, name])),
    chips);
}
