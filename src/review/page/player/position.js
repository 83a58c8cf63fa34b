/** Digits and candidates on a grid. A set of digits is a mask in which digit d is bit d - 1. */
import { sum } from "../words.js";
import { Lattice } from "./lattice.js";

/** @import {Puzzle, Step} from "../api.js" */
/** @typedef {{digits: number[], marks: number[]}} Position */

/** SYMBOLS[d] is how digit d is written. */
export const SYMBOLS = ".123456789ABCDEFG";

/** @param {number} digit */
export const bit = (digit) => (1 << digit) >> 1;

/** @param {number} size */
export const allDigits = (size) => (1 << size) - 1;

/** @param {number} mask */
export const digitsIn = (mask) => [...SYMBOLS].map((_, at) => at).filter((at) => mask & bit(at));

/** @param {string} text A puzzle string. */
export const parseGrid = (text) => [...text].map((symbol) => SYMBOLS.indexOf(symbol));

/**
 * Whether the digits so far break a sum. The server sends every other rule as a table, but a sum
 * has too many cases for one, and a reader's page has no server to ask.
 * @type {Record<string, (digits: number[], value?: number) => boolean>}
 */
const BREAKS_SUM = {
  cage: (digits, value) => digits.every(Boolean) && sum(digits) !== value,
  arrow: ([circle, ...shaft]) => circle > 0 &&
    (shaft.every(Boolean) ? sum(shaft) !== circle : sum(shaft) >= circle),
  sandwich(digits, value) {
    const [from, to] = [digits.indexOf(1), digits.indexOf(digits.length)].sort((a, b) => a - b);
    const filling = digits.slice(from + 1, to);
    return from >= 0 && filling.every(Boolean) && sum(filling) !== value;
  },
};

/** What a puzzle's houses, cages and marks allow. */
export class Rules {
  /** @param {Puzzle} puzzle */
  constructor({ size, grids, houses, cages = [], puzzle, apart = [], allowed, ties = [],
    marks = [] }) {
    const groups = [...[...houses, ...cages].map(({ cells }) => cells), ...apart];
    this.size = size;
    this.lattice = new Lattice({ size, grids });
    this.allowed = allowed;
    this.ties = ties;
    this.sums = [...cages.map((cage) => ({ kind: "cage", cells: cage.cells, value: cage.sum })),
      ...marks.filter(({ kind }) => kind in BREAKS_SUM)];
    this.givens = parseGrid(puzzle);
    this.peers = this.givens.map((_, cell) =>
      [...new Set(groups.filter((cells) => cells.includes(cell)).flat())]
        .filter((peer) => peer !== cell));
  }

  /** Whether its givens could be another puzzle's too, as a killer's often could. */
  get hasFewGivens() {
    return this.givens.filter(Boolean).length < this.size;
  }

  /** Every candidate that no filled peer rules out. @param {number[]} digits */
  candidates(digits) {
    return digits.map((digit, cell) => digit ? 0
      : this.peers[cell].reduce((mask, peer) => mask & ~bit(digits[peer]), allDigits(this.size)));
  }

  /** The cells that repeat a digit, or break a cage or a mark. @param {number[]} digits */
  clashes(digits) {
    const repeats = [...digits.keys()].filter((cell) =>
      digits[cell] && this.peers[cell].some((peer) => digits[peer] === digits[cell]));
    const misfits = [...digits.keys()].filter((cell) =>
      this.allowed && bit(digits[cell]) & ~this.allowed[cell]);
    const brokenTies = this.ties.filter(({ cells: [first, second], partners }) =>
      digits[first] && bit(digits[second]) & ~partners[digits[first] - 1]);
    const brokenSums = this.sums.filter(({ kind, cells, value }) =>
      BREAKS_SUM[kind](cells.map((cell) => digits[cell]), value));
    return new Set([...repeats, ...misfits,
      ...[...brokenTies, ...brokenSums].flatMap(({ cells }) => cells)]);
  }

  /**
   * The position that some steps lead to from these digits.
   * @param {number[]} start
   * @param {Step[]} steps
   * @returns {Position}
   */
  after(start, steps) {
    const digits = [...start];
    for (const placed of steps.flatMap(({ place }) => place))
      digits[this.lattice.cellOf(placed)] = placed.digit;
    const marks = this.candidates(digits);
    for (const gone of steps.flatMap(({ eliminate }) => eliminate))
      marks[this.lattice.cellOf(gone)] &= ~bit(gone.digit);
    return { digits, marks };
  }
}
