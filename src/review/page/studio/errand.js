/** A button that starts a job, the bar that shows it running, and what came of it. */
import { button, fill, html } from "../dom.js";
import { messageOf } from "../notices.js";
import { Failure } from "../requests.js";
import { ProgressBar } from "./jobs.js";
import { despiteLock } from "./locks.js";
import { adviceOf } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Parameters} from "../requests.js" */

const NOTES_SHOWN = 20;

/** @type {(reply: {notes: string[]}, style: string) => HTMLElement[]} */
export const notesOf = ({ notes }, style) =>
  notes.slice(0, NOTES_SHOWN).map((note) => html("p", { class: style }, adviceOf(note)));

export class Errand {
  #progress = new ProgressBar();
  outcome = html("div", { class: "part", role: "status" });

  /** @param {string} label @param {() => unknown} start */
  constructor(label, start) {
    this.button = button(label, start);
    this.parts = [html("div", { class: "row" }, this.button), this.#progress.element, this.outcome];
  }

  /**
   * @param {string} route
   * @param {() => Promise<Parameters>} prepare
   * @param {(reply: any) => Child[]} tell Also called for a failure that says what it did first.
   */
  async run(route, prepare, tell) {
    const hadFocus = document.activeElement === this.button;
    fill(this.outcome);
    this.button.disabled = true;
    const prepared = prepare();
    try {
      const reply = await despiteLock((more) =>
        this.#progress.run(route, prepared.then((parameters) => ({ ...parameters, ...more }))));
      fill(this.outcome, reply ? tell(reply) : html("p", {}, "It was cancelled."));
    } catch (error) {
      fill(this.outcome, html("p", { class: "problem" }, messageOf(error)),
        error instanceof Failure && error.reply.added > 0 && tell(error.reply));
    }
    this.button.disabled = false;
    if (hadFocus && document.activeElement === document.body) this.button.focus();
  }
}
