/** Draws a position, and the step that is about to be taken in it. */
import { fill, html, svg } from "../dom.js";
import { SYMBOLS, cellOf, digitsIn } from "./position.js";

/** @import {Candidate, Link, Puzzle, Step} from "../api.js" */
/** @import {Attributes} from "../dom.js" */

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

/** The top left corner. @type {(cell: number, size: number) => [x: number, y: number]} */
const cornerOf = (cell, size) => [(cell % size) * CELL, Math.floor(cell / size) * CELL];

/** @type {(cells: Iterable<number>, size: number, style: string) => Element} */
const shade = (cells, size, style) => svg("path", { class: style,
  d: [...new Set(cells)].map((cell) => `M${cornerOf(cell, size)}h${CELL}v${CELL}h-${CELL}z`)
    .join("") });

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
 * @param {Puzzle} _
 */
function rulers({ size, margin }) {
  const [x, y] = margin ? [size * CELL + 13, size * CELL + 13] : [-13, -11];
  return svg("g", { class: "ruler" }, Array.from({ length: size }, (_, index) => [
    svg("text", { x: (index + 0.5) * CELL, y }, index + 1),
    svg("text", { x, y: (index + 0.5) * CELL }, index + 1),
  ]).flat());
}

/** Pencil marks keep clear of a cage's sum and dashes, and of marks on edges. @param {Puzzle} _ */
function markBoxOf({ cages, marks }) {
  if (cages) return { x: 11, y: 15, side: 38 };
  return marks ? { x: 8, y: 8, side: 44 } : { x: 3, y: 3, side: 54 };
}

export class Board {
  /** @param {Puzzle} puzzle */
  constructor(puzzle, label = "Sudoku grid") {
    const [before, after] = puzzle.margin ? [puzzle.margin + EDGE, MARGIN] : [MARGIN, EDGE];
    const side = before + puzzle.size * CELL + after;
    this.puzzle = puzzle;
    this.size = puzzle.size;
    this.markColumns = Math.ceil(Math.sqrt(this.size));
    this.markBox = markBoxOf(puzzle);
    this.pitch = this.markBox.side / this.markColumns;
    const [ground, lines] = layersOf(puzzle);
    this.under = svg("g");
    this.over = svg("g");
    const arrowhead = svg("marker", { id: "arrowhead", viewBox: "0 0 8 8", refX: 7, refY: 4,
      markerWidth: 5, markerHeight: 5, orient: "auto" }, svg("path", { d: "M0 0L8 4L0 8z" }));
    this.element = svg("svg", { class: puzzle.marks ? "board marked" : "board", role: "img",
      "aria-label": label, viewBox: `${-before} ${-before} ${side} ${side}` },
    arrowhead, shade([...puzzle.puzzle].keys(), this.size, "paper"), ground,
    this.under, lines, rulers(puzzle), this.over);
  }

  /** The cell under a pointer, or -1. @param {PointerEvent} event */
  cellAt({ clientX, clientY }) {
    const toGrid = /** @type {SVGSVGElement} */ (this.element).getScreenCTM()?.inverse();
    const point = new DOMPoint(clientX, clientY).matrixTransform(toGrid);
    const [col, row] = [Math.floor(point.x / CELL), Math.floor(point.y / CELL)];
    return Math.min(col, row) >= 0 && Math.max(col, row) < this.size ? row * this.size + col : -1;
  }

  /** The middle of a pencil mark. @type {(cell: number, digit: number) => [number, number]} */
  markAt(cell, digit) {
    const [x, y] = cornerOf(cell, this.size);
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
        [`${cellOf(candidate, this.size)}:${candidate.digit}`, role])));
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
      [from, to].map((end) => this.markAt(cellOf(end, this.size), end.digit));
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
    const [x, y] = cornerOf(cell, this.size);
    const style = this.puzzle.puzzle[cell] === "." ? foundBy?.[cell] ?? "entered" : "given";
    return this.symbol(digits[cell], [x + CELL / 2, y + CELL / 2 + 1], PICTURE_SIDE,
      { "data-cell": cell, class: `digit ${style} ${clashes?.has(cell) ? "clash" : ""}` });
  }

  /** @type {(cell: number, rank: number) => Element} */
  badge(cell, rank) {
    const [x, y] = cornerOf(cell, this.size);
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
    const twins = cells.filter((cell) => digits[cell] && digits[cell] === digits[selected]);
    fill(this.under, areas.map((area) => shade(area, this.size, "house")),
      shade(twins, this.size, "twin"), shade(clashes, this.size, "clashing"),
      shade(step?.place.map((placed) => cellOf(placed, this.size)) ?? [], this.size, "placing"),
      shade(suspects.slice(1), this.size, "suspect"),
      shade(suspects.slice(0, 1), this.size, "likeliest"),
      selected >= 0 && shade([selected], this.size, "selected"));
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
