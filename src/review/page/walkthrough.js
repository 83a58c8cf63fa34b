/** The walk-through: the solution one step at a time. */
import { puzzleText } from "./api.js";
import { button, fill, html, menu, svg } from "./dom.js";
import { recall, remember } from "./memory.js";
import { messageOf } from "./notices.js";
import { Board, stepLegend } from "./player/board.js";
import { StepReader, linkShortcut } from "./player/chain.js";
import { Rules, parseGrid } from "./player/position.js";
import { zoomShortcuts } from "./player/zoom.js";
import { post } from "./requests.js";

/** @import {Puzzle, Step} from "./api.js" */
/** @import {Mode} from "./puzzle.js" */

const STRIP = { width: 400, height: 56 };
const HARDEST_SINGLE = 2.3;

/** @type {[string, string][]} */
const LADDERS = [["rating", "Those that give the rating"], ["teaching", "As people learn them"]];

class Walkthrough {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.rules = new Rules(puzzle);
    this.board = new Board(puzzle);
    /** @type {Step[]} */
    this.steps = [];
    /** @type {(string | null)[]} */
    this.foundBy = [];
    /** The steps past singles or, if there are none, the hardest. @type {number[]} */
    this.hard = [];
    this.hardest = 0;
    this.index = 0;
    /** @type {StepReader | undefined} */
    this.reader = undefined;
    this.strip = svg("svg", { class: "strip", viewBox: `0 0 ${STRIP.width} ${STRIP.height}`,
      preserveAspectRatio: "none", role: "img", "aria-label": "The rating of each step" });
    this.reason = html("div", { class: "reason", "aria-live": "polite" }, "Solving…");
    this.board.draw({ digits: this.rules.givens });
  }

  /** @param {AbortSignal} signal */
  async load(signal) {
    const ladder = recall("ladder", "rating");
    const reply = await post("steps", { text: puzzleText(this.puzzle), ladder }, signal);
    this.steps = reply.steps;
    this.foundBy = reply.found_by;
    const ratings = this.steps.map(({ rating }) => rating);
    this.hardest = reply.hardest_step;
    this.hard = [...ratings.keys()].filter((at) => ratings[at] > HARDEST_SINGLE);
    if (this.hard.length === 0) this.hard = [this.hardest];
    this.go(0);
  }

  /** @param {number} index One past the last step shows the solution. */
  go(index) {
    const { steps, rules, foundBy } = this;
    this.index = Math.max(0, Math.min(index, steps.length));
    const step = steps[this.index];
    const position = step ? rules.after(rules.givens, steps.slice(0, this.index))
      : { digits: parseGrid(this.puzzle.solution ?? "") };
    const draw = () => this.board.draw({ ...position, ...this.reader?.scene, foundBy });
    this.reader = step && new StepReader(step, step.text.replace(`${step.name}. `, ""), draw);
    draw();
    this.drawStrip();
    const ending = foundBy.includes("trial")
      ? "No technique on the scale gets further, so the other cells were found by trial."
      : `Solved in ${steps.length} steps, with no guessing.`;
    fill(this.reason,
      html("div", { class: "row spread" }, html("h2", {}, step?.name ?? "The solution"),
        step && html("span", { class: "muted" },
          `Step ${this.index + 1} of ${steps.length} · rated ${step.rating.toFixed(1)}`)),
      this.reader?.element ?? html("p", {}, ending));
  }

  /** @param {number} direction It wraps round at either end. */
  goToHard(direction) {
    const order = direction > 0 ? this.hard : [...this.hard].reverse();
    this.go(order.find((at) => (at - this.index) * direction > 0) ?? order[0] ?? 0);
  }

  drawStrip() {
    const width = STRIP.width / this.steps.length;
    const highest = Math.max(...this.steps.map(({ rating }) => rating));
    fill(this.strip, this.steps.map(({ name, rating }, index) => {
      const height = (rating / highest) * (STRIP.height - 4);
      const style = [index === this.index && "current", this.hard.includes(index) && "tough"];
      return svg("g", { class: style.filter(Boolean).join(" "), onclick: () => this.go(index) },
        svg("title", {}, `Step ${index + 1}: ${name}, ${rating.toFixed(1)}`),
        svg("rect", { class: "target", x: index * width, width, height: STRIP.height }),
        svg("rect", { x: (index + 0.1) * width, y: STRIP.height - height, width: width * 0.8,
          height }));
    }));
  }
}

/** @type {(puzzle: Puzzle) => Mode} */
export function walkthroughMode(puzzle) {
  const walk = new Walkthrough(puzzle);
  // A browser has few connections to a server, so leaving a slow solution must free one.
  let loading = new AbortController();
  const load = () => {
    const { signal } = loading;
    return walk.load(signal).then(() => true, (error) => {
      if (!signal.aborted) fill(walk.reason, messageOf(error));
      return false;
    });
  };
  let loaded = load();
  const ladderMenu = menu("Techniques", LADDERS, recall("ladder", "rating"), (ladder) => {
    remember("ladder", ladder);
    ladderMenu.querySelector("select")?.blur(); // or it would keep the arrow keys
    loading.abort();
    loading = new AbortController();
    loaded = load();
  });
  /** @type {(move: (key: string) => void) => (key?: string) => Promise<void>} */
  const onceLoaded = (move) => async (key = "") => (await loaded ? move(key) : undefined);
  const back = onceLoaded(() => walk.go(walk.index - 1));
  const forward = onceLoaded(() => walk.go(walk.index + 1));
  const toStart = onceLoaded(() => walk.go(0));
  const toEnd = onceLoaded(() => walk.go(Infinity));
  const toHard = onceLoaded((key) => walk.goToHard(key === "Shift+h" ? -1 : 1));
  const toHardest = onceLoaded(() => walk.go(walk.hardest));
  return {
    stage: walk.board.element,
    panel: html("section", { class: "card walk", "aria-label": "Walk-through" },
      html("div", { class: "row spread overview" },
        ladderMenu,
        html("div", { class: "row quiet" },
          button("Next hard", toHard, { "data-key": "H" }),
          button("Hardest", toHardest, { "data-key": "G" }))),
      walk.strip, walk.board.zoom.element,
      html("div", { class: "row even" },
        button("Start", toStart),
        button("Back", back, { "data-key": "←" }),
        button("Next", forward, { "data-key": "→", class: "primary" }),
        button("Solution", toEnd)),
      walk.reason, stepLegend()),
    shortcuts: [
      { keys: ["ArrowRight"], does: "Next step", run: forward },
      { keys: ["ArrowLeft"], does: "Previous step", run: back },
      { keys: ["h", "Shift+h"], does: "Next or previous hard step", run: toHard },
      { keys: ["g"], does: "Go to the hardest step", run: toHardest },
      linkShortcut(() => walk.reader),
      ...zoomShortcuts(walk.board.zoom),
      { keys: ["Home"], does: "First step", run: toStart },
      { keys: ["End"], does: "The solution", run: toEnd },
    ],
    leave: () => loading.abort(),
  };
}
