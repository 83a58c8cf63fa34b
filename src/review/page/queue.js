/**
 * The queue: a page of puzzles to open, or to decide on in bulk. Its rows never move while it is on
 * show, whatever is decided or the daemon adds, so a key or a click cannot land on the wrong one.
 */
import { visit } from "./address.js";
import { Decider } from "./decider.js";
import { button, byId, emptyState, html } from "./dom.js";
import { removalsOf } from "./dossier.js";
import { filterBar, finder } from "./filters.js";
import { toast } from "./notices.js";
import { noPuzzles } from "./overview.js";
import { get } from "./requests.js";
import { Selection } from "./selection.js";
import { fetchNearestPage, recallTrail, rememberTrail } from "./trail.js";
import { CONCERNS, figure, hardestOf, kindOf, levelOf, ratingOf, statusBadge } from "./words.js";

/** @import {Puzzle} from "./api.js" */
/** @import {Child} from "./dom.js" */
/** @import {Shortcut} from "./keys.js" */
/** @import {Place, View} from "./shell.js" */
/** @import {Trail} from "./trail.js" */

/** @typedef {[name: string, cell: (puzzle: Puzzle) => Child | Child[], style?: string]} Column */

/** @param {Puzzle} puzzle */
const puzzleLink = ({ id }) => `#/puzzle/${id}`;

/** @type {(puzzle: Puzzle, listed?: string) => Child[]} `listed` is the edition on show. */
function remarksOn(puzzle, listed) {
  const { concerns = [], held = [], title } = puzzle;
  return [
    ...concerns.map((key) =>
      html("span", { class: "concern", title: CONCERNS[key][1] }, CONCERNS[key][0])),
    ...held.map(({ edition }) => edition !== listed && `In “${edition}” `),
    ...removalsOf(puzzle).flat(), html("i", {}, title)];
}

/** The columns after the tick and the ID. @type {(place: Place) => Column[]} */
function columnsOf({ choices, query }) {
  /** @param {Puzzle} puzzle */
  function placeIn({ held = [] }) {
    const place = held.find(({ edition }) => edition === query.edition);
    return place ? [place.number, place.date && ` · ${place.date}`] : "–";
  }
  return [
    ...(query.edition ? [/** @type {Column} */ (["No.", placeIn, "place"])] : []),
    ["Kind", (puzzle) => kindOf(puzzle, choices)],
    ["Level", levelOf],
    ["Rating", ratingOf, "number spare"],
    ["Hardest step", (puzzle) => hardestOf(puzzle, choices), "wide"],
    ["Minutes", ({ minutes }) => minutes?.toFixed(1) ?? "–", "number spare"],
    ["Clues", ({ clues }) => clues, "number wide"],
    ["Status", ({ status = "" }) => statusBadge(status)],
    ["Remarks", (puzzle) => remarksOn(puzzle, query.edition), "remarks"],
  ];
}

class Queue {
  /** @param {Place} place @param {Puzzle[]} puzzles At least one. @param {Trail} trail */
  constructor(place, puzzles, trail) {
    this.puzzles = puzzles;
    this.trail = trail;
    this.columns = columnsOf(place);
    this.selection = new Selection(trail.list, trail.ids, () => this.mark());
    this.decider = new Decider(trail.list, puzzles, () => this.selection.choose());
    this.rows = puzzles.map((puzzle, index) => this.row(puzzle, index));
    this.selectAll = html("input", { type: "checkbox", "aria-label": "Select this page",
      onchange: () => this.selection.toggle(trail.ids) });
    this.target = html("span", { id: "target", class: "muted", role: "status" });
  }

  /** The tick and the link stay, as the mouse may be down on them. @param {string[]} ids */
  async refresh(ids) {
    this.mark();
    await Promise.all(this.trail.ids.map(async (id, index) => {
      if (!ids.includes(id)) return;
      this.puzzles[index] = await get("puzzle", { id });
      const old = [...this.rows[index].cells].slice(-this.columns.length);
      this.cells(this.puzzles[index]).forEach((cell, at) => old[at].replaceWith(cell));
    }));
  }

  /** @param {"previous" | "next"} way */
  turnPage(way) {
    const link = this.trail[way];
    if (link) visit(link);
  }

  /** Moves the cursor, and takes the focus from any other row or button. @param {number} index */
  point(index) {
    this.selection.point(index);
    const row = this.rows[this.selection.cursor];
    if (!row.contains(document.activeElement)) byId("view").focus({ preventScroll: true });
    return row;
  }

  /** Only keys scroll; a row must stay under a mouse that is down on it. @param {number} index */
  moveTo(index) {
    if (index === this.rows.length) toast("That is the last row of this page.");
    this.point(index).scrollIntoView({ block: "nearest" });
  }

  /** Shows the cursor and the selection without rebuilding the rows, which would lose the focus. */
  mark() {
    const { cursor, ids, isPointing, targets, ticked, tickedHere } = this.selection;
    this.rows.forEach((row, index) => {
      row.getElementsByTagName("input")[0].checked = tickedHere.includes(ids[index]);
      row.className = index !== cursor ? "" : isPointing ? "current" : "resting";
    });
    this.selectAll.checked = tickedHere.length === ids.length;
    const elsewhere = ticked.length - tickedHere.length;
    this.target.textContent =
      (tickedHere.length > 0 ? `${tickedHere.length} selected` : targets[0] ?? "None chosen") +
      (elsewhere > 0 ? ` · not the ${elsewhere} ticked on other pages` : "");
  }

  /** @param {Puzzle} puzzle */
  cells(puzzle) {
    return this.columns.map(([, content, style]) => html("td", { class: style }, content(puzzle)));
  }

  /** @type {(puzzle: Puzzle, index: number) => HTMLTableRowElement} */
  row(puzzle, index) {
    /** @param {Event} event */
    const keep = (event) => event.stopPropagation();
    const tick = html("input", { type: "checkbox", "aria-label": `Select ${puzzle.id}`,
      onchange: () => {
        this.selection.cursor = index;
        this.selection.toggle([puzzle.id]);
      } });
    return html("tr", { onclick: () => this.point(index), onfocusin: () => this.point(index),
      ondblclick: () => visit(puzzleLink(puzzle)) },
    html("td", { onclick: keep, ondblclick: keep }, html("label", {}, tick)),
    html("td", {}, html("a", { class: "id", href: puzzleLink(puzzle) }, puzzle.id)),
    this.cells(puzzle));
  }

  draw() {
    const { offset, total, previous, next } = this.trail;
    const pager = html("div", { class: "row" },
      html("span", { id: "range" },
        `${figure(offset + 1)}–${figure(offset + this.puzzles.length)} of ${total}`),
      button("Previous", () => this.turnPage("previous"), { disabled: !previous }),
      button("Next", () => this.turnPage("next"), { disabled: !next }));
    const headings = [["Puzzle"], ...this.columns].map(([name, , style]) =>
      html("th", { scope: "col", class: /** @type {string} */ (style) }, `${name}`));
    this.mark();
    return html("div", { class: "card list" },
      html("div", { class: "row list-bar" }, this.decider.element, this.target, pager),
      html("div", { class: "rows" }, html("table", {},
        html("thead", {},
          html("tr", {}, html("th", {}, html("label", {}, this.selectAll)), headings)),
        html("tbody", {}, this.rows))));
  }

  /** @returns {Shortcut[]} */
  shortcuts() {
    const { selection, puzzles } = this;
    return [
      { keys: ["j", "ArrowDown"], does: "Next row", run: () => this.moveTo(selection.cursor + 1) },
      { keys: ["k", "ArrowUp"], does: "Previous row",
        run: () => this.moveTo(selection.cursor - 1) },
      { keys: ["ArrowLeft", "ArrowRight"], does: "Turn the page",
        run: (key) => this.turnPage(key === "ArrowLeft" ? "previous" : "next") },
      { keys: ["Enter"], does: "Open the puzzle",
        run: () => visit(puzzleLink(puzzles[selection.cursor])) },
      { keys: ["x"], does: "Select the row",
        run: () => selection.toggle([puzzles[selection.cursor].id]) },
      { keys: ["Shift+x"], does: "Select the page", run: () => selection.toggle(selection.ids) },
      ...this.decider.shortcuts,
    ];
  }
}

/** @type {(place: Place, trail: Trail) => Element} */
function nothingFound({ choices, path }, { list }) {
  if (!list.endsWith("?"))
    return emptyState("No puzzles match",
      html("a", { class: "button", href: `#/${path[0]}` }, "Clear the filters"));
  if (path[0] !== "look" || !choices.exists) return noPuzzles(choices);
  return emptyState("Nothing needs a look", html("p", {}, "No unreviewed puzzle stands out."));
}

/** The row of the puzzle that was last open, or of the next still listed. @param {Trail} trail */
function rowToResume(trail) {
  const { list, ids, visited = "" } = recallTrail();
  if (list !== trail.list || !ids.includes(visited)) return 0;
  const rows = ids.slice(ids.indexOf(visited)).map((id) => trail.ids.indexOf(id));
  return rows.find((row) => row >= 0) ?? 0;
}

/** @type {(place: Place) => Promise<View>} */
export async function queueView(place) {
  const { puzzles, trail } = await fetchNearestPage(location.hash);
  const queue = puzzles.length > 0 ? new Queue(place, puzzles, trail) : undefined;
  const isLook = place.path[0] === "look";
  const title = isLook ? "Needs a look" : "Queue";
  const element = html("div", { class: "stack" },
    html("div", { class: "heading" }, html("h1", {}, title), isLook &&
      html("span", { class: "muted" },
        "Unreviewed puzzles that stand out. Reopen this for more."), finder()),
    filterBar(place), queue?.draw() ?? nothingFound(place, trail));
  const find = { keys: ["f"], does: "Open a puzzle by its ID", run: () => byId("finder").focus() };
  return {
    title,
    element,
    shortcuts: [...(queue?.shortcuts() ?? []), find],
    refresh: async (ids) => queue?.refresh(ids),
    enter() {
      const row = rowToResume(trail);
      if (row > 0) queue?.moveTo(row);
      rememberTrail(trail);
    },
  };
}
