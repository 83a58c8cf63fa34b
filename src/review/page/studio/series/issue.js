/** One issue's blocks, as large as they fit. */
import { fill, html } from "../../dom.js";
import { sum } from "../../words.js";
import { sizeOf } from "../words.js";
import { fullDate } from "./dates.js";
import { blockPicture } from "./month.js";

/** @import {Block, Day} from "./api.js" */
/** @import {Diary} from "./diary.js" */

export class Issue {
  element = html("div", { class: "issue", tabindex: -1 });
  /** @type {Day | undefined} */
  #day;
  #asking = new AbortController();

  /** @param {Diary} diary */
  constructor(diary) {
    this.diary = diary;
  }

  /** @param {Day} day @param {Block[]} blocks */
  #draw({ date, state }, blocks) {
    const { style } = this.element;
    style.setProperty("--across", `${sum(blocks.map(({ width }) => width))}`);
    style.setProperty("--down", `${Math.max(...blocks.map(({ height }) => height))}`);
    style.setProperty("--count", `${blocks.length}`);
    fill(this.element, blocks.map((block) => {
      const picture = blockPicture(block, `A block of ${fullDate(date)}`);
      picture.style.setProperty("--points", `${block.width}`);
      return html("figure", {}, picture, html("figcaption", {}, sizeOf(block.width, block.height),
        state === "planned" && html("strong", {}, " · Sample digits")));
    }));
  }

  /** Digits show the look better than a blank grid does, so a planned issue gets stand-ins. */
  async show() {
    const day = this.diary.day();
    if (this.#day === (this.#day = day)) return;
    this.#asking.abort();
    if (!day?.blocks)
      return fill(this.element, day && html("p", {}, "There is no issue on this day."));
    if (day.state !== "planned") return this.#draw(day, day.blocks);
    const { signal } = (this.#asking = new AbortController());
    const series = await this.diary.look({ from: day.date, to: day.date }, "samples", signal)
      .catch(() => undefined);
    if (!signal.aborted) this.#draw(day, series?.days[0].blocks ?? day.blocks);
  }
}
