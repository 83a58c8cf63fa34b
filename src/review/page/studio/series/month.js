/** A month as a grid of days, each with its blocks. */
import { fill, html } from "../../dom.js";
import { addDays, datesIn, fullDate, monthName, monthOf, sheetOf, today, WEEK, weekdayName }
  from "./dates.js";
import { puzzleBadge, puzzleWords, stageBadge, stageName, stageOf } from "./words.js";

/** @import {Block, Day} from "./api.js" */
/** @import {Diary} from "./diary.js" */

const MOST_IN_A_CELL = 2;

/** As an image, in which nothing can run. @param {Block} block */
export const blockPicture = ({ svg }, alt = "") =>
  html("img", { alt, draggable: "false", src: `data:image/svg+xml,${encodeURIComponent(svg)}` });

/** @type {(date: string, day?: Day) => string} */
const spoken = (date, day) => [fullDate(date), day && stageName(day), day?.special && "special",
  ...day?.puzzles.map((slot) => `No. ${slot.number} ${puzzleWords(slot)}`) ?? []]
  .filter(Boolean).join(", ");

/** @param {Day} day */
function contentsOf(day) {
  const { puzzles, blocks = [], special, departure, state } = day;
  const more = puzzles.length - MOST_IN_A_CELL;
  return [
    html("span", { class: "issue-number" }, puzzles.length > 0 &&
      `No. ${parseInt(puzzles[0].number)}`,
    special && puzzles.length > 0 && html("b", { title: "A special date" }, " ★"),
    departure && state !== "cancelled" && html("b", { title: "It differs from the plan" }, " ≠")),
    html("span", { class: "blocks" },
      blocks.slice(0, MOST_IN_A_CELL).map((one) => blockPicture(one))),
    html("span", { class: "about" },
      puzzles.slice(0, MOST_IN_A_CELL).map((slot) => puzzleBadge(slot, true)),
      more > 0 && html("span", {}, `and ${more} more`),
      state !== "planned" && stageBadge(day)),
  ];
}

export class Month {
  element = html("div", { class: "month", role: "grid", onkeydown: (event) => this.#step(event) });
  /** @type {Map<string, HTMLElement>} */
  #cells = new Map();
  #drawn = {};
  #name = "";

  /** @param {Diary} diary @param {() => void} open Shows the selected day by itself. */
  constructor(diary, open) {
    this.diary = diary;
    this.open = open;
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const days = { ArrowUp: -WEEK, ArrowDown: WEEK }[event.key];
    if (!days) return;
    event.preventDefault();
    this.diary.select(addDays(this.diary.date, days));
  }

  /** @param {string} date */
  #cell(date) {
    const { diary } = this;
    const day = diary.day(date);
    const isOutside = monthOf(date).from !== monthOf(diary.date).from;
    const cell = html("button", { type: "button", role: "gridcell", "data-date": date,
      "data-stage": day && stageOf(day), class: isOutside && "outside",
      "aria-label": spoken(date, day), "aria-current": date === today() && "date",
      onclick: () => date === diary.date && day?.blocks ? this.open() : diary.select(date) },
    html("span", { class: "day-number" }, Number(date.slice(-2))), day && contentsOf(day));
    this.#cells.set(date, cell);
    return cell;
  }

  #draw() {
    const dates = datesIn(sheetOf(this.diary.date));
    const weeks =
      dates.flatMap((_, index) => index % WEEK ? [] : [dates.slice(index, index + WEEK)]);
    this.#cells.clear();
    this.element.setAttribute("aria-label", this.#name);
    fill(this.element,
      html("div", { role: "row" }, weeks[0].map((date) =>
        html("span", { role: "columnheader" }, weekdayName(date)))),
      weeks.map((week) => html("div", { role: "row" }, week.map((date) => this.#cell(date)))));
  }

  /** @param {boolean} marksRange Whether to show which dates would be exported. */
  show(marksRange) {
    const { series = {}, date, range } = this.diary;
    const hadFocus = this.element.contains(document.activeElement);
    const isNew = this.#name !== (this.#name = monthName(date));
    if (this.#drawn !== (this.#drawn = series) || isNew) this.#draw();
    for (const [own, cell] of this.#cells) {
      cell.setAttribute("aria-selected", `${own === date}`);
      cell.classList.toggle("in-range", marksRange && own >= range.from && own <= range.to);
      cell.tabIndex = own === date ? 0 : -1;
    }
    if (hadFocus) this.focus();
  }

  focus() {
    this.#cells.get(this.diary.date)?.focus();
  }
}
