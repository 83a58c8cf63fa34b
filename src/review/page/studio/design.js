/** A book: forms on one side, and its pages on the other. */
import { button, fill, html } from "../dom.js";
import { showShortcuts } from "../keys.js";
import { recall, remember } from "../memory.js";
import { get } from "../requests.js";
import { plural, sentence } from "../words.js";
import { historyKeys, LayoutFile } from "./file.js";
import { mendsFor } from "./form/mends.js";
import { keyName, stepsOf } from "./form/values.js";
import { icon, iconButton } from "./icons.js";
import { buildPanel, tabOf, TABS } from "./panels.js";
import { Previewer } from "./previewer.js";
import { gridButtons } from "./publish/grids.js";
import { Viewer } from "./viewer.js";
import { lengthOf, sizeOf, stateBadge } from "./words.js";

/** @import {Place, View} from "../shell.js" */
/** @import {Book, Fault} from "./api.js" */
/** @import {Desk, Panel, Tab} from "./panels.js" */

const SAVE_WORDS = { saved: "Saved", saving: "Saving…", unsaved: "Not saved" };
const YAML_TAB = /** @type {Tab} */ (TABS.find(({ name }) => name === "YAML"));

/** The tabs and their panels, each of which is made when it is first shown. */
class Sidebar {
  /** @type {Map<Tab, Panel>} */
  panels = new Map();
  body = html("div", { class: "panel", role: "tabpanel" });
  tab = TABS[0];

  /** @param {Desk} desk */
  constructor(desk) {
    /** @type {Desk} */
    this.desk = desk;
    this.buttons = TABS.map((tab) => html("button",
      { type: "button", role: "tab", onclick: () => this.show(tab) }, tab.name));
    this.element = html("div", { class: "sidebar" },
      html("div", { role: "tablist", "aria-label": "Settings",
        onkeydown: (event) => this.step(event) }, this.buttons), this.body);
    const last = TABS.find(({ name }) => name === recall(`tab ${desk.file.path}`, ""));
    this.show(desk.file.values ? last ?? TABS[0] : YAML_TAB);
  }

  /** @param {KeyboardEvent} event */
  step(event) {
    const step = { ArrowLeft: TABS.length - 1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.stopPropagation();
    const index = (TABS.indexOf(this.tab) + step) % TABS.length;
    this.show(TABS[index]);
    this.buttons[index].focus();
  }

  /** @param {Tab} tab @returns {Panel} */
  show(tab) {
    const panel = this.panels.get(tab) ?? buildPanel(tab, this.desk);
    this.panels.set(tab, panel);
    if (tab.showsCover || this.tab.showsCover) this.desk.viewer.showCover(!!tab.showsCover);
    this.tab = tab;
    remember(`tab ${this.desk.file.path}`, tab.name);
    fill(this.body, panel.element);
    panel.refresh?.();
    this.body.scrollTop = 0;
    this.body.setAttribute("aria-label", tab.name);
    this.buttons.forEach((each, index) => {
      each.setAttribute("aria-selected", `${TABS[index] === tab}`);
      each.tabIndex = TABS[index] === tab ? 0 : -1;
    });
    this.mark();
    return panel;
  }

  /** @param {Fault} fault */
  tabFor({ path }) {
    const key = keyName(stepsOf(path)[0] ?? "");
    return Object.hasOwn(this.desk.schema.properties ?? {}, key) ? tabOf(key) : YAML_TAB;
  }

  mark() {
    const { faults } = this.desk.previewer;
    this.panels.get(this.tab)?.mark?.(faults);
    this.buttons.forEach((each, index) =>
      each.classList.toggle("faulty", faults.some((fault) => this.tabFor(fault) === TABS[index])));
  }

  /** @param {Fault} fault */
  reveal(fault) {
    this.show(this.tab === YAML_TAB ? YAML_TAB : this.tabFor(fault)).reveal?.(fault);
  }
}

/** @param {Book} book */
function factsOf({ interior, puzzles, cover, bound, state }) {
  const [, , width, height] = interior.odd.trim;
  return [stateBadge(state),
    ...[plural(interior.pages, "page"), plural(puzzles, "puzzle"), sizeOf(width, height),
      cover && bound && `Spine ${lengthOf(cover.spine.face[2])}`]
      .map((fact) => fact && html("span", {}, fact))];
}

/** What stands above the pages. @type {(desk: Desk, sidebar: Sidebar) => (Element | false)[]} */
function alertsOf({ file, previewer }, sidebar) {
  const { faults, notes, trouble, book, isCurrent } = previewer;
  const isOld = book && !isCurrent && faults.length > 0;
  return [
    !!trouble && html("div", { class: "alert fault" }, html("span", {}, trouble),
      button("Try again", () => previewer.run())),
    ...faults.map((fault) => html("div", { class: "alert fault" },
      html("span", {}, sentence(fault.message),
        isOld && html("small", {}, "The pages shown are from before this.")),
      mendsFor(fault, file).slice(0, 1), button("Show me", () => sidebar.reveal(fault)))),
    book?.state === "printed" && html("div", { class: "alert note" },
      "This book is marked as printed, so its puzzles cannot change."),
    notes.length > 0 && html("details", { class: "alert note" },
      html("summary", {}, plural(notes.length, "note")), notes.map((note) => html("p", {}, note))),
  ];
}

/** @param {Desk} desk */
function titleBar({ file, previewer }) {
  const title = html("h1");
  const saving = html("span", { class: "saving" });
  const facts = html("div", { class: "measures", role: "status", "aria-label": "This book" });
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
  previewer.addEventListener("preview", () =>
    fill(facts, previewer.book && factsOf(previewer.book)));
  return html("div", { class: "title-bar" },
    html("a", { class: "button plain", href: "#/", "aria-label": "All books" }, icon("back")),
    title, saving, facts, html("div", { class: "row" }, undo, redo,
      button("?", showShortcuts, { class: "plain", "aria-label": "Keys", title: "Keys" })));
}

/** @type {(place: Place) => Promise<View>} */
export async function designView({ query, choices }) {
  const [project, schema] = await Promise.all([get("project"), get("schema", { name: "book" })]);
  const file = new LayoutFile(project.folder, query.path ?? "");
  await file.open();
  const previewer = new Previewer(file);
  const viewer = new Viewer(file.path, () => previewer.isCurrent && previewer.run());
  const desk = { project, schema, file, previewer, viewer };
  viewer.overlays.push(gridButtons(desk, choices));
  const sidebar = new Sidebar(desk);
  const alerts = html("div", { class: "alerts", role: "alert" });
  const element = html("div", { class: "design", "aria-busy": "true" },
    titleBar(desk), sidebar.element, viewer.element);
  let changed = "";
  file.addEventListener("change", (event) => {
    changed = /** @type {CustomEvent} */ (event).detail.at ?? "";
    element.setAttribute("aria-busy", "true");
  });
  previewer.addEventListener("preview", () => {
    element.removeAttribute("aria-busy");
    if (previewer.isCurrent && previewer.book) {
      viewer.show(previewer.book);
      viewer.follow(changed);
      changed = "";
    }
    fill(alerts, alertsOf(desk, sidebar));
    sidebar.mark();
  });
  // The server is back, perhaps as a new one that holds no preview.
  file.addEventListener("state", () =>
    file.state === "saved" && previewer.trouble && previewer.run());
  viewer.notices.append(alerts, previewer.progress.element);
  return {
    title: file.path,
    element,
    enter: () => (file.watch(), previewer.run()),
    leave: () => (file.close(), previewer.stop()),
    shortcuts: [
      ...historyKeys(file),
      { keys: TABS.map((_, index) => `${index + 1}`), shown: `1–${TABS.length}`,
        does: "A tab of settings", run(key) {
          sidebar.show(TABS[Number(key) - 1]);
          sidebar.buttons[Number(key) - 1].focus();
        } },
      ...viewer.shortcuts,
    ],
  };
}
