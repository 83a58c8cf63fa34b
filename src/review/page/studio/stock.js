/** The stock of puzzles: its pools and their filling, imports and backups. */
import { button, card, fill, html, masthead, remark } from "../dom.js";
import { poolMeter } from "../overview.js";
import { forPage, get, polling, post } from "../requests.js";
import { figure, plural, sentence, statedRules } from "../words.js";
import { askFor, choiceField, textField } from "./dialogs.js";
import { downloadLink } from "./downloads.js";
import { Errand } from "./errand.js";
import { historyKeys, LayoutFile } from "./file.js";
import { Form } from "./form/form.js";
import { copyIn, takingDrops } from "./form/uploads.js";

/** @import {Choices} from "../api.js" */
/** @import {Child} from "../dom.js" */
/** @import {Place, View} from "../shell.js" */
/** @import {Stock} from "./api.js" */
/** @import {Schema} from "./form/schema.js" */

const POOLS_FILE = "config/daemon.yaml";
const REREAD_MILLISECONDS = 1500;
const NOTES_SHOWN = 50;

/** A pool takes these keys of a book's section. */
const ORDER_KEYS = ["level", "variant", "size", "rating", "minutes", "clues", "technique",
  "teaches", "symmetry"];

/** @type {(book: Schema) => Schema} */
function poolsSchema({ definitions }) {
  const stock = { title: "Keep in stock", "x-summary": "Keep {}", type: "integer", minimum: 0,
    description: "How many unpublished puzzles." };
  const order = ORDER_KEYS.map((key) => [key, definitions.section.properties[key]]);
  const pool = { title: "Pool", type: "object", additionalProperties: false,
    default: { level: "medium", stock: 500 }, "x-common": ["level", "variant", "size", "stock"],
    properties: { ...Object.fromEntries(order), stock } };
  return { type: "object", definitions, required: ["pools"], additionalProperties: false,
    properties: { pools: { title: "Pools", type: "array", minItems: 1, items: pool,
      description: `Each change is saved at once, in ${POOLS_FILE}.` } } };
}

/** @type {(reply: any) => Child[]} */
function importOutcome({ added, duplicates, refused, edition, recorded, notes = [] }) {
  const lines = notes.slice(0, NOTES_SHOWN).map((/** @type {string} */ note) =>
    html("li", {}, sentence(note.replace(/^files\/.*?:(\d+):/, "line $1:"))));
  return [html("p", { class: refused ? "warning" : "good" }, `Added ${plural(added, "puzzle")}; ` +
    `${plural(duplicates, "duplicate")}, ${figure(refused)} refused.`,
  edition && ` Recorded ${figure(recorded)} as published in “${edition}”.`),
  lines.length > 0 && html("details", { open: refused > 0 },
    html("summary", {}, notes.length > NOTES_SHOWN ? `The first ${NOTES_SHOWN} notes` : "Notes"),
    html("ul", { class: "notes" }, lines))];
}

/** @param {Choices} choices */
function importCard(choices) {
  const chooser = html("input", { type: "file", hidden: true,
    onchange: () => take(chooser.files?.[0]) });
  const errand = new Errand("Choose a file…", () => chooser.click());
  /** @param {File | undefined} file */
  async function take(file) {
    chooser.value = "";
    if (!file || errand.button.disabled) return;
    const variant = choiceField("Rules", statedRules(choices));
    const edition = textField("Already published in", "",
      { placeholder: "Such as Gazette 2019–2026" });
    if (!await askFor(`Import ${file.name}`, [variant, edition], "Import",
      "If you have published these puzzles, say where, and no book will get them. Otherwise " +
      "they become stock.")) return;
    await errand.run("stock/import", async () => ({ variant: variant.value,
      edition: edition.value.trim(), file: await copyIn(file, "stock.yaml") }), importOutcome);
  }
  return takingDrops(card("Import puzzles",
    remark("Drop a file of puzzles here, of up to 64 MB. Each is checked and rated, and any that " +
      "you have already is left out."), chooser, ...errand.parts), take);
}

function backupCard() {
  /** @type {Errand} */
  const errand = new Errand("Download a backup", async () => {
    if (!(await get("choices")).exists)
      return fill(errand.outcome, html("p", {}, "There is nothing to back up yet."));
    await errand.run("stock/backup", async () => ({}),
      ({ file }) => [downloadLink("Backup", file)]);
    errand.outcome.querySelector("a")?.click();
  });
  return card("Back up", remark("One file holds every puzzle, and which book has printed it. " +
    "Keep it away from this computer, with a copy of the project’s folder."),
  ...errand.parts);
}

/** How full each pool is, and the button that fills them. */
class Levels {
  #job = 0;
  #shown = "";
  #isFilling = false;
  #state = html("span", { class: "muted", role: "status" });
  #meters = html("div", { class: "meters" });
  #problem = html("p", { class: "problem", role: "alert" });
  #button = button("", () => this.#toggle(), { class: "primary" });
  element = card("In stock", this.#meters, this.#problem,
    html("div", { class: "row filling" }, this.#button, this.#state));

  /** @param {() => Promise<void>} reread */
  constructor(reread) {
    this.reread = reread;
  }

  async #toggle() {
    fill(this.#problem);
    if (this.#isFilling) await post("stock/stop", {});
    else this.#job = (await post("stock/fill", {})).job;
    if (this.#job) await get("job", { job: this.#job });
    await this.reread();
  }

  /** @param {Stock} stock */
  async show({ pools, filling, faults }) {
    const isFull = pools.every(({ stock, target }) => stock >= target);
    this.#isFilling = filling === "here";
    this.#button.textContent = this.#isFilling ? "Stop filling" : "Start filling";
    this.#button.disabled = !this.#isFilling && (!!filling || isFull);
    const state = filling === "here" ? "Filling, while you work on anything else…"
      : filling ? "Another program is filling the pools."
        : faults.length > 0 ? "Mend the pools first." : isFull ? "Every pool is full." : "";
    if (this.#state.textContent !== state) fill(this.#state, state);
    if (this.#shown !== (this.#shown = JSON.stringify(pools)) &&
      !this.#meters.querySelector("a:active, a:focus-visible"))
      fill(this.#meters, pools.map((pool) => poolMeter(pool, "of ")));
    if (filling || !this.#job) return;
    const { code, reply } = await get("job", { job: this.#job }).catch(() => ({ code: 200 }));
    if (code) this.#job = 0;
    if (code && code !== 200) fill(this.#problem, sentence(forPage(reply.error)));
  }
}

/** @type {(place: Place) => Promise<View>} */
export async function stockView({ choices }) {
  const [project, schema, first] =
    await Promise.all([get("project"), get("schema", { name: "book" }), get("stock")]);
  if (first.usual_text) await post("layout/save", { path: POOLS_FILE, text: first.usual_text });
  const file = new LayoutFile(project.folder, POOLS_FILE);
  await file.open();
  const form = new Form({ project, schema: poolsSchema(schema), file });
  /** @type {Levels} */
  const levels = new Levels(async () => show(await get("stock")));
  const undo = button("Undo", () => file.change({ history: "undo" }), { disabled: true });
  file.addEventListener("change", () => (undo.disabled = file.history.undo.length === 0));
  let faults = "[]";
  const following = polling(levels.reread, REREAD_MILLISECONDS);
  /** @param {Stock} stock */
  function show(stock) {
    if (faults !== (faults = JSON.stringify(stock.faults))) form.mark(stock.faults);
    return levels.show(stock);
  }
  await show(first);
  const element = html("div", { class: "stack stock" },
    masthead("Stock", "Puzzles made ahead of time, so that books are quick to set. " +
      "A book makes whatever is missing."),
    html("div", { class: "columns" },
      html("div", { class: "stack" }, levels.element, importCard(choices), backupCard()),
      html("section", { class: "card", "aria-label": "Pools" }, form.element,
        html("div", { class: "row quiet" }, undo))));
  return {
    title: "Stock",
    element,
    enter: () => (file.watch(), following.enter()),
    leave: () => (file.close(), following.leave()),
    shortcuts: historyKeys(file),
  };
}
