/**
 * A layout's file, open for changing. Each change is made to its text by the server, and saved at
 * once. Whatever is not yet saved is kept in the browser, to outlast a tab or a server.
 */
import { visit } from "../address.js";
import { html } from "../dom.js";
import { ask, complain, messageOf, toast, withdraw } from "../notices.js";
import { encode, Failure, get, post } from "../requests.js";

/**
 * @typedef {object} Change Either a whole `text`, a step in `history`, or an `action` `at` a path.
 * @property {string} [text]
 * @property {"undo" | "redo"} [history]
 * @property {"set" | "remove" | "insert" | "copy" | "move"} [action]
 * @property {string} [at]
 * @property {unknown} [value]
 * @property {number} [to]
 * @property {boolean} [isTyped] Its control shows it already, and the next like it may replace it.
 * @property {boolean} [joins] It is undone together with the change before.
 */

const WATCH_MILLISECONDS = 1500;
const ONE_UNDO_MILLISECONDS = 2000;
const MOST_UNDOS = 300;
const CONFLICT = 409;

/** Whether the same request may yet succeed. @param {unknown} error */
const isPassing = (error) => error instanceof Failure && ![400, 404, 413].includes(error.code);

/** Sends "change", whose `detail` is the Change, and "state". */
export class LayoutFile extends EventTarget {
  text = "";
  /** The file's keys, with those that it inherits; null if it is no YAML. @type {any} */
  values = null;
  /** @type {"saved" | "saving" | "unsaved"} */
  state = "saved";
  /** @type {{undo: string[], redo: string[]}} */
  history = { undo: [], redo: [] };

  /** What the file held when last seen. The text is null if that is not known. */
  #version = "";
  /** @type {string | null} */
  #savedText = null;
  /** @type {Change[]} */
  #pending = [];
  #lastTyped = { at: /** @type {string | undefined} */ (""), time: 0 };
  #turn = Promise.resolve();
  #watch = 0;

  /** @param {string} folder The project's. @param {string} path */
  constructor(folder, path) {
    super();
    this.path = path;
    this.journal = `unsaved ${folder}/${path}`;
  }

  async open() {
    const { text, values, version } = await get("layout", { path: this.path });
    [this.text, this.#savedText, this.values, this.#version] = [text, text, values, version];
    const left = JSON.parse(localStorage.getItem(this.journal) ?? "null");
    if (!left) return;
    if (left.version !== version) [this.#version, this.#savedText] = [left.version, null];
    this.#pending = [{ text: left.text }, ...left.pending];
  }

  /** Finishes whatever was left unsaved, and from now on notices changes made elsewhere. */
  watch() {
    const look = () => this.#inTurn(() => this.#catchUp().then(() => this.#lookAtDisk()))
      .then(() => this.#watch && (this.#watch = setTimeout(look, WATCH_MILLISECONDS)));
    this.#watch = setTimeout(look);
  }

  close() {
    clearTimeout(this.#watch);
    this.#watch = 0;
    withdraw(this.journal);
  }

  get pendingCount() {
    return this.#pending.length;
  }

  /** Resolves once it has been tried. @param {Change} change */
  change(change) {
    const last = this.#pending.slice(1).at(-1);
    if (change.isTyped && last?.isTyped && last.at === change.at) this.#pending.pop();
    this.#pending.push(change);
    this.#note("saving");
    return this.settle();
  }

  /** Resolves once every change has been tried. `state` then says whether all is saved. */
  settle() {
    return this.#inTurn(() => this.#catchUp());
  }

  /** @param {() => Promise<void>} work */
  #inTurn(work) {
    return (this.#turn = this.#turn.then(work).catch((error) => {
      if (this.state === "saved") return;
      this.#note("unsaved");
      complain(this.journal, `Not saved yet, but kept in this browser. ${messageOf(error)}`,
        () => this.settle());
    }));
  }

  /** @param {LayoutFile["state"]} state */
  #note(state) {
    const pending = this.#pending.filter(({ history }) => !history);
    if (state === "saved") localStorage.removeItem(this.journal);
    else localStorage.setItem(this.journal,
      JSON.stringify({ version: this.#version, text: this.text, pending }));
    this.state = state;
    this.dispatchEvent(new Event("state"));
  }

  async #catchUp() {
    if (this.#pending.length === 0 && this.state === "saved") return;
    while (this.#pending.length > 0 || this.text !== this.#savedText)
      await (this.#pending.length > 0 ? this.#apply(this.#pending[0]) : this.#save());
    withdraw(this.journal);
    this.#note("saved");
  }

  /** @param {Change} change */
  async #apply(change) {
    const { action = "", at = "", to = "", history } = change;
    const text = (history ? this.history[history].at(-1) : change.text) ?? this.text;
    const value = JSON.stringify(change.value) ?? "";
    const reply = await post("layout/edit", { path: this.path, text, action, at, to, value })
      .catch((error) => {
        if (isPassing(error)) throw error;
        toast(messageOf(error), { isError: true });
        return null;
      });
    this.#pending.shift();
    this.#adopt(reply ?? this, reply ? change : {});
    this.#note("saving");
  }

  /** @type {(reply: {text: string, values: any}, change: Change) => void} */
  #adopt({ text, values }, change) {
    const { undo, redo } = this.history;
    const { at, time } = this.#lastTyped;
    const goesOn = change.isTyped && change.at === at && Date.now() - time < ONE_UNDO_MILLISECONDS;
    if (change.history) {
      if (this.history[change.history].pop() !== undefined)
        (change.history === "undo" ? redo : undo).push(this.text);
    } else if (text !== this.text) {
      if (!goesOn && !change.joins) undo.push(this.text);
      undo.splice(0, undo.length - MOST_UNDOS);
      redo.length = 0;
      this.#lastTyped = { at: change.at, time: change.isTyped ? Date.now() : 0 };
    }
    [this.text, this.values] = [text, values];
    this.dispatchEvent(new CustomEvent("change", { detail: change }));
  }

  async #save() {
    const { path, text } = this;
    try {
      this.#version = (await post("layout/save", { path, text, version: this.#version })).version;
      this.#savedText = text;
    } catch (error) {
      if (!(error instanceof Failure) || error.code !== CONFLICT) throw error;
      await this.#giveWay();
    }
  }

  /** The file on disk stays as it is, whatever the answer. */
  async #giveWay() {
    const theirs = await get("layout", { path: this.path });
    if (theirs.version === this.#version) throw new Error(`${this.path} cannot be written`);
    const answer = await ask("This file was changed elsewhere",
      html("p", {}, `Another program or tab has changed ${this.path}, so your last change here ` +
        "was not saved. You can go on with their version, or keep yours as another file."),
      [{ label: "Save mine as a copy" }], "Use their version");
    const copy = answer === 0 && await post("layout/new",
      { name: this.path.replace(/.*\/|\.\w+$/g, ""), beside: this.path, text: this.text });
    this.#pending = [];
    this.#take(theirs);
    if (copy) visit(`${location.hash.split("?")[0]}?${encode({ path: copy.path })}`);
  }

  /** @param {{text: string, values: any, version: string}} onDisk */
  #take(onDisk) {
    [this.#version, this.#savedText] = [onDisk.version, onDisk.text];
    this.#adopt(onDisk, {});
  }

  async #lookAtDisk() {
    if (document.hidden) return;
    const reply = await get("layout", { path: this.path, unless: this.#version });
    // A change made meanwhile was meant for the old text, so saving it must find the conflict.
    if (reply.version === this.#version || this.state !== "saved") return;
    this.#take(reply);
    toast(`${this.path} was changed elsewhere, and is shown as it is now.`);
  }
}

/** @type {(file: LayoutFile) => import("../keys.js").Shortcut[]} */
export const historyKeys = (file) => [
  { keys: ["Ctrl+z"], does: "Undo", whileTyping: true,
    run: () => file.change({ history: "undo" }) },
  { keys: ["Ctrl+Shift+z", "Ctrl+y"], does: "Redo", whileTyping: true,
    run: () => file.change({ history: "redo" }) },
  { keys: ["Ctrl+s"], does: "Save, as every change does", whileTyping: true,
    run: () => file.settle() },
];
