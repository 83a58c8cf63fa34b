/** Marking an edition as printed, and the question before anything changes one that is. */
import { html } from "../dom.js";
import { ask, messageOf } from "../notices.js";
import { Failure, post } from "../requests.js";
import { askFor } from "./dialogs.js";

/** @import {Parameters} from "../requests.js" */

const FIXED = {
  book: "The puzzles of its last build are then fixed for good, in every format. You can still " +
    "change its look and build it again.",
  series: "Use it when the series has ended. Adding, replacing or cancelling an issue then asks " +
    "you first.",
  catalogue: "Its puzzles are then fixed for good.",
};

/** Gives whether it was done. @type {(edition: string, kind: keyof FIXED) => Promise<boolean>} */
export async function markAsPrinted(edition, kind) {
  if (!await askFor("Mark as printed?", [], "Mark as printed", FIXED[kind])) return false;
  await post("lock", { edition });
  return true;
}

/**
 * Gives the reply, or nothing if a lock stood in the way and the user left it so.
 * @type {(send: (more: Parameters) => Promise<any>) => Promise<any>}
 */
export const despiteLock = (send) => send({}).catch(async (error) => {
  if (!(error instanceof Failure && / needs --force$/.test(error.reply.error))) throw error;
  const why = html("p", {}, messageOf(error));
  if (await ask("Change what is marked as printed?", why, [{ label: "Change it anyway" }]) === 0)
    return send({ force: 1 });
});
