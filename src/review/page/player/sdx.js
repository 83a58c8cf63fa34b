/**
 * Progress as an .sdx file: a line for each row, its cells parted by spaces. A given is its digit,
 * a player's digit has "u" before it, and pencil marks are run together. The format cannot tell one
 * mark from a given, so one mark is written twice. A cell without any has nothing ruled out, so it
 * is written with every digit. Where the givens are too few to tell puzzles apart, a comment names
 * the puzzle.
 */
import { SYMBOLS, allDigits, bit, digitsIn } from "./position.js";

/** @import {Position, Rules} from "./position.js" */

/** @type {(position: Position, rules: Rules, id: string) => string} */
export function writeSdx({ digits, marks }, { givens, size, lattice, hasFewGivens }, id) {
  return (hasFewGivens ? `# gridpress ${id}\n` : "") + digits.map((digit, cell) => {
    const pencilled = digitsIn(marks[cell] || allDigits(size)).map((at) => SYMBOLS[at]).join("");
    const empty = pencilled.length === 1 ? pencilled.repeat(2) : pencilled;
    const word = digit ? (givens[cell] ? "" : "u") + SYMBOLS[digit] : empty;
    return word + (lattice.spots[cell + 1]?.row === lattice.spots[cell].row ? " " : "\n");
  }).join("");
}

/**
 * `isProven` is false if nothing in the file shows that it is this puzzle's.
 * @type {(text: string, rules: Rules, id: string) => Position & {isProven: boolean}}
 */
export function readSdx(text, { givens, size, hasFewGivens }, id) {
  const [, named] = /^\s*# gridpress (\w+)/m.exec(text) ?? [];
  const words = text.replace(/^\s*#.*/gm, "").trim().toUpperCase().split(/\s+/);
  const symbol = `[${SYMBOLS.slice(1, size + 1)}]`;
  const wellFormed = new RegExp(`^(U${symbol}|${symbol}+|[0.])$`);
  if (words.length !== givens.length || !words.every((word) => wellFormed.test(word)))
    throw new Error(`that is not an .sdx file of a ${size}×${size} puzzle`);
  // Other programs write a lone mark as they write a given, so more "givens" prove nothing.
  if ((named ?? id) !== id || givens.some((given, cell) => given && words[cell] !== SYMBOLS[given]))
    throw new Error(`that file holds another puzzle; open ${named ?? "that one"} first`);
  const digits =
    words.map((word, cell) => (word[0] === "U" ? SYMBOLS.indexOf(word[1]) : givens[cell]));
  const marks = words.map((word, cell) => digits[cell] ? 0
    : [...word].reduce((mask, mark) => mask | bit(Math.max(SYMBOLS.indexOf(mark), 0)), 0));
  return { digits, marks: marks.map((mask) => (mask === allDigits(size) ? 0 : mask)),
    isProven: named === id || !hasFewGivens };
}
