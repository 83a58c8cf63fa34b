/** What stands beside the forms: a month or one issue, with the selected day under it. */
import { button, fill, html } from "../../dom.js";
import { askFor, textField } from "../dialogs.js";
import { iconButton } from "../icons.js";
import { addDays, addMonths, LIMITS, monthName, today } from "./dates.js";
import { DayBar, dayKeys } from "./day.js";
import { Issue } from "./issue.js";
import { Month } from "./month.js";

/** @import {Shortcut} from "../../keys.js" */
/** @import {SeriesDesk} from "./view.js" */

export class Board {
  notices = html("div", { class: "over" });
  marksRange = false;
  #showsIssue = false;
  #stage = html("div", { class: "pasteboard" });
  #name = button("", () => this.#askForDate(),
    { class: "plain month-name", title: "Go to a date" });
  #switches = ["Month", "Block"]
    .map((name, index) => button(name, () => this.showIssue(index > 0)));

  /** @param {SeriesDesk} desk */
  constructor(desk) {
    const diary = (this.diary = desk.previewer);
    this.month = new Month(diary, () => this.showIssue(true));
    this.issue = new Issue(diary);
    this.day = new DayBar(desk);
    this.element = html("div", { class: "viewer" },
      html("div", { class: "toolbar" }, html("div", { class: "joined" }, this.#switches),
        html("div", { class: "row" }, iconButton("back", "Previous", () => this.#turn(-1)),
          this.#name, iconButton("forward", "Next", () => this.#turn(1))),
        button("Today", () => diary.select(today()))),
      html("div", { class: "table" }, this.#stage, this.notices), this.day.element);
    for (const type of ["preview", "select"]) diary.addEventListener(type, () => this.show());
    desk.clerk.addEventListener("work", () => this.day.show());
    /** @type {Shortcut[]} */
    this.shortcuts = [
      { keys: ["ArrowLeft", "ArrowRight"], does: "The day before or after; ↑ and ↓ go by weeks",
        run: (key) => diary.select(addDays(diary.date, key === "ArrowLeft" ? -1 : 1)) },
      { keys: ["PageUp", "PageDown"], does: "The month before or after",
        run: (key) => diary.select(addMonths(diary.date, key === "PageUp" ? -1 : 1)) },
      { keys: ["t"], does: "Today", run: () => diary.select(today()) },
      { keys: ["g"], does: "Go to a date", run: () => this.#askForDate() },
      { keys: ["b"], does: "The day’s block, or back",
        run: () => this.showIssue(!this.#showsIssue) },
      { keys: ["Escape"], does: "The month",
        run: () => (this.showIssue(false), this.month.focus()) },
      ...dayKeys(desk),
    ];
  }

  /** @param {number} step */
  #turn(step) {
    const { date, series } = this.diary;
    const dates = series?.days.filter(({ blocks }) => blocks).map((day) => day.date) ?? [];
    const next = (step > 0 ? dates.find((each) => each > date)
      : dates.filter((each) => each < date).at(-1)) ?? addDays(date, step);
    this.diary.select(this.#showsIssue ? next : addMonths(date, step));
  }

  async #askForDate() {
    const date = textField("Date", this.diary.date, { type: "date", ...LIMITS, required: true });
    if (await askFor("Go to a date", [date], "Go", "")) this.diary.select(date.value);
  }

  /** A day with no issue gives way to the next that has one. @param {boolean} wanted */
  showIssue(wanted) {
    const hadFocus = this.#stage.contains(document.activeElement);
    this.#showsIssue = wanted;
    if (wanted && this.diary.day() && !this.diary.day()?.blocks) this.#turn(1);
    this.show();
    if (hadFocus) (wanted ? this.issue.element : this.month).focus();
  }

  show() {
    const shown = this.#showsIssue ? this.issue : this.month;
    if (shown.element.parentElement !== this.#stage) fill(this.#stage, shown.element);
    shown.show(this.marksRange);
    this.day.show();
    fill(this.#name, monthName(this.diary.date));
    this.#switches.forEach((each, index) =>
      each.setAttribute("aria-pressed", `${index > 0 === this.#showsIssue}`));
  }
}
