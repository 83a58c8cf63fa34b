/** Addresses such as "#/queue?level=hard", and going to them. */
import { holdKeys, releaseKeys } from "./keys.js";
import { encode } from "./requests.js";

/** @import {Parameters} from "./requests.js" */
/** @typedef {{path: string[], query: Record<string, string>}} Address */

const FIRST_PAGE = { offset: "", from: "", after: "", before: "" };

/** @type {(link: string) => Address} */
export function parseLink(link) {
  const [path, query] = link.replace(/^#?\/?/, "").split("?");
  return { path: path.split("/"), query: Object.fromEntries(new URLSearchParams(query)) };
}

/**
 * The first page of a list, with some changes to its query.
 * @type {(address: Address, changes: Parameters) => string}
 */
export const linkWith = ({ path, query }, changes) =>
  `#/${path[0]}?${encode({ ...query, ...FIRST_PAGE, ...changes })}`;

/** @param {Parameters} filter */
export const queueLink = (filter) => `#/queue?${encode(filter)}`;

/**
 * Unlike `location.assign`, this starts on the new view before another key can reach the old one,
 * and loads it afresh if the address is the same.
 * @param {string} link
 */
export function visit(link, replaces = link === location.hash) {
  history[replaces ? "replaceState" : "pushState"](null, "", link);
  dispatchEvent(new Event("hashchange"));
}

/** @param {Promise<string | undefined>} search Gives the link, or none to stay here. */
export async function visitWhenFound(search) {
  const origin = location.hash;
  /** @type {string | undefined} */
  let link;
  holdKeys();
  try {
    link = await search;
  } finally {
    if (location.hash === origin && link) visit(link);
    else if (location.hash === origin) releaseKeys();
  }
}
