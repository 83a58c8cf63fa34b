/** Lists: a set of boxes to tick, or items to add, drag, copy and remove. */
import { fill, html } from "../../dom.js";
import { icon, iconButton } from "../icons.js";
import { tickBoxes } from "./controls.js";
import { fold } from "./groups.js";
import { nameOfWord, shapeOf } from "./schema.js";
import { dropZone } from "./uploads.js";
import { isGroup, keyName, valueAt, wordOf } from "./values.js";

/** @import {Change} from "../file.js" */
/** @import {Control, Field} from "./form.js" */
/** @import {Shape} from "./schema.js" */

const SUMMARY_PARTS = 4;

/** A lone value is a list of one. @type {(field: Field) => any[]} */
const itemsOf = ({ value, shape }) => [value ?? shape.usual ?? []].flat();

/**
 * Its first few values, in the words of the schema.
 * @type {(field: Field, value: any) => string}
 */
function summaryOf({ form, shape }, value) {
  if (!isGroup(value)) return nameOfWord(shape, `${value ?? ""}`);
  const { properties = {}, "x-common": common = [] } = shape.group ?? {};
  const parts = [...new Set([...common, ...Object.keys(properties)])].flatMap((key) => {
    const own = valueAt(value, `/${key}`);
    const { words, names, title } = shapeOf(properties[key] ?? {}, form.schema, key);
    if (own === undefined) return [];
    if (typeof own !== "string") return [title];
    const word = wordOf(own, words);
    if (word === "true" || word === "false") return word === "true" ? [title] : [];
    return [properties[key]?.["x-summary"]?.replaceAll("{}", own) ??
      (word ? nameOfWord({ ...shape, names }, word) : own.split("\n")[0])];
  });
  return parts.slice(0, SUMMARY_PARTS).join(" · ") || "Empty";
}

/**
 * Works with a mouse, a finger or the arrow keys.
 * @type {(id: string, index: number, count: number, move: (to: number) => void) => HTMLElement}
 */
function grip(id, index, count, move) {
  const handle = html("button", { type: "button", id, class: "plain grip",
    "aria-label": `Move item ${index + 1}`, title: "Drag, or press the up and down arrows" },
  icon("grip"));
  handle.onkeydown = (event) => {
    const to = index + ({ ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0);
    if (to !== index) event.preventDefault();
    if (to !== index && to >= 0 && to < count) move(to);
  };
  handle.onpointerdown = (down) => {
    const item = /** @type {HTMLElement} */ (handle.closest("li"));
    const others = [...item.parentElement?.children ?? []].filter((each) => each !== item);
    let to = index;
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = ({ clientY }) => {
      to = others.map((each) => each.getBoundingClientRect())
        .filter(({ top, height }) => top + height / 2 < clientY).length;
      item.classList.add("dragged");
      item.style.translate = `0 ${clientY - down.clientY}px`;
      others.forEach((each, place) => each.setAttribute("data-drop",
        to < index && place === to ? "before" : to > index && place === to - 1 ? "after" : ""));
    };
    handle.onpointerup = handle.onpointercancel = ({ type }) => {
      handle.onpointermove = handle.onpointerup = handle.onpointercancel = null;
      item.classList.remove("dragged");
      item.style.translate = "";
      others.forEach((each) => each.removeAttribute("data-drop"));
      if (type === "pointerup" && to !== index) move(to);
    };
  };
  return handle;
}

/**
 * Changes a list, which is first written out if it is only a default or a lone value.
 * @type {(field: Field, change: Change, opened?: number) => void}
 */
function rearrange(field, change, opened) {
  const { form, at } = field;
  const joins = !Array.isArray(valueAt(form.file.values, at));
  for (const key of form.memory.keys())
    if (key.includes(` ${at}/`)) form.memory.delete(key);
  if (opened !== undefined) form.memory.set(`open ${at}/${opened}`, true);
  if (joins) form.file.change({ action: "set", at, value: itemsOf(field) });
  form.file.change({ ...change, joins });
}

/** @type {(list: Field, index: number) => HTMLElement} */
function itemOf(list, index) {
  const { form, shape } = list;
  const items = itemsOf(list);
  const at = `${list.at}/${index}`;
  const field = { ...form.fieldAt(at, shape.list?.items ?? {}), value: items[index] };
  const isWord = wordOf(field.value, field.shape.words) !== undefined;
  const isLast = items.length <= (shape.list?.minItems ?? 0);
  const isNeeded = isLast && form.schema.required?.includes(list.at.slice(1));
  const summary = html("span");
  const update = () =>
    fill(summary, summaryOf(field, valueAt(form.file.values, at) ?? field.value));
  update();
  form.updates.push(update);
  const group = { ...field.shape, words: [], text: undefined, list: undefined };
  const text = { ...field.shape, words: [], group: undefined,
    title: `${shape.title} ${index + 1}` };
  const body = isWord ? summary : isGroup(field.value) && field.shape.group
    ? fold(form, at, [summary], form.control({ ...field, shape: group }))
    : html("label", {}, html("span", { class: "unseen" }, text.title),
      form.control({ ...field, shape: text }));
  return html("li", { class: "item", "data-path": keyName(at) },
    grip(`grip${at}`, index, items.length, (to) => {
      form.nextFocus = `grip${list.at}/${to}`;
      rearrange(list, { action: "move", at, to });
    }), body,
    html("span", { class: "actions" },
      iconButton("copy", `Duplicate item ${index + 1}`,
        () => rearrange(list, { action: "copy", at }), { id: `copy${at}` }),
      iconButton("remove", `Remove item ${index + 1}`, () => {
        form.nextFocus = `add${list.at}`;
        rearrange(list, { action: "remove", at: isLast ? list.at : at });
      }, { disabled: isNeeded })));
}

/**
 * One button, or a menu if there are several kinds of item.
 * @type {(list: Field, item: Shape) => HTMLElement}
 */
function adder(list, item) {
  const id = `add${list.at}`;
  const count = itemsOf(list).length;
  const noun = (list.shape.list?.items?.title ?? item.group?.title ?? "item").toLowerCase();
  /** @param {unknown} value */
  const add = (value) =>
    rearrange(list, { action: "insert", at: `${list.at}/${count}`, value }, count);
  /** @type {[string, unknown][]} */
  const kinds = item.words.map((word) => [nameOfWord(item, word), word]);
  if (item.text) kinds.push([item.group ? "One value" : "Other…", ""]);
  if (item.group) kinds.push([item.names.group ?? "In detail…", item.group.default ?? {}]);
  if (kinds.length === 1)
    return html("button", { type: "button", id, class: "add", onclick: () => add(kinds[0][1]) },
      icon("plus"), `Add ${noun}`);
  const menu = html("select", { id, class: "add", "aria-label": `Add to ${list.shape.title}`,
    onchange: () => add(kinds[menu.selectedIndex - 1][1]) }, html("option", {}, `Add ${noun}…`),
  kinds.map(([name, value]) =>
    html("option", { value: isGroup(value) ? "…group" : `${value}` || "…text" }, name)));
  return menu;
}

/**
 * A file that is dropped here becomes an item that has only the schema's key `file`.
 * @type {(list: Field, item: Shape) => HTMLElement | undefined}
 */
function fileAdder(list, { group }) {
  const title = group?.properties?.file?.title;
  const count = itemsOf(list).length;
  const take = (/** @type {string} */ file) =>
    rearrange(list, { action: "insert", at: `${list.at}/${count}`, value: { file } }, count);
  return title && dropZone({ form: list.form, id: `add${list.at}`, title, accept: "", take },
    html("span", { class: "target" }, `${title}: drop a file here`));
}

/** @type {Control} */
export function listControl(field) {
  const item = shapeOf(field.shape.list?.items ?? {}, field.form.schema, "item");
  if (!item.text && !item.group && !item.list)
    return tickBoxes(field.id, item, itemsOf(field), (words) => field.form.set(field.at, words));
  return [html("ol", { class: "items" }, itemsOf(field).map((_, index) => itemOf(field, index))),
    adder(field, item), fileAdder(field, item)];
}
