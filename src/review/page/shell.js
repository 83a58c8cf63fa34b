/** Shows the view that the address names. The desk and the studio each give it their table. */
import { parseLink, visit } from "./address.js";
import { watchChanges } from "./changes.js";
import { guardDoubleClicks } from "./clicks.js";
import { button, byId, emptyState, fill, html } from "./dom.js";
import { holdKeys, releaseKeys, runShortcut, showShortcuts } from "./keys.js";
import { messageOf, toast } from "./notices.js";
import { get, hasUnfinishedChanges, watchRequests } from "./requests.js";
import { sendUnsentSolves } from "./solves.js";
import { lastPart, plural } from "./words.js";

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

/**
 * @typedef {object} Row The first in a table also serves any address that none has.
 * @property {string} path The address's first part.
 * @property {(place: Place) => Promise<View>} build
 * @property {string} [label] Its link in the top bar, if it has one.
 * @property {string} [under] The path of the view whose link stands for it. Its own link, if it has
 *   one, then shows only beside that.
 * @property {Shortcut[]} [shortcuts] Besides the view's own.
 */

/** @type {Shortcut} */
const HELP = { keys: ["?"], does: "Show these keys", run: showShortcuts };

/** @type {Row[]} */
let rows = [];

/** @type {View | undefined} */
let current;
let visits = 0;

/** A menu keeps the focus only for the keyboard; after a click, the view's keys should work. */
let isUsingPointer = false;

/** @type {(row: Row, address: Address) => Promise<View>} */
async function buildView({ build }, { path, query }) {
  try {
    /** @type {Choices} */
    const choices = await get("choices");
    byId("database").textContent = lastPart(choices.database);
    byId("database").title = choices.database;
    return await build({ path, query, choices });
  } catch (error) {
    const element = emptyState("This cannot be shown", html("p", {}, messageOf(error)),
      html("div", { class: "row" }, button("Try again", () => visit(location.hash)),
        html("a", { class: "button", href: "#/" }, "Go to the start")));
    return { title: "Problem", element };
  }
}

/** @param {Row} here */
function showLinks(here) {
  const group = here.under ?? here.path;
  const links = rows.filter(({ label, under = group }) => label && under === group);
  const marked = here.label ? here.path : here.under;
  fill(byId("views"), links.map(({ path, label, under }) =>
    html("a", { href: `#/${path}`, class: under !== undefined && "lesser",
      "aria-current": path === marked ? "page" : "false" }, label)));
}

async function show() {
  const turn = ++visits;
  const main = byId("view");
  main.setAttribute("aria-busy", "true");
  holdKeys();
  const address = parseLink(location.hash);
  const row = rows.find(({ path }) => path === address.path[0]) ?? rows[0];
  const view = await buildView(row, address);
  if (turn !== visits) return;
  const focused = isUsingPointer ? "" : document.activeElement?.id ?? "";
  current?.leave?.();
  current = view;
  fill(main, view.element);
  main.removeAttribute("aria-busy");
  document.title = `${view.title} · gridpress`;
  showLinks(row);
  scrollTo(0, 0);
  (focused.startsWith("menu-") ? byId(focused) ?? main : main).focus({ preventScroll: true });
  view.enter?.();
  releaseKeys([...(view.shortcuts ?? []), ...(row.shortcuts ?? []), HELP]);
}

/** @type {(tools: Element[]) => Element[]} */
const frame = (tools) => [
  html("header", { class: "top" },
    html("a", { class: "brand", href: "#/" },
      html("img", { src: "icon.svg", alt: "", width: 22, height: 22 }), "gridpress"),
    html("nav", { id: "views", "aria-label": "Views" }),
    html("span", { id: "database", class: "muted" }),
    html("button", { id: "help", type: "button", onclick: showShortcuts },
      "Keys ", html("kbd", {}, "?")),
    tools),
  html("main", { id: "view", tabindex: -1 }),
  html("div", { id: "notices" },
    html("div", { id: "waiting", role: "status" }),
    html("div", { id: "complaints", role: "alert" }),
    html("div", { id: "toast", role: "status" })),
];

/**
 * @param {Row[]} table
 * @param {Element[]} tools For the end of the top bar.
 */
export function startShell(table, ...tools) {
  rows = table;
  fill(document.body, frame(tools));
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
}
