/** A button that starts a job, the bar that shows it running, and what came of it. */
import { button, fill, html } from "../dom.js";
import { messageOf } from "../notices.js";
import { Failure } from "../requests.js";
import { ProgressBar, runJob } from "./jobs.js";

/** @import {Child} from "../dom.js" */
/** @import {Parameters} from "../requests.js" */

export class Errand {
  #stopping = new AbortController();
  #progress = new ProgressBar(() => this.#stopping.abort());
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
    const { signal } = (this.#stopping = new AbortController());
    const hadFocus = document.activeElement === this.button;
    fill(this.outcome);
    this.button.disabled = true;
    this.#progress.show({ task: "starting", done: 0, total: 0, notes: [] });
    try {
      fill(this.outcome, tell(await runJob(route, await prepare(),
        { signal, onProgress: (now) => this.#progress.show(now) })));
    } catch (error) {
      fill(this.outcome,
        html("p", { class: "problem" }, signal.aborted ? "It was cancelled." : messageOf(error)),
        error instanceof Failure && error.reply.added > 0 && tell(error.reply));
    }
    this.#progress.hide();
    this.button.disabled = false;
    if (hadFocus && document.activeElement === document.body) this.button.focus();
  }
}
