/** Buttons that do what a fault's message advises. */
import { button } from "../../dom.js";
import { valueAt } from "./values.js";

/** @import {Fault} from "../api.js" */
/** @import {LayoutFile} from "../file.js" */

/** The likeliest first. @type {(fault: Fault, file: LayoutFile) => HTMLElement[]} */
export function mendsFor({ path: at, message }, file) {
  const value = at ? valueAt(file.values, at) : undefined;
  const meant = /did you mean "(.+?)"\?/.exec(message)?.[1];
  const isKey = message.startsWith("unknown key");
  const remove = () => file.change({ action: "remove", at });
  const rename = () => (remove(),
    file.change({ action: "set", at: at.replace(/[^/]*$/, () => `${meant}`), value, joins: true }));
  const mends = [];
  if (meant && value !== undefined)
    mends.push(button(`Use “${meant}”`,
      isKey ? rename : () => file.change({ action: "set", at, value: meant })));
  const isUnwanted = value !== undefined && (isKey || /remove (this line|it)/.test(message));
  if (isUnwanted) mends.push(button("Remove it", remove));
  if (file.history.undo.length > 0)
    mends.push(button("Undo my last change", () => file.change({ history: "undo" })));
  if (!isUnwanted && typeof value === "string" && !/\/\d+$/.test(at))
    mends.push(button("Use the default", remove));
  return mends;
}
