/** The project's books and series, and the templates and themes to start another from. */
import { visit } from "../address.js";
import { html } from "../dom.js";
import { encode, get, post } from "../requests.js";
import { capital } from "../words.js";
import { askFor, choiceField, textField } from "./dialogs.js";
import { sample, samplePair } from "./pictures.js";
import { nameOf, stateBadge } from "./words.js";

/** @import {Layout, Project, Template} from "./api.js" */
/** @import {View} from "../shell.js" */

/** The template that a theme is tried on. */
const USUAL_TEMPLATE = "kdp-6x9";

/**
 * The view that opens each kind of layout, and what stands for one on its card.
 * @type {Partial<Record<Layout["kind"], {view: string, picture: (layout: Layout) => Element}>>}
 */
const KINDS = {
  book: { view: "book", picture: ({ path }) => sample({ path }, "cover") },
};

/** @param {Layout} layout */
function layoutCard(layout) {
  const kind = KINDS[layout.kind];
  return html("li", {},
    html("a", { class: "exhibit", href: kind && `#/${kind.view}?${encode({ path: layout.path })}` },
      html("span", { class: "shelf" }, kind?.picture(layout)),
      html("strong", {}, layout.title || layout.path),
      html("span", { class: "row" }, stateBadge(layout.state),
        html("small", { class: "muted" }, layout.path))));
}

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

  let { text } = /** @type {Template} */ (project.book_templates[templates.selectedIndex]);
  const name = title.value.trim();
  for (const [at, value] of [["/title", name], ["/theme", themes.value]].filter(([, set]) => set))
    ({ text } = await post("layout/edit",
      { path: "new.yaml", text, action: "set", at, value: JSON.stringify(value) }));
  const { path } = await post("layout/new", { name: name || templates.value, text });
  visit(`#/book?${encode({ path })}`);
}

/**
 * @param {"template" | "theme"} kind
 * @param {{name: string, summary: string}[]} list
 * @param {(name: string) => unknown} choose
 */
const gallery = (kind, list, choose) =>
  html("ul", { class: "gallery" }, list.map(({ name, summary }) =>
    html("li", {}, html("button", { type: "button", class: "exhibit", onclick: () => choose(name) },
      html("span", { class: "shelf" }, samplePair({ [kind]: name }, "home")),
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
  const element = html("div", { class: "home" },
    html("div", { class: "row spread" },
      html("div", {},
        html("h1", {},
          layouts.length ? project.folder.replace(/.*\//, "") : "Make your first book"),
        html("p", { class: "muted" }, layouts.length ? project.folder :
          `Pick a template or a theme. Everything is saved as you go, in ${project.folder}.`)),
      html("button", { type: "button", class: "primary", onclick: newBook }, "New book")),
    layouts.length > 0 && part("Your books and series", "",
      html("ul", { class: "gallery" }, layouts.map(layoutCard))),
    part("Templates", "A size, a printer and a mix of puzzles to start from",
      gallery("template", project.book_templates, (name) => startBook(project, name, ""))),
    part("Themes", "Type, colours and ornament, for any template",
      gallery("theme", project.themes, (name) => startBook(project, USUAL_TEMPLATE, name))));
  return { title: "Project", element,
    shortcuts: [{ keys: ["n"], does: "Start a new book", run: newBook }] };
}
