/** Playing a puzzle against the clock. */
import { button, fill, html } from "../dom.js";
import { ask } from "../notices.js";
import { clock, plural } from "../words.js";
import { Board } from "./board.js";
import { StepReader } from "./chain.js";
import { Game } from "./game.js";
import { findHints } from "./hints.js";
import { ENGLISH, filled } from "./labels.js";
import { SYMBOLS, digitsIn } from "./position.js";

/** @import {Puzzle, Step} from "../api.js" */
/** @import {Result} from "./game.js" */
/** @import {Hint} from "./hints.js" */
/** @import {Words} from "./labels.js" */

/**
 * @typedef {object} Host
 * @property {(grid: string) => Promise<Step[]>} [findSteps] Up to the next that fills a cell.
 *   Without it the player is a reader's, with no hints or files.
 * @property {Words} [words]
 * @property {(result: Result) => Promise<boolean>} [record] Takes charge of the result at once, and
 *   later says whether it is recorded. Without it, a finished game stays in the browser.
 */

/** @type {Record<string, [cols: number, rows: number]>} */
export const DIRECTIONS =
  { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const LOADED = "That file holds the finished grid, so no solve is recorded.";

export class Player {
  /** @param {Puzzle} puzzle @param {Host} host */
  constructor(puzzle, host) {
    this.puzzle = puzzle;
    this.host = host;
    this.words = host.words ?? ENGLISH;
    const { words } = this;
    /** How each digit is shown, from index 1. */
    this.symbols = puzzle.symbols ? [".", ...puzzle.symbols] : [...SYMBOLS];
    this.game = new Game(puzzle);
    this.board = new Board(puzzle, { label: words.grid, words, isRuled: Boolean(host.findSteps) });
    this.selected = Math.max(this.game.state.digits.indexOf(0), 0);
    this.isPencil = false;
    this.isPaused = false;
    /** The one on show, then those to come. @type {Hint[]} */
    this.hints = [];
    /** Of the hint on show, if that is a whole step. @type {StepReader | undefined} */
    this.reader = undefined;
    /** What became of the finished game. */
    this.outcome = "";
    this.timer = html("strong", { class: "timer", role: "timer" });
    this.message = html("div", { class: "message", "aria-live": "polite" });
    this.spoken = html("span", { class: "unseen", "aria-live": "polite" });
    this.pauseButton = button(words.pause, () => this.pause(!this.isPaused), { "data-key": "P" });
    this.pencilButton = button(words.pencil, () => this.togglePencil(), { "data-key": "M" });
    this.hintButton = button("Hint", () => this.hint(), { "data-key": "H" });
    this.stage = html("div", { class: "playing" }, this.board.element, this.spoken,
      button(words.paused, () => this.pause(false), { class: "primary resume" }));
    this.board.element.addEventListener("pointerdown", (event) =>
      this.select(this.board.cellAt(/** @type {PointerEvent} */ (event))));
  }

  tick() {
    this.timer.textContent = clock(this.game.milliseconds / 1000);
  }

  describeState() {
    const { hints, mistakes, digits } = this.game.state;
    if (this.game.isSolved && this.game.state.isLoaded) return LOADED;
    if (!this.game.isSolved)
      return this.hints[0]?.text ?? (digits.includes(0) ? "" : this.words.wrong);
    if (!this.host.findSteps)
      return filled(this.words.solved, { time: clock(this.game.milliseconds / 1000) });
    return `Solved in ${clock(this.game.milliseconds / 1000)}, with ${plural(hints, "hint")} and ` +
      `${plural(mistakes, "mistake")}. ${this.outcome}`;
  }

  draw() {
    const { game, selected } = this;
    const { digits, marks } = game.state;
    this.board.draw({ digits, marks, selected: game.isSolved ? -1 : selected,
      clashes: game.rules.clashes(digits), ...this.hints[0]?.scene, ...this.reader?.scene });
    this.stage.classList.toggle("paused", this.isPaused);
    this.pencilButton.setAttribute("aria-pressed", `${this.isPencil}`);
    this.pauseButton.setAttribute("aria-pressed", `${this.isPaused}`);
    this.hintButton.firstChild?.replaceWith(this.hints[0]?.next ?? "Hint");
    if (!this.reader?.element.isConnected)
      fill(this.message, this.reader?.element ?? this.describeState());
    this.message.classList.toggle("solved", game.isSolved);
    this.spoken.textContent = this.describeCell(selected);
    this.tick();
  }

  /** For a screen reader. @param {number} cell */
  describeCell(cell) {
    const { words, symbols, game: { rules, state: { digits, marks } } } = this;
    const { row, col: column } = rules.lattice.spots[cell];
    const pencilled = digitsIn(marks[cell]).map((digit) => symbols[digit]).join(" ");
    return `${filled(words.cell, { row, column })}: ` +
      (digits[cell] ? symbols[digits[cell]] : `${words.empty} ${pencilled}`);
  }

  /** Every change to the grid goes through here. @param {() => void} move */
  async change(move) {
    if (this.isPaused) return;
    move();
    if (!this.game.isSolved) this.outcome = "";
    this.game.runClock(true);
    this.showHints([]);
    await this.finish();
  }

  /** Hands a finished game to the host, once. */
  async finish() {
    const { game, host } = this;
    const { state } = game;
    if (!game.isSolved || state.isClosed || !host.record) return;
    const recording = host.record(game.result);
    state.isClosed = true;
    game.save();
    if (!await recording || game.state !== state) return;
    this.outcome = !state.isPartial ? "The solve is recorded."
      : "Part of it came from a file, so it is recorded as partial and left out of the averages.";
    this.draw();
  }

  /** @param {number} cell */
  select(cell) {
    if (cell >= 0 && !this.isPaused) this.selected = cell;
    this.draw();
  }

  /** @param {string} arrow */
  moveSelection(arrow) {
    this.select(this.game.rules.lattice.beyond(this.selected, DIRECTIONS[arrow]));
  }

  /** @param {number} digit 0 erases. */
  write(digit, otherPen = false) {
    const isMark = digit > 0 && this.isPencil !== otherPen;
    return this.change(() => this.game[isMark ? "toggleMark" : "enter"](this.selected, digit));
  }

  catchUp() {
    this.game.catchUp();
    this.isPaused ||= this.game.state.isPaused;
    this.showHints([]);
  }

  togglePencil() {
    this.isPencil = !this.isPencil;
    this.draw();
  }

  /** @param {boolean} isPaused @param {boolean} isKept Over a reload. */
  pause(isPaused, isKept = true) {
    this.isPaused = isPaused && !this.game.isSolved;
    if (isKept) this.game.state.isPaused = this.isPaused;
    this.game.runClock(!this.isPaused);
    this.draw();
  }

  /** @param {Hint[]} hints */
  showHints(hints) {
    const step = hints[0]?.step;
    this.hints = hints;
    this.reader = step && new StepReader(step, hints[0].text, () => this.draw());
    this.draw();
  }

  async hint() {
    const { game } = this;
    if (this.isPaused || game.isSolved || !this.host.findSteps) return;
    const [shown, ...rest] = this.hints;
    if (shown) return shown.act ? this.change(shown.act) : this.showHints(rest);
    const { moves } = game.state;
    const asked = moves.length;
    const found = await findHints(game, this.host.findSteps);
    const isWanted = game.state.moves === moves && moves.length === asked && !this.hints[0];
    if (!isWanted || this.isPaused || !this.stage.isConnected) return;
    game.state.hints++;
    game.save();
    this.showHints(found);
  }

  /** Goes on from a pause with a move. @param {() => void} move */
  resumeWith(move) {
    this.pause(false);
    return this.change(move);
  }

  async reset() {
    const { game, words } = this;
    const isAfresh = game.isSolved || !this.host.findSteps;
    const answers = [{ label: words.again, run: () => game[isAfresh ? "reset" : "clear"]() }];
    if (!isAfresh) answers.push({ label: "New solver", run: () => game.reset() });
    const body = html("p", {}, isAfresh ? words.again_notice
      : "Your digits and marks will be rubbed out, but your time and hints still count. " +
        "For someone who has not seen the puzzle, choose New solver.");
    const answer = answers[await ask(words.again_question, body, answers, words.cancel)];
    if (answer) await this.resumeWith(answer.run);
  }
}
