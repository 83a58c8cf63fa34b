/** Keeps the server's preview of a book in step with its file. */
import { messageOf } from "../notices.js";
import { ProgressBar, runJob } from "./jobs.js";

/** @import {Answer, Book, Fault, Preview} from "./api.js" */
/** @import {LayoutFile} from "./file.js" */

/** So that a value is not faulted while it is half typed. */
const PAUSE_MILLISECONDS = 350;

/** An answer to the ledger holds only while these stay. @param {LayoutFile} file */
const nameOf = ({ values }) => JSON.stringify([values?.title, values?.subtitle, values?.edition]);

/** Sends "preview" when any of its members has changed. */
export class Previewer extends EventTarget {
  /** The last that had pages. @type {Book | undefined} */
  book;
  /** Whether that is of the file as it is now. */
  isCurrent = false;
  /** @type {Fault[]} */
  faults = [];
  /** @type {string[]} */
  notes = [];
  /** What the ledger would ask before a build. @type {Preview["choices"]} */
  choices = [];
  /** Why it would ask. */
  doubt = "";
  /** The user's answer to that. @type {Answer | undefined} */
  answer;
  /** Why there is no word on the file as it is now, or "". */
  trouble = "";

  progress = new ProgressBar(() => this.stop());
  #running = new AbortController();
  #timer = 0;

  /** @param {LayoutFile} file */
  constructor(file) {
    super();
    this.file = file;
    let name = nameOf(file);
    file.addEventListener("change", (event) => {
      if (name !== (name = nameOf(file))) this.answer = undefined;
      clearTimeout(this.#timer);
      this.isCurrent = false;
      const { isTyped } = /** @type {CustomEvent} */ (event).detail;
      this.#timer = setTimeout(() => this.run(), isTyped ? PAUSE_MILLISECONDS : 0);
    });
  }

  stop() {
    clearTimeout(this.#timer);
    this.#running.abort();
  }

  /**
   * Gives the members that the server's reply sets.
   * @param {import("../requests.js").Parameters} parameters
   * @param {import("./jobs.js").Watch} watch
   */
  async ask(parameters, watch) {
    /** @type {Preview & {notes: string[]}} */
    const reply = await runJob("book/preview", parameters, watch);
    return { ...reply, isCurrent: !!reply.book };
  }

  async run() {
    this.stop();
    const running = (this.#running = new AbortController());
    const { path, text } = this.file;
    this.isCurrent = false;
    const isLatest = () => running === this.#running && text === this.file.text;
    try {
      const reply = await this.ask({ path, text, ...this.answer },
        { signal: running.signal, onProgress: (now) => isLatest() && this.progress.show(now) });
      if (!isLatest()) return;
      Object.assign(this, reply, { trouble: "" });
    } catch (error) {
      if (!isLatest()) return;
      this.trouble = running.signal.aborted ? "The preview was cancelled." : messageOf(error);
    }
    this.progress.hide();
    this.dispatchEvent(new Event("preview"));
  }
}
