/** Starting a series, or a client of one. */
import { lastPart } from "../../words.js";
import { askFor, choiceField, textField } from "../dialogs.js";
import { startLayout } from "../starting.js";
import { nameOf } from "../words.js";
import { LIMITS, monthOf, today } from "./dates.js";

/** @import {Project} from "../api.js" */
/** @import {SeriesDesk} from "./view.js" */

/** @type {(project: Project, template?: string) => Promise<void>} */
export async function startSeries({ series_templates: list }, template = "") {
  const title = textField("Title", "", { placeholder: "Daily Sudoku" });
  const templates = choiceField("Template", list.map(({ name }) => [name, nameOf(name)]), template);
  const start =
    textField("First issue", monthOf(today(), 1).from, { type: "date", ...LIMITS, required: true });
  if (!await askFor("New series", [title, templates, start], "Create series",
    "You can change all of this until you proof or export an issue.")) return;
  const name = title.value.trim();
  const { text } = list[templates.selectedIndex];
  await startLayout("series", { name: name || templates.value, text },
    [["/title", name], ["/start", start.value]]);
}

/** A client of a client follows the same series. @param {SeriesDesk} desk */
export async function startClient({ file }) {
  const title = textField("Title", "", { placeholder: "Courier Sudoku", required: true });
  if (!await askFor("New client", [title], "Create client",
    "It prints this series’ puzzles on the days that you choose, with its own look and numbers."))
    return;
  const name = title.value.trim();
  await startLayout("series", { name, beside: file.path, text: "" },
    [["/title", name], ["/follows", file.values?.follows ?? lastPart(file.path)]]);
}
