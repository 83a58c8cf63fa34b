/**
 * A page of a list, which is kept so that a puzzle has a next and a previous. Pages are named by
 * a position in the data, as rows come and go while the daemon works and decisions are made.
 */
import { linkWith, parseLink } from "./address.js";
import { recall, remember } from "./memory.js";
import { get } from "./requests.js";
import { figure } from "./words.js";

/** @import {Puzzle} from "./api.js" */

/**
 * @typedef {object} Trail
 * @property {string} list The link to the list's first page.
 * @property {string} link To this page; with the next two, unless it is at that end.
 * @property {string} [previous]
 * @property {string} [next]
 * @property {string[]} ids
 * @property {number} offset
 * @property {string} total As it is shown.
 * @property {string} [visited]
 */

const PAGE_SIZE = 25;

/** An edition is listed as it is printed. @param {Record<string, string>} query */
export const usualSort = ({ edition }) => (edition ? "printed" : "newest");

/** @type {(link: string) => Promise<{puzzles: Puzzle[], trail: Trail, total: number}>} */
export async function fetchPage(link) {
  const address = parseLink(link);
  const { path, query } = address;
  /** @type {{puzzles: Puzzle[], total: number, more: boolean, offset?: number}} */
  const { puzzles, total, more, offset = 0 } = await get("puzzles",
    { sort: usualSort(query), ...query, look: Number(path[0] === "look"), limit: PAGE_SIZE });
  const [first, last] = [puzzles[0]?.position ?? "", puzzles.at(-1)?.position ?? ""];
  const trail = {
    list: linkWith(address, {}),
    link: linkWith(address, { from: first }),
    previous: offset > 0 ? linkWith(address, { before: first }) : undefined,
    next: offset + puzzles.length < total ? linkWith(address, { after: last }) : undefined,
    ids: puzzles.map(({ id }) => id), offset, total: figure(total) + (more ? "+" : "") };
  return { puzzles, trail, total };
}

/** The same, but past the end of a list it gives the last page. @param {string} link */
export async function fetchNearestPage(link) {
  const page = await fetchPage(link);
  if (page.puzzles.length > 0 || page.total === 0) return page;
  const offset = Math.floor((page.total - 1) / PAGE_SIZE) * PAGE_SIZE;
  return fetchPage(linkWith(parseLink(link), { offset }));
}

/** @param {Trail} trail */
export const rememberTrail = (trail) => remember("trail", trail);

/** @returns {Trail} */
export const recallTrail = () =>
  recall("trail", { list: "#/queue", link: "#/queue", ids: [], offset: 0, total: "0" });
