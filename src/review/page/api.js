/** The shapes of what the server's routes take and return. */

/**
 * @typedef {object} Puzzle The keys from `status` on are there only if it is stored.
 * @property {string} id
 * @property {number} size
 * @property {string} variant
 * @property {string} [box] Rows by columns, if its boxes are tall.
 * @property {{name: string, row: number, col: number}[]} [grids] The corners of a board's.
 * @property {string} puzzle
 * @property {string} [solution] A reader's page has only its `seal`.
 * @property {number} [seal]
 * @property {string[]} [symbols] What stands for each digit.
 * @property {string[]} [pictures] The addresses of images that do.
 * @property {number[]} [regions]
 * @property {{sum: number, cells: number[]}[]} [cages]
 * @property {{kind: string, cells: number[], value?: number}[]} [marks]
 * @property {boolean | string[]} [all_marked]
 * @property {{kind: string, cells: number[]}[]} houses
 * @property {number[][]} [apart] Pairs of cells that must differ, as by a chess move.
 * @property {number[]} [allowed] The digits that each cell may hold.
 * @property {{cells: number[], partners: number[]}[]} [ties] What the second cell may hold, for
 *   each digit in the first.
 * @property {string} [instructions]
 * @property {number} [margin] How far the drawing reaches above the grid, and to its left.
 * @property {Record<string, string>[]} [drawing] The attributes of SVG paths and texts.
 * @property {string} [drawing_error]
 * @property {number} clues
 * @property {string} level
 * @property {number} rating
 * @property {boolean} [above_scale]
 * @property {string | null} hardest
 * @property {number | null} minutes
 * @property {string | null} title
 * @property {string} [status]
 * @property {string} [computed_level]
 * @property {string | null} [edition]
 * @property {string} [source]
 * @property {string[]} [concerns]
 * @property {Holder[]} [held]
 * @property {(Holder & {replacement: string | null, at?: number})[]} [dropped]
 * @property {string[]} [levels] Those that it can be moved to.
 * @property {string} [position] In the list that it came from.
 * @property {Decision[]} [history]
 * @property {Solve[]} [solves]
 */

/**
 * @typedef {{id: string, edition: string, kind: string, locked: boolean, number: number,
 *   date: string | null, level: string, client?: boolean}} Holder
 * @typedef {{batch: number, at: number, action: string, level: string | null, note: string,
 *   undone: boolean}} Decision
 * @typedef {{solve: number, at: number, seconds: number, hints: number, mistakes: number,
 *   partial: boolean}} Solve
 * @typedef {{row: number, col: number, digit: number, on?: boolean}} Candidate
 * @typedef {{from: Candidate, to: Candidate}} Link
 * @typedef {{name: string, rating: number, text: string, nudge: string, place: Candidate[],
 *   eliminate: Candidate[], pattern: Candidate[], houses: number[], cages: number[][],
 *   links: Link[], marked: number[], part_ends: number[], focus: number[]}} Step
 * @typedef {{database: string, exists: boolean, techniques: Record<string, string>,
 *   taught: Record<string, string>, variants: string[], bare_variants: string[],
 *   sizes: number[], editions: string[]}} Choices
 */

/**
 * A puzzle as the `text` of a route.
 * @param {Puzzle} puzzle
 * @param {string} givens
 */
export function puzzleText(puzzle, givens = puzzle.puzzle) {
  const { size, variant, box, regions, cages, marks, all_marked: allMarked } = puzzle;
  return JSON.stringify({ size, variant, box, regions, cages, marks, all_marked: allMarked,
    puzzle: givens });
}
