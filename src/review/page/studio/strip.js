/** Every page of a book, small, in a row. */
import { fill, html } from "../dom.js";
import { showLater } from "./pictures.js";
import { leavesOf } from "./spreads.js";

/** @import {Leaf, Spread} from "./spreads.js" */

const THUMB_PIXELS = 120;

export class Strip {
  element = html("div", { class: "filmstrip", role: "group", "aria-label": "All pages" });
  /** @type {HTMLElement[]} */
  #buttons = [];
  /** @type {Map<Leaf["page"], HTMLImageElement>} */
  #images = new Map();

  /** @param {(index: number) => void} choose */
  constructor(choose) {
    this.choose = choose;
  }

  /** A page keeps its old picture until the new one has come. @param {Leaf} leaf */
  #imageOf({ page, measures: { media } }) {
    const image = this.#images.get(page) ?? html("img", { alt: "", class: "later" });
    this.#images.set(page, image);
    image.style.aspectRatio = `${media[2]} / ${media[3]}`;
    return image;
  }

  /** @type {(spreads: Spread[], addressOf: (leaf: Leaf, pixels: number) => string) => void} */
  show(spreads, addressOf) {
    this.#buttons = spreads.map(leavesOf).map((leaves, index) =>
      html("button", { type: "button", tabindex: -1, onclick: () => this.choose(index),
        "aria-label": leaves.map(({ name }) => name).join(", ") },
      html("span", {}, leaves.map((leaf) =>
        showLater(this.#imageOf(leaf), addressOf(leaf, THUMB_PIXELS)))),
      leaves.map(({ number }) => number).join("–")));
    fill(this.element, this.#buttons);
  }

  /** @param {number} current Its index, or -1. */
  mark(current) {
    this.#buttons.forEach((each, index) => {
      each.setAttribute("aria-current", `${index === current}`);
      each.tabIndex = index === Math.max(current, 0) ? 0 : -1;
    });
    if (this.element.contains(document.activeElement)) this.#buttons[current]?.focus();
    this.#buttons[current]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
