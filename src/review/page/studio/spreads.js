/** Which pages face each other, and the lines that show where a printer cuts and folds. */
import { svg } from "../dom.js";

/** @import {Book, Cover, Plan, Rect, Side} from "./api.js" */

/**
 * @typedef {object} Leaf A page or the cover.
 * @property {number | "cover"} page As the server counts them.
 * @property {string} name "Page 3"
 * @property {number} number As it is printed; 0 for the cover.
 * @property {Side | Cover} measures
 * @typedef {(Leaf | null)[]} Spread From left to right. The first and last pages face nothing.
 */

/** @type {(plan: Plan, before: number, word: string, book: Book) => Spread[]} */
function spreadsOfPlan(plan, before, word, { facing, binds_right: bindsRight }) {
  /** @type {Spread} */
  const leaves = Array.from({ length: plan.pages }, (_, index) => ({ page: before + index + 1,
    name: `${word} ${index + 1}`, number: index + 1, measures: index % 2 ? plan.even : plan.odd }));
  if (!facing) return leaves.map((leaf) => [leaf]);
  return Array.from({ length: Math.floor(plan.pages / 2) + 1 }, (_, index) => {
    const pair = [leaves[2 * index - 1] ?? null, leaves[2 * index] ?? null];
    return bindsRight ? pair.reverse() : pair;
  });
}

/** @param {Book} book */
export const spreadsOf = (book) => [
  ...spreadsOfPlan(book.interior, 0, "Page", book),
  ...book.solutions ? spreadsOfPlan(book.solutions, book.interior.pages, "Solutions", book) : [],
];

/** @type {(spread: Spread) => Leaf[]} */
export const leavesOf = (spread) => spread.filter((leaf) => leaf !== null);

/** @type {(rect: Rect, kind: string) => SVGElement} */
const outline = ([x, y, width, height], kind) => svg("rect", { class: kind, x, y, width, height });

/** @param {Rect} rect */
const figureOf = ([x, y, width, height]) => `M${x} ${y}h${width}v${height}h${-width}z`;

/** @param {Cover} cover */
function foldsOf({ back, spine, front, media }) {
  const edges = [back, spine, front].flatMap(({ face: [x, , width] }) => [x, x + width]);
  return edges.sort((a, b) => a - b).slice(1, -1)
    .map((x) => svg("line", { class: "fold", x1: x, x2: x, y1: 0, y2: media[3] }));
}

/** A cover's folds always show. @type {(measures: Side | Cover, all: boolean) => SVGElement[]} */
export function guidesOf(measures, all) {
  const isCover = "spine" in measures;
  const folds = isCover ? foldsOf(measures) : [];
  if (!all) return folds;
  const safe = isCover ? [measures.back.safe, measures.spine.safe, measures.front.safe]
    : [measures.margins];
  return [svg("path", { class: "bleed", d: figureOf(measures.media) + figureOf(measures.trim) }),
    outline(measures.trim, "trim"),
    ...safe.filter(([, , width]) => width > 0).map((rect) => outline(rect, "safe")), ...folds];
}
