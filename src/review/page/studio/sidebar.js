/** Tabs of settings, and their panels, each of which is made when it is first shown. */
import { fill, html } from "../dom.js";
import { recall, remember } from "../memory.js";
import { Form } from "./form/form.js";
import { keyName, stepsOf } from "./form/values.js";

/** @import {Fault, Project} from "./api.js" */
/** @import {LayoutFile} from "./file.js" */
/** @import {Schema} from "./form/schema.js" */
/** @import {Previewer} from "./previewer.js" */
/** @typedef {{project: Project, schema: Schema, file: LayoutFile, previewer: Previewer}} AnyDesk */

/**
 * @typedef {object} Panel
 * @property {Element} element
 * @property {() => void} [refresh] Called each time that it is shown.
 * @property {(faults: Fault[]) => void} [mark]
 * @property {(fault: Fault) => void} [reveal]
 */

/**
 * @template Desk
 * @typedef {object} Tab It has either `keys` for a form, or `build`. One must be called YAML.
 * @property {string} name
 * @property {string[]} [keys] The common ones, in order.
 * @property {string[]} [more] Those that are folded away.
 * @property {boolean} [takesRest] It also has any key that no tab names.
 * @property {(desk: Desk) => Panel} [build]
 * @property {string} [shows] What should stand beside it.
 */

/** @template {AnyDesk} Desk */
export class Sidebar {
  /** @type {Map<Tab<Desk>, Panel>} */
  #panels = new Map();
  #body = html("div", { class: "panel", role: "tabpanel" });

  /**
   * @param {Desk} desk
   * @param {Tab<Desk>[]} tabs
   * @param {(tab: Tab<Desk>, before: Tab<Desk>) => void} follow Hears of each change of tab.
   */
  constructor(desk, tabs, follow) {
    this.desk = desk;
    this.tabs = tabs;
    this.follow = follow;
    this.tab = tabs[0];
    this.yaml = /** @type {Tab<Desk>} */ (tabs.find(({ name }) => name === "YAML"));
    this.buttons = tabs.map((tab) => html("button",
      { type: "button", role: "tab", onclick: () => this.#show(tab) }, tab.name));
    this.element = html("div", { class: "sidebar" },
      html("div", { role: "tablist", "aria-label": "Settings",
        onkeydown: (event) => this.#step(event) }, this.buttons), this.#body);
    const last = tabs.find(({ name }) => name === recall(`tab ${desk.file.path}`, ""));
    this.#show(desk.file.values ? last ?? tabs[0] : this.yaml);
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const step = { ArrowLeft: this.tabs.length - 1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.stopPropagation();
    this.goTo((this.tabs.indexOf(this.tab) + step) % this.tabs.length);
  }

  /** @param {number} index */
  goTo(index) {
    this.#show(this.tabs[index]);
    this.buttons[index].focus();
  }

  /** @param {string} key */
  #tabNaming(key) {
    return this.tabs.find(({ keys = [], more = [] }) => [...keys, ...more].includes(key));
  }

  /** @param {Tab<Desk>} tab @returns {Panel} */
  #build({ build, keys, more = [], takesRest }) {
    if (build) return build(this.desk);
    const rest = Object.keys(this.desk.schema.properties)
      .filter((key) => takesRest && !this.#tabNaming(key));
    return keys ? new Form(this.desk, keys, [...more, ...rest]) : new Form(this.desk, rest);
  }

  /** @param {Tab<Desk>} tab */
  #show(tab) {
    const panel = this.#panels.get(tab) ?? this.#build(tab);
    this.#panels.set(tab, panel);
    this.follow(tab, this.tab);
    this.tab = tab;
    remember(`tab ${this.desk.file.path}`, tab.name);
    fill(this.#body, panel.element);
    panel.refresh?.();
    this.#body.scrollTop = 0;
    this.#body.setAttribute("aria-label", tab.name);
    this.buttons.forEach((each, index) => {
      each.setAttribute("aria-selected", `${this.tabs[index] === tab}`);
      each.tabIndex = this.tabs[index] === tab ? 0 : -1;
    });
    this.mark();
    return panel;
  }

  /** @param {Fault} fault */
  #tabFor({ path }) {
    const key = keyName(stepsOf(path)[0] ?? "");
    return Object.hasOwn(this.desk.schema.properties, key) &&
      (this.#tabNaming(key) ?? this.tabs.find(({ takesRest }) => takesRest)) || this.yaml;
  }

  mark() {
    const { faults } = this.desk.previewer;
    this.#panels.get(this.tab)?.mark?.(faults);
    this.buttons.forEach((each, index) => each.classList.toggle("faulty",
      faults.some((fault) => this.#tabFor(fault) === this.tabs[index])));
  }

  /** @param {Fault} fault */
  reveal(fault) {
    const stays = this.tab === this.yaml && fault.line > 0;
    this.#show(stays ? this.yaml : this.#tabFor(fault)).reveal?.(fault);
  }
}
