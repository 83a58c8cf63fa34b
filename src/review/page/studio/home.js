/** The project's books and series, and the templates and themes to start another from. */
import { html, masthead } from "../dom.js";
import { encode, get } from "../requests.js";
import { capital, lastPart } from "../words.js";
import { askFor, choiceField, textField } from "./dialogs.js";
import { blockSample, sample, samplePair } from "./pictures.js";
import { startSeries } from "./series/start.js";
import { seriesBadge } from "./series/words.js";
import { startLayout } from "./starting.js";
import { nameOf, stateBadge } from "./words.js";

/** @import {Layout, Project} from "./api.js" */
/** @import {View} from "../shell.js" */

/** The template that a theme is tried on. */
const USUAL_TEMPLATE = "kdp-6x9";

/** For each kind of layout, what stands for one on its card. The view has the kind's name. */
const KINDS = {
  book: { badge: stateBadge, picture: (/** @type {string} */ path) => sample({ path }, "cover") },
  series: { badge: seriesBadge, picture: (/** @type {string} */ path) => blockSample({ path }) },
};

/** @param {Layout} layout */
const layoutCard = ({ kind, path, title, state }) =>
  html("li", {}, html("a", { class: "exhibit", href: `#/${kind}?${encode({ path })}` },
    html("span", { class: "shelf" }, KINDS[kind].picture(path)),
    html("strong", {}, title || path),
    html("span", { class: "row" }, KINDS[kind].badge(state),
      html("small", { class: "muted" }, path))));

/**
 * Asks for what every book needs, and saves it as a new layout.
 * @param {Project} project
 * @param {string} template
 * @param {string} theme Or "" for the template's own.
 */
async function startBook(project, template, theme) {
  /** @param {{name: string}[]} list */
  const named = (list) => list.map(({ name }) => [name, nameOf(name)]);
  const title = textField("Title", "", { placeholder: "Sudoku for Every Day" });
  const templates = choiceField("Template", named(project.book_templates), template);
  const themes =
    choiceField("Theme", [["", "The template’s own"], ...named(project.themes)], theme);
  if (!await askFor("New book", [title, templates, themes], "Create book",
    "You can change all of this later.")) return;

  const { text } = project.book_templates[templates.selectedIndex];
  const name = title.value.trim();
  await startLayout("book", { name: name || templates.value, text },
    [["/title", name], ["/theme", themes.value]]);
}

/**
 * @param {{name: string, summary: string}[]} list
 * @param {(name: string) => Element} picture
 * @param {(name: string) => unknown} choose
 */
const gallery = (list, picture, choose) =>
  html("ul", { class: "gallery" }, list.map(({ name, summary }) =>
    html("li", {}, html("button", { type: "button", class: "exhibit", onclick: () => choose(name) },
      html("span", { class: "shelf" }, picture(name)),
      html("strong", {}, nameOf(name)),
      html("small", { class: "muted" }, capital(summary))))));

/** @type {(title: string, remark: string, content: Element) => HTMLElement} */
const part = (title, remark, content) =>
  html("section", { class: "stack", "aria-label": title },
    html("div", { class: "heading" }, html("h2", {}, title),
      html("span", { class: "muted" }, remark)), content);

/** @returns {Promise<View>} */
export async function homeView() {
  /** @type {Project} */
  const project = await get("project");
  const layouts = project.layouts.sort((a, b) => b.changed - a.changed);
  const newBook = () => startBook(project, USUAL_TEMPLATE, "");
  const newSeries = () => startSeries(project);
  const element = html("div", { class: "home" },
    html("div", { class: "row spread" },
      layouts.length > 0 ? masthead(lastPart(project.folder), project.folder)
        : masthead("Make your first book",
          `Pick a template or a theme. Everything is saved as you go, in ${project.folder}.`),
      html("div", { class: "row" },
        html("button", { type: "button", onclick: newSeries }, "New series"),
        html("button", { type: "button", class: "primary", onclick: newBook }, "New book"))),
    project.warning && html("p", { class: "warning", role: "note" }, project.warning),
    layouts.length > 0 && part("Your books and series", "",
      html("ul", { class: "gallery" }, layouts.map(layoutCard))),
    part("Templates", "A size, a printer and a mix of puzzles to start from",
      gallery(project.book_templates, (template) => samplePair({ template }, "home"),
        (name) => startBook(project, name, ""))),
    part("Themes", "Type, colours and ornament, for any template",
      gallery(project.themes, (theme) => samplePair({ theme }, "home"),
        (name) => startBook(project, USUAL_TEMPLATE, name))),
    part("Newspaper series", "A ready block for every issue, with the last one’s solution",
      gallery(project.series_templates, (template) => blockSample({ template }),
        (name) => startSeries(project, name))));
  return { title: "Project", element,
    shortcuts: [{ keys: ["n"], does: "Start a new book", run: newBook },
      { keys: ["s"], does: "Start a new series", run: newSeries }] };
}
