/** The Export tab, from choosing dates to downloading their files. */
import { button, fill, html, labelled, remark } from "../../dom.js";
import { addressOf, encode } from "../../requests.js";
import { plural } from "../../words.js";
import { downloadLink } from "../downloads.js";
import { step } from "../steps.js";
import { LIMITS, shortDate } from "./dates.js";
import { startClient } from "./start.js";

/** @import {Day, Range} from "./api.js" */
/** @import {SeriesDesk} from "./view.js" */

export class ExportPanel {
  /** The issues of the range, once they have come. @type {Day[] | undefined} */
  #issues;
  #trouble = "";
  /** What was last made, until anything changes. @type {"" | "proof" | "files"} */
  #made = "";
  #range = "";
  #asking = new AbortController();
  #ends = ["from", "to"].map((end) => html("input", { type: "date", id: `export-${end}`,
    ...LIMITS, required: true, onchange: () => this.#choose() }));
  #summary = html("div", { class: "part", role: "status" });
  #dates = step("Dates", false, html("div", { class: "row ends" },
    labelled("From", this.#ends[0]), labelled("To", this.#ends[1])), this.#summary);
  #steps = html("ol", { class: "steps" }, this.#dates);
  #folder = html("input", { type: "text", id: "export-folder" });

  /** @param {SeriesDesk} desk */
  constructor(desk) {
    const { previewer: diary, file, clerk } = desk;
    this.desk = desk;
    this.diary = diary;
    this.clerk = clerk;
    this.element = html("div", { class: "exporting" }, this.#steps, this.#options());
    const forget = () => ((this.#made = ""), this.#draw());
    file.addEventListener("change", forget);
    diary.addEventListener("ledger", forget);
    diary.addEventListener("preview", () => this.element.isConnected && this.refresh());
    clerk.addEventListener("work", () => this.#draw());
  }

  #options() {
    const { clerk } = this;
    this.#folder.oninput = () => {
      [clerk.options.folder, this.#made] = [this.#folder.value.trim(), ""];
      this.#draw();
    };
    const stock = html("input", { type: "checkbox",
      onchange: () => (clerk.options.no_generate = stock.checked ? "yes" : "") });
    return html("details", { class: "options" }, html("summary", {}, "Options"),
      html("div", { class: "stack" }, labelled("Folder, inside output/", this.#folder),
        html("label", { class: "row" }, stock, "Only puzzles in stock"),
        html("div", { class: "part" },
          remark("A client is another paper that prints these puzzles, in its own way."),
          html("div", { class: "row" }, button("Add a client…", () => startClient(this.desk))))));
  }

  #choose() {
    const [from, to] = this.#ends.map(({ value }) => value);
    [this.#issues, this.#made] = [undefined, ""];
    this.diary.chosen = this.#hasDates() ? { from, to } : this.diary.range;
    this.#draw();
    this.diary.run();
  }

  #hasDates() {
    return this.#ends.every((end) => end.checkValidity());
  }

  async refresh() {
    const { diary } = this;
    const { range } = diary;
    this.#asking.abort();
    const { signal } = (this.#asking = new AbortController());
    if (this.#range !== (this.#range = `${encode(range)}`))
      [this.#made, this.#issues] = ["", undefined];
    if (!diary.chosen) [this.#ends[0].value, this.#ends[1].value] = [range.from, range.to];
    this.#draw();
    if (!diary.isCurrent || !this.#hasDates()) return;
    let trouble = "";
    const series = await diary.look(range, "", signal)
      .catch((error) => void (trouble = diary.explain(error)));
    if (signal.aborted) return;
    if (series && range.from < series.start)
      trouble = `The series starts on ${shortDate(series.start)}.`;
    this.#trouble = trouble;
    this.#issues = trouble ? undefined : series?.days.filter(({ puzzles }) => puzzles.length > 0);
    this.#draw();
  }

  /** @param {"proof" | "files"} what */
  async #make(what) {
    const { range } = this.diary;
    if (!await this.clerk.isReady()) return;
    const { text } = this.diary.file;
    const reply = await this.clerk.export({ ...range, proof: what === "proof" ? "yes" : "" });
    if (!reply || text !== this.diary.file.text || `${encode(range)}` !== this.#range) return;
    this.#made = what;
    this.#draw();
    if (this.#steps.contains(document.activeElement)) this.#steps.querySelector("a")?.focus();
  }

  /** @param {Day[]} issues */
  #proofStep(issues) {
    const puzzles = issues.flatMap((day) => day.puzzles);
    const count = (/** @type {string} */ wanted) =>
      puzzles.filter(({ id, status }) => id && status === wanted).length;
    const isPicked = puzzles.length > 0 && puzzles.every(({ id }) => id);
    const isApproved = isPicked && count("approved") === puzzles.length;
    return step(`Proof and approve${this.diary.series?.approved_only ? "" : ", if you like"}`,
      isApproved,
      remark(isPicked ? `${count("approved")} of ${plural(puzzles.length, "puzzle")} approved.`
        : "A proof picks the puzzles for these weeks. They then belong to this series."),
      count("rejected") > 0 && html("p", { class: "warning" },
        plural(count("rejected"), "puzzle"), " rejected. Replace each in the calendar."),
      this.#made === "proof" && downloadLink("Proof", `${this.clerk.folder}/proof.pdf`),
      html("div", { class: "row" },
        this.#made !== "proof" && this.#button("Make a proof", "proof", () => this.#make("proof")),
        count("unreviewed") > 0 && this.#button(`Approve ${plural(count("unreviewed"), "puzzle")}`,
          "approve", () => this.clerk.approve(puzzles))));
  }

  /** @param {Range} range */
  #downloads(range) {
    const { folder } = this.clerk;
    const zip = downloadLink("All files, as one zip",
      `${shortDate(range.from)} to ${shortDate(range.to)}`);
    zip.href = addressOf("series/zip", { folder, ...range });
    return [zip,
      remark("The rest are for your desk: they cover the whole folder, and show every answer."),
      html("div", { class: "downloads" }, downloadLink("Proof", `${folder}/proof.pdf`),
        downloadLink("Schedule", `${folder}/schedule.csv`),
        downloadLink("List of puzzles, to keep", `${folder}/manifest.json`))];
  }

  /** @param {Day[]} issues */
  #exportStep(issues) {
    const { series, range } = this.diary;
    const needsApproval = series?.approved_only && issues.some(({ puzzles }) =>
      puzzles.some(({ id, status }) => id && status !== "approved"));
    return step("Export and download", this.#made === "files",
      this.#made === "files" ? this.#downloads(range) : [
        remark(needsApproval ? "These can be exported once every puzzle is approved."
          : `The files go in ${this.clerk.folder}. A date keeps its puzzle and number, however ` +
            "often you export it."),
        this.#button(issues.length > 0 ? `Export ${plural(issues.length, "issue")}` : "Export",
          "files", () => this.#make("files"), !!needsApproval, "primary")]);
  }

  /** @param {string} label @param {string} id @param {() => unknown} run */
  #button(label, id, run, isOff = false, kind = "") {
    return button(label, run, { id: `export-${id}`, class: kind,
      disabled: isOff || !this.#issues?.length || this.clerk.working || !this.diary.isCurrent });
  }

  #describe() {
    const numbers = this.#issues?.map(({ puzzles }) => parseInt(puzzles[0].number));
    if (this.diary.faults.length > 0) return remark("Mend the fault above the calendar first.");
    if (!this.#hasDates()) return remark("Give both dates.");
    if (this.#trouble) return html("p", { class: "problem" }, this.#trouble);
    if (!numbers?.length) return remark(numbers ? "These dates have no issue." : "Counting…");
    const ends = new Set([numbers[0], numbers.at(-1)]);
    return remark(`${plural(numbers.length, "issue")}, No. ${[...ends].join(" to ")}`);
  }

  /** The dates' fields stay in place, as one that is being typed in cannot be put back. */
  #draw() {
    const active = document.activeElement;
    const hadFocus = this.#steps.contains(active) && !this.#dates.contains(active);
    const issues = this.#issues ?? [];
    fill(this.#summary, this.#describe());
    this.#dates.classList.toggle("done", issues.length > 0);
    this.#folder.placeholder = this.diary.series?.folder ?? "";
    while (this.#dates.nextSibling) this.#dates.nextSibling.remove();
    this.#steps.append(this.#proofStep(issues), this.#exportStep(issues));
    if (!hadFocus) return;
    this.#steps.tabIndex = -1;
    this.#steps.focus({ preventScroll: true });
    document.getElementById(active?.id ?? "")?.focus();
  }
}
