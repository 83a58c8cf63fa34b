/** Keyboard shortcuts. The list that runs them is also the help. */
import { html } from "./dom.js";
import { ask, toast } from "./notices.js";

/**
 * @typedef {object} Shortcut
 * @property {string[]} keys As `nameOf` spells them.
 * @property {string} [shown] How the help writes them, if not one by one.
 * @property {string} does
 * @property {(key: string) => unknown} run
 * @property {boolean} [decides] Such a key counts only for a puzzle that is on show.
 * @property {boolean} [whileTyping] With Ctrl, it counts in a field too.
 */

/** @type {Record<string, string>} */
const SYMBOLS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

/** Only these act again when they are held down; R would reject one puzzle after another. */
const REPEATING = /^(Arrow.*|(Ctrl\+)?[jkyz,.])$/;

/** @type {Shortcut[]} */
let shortcuts = [];

/** While a view is on its way, the keys that wait for it. @type {string[] | null} */
let waiting = null;

/** @param {string} name */
const shortcutFor = (name) => shortcuts.find(({ keys }) => keys.includes(name));

export function holdKeys() {
  waiting ??= [];
}

/**
 * Runs the keys that waited, up to a decision: nobody can say which puzzle that was meant for.
 * @param {Shortcut[]} list The keys from now on. Where two share a key, the earlier wins.
 */
export function releaseKeys(list = shortcuts) {
  const names = waiting ?? [];
  [shortcuts, waiting] = [list, null];
  for (const name of names) {
    if (!waiting && shortcutFor(name)?.decides)
      return toast("Nothing was decided, as this view was still loading. Press the key again.");
    press(name);
  }
}

/** @param {string} name */
function press(name) {
  if (waiting) waiting.push(name);
  else shortcutFor(name)?.run(name);
}

/**
 * "j", "Shift+j", "Ctrl+z", "5", "Shift+5". Some keyboards need Shift for a digit or a sign, so it
 * counts only if it is not what makes the character.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code, shiftKey, ctrlKey, metaKey }) {
  const digitKey = /^Digit(\d)$/.exec(code);
  if (shiftKey && digitKey && !/\d/.test(key)) return `Shift+${digitKey[1]}`;
  const isLetter = /^[a-z]$/i.test(key);
  const prefix = (ctrlKey || metaKey ? "Ctrl+" : "") + (shiftKey && isLetter ? "Shift+" : "");
  return prefix + (isLetter ? key.toLowerCase() : key);
}

/** @param {KeyboardEvent} event */
export function runShortcut(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.altKey || document.querySelector("dialog")) return;
  const isCommand = (event.ctrlKey || event.metaKey) && shortcutFor(nameOf(event))?.whileTyping;
  if (!isCommand && target.matches("textarea, select, input:not([type=checkbox], [type=range])")) {
    if (event.key === "Escape" || (event.key === "Enter" && target.matches("input"))) target.blur();
    return;
  }
  if (event.key === "Enter" && target.matches("a, button")) return;
  const name = nameOf(event);
  if (shortcutFor(name)) event.preventDefault();
  if (!event.repeat || (REPEATING.test(name) && !waiting)) press(name);
}

/** For a dialog with keys of its own. @type {(event: KeyboardEvent, list: Shortcut[]) => void} */
export function runShortcutOf(event, list) {
  const name = nameOf(event);
  const shortcut = list.find(({ keys }) => keys.includes(name));
  if (!shortcut || event.altKey) return;
  event.preventDefault();
  if (!event.repeat || REPEATING.test(name)) shortcut.run(name);
}

/** As it is printed on the keyboard. @param {string} key */
const labelOf = (key) => SYMBOLS[key] ?? key.replace(/\b[a-z]$/, (letter) => letter.toUpperCase());

export function showShortcuts() {
  const rows = shortcuts.map(({ keys, shown, does }) =>
    html("div", {},
      html("dt", {}, (shown ? [shown] : keys).map((key) => html("kbd", {}, labelOf(key)))),
      html("dd", {}, does)));
  return ask("Keys for this view", html("dl", { class: "shortcuts" }, rows), [], "Close");
}
