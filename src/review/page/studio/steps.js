/** The numbered steps of a tab that leads to files. */
import { html } from "../dom.js";

/** @import {Child} from "../dom.js" */

/** @type {(title: string, isDone: boolean, ...content: (Child | Child[])[]) => HTMLElement} */
export const step = (title, isDone, ...content) =>
  html("li", { class: isDone && "done" },
    html("section", { "aria-label": title }, html("h2", {}, title), ...content));
