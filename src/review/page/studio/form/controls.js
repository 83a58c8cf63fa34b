/** The controls for text, for choices, and for a key that takes several kinds of value. */
import { html, optionsOf } from "../../dom.js";
import { nameOfWord, shapeOf } from "./schema.js";
import { isGroup, valueAt, wordOf } from "./values.js";

/** @import {Attributes} from "../../dom.js" */
/** @import {Control, Field} from "./form.js" */
/** @import {Shape} from "./schema.js" */

/** In a menu, these stand for a kind of value, and so cannot be words. */
const KINDS = { text: "…text", group: "…group", list: "…list" };
const KIND_NAMES = { text: "Other…", group: "In detail…", list: "Choose…" };

/** @type {(field: Field, attributes?: Attributes) => HTMLInputElement | HTMLTextAreaElement} */
export function textControl({ form, at, id, shape, value }, attributes = {}) {
  const isLong = shape.format === "markdown" || `${value}`.includes("\n");
  const isWhole = shape.text?.type === "integer";
  const common = { id, placeholder: `${shape.usual ?? shape.text?.["x-hint"] ?? ""}`,
    "aria-describedby": `${id}:help`, autocomplete: "off", ...attributes,
    oninput: () => form.set(at, isLong ? control.value : control.value.trim(), true) };
  const control = isLong ? html("textarea", { rows: 7, ...common }) :
    html("input", { type: "text", inputmode: isWhole && "numeric", ...common });
  control.value = typeof value === "string" ? value : "";
  return control;
}

/**
 * @param {Field} field
 * @param {string[][]} extras More options, each as its value and its name.
 * @param {string} chosen
 * @param {(value: string) => void} choose
 */
function menuOf({ id, at, shape }, extras, chosen, choose) {
  const usual = typeof shape.usual === "string" || typeof shape.usual === "boolean"
    ? `${nameOfWord(shape, `${shape.usual}`)} (default)` : shape.names[""] ?? "Default";
  const options = [...(/\/\d+$/.test(at) ? [] : [["", usual]]),
    ...shape.words.map((word) => [word, nameOfWord(shape, word)]), ...extras];
  const select = html("select",
    { id, "aria-describedby": `${id}:help`, onchange: () => choose(select.value) },
    optionsOf(options, chosen));
  return select;
}

/** A value that is none of the choices is shown as it is. @type {Control} */
export function choiceControl(field) {
  const { form, at, shape, value } = field;
  const word = wordOf(value, shape.words);
  const stray = typeof value === "string" && !word ? value : "";
  return menuOf(field, stray ? [[stray, stray]] : [], word ?? stray, (next) => form.set(at, next));
}

/**
 * @param {string} id
 * @param {Shape} shape Each of its words has a box.
 * @param {unknown[]} values Those to tick.
 * @param {(words: string[]) => void} change
 */
export function tickBoxes(id, shape, values, change) {
  const ticked = new Set(values.map((value) => wordOf(value, shape.words)));
  /** @param {string} word */
  const toggle = (word) => {
    if (!ticked.delete(word)) ticked.add(word);
    change(shape.words.filter((each) => ticked.has(each)));
  };
  return html("div", { class: "ticks" }, shape.words.map((word) => html("label", {},
    html("input", { type: "checkbox", id: `${id}:${word}`, checked: ticked.has(word),
      onchange: () => toggle(word) }), nameOfWord(shape, word))));
}

/** For text that joins some of the words. @type {(field: Field, joiner: string) => HTMLElement} */
function mixBoxes({ form, at, id, shape, value }, joiner) {
  const parts = { ...shape, words: shape.words.filter((word) => word !== shape.usual) };
  const chosen = `${value ?? ""}`.split(joiner).map((part) => part.trim());
  return tickBoxes(`${id}:text`, parts, chosen, (words) => {
    form.memory.set(`kind ${at}`, "text"); // so that the boxes stay while only one is ticked
    form.set(at, words.join(joiner));
  });
}

/** @param {Field} field @returns {keyof KINDS | undefined} */
function kindOf({ form, at, shape, value }) {
  const asked = form.memory.get(`kind ${at}`);
  if (Array.isArray(value)) return "list";
  if (isGroup(value) && shape.group) return "group";
  if (asked) return asked;
  if (wordOf(value, shape.words)) return undefined;
  if (value === undefined && shape.list && shape.usual) return "list";
  if (shape.text) return value !== undefined || shape.words.length === 0 ? "text" : undefined;
  return value !== undefined && shape.list ? "list" : undefined;
}

/** A word stays chosen if one of the group's keys takes it. @param {Field} field */
function asGroup({ form, at, shape }) {
  const value = valueAt(form.file.values, at) ?? shape.usual;
  if (shape.format === "theme") return { extends: value };
  const [key] = Object.entries(shape.group?.properties ?? {}).find(([name, own]) =>
    !/^(true|false)$/.test(value) && wordOf(value, shapeOf(own, form.schema, name).words)) ?? [];
  return key ? { [key]: value } : "";
}

/** A menu of the words and kinds, and under it the control for the kind. @type {Control} */
export function kindControl(field) {
  const { form, at, id, shape, value } = field;
  const kinds = /** @type {(keyof KINDS)[]} */ (Object.keys(KINDS)).filter((each) => shape[each]);
  const kind = kindOf(field);
  const joiner = shape.text?.["x-joins"];
  const names = { ...KIND_NAMES, ...shape.words.length === 0 && { text: "One value" },
    ...shape.names };

  /** @param {string} option */
  function choose(option) {
    const next = kinds.find((each) => KINDS[each] === option);
    form.memory.set(`kind ${at}`, next);
    if (!next) form.set(at, option);
    else if (next === "list") form.set(at, shape.usual ?? shape.list?.["x-start"] ?? []);
    else if (next === "group") form.set(at, asGroup(field));
    else form.set(at, joiner ? value ?? "" : "");
  }

  const menu = menuOf(field, kinds.map((each) => [KINDS[each], names[each]]),
    kind ? KINDS[kind] : wordOf(value, shape.words) ?? "", choose);
  if (!kind || !shape[kind]) return menu;
  if (kind === "text" && joiner) return [menu, mixBoxes(field, joiner)];
  const only = { ...shape, words: [], text: undefined, group: undefined, list: undefined,
    format: shape.format === "theme" ? "file" : shape.format, [kind]: shape[kind],
    usual: kind === "list" ? shape.usual : undefined };
  const inner = [form.control({ ...field, id: `${id}:${kind}`, shape: only })].flat();
  for (const part of inner)
    if (part instanceof Element && part.matches("input, textarea"))
      part.setAttribute("aria-label", shape.title);
  return [menu, ...inner];
}
