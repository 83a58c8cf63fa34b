/** Shows the view that the address names. */
import { parseLink, visit } from "./address.js";
import { watchChanges } from "./changes.js";
import { guardDoubleClicks } from "./clicks.js";
import { undo } from "./decisions.js";
import { button, byId, emptyState, fill, html } from "./dom.js";
import { holdKeys, releaseKeys, runShortcut, showShortcuts } from "./keys.js";
import { messageOf, toast } from "./notices.js";
import { overviewView } from "./overview.js";
import { puzzleView } from "./puzzle.js";
import { queueView } from "./queue.js";
import { rateView } from "./rate.js";
import { get, hasUnfinishedChanges, watchRequests } from "./requests.js";
import { sendUnsentSolves } from "./solves.js";
import { plural } from "./words.js";

/** @import {Address} from "./address.js" */
/** @import {Choices} from "./api.js" */
/** @import {Shortcut} from "./keys.js" */

/**
 * @typedef {Address & {choices: Choices}} Place
 * @typedef {object} View
 * @property {string} [title]
 * @property {Element} element
 * @property {Shortcut[]} [shortcuts]
 * @property {() => void} [enter] Called once it is on the page.
 * @property {() => void} [leave]
 * @property {(ids: string[]) => Promise<void>} [refresh] Called when these puzzles have changed.
 */

/** @type {Record<string, (place: Place) => Promise<View>>} */
const VIEWS = { queue: queueView, look: queueView, puzzle: puzzleView, rate: rateView };

/** @type {Shortcut[]} */
const EVERYWHERE = [
  { keys: ["u"], does: "Undo the last decision", run: () => undo() },
  { keys: ["o"], does: "Overview", run: () => visit("#/") },
  { keys: ["q"], does: "Queue", run: () => visit("#/queue") },
  { keys: ["Shift+q"], does: "Needs a look", run: () => visit("#/look") },
  { keys: ["i"], does: "Rate or import a puzzle", run: () => visit("#/rate") },
  { keys: ["?"], does: "Show these keys", run: showShortcuts },
];

/** @type {View | undefined} */
let current;
let visits = 0;

/** A menu keeps the focus only for the keyboard; after a click, the view's keys should work. */
let isUsingPointer = false;

/** @returns {Promise<View>} */
async function buildView() {
  const { path, query } = parseLink(location.hash);
  try {
    /** @type {Choices} */
    const choices = await get("choices");
    byId("database").textContent = choices.database.replace(/.*\//, "");
    byId("database").title = choices.database;
    const build = Object.hasOwn(VIEWS, path[0]) ? VIEWS[path[0]] : overviewView;
    return await build({ path, query, choices });
  } catch (error) {
    const element = emptyState("This cannot be shown", html("p", {}, messageOf(error)),
      html("div", { class: "row" }, button("Try again", () => visit(location.hash)),
        html("a", { class: "button", href: "#/queue" }, "Go to the queue")));
    return { title: "Problem", element };
  }
}

async function show() {
  const turn = ++visits;
  const main = byId("view");
  main.setAttribute("aria-busy", "true");
  holdKeys();
  const view = await buildView();
  if (turn !== visits) return;
  const focused = isUsingPointer ? "" : document.activeElement?.id ?? "";
  current?.leave?.();
  current = view;
  fill(main, view.element);
  main.removeAttribute("aria-busy");
  document.title = `${view.title} · gridpress`;
  for (const link of document.querySelectorAll("#views a")) {
    const isHere = link.getAttribute("href") === (location.hash.split("?")[0] || "#/");
    link.setAttribute("aria-current", isHere ? "page" : "false");
  }
  scrollTo(0, 0);
  (focused.startsWith("menu-") ? byId(focused) ?? main : main).focus({ preventScroll: true });
  view.enter?.();
  releaseKeys([...(view.shortcuts ?? []), ...EVERYWHERE]);
}

let showing = show();
addEventListener("hashchange", () => (showing = show()));
watchChanges(async (ids) => {
  await showing;
  await current?.refresh?.(ids);
});
watchRequests((isWaiting, changes) => {
  fill(byId("waiting"), isWaiting && html("div", {}, "Waiting for gridpress…",
    changes > 0 && ` ${plural(changes, "change")} still to be made.`));
});
addEventListener("beforeunload", (event) => hasUnfinishedChanges() && event.preventDefault());
guardDoubleClicks();
sendUnsentSolves();
byId("views").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLAnchorElement && target.hash === location.hash) visit(target.hash);
});
addEventListener("pointerdown", () => (isUsingPointer = true));
addEventListener("keydown", (event) => {
  isUsingPointer = false;
  runShortcut(event);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  toast(messageOf(event.reason), { isError: true });
});
byId("help").addEventListener("click", showShortcuts);
