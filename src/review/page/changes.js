/** Changing stored puzzles, and seeing to it that the view on show follows. */
import { complain, messageOf, withdraw } from "./notices.js";
import { post } from "./requests.js";

/** @import {Parameters} from "./requests.js" */

/** @type {(ids: string[]) => Promise<void>} */
let onChange = async () => {};

/** @param {typeof onChange} listener Hears which puzzles may have changed, and shows them. */
export function watchChanges(listener) {
  onChange = listener;
}

/** @param {string[]} ids */
async function showChanged(ids) {
  const topic = `stale ${ids}`;
  await onChange(ids).then(() => withdraw(topic), (error) =>
    complain(topic, `That was done, but the page may not show it. ${messageOf(error)}`,
      () => showChanged(ids)));
}

/**
 * The puzzles are read again even after a failure, as only the reply may have been lost.
 * @type {(ids: string[], route: string, parameters: Parameters) => Promise<any>}
 */
export async function change(ids, route, parameters) {
  const reply = await post(route, parameters).catch((error) => {
    onChange(ids).catch(() => {});
    throw error;
  });
  await showChanged(ids);
  return reply;
}
