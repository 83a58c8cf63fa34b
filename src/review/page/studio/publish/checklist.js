/** The printer's rules, each passed or with the pages that break it. */
import { button, html } from "../../dom.js";
import { capital, sentence } from "../../words.js";
import { leavesOf, spreadsOf } from "../spreads.js";
import { adviceOf } from "../words.js";

/** @import {Child} from "../../dom.js" */
/** @import {Breach, Check, Rule} from "../api.js" */
/** @import {Desk} from "../panels.js" */

const SIGNS = { passed: "✓", failed: "✕", advice: "!" };
const PAGES_IN_VIEW = 8;

/** @param {Rule[]} rules */
export const isClean = (rules) => rules.every(({ breaches }) => breaches.length === 0);

/** @type {(state: keyof SIGNS, words: string, ...more: (Child | Child[])[]) => HTMLElement} */
const entry = (state, words, ...more) => html("li", { class: state },
  html("span", { class: "sign", role: "img", "aria-label": capital(state) }, SIGNS[state]),
  html("div", {}, words, ...more));

/** What is wrong, and a button for each page. @type {(desk: Desk, all: Breach[]) => Child[]} */
function details({ previewer, viewer }, breaches) {
  const leaves = previewer.book ? spreadsOf(previewer.book).flatMap(leavesOf) : [];
  const names = new Map(leaves.map(({ page, name }) => [page, name]));
  const message = html("p", { "aria-live": "polite" }, sentence(breaches[0].message));
  const links = breaches.filter(({ page }) => page).map(({ page, message: own }) =>
    button(names.get(page) ?? "Cover", () => {
      message.textContent = sentence(own);
      if (page === "cover") viewer.showCover(true);
      else viewer.goTo(page);
    }));
  const rest = links.splice(PAGES_IN_VIEW);
  return [message, links.length > 0 && html("div", { class: "row" }, links),
    rest.length > 0 && html("details", {}, html("summary", {}, `${rest.length} more`),
      html("div", { class: "row" }, rest))];
}

/** @type {(desk: Desk, check: Check, note: string) => HTMLElement} */
function advice({ previewer, viewer }, { places }, note) {
  const path = places[note] ?? "";
  // What is said of every page is shown on the first with puzzles.
  const [page] = previewer.book?.places[path.startsWith("/page/") ? "/sections/0" : path] ?? [];
  const link = path.startsWith("/cover") ? button("Cover", () => viewer.showCover(true))
    : page && button(`Page ${page}`, () => viewer.goTo(page));
  return entry("advice", adviceOf(note), link && html("div", { class: "row" }, link));
}

/** @type {(desk: Desk, check: Check) => HTMLElement} */
export function checklist(desk, check) {
  const { rules } = check;
  const { faults, notes } = desk.previewer;
  const told = rules.flatMap(({ breaches }) => breaches.map(({ message }) => message));
  return html("ul", { class: "checklist" },
    rules.map(({ rule, breaches }) => breaches.length === 0 ? entry("passed", capital(rule))
      : entry("failed", capital(rule), details(desk, breaches))),
    faults.filter(({ message }) => !told.includes(message))
      .map(({ message }) => entry("failed", sentence(message))),
    [...new Set(notes)].map((note) => advice(desk, check, note)));
}
