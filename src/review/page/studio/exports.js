/** Puzzles as files for other programs: exports, packs, and one puzzle's picture or steps. */
import { card, fill, html, labelled, masthead, optionsOf, remark } from "../dom.js";
import { get } from "../requests.js";
import { figure, LEVELS, named, namedSizes, plural, statedRules } from "../words.js";
import { askFor, choiceField, textField } from "./dialogs.js";
import { downloadLink } from "./downloads.js";
import { Errand, notesOf } from "./errand.js";
import { inProject } from "./words.js";

/** @import {Choices} from "../api.js" */
/** @import {Child} from "../dom.js" */
/** @import {Parameters} from "../requests.js" */
/** @import {Place, View} from "../shell.js" */
/** @import {Edition} from "./ledger.js" */
/**
 * @typedef {Record<string, HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>} Fields
 *   Each by the parameter that it sets.
 * @typedef {object} Maker
 * @property {string} title
 * @property {string} does
 * @property {string} label Its button's.
 * @property {string} route
 * @property {Fields} fields
 * @property {(values: Record<string, string>) => Promise<Parameters | false>} [prepare] Gives what
 *   to send, or false to send nothing.
 * @property {(reply: any) => string} tell
 * @property {() => unknown} [afterwards]
 */

const WHOLE_NUMBER = { inputmode: "numeric", pattern: "[1-9][0-9]*", title: "A number, as in 50" };
const PICTURES = [["pdf", "PDF"], ["png", "PNG"], ["svg", "SVG"], ["eps", "EPS"]];

/** @type {[heading: string, formats: string[][]][]} */
const FORMATS = [
  ["With every answer", [["csv", "Spreadsheet (CSV)"], ["json", "JSON"],
    ["sqlite", "SQLite database"], ["ipuz", "ipuz"]]],
  ["A zip, with files for each puzzle", [["html", "Playable web pages"],
    ...PICTURES.map(([key, name]) => [key, `${name} pictures, with solutions`])]],
  ["For other programs", [["text", "Grids as text"], ["line", "One puzzle on each line"],
    ["link", "Links to SudokuPad"], ["fpuzzles", "f-puzzles"], ["opensudoku", "OpenSudoku"],
    ["sdm", "SDM"], ["sdk", "SDK"], ["sdx", "SDX"]]],
];

/** @param {string} chosen */
const formatField = (chosen) => html("select", { name: "Format" },
  FORMATS.map(([label, formats]) => html("optgroup", { label }, optionsOf(formats, chosen))));

/** @type {(choices: Choices) => Fields} */
const kindFields = (choices) => ({
  level: choiceField("Level", [["", "Any"], ...named(LEVELS)]),
  size: choiceField("Size", [["", "Any"], ...namedSizes(choices)]),
  variant: choiceField("Rules", [["", "Any"], ...named(choices.variants)]),
  status: choiceField("Review", [["", "Any"], ["approved", "Approved only"]]),
});

/** @type {(choices: Choices) => Fields} */
const puzzleFields = (choices) => ({
  text: html("textarea", { name: "Puzzle", class: "whole", rows: 2, required: true,
    spellcheck: "false", placeholder: "Type its ID, or paste any puzzle" }),
  variant: choiceField("Rules", statedRules(choices)),
});

/** @type {(maker: Maker, index: number) => HTMLElement} */
function makerCard({ title, does, label, route, fields, prepare, tell, afterwards }, index) {
  /** @type {(reply: any) => Child[]} */
  const outcome = (reply) => [html("p", { class: "good" }, tell(reply)),
    ...notesOf(reply, "warning"), downloadLink("Download again", reply.file)];
  /** @type {Errand} */
  const errand = new Errand(label, async () => {
    if (!Object.values(fields).every((field) => field.reportValidity())) return;
    const values = Object.fromEntries(
      Object.entries(fields).map(([key, field]) => [key, field.value.trim()]));
    const parameters = prepare ? await prepare(values) : values;
    if (!parameters) return;
    await errand.run(route, async () => parameters, outcome);
    errand.outcome.querySelector("a")?.click();
    await afterwards?.();
  });
  const rows = Object.entries(fields).map(([key, field]) =>
    labelled(field.name, Object.assign(field, { id: `export-${index}-${key}` })));
  const element = card(title, remark(does), html("div", { class: "choices" }, rows),
    ...errand.parts);
  element.setAttribute("aria-label", title);
  return element;
}

/** @type {(choices: Choices, source: HTMLSelectElement) => Maker} */
const exportMaker = (choices, source) => ({
  title: "Export puzzles", label: "Export", route: "export/puzzles",
  does: "Copies of puzzles, for a spreadsheet, a website or pages that you lay out elsewhere. " +
    "Those from the stock stay in it, so a book may still get them.",
  fields: { edition: source, ...kindFields(choices),
    count: textField("At most", "", { ...WHOLE_NUMBER, placeholder: "All" }),
    format: formatField("csv") },
  prepare: async (values) => ({ ...values, stock: values.edition ? "" : 1 }),
  tell: ({ count, withheld }) => `Exported ${plural(count, "puzzle")}.` +
    (withheld ? ` Left out ${plural(withheld, "solution")} that the series withholds.` : ""),
});

/** @type {(choices: Choices, reread: () => Promise<Edition[]>) => Maker} */
const packMaker = (choices, reread) => ({
  title: "Make a pack", label: "Make the pack", route: "export/puzzles",
  does: "Takes puzzles out of the stock, for an app or a client, so that nothing else gets them. " +
    "To have a pack’s file again, choose it under Export puzzles.",
  fields: { claim: textField("Name", "", { required: true, pattern: ".*\\S.*", class: "whole",
    placeholder: "Such as Starter pack" }), ...kindFields(choices),
  count: textField("How many", "100", { ...WHOLE_NUMBER, required: true }),
  format: formatField("sqlite"),
  sort: choiceField("Order", [["level,effort", "Easiest first"], ["id", "Shuffled"],
    ["", "Oldest first"]], "level,effort") },
  async prepare(values) {
    const pack = (await reread()).find(({ name }) => name === values.claim);
    return (pack?.kind !== "catalogue" || await askFor(`Add to “${pack.name}”?`, [], "Add to it",
      `It has ${plural(pack.puzzles, "puzzle")} already, and this takes more from the stock. ` +
      "For those that it has, choose it under Export puzzles instead.")) && values;
  },
  tell: ({ count, held }) => held ? `Added ${plural(count, "puzzle")} to its ${figure(held)}. ` +
    "This file has only the new ones." : `Made a pack of ${plural(count, "puzzle")}.`,
  afterwards: reread,
});

/** @type {(choices: Choices) => Maker[]} */
const puzzleMakers = (choices) => [
  { title: "Draw one grid", label: "Draw", route: "export/grid",
    does: "A picture of just the grid, in black, to place in another program.",
    fields: { ...puzzleFields(choices),
      show: choiceField("Show", [["puzzle", "The puzzle"], ["pencil-marks", "With pencil marks"],
        ["solution", "The solution"]]),
      format: choiceField("Format", PICTURES) },
    tell: () => "The picture is ready." },
  { title: "Explain one puzzle", label: "Explain", route: "export/steps",
    does: "A PDF that solves it step by step, with a picture of each step that matters.",
    fields: { ...puzzleFields(choices),
      ladder: choiceField("Steps", [["teaching", "As people learn them"],
        ["rating", "As it is rated"]]),
      paper: choiceField("Paper", [["a4", "A4"], ["letter", "US Letter"]]) },
    tell: ({ steps, pages }) => `Explained ${plural(steps, "step")} on ${plural(pages, "page")}.` },
];

/** @type {(place: Place) => Promise<View>} */
export async function exportView({ choices }) {
  const { folder } = await get("project");
  const source = html("select", { name: "From", class: "whole" });
  async function reread() {
    /** @type {{editions: Edition[]}} */
    const { editions } = await get("ledger");
    const names = editions.map(({ name, title, puzzles }) => [name,
      [title, inProject(name, folder), plural(puzzles, "puzzle")].filter(Boolean).join(" · ")]);
    fill(source, optionsOf([["", "The stock"], ...names], source.value));
    return editions;
  }
  await reread();
  const makers =
    [exportMaker(choices, source), packMaker(choices, reread), ...puzzleMakers(choices)];
  return { title: "Export", element: html("div", { class: "stack exports" },
    masthead("Export",
      "Puzzles as files for other programs. Each file is also kept in output/exports."),
    html("div", { class: "columns" }, makers.map(makerCard))) };
}
