/** A book's facing pages or its cover, with zoom and guides. The server draws every page. */
import { button, fill, html, svg } from "../dom.js";
import { recall, remember } from "../memory.js";
import { addressOf, call, isMissing } from "../requests.js";
import { iconButton } from "./icons.js";
import { guidesOf, leavesOf, spreadsOf } from "./spreads.js";
import { Strip } from "./strip.js";

/** @import {Shortcut} from "../keys.js" */
/** @import {Book} from "./api.js" */
/** @import {Leaf, Spread} from "./spreads.js" */

const ZOOMS = [1, 1.5, 2, 3, 4];
const PADDING = 20;
const SWIPE_PIXELS = 60;
/** A picture's width is a multiple of this, so that resizing the window seldom asks for another. */
const PIXEL_STEP = 250;
const MOST_PIXELS = 4000;
const BUSY = 503;

export class Viewer {
  /** @type {Book | undefined} */
  book;
  /** Each gives what to lay over a page, in its points. @type {((leaf: Leaf) => SVGElement[])[]} */
  overlays = [(leaf) => guidesOf(leaf.measures, this.#showsGuides)];
  notices = html("div", { class: "over" });

  /** @type {Spread[]} */
  #spreads = [];
  #page = 1;
  #zoom = 0;
  #showings = 0;
  #showsCover = false;
  #showsGuides = recall("guides", false);
  #images = [html("img", { draggable: "false" }), html("img", { draggable: "false" })];
  #spread = html("div", { class: "spread-of-pages" });
  #stage = html("div", { class: "pasteboard", tabindex: 0, role: "group", "aria-label": "Preview" },
    this.#spread);
  #strip = new Strip((index) => this.#goToSpread(index));
  #parts = html("select", { "aria-label": "Go to", onchange: () => this.goTo(+this.#parts.value) });
  #buttons = {
    pages: button("Pages", () => this.showCover(false)),
    cover: button("Cover", () => this.showCover(true)),
    guides: button("Guides", () => this.#toggleGuides(),
      { title: "Margins, bleed and safe areas" }),
    fit: button("Fit", () => this.#zoomBy(-ZOOMS.length), { class: "plain", title: "Fit" }),
  };
  #legend = html("div", { class: "legend guides" }, ["bleed", "trim", "safe", "fold"].map((kind) =>
    html("span", { class: kind }, kind === "safe" ? "margins and safe area" : kind)));

  /** @type {Shortcut[]} */
  shortcuts = [
    { keys: ["ArrowLeft", "PageUp"], does: "The pages before", run: () => this.#turn(-1) },
    { keys: ["ArrowRight", "PageDown"], does: "The next pages", run: () => this.#turn(1) },
    { keys: ["Home"], does: "The first page", run: () => this.goTo(1) },
    { keys: ["End"], does: "The last page", run: () => this.#turn(this.#spreads.length) },
    { keys: ["c"], does: "The cover, or the pages", run: () => this.showCover(!this.#showsCover) },
    { keys: ["g"], does: "Guides", run: () => this.#toggleGuides() },
    { keys: ["+", "="], does: "Zoom in", run: () => this.#zoomBy(1) },
    { keys: ["-"], does: "Zoom out", run: () => this.#zoomBy(-1) },
    { keys: ["0"], does: "Fit the pages", run: () => this.#zoomBy(-ZOOMS.length) },
  ];

  /**
   * @param {string} path The layout's.
   * @param {() => unknown} onLost Called if the server no longer holds the book.
   */
  constructor(path, onLost) {
    this.path = path;
    for (const image of this.#images)
      image.onerror = () => call(image.src).catch((error) => {
        if (isMissing(error)) onLost();
        else if (error.code !== BUSY) throw error;
      });
    this.#page = recall(`page ${path}`, 0);
    const { pages, cover, guides, fit } = this.#buttons;
    this.element = html("div", { class: "viewer" },
      html("div", { class: "toolbar" }, html("div", { class: "joined" }, pages, cover),
        html("div", { class: "row turning" },
          iconButton("back", "Previous pages", () => this.#turn(-1)), this.#parts,
          iconButton("forward", "Next pages", () => this.#turn(1))),
        html("div", { class: "row" }, iconButton("minus", "Zoom out", () => this.#zoomBy(-1)), fit,
          iconButton("plus", "Zoom in", () => this.#zoomBy(1)), guides)),
      html("div", { class: "table" }, this.#stage, this.notices, this.#legend),
      this.#strip.element);
    new ResizeObserver(() => this.draw()).observe(this.#stage, { box: "border-box" });
    this.#turnBySwiping();
  }

  #turnBySwiping() {
    let start = 0;
    this.#stage.addEventListener("touchstart", ({ touches }) => (start = touches[0].clientX),
      { passive: true });
    this.#stage.addEventListener("touchend", ({ changedTouches }) => {
      const moved = start - changedTouches[0].clientX;
      if (this.#zoom === 0 && Math.abs(moved) > SWIPE_PIXELS) this.#turn(Math.sign(moved));
    });
  }

  /** @param {Book} book */
  show(book) {
    const { outline, pages } = book.interior;
    this.book = book;
    this.#showings++;
    this.#spreads = spreadsOf(book);
    // A third of the way in, a book has puzzles, which show its look best.
    this.#page ||= Math.ceil(pages / 3);
    this.element.classList.toggle("in-black", !book.in_colour);
    const parts = [{ title: "Start", page: 1 }, ...outline,
      ...book.solutions ? [{ title: "Solutions", page: pages + 1 }] : []];
    fill(this.#parts, parts.map(({ title, page }) => html("option", { value: page }, title)));
    this.#strip.show(this.#spreads, (leaf, pixels) => this.#addressOf(leaf, pixels));
    this.draw();
  }

  /** @param {number} page As the server counts them. */
  goTo(page) {
    this.#page = page;
    remember(`page ${this.path}`, page);
    this.showCover(false);
  }

  /** Turns to where a change shows, unless that is in view. @param {string} at The key's path. */
  follow(at) {
    const [, place] = Object.entries(this.book?.places ?? {})
      .find(([path]) => `${at}/`.startsWith(`${path}/`)) ?? [];
    const pages = leavesOf(this.#spreads[this.#index()]).map(({ page }) => Number(page));
    if (place && !pages.some((page) => page >= place[0] && page <= place[1])) this.goTo(place[0]);
  }

  /** @param {boolean} showsCover */
  showCover(showsCover) {
    this.#showsCover = showsCover;
    this.draw();
  }

  #index() {
    const index = this.#spreads.findIndex((each) => each.some((leaf) => leaf?.page === this.#page));
    return index < 0 ? this.#spreads.length - 1 : index;
  }

  /** @param {number} index */
  #goToSpread(index) {
    const spread = this.#spreads[Math.max(0, Math.min(index, this.#spreads.length - 1))];
    if (spread) this.goTo(Math.max(...leavesOf(spread).map(({ page }) => Number(page))));
  }

  /** @param {number} steps */
  #turn(steps) {
    this.#goToSpread(this.#index() + (this.#showsCover ? 0 : steps));
  }

  /** Keeps the middle of the view where it is. @param {number} steps */
  #zoomBy(steps) {
    const stage = this.#stage;
    const x = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
    const y = (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
    this.#zoom = Math.max(0, Math.min(this.#zoom + steps, ZOOMS.length - 1));
    this.draw();
    stage.scrollTo(x * stage.scrollWidth - stage.clientWidth / 2,
      y * stage.scrollHeight - stage.clientHeight / 2);
  }

  #toggleGuides() {
    remember("guides", (this.#showsGuides = !this.#showsGuides));
    this.draw();
  }

  /** @type {(leaf: Leaf, width: number) => string} */
  #addressOf({ page }, width) {
    return addressOf("book/page", { path: this.path, page, revision: this.#showings, width });
  }

  /** Without guides, a page is shown as it will be cut. @param {Leaf} leaf */
  #areaOf({ measures }) {
    return this.#showsGuides ? measures.media : measures.trim;
  }

  /** @type {(leaf: Leaf, image: HTMLImageElement, scale: number) => HTMLElement} */
  #drawLeaf(leaf, image, scale) {
    const [x, y, width, height] = this.#areaOf(leaf);
    const [, , fullWidth, fullHeight] = leaf.measures.media;
    const pixels = Math.ceil(fullWidth * scale * devicePixelRatio / PIXEL_STEP) * PIXEL_STEP;
    const address = this.#addressOf(leaf, Math.min(pixels, MOST_PIXELS));
    if (image.getAttribute("src") !== address)
      Object.assign(image, { src: address, alt: leaf.name });
    const sheet = html("div", { class: "sheet" }, image,
      svg("svg", { viewBox: leaf.measures.media.join(" ") },
        this.overlays.flatMap((overlay) => overlay(leaf))));
    Object.assign(sheet.style, { left: `${-x * scale}px`, top: `${-y * scale}px`,
      width: `${fullWidth * scale}px`, height: `${fullHeight * scale}px` });
    const element = html("div", { class: leaf.page === "cover" ? "leaf cover" : "leaf" }, sheet);
    Object.assign(element.style, { width: `${width * scale}px`, height: `${height * scale}px` });
    return element;
  }

  /** @param {Spread} spread */
  #drawSpread(spread) {
    const [, , width, height] = this.#areaOf(leavesOf(spread)[0]);
    const scale = ZOOMS[this.#zoom] * Math.max(0.1, Math.min(
      (this.#stage.offsetWidth - 2 * PADDING) / (width * spread.length),
      (this.#stage.offsetHeight - 2 * PADDING) / height));
    fill(this.#spread, spread.map((leaf, index) => {
      if (leaf) return this.#drawLeaf(leaf, this.#images[index], scale);
      const gap = html("div");
      gap.style.width = `${width * scale}px`;
      return gap;
    }));
  }

  draw() {
    const { pages, cover, guides, fit } = this.#buttons;
    pages.setAttribute("aria-pressed", `${!this.#showsCover}`);
    cover.setAttribute("aria-pressed", `${this.#showsCover}`);
    guides.setAttribute("aria-pressed", `${this.#showsGuides}`);
    fill(fit, this.#zoom ? `${ZOOMS[this.#zoom]}×` : "Fit");
    this.#legend.hidden = !this.#showsGuides;
    if (!this.book) return;
    const measures = this.book.cover;
    const index = this.#index();
    const last = Math.max(...leavesOf(this.#spreads[index]).map(({ page }) => Number(page)));
    this.#parts.selectedIndex =
      [...this.#parts.options].filter(({ value }) => Number(value) <= last).length - 1;
    this.#strip.mark(this.#showsCover ? -1 : index);
    if (!this.#showsCover) this.#drawSpread(this.#spreads[index]);
    else if (measures) this.#drawSpread([{ page: "cover", name: "Cover", number: 0, measures }]);
    else fill(this.#spread, html("p", { class: "muted" }, "The cover cannot be drawn yet."));
  }
}
