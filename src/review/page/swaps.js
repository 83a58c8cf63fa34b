/** Offering to replace rejected puzzles in the editions that print them. */
import { change } from "./changes.js";
import { html } from "./dom.js";
import { ask, complain, messageOf, toast, withdraw } from "./notices.js";
import { inTurn } from "./requests.js";
import { placeOf, plural } from "./words.js";

/** @import {Holder} from "./api.js" */

/** A client's puzzle is swapped in the series that it follows. @param {Holder} holder */
export const canSwap = ({ kind, client }) => kind !== "catalogue" && !client;

/** Gives what to tell the user, or nothing if it fails. @param {Holder} holder */
async function swap(holder) {
  const { id, edition, locked } = holder;
  const topic = `swap ${id} ${edition}`;
  withdraw(topic);
  toast("Finding a replacement…");
  try {
    const { replacement } =
      await inTurn(() => change([id], "swap", { id, edition, force: Number(locked) }));
    const news = `${replacement} takes its place. Build “${edition}” again to update its files.`;
    toast(news);
    return news;
  } catch (error) {
    complain(topic, `Could not swap ${id} out of “${edition}”. ${messageOf(error)}`,
      () => swap(holder));
  }
}

/** @type {(holder: Holder, index: number, count: number) => Promise<number>} */
function askAbout(holder, index, count) {
  const body = html("p", {}, `${holder.id} is in ${placeOf(holder)}. `,
    holder.locked && "That edition is marked as printed. ",
    "Swap it for another like it? Every other puzzle stays where it is.");
  // The question may come late, and an S in a note that is being typed must not answer it.
  const key = document.activeElement?.matches("[type=text], textarea") ? undefined : "s";
  const answers = [{ label: holder.locked ? "Swap it anyway" : "Swap it", key }];
  if (count - index > 1) answers.push({ label: `Leave all ${count - index}`, key: undefined });
  const title = `An edition holds this puzzle${count > 1 ? ` (${index + 1} of ${count})` : ""}`;
  return ask(title, body, answers, "Not now");
}

/** Asks about each in turn, and then says which are left. @param {Holder[]} held */
export async function offerSwaps(held) {
  const offers = held.filter(canSwap);
  let left = offers.length;
  let news = "";
  for (const [index, holder] of offers.entries()) {
    const answer = await askAbout(holder, index, offers.length);
    if (answer > 0) break;
    const outcome = answer === 0 && await swap(holder);
    if (outcome) [news, left] = [outcome, left - 1];
  }
  if (left > 0)
    toast(`${news} Still in print: ${plural(left, "rejected puzzle")}. Open one to swap it later.`);
}
