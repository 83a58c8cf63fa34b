/** The selected day: what it prints, and what can be done about that. */
import { button, fill, html } from "../../dom.js";
import { ask, toast } from "../../notices.js";
import { lastPart, LEVELS, named, plural, statusBadge } from "../../words.js";
import { askFor, choiceField, textField } from "../dialogs.js";
import { valueAt } from "../form/values.js";
import { dayAndMonth, fullDate, LIMITS, today } from "./dates.js";
import { DEPARTURES, puzzleBadge, puzzleWords, stageBadge } from "./words.js";

/** @import {Shortcut} from "../../keys.js" */
/** @import {Day, Series, Slot} from "./api.js" */
/** @import {SeriesDesk} from "./view.js" */
/** @typedef {(desk: SeriesDesk, day: Day, series: Series) => Promise<void>} Deed */

/** @param {Day} day */
const pressWarning = ({ date, state }) => state !== "exported" ? "" : date <= today()
  ? " Its date has come: if it was printed, readers will not get its solution."
  : " Do this only if it has not gone to press.";

/**
 * An export would take approved stock only, so under sign-off the new puzzle is a proof's.
 * @type {Deed}
 */
async function replace({ clerk }, day, { approved_only }) {
  const { date, puzzles, state } = day;
  const which = choiceField("Puzzle", [["", "All of them"], ...puzzles.map((slot, index) =>
    [`${index + 1}`, `No. ${slot.number}, ${puzzleWords(slot)}`])]);
  if (!await askFor(`Replace ${dayAndMonth(date)}?`, puzzles.length > 1 ? [which] : [], "Replace",
    "It gets a new puzzle, as the plan now describes it, and the old one is never used again." +
    pressWarning(day))) return;
  const proof = state !== "exported" || approved_only ? "yes" : "";
  if (await clerk.export({ from: date, to: date, replace: date, slot: which.value, proof }))
    toast(`${dayAndMonth(date)} has a new puzzle.`);
}

/** @type {Deed} */
async function cancel({ clerk }, day) {
  const { date } = day;
  const answer = await ask(`Cancel ${dayAndMonth(date)}?`, html("div", { class: "question" },
    html("p", {}, "Its puzzles are never used again, and this cannot be undone.",
      pressWarning(day))),
  [{ label: "Cancel this issue. Its number goes unused, and the next prints what it owed." },
    { label: "Take back this and every later issue. The plan decides those dates afresh." }],
  "Keep it");
  const reply = answer >= 0 && await clerk.withdraw(answer === 0 ? { date } : { from: date });
  if (reply)
    toast(`${answer === 0 ? "Cancelled" : "Took back"} ${plural(reply.withdrawn, "issue")}.`);
}

/** @type {Deed} */
async function addHoliday({ file }, { date }) {
  const until = textField("Last day", date, { type: "date", ...LIMITS, min: date, required: true });
  const often = choiceField("Repeats", [["", "This year only"], ["yes", "Every year"]]);
  until.oninput = () => (often.disabled = until.value !== date) && (often.value = "");
  if (!await askFor(`No issue from ${dayAndMonth(date)}`, [until, often], "Add holiday",
    "The numbers close up, and the next issue prints the solution.")) return;
  const value = until.value !== date ? { from: date, to: until.value }
    : often.value ? dayAndMonth(date) : date;
  const known = valueAt(file.values, "/skip");
  await file.change(Array.isArray(known) ? { action: "insert", at: `/skip/${known.length}`, value }
    : { action: "set", at: "/skip", value: known ? [known, value] : [value] });
}

/** One that has other dates too is shown, and not removed. @type {Deed} */
async function dropHoliday({ file, reveal }, { date, holiday = "" }) {
  const all = [valueAt(file.values, "/skip")].flat();
  if (all[Number(lastPart(holiday))] !== date) return reveal(holiday);
  await file.change({ action: "remove", at: all.length > 1 ? holiday : "/skip" });
}

/** @type {Deed} */
async function addSpecial({ file }, { date, puzzles }) {
  const level = choiceField("Level", named(LEVELS), puzzles[0]?.level ?? "hard");
  const heading = textField("Heading", "", { placeholder: "The usual heading" });
  if (!await askFor(`Something special on ${dayAndMonth(date)}`, [level, heading], "Add special",
    "Another kind or size, a prize or a second puzzle can then be set under Dates.")) return;
  await file.change({ action: "set", at: `/special/${date}`,
    value: { level: level.value, ...heading.value.trim() && { heading: heading.value.trim() } } });
}

/**
 * Of those that share a key, a day offers one at most.
 * @type {{label: string, key: string, does: string, run: Deed, inLedger?: boolean,
 *   suits: (day: Day, series: Series) => unknown}[]}
 */
const DEEDS = [
  { label: "Approve", key: "a", does: "Approve the day’s puzzles",
    suits: ({ puzzles }) => puzzles.some(({ id, status }) => id && status === "unreviewed"),
    run: ({ clerk }, { puzzles }) => clerk.approve(puzzles) },
  { label: "Replace…", key: "r", does: "Replace its puzzle", run: replace, inLedger: true,
    suits: ({ held }, { is_client }) => held && !is_client },
  { label: "Cancel issue…", key: "x", does: "Cancel it", run: cancel, inLedger: true,
    suits: ({ held }) => held },
  { label: "Holiday…", key: "h", does: "Make it a holiday, or change that", run: addHoliday,
    suits: ({ held, puzzles, special }) => puzzles.length > 0 && !held && !special },
  { label: "Undo holiday", key: "h", does: "", run: dropHoliday,
    suits: ({ holiday, special }) => holiday && !special },
  { label: "Special…", key: "s", does: "Make it special, or change that", run: addSpecial,
    suits: ({ state, special, departure }, { is_client }) => !special && !is_client &&
      !["early", "cancelled"].includes(state) && departure !== "missing" },
  { label: "Edit special", key: "s", does: "", suits: ({ special }) => special,
    run: async ({ reveal }, { special = "" }) => reveal(special) },
];

/** @type {(desk: SeriesDesk, key: string) => Promise<unknown>} */
async function perform(desk, key) {
  const { previewer: diary, clerk } = desk;
  const find = () => {
    const [day, { series }] = [diary.day(), diary];
    const deed = day && series && DEEDS.find((each) => each.key === key && each.suits(day, series));
    return deed && { ...deed, start: () => deed.run(desk, day, series) };
  };
  if (find()?.inLedger ? await clerk.isReady() : !clerk.working) return find()?.start();
}

/** @type {(desk: SeriesDesk) => Shortcut[]} */
export const dayKeys = (desk) => DEEDS.filter(({ does }) => does).map(({ key, does }) =>
  ({ keys: [key], does, decides: true, run: () => perform(desk, key) }));

/** @param {Slot} slot */
const puzzleLine = (slot) => html("li", {}, `No. ${slot.number}`, puzzleBadge(slot),
  slot.id && [html("a", { class: "id", href: `#/puzzle/${slot.id}`, title: "Try it" }, slot.id),
    statusBadge(slot.status)],
  html("span", { class: "muted" },
    slot.solved_on ? `Solution on ${dayAndMonth(slot.solved_on)}` : "No solution is printed"));

/** @param {Day} day */
function remarkOn({ state, departure }) {
  if (state === "cancelled") return "Its number goes unused.";
  if (departure) return DEPARTURES[departure];
  return { early: "This is before the first issue.", none: "There is no issue.",
    planned: "Its puzzle is picked when you proof or export it.", picked: "", exported: "" }[state];
}

export class DayBar {
  element = html("section", { class: "day-bar", "aria-label": "The selected day", tabindex: -1 });

  /** @param {SeriesDesk} desk */
  constructor(desk) {
    this.desk = desk;
  }

  show() {
    const { previewer: diary, clerk } = this.desk;
    const [day, { series }] = [diary.day(), diary];
    const focused = this.element.contains(document.activeElement) && document.activeElement;
    fill(this.element,
      html("div", { class: "row spread" },
        html("div", { class: "row" }, html("h2", {}, fullDate(diary.date)), day && stageBadge(day)),
        html("div", { class: "row" }, day && series &&
          DEEDS.filter(({ suits }) => suits(day, series)).map(({ label, key }) =>
            button(label, () => perform(this.desk, key),
              { id: `deed-${key}`, "data-key": key.toUpperCase(), disabled: clerk.working })))),
      day && html("ul", {}, day.puzzles.map(puzzleLine),
        remarkOn(day) && html("li", { class: day.departure && day.state !== "cancelled"
          ? "departure" : "muted" }, remarkOn(day))));
    if (!focused) return;
    this.element.focus();
    document.getElementById(focused.id)?.focus();
  }
}
