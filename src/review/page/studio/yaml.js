/** The layout's own text, to read or to type in. */
import { fill, html } from "../dom.js";

/** @import {Fault} from "./api.js" */
/** @import {LayoutFile} from "./file.js" */
/** @import {Panel} from "./sidebar.js" */

/** @type {(desk: {file: LayoutFile}) => Panel} */
export function yamlPanel({ file }) {
  /** @type {Fault[]} */
  let faults = [];
  const numbers = html("div", { class: "numbers", "aria-hidden": "true" });
  const area = html("textarea", { "aria-label": file.path, spellcheck: "false", wrap: "off",
    autocapitalize: "off", onscroll: () => (numbers.scrollTop = area.scrollTop),
    oninput: () => (number(), file.change({ text: area.value, isTyped: true })) });

  function number() {
    fill(numbers, area.value.split("\n").map((_, index) => html("div",
      { class: faults.some(({ line }) => line === index + 1) && "faulty" }, index + 1)));
    numbers.scrollTop = area.scrollTop;
  }

  function show() {
    if (area.value !== file.text) area.value = file.text;
    number();
  }

  show();
  file.addEventListener("change", (event) => {
    const { isTyped, at } = /** @type {CustomEvent} */ (event).detail;
    if (!isTyped || at) show();
  });
  return {
    element: html("div", { class: "yaml" }, numbers, area),
    mark: (found) => ((faults = found), number()),
    reveal({ line }) {
      const lines = area.value.split("\n");
      const end = lines.slice(0, line).join("\n").length;
      area.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
      area.focus();
    },
  };
}
