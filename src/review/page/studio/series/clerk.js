/** Changes to the ledger and the folders, one at a time, and the questions before them. */
import { button } from "../../dom.js";
import { toast } from "../../notices.js";
import { forPage, post } from "../../requests.js";
import { plural, randomName } from "../../words.js";
import { ProgressBar } from "../jobs.js";
import { despiteLock } from "../locks.js";
import { settleEdition } from "../publish/question.js";
import { plainly } from "./words.js";

/** @import {Parameters} from "../../requests.js" */
/** @import {Project} from "../api.js" */
/** @import {Slot} from "./api.js" */
/** @import {Diary} from "./diary.js" */

/** Sends "work" when any of its members has changed. */
export class Clerk extends EventTarget {
  /** Why the last change was not made, or "". */
  failure = "";
  /** What it had to say. @type {string[]} */
  notes = [];
  options = { folder: "", no_generate: "" };
  working = false;
  progress = new ProgressBar();

  /** @param {Project} project @param {Diary} diary */
  constructor(project, diary) {
    super();
    this.project = project;
    this.diary = diary;
  }

  get folder() {
    return this.options.folder || (this.diary.series?.folder ?? "");
  }

  /** @param {string} failure @param {string[]} notes */
  tell(failure = "", notes = []) {
    [this.failure, this.notes] = [failure, notes.map((note) => plainly(note, this.project.folder))];
    this.dispatchEvent(new Event("work"));
  }

  /** Whether the calendar on show is that of the saved file, and of the edition that is meant. */
  async isReady() {
    const { project, diary } = this;
    if (this.working) return false;
    await diary.file.settle();
    if (!diary.isCurrent) await diary.run();
    if (diary.file.state !== "saved" || !diary.isCurrent) {
      toast("Nothing was done. Mend what stands above the calendar first.", { isError: true });
      return false;
    }
    return settleEdition({ project, file: diary.file, previewer: diary }, "series");
  }

  /**
   * Gives the reply, or nothing if the change was not made.
   * @type {(route: string, parameters: Parameters) => Promise<any>}
   */
  async #work(route, parameters) {
    if (this.working) return;
    this.working = true;
    this.tell();
    let failure = "";
    const reply = await despiteLock((more) => this.progress.run(route, { ...parameters, ...more }))
      .catch((error) => void (failure = this.diary.explain(error)));
    if (reply && route === "series/export") this.diary.answer = undefined;
    await this.diary.reread();
    this.working = false;
    this.tell(reply ? "" : failure || "That was cancelled.", reply?.notes);
    return reply;
  }

  /** @param {Parameters} parameters */
  export(parameters) {
    return this.#work("series/export",
      { ...this.diary.identity, ...this.options, folder: this.folder, ...parameters });
  }

  /** @param {{date: string} | {from: string}} which */
  withdraw(which) {
    return this.#work("series/withdraw", { edition: this.diary.series?.edition ?? "", ...which });
  }

  async refresh() {
    const reply = await this.#work("series/refresh", { edition: this.diary.series?.edition ?? "" });
    /** @type {import("./api.js").Stale[]} */
    const folders = reply?.folders ?? [];
    const trouble = folders.find((folder) => folder.trouble)?.trouble;
    if (trouble) this.tell(plainly(forPage(trouble), this.project.folder));
    else if (reply) toast("The files are up to date. Send those issues again.");
  }

  /** A rejected puzzle stays so. @param {Slot[]} puzzles */
  async approve(puzzles) {
    const ids = puzzles.filter(({ id, status }) => id && status === "unreviewed")
      .map(({ id }) => id);
    const batch = randomName();
    if (ids.length === 0) return;
    await post("decide", { action: "approve", ids: ids.join(), batch });
    await this.diary.reread();
    const undo = () => post("undo", { batch }).then(() => (toast("Undone."), this.diary.reread()));
    toast(`Approved ${plural(ids.length, "puzzle")}.`, { action: button("Undo", undo) });
  }
}
