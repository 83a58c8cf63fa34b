/**
 * The queue: a page of puzzles to open, or to decide on in bulk. Its rows never move while it is on
 * show, whatever is decided or the daemon adds, so a key cannot land on the wrong puzzle.
 */
import { linkWith, visit, visitWhenFound } from "./address.js";
import { get } from "./api.js";
import { Decider } from "./decisions.js";
import { button, byId, emptyState, html } from "./dom.js";
import { filterBar, finder } from "./filters.js";
import { noPuzzles } from "./overview.js";
import { PAGE_SIZE, fetchPage, linkAfter, recallTrail, rememberTrail } from "./trail.js";
import { CONCERNS, figure, hardestOf, kindOf, levelOf, ratingOf, statusBadge } from "./words.js";

/** @import {Puzzle} from "./api.js" */
/** @import {Shortcut} from "./keys.js" */
/** @import {Place, View} from "./main.js" */
/** @import {Trail} from "./trail.js" */

const HEADINGS = [["Puzzle"], ["Kind"], ["Level"], ["Rating", "number"], ["Hardest step", "wide"],
  ["Minutes", "number"], ["Clues", "number wide"], ["Status"], ["Remarks"]];

/** @param {Puzzle} puzzle */
const puzzleLink = ({ id }) => `#/puzzle/${id}`;

class Queue {
  /** @param {Place} place @param {Puzzle[]} puzzles At least one. @param {Trail} trail */
  constructor(place, puzzles, trail) {
    this.place = place;
    this.puzzles = puzzles;
    this.trail = trail;
    /** @type {Set<string>} */
    this.selected = new Set();
    this.cursor = 0;
    this.decider = new Decider(
      () => (this.selected.size > 0 ? [...this.selected] : [puzzles[this.cursor].id]),
      () => this.toggle(puzzles.filter(({ id }) => this.selected.has(id))));
    this.rows = puzzles.map((puzzle, index) => this.row(puzzle, index));
    this.selectAll = html("input", { type: "checkbox", "aria-label": "Select this page",
      onchange: () => this.toggle(puzzles) });
    this.count = html("span", { class: "muted", role: "status" });
  }

  /** @param {string[]} ids */
  async refresh(ids) {
    await Promise.all(this.puzzles.map(async ({ id }, index) => {
      if (!ids.includes(id)) return;
      const row = this.row(await get("puzzle", { id }), index);
      this.rows[index].replaceWith(row);
      this.rows[index] = row;
      this.mark();
    }));
  }

  /** @param {number} direction */
  turnPage(direction) {
    const { offset, hasNext } = this.trail;
    if (direction > 0 && hasNext) visitWhenFound(linkAfter(this.trail));
    if (direction < 0 && offset > 0)
      visit(linkWith(this.place, { offset: Math.max(0, offset - PAGE_SIZE) || "" }));
  }

  /** Moves the cursor, and takes the focus from any other row or button. @param {number} index */
  point(index) {
    this.cursor = Math.max(0, Math.min(index, this.puzzles.length - 1));
    const row = this.rows[this.cursor];
    if (!row.contains(document.activeElement)) byId("view").focus({ preventScroll: true });
    row.scrollIntoView({ block: "nearest" });
    this.mark();
  }

  /** @param {Puzzle[]} puzzles Selected, unless they all are already. */
  toggle(puzzles) {
    const allSelected = puzzles.every(({ id }) => this.selected.has(id));
    for (const { id } of puzzles) this.selected[allSelected ? "delete" : "add"](id);
    this.mark();
  }

  /** Shows the cursor and the selection without rebuilding the rows, which would lose the focus. */
  mark() {
    this.rows.forEach((row, index) => {
      row.getElementsByTagName("input")[0].checked = this.selected.has(this.puzzles[index].id);
      row.classList.toggle("current", index === this.cursor);
    });
    this.selectAll.checked = this.selected.size === this.puzzles.length;
    this.count.textContent = this.selected.size > 0 ? `${this.selected.size} selected` : "";
  }

  /** @type {(puzzle: Puzzle, index: number) => Element} */
  row(puzzle, index) {
    const concerns = (puzzle.concerns ?? []).map((key) =>
      html("span", { class: "concern", title: CONCERNS[key][1] }, CONCERNS[key][0]));
    return html("tr", { onclick: () => this.point(index), onfocusin: () => this.point(index),
      ondblclick: () => visit(puzzleLink(puzzle)) },
    html("td", {}, html("input", { type: "checkbox", "aria-label": `Select ${puzzle.id}`,
      onclick: () => this.toggle([puzzle]), ondblclick: (event) => event.stopPropagation() })),
    html("td", {}, html("a", { class: "id", href: puzzleLink(puzzle) }, puzzle.id)),
    html("td", {}, kindOf(puzzle, this.place.choices)),
    html("td", {}, levelOf(puzzle)),
    html("td", { class: "number" }, ratingOf(puzzle)),
    html("td", { class: "wide" }, hardestOf(puzzle, this.place.choices)),
    html("td", { class: "number" }, puzzle.minutes?.toFixed(1) ?? "–"),
    html("td", { class: "number wide" }, puzzle.clues),
    html("td", {}, statusBadge(puzzle.status ?? "")),
    html("td", { class: "remarks" }, concerns, puzzle.edition && `In “${puzzle.edition}” `,
      html("i", {}, puzzle.title)));
  }

  draw() {
    const { offset, total, hasNext } = this.trail;
    const pager = html("div", { class: "row" },
      html("span", { id: "range" },
        `${figure(offset + 1)}–${figure(offset + this.puzzles.length)} of ${total}`),
      button("Previous", () => this.turnPage(-1), { disabled: offset === 0 }),
      button("Next", () => this.turnPage(1), { disabled: !hasNext }));
    const headings =
      HEADINGS.map(([name, style]) => html("th", { scope: "col", class: style }, name));
    this.mark();
    return html("div", { class: "card list" },
      html("div", { class: "row toolbar" }, this.decider.element, this.count, pager),
      html("table", {}, html("thead", {}, html("tr", {}, html("th", {}, this.selectAll), headings)),
        html("tbody", {}, this.rows)));
  }

  /** @returns {Shortcut[]} */
  shortcuts() {
    const current = () => this.puzzles[this.cursor];
    return [
      { keys: ["j", "ArrowDown"], does: "Next row", run: () => this.point(this.cursor + 1) },
      { keys: ["k", "ArrowUp"], does: "Previous row", run: () => this.point(this.cursor - 1) },
      { keys: ["ArrowLeft", "ArrowRight"], does: "Turn the page",
        run: (key) => this.turnPage(key === "ArrowLeft" ? -1 : 1) },
      { keys: ["Enter"], does: "Open the puzzle", run: () => visit(puzzleLink(current())) },
      { keys: ["x"], does: "Select the row", run: () => this.toggle([current()]) },
      { keys: ["Shift+x"], does: "Select the page", run: () => this.toggle(this.puzzles) },
      ...this.decider.shortcuts,
    ];
  }
}

/** @param {Place} place */
function nothingFound({ choices, path, query }) {
  if (Object.keys(query).length > 0)
    return emptyState("No puzzles match",
      html("a", { class: "button", href: `#/${path[0]}` }, "Clear the filters"));
  if (path[0] !== "look" || !choices.exists) return noPuzzles(choices);
  return emptyState("Nothing needs a look", html("p", {}, "No unreviewed puzzle stands out."));
}

/** The row of the puzzle that was last open, or of the next still listed. @param {Trail} trail */
function rowToResume(trail) {
  const { link, ids, visited = "" } = recallTrail();
  if (link !== trail.link || !ids.includes(visited)) return 0;
  const rows = ids.slice(ids.indexOf(visited)).map((id) => trail.ids.indexOf(id));
  return rows.find((row) => row >= 0) ?? 0;
}

/** @type {(place: Place) => Promise<View>} */
export async function queueView(place) {
  const { puzzles, trail } = await fetchPage(location.hash);
  const queue = puzzles.length > 0 ? new Queue(place, puzzles, trail) : undefined;
  const isLook = place.path[0] === "look";
  const title = isLook ? "Needs a look" : "Queue";
  const element = html("div", { class: "stack" },
    html("div", { class: "heading" }, html("h1", {}, title), isLook &&
      html("span", { class: "muted" },
        "Unreviewed puzzles that stand out. Reopen this for more."), finder()),
    filterBar(place), queue?.draw() ?? nothingFound(place));
  const find = { keys: ["f"], does: "Open a puzzle by its ID", run: () => byId("finder").focus() };
  return {
    title,
    element,
    shortcuts: [...(queue?.shortcuts() ?? []), find],
    refresh: async (ids) => queue?.refresh(ids),
    enter() {
      const row = rowToResume(trail);
      if (row > 0) queue?.point(row);
      rememberTrail(trail);
    },
  };
}
