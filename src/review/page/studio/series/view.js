/**
 * A series: forms on one side, and its calendar on the other.
 *
 *     diary.js   the month as the server has it, and clerk.js changes to the ledger
 *     board.js   the toolbar, month.js the grid, issue.js one day's blocks, and day.js its buttons
 *     export.js  the last tab
 *     start.js   a new series
 */
import { button, html } from "../../dom.js";
import { forPage, get } from "../../requests.js";
import { plural } from "../../words.js";
import { LayoutFile } from "../file.js";
import { loadSchema } from "../form/schema.js";
import { blockSample } from "../pictures.js";
import { sizeOf } from "../words.js";
import { Workspace } from "../workspace.js";
import { yamlPanel } from "../yaml.js";
import { Board } from "./board.js";
import { Clerk } from "./clerk.js";
import { shortDate } from "./dates.js";
import { Diary } from "./diary.js";
import { ExportPanel } from "./export.js";
import { plainly, seriesBadge } from "./words.js";

/** @import {Place, View} from "../../shell.js" */
/** @import {Project} from "../api.js" */
/** @import {Schema} from "../form/schema.js" */
/** @import {Series, Stale} from "./api.js" */

/**
 * @typedef {object} SeriesDesk
 * @property {Project} project
 * @property {Schema} schema
 * @property {LayoutFile} file
 * @property {Diary} previewer
 * @property {Clerk} clerk
 * @property {(path: string) => void} reveal Shows a key's field.
 * @property {(theme: string) => Element} themeSample
 */

/** @type {import("../sidebar.js").Tab<SeriesDesk>[]} */
const TABS = [
  { name: "Series", keys: ["title", "start", "first_number", "width", "solution", "approved_only"],
    takesRest: true },
  { name: "Week", keys: ["days"], shows: "month" },
  { name: "Dates", keys: ["skip", "special"], shows: "month" },
  { name: "Words", keys: ["heading", "label", "rules", "credit", "language"],
    more: ["numbered", "show_level", "stars", "wording"], shows: "block" },
  { name: "Look", keys: ["theme", "ink", "fonts", "grid"], more: ["solution_width", "font"],
    shows: "block" },
  { name: "Files", keys: ["formats", "filename", "one_bit", "dpi"] },
  { name: "YAML", build: yamlPanel },
  { name: "Export", build: (desk) => new ExportPanel(desk), shows: "range" },
];

/** @param {Series} series */
const factsOf = ({ state, width, height, last_exported }) => [seriesBadge(state),
  last_exported && html("span", {}, `Exported to ${shortDate(last_exported)}`),
  html("span", {}, sizeOf(width, height))];

/** @type {(stale: Stale, project: Project) => string} */
function staleWords({ folder, issues, first, trouble }, project) {
  const name = folder.replace(`${project.folder}/`, "");
  if (trouble || !first)
    return `${name} cannot be checked. ${plainly(forPage(trouble ?? ""), project.folder)}`;
  return `${name} is out of date: ${plural(issues, "issue")}, ${issues > 1 ? "from " : ""}` +
    `${shortDate(first)}.`;
}

/** @type {(kind: string, lines: string[], action: Element) => Element | false} */
const alertOf = (kind, lines, action) => lines.length > 0 &&
  html("div", { class: `alert asking ${kind}` },
    html("span", {}, lines.map((line) => html("p", {}, line))), action);

/** @param {SeriesDesk} desk */
const alertsOf = ({ project, previewer: diary, clerk }) => [
  alertOf("fault", clerk.failure ? [clerk.failure] : [], button("Dismiss", () => clerk.tell())),
  alertOf("note", clerk.notes, button("Dismiss", () => clerk.tell())),
  diary.choices.length > 0 && alertOf("note", ["This may be a series that you have, or a new one."],
    button("Say which", () => clerk.isReady())),
  diary.isCurrent && alertOf("note", diary.stale.map((stale) => staleWords(stale, project)),
    button("Refresh", () => clerk.refresh(), { disabled: clerk.working })),
];

/** @type {(place: Place) => Promise<View>} */
export async function seriesView({ query }) {
  const [project, schema] = await Promise.all([get("project"), loadSchema("series")]);
  const file = new LayoutFile(project.folder, query.path ?? "");
  await file.open();
  const diary = new Diary(file, project.folder);
  await diary.begin();
  const clerk = new Clerk(project, diary);
  /** @type {SeriesDesk} */
  const desk = { project, schema, file, previewer: diary, clerk,
    reveal: (path) => space.sidebar.reveal({ path, line: 0, column: 0, message: "" }),
    themeSample: (theme) => blockSample({ theme }) };
  const board = new Board(desk);
  const space = new Workspace(desk, TABS, board, {
    facts: () => diary.series && factsOf(diary.series),
    alerts: () => alertsOf(desk),
    follow({ shows }) {
      board.marksRange = shows === "range";
      if (shows) board.showIssue(shows === "block");
      else board.show();
    },
  });
  space.element.classList.add("series");
  board.notices.append(clerk.progress.element);
  diary.addEventListener("folders", () => space.showAlerts());
  clerk.addEventListener("work", () => space.showAlerts());
  return { ...space.view(), refresh: () => diary.reread() };
}
