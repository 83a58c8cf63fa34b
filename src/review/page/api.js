/** The server's routes, and the shapes of what they return. */

/**
 * @typedef {object} Puzzle The keys from `status` on are there only if it is stored.
 * @property {string} id
 * @property {number} size
 * @property {string} variant
 * @property {string} puzzle
 * @property {string} solution
 * @property {number[]} [regions]
 * @property {{sum: number, cells: number[]}[]} [cages]
 * @property {{kind: string, cells: number[]}[]} houses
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
 * @property {Decision[]} [history]
 * @property {Solve[]} [solves]
 */

/**
 * @typedef {{id: string, edition: string, kind: string, locked: boolean, number: number,
 *   date: string | null}} Holder
 * @typedef {{batch: number, at: number, action: string, level: string | null, note: string,
 *   undone: boolean}} Decision
 * @typedef {{solve: number, at: number, seconds: number, hints: number, mistakes: number}} Solve
 * @typedef {{row: number, col: number, digit: number, on?: boolean}} Candidate
 * @typedef {{name: string, rating: number, text: string, nudge: string, place: Candidate[],
 *   eliminate: Candidate[], pattern: Candidate[], houses: number[], cages: number[][],
 *   links: {from: Candidate, to: Candidate}[]}} Step
 * @typedef {{database: string, exists: boolean, techniques: Record<string, string>,
 *   variants: string[], bare_variants: string[], editions: string[]}} Choices
 * @typedef {Record<string, string | number>} Parameters
 */

/** @param {Parameters} parameters Those that are empty are left out. */
export function encode(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value !== "");
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

/**
 * @param {string} address
 * @param {RequestInit} [options]
 */
async function call(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error("gridpress is not answering; run “gridpress review” again");
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

/** @type {(route: string, parameters?: Parameters) => Promise<any>} */
export const get = (route, parameters = {}) => call(`/api/${route}?${encode(parameters)}`);

/** @type {(route: string, parameters: Parameters, signal?: AbortSignal) => Promise<any>} */
export const post = (route, parameters, signal) =>
  call(`/api/${route}`, { method: "POST", body: encode(parameters), signal });

/**
 * A puzzle as the `text` of a route.
 * @param {Puzzle} puzzle
 * @param {string} givens
 */
export function puzzleText({ size, variant, regions, cages, puzzle }, givens = puzzle) {
  return JSON.stringify({ size, variant, regions, cages, puzzle: givens });
}
