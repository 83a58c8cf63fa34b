/** What to choose on the printer's form, or in the print dialog at home. */
import { html } from "../../dom.js";
import { capital } from "../../words.js";
import { downloadLink } from "../downloads.js";
import { Errand } from "../errand.js";
import { keyName } from "../form/values.js";
import { lengthOf, nameOf, sizeOf } from "../words.js";
import { shownBook } from "./question.js";

/** @import {Book, Order} from "../api.js" */
/** @import {Desk} from "../panels.js" */
/** @typedef {(book: Book, order: Order) => [string, string | false | null][]} Rows */

/** @type {Record<string, string>} */
const INKS = { black: "Black and white", colour: "Standard color",
  "premium-colour": "Premium color" };
const BARCODES = { drawn: "The cover has its barcode", printer: "Let the printer add it",
  none: "None; set an ISBN to have one" };

/** @param {Book} book */
const trimOf = ({ interior }) => sizeOf(interior.odd.trim[2], interior.odd.trim[3]);

/** @type {Rows} */
const atAShop = (book, { ink, paper, binding, isbn, bleed, barcode }) => [
  ["Binding", capital(binding)],
  ["Ink and paper", `${INKS[ink]}, on ${paper} paper`],
  ["Trim size", trimOf(book)],
  ["Bleed", bleed ? "Bleed" : "No bleed"],
  ["Pages", `${book.interior.pages}`],
  ["Reading direction", book.binds_right && "Right to left"],
  ["ISBN", isbn || "The printer’s free one, or set your own under Book"],
  ["Manuscript", "Upload the interior"],
  ["Cover", "Upload the cover as a print-ready PDF"],
  ["Barcode", BARCODES[barcode]],
  ["Spine", book.cover && lengthOf(book.cover.spine.face[2])],
];

/** @type {Rows} */
const atHome = (book, { booklet }) => [
  ["Scale", "Actual size (100%), not “Fit”"],
  [booklet ? "Folded size" : "Paper size", trimOf(book)],
  ["Sides", booklet ? "Both, flipped on the short edge"
    : book.facing ? "Both, flipped on the long edge" : "One"],
  ["Colour", book.in_colour ? "Colour, or black and white" : "Black and white"],
];

/** @type {Record<string, string>} */
const ADVICE = {
  ingramspark: "Check the spine against the one that IngramSpark’s cover template gives. ",
  lulu: "Lulu’s own shop takes puzzle books, and its Global Distribution does not. ",
};

/** The cover's front and back and a few pages, to show to buyers. @param {Desk} desk */
function shopPictures(desk) {
  /** @param {string} file */
  const link = (file) => downloadLink(nameOf(file.replace(/.*\/|\.png$/g, "")), file);
  /** @type {Errand} */
  const errand = new Errand("Make pictures for a shop’s listing", () =>
    errand.run("book/pictures", async () => shownBook(desk),
      ({ files }) => [html("div", { class: "downloads" }, files.map(link))]));
  return errand.parts;
}

/** @type {(desk: Desk, book: Book, order: Order) => (Element | false)[]} */
export const orderTable = (desk, book, order) => [
  html("dl", { class: "order" }, (book.bound ? atAShop : atHome)(book, order)
    .flatMap(([name, value]) => value ? [html("dt", {}, name), html("dd", {}, value)] : [])),
  book.bound && html("p", { class: "muted" }, ADVICE[keyName(desk.file.values?.printer)],
    "Order a proof before you publish."),
  ...book.state === "draft" ? [] : shopPictures(desk),
];
