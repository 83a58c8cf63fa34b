/** Where the cells stand: in one grid, or on a board of several. Cell numbers pass over gaps. */

/** @import {Candidate, Puzzle} from "../api.js" */

/** @typedef {{row: number, col: number}} Spot Both count from 1. */
/** @typedef {Spot & {side: number}} Square */

export class Lattice {
  /** @param {Pick<Puzzle, "size" | "grids">} _ */
  constructor({ size, grids = [{ name: "", row: 1, col: 1 }] }) {
    this.size = size;
    this.grids = grids;
    this.side = Math.max(...grids.map(({ row }) => row)) + size - 1;
    /** @type {Spot[]} */
    this.spots = [];
    /** By row and column, with -1 in the gaps. */
    this.cells = Array.from({ length: this.side }, (_, down) =>
      Array.from({ length: this.side }, (__, across) => {
        const spot = { row: down + 1, col: across + 1 };
        return this.gridsAt(spot).length > 0 ? this.spots.push(spot) - 1 : -1;
      }));
  }

  /** @param {Spot} _ */
  gridsAt({ row, col }) {
    return [...this.grids.keys()].filter((grid) =>
      [row - this.grids[grid].row, col - this.grids[grid].col]
        .every((offset) => offset >= 0 && offset < this.size));
  }

  /** @type {(grids: number[]) => Square} */
  squareRound(grids) {
    const [rows, cols] = /** @type {const} */ (["row", "col"])
      .map((way) => grids.map((grid) => this.grids[grid][way]));
    const [row, col] = [Math.min(...rows), Math.min(...cols)];
    const side = Math.max(Math.max(...rows) - row, Math.max(...cols) - col) + this.size;
    return { row: Math.min(row, this.side - side + 1), side,
      col: Math.min(col, this.side - side + 1) };
  }

  /** It is -1 in a gap, or off the board. @param {Spot | Candidate} _ */
  cellOf({ row, col }) {
    return this.cells[row - 1]?.[col - 1] ?? -1;
  }

  /** @param {number} cell */
  nameOf(cell) {
    return `r${this.spots[cell].row}c${this.spots[cell].col}`;
  }

  /**
   * The next cell in a direction, past gaps and round the edge.
   * @type {(cell: number, direction: [cols: number, rows: number]) => number}
   */
  beyond(cell, [cols, rows]) {
    const { side } = this;
    let { row, col } = this.spots[cell];
    do [row, col] = [((row - 1 + rows + side) % side) + 1, ((col - 1 + cols + side) % side) + 1];
    while (this.cellOf({ row, col }) < 0);
    return this.cellOf({ row, col });
  }
}
