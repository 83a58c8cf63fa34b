/** Rating a puzzle that is pasted or typed in. */
import { visit } from "./address.js";
import { post } from "./api.js";
import { button, card, fill, html, menu } from "./dom.js";
import { messageOf } from "./notices.js";
import { named } from "./words.js";

/** @import {Puzzle} from "./api.js" */
/** @import {Place, View} from "./main.js" */

/** Stands in the address for the ID of the puzzle that was last rated here. */
export const PASTED = "pasted";

const EXAMPLE = ["53..7....", "6..195...", ".98....6.", "8...6...3", "4..8.3..1", "7...2...6",
  ".6....28.", "...419..5", "....8..79"].join("\n");

/** What was last typed, for coming back to mend it. */
const draft = { text: "", variant: "" };

/** @returns {Puzzle & {known: boolean}} */
export function pastedPuzzle() {
  const saved = sessionStorage.getItem(PASTED);
  if (!saved) throw new Error("no puzzle has been pasted in yet; choose “Rate a puzzle”");
  return JSON.parse(saved);
}

/** @type {(place: Place) => Promise<View>} */
export async function rateView({ choices }) {
  const [usual, ...others] = named(choices.bare_variants);
  const problem = html("p", { class: "problem", role: "alert" });
  const text = html("textarea", { rows: 13, "aria-label": "Puzzle", placeholder: EXAMPLE,
    spellcheck: "false", autocapitalize: "off", oninput: () => (draft.text = text.value) },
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
      sessionStorage.setItem(PASTED, JSON.stringify(puzzle));
      visit(`#/puzzle/${PASTED}`);
    } catch (error) {
      fill(problem, messageOf(error).replace(/^Text:(\d+):/, "Line $1:").replace(/^Text: /, ""));
    }
    submit.disabled = false;
  }

  text.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) rate();
  });
  const help = "Write the rows with a dot or 0 for each empty cell, or paste a puzzle in any " +
    "format that gridpress reads. Regions and cages need JSON or ipuz. Nothing is stored unless " +
    "you import it afterwards.";
  const element = html("div", { class: "stack narrow" }, html("h1", {}, "Rate a puzzle"),
    card("Paste or type it in",
      html("p", { class: "muted" }, help), text, problem,
      html("div", { class: "row spread" },
        menu("Rules", [["", `${usual[1]}, or as it says`], ...others],
          draft.variant, (value) => (draft.variant = value)),
        submit)));
  return { title: "Rate a puzzle", element, enter() {
    text.focus();
    text.select();
  } };
}
