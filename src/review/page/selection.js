/**
 * Which rows of a list a decision applies to: those that are ticked and on show, or else the one
 * that the user points at. A decision on ticked rows leaves nothing pointed at, so that a second
 * press finds no puzzle to fall on.
 */
import { recall, remember } from "./memory.js";

/**
 * The puzzles that a decision is for. `take` is called as it is sent. `giveBack` is called if it
 * fails, and says whether these puzzles are the user's choice again.
 * @typedef {{ids: string[], take: () => void, giveBack: () => boolean}} Choice
 */

/** Counts the user's choices, so that a late failure does not disturb a newer one. */
let choices = 0;

export class Selection {
  /**
   * @param {string} list Names the list; its ticks are kept over all its pages.
   * @param {string[]} ids Of the rows on show.
   * @param {() => void} show
   */
  constructor(list, ids, show) {
    this.key = `ticks ${list}`;
    this.ids = ids;
    this.show = show;
    this.cursor = 0;
    this.isPointing = true;
  }

  /** @returns {string[]} */
  get ticked() {
    return recall(this.key, []);
  }

  get tickedHere() {
    const { ticked } = this;
    return this.ids.filter((id) => ticked.includes(id));
  }

  get targets() {
    const { tickedHere } = this;
    return tickedHere.length === 0 && this.isPointing ? [this.ids[this.cursor]] : tickedHere;
  }

  /** @type {(ids: string[], isTicked: boolean) => void} */
  tick(ids, isTicked) {
    const others = this.ticked.filter((id) => !ids.includes(id));
    remember(this.key, isTicked ? [...others, ...ids] : others);
    this.isPointing = false;
    this.show();
  }

  /** @param {string[]} ids Ticked, unless they all are already. */
  toggle(ids) {
    const { ticked } = this;
    choices++;
    this.tick(ids, !ids.every((id) => ticked.includes(id)));
  }

  /** @param {number} row */
  point(row) {
    choices++;
    this.cursor = Math.max(0, Math.min(row, this.ids.length - 1));
    this.isPointing = true;
    this.show();
  }

  /** @returns {Choice} */
  choose() {
    const { targets: ids, tickedHere } = this;
    const madeAt = choices;
    /** @param {boolean} isTicked */
    const mark = (isTicked) => tickedHere.length > 0 && this.tick(ids, isTicked);
    return {
      ids,
      take: () => mark(false),
      giveBack() {
        if (choices === madeAt) mark(true);
        return choices === madeAt;
      },
    };
  }
}
