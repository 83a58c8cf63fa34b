/** Rating a puzzle that is pasted or typed in. */
import { visit } from "./address.js";
import { button, card, fill, html, menu } from "./dom.js";
import { recall, remember } from "./memory.js";
import { messageOf } from "./notices.js";
import { Board } from "./player/board.js";
import { Rules, SYMBOLS } from "./player/position.js";
import { Failure, post } from "./requests.js";
import { statedRules } from "./words.js";

/** @import {Puzzle} from "./api.js" */
/** @import {Place, View} from "./shell.js" */

/** Stands in the address for the ID of the puzzle that was last rated here. */
export const PASTED = "pasted";

const EXAMPLE = ["53..7....", "6..195...", ".98....6.", "8...6...3", "4..8.3..1", "7...2...6",
  ".6....28.", "...419..5", "....8..79"].join("\n");

/** @typedef {Puzzle & {mends: {cell: number, digits: number[]}[]}} Refused */

/** @returns {Puzzle & {known: boolean}} */
export function pastedPuzzle() {
  const puzzle = recall(PASTED, null);
  if (!puzzle) throw new Error("no puzzle has been pasted in yet; choose “Rate a puzzle”");
  return puzzle;
}

/** The grid as it was read, with the givens that may be mistyped. @param {Refused} puzzle */
function typoCard(puzzle) {
  const { mends } = puzzle;
  const rules = new Rules(puzzle);
  const board = new Board(puzzle, { label: "The grid as it was read" });
  board.draw({ digits: rules.givens, clashes: rules.clashes(rules.givens),
    suspects: mends.map(({ cell }) => cell) });
  const list = mends.map(({ cell, digits }) => html("li", {},
    html("strong", {}, rules.lattice.nameOf(cell)),
    ` is ${SYMBOLS[rules.givens[cell]]}; should it be ` +
      `${digits.map((digit) => SYMBOLS[digit]).join(" or ")}?`));
  return card(list.length > 0 ? "Check these cells, the likeliest first" : "As it was read",
    board.element, html("ol", { class: "suspects" }, list));
}

/** @type {(place: Place) => Promise<View>} */
export async function rateView({ choices }) {
  const draft = recall("draft", { text: "", variant: "" });
  /** @param {Partial<typeof draft>} changes */
  const edit = (changes) => remember("draft", Object.assign(draft, changes));
  const problem = html("p", { class: "problem", role: "alert" });
  const typos = html("div", { class: "part" });
  const text = html("textarea", { rows: 13, "aria-label": "Puzzle", placeholder: EXAMPLE,
    spellcheck: "false", autocapitalize: "off", oninput: () => edit({ text: text.value }) },
  draft.text);
  const submit = button("Rate it", rate, { class: "primary", "data-key": "Ctrl+Enter" });

  async function rate() {
    if (submit.disabled) return;
    if (!text.value.trim()) return fill(problem, "Paste or type a puzzle first.");
    fill(problem);
    submit.disabled = true;
    try {
      const puzzle = await post("rate", draft);
      if (!text.isConnected) return;
      remember(PASTED, puzzle);
      visit(`#/puzzle/${PASTED}`);
    } catch (error) {
      fill(problem, messageOf(error));
      fill(typos, error instanceof Failure && error.reply.drawing && typoCard(error.reply));
    }
    submit.disabled = false;
  }

  text.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) rate();
  });
  const help = "Write the rows with a dot or 0 for each empty cell, or paste a puzzle in any " +
    "format that gridpress reads. Regions and cages need JSON or ipuz. Nothing is stored unless " +
    "you import it afterwards.";
  const form = card("Paste or type it in", html("p", { class: "muted" }, help), text, problem,
    html("div", { class: "row spread" },
      menu("Rules", statedRules(choices), draft.variant, (variant) => edit({ variant })),
      submit));
  const element = html("div", { class: "stack rating" }, html("h1", {}, "Rate a puzzle"),
    html("div", { class: "sheets" }, form, typos));
  return { title: "Rate a puzzle", element, enter() {
    text.focus();
    text.select();
  } };
}
