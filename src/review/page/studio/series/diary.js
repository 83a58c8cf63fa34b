/** Keeps the month on show in step with the file and the ledger. */
import { recall, remember } from "../../memory.js";
import { messageOf } from "../../notices.js";
import { runJob } from "../jobs.js";
import { Previewer } from "../previewer.js";
import { addDays, LIMITS, monthOf, sheetOf, today } from "./dates.js";
import { plainly } from "./words.js";

/** @import {Parameters} from "../../requests.js" */
/** @import {LayoutFile} from "../file.js" */
/** @import {Day, Range, Series, Stale} from "./api.js" */

/** Besides "preview", it sends "select", and "ledger" when puzzles or files may have changed. */
export class Diary extends Previewer {
  /** The last that had no fault. @type {Series | undefined} */
  series;
  /** @type {Stale[]} */
  stale = [];
  /** The dates to export, once the user has chosen any. @type {Range | undefined} */
  chosen;
  #checkedText = "";

  /** @param {LayoutFile} file @param {string} folder The project's. */
  constructor(file, folder) {
    super(file);
    this.folder = folder;
    this.date = recall(`date ${file.path}`, "");
  }

  /** Opens where there is work to do, unless a date is remembered. */
  async begin() {
    if (this.date) return;
    this.date = today();
    const series = await this.look({ from: this.date, to: this.date }).catch(() => undefined);
    if (series) this.date = series.last_exported ? addDays(series.last_exported, 1)
      : [series.start, this.date].sort()[1];
  }

  /** The dates to export. @returns {Range} */
  get range() {
    const { from, to } = monthOf(this.date);
    const hasStart = this.file.values?.start || this.series?.edition || this.series?.is_client;
    const start = (hasStart && this.series?.start) || from;
    return this.chosen ??
      { from: [from, start].sort()[1], to: start > to ? monthOf(start).to : to };
  }

  /** @param {string} date @returns {Day | undefined} */
  day(date = this.date) {
    return this.series?.days.find((day) => day.date === date);
  }

  /** @param {string} date */
  select(date) {
    if (date < LIMITS.min || date > LIMITS.max) return;
    const turns = monthOf(date).from !== monthOf(this.date).from;
    remember(`date ${this.file.path}`, (this.date = date));
    if (turns) this.run();
    this.dispatchEvent(new Event("select"));
  }

  /** What every request says of the series. */
  get identity() {
    return { path: this.file.path, text: this.file.text, ...this.answer };
  }

  /** With no start, the numbers are those that exporting the dates would give. */
  get #begins() {
    return (this.chosen ?? monthOf(this.date)).from;
  }

  /**
   * Gives nothing if the file has a fault.
   * @type {(range: Range, pictures?: string, signal?: AbortSignal) => Promise<Series | undefined>}
   */
  async look(range, pictures = "", signal = undefined) {
    return (await runJob("series/calendar",
      { ...this.identity, ...range, begins: this.#begins, pictures }, { signal })).series;
  }

  /** @param {Parameters} parameters @param {import("../jobs.js").Watch} watch */
  async ask(parameters, watch) {
    const reply = await runJob("series/calendar",
      { ...parameters, ...sheetOf(this.date), begins: this.#begins, pictures: "blocks" }, watch);
    for (const fault of reply.faults) fault.message = plainly(fault.message, this.folder);
    if (reply.series) this.#checkFolders(reply.series.edition);
    return { ...reply, isCurrent: !!reply.series };
  }

  /** @param {string | null} edition */
  async #checkFolders(edition) {
    const { text } = this.file;
    if (this.#checkedText === (this.#checkedText = text)) return;
    await this.file.settle();
    const { folders } = !edition ? { folders: [] } : await runJob("series/refresh",
      { edition, check: "yes" }).catch(() => ((this.#checkedText = ""), { folders: this.stale }));
    if (text !== this.file.text) return;
    this.stale = folders;
    this.dispatchEvent(new Event("folders"));
  }

  /** Call it after anything that may have changed the ledger. */
  async reread() {
    this.#checkedText = "";
    this.dispatchEvent(new Event("ledger"));
    await this.run();
  }

  /** @param {unknown} error */
  explain(error) {
    return error instanceof Error ? plainly(error.message, this.folder) : messageOf(error);
  }
}
