/** The ledger: which book or series owns which puzzles, and putting that right. */
import { queueLink } from "../address.js";
import { button, card, fill, html, masthead, remark } from "../dom.js";
import { messageOf, toast } from "../notices.js";
import { get, post } from "../requests.js";
import { capital, figure, plural } from "../words.js";
import { askFor } from "./dialogs.js";
import { Errand, notesOf } from "./errand.js";
import { copyIn } from "./form/uploads.js";
import { despiteLock, markAsPrinted } from "./locks.js";
import { shortDate } from "./series/dates.js";
import { seriesBadge } from "./series/words.js";
import { inProject, stateBadge } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {View} from "../shell.js" */
/**
 * @typedef {{name: string, kind: "book" | "series" | "catalogue", title: string, puzzles: number,
 *   state: import("./api.js").State, last_issue: string}} Edition
 */

/** @type {(isGood: boolean, ...words: Child[]) => HTMLElement} */
const verdict = (isGood, ...words) => html("p", { class: isGood ? "good" : "warning" }, words);

/** @param {number} count */
const sharedWords = (count) => count > 0 &&
  ` More than one edition has ${plural(count, "puzzle")}; swap any that is not in print yet.`;

/**
 * One with `accept` works on the files that the user chooses.
 * @type {{title: string, does: string, label: string, route: string, accept?: string,
 *   takes?: "file" | "files", tell: (reply: any) => Child[]}[]}
 */
const REPAIRS = [
  { title: "Restore", label: "Choose a backup…", route: "ledger/merge", accept: ".db",
    takes: "file",
    does: "Adds the puzzles, books and series of a backup or of another project to these.",
    tell: ({ added, editions, shared }) => [verdict(!shared,
      `Added ${plural(added, "puzzle")} and ${plural(editions, "edition")}.`,
      sharedWords(shared))] },
  { title: "Recover", label: "Choose lists of puzzles…", route: "ledger/recover", accept: ".json",
    takes: "files",
    does: "Puts a book or a series back as it was printed, from the “List of puzzles” that came " +
      "with its files. For a series, choose every folder’s.",
    tell: ({ recovered }) => recovered.map((/** @type {any} */ { restored, displaced, shared }) =>
      verdict(!displaced && !shared,
        restored ? `Put back ${plural(restored, "puzzle")}.` : "Its puzzles were all in place.",
        displaced > 0 && ` ${plural(displaced, "other")} will no longer be printed.`,
        sharedWords(shared))) },
  { title: "Check", label: "Check the database", route: "ledger/verify",
    does: "Proves that every puzzle has one solution, and that the ledger is sound.",
    tell: ({ checked, fault_count: faults, shared }) => [verdict(!faults && !shared,
      `Checked ${plural(checked, "puzzle")}: ${plural(faults, "fault")}.`, sharedWords(shared))] },
  { title: "Rerate", label: "Rate the stock again", route: "ledger/rerate",
    does: "Brings the stock’s ratings up to date after an upgrade. No book or series changes.",
    tell: ({ rated, moved }) => [verdict(true,
      `Rated ${plural(rated, "puzzle")} again; ${figure(moved)} moved to another level.`)] },
];

/** @type {(repair: REPAIRS[0], reread: () => unknown) => HTMLElement} */
function repairCard({ title, does, label, route, accept, takes, tell }, reread) {
  const chooser = html("input",
    { type: "file", accept, multiple: takes === "files", hidden: true, onchange: () => run() });
  const errand = new Errand(label, () => (takes ? chooser.click() : run()));
  async function run() {
    const files = [...chooser.files ?? []];
    chooser.value = "";
    const upload = async () =>
      (await Promise.all(files.map((file) => copyIn(file, "stock.yaml")))).join("\n");
    await errand.run(route, async () => (takes ? { [takes]: await upload() } : {}),
      (reply) => [...tell(reply), ...notesOf(reply, "muted")]);
    await reread();
  }
  return card(title, remark(does), takes && chooser, ...errand.parts);
}

/** @param {Edition} edition */
async function release({ name, title, puzzles }) {
  if (!await askFor(`Release “${title || name}”?`, [], "Release",
    `Do this only if nobody has seen its ${plural(puzzles, "puzzle")} in print. They go back to ` +
    "stock, so other books will get them. Its design stays, as a draft.")) return;
  const reply = await despiteLock((more) => post("ledger/release", { edition: name, ...more }));
  if (reply) toast(`Returned ${plural(reply.returned, "puzzle")} to stock.`);
}

/** @type {(edition: Edition, folder: string, reread: () => unknown) => HTMLElement} */
function editionRow(edition, folder, reread) {
  const { name, kind, title, state, puzzles, last_issue } = edition;
  /** @param {() => Promise<unknown>} act */
  const then = (act) => () =>
    act().catch((error) => toast(messageOf(error), { isError: true })).then(reread);
  return html("li", {},
    html("div", {}, html("strong", {}, title || name), html("small", { class: "muted" },
      [capital(kind), last_issue && `up to ${shortDate(last_issue)}`,
        title && inProject(name, folder)].filter(Boolean).join(" · "))),
    (kind === "series" ? seriesBadge : stateBadge)(state),
    html("a", { href: queueLink({ edition: name }) }, plural(puzzles, "puzzle")),
    html("div", { class: "row" },
      button("Mark as printed", then(() => markAsPrinted(name, kind)),
        { disabled: state === "printed" }),
      button("Release…", then(() => release(edition)))));
}

/** @returns {Promise<View>} */
export async function ledgerView() {
  const { folder } = await get("project");
  const list = html("ul", { class: "editions" });
  async function reread() {
    /** @type {{editions: Edition[]}} */
    const { editions } = await get("ledger");
    fill(list, editions.map((edition) => editionRow(edition, folder, reread)),
      editions.length === 0 && html("li", { class: "muted" },
        "None yet. A book comes here once it is built, and a series once it is exported."));
  }
  await reread();
  return { title: "Ledger", element: html("div", { class: "stack ledger" },
    masthead("Ledger", "Which book or series owns which puzzles, so that none is printed twice."),
    card("Books and series", list),
    html("div", { class: "columns" }, REPAIRS.map((repair) => repairCard(repair, reread)))) };
}
