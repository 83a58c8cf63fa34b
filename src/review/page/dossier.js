/** What is known and has been decided about a stored puzzle. */
import { describeDecision, undo } from "./decisions.js";
import { button, card, html } from "./dom.js";
import { removeSolve } from "./solves.js";
import { canSwap, offerSwaps } from "./swaps.js";
import { CONCERNS, clock, moment, placeOf, plural } from "./words.js";

/** @import {Decision, Puzzle, Solve} from "./api.js" */

/** @param {Puzzle} puzzle */
export function warnings({ concerns = [], held = [], status, level }) {
  return [
    ...concerns.map((key) => html("p", { class: "warning" }, CONCERNS[key][1])),
    ...held.map((holder) =>
      html("p", { class: `row spread ${status === "rejected" ? "warning" : "muted"}` },
        `In ${placeOf(holder)}${holder.locked ? ", marked as printed" : ""}.` +
          (holder.level === level ? "" : ` It is labelled ${holder.level} there.`),
        status === "rejected" && canSwap(holder) &&
          button("Swap it…", () => offerSwaps([holder])))),
  ];
}

/** A line for each edition that it was taken out of. @param {Puzzle} puzzle */
export const removalsOf = ({ dropped = [] }) => dropped.map(({ replacement, ...holder }) =>
  !replacement ? [`Taken out of “${holder.edition}”. `]
    : ["Replaced by ", html("a", { class: "id", href: `#/puzzle/${replacement}` }, replacement),
      ` in ${placeOf(holder)}. `]);

/** @type {(id: string, decision: Decision) => Element} */
const decisionEntry = (id, decision) => html("li", {},
  html("div", {}, html(decision.undone ? "s" : "strong", {}, describeDecision(decision)),
    html("span", { class: "muted" }, ` ${moment(decision.at)}`),
    html("div", { class: "note" }, decision.note)),
  decision.undone ? html("span", { class: "muted" }, "undone")
    : button("Undo", () => undo({ ...decision, ids: [id] }), { "data-once": true }));

/** The latest comes first, and a removal of unknown time last. @param {Puzzle} puzzle */
export function history(puzzle) {
  const { id, history: decisions = [], dropped = [] } = puzzle;
  const entries = [
    ...decisions.map((decision) => ({ at: decision.at, item: decisionEntry(id, decision) })),
    ...removalsOf(puzzle).map((words, index) => {
      const { at = 0 } = dropped[index];
      const time = at > 0 && html("span", { class: "muted" }, moment(at));
      return { at, item: html("li", {}, html("div", {}, words, time)) };
    }),
  ].sort((a, b) => a.at - b.at).reverse();
  return entries.length > 0 &&
    html("ul", { class: "log", "aria-label": "History" }, entries.map(({ item }) => item));
}

/** @type {(puzzle: Puzzle, solve: Solve) => Element} */
function solveEntry({ id, minutes }, solve) {
  const { at, seconds, hints, mistakes, partial } = solve;
  const estimate = minutes === null ? "" : ` against an estimate of ${clock(minutes * 60)}`;
  return html("li", {},
    html("div", {}, html("strong", {}, clock(seconds)),
      partial ? " for part of a solve, so left out" : estimate,
      html("div", { class: "muted" },
        `${moment(at)} · ${plural(hints, "hint")} · ${plural(mistakes, "mistake")}`)),
    html("div", { class: "row quiet" },
      html("a", { class: "button", href: `#/puzzle/${id}/replay/${solve.solve}` }, "Replay"),
      button("Remove", () => removeSolve(id, solve))));
}

/** @param {Puzzle} puzzle */
export function solvesCard(puzzle) {
  const entries = (puzzle.solves ?? []).map((solve) => solveEntry(puzzle, solve)).reverse();
  return entries.length > 0 && card("Test solves", html("ul", { class: "log" }, entries));
}
