/** A question with a few fields. */
import { html, labelled, optionsOf, remark } from "../dom.js";
import { ask } from "../notices.js";

/** @import {Attributes} from "../dom.js" */

/** @type {(label: string, value?: string, more?: Attributes) => HTMLInputElement} */
export const textField = (label, value = "", more = {}) =>
  html("input", { type: "text", name: label, value, maxlength: 200, ...more });

/** @type {(label: string, options: string[][], chosen?: string) => HTMLSelectElement} */
export const choiceField = (label, options, chosen = "") =>
  html("select", { name: label }, optionsOf(options, chosen));

/**
 * Gives whether the user went on, with every field valid. Enter in a text field goes on too.
 * @type {(title: string, fields: (HTMLInputElement | HTMLSelectElement)[], action: string,
 *   note: string) => Promise<boolean>}
 */
export async function askFor(title, fields, action, note) {
  const rows = fields.map((field, index) =>
    labelled(field.name, Object.assign(field, { id: `asked-${index}`, autofocus: index === 0 })));
  const body = html("div", { class: "stack starting" }, rows, remark(note));
  const answer = ask(title, body, [{ label: action }]);
  const go = /** @type {HTMLElement} */ (body.parentElement?.querySelector(".primary"));
  go.addEventListener("click", (event) =>
    fields.every((field) => field.reportValidity()) || event.stopImmediatePropagation(), true);
  body.onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    go.click();
  };
  return await answer === 0;
}
