/** The controls and keys for deciding, with the note that goes with the next decision. */
import { decide, subjectOf } from "./decisions.js";
import { button, html } from "./dom.js";
import { recall, remember } from "./memory.js";
import { ask, toast } from "./notices.js";
import { offerSwaps } from "./swaps.js";
import { LEVELS, capital, placeOf } from "./words.js";

/** @import {Puzzle} from "./api.js" */
/** @import {Shortcut} from "./keys.js" */
/** @import {Choice} from "./selection.js" */

const LONGEST_NOTE = 500;
const MOST_WARNINGS = 3;

/** @param {Puzzle[]} puzzles */
function printedWarning(puzzles) {
  const held = puzzles.flatMap((puzzle) => puzzle.held ?? []);
  return held.length > 0 && html("p", { class: "warning" },
    held.slice(0, MOST_WARNINGS).map((holder) =>
      `${holder.id} is printed as ${holder.level} in ${placeOf(holder)}. `),
    held.length > MOST_WARNINGS && `Editions print ${held.length - MOST_WARNINGS} more of these. `,
    "Moving it changes no edition; to take it out of one, reject it.");
}

/** Offers the levels that they all come in. A level has one key. @param {Puzzle[]} puzzles */
async function askLevel(puzzles) {
  const offered = LEVELS.filter((level) => puzzles.every(({ levels }) => levels?.includes(level)));
  const answers =
    offered.map((level) => ({ label: capital(level), key: `${LEVELS.indexOf(level) + 1}` }));
  const body = html("div", { class: "part" },
    html("p", {}, offered.length > 0 ? "The computed rating is kept beside your choice."
      : "No level suits them all. Move one kind of puzzle at a time."), printedWarning(puzzles));
  const subject = subjectOf(puzzles.map(({ id }) => id));
  return offered[await ask(`Move ${subject} to which level?`, body, answers)];
}

export class Decider {
  /**
   * @param {string} place Names the puzzle or list, whose note is kept until it is used.
   * @param {Puzzle[]} puzzles Those on show.
   * @param {() => Choice} choose
   */
  constructor(place, puzzles, choose) {
    this.key = `note ${place}`;
    this.puzzles = puzzles;
    this.choose = choose;
    this.note = html("input", { type: "text", placeholder: "Add a note first (N)",
      "aria-label": "Note", maxlength: LONGEST_NOTE, value: recall(this.key, ""),
      oninput: () => remember(this.key, this.note.value) });
    const actions = [
      { action: "approve", key: "a", label: "Approve", style: "good" },
      { action: "reject", key: "r", label: "Reject", style: "bad" },
      { action: "relevel", key: "l", label: "Move", does: "Move to another level" },
    ];
    this.element = html("div", { class: "row decider" }, this.note,
      actions.map(({ action, key, label, style }) => button(label, () => this.begin(action),
        { "data-key": key.toUpperCase(), "data-once": true, class: style })));
    /** @type {Shortcut[]} */
    this.shortcuts = [
      ...actions.map(({ action, key, label, does = label }) =>
        ({ keys: [key], does, decides: true, run: () => this.begin(action) })),
      { keys: ["n"], does: "Write a note; Enter leaves it", decides: true,
        run: () => this.note.focus() },
    ];
  }

  /** @type {(from: string, to: string) => void} Unless it has been changed from that. */
  changeNote(from, to) {
    if (recall(this.key, "") === from) remember(this.key, (this.note.value = to));
  }

  /**
   * The targets and the note are taken at once, as the next keys may be for other puzzles.
   * @param {string} action
   */
  async begin(action) {
    const choice = this.choose();
    const { ids } = choice;
    if (ids.length === 0) return toast("No puzzle is chosen. Tick some rows, or click one.");
    const note = this.note.value;
    const level = action !== "relevel" ? null
      : await askLevel(this.puzzles.filter(({ id }) => ids.includes(id)));
    if (level === undefined) return;
    const send = async () => {
      choice.take();
      this.changeNote(note, "");
      const held = await decide({ ids, action, level, note }, send);
      if (held) await offerSwaps(held);
      else if (choice.giveBack()) this.changeNote("", note);
    };
    this.note.blur();
    await send();
  }
}
