/** Talking to the server: reads at once, changes in turn, and a sign while any is overdue. */
import { reworded } from "./advice.js";

/** @typedef {Record<string, string | number>} Parameters */

const OVERDUE_MILLISECONDS = 500;

/**
 * Which command serves the page, and what it wants with each change.
 * @type {{command: "review" | "studio", headers: () => Record<string, string>}}
 */
export const server = { command: "review", headers: () => ({}) };

/** @param {string} message The server's. */
export const forPage = (message) => reworded(message, server.command);

/** `code` is the reply's status, or 0 if none came: the request may then have been carried out. */
export class Failure extends Error {
  /** @param {number} code @param {{error: string}} reply */
  constructor(code, reply) {
    super(forPage(reply.error));
    this.code = code;
    /** @type {any} */
    this.reply = reply;
  }
}

/** Whether the server says that there is no such thing. @param {unknown} error */
export const isMissing = (error) => error instanceof Failure && error.code === 404;

let overdue = 0;
let unfinished = 0;
let lastTurn = Promise.resolve();

/** @type {(isWaiting: boolean, changes: number) => void} */
let onWaiting = () => {};

/** @param {typeof onWaiting} listener Hears if a reply is overdue, and of changes not yet made. */
export function watchRequests(listener) {
  onWaiting = listener;
}

export const isWaiting = () => overdue > 0;
export const hasUnfinishedChanges = () => unfinished > 0;
const announce = () => onWaiting(isWaiting(), unfinished);

/** @param {Parameters} parameters Those that are empty are left out. */
export function encode(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value !== "");
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

/** @type {(route: string, parameters: Parameters) => string} */
export const addressOf = (route, parameters) => `/api/${route}?${encode(parameters)}`;

/** @type {(address: string, options?: RequestInit) => Promise<any>} */
export async function call(address, options) {
  let lateness = 0;
  const timer = setTimeout(() => {
    overdue += lateness = 1;
    announce();
  }, OVERDUE_MILLISECONDS);
  const [code, reply] = await fetch(address, { ...options, headers: server.headers() })
    .then(async (response) => [response.status, await response.json()])
    .catch(() =>
      [0, { error: `gridpress is not answering; run “gridpress ${server.command}” again` }]);
  clearTimeout(timer);
  overdue -= lateness;
  announce();
  if (code !== 200) throw new Failure(code, reply);
  return reply;
}

/** @type {(route: string, parameters?: Parameters) => Promise<any>} */
export const get = (route, parameters = {}) => call(addressOf(route, parameters));

/** @type {(route: string, parameters: Parameters, signal?: AbortSignal) => Promise<any>} */
export const post = (route, parameters, signal) =>
  call(`/api/${route}`, { method: "POST", body: encode(parameters), signal });

/**
 * Reads again after each pause while the tab is in view, until `leave`.
 * @type {(reread: () => Promise<unknown>, milliseconds: number)
 *   => {enter: () => void, leave: () => void}}
 */
export function polling(reread, milliseconds) {
  let timer = 0;
  const enter = () => void (timer = setTimeout(async () => {
    if (!document.hidden) await reread().catch(() => {});
    if (timer) enter();
  }, milliseconds));
  return { enter, leave: () => (clearTimeout(timer), void (timer = 0)) };
}

/**
 * Requests that are sent together can arrive in either order, so each change waits its turn.
 * @template T
 * @param {() => Promise<T>} change
 */
export async function inTurn(change) {
  const result = lastTurn.then(change);
  lastTurn = result.then(() => {}, () => {});
  unfinished++;
  announce();
  try {
    return await result;
  } finally {
    unfinished--;
    announce();
  }
}
