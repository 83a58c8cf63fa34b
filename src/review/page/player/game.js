/** The state of a test solve, kept in the browser's storage so that it survives a reload. */
import { randomName } from "../words.js";
import { Rules, bit, parseGrid } from "./position.js";

/** @import {Puzzle} from "../api.js" */
/** @import {Position} from "./position.js" */

/**
 * @typedef {[cell: number, digit: number, marks: number]} Change A cell's whole contents.
 * @typedef {[milliseconds: number, ...Change]} Move
 * @typedef {Position & {past: Change[][], future: Change[][], moves: Move[], elapsed: number,
 *   hints: number, mistakes: number, attempt: number, isPaused: boolean, isPartial: boolean,
 *   isClosed: boolean, isLoaded?: boolean}} State It is partial if some of the work was done off
 *   this clock, loaded if a file finished it, and closed once it has no result left to give.
 * @typedef {{attempt: number, seconds: number, hints: number, mistakes: number, moves: Move[],
 *   isPartial: boolean}} Result
 */

/** FNV-1a. It tells a right grid from a wrong one, and nothing more. @param {number[]} digits */
const sealOf = (digits) =>
  digits.reduce((seal, digit) => Math.imul(seal ^ digit, 16777619) >>> 0, 2166136261);

export class Game {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.rules = new Rules(puzzle);
    /** Empty on a reader's page, which has only the seal. */
    this.solution = parseGrid(puzzle.solution ?? "");
    this.seal = puzzle.seal ?? sealOf(this.solution);
    // Disguises of one puzzle share an ID, but not their cells.
    const cells = this.rules.hasFewGivens ? puzzle.solution ?? this.seal : puzzle.puzzle;
    this.key = `solve ${puzzle.id} ${cells}`;
    this.state = this.savedState();
    /** When the clock last started, or null while it is stopped. @type {number | null} */
    this.startedAt = null;
  }

  /** @returns {State} */
  savedState() {
    const saved = localStorage.getItem(this.key) ?? sessionStorage.getItem(this.key);
    return { ...this.freshState(), ...JSON.parse(saved ?? "{}") };
  }

  /** Takes over what another tab has saved, which this one would otherwise save over. */
  catchUp() {
    this.state = this.savedState();
    this.startedAt = this.startedAt && !this.state.isPaused ? Date.now() : null;
  }

  /** @returns {State} */
  freshState() {
    const { givens } = this.rules;
    return { digits: [...givens], marks: givens.map(() => 0), past: [], future: [], moves: [],
      elapsed: 0, hints: 0, mistakes: 0, attempt: randomName(), isPaused: false, isPartial: false,
      isClosed: false };
  }

  get milliseconds() {
    const running = this.startedAt === null ? 0 : Date.now() - this.startedAt;
    return this.state.elapsed + Math.max(running, 0);
  }

  get isSolved() {
    const { digits } = this.state;
    return !digits.includes(0) && sealOf(digits) === this.seal;
  }

  /** @returns {Result} */
  get result() {
    const { attempt, hints, mistakes, moves, isPartial } = this.state;
    return { attempt, seconds: Math.round(this.milliseconds / 1000), hints, mistakes, moves,
      isPartial };
  }

  /**
   * The first cell whose marks rule out its true digit, or -1. Marks that are only jottings rule
   * nothing out, so the digit must have been rubbed out, or the marks be complete or from a file.
   */
  get lostMarkCell() {
    const { digits, marks, moves, isPartial } = this.state;
    const areComplete = isPartial || digits.every((digit, cell) => digit || marks[cell]);
    return marks.findIndex((mask, cell) => {
      const truth = bit(this.solution[cell]);
      return mask && !(mask & truth) &&
        (areComplete || moves.some(([, at, , old]) => at === cell && old & truth));
    });
  }

  /** The first cell with a wrong digit, or -1. */
  get wrongCell() {
    return this.state.digits.findIndex((digit, cell) => digit && digit !== this.solution[cell]);
  }

  /** A closed game leaves nothing behind, and thinking with no move yet goes with the tab. */
  save() {
    const state = { ...this.state, elapsed: this.milliseconds };
    const isBegun = state.moves.length > 0 || state.hints > 0;
    const [home, other] = isBegun ? [localStorage, sessionStorage] : [sessionStorage, localStorage];
    other.removeItem(this.key);
    if (state.isClosed) home.removeItem(this.key);
    else home.setItem(this.key, JSON.stringify(state));
  }

  /** @param {boolean} shouldRun */
  runClock(shouldRun) {
    this.state.elapsed = this.milliseconds;
    this.startedAt = shouldRun && !this.isSolved ? Date.now() : null;
    this.save();
  }

  /** Rubs everything out. What the solver has learnt stays, so the time and the hints do too. */
  clear() {
    this.setPosition(this.freshState());
  }

  /** Digits from a file are nobody's mistakes, and took no time here. @param {Position} position */
  load(position) {
    if (this.isSolved) this.reset();
    const { mistakes, moves: { length } } = this.state;
    this.setPosition(position);
    this.state.mistakes = mistakes;
    this.state.isPartial ||= this.state.moves.length > length;
    this.state.isClosed = this.state.isLoaded = this.isSolved;
  }

  /** Starts another attempt. */
  reset() {
    this.state = this.freshState();
    this.startedAt = null;
    this.runClock(true);
  }

  /**
   * Makes the changes, and returns those that would reverse them.
   * @param {Change[]} changes
   * @returns {Change[]}
   */
  apply(changes) {
    const { digits, marks, moves } = this.state;
    const now = this.milliseconds;
    return changes.map(([cell, digit, mask]) => {
      /** @type {Change} */
      const reversal = [cell, digits[cell], marks[cell]];
      [digits[cell], marks[cell]] = [digit, mask];
      moves.push([now, cell, digit, mask]);
      return reversal;
    });
  }

  /** One turn, which one undo takes back. @param {Change[]} changes */
  play(changes) {
    const { digits, marks } = this.state;
    const real = changes.filter(([cell, digit, mask]) =>
      !this.rules.givens[cell] && (digits[cell] !== digit || marks[cell] !== mask));
    if (real.length === 0 || this.isSolved) return;
    this.state.mistakes +=
      real.filter(([cell, digit]) => digit && digit !== this.solution[cell]).length;
    this.state.past.push(this.apply(real));
    this.state.future = [];
    this.save();
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const { past, future } = this.state;
    const [from, to] = way === "undo" ? [past, future] : [future, past];
    const changes = this.isSolved ? undefined : from.pop();
    if (changes) to.push(this.apply(changes));
    this.save();
  }

  /**
   * Writes a digit and rubs it out of its peers' marks. In a grid that is marked throughout, the
   * marks that the cell's old digit ruled out come back.
   * @type {(cell: number, digit: number) => void}
   */
  enter(cell, digit) {
    const { rules, state: { digits, marks } } = this;
    if (rules.givens[cell]) return;
    const entered = digits.map((old, at) => (at === cell ? digit : old));
    const [before, after] = [rules.candidates(digits), rules.candidates(entered)];
    const isMarked = marks.some(Boolean) && before.every((mask, at) => !mask || marks[at]);
    /** @param {number} at */
    const freed = (at) => (isMarked ? after[at] & ~before[at] : 0);
    /** @type {Change[]} */
    const tidying = rules.peers[cell].map((peer) =>
      [peer, digits[peer], (marks[peer] & ~bit(digit)) | freed(peer)]);
    this.play([[cell, digit, freed(cell)], ...tidying]);
  }

  /** @type {(cell: number, digit: number) => void} */
  toggleMark(cell, digit) {
    if (!this.state.digits[cell]) this.play([[cell, 0, this.state.marks[cell] ^ bit(digit)]]);
  }

  /** @param {Position} position */
  setPosition({ digits, marks }) {
    this.play(digits.map((digit, cell) => [cell, digit, marks[cell]]));
  }

  fillMarks() {
    const { digits } = this.state;
    this.setPosition({ digits, marks: this.rules.candidates(digits) });
  }
}
