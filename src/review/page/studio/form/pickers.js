/** The controls that a schema asks for by `format`. Each also takes its value as text. */
import { button, fill, html } from "../../dom.js";
import { ask, toast } from "../../notices.js";
import { addressOf, get } from "../../requests.js";
import { iconButton } from "../icons.js";
import { picture } from "../pictures.js";
import { nameOf } from "../words.js";
import { textControl } from "./controls.js";
import { dropZone } from "./uploads.js";

/** @import {Child} from "../../dom.js" */
/** @import {Control, Field} from "./form.js" */

const IMAGES = ".png,.jpg,.jpeg,.svg";
const FONTS = ".ttf,.otf,.ttc";
/** The Noto and similar families come in one for each script, all with the same Latin letters. */
const FOR_OTHER_SCRIPTS = /^Noto (?!(Sans|Serif|Mono)( Mono| Display)?$)/;

/** @type {(field: Field, accept: string, ...content: Child[]) => HTMLElement} */
function fileField({ form, at, id, shape, value }, accept, ...content) {
  const take = (/** @type {string} */ name) => form.set(at, name);
  const zone = dropZone({ form, id, title: shape.title, accept, take }, ...content);
  if (value !== undefined) zone.append(iconButton("clear", `Clear ${shape.title}`, () => take("")));
  return zone;
}

/** @type {(accept: string, placeholder: string) => Control} */
const filePicker = (accept, placeholder) => (field) =>
  fileField(field, accept, textControl(field, { placeholder }));

/** @param {Field} field */
async function browseFonts(field) {
  /** @type {{fonts: string[]}} */
  const { fonts } = await get("fonts");
  const names = [...new Set(fonts)].sort((a, b) => a.localeCompare(b));
  let chosen = "";
  const rows = names.map((name) => html("button", { type: "button", onclick: () => {
    chosen = name;
    list.closest("dialog")?.dispatchEvent(new Event("cancel"));
  } }, html("small", {}, name), picture(addressOf("font", { name }))));
  const list = html("div", { class: "fonts" });
  const show = () => fill(list, rows.filter((_, index) => search.value
    ? names[index].toLowerCase().includes(search.value.toLowerCase())
    : !FOR_OTHER_SCRIPTS.test(names[index])));
  const search = html("input", { type: "text", placeholder: "Search", "aria-label": "Search fonts",
    oninput: show });
  show();
  await ask("Choose a font", html("div", { class: "stack" }, search, list), []);
  if (chosen) field.form.set(field.at, chosen);
}

/** @type {Control} */
function fontPicker(field) {
  const { form, value, shape } = field;
  return [
    fileField(field, FONTS, textControl(field, { placeholder: "The theme’s font" }),
      button("Browse", () => browseFonts(field), { "aria-label": `Browse for ${shape.title}` })),
    typeof value === "string" &&
      picture(addressOf("font", { name: value, path: form.file.path }), "specimen"),
  ];
}

/** @type {Control} */
function colourPicker(field) {
  const text = textControl(field, { placeholder: "The theme’s colour" });
  const well = html("input", { type: "color", "aria-label": `Pick ${field.shape.title}`,
    oninput: () => field.form.set(field.at, (text.value = well.value), true) });
  const show = () => (well.value = /^#?[\da-f]{6}$/i.test(text.value)
    ? text.value.replace(/^#?/, "#") : "#ffffff");
  show();
  text.addEventListener("input", show);
  return html("div", { class: "beside" }, well, text);
}

/** A value that a date's field could not show stays as text. @type {Control} */
const datePicker = (field) => textControl(field,
  /^(\d{4}-\d\d-\d\d)?$/.test(field.value ?? "") ? { type: "date", max: "9999-12-31" } : {});

/** @type {Record<string, Control>} */
export const PICKERS = {
  image: filePicker(IMAGES, "Drop a picture here"),
  file: filePicker("", "Drop a file here"),
  font: fontPicker,
  colour: colourPicker,
  date: datePicker,
};

/** The built-in themes as pictures, to stand above the key's own control. @param {Field} field */
export function themeTiles({ form, at, id, shape, value }) {
  const hasChanges = typeof value === "object";
  const current = (hasChanges ? value.extends : value) ?? shape.usual;
  /** Most templates colour their cover, which would then not look like the tile. */
  function choose(/** @type {string} */ name) {
    form.set(hasChanges ? `${at}/extends` : at, name);
    if (form.file.values?.cover?.colour)
      toast("The cover keeps the colour that is set under Cover.", { action:
        button("Use the theme’s", () => (form.set("/cover/colour", ""), toast("Done."))) });
  }
  return html("div", { class: "themes" }, form.project.themes.map(({ name, summary }) =>
    html("button", { type: "button", id: `${id}:${name}`, class: "exhibit", title: summary,
      "aria-pressed": `${name === current}`,
      onclick: () => choose(name) },
    html("span", { class: "shelf" }, form.themeSample(name)), nameOf(name))));
}
