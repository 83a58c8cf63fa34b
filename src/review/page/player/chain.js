/** A step's words. A long chain is read a link at a time, with only that link drawn in full. */
import { button, fill, html } from "../dom.js";
import { SYMBOLS } from "./position.js";

/** @import {Candidate, Link, Step} from "../api.js" */
/** @import {Scene} from "./board.js" */

const MOST_LINKS_AT_ONCE = 6;

/** @param {Candidate} candidate */
const claim = ({ row, col, digit, on }) => `r${row}c${col} is ${on ? "" : "not "}${SYMBOLS[digit]}`;

/** Links that together force one candidate count as one. @param {Link[]} links */
function inferencesOf(links) {
  /** @type {Link[][]} */
  const inferences = [];
  for (const link of links) {
    const last = inferences.at(-1);
    if (last && claim(last[0].to) === claim(link.to)) last.push(link);
    else inferences.push([link]);
  }
  return inferences;
}

/** @param {Link[]} inference */
function wordsFor(inference) {
  const [{ from, to }] = inference;
  const premises = new Intl.ListFormat("en-GB").format(inference.map((link) => claim(link.from)));
  const isOneCell = from.row === to.row && from.col === to.col;
  const reason = isOneCell ? "the last candidate in that cell" : "the last place left for it";
  return `If ${premises}, then ${claim(to)}${to.on ? `, ${reason}` : ""}.`;
}

export class StepReader {
  /** @param {Step} step @param {string} text @param {() => void} redraw */
  constructor(step, text, redraw) {
    this.step = step;
    this.text = text;
    this.redraw = redraw;
    const isLong = step.links.length > MOST_LINKS_AT_ONCE && step.part_ends.length === 0;
    this.inferences = isLong ? inferencesOf(step.links) : [];
    /** One past the last inference is the whole step. */
    this.index = 0;
    this.count = html("span", { class: "muted" });
    this.words = html("p");
    this.back = button("Previous", () => this.go(-1), { title: "Or press the comma key" });
    this.on = button("Next link", () => this.go(1), { title: "Or press the full stop key" });
    this.element = html("div", { class: "reader" }, this.inferences.length > 0 &&
      html("div", { class: "row spread" }, this.count,
        html("div", { class: "row quiet" }, this.back, this.on,
          button("Whole step", () => this.go(Infinity)))), this.words);
    this.write();
  }

  write() {
    const { index, inferences } = this;
    const current = inferences[index];
    fill(this.count, current ? `Link ${index + 1} of ${inferences.length}` : "All links");
    fill(this.words, current ? wordsFor(current) : this.text);
    this.back.disabled = index === 0;
    this.on.disabled = !current;
  }

  /** @param {number} by */
  go(by) {
    this.index = Math.max(0, Math.min(this.index + by, this.inferences.length));
    this.write();
    this.redraw();
  }

  /** @returns {Pick<Scene, "step" | "trodden">} */
  get scene() {
    const { index, inferences, step } = this;
    const links = inferences[index];
    return !links ? { step } : { trodden: inferences.slice(0, index).flat(),
      step: { ...step, links, pattern: [], eliminate: [], place: [], houses: [] } };
  }
}

/** @type {(reader: () => StepReader | undefined) => import("../keys.js").Shortcut} */
export const linkShortcut = (reader) => ({ keys: [",", "."],
  does: "Previous or next link of a long chain",
  run: (key) => reader()?.go(key === "," ? -1 : 1) });
