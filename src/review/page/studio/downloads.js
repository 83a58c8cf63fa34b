/** Links to the files in the project's output folder. */
import { html } from "../dom.js";
import { addressOf } from "../requests.js";
import { icon } from "./icons.js";

/** @param {number} bytes */
const weightOf = (bytes) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** @type {(name: string, file: string, bytes?: number) => HTMLAnchorElement} */
export const downloadLink = (name, file, bytes) =>
  html("a", { class: "button download", id: `download ${file}`, download: "",
    href: addressOf("download", { file }) }, icon("download"),
  html("span", {}, html("strong", {}, name), html("small", { class: "muted" }, file)),
  bytes && html("small", { class: "muted" }, weightOf(bytes)));
