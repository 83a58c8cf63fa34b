/** Passing messages, failures that stay until they are dealt with, and questions. */
import { button, byId, fill, html } from "./dom.js";
import { sentence } from "./words.js";

/** @import {Child} from "./dom.js" */

const TOAST_MILLISECONDS = 8000;
let fading = 0;

/**
 * @param {string} text
 * @param {{action?: Child, isError?: boolean}} options
 */
export function toast(text, { action, isError } = {}) {
  fill(byId("toast"), html("div", { class: isError ? "error" : "" }, text, action));
  clearTimeout(fading);
  fading = setTimeout(() => fill(byId("toast")), TOAST_MILLISECONDS);
}

/** @type {Map<string, Element>} */
const complaints = new Map();

/**
 * Says that something was not done. No later success hides it.
 * @param {string} topic Replaces any complaint on the same topic.
 * @param {string} text
 * @param {() => unknown} retry
 */
export function complain(topic, text, retry) {
  const element = html("div", { class: "error" }, html("span", {}, text),
    button("Try again", retry, { "data-once": true }),
    button("✕", () => withdraw(topic), { "aria-label": "Dismiss", "data-once": true }));
  withdraw(topic);
  complaints.set(topic, element);
  fill(byId("toast"));
  byId("complaints").prepend(element);
}

/** @param {string} topic */
export function withdraw(topic) {
  complaints.get(topic)?.remove();
  complaints.delete(topic);
}

/** @param {unknown} error */
export const messageOf = (error) => sentence(error instanceof Error ? error.message : `${error}`);

/**
 * Shows a dialog. Gives the index of the answer, or -1 if it is dismissed. The first button, which
 * has the focus, is the one that changes nothing.
 * @param {string} title
 * @param {Child} body
 * @param {{label: string, key?: string}[]} answers
 * @returns {Promise<number>}
 */
export function ask(title, body, answers, dismissal = "Cancel") {
  return new Promise((resolve) => {
    /** @param {number} index */
    const answer = (index) => {
      dialog.close();
      dialog.remove();
      resolve(index);
    };
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      const index = answers.findIndex(({ key }) => key === event.key);
      event.stopPropagation();
      if (index >= 0) answer(index);
    };
    const dialog = html("dialog", { "aria-label": title, oncancel: () => answer(-1), onkeydown },
      html("h2", {}, title), body,
      html("div", { class: "row end" }, button(dismissal, () => answer(-1)),
        answers.map(({ label, key }, index) =>
          button(label, () => answer(index),
            { "data-key": key?.toUpperCase(), class: answers.length === 1 ? "primary" : "" }))));
    document.body.append(dialog);
    dialog.showModal();
  });
}
