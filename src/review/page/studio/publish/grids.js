/** Makes each grid on the pages a button, which opens its puzzle to try or to swap. */
import { button, html, svg } from "../../dom.js";
import { factsOf } from "../../facts.js";
import { runShortcutOf } from "../../keys.js";
import { messageOf, toast } from "../../notices.js";
import { get } from "../../requests.js";
import { playMode } from "../../solves.js";
import { ProgressBar } from "../jobs.js";
import { settleEdition, shownBook } from "./question.js";

/** @import {Choices, Puzzle} from "../../api.js" */
/** @import {Grid} from "../api.js" */
/** @import {Desk} from "../panels.js" */
/** @import {Leaf} from "../spreads.js" */

/** @type {Record<string, string>} */
const SWAP_NOTES = {
  chosen: "Another like it takes its place. The rest stay where they are.",
  held: "Another like it takes its place. Build the book again afterwards.",
  given: "You chose this puzzle yourself, so change it under Puzzles.",
  printed: "The book is marked as printed, so its puzzles cannot change.",
};

/** @type {(desk: Desk, grid: Grid) => Promise<void>} */
async function swap(desk, { id, number }) {
  const { previewer, viewer } = desk;
  if (!await settleEdition(desk)) return;
  const progress = new ProgressBar();
  viewer.notices.append(progress.element);
  try {
    const reply = await progress.run("book/swap", { ...shownBook(desk), ...previewer.answer, id },
      { task: "finding a replacement", total: 0 });
    if (reply) toast([`Puzzle ${number} is swapped.`, ...reply.notes].join(" "));
  } catch (error) {
    toast(messageOf(error), { isError: true });
  }
  progress.element.remove();
  await previewer.run();
}

/** @type {(desk: Desk, grid: Grid, choices: Choices) => Promise<void>} */
async function openPuzzle(desk, grid, choices) {
  /** @type {Puzzle & {tenure: string}} */
  const puzzle = await get("book/grid", { ...shownBook(desk), id: grid.id });
  if (document.querySelector("dialog")) return;
  const standing = desk.previewer.book?.state === "printed" ? "printed" : puzzle.tenure;
  const player = playMode(puzzle);
  const stage = html("div", { class: "stage", tabindex: -1, autofocus: true }, player.stage);
  /** @type {HTMLDialogElement} */
  const dialog = html("dialog", { class: "trying", "aria-label": `Puzzle ${grid.number}`,
    onclose: () => (player.leave(), dialog.remove()),
    onkeydown: (event) => runShortcutOf(event, player.shortcuts) },
  html("div", { class: "summary" },
    html("div", {}, html("h2", {}, `Puzzle ${grid.number}`),
      html("small", { class: "id muted" }, puzzle.id)), factsOf(puzzle, choices)),
  stage, html("div", { class: "stack" }, player.panel,
    html("p", { class: "muted" }, SWAP_NOTES[standing]),
    html("div", { class: "row spread" },
      button("Swap this puzzle", () => (dialog.close(), swap(desk, grid)),
        { disabled: standing === "printed" || standing === "given" }),
      button("Close", () => dialog.close(), { class: "primary" }))));
  document.body.append(dialog);
  dialog.showModal();
  player.enter();
}

/** For `viewer.overlays`. @type {(desk: Desk, choices: Choices) => (leaf: Leaf) => SVGElement[]} */
export function gridButtons(desk, choices) {
  /** @type {Map<number, SVGElement>} */
  const layers = new Map();
  desk.previewer.addEventListener("preview", () => layers.clear());
  /** @param {Grid} grid */
  const target = (grid) => svg("rect", { class: "grid-button", x: grid.x, y: grid.y, rx: 2,
    width: grid.side, height: grid.side, role: "button", tabindex: 0,
    "aria-label": `Puzzle ${grid.number}`, onclick: () => openPuzzle(desk, grid, choices),
    onkeydown: (/** @type {KeyboardEvent} */ event) => ["Enter", " "].includes(event.key) &&
      (event.preventDefault(), openPuzzle(desk, grid, choices)) },
  svg("title", {}, `Try or swap puzzle ${grid.number}`));
  return ({ page }) => {
    if (page === "cover") return [];
    const layer = layers.get(page) ?? svg("g");
    if (!layers.has(page))
      get("book/grids", { ...shownBook(desk), page })
        .then(({ grids }) => layer.append(...grids.map(target)), () => layers.delete(page));
    layers.set(page, layer);
    return [layer];
  };
}
