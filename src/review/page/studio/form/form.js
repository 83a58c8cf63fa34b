/**
 * A form that is made from a JSON Schema, and changes a layout's file.
 *
 *     schema.js    what the schema allows at a place
 *     controls.js  text, choices, and a choice between kinds of value
 *     groups.js    keys in a group
 *     lists.js     items to add, drag and copy
 *     pickers.js   files, fonts, colours and themes
 *     uploads.js   a place to drop a file
 */
import { fill, html } from "../../dom.js";
import { lastPart, sentence } from "../../words.js";
import { samplePair } from "../pictures.js";
import { choiceControl, kindControl, textControl } from "./controls.js";
import { groupControl } from "./groups.js";
import { listControl } from "./lists.js";
import { mendsFor } from "./mends.js";
import { PICKERS, themeTiles } from "./pickers.js";
import { shapeOf } from "./schema.js";
import { keyName, valueAt } from "./values.js";

/** @import {Child} from "../../dom.js" */
/** @import {Fault, Project} from "../api.js" */
/** @import {Change, LayoutFile} from "../file.js" */
/** @import {Schema, Shape} from "./schema.js" */

/**
 * @typedef {object} Field
 * @property {Form} form
 * @property {string} at Its path, such as "/page/size".
 * @property {string} id For the control that its label names.
 * @property {Shape} shape
 * @property {any} value As it was when the field was drawn.
 * @typedef {(field: Field) => Child | Child[]} Control
 */

/** @type {(element: Element | null) => element is HTMLInputElement} */
const isTextBox = (element) => !!element?.matches("[type=text], textarea");

export class Form {
  element = html("div", { class: "form" });
  /**
   * What is unfolded, and which kind of value was chosen where, by path.
   * @type {Map<string, any>}
   */
  memory = new Map();
  /** Called after typing, which draws nothing again. @type {(() => void)[]} */
  updates = [];
  /** The control to give the focus at the next drawing. */
  nextFocus = "";
  /** @type {Fault[]} */
  #faults = [];
  #isStale = false;

  /**
   * @param {{project: Project, schema: Schema, file: LayoutFile,
   *   themeSample?: (theme: string) => Element}} desk
   * @param {string[]} [keys] The top-level keys to show, if not all.
   * @param {string[]} [more] Others, to fold away.
   */
  constructor({ project, schema, file, themeSample }, keys, more = []) {
    this.themeSample = themeSample ?? ((theme) => samplePair({ theme }, "form"));
    this.project = project;
    this.schema = schema;
    this.file = file;
    const shown = keys && [...keys, ...more].filter((key) => key in schema.properties);
    this.top = !shown ? schema : { type: "object", "x-common": keys,
      properties: Object.fromEntries(shown.map((key) => [key, schema.properties[key]])) };
    file.addEventListener("change", (event) => {
      const { isTyped, at } = /** @type {CustomEvent<Change>} */ (event).detail;
      this.#isStale ||= !isTyped || !at;
      if (this.element.isConnected) this.refresh();
    });
    this.draw();
  }

  /** Call it when the form comes back on the page, as it does not follow the file while away. */
  refresh() {
    // Drawing before the last change is made would put old values back in their fields.
    if (this.#isStale && this.file.pendingCount === 0) this.draw();
    else this.updates.forEach((update) => update());
  }

  /**
   * An empty value takes the key out.
   * @type {(at: string, value: unknown, isTyped?: boolean) => void}
   */
  set(at, value, isTyped = false) {
    const isItem = /\/\d+$/.test(at);
    this.file.change(value === "" && !isItem ? { action: "remove", at, isTyped }
      : { action: "set", at, value, isTyped });
  }

  /** @type {(at: string, schema: Schema) => Field} */
  fieldAt(at, schema) {
    const shape = shapeOf(schema, this.schema, lastPart(at));
    if (shape.format === "theme") shape.words = this.project.themes.map(({ name }) => name);
    return { form: this, at, id: `field${at}`, shape, value: valueAt(this.file.values, at) };
  }

  /** @param {Field} field */
  control(field) {
    const { format, words, text, group, list } = field.shape;
    if (Object.hasOwn(PICKERS, format) && (text || words.length > 0) && !group && !list)
      return PICKERS[format](field);
    if ([words.length > 0, text, group, list].filter(Boolean).length > 1) return kindControl(field);
    return (group ? groupControl : list ? listControl : text ? textControl : choiceControl)(field);
  }

  /** A control with its label and help. @type {(at: string, schema: Schema) => HTMLElement} */
  row(at, schema) {
    const field = this.fieldAt(at, schema);
    const { title, description, group, list, format } = field.shape;
    const isWide = group || list || format;
    return html("div", { class: isWide ? "entry broad" : "entry", "data-path": keyName(at),
      role: (group || list) && "group", "aria-label": (group || list) && title },
    html("label", { for: field.id, class: (group || list) && "major" }, title),
    format === "theme" && themeTiles(field), this.control(field),
    description && html("small", { class: "help", id: `${field.id}:help` }, description));
  }

  draw() {
    const active = document.activeElement;
    const focused = this.nextFocus || (this.element.contains(active) && active?.id);
    const caret = !this.nextFocus && isTextBox(active) && active.selectionEnd;
    const scroller = this.element.parentElement;
    const top = scroller?.scrollTop ?? 0;
    [this.updates, this.#isStale] = [[], false];
    fill(this.element, this.file.values ? this.control(this.fieldAt("", this.top)) :
      html("p", { class: "warning" }, "The file’s text has a slip. Mend it under YAML, or undo."));
    this.mark(this.#faults);
    scroller?.scrollTo(0, top);
    const control = focused ? document.getElementById(focused) : null;
    control?.focus({ preventScroll: !this.nextFocus });
    if (caret && isTextBox(control)) control.setSelectionRange(caret, caret);
    this.nextFocus = "";
  }

  /** The entry that is nearest to the fault's place. @param {Fault} fault */
  #entryOf({ path }) {
    const entries = [...this.element.querySelectorAll("[data-path]")];
    return entries.filter((entry) =>
      `${keyName(path)}/`.startsWith(`${entry.getAttribute("data-path")}/`)).at(-1);
  }

  /** @param {Fault[]} faults */
  mark(faults) {
    this.#faults = faults;
    for (const old of this.element.querySelectorAll(".fault")) old.remove();
    for (const old of this.element.querySelectorAll("[aria-invalid]"))
      old.removeAttribute("aria-invalid");
    for (const fault of faults) {
      const entry = this.#entryOf(fault);
      [...entry?.querySelectorAll("[type=text], [type=date], select:not(.add), textarea") ?? []]
        .filter((control) => control.closest("[data-path]") === entry).at(-1)
        ?.setAttribute("aria-invalid", "true");
      entry?.append(html("div", { class: "fault" }, html("p", {}, sentence(fault.message)),
        html("div", { class: "row" }, mendsFor(fault, this.file))));
    }
  }

  /** @param {Fault} fault */
  reveal(fault) {
    const entry = this.#entryOf(fault);
    for (let fold = entry; fold; fold = fold.parentElement ?? undefined)
      if (fold instanceof HTMLDetailsElement) fold.open = true;
    const control = entry?.querySelector("[aria-invalid], :scope > .fault button") ??
      entry?.querySelector("summary, input, select");
    if (control instanceof HTMLElement) control.focus();
    entry?.lastElementChild?.scrollIntoView({ block: "center" });
  }
}
