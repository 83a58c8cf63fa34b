/** Building elements. Strings always become text, never markup. */

/**
 * @typedef {Node | string | number | null | undefined | false} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => any)>}
 *   Attributes A function under `onclick` and the like becomes a listener.
 */

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Attributes} attributes `data-key` shows a shortcut.
 */
export function button(label, action, attributes = {}) {
  const key = attributes["data-key"];
  /** After a click, a button that kept the focus would take the Enter that opens a puzzle. */
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.detail > 0) element.blur();
    action();
  };
  const element = html("button", { type: "button", onclick, ...attributes }, label,
    typeof key === "string" && html("kbd", { "aria-hidden": "true" }, key));
  return element;
}

/** @param {string} text */
export const remark = (text) => html("p", { class: "muted" }, text);

/** @type {(title: string, purpose: string) => HTMLElement} */
export const masthead = (title, purpose) => html("div", {}, html("h1", {}, title), remark(purpose));

/**
 * @param {string} title
 * @param {(Child | Child[])[]} children
 */
export function card(title, ...children) {
  return html("section", { class: "card" }, html("h2", {}, title), ...children);
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} The control needs an ID. */
export const labelled = (label, control) =>
  html("div", { class: "field" }, html("label", { for: control.id }, label), control);

/** @type {(options: string[][], chosen: string) => HTMLOptionElement[]} */
export const optionsOf = (options, chosen) =>
  options.map(([value, name]) => html("option", { value, selected: value === chosen }, name));

/**
 * A labelled menu.
 * @param {string} label
 * @param {[string, string][]} options Each value and its name.
 * @param {string} value
 * @param {(value: string) => void} choose
 */
export function menu(label, options, value, choose) {
  const select = html("select",
    { id: `menu-${label.replaceAll(" ", "-")}`, onchange: () => choose(select.value) },
    optionsOf(options, value));
  return labelled(label, select);
}

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const emptyState = (title, ...children) =>
  html("div", { class: "card empty" }, html("h2", {}, title), ...children);

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
