/**
 * The Publish tab, from checking a book to starting the next.
 *
 *     question.js   the ledger's question, and what is sent with each request about the book
 *     checklist.js  preflight
 *     order.js      what to choose on the printer's form
 *     sequels.js    marking it as printed, the next volume and another format
 *     grids.js      the puzzles on its pages, to try or to swap
 */
import { button, fill, html, remark } from "../../dom.js";
import { messageOf } from "../../notices.js";
import { get } from "../../requests.js";
import { downloadLink } from "../downloads.js";
import { ProgressBar, runJob } from "../jobs.js";
import { step } from "../steps.js";
import { adviceOf } from "../words.js";
import { checklist, isClean } from "./checklist.js";
import { orderTable } from "./order.js";
import { settleEdition, shownBook } from "./question.js";
import { sequels } from "./sequels.js";

/** @import {Built, Check} from "../api.js" */
/** @import {Desk} from "../panels.js" */

const FILE_NAMES = { interior: "Interior", cover: "Cover", solutions: "Solutions",
  manifest: "List of puzzles, to keep" };
const CANCELLED = "The build was cancelled. No file was written, and no puzzle was claimed.";
const ROUTINE = /^Created a new database/;
const BUILD_WORDS = {
  current: "These files match the pages that you see.",
  failing: "It can be built once every check is passed.",
  draft: "Building makes the files. The puzzles that you see then belong to this book, and no " +
    "other will get them.",
  outdated: "The book has changed since it was built. Build it again for files that match.",
  built: "Building makes the files, with the puzzles that this book owns.",
};

export class PublishPanel {
  element = html("ol", { class: "steps" });
  /** Of the pages on show, once it has come. @type {(Check & Built) | undefined} */
  #report;
  #asked = 0;
  #trouble = "";
  #failure = "";
  /** What the last build had to say. @type {string[]} */
  #notes = [];
  #checking = new AbortController();
  #building = false;
  #progress = new ProgressBar();

  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    desk.previewer.addEventListener("preview", () => this.element.isConnected && this.refresh());
    desk.file.addEventListener("change", () => {
      [this.#report, this.#failure, this.#notes] = [undefined, "", []];
      this.#checking.abort();
      this.#draw();
    });
  }

  async refresh() {
    const { book, isCurrent } = this.desk.previewer;
    if (isCurrent && book?.revision === this.#asked) return this.#draw();
    this.#checking.abort();
    const { signal } = (this.#checking = new AbortController());
    [this.#report, this.#trouble, this.#asked] = [undefined, "", isCurrent && book?.revision || 0];
    this.#draw();
    if (!isCurrent) return;
    try {
      const shown = shownBook(this.desk);
      const report = { ...await runJob("book/check", shown, { signal }),
        ...await get("book/files", shown) };
      if (!signal.aborted) this.#report = report;
    } catch (error) {
      if (!signal.aborted) this.#trouble = messageOf(error);
    }
    this.#draw();
  }

  async #build() {
    const { file, previewer } = this.desk;
    if (this.#building || !await settleEdition(this.desk)) return;
    [this.#building, this.#failure, this.#notes] = [true, "", []];
    const building = this.#progress.run("book/build", file.settle().then(() => {
      if (file.state !== "saved") throw new Error("the book cannot be built until it is saved");
      return { ...shownBook(this.desk), ...previewer.answer };
    }));
    this.#draw();
    try {
      const reply = await building;
      if (reply) [this.#notes, previewer.answer] = [reply.notes, undefined];
      else this.#failure = CANCELLED;
    } catch (error) {
      this.#failure = messageOf(error);
    }
    await previewer.run();
    this.#building = false;
    this.#draw();
  }

  #checkStep() {
    const { previewer } = this.desk;
    if (this.#report) return [checklist(this.desk, this.#report),
      remark("Click any puzzle on the pages to try it, or to swap it.")];
    const trouble = this.#trouble || previewer.trouble;
    if (trouble) return [html("p", { class: "problem" }, trouble),
      button("Check again", () => previewer.run())];
    return remark(!previewer.isCurrent && previewer.faults.length > 0
      ? "Mend the fault that stands above the pages first." : "Checking every page…");
  }

  /** @param {boolean} isReady */
  #buildStep(isReady) {
    const { book, notes } = this.desk.previewer;
    const { files = [], outdated = false } = this.#report ?? {};
    const words = files.length > 0 ? BUILD_WORDS.current
      : this.#report && !isReady ? BUILD_WORDS.failing
        : !book || book.state === "draft" ? BUILD_WORDS.draft
          : outdated ? BUILD_WORDS.outdated : BUILD_WORDS.built;
    return [
      !this.#building && [remark(words), files.length > 0 &&
        html("div", { class: "downloads" }, files.map(({ kind, file, bytes }) =>
          downloadLink(FILE_NAMES[kind], file, bytes)))],
      this.#failure && html("p", { class: "warning", role: "alert" }, this.#failure),
      this.#notes.filter((note) => !notes.includes(note) && !ROUTINE.test(note)).map((note) =>
        html("p", { class: /warning: /i.test(note) ? "warning" : "muted" }, adviceOf(note))),
      this.#building ? this.#progress.element
        : files.length === 0 && button("Build the book", () => this.#build(),
          { id: "build", class: "primary", disabled: !isReady }),
    ].flat();
  }

  #draw() {
    const { previewer } = this.desk;
    const report = this.#report;
    const isReady = !!report && isClean(report.rules) && previewer.faults.length === 0;
    const hadFocus = this.element.contains(document.activeElement);
    const focused = document.activeElement?.id;
    fill(this.element,
      step("Check", isReady, this.#checkStep()),
      step("Build and download", !!report?.files.length, this.#buildStep(isReady)),
      report && previewer.book && [
        step(previewer.book.bound ? `Order from ${previewer.book.printer}` : "Print", false,
          orderTable(this.desk, previewer.book, report.order)),
        step("Afterwards", previewer.book.state === "printed",
          sequels(this.desk, report.edition))]);
    if (hadFocus) this.#refocus(focused);
  }

  /** The focus follows a build from its button to Cancel, and on to the first file. */
  #refocus(id = "") {
    const next = [id && `#${CSS.escape(id)}`, ".progress button", ".downloads a", "#build"]
      .map((selector) => selector && this.element.querySelector(`${selector}:not(:disabled)`))
      .find((control) => control instanceof HTMLElement);
    this.element.tabIndex = -1;
    (next ?? this.element).focus();
  }
}
