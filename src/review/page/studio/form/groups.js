/** The keys of a group: the common ones first, then the rest, then any that the user names. */
import { html } from "../../dom.js";
import { iconButton } from "../icons.js";
import { isGroup, keyName } from "./values.js";

/** @import {Child} from "../../dom.js" */
/** @import {Control, Field, Form} from "./form.js" */

/**
 * A part that stays folded or unfolded when the form is drawn again.
 * @type {(form: Form, name: string, summary: Child[], ...content: (Child | Child[])[])
 *   => HTMLElement}
 */
export function fold(form, name, summary, ...content) {
  const details = html("details", { open: form.memory.get(`open ${name}`) === true,
    ontoggle: () => form.memory.set(`open ${name}`, details.open) },
  html("summary", { id: `fold${name}` }, summary), ...content);
  return details;
}

/** A key is in the file only once it has a value. @param {Field} field */
function freeKeys({ form, at, id, shape, value }) {
  const { properties = {}, additionalProperties: each, propertyNames } = shape.group ?? {};
  const known = Object.keys(properties).map(keyName);
  const present = Object.keys(isGroup(value) ? value : {});
  /** @type {Set<string>} */
  const added = form.memory.get(`keys ${at}`) ?? new Set();
  form.memory.set(`keys ${at}`, added);
  const keys = [...new Set([...present, ...added])].filter((key) => !known.includes(keyName(key)));
  const name = html("input", { type: propertyNames?.format ?? "text", id: `${id}:new`,
    placeholder: "Name of a new entry",
    "aria-label": `New entry in ${shape.title}`,
    onkeydown: (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && add() });
  function add() {
    const key = name.value.trim().replaceAll("/", "");
    if (!key) return name.focus();
    added.add(key);
    form.nextFocus = `field${at}/${key}`;
    form.draw();
  }
  return [
    ...keys.map((key) => html("div", { class: "free broad" },
      form.row(`${at}/${key}`, { ...(isGroup(each) ? each : {}), title: key }),
      iconButton("remove", `Remove ${key}`,
        () => (added.delete(key), form.set(`${at}/${key}`, ""))))),
    html("div", { class: "beside broad" }, name, iconButton("plus", "Add the entry", add)),
  ];
}

/** @type {Control} */
export function groupControl(field) {
  const { form, at, shape } = field;
  const { properties, additionalProperties: others, "x-common": listed } = shape.group ?? {};
  const keys = Object.keys(properties ?? {});
  /** @type {string[]} */
  const common = listed?.filter((/** @type {string} */ key) => keys.includes(key)) ?? keys;
  const rest = keys.filter((key) => !common.includes(key));
  /** @param {string[]} list */
  const rows = (list) => list.map((key) => form.row(`${at}/${key}`, properties[key]));
  const free = others || !properties ? freeKeys(field) : [];
  return html("div", { class: "entries" }, rows(common), rest.length === 0 ? free :
    fold(form, `${at} more`, [at ? "More" : "More settings"],
      html("div", { class: "entries" }, rows(rest), free)));
}
