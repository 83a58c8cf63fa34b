/**
 * Sending decisions, and undoing them. The page names each batch itself, so that one whose reply is
 * lost can be sent again, or undone, without touching any other.
 */
import { change } from "./changes.js";
import { button } from "./dom.js";
import { complain, messageOf, toast, withdraw } from "./notices.js";
import { inTurn, isMissing, isWaiting } from "./requests.js";
import { plural, randomName } from "./words.js";

/** @import {Holder} from "./api.js" */

/**
 * @typedef {{ids: string[], action: string, level: string | null, note: string}} Asked
 * @typedef {Asked & {batch: number, hasFailed?: boolean}} Made
 */

/** @type {Record<string, string>} */
const DONE = { approve: "Approved", reject: "Rejected", relevel: "Moved" };

/**
 * What U undoes, the latest last. One that failed stays, so that a U meant for it stops there.
 * @type {Made[]}
 */
let made = [];

/** Undos that are sent or queued, and the number of times that one has failed. */
const undos = { unfinished: 0, failures: 0 };

/** @param {{action: string, level: string | null}} decision */
export const describeDecision = ({ action, level }, subject = "") =>
  [DONE[action], subject, level && `to ${level}`].filter(Boolean).join(" ");

/** @param {string[]} ids */
export const subjectOf = (ids) => (ids.length === 1 ? ids[0] : plural(ids.length, "puzzle"));

/** @param {Asked} asked */
const topicOf = ({ ids, action, level }) => `${action} ${level} ${ids}`;

/** @type {(asked: Asked, decided: Made) => void} */
function report({ ids, action, level }, decided) {
  const state = level || DONE[action].toLowerCase();
  const spared = ids.filter((id) => !decided.ids.includes(id));
  const already = spared.length === 0 ? ""
    : ` ${subjectOf(spared)} ${spared.length === 1 ? "is" : "are"} ${state} already.`;
  if (decided.ids.length === 0) return toast(already.trim());
  toast(`${describeDecision(decided, subjectOf(decided.ids))}.${already}`,
    { action: button("Undo", () => undo(decided), { "data-key": "U", "data-once": true }) });
}

/**
 * Gives the editions that print what it rejects, or nothing if it fails.
 * @type {(asked: Asked, retry: () => void) => Promise<Holder[] | undefined>}
 */
export const decide = (asked, retry) => inTurn(async () => {
  const { ids, action, level, note } = asked;
  const topic = topicOf(asked);
  const earlier =
    made.find((other) => other.hasFailed && topicOf(other) === topic && other.note === note);
  const batch = earlier?.batch ?? randomName();
  made = made.filter((other) => other !== earlier);
  withdraw(topic);
  try {
    const { decided, held } = await change(ids, "decide",
      { ids: ids.join(), action, level: level ?? "", note, batch, changes_only: 1 });
    const decision = { ...asked, ids: decided, batch };
    if (decided.length > 0) made.push(decision);
    report(asked, decision);
    return held;
  } catch (error) {
    made.push({ ...asked, batch, hasFailed: true });
    const verb = action === "relevel" ? "move" : action;
    complain(topic, `Could not ${verb} ${subjectOf(ids)}. ${messageOf(error)}`, retry);
  }
});

/** @param {Made} decision It stays next in line unless the server answers. */
async function sendUndo(decision) {
  const { batch, ids } = decision;
  const topic = `undo ${batch}`;
  const words = `“${describeDecision(decision, subjectOf(ids))}”`;
  withdraw(topic);
  try {
    await change(ids, "undo", { batch, id: ids.length === 1 ? ids[0] : "" });
    toast(`Undone: ${words}.`);
  } catch (error) {
    if (!isMissing(error)) {
      undos.failures++;
      made = [...made.filter((other) => other !== decision), decision];
      return complain(topic, `Could not undo ${words}. ${messageOf(error)}`, () => undo(decision));
    }
    toast(`${words} does not stand, so there was nothing to undo.`);
  }
  withdraw(topicOf(decision));
  made = made.filter((other) => other.batch !== batch || other.ids.length > ids.length);
}

/**
 * A U that follows one that is overdue, or that then fails, is taken for impatience and dropped.
 * @param {Made} [chosen] The latest, if none is given.
 */
export async function undo(chosen) {
  if (!chosen && undos.unfinished > 0 && isWaiting()) return toast("Still undoing the last one.");
  const { failures } = undos;
  undos.unfinished++;
  await inTurn(async () => {
    const decision = chosen ?? made.at(-1);
    if (!decision) toast("Nothing to undo. Older decisions are in each puzzle’s history.");
    else if (chosen || undos.failures === failures) await sendUndo(decision);
  });
  undos.unfinished--;
}
