/** What follows a build: marking the book as printed, its next volume, and another format. */
import { button, html } from "../../dom.js";
import { toast } from "../../notices.js";
import { lastPart } from "../../words.js";
import { askFor, choiceField, textField } from "../dialogs.js";
import { nameOfWord, shapeOf } from "../form/schema.js";
import { valueAt } from "../form/values.js";
import { markAsPrinted } from "../locks.js";
import { startLayout } from "../starting.js";
import { settleEdition } from "./question.js";

/** @import {Desk} from "../panels.js" */

/** What a format may differ in at first. The rest can be set once it is open. */
const FORMAT_KEYS = ["/page/size", "/binding", "/printer"];

/** @type {(desk: Desk, at: string) => string} */
const textAt = ({ file }, at) =>
  [valueAt(file.values, at)].find((own) => typeof own === "string") ?? "";

/** A copy, so that a later change to this book cannot reach it. @param {Desk} desk */
async function nextVolume(desk) {
  const title = textField("Title", textAt(desk, "/title"));
  const subtitle = textField("Subtitle", textAt(desk, "/subtitle"));
  const volume = textField("Volume", `${(Number(textAt(desk, "/series/volume")) || 1) + 1}`,
    { inputmode: "numeric", pattern: " *[1-9][0-9]{0,3} *", required: true, title: "A number" });
  if (!await askFor("Next volume", [title, subtitle, volume], "Create volume",
    "It has this book’s design and sections, and none of its puzzles.")) return;
  /** @type {[string, string][]} */
  const wanted = [["/title", title.value.trim()], ["/subtitle", subtitle.value.trim()],
    ["/edition", ""], ["/isbn", ""]];
  const changes = wanted.filter(([at, value]) => value !== textAt(desk, at));
  await startLayout("book",
    { name: `${title.value} ${volume.value}`, text: desk.file.text, beside: desk.file.path },
    [...changes.map(([at, value]) => [at, value || null]),
      ["/series/volume", Number(volume.value)]]);
}

/** @type {(desk: Desk, at: string) => HTMLSelectElement} */
function formatField(desk, at) {
  const own = at.split("/").slice(1).reduce((group, key) => group.properties[key], desk.schema);
  const shape = shapeOf(own, desk.schema, at);
  return choiceField(shape.title,
    [["", "The same"], ...shape.words.map((word) => [word, nameOfWord(shape, word)])]);
}

/** It extends this book, so the two keep the same sections. @param {Desk} desk */
async function anotherFormat(desk, edition = "") {
  if (!await settleEdition(desk)) return;
  const fields = FORMAT_KEYS.map((at) => formatField(desk, at));
  if (!await askFor("Another format", fields, "Create format",
    "It has the same puzzles under the same numbers, and follows changes to this book.")) return;
  const own = lastPart(desk.file.path);
  const name = fields.map(({ value }) => value).join(" ").trim() || "format";
  await startLayout("book", { name: `${own.replace(/\.\w+$/, "").slice(0, 40)} ${name}`,
    text: `extends: ${JSON.stringify(own)}\n`, beside: desk.file.path },
  [["/edition", edition], ...FORMAT_KEYS.map((at, index) => [at, fields[index].value])]);
}

/** @param {Desk} desk */
async function markBook(desk, edition = "") {
  if (!await settleEdition(desk) || !await markAsPrinted(edition, "book")) return;
  toast("The book is marked as printed.");
  await desk.previewer.run();
}

/** @type {(desk: Desk, edition: string | null) => (Element | false)[]} */
export function sequels(desk, edition) {
  const isPrinted = desk.previewer.book?.state === "printed";
  const rows = [
    { label: "Mark as printed", act: markBook, isOff: !edition || isPrinted,
      does: isPrinted ? "Its puzzles are fixed." : "Fix its puzzles for good." },
    { label: "Next volume", act: nextVolume, does: "The same design, with new puzzles." },
    { label: "Another format", act: anotherFormat, isOff: !edition,
      does: "The same puzzles, in another size or binding." },
  ];
  return [!edition && html("p", { class: "muted" }, "Two of these wait until the book is built."),
    html("div", { class: "sequels" }, rows.flatMap(({ label, act, isOff, does }) => [
      button(label, () => act(desk, edition ?? ""), { id: act.name, disabled: isOff }),
      html("small", { class: "muted" }, does)]))];
}
