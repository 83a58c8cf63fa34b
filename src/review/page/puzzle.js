/** One puzzle: its facts and decisions, around a walk-through, a test solve or a replay. */
import { visit, visitWhenFound } from "./address.js";
import { puzzleText } from "./api.js";
import { Decider } from "./decider.js";
import { button, card, fill, html } from "./dom.js";
import { history, solvesCard, warnings } from "./dossier.js";
import { factsOf } from "./facts.js";
import { remember } from "./memory.js";
import { toast } from "./notices.js";
import { Board } from "./player/board.js";
import { parseGrid } from "./player/position.js";
import { PASTED, pastedPuzzle } from "./rate.js";
import { replayMode } from "./replay.js";
import { get, post } from "./requests.js";
import { playMode } from "./solves.js";
import { fetchPage, recallTrail, rememberTrail } from "./trail.js";
import { walkthroughMode } from "./walkthrough.js";
import { capital, figure, kindOf } from "./words.js";

/** @import {Choices, Puzzle} from "./api.js" */
/** @import {Shortcut} from "./keys.js" */
/** @import {Place, View} from "./shell.js" */
/** @import {Trail} from "./trail.js" */

/**
 * @typedef {{stage: Element, panel: Element, shortcuts: Shortcut[], enter?: () => void,
 *   leave?: () => void}} Mode
 */

/** @type {(puzzle: Puzzle, choices: Choices) => Element[]} */
function summary(puzzle, choices) {
  return [
    html("div", { class: "identity" }, html("h1", { class: "id" }, puzzle.id),
      html("span", { class: "muted" },
        [kindOf(puzzle, choices), puzzle.title].filter(Boolean).join(" · "))),
    factsOf(puzzle, choices),
  ];
}

/** All that goes on paper. @type {(puzzle: Puzzle, choices: Choices) => Element[]} */
function printout(puzzle, choices) {
  const board = new Board(puzzle);
  board.draw({ digits: parseGrid(puzzle.puzzle) });
  return [
    html("h2", {}, puzzle.title ?? `${capital(puzzle.level)} ${kindOf(puzzle, choices)} sudoku`),
    board.element, html("p", {}, puzzle.instructions), html("p", {}, puzzle.id)];
}

/** @param {ReturnType<typeof pastedPuzzle>} puzzle */
function importCard(puzzle) {
  if (puzzle.known)
    return card("In the database already", html("p", {}, "It may be stored in another disguise."),
      html("a", { class: "button", href: `#/puzzle/${puzzle.id}` }, "Open the stored puzzle"));
  const title = html("input", { type: "text", "aria-label": "Title", value: puzzle.title,
    placeholder: "Title, if you like" });
  const submit = button("Import", store, { class: "primary", "data-once": true });
  async function store() {
    submit.disabled = true;
    const { id, added } = await post("import", { text: puzzleText(puzzle), title: title.value })
      .catch((error) => {
        submit.disabled = false;
        throw error;
      });
    if (pastedPuzzle().id === id) remember(PASTED, { ...puzzle, known: true });
    if (title.isConnected) visit(`#/puzzle/${id}`, true);
    toast(added ? `Imported as ${id}.` : `The database has it already, as ${id}.`);
  }
  return card("Not in the database", html("div", { class: "row decider" }, title, submit));
}

/** Moves the trail on a page, and gives its first puzzle. @param {Trail} passed */
async function followTrail({ next }) {
  const trail = next ? (await fetchPage(next)).trail : undefined;
  if (trail?.ids[0]) rememberTrail(trail);
  else toast("That is the last puzzle in the list.");
  return trail?.ids[0];
}

/** Moving between this puzzle's modes and along the queue. @param {string} id */
function navigation(id, mode = "") {
  const trail = recallTrail();
  const at = trail.ids.indexOf(id);
  const [walk, solve] = [`#/puzzle/${id}`, `#/puzzle/${id}/solve`];
  /** @param {number} by */
  const canGo = (by) => at >= 0 && (at + by in trail.ids || (by > 0 && Boolean(trail.next)));
  /** @param {string} other */
  const linkTo = (other) => `#/puzzle/${other}${mode === "solve" ? "/solve" : ""}`;
  /** @param {number} by */
  function go(by) {
    if (at < 0) toast("This puzzle was not opened from a list. Press Q for the queue.");
    else if (at + by in trail.ids) visit(linkTo(trail.ids[at + by]));
    else if (by < 0) toast("That is the first puzzle of this page.");
    else visitWhenFound(followTrail(trail).then((next) => next && linkTo(next)));
  }
  /** @type {(name: string, href: string, isHere: boolean) => Element} */
  const tab = (name, href, isHere) => html("a", { href, "aria-current": isHere && "page" }, name);
  const element = html("div", { class: "row spread" },
    html("nav", { class: "tabs", "aria-label": "Mode" },
      tab("Walk-through", walk, mode === ""), tab("Test solve", solve, mode === "solve")),
    at >= 0 && html("div", { class: "row quiet" },
      html("a", { href: trail.link, title: "Back to the queue" },
        `${figure(trail.offset + at + 1)} of ${trail.total}`),
      button("↑", () => go(-1), { "aria-label": "Previous puzzle", disabled: !canGo(-1) }),
      button("↓", () => go(1), { "aria-label": "Next puzzle", disabled: !canGo(1) })));
  /** @type {Shortcut[]} */
  const shortcuts = [
    { keys: ["w"], does: "Walk-through", run: () => visit(walk) },
    { keys: ["t"], does: "Test solve", run: () => visit(solve) },
    { keys: ["j", "k"], does: "Next or previous puzzle", run: (key) => go(key === "j" ? 1 : -1) },
    { keys: ["Escape"], does: "Back to the queue", run: () => visit(trail.link) },
  ];
  return { element, shortcuts };
}

/** @type {(place: Place) => Promise<View>} */
export async function puzzleView({ path, choices }) {
  const [, id = "", modeName, solve] = path;
  /** @type {Puzzle} */
  const puzzle = id === PASTED ? pastedPuzzle() : await get("puzzle", { id });
  const heading = html("div", { class: "summary" });
  const [cautions, log, solves] = [1, 2, 3].map(() => html("div", { class: "part" }));
  const paper = html("div", { class: "printout" });
  const refresh = async () => show(await get("puzzle", { id: puzzle.id }));
  const decider =
    new Decider(puzzle.id, [puzzle], () => ({ ids: [puzzle.id], take() {}, giveBack: () => true }));

  /** @param {Puzzle} latest */
  function show(latest) {
    Object.assign(puzzle, latest);
    fill(paper, printout(latest, choices));
    fill(heading, summary(latest, choices));
    fill(cautions, warnings(latest));
    fill(log, history(latest));
    fill(solves, solvesCard(latest));
  }

  show(puzzle);
  const mode = modeName === "replay" ? await replayMode(puzzle, solve)
    : modeName === "solve" ? playMode(puzzle) : walkthroughMode(puzzle);
  const moving = navigation(puzzle.status ? puzzle.id : PASTED, modeName);
  const element = html("div", {},
    html("div", { class: "desk" }, heading, html("div", { class: "stage" }, mode.stage),
      html("div", { class: "side" }, html("div", { class: "stack" }, moving.element, mode.panel,
        puzzle.instructions && card("Rules", html("p", {}, puzzle.instructions))),
        html("div", { class: "stack" },
          puzzle.status ? card("Decision", cautions, decider.element, log)
            : importCard(pastedPuzzle()), solves))),
    paper);
  return {
    title: puzzle.id,
    element,
    shortcuts: [mode.shortcuts, puzzle.status ? decider.shortcuts : [], moving.shortcuts].flat(),
    refresh: async (ids) => (puzzle.status && ids.includes(puzzle.id) ? refresh() : undefined),
    enter() {
      rememberTrail({ ...recallTrail(), visited: puzzle.id });
      mode.enter?.();
    },
    leave: mode.leave,
  };
}
