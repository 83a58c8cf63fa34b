/** Which book a request is about, and the ledger's question where that is in doubt. */
import { html } from "../../dom.js";
import { ask, toast } from "../../notices.js";
import { capital, sentence } from "../../words.js";
import { inProject } from "../words.js";

/** @import {Desk} from "../panels.js" */

const WORDS = { book: { make: "build", shown: "The pages now show this book’s" },
  series: { make: "proof or export", shown: "The calendar now shows this series’" } };

/** The server acts only on the pages that are on show. @param {Desk} desk */
export const shownBook = ({ file, previewer }) =>
  ({ path: file.path, revision: previewer.book?.revision ?? "" });

/**
 * Asks, if the ledger has to. Gives whether the pages on show are those of the book that is meant.
 * @param {Pick<Desk, "project" | "file" | "previewer">} desk
 * @param {keyof WORDS} kind
 */
export async function settleEdition({ project, file, previewer }, kind = "book") {
  const { choices, doubt } = previewer;
  if (choices.length === 0) return true;
  const body = html("p", {},
    sentence(inProject(doubt, project.folder).replace(`${file.path}: `, "")
      .replace(/; say .*$/, "")),
    ` Your answer is remembered when you ${WORDS[kind].make}.`);
  const index = await ask(`Which ${kind} is this?`, html("div", { class: "question" }, body),
    choices.map(({ meaning }) => ({ label: capital(inProject(meaning, project.folder)) })));
  if (index < 0) return false;
  const { edition, new_edition, join } = choices[index];
  previewer.answer = { edition, new_edition, join };
  await previewer.run();
  // Until it is answered, a preview shows the first choice.
  if (index > 0) toast(`${WORDS[kind].shown} own puzzles. Look them over, and go on.`);
  return index === 0 && previewer.isCurrent;
}
