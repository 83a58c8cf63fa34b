/** A book: forms on one side, and its pages on the other. */
import { html } from "../dom.js";
import { get } from "../requests.js";
import { plural } from "../words.js";
import { LayoutFile } from "./file.js";
import { TABS } from "./panels.js";
import { Previewer } from "./previewer.js";
import { gridButtons } from "./publish/grids.js";
import { Viewer } from "./viewer.js";
import { lengthOf, sizeOf, stateBadge } from "./words.js";
import { Workspace } from "./workspace.js";

/** @import {Place, View} from "../shell.js" */
/** @import {Book} from "./api.js" */

/** @param {Book} book */
function factsOf({ interior, puzzles, cover, bound, state }) {
  const [, , width, height] = interior.odd.trim;
  return [stateBadge(state),
    ...[plural(interior.pages, "page"), plural(puzzles, "puzzle"), sizeOf(width, height),
      cover && bound && `Spine ${lengthOf(cover.spine.face[2])}`]
      .map((fact) => fact && html("span", {}, fact))];
}

/** @type {(place: Place) => Promise<View>} */
export async function designView({ query, choices }) {
  const [project, schema] = await Promise.all([get("project"), get("schema", { name: "book" })]);
  const file = new LayoutFile(project.folder, query.path ?? "");
  await file.open();
  const previewer = new Previewer(file);
  const viewer = new Viewer(file.path, () => previewer.isCurrent && previewer.run());
  const desk = { project, schema, file, previewer, viewer };
  viewer.overlays.push(gridButtons(desk, choices));
  let changed = "";
  file.addEventListener("change", (event) => {
    changed = /** @type {CustomEvent} */ (event).detail.at ?? "";
  });
  previewer.addEventListener("preview", () => {
    if (!previewer.isCurrent || !previewer.book) return;
    viewer.show(previewer.book);
    viewer.follow(changed);
    changed = "";
  });
  return new Workspace(desk, TABS, viewer, {
    facts: () => previewer.book && factsOf(previewer.book),
    alerts: () => [previewer.book?.state === "printed" && html("div", { class: "alert note" },
      "This book is marked as printed, so its puzzles cannot change.")],
    follow: (tab, before) => (tab.shows || before.shows) && viewer.showCover(!!tab.shows),
  }).view();
}
