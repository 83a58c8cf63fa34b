/** A layout that fills the window: its title bar, its forms, and beside them what it prints. */
import { button, fill, html } from "../dom.js";
import { showShortcuts } from "../keys.js";
import { plural, sentence } from "../words.js";
import { historyKeys } from "./file.js";
import { mendsFor } from "./form/mends.js";
import { icon, iconButton } from "./icons.js";
import { Sidebar } from "./sidebar.js";
import { adviceOf } from "./words.js";

/** @import {Child} from "../dom.js" */
/** @import {Shortcut} from "../keys.js" */
/** @import {View} from "../shell.js" */
/** @import {LayoutFile} from "./file.js" */
/** @import {AnyDesk, Tab} from "./sidebar.js" */

/**
 * @template Desk
 * @typedef {object} Ways What a book's view and a series' do differently.
 * @property {() => Child[] | undefined} facts For the title bar, once there has been a preview.
 * @property {() => Child[]} alerts Besides faults and notes.
 * @property {(tab: Tab<Desk>, before: Tab<Desk>) => void} follow
 */

const SAVE_WORDS = { saved: "Saved", saving: "Saving…", unsaved: "Not saved" };

/** @type {(file: LayoutFile, facts: Element) => HTMLElement} */
function titleBar(file, facts) {
  const title = html("h1");
  const saving = html("span", { class: "saving" });
  const undo = iconButton("undo", "Undo", () => file.change({ history: "undo" }));
  const redo = iconButton("redo", "Redo", () => file.change({ history: "redo" }));
  function show() {
    fill(title, typeof file.values?.title === "string" ? file.values.title : file.path);
    fill(saving, SAVE_WORDS[file.state]);
    saving.dataset.state = file.state;
    undo.disabled = file.history.undo.length === 0;
    redo.disabled = file.history.redo.length === 0;
  }
  show();
  for (const type of ["change", "state"]) file.addEventListener(type, show);
  return html("div", { class: "title-bar" },
    html("a", { class: "button plain", href: "#/", "aria-label": "All books" }, icon("back")),
    title, saving, facts, html("div", { class: "row" }, undo, redo,
      button("?", showShortcuts, { class: "plain", "aria-label": "Keys", title: "Keys" })));
}

/** @template {AnyDesk} Desk */
export class Workspace {
  #facts = html("div", { class: "measures", role: "status", "aria-label": "In brief" });
  #alerts = html("div", { class: "alerts", role: "alert" });

  /**
   * @param {Desk} desk
   * @param {Tab<Desk>[]} tabs
   * @param {{element: Element, notices: Element, shortcuts: Shortcut[]}} stage
   * @param {Ways<Desk>} ways
   */
  constructor(desk, tabs, stage, ways) {
    const { file, previewer } = desk;
    this.desk = desk;
    this.stage = stage;
    this.ways = ways;
    this.sidebar = new Sidebar(desk, tabs, ways.follow);
    this.element = html("div", { class: "design", "aria-busy": "true" },
      titleBar(file, this.#facts), this.sidebar.element, stage.element);
    file.addEventListener("change", () => this.element.setAttribute("aria-busy", "true"));
    previewer.addEventListener("preview", () => {
      this.element.removeAttribute("aria-busy");
      fill(this.#facts, ways.facts());
      this.showAlerts();
      this.sidebar.mark();
    });
    // The server is back, perhaps as a new one that holds no preview.
    file.addEventListener("state", () =>
      file.state === "saved" && previewer.trouble && previewer.run());
    stage.notices.append(this.#alerts, previewer.progress.element);
  }

  showAlerts() {
    const { file, previewer } = this.desk;
    const { faults, notes, trouble, isCurrent } = previewer;
    const isOld = !isCurrent && !!this.ways.facts();
    fill(this.#alerts,
      !!trouble && html("div", { class: "alert fault" }, html("span", {}, trouble),
        button("Try again", () => previewer.run())),
      faults.map((fault) => html("div", { class: "alert fault" },
        html("span", {}, sentence(fault.message),
          isOld && html("small", {}, "What is shown is from before this.")),
        mendsFor(fault, file).slice(0, 1), button("Show me", () => this.sidebar.reveal(fault)))),
      this.ways.alerts(),
      notes.length === 1 && html("div", { class: "alert note" }, adviceOf(notes[0])),
      notes.length > 1 && html("details", { class: "alert note" },
        html("summary", {}, adviceOf(notes[0]),
          ` (${plural(notes.length - 1, "more note")})`),
        notes.slice(1).map((note) => html("p", {}, adviceOf(note)))));
  }

  /** @returns {View} */
  view() {
    const { file, previewer } = this.desk;
    const { tabs } = this.sidebar;
    return {
      title: file.path,
      element: this.element,
      enter: () => (file.watch(), previewer.run()),
      leave: () => (file.close(), previewer.stop()),
      shortcuts: [
        ...historyKeys(file),
        { keys: tabs.map((_, index) => `${index + 1}`), shown: `1–${tabs.length}`,
          does: "A tab of settings", run: (key) => this.sidebar.goTo(Number(key) - 1) },
        ...this.stage.shortcuts,
      ],
    };
  }
}
