/** Copying a file into the project, when it is dropped on the page or chosen. */
import { html } from "../../dom.js";
import { call, encode } from "../../requests.js";
import { icon } from "../icons.js";

/** @import {Child} from "../../dom.js" */
/** @import {Form} from "./form.js" */

const MOST_MEGABYTES = 64;

/** Gives the copy's name, from the layout's folder. @param {File} file @param {string} path */
export async function copyIn(file, path) {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(`${file.name} is over the limit of ${MOST_MEGABYTES} MB; choose another`);
  const query = encode({ path, name: file.name });
  return (await call(`/api/upload?${query}`, { method: "POST", body: file })).name;
}

/** @type {(zone: HTMLElement, take: (file: File | undefined) => unknown) => HTMLElement} */
export function takingDrops(zone, take) {
  zone.ondragover = () => zone.classList.add("dropping");
  zone.ondragleave = () => zone.classList.remove("dropping");
  zone.ondrop = ({ dataTransfer }) => {
    zone.classList.remove("dropping");
    return take(dataTransfer?.files[0]);
  };
  return zone;
}

/**
 * @param {{form: Form, id: string, title: string, accept: string, take: (name: string) => void}}
 *   place `take` is given the copy's name, as the layout should have it.
 * @param {Child[]} content
 */
export function dropZone({ form, id, title, accept, take }, ...content) {
  /** @param {File | undefined} file */
  const upload = async (file) => file && take(await copyIn(file, form.file.path));

  const chooser = html("input",
    { type: "file", accept, hidden: true, onchange: () => upload(chooser.files?.[0]) });
  return takingDrops(html("div", { class: "drop" }, ...content, chooser,
    html("button", { type: "button", id: `${id}:file`, onclick: () => chooser.click(),
      "aria-label": `Choose a file for ${title}`, title: "Choose a file" }, icon("upload"))),
  upload);
}
