/** Draws a position, and the step that is about to be taken in it. */
import { fill, html, svg } from "../dom.js";
import { ENGLISH } from "./labels.js";
import { Lattice } from "./lattice.js";
import { SYMBOLS, digitsIn } from "./position.js";
import { Zoom } from "./zoom.js";

/** @import {Candidate, Link, Puzzle, Step} from "../api.js" */
/** @import {Attributes} from "../dom.js" */
/** @import {Words} from "./labels.js" */
/** @import {Square} from "./lattice.js" */

/**
 * @typedef {object} Scene
 * @property {number[]} digits
 * @property {number[]} [marks]
 * @property {Step} [step]
 * @property {Link[]} [trodden] The links of a chain that come before those of `step`.
 * @property {number[]} [suspects] Givens that may be mistyped, the likeliest first.
 * @property {(string | null)[]} [foundBy] How each filled cell was solved.
 * @property {number} [selected]
 * @property {Set<number>} [clashes]
 */

/** A cell's side, in the units of the server's drawing. */
const CELL = 60;
const MARGIN = 24;
const EDGE = 3;
const PICTURE_SIDE = 46;
const LARGEST_SIZE = 16;

/** The server's drawing, as the tints that go under highlights and the rest. @param {Puzzle} _ */
function layersOf({ drawing, drawing_error: problem }) {
  if (!drawing) throw new Error(problem);
  const items = drawing.map(({ text, ...attributes }) =>
    svg(text ? "text" : "path", { fill: "none", ...attributes }, text));
  const ground = items.splice(0, drawing.findIndex(({ stroke }) => stroke));
  return [ground, items].map((layer) => svg("g", { class: "drawing" }, layer));
}

/**
 * Row and column numbers, for finding the cells that a step names. They go below and to the right
 * where the puzzle has numbers of its own outside.
 * @type {(square: Square, areFar: boolean) => Element[]}
 */
function rulers({ row, col, side }, areFar) {
  const [across, down] = areFar ? [side * CELL + 13, side * CELL + 13] : [-13, -11];
  return Array.from({ length: side }, (_, index) => [
    svg("text", { x: (col + index - 0.5) * CELL, y: (row - 1) * CELL + down }, col + index),
    svg("text", { x: (col - 1) * CELL + across, y: (row + index - 0.5) * CELL }, row + index),
  ]).flat();
}

/** Pencil marks keep clear of a cage's sum and dashes, and of marks on edges. @param {Puzzle} _ */
function markBoxOf({ cages, marks }) {
  if (cages) return { x: 11, y: 15, side: 38 };
  return marks ? { x: 8, y: 8, side: 44 } : { x: 3, y: 3, side: 54 };
}

export class Board {
  /**
   * @param {Puzzle} puzzle
   * @param {{label?: string, words?: Words, isRuled?: boolean}} options
   */
  constructor(puzzle, { label = "Sudoku grid", words = ENGLISH, isRuled = true } = {}) {
    this.puzzle = puzzle;
    this.size = puzzle.size;
    this.lattice = new Lattice(puzzle);
    this.zoom = new Zoom(this.lattice, words, () => this.frame());
    this.ruler = isRuled && svg("g", { class: "ruler" });
    this.markColumns = Math.ceil(Math.sqrt(this.size));
    this.markBox = markBoxOf(puzzle);
    this.pitch = this.markBox.side / this.markColumns;
    const [ground, lines] = layersOf(puzzle);
    this.under = svg("g");
    this.over = svg("g");
    const arrowhead = svg("marker", { id: "arrowhead", viewBox: "0 0 8 8", refX: 7, refY: 4,
      markerWidth: 5, markerHeight: 5, orient: "auto" }, svg("path", { d: "M0 0L8 4L0 8z" }));
    this.pane = svg("svg", {}, this.shade(this.lattice.spots.keys(), "paper"), ground,
      this.under, lines, this.over);
    this.element = svg("svg", { class: puzzle.marks ? "board marked" : "board", role: "img",
      "aria-label": label }, arrowhead, this.pane, this.ruler);
    this.zoom.choose(this.zoom.every);
  }

  /** Crops the picture to the grids on show. */
  frame() {
    const square = this.lattice.squareRound(this.zoom.shown);
    const margin = this.puzzle.margin ?? 0;
    /** @type {(before: number, after: number) => number[]} */
    const boxWith = (before, after) => [(square.col - 1) * CELL - before,
      (square.row - 1) * CELL - before, ...Array(2).fill(before + square.side * CELL + after)];
    const [x, y, width, height] = boxWith(margin + EDGE / 2, EDGE / 2);
    const viewBox = `${x} ${y} ${width} ${height}`;
    for (const [name, value] of Object.entries({ x, y, width, height, viewBox }))
      this.pane.setAttribute(name, `${value}`);
    const ruled = margin ? boxWith(margin + EDGE, MARGIN) : boxWith(MARGIN, EDGE);
    const outer = this.ruler ? ruled : boxWith(margin + EDGE, EDGE);
    this.element.setAttribute("viewBox", outer.join(" "));
    this.element.classList.toggle("wide-view", square.side > LARGEST_SIZE);
    if (this.ruler) fill(this.ruler, rulers(square, margin > 0));
  }

  /** The top left corner. @type {(cell: number) => [x: number, y: number]} */
  cornerOf(cell) {
    const { row, col } = this.lattice.spots[cell];
    return [(col - 1) * CELL, (row - 1) * CELL];
  }

  /** @type {(cells: Iterable<number>, style: string) => Element} */
  shade(cells, style) {
    return svg("path", { class: style, d: [...new Set(cells)]
      .map((cell) => `M${this.cornerOf(cell)}h${CELL}v${CELL}h-${CELL}z`).join("") });
  }

  /** The cell under a pointer, or -1. @param {PointerEvent} event */
  cellAt({ clientX, clientY }) {
    const toGrid = /** @type {SVGSVGElement} */ (this.element).getScreenCTM()?.inverse();
    const point = new DOMPoint(clientX, clientY).matrixTransform(toGrid);
    const spot = { row: Math.floor(point.y / CELL) + 1, col: Math.floor(point.x / CELL) + 1 };
    const { row, col, side } = this.lattice.squareRound(this.zoom.shown);
    const isShown = [spot.row - row, spot.col - col].every((at) => at >= 0 && at < side);
    return isShown ? this.lattice.cellOf(spot) : -1;
  }

  /** The middle of a pencil mark. @type {(cell: number, digit: number) => [number, number]} */
  markAt(cell, digit) {
    const [x, y] = this.cornerOf(cell);
    const rowPitch = this.markBox.side / Math.ceil(this.size / this.markColumns);
    return [x + this.markBox.x + (((digit - 1) % this.markColumns) + 0.5) * this.pitch,
      y + this.markBox.y + (Math.floor((digit - 1) / this.markColumns) + 0.5) * rowPitch];
  }

  /**
   * A digit, or what stands for it. The side is a picture's.
   * @type {(digit: number, middle: number[], side: number, attributes: Attributes) => Element}
   */
  symbol(digit, [x, y], side, attributes) {
    const { pictures, symbols } = this.puzzle;
    return pictures ? svg("image", { x: x - side / 2, y: y - side / 2, width: side, height: side,
      href: pictures[digit - 1], ...attributes })
      : svg("text", { x, y, ...attributes }, symbols?.[digit - 1] ?? SYMBOLS[digit]);
  }

  /** @type {(cell: number, digit: number, role?: string) => Element} */
  mark(cell, digit, role) {
    const [x, y] = this.markAt(cell, digit);
    const r = Math.min(this.pitch / 2, 9.5);
    return svg("g", { class: `mark ${role ?? ""}` },
      role && (role === "place" || role === "third"
        ? svg("rect", { x: x - r, y: y - r, width: 2 * r, height: 2 * r, rx: 2 })
        : svg("circle", { cx: x, cy: y, r })),
      this.symbol(digit, [x, y], this.pitch, { "font-size": Math.min(this.pitch * 0.85, 14) }),
      role === "eliminate" && svg("path", { d: `M${x - r} ${y + r}L${x + r} ${y - r}` }));
  }

  /** Each mark, and its part in the step. @param {Scene} scene */
  marks({ marks = [], step }) {
    const linked = step?.links.flatMap(({ from, to }) => [from, to]) ?? [];
    const [second, third] = step?.part_ends ?? [];
    const parts = step ? { pattern: [...step.pattern, ...linked],
      second: step.pattern.slice(second ?? Infinity), third: step.pattern.slice(third ?? Infinity),
      eliminate: step.eliminate, place: step.place } : {};
    const roles = new Map(Object.entries(parts).flatMap(([role, candidates]) =>
      candidates.map((/** @type {Candidate} */ candidate) =>
        [`${this.lattice.cellOf(candidate)}:${candidate.digit}`, role])));
    return marks.flatMap((mask, cell) =>
      digitsIn(mask).map((digit) => this.mark(cell, digit, roles.get(`${cell}:${digit}`))));
  }

  /**
   * A slight curve keeps an arrow off the marks that lie between its ends. The parts of a pattern
   * are joined by plain lines.
   * @type {(link: Link, isPlain?: boolean) => Element | false}
   */
  arrow({ from, to }, isPlain = false) {
    const [[x1, y1], [x2, y2]] =
      [from, to].map((end) => this.markAt(this.lattice.cellOf(end), end.digit));
    const length = Math.hypot(x2 - x1, y2 - y1);
    const gap = this.pitch / 2;
    const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
    const bend = Math.min(length / 6, CELL / 3);
    return length > 3 * gap && svg("path", { class: `link ${to.on || isPlain ? "on" : "off"}`,
      "marker-end": isPlain ? "none" : "url(#arrowhead)",
      d: `M${x1 + dx * gap} ${y1 + dy * gap}Q${(x1 + x2) / 2 - dy * bend} ` +
        `${(y1 + y2) / 2 + dx * bend} ${x2 - dx * gap} ${y2 - dy * gap}` });
  }

  /** @type {(cell: number, scene: Scene) => Element} */
  digit(cell, { digits, foundBy, clashes }) {
    const [x, y] = this.cornerOf(cell);
    const style = this.puzzle.puzzle[cell] === "." ? foundBy?.[cell] ?? "entered" : "given";
    return this.symbol(digits[cell], [x + CELL / 2, y + CELL / 2 + 1], PICTURE_SIDE,
      { "data-cell": cell, class: `digit ${style} ${clashes?.has(cell) ? "clash" : ""}` });
  }

  /** @type {(cell: number, rank: number) => Element} */
  badge(cell, rank) {
    const [x, y] = this.cornerOf(cell);
    return svg("g", { class: "mark badge", "data-cell": cell },
      svg("circle", { cx: x + CELL - 11, cy: y + 11, r: 9 }),
      svg("text", { x: x + CELL - 11, y: y + 11 }, rank));
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { digits, step, selected = -1, clashes = [], suspects = [] } = scene;
    const cells = [...digits.keys()];
    const houses = step?.houses.map((house) => this.puzzle.houses[house].cells) ?? [];
    const areas = step ? [...houses, ...step.cages, step.marked].filter((area) => area.length) : [];
    const alike = cells.filter((cell) => digits[cell] && digits[cell] === digits[selected]);
    this.zoom.follow(step, selected);
    fill(this.under, areas.map((area) => this.shade(area, "house")),
      this.shade(alike, "alike"), this.shade(clashes, "clashing"),
      this.shade(step?.place.map((placed) => this.lattice.cellOf(placed)) ?? [], "placing"),
      this.shade(suspects.slice(1), "suspect"),
      this.shade(suspects.slice(0, 1), "likeliest"),
      selected >= 0 && this.shade([selected], "selected"));
    fill(this.over, cells.filter((cell) => digits[cell]).map((cell) => this.digit(cell, scene)),
      svg("g", { class: "trodden" }, scene.trodden?.map((link) => this.arrow(link))),
      step?.links.map((link) => this.arrow(link, step.part_ends.length > 0)), this.marks(scene),
      suspects.map((cell, rank) => this.badge(cell, rank + 1)));
  }
}

/** What the marks on a step's picture mean. */
export function stepLegend() {
  /** @type {(style: string, sample: string, text: string) => Element} */
  const entry = (style, sample, text) =>
    html("span", {},
      html("span", { class: `sample ${style}`, "aria-hidden": "true" }, sample), text);
  return [
    html("p", { class: "legend" }, entry("pattern", "5", "Pattern"),
      entry("second", "5", "Its second part"), entry("third", "5", "Its third"),
      entry("eliminate", "5", "Eliminated"), entry("place", "5", "Placed"),
      entry("link", "⟶", "Makes true"), entry("link", "⇢", "Makes false")),
    html("p", { class: "legend" }, "Found by:", entry("single", "5", "Singles"),
      entry("reduction", "5", "Eliminations"), entry("chain", "5", "Chains"),
      entry("trial", "5", "Trial")),
  ];
}
