/** The server's messages advise the command line. These say what to do in the studio instead. */
import { sentence } from "../words.js";

const NEW_EDITION = "a new Edition, under More";

/** Tried in order. @type {[RegExp, string][]} */
const ADVICE = [
  [/^(the edition |the series )?\/.*?([^/]+(?: is locked|: this is))/, "$1$2"],
  [/is locked as printed; (.*) needs --force$/, "is marked as printed, which rules out $1"],
  [/locked; --force replaces it/, "marked as printed"],
  [/or begin another (series with --new-edition|edition)/,
    `or begin another series with ${NEW_EDITION} settings`],
  [/with a new `edition:` or with --new-edition/, `with ${NEW_EDITION} settings`],
  [/again with --new-edition/, `again with ${NEW_EDITION}`],
  [/give (one|another name) with --edition/, "give $1 as the Edition"],
  [/, or, if they are one series, add --edition (".*")/,
    ", or, if they are one series, set Edition to $1"],
  [/with `gridpress withdraw( --from)?`/, "with Cancel issue"],
  [/:\n +gridpress withdraw.*/, ""],
  [/--replace DATE changes it|`--replace .*?` swaps it/, "Replace changes it"],
  [/, without --replace/, ""],
  [/ If another folder has it, refresh that.*/, ""],
  [/to bring that folder up to date, give .*/, "refresh that folder first"],
  [/then run `gridpress refresh`/, "then choose Refresh"],
  [/:\n {2}\d{4}-[^]*gridpress approve.*/, "; replace any that is rejected, and approve the rest"],
  [/add --proof/, "make a proof"],
  [/with `gridpress review` or `gridpress approve`/, "under Review"],
  [/with `gridpress generate --store`, or leave out --no-generate/,
    "under Stock, or untick “Only puzzles in stock”"],
  [/add more with `gridpress generate --store`/, "add more under Stock"],
  [/give --claim another name/, "give the pack another name"],
  [/use --format json( or line)?/, "choose JSON, or only one size and kind of rules"],
  [/another folder with -o/, "another folder, under Options"],
  [/write `solution: next`/, "set Solution to “In the next issue”"],
  [/`gridpress swap \w+` replaces it/, "click it to swap it"],
  [/(run )?`gridpress recover` on/, "use Recover, under Ledger, on"],
  [/`gridpress (recover|release|rerate)`/, "“$1”, under Ledger,"],
  [/`gridpress editions`/, "the Ledger"],
  [/give the file that `book --manifest` wrote.*/,
    "choose the “List of puzzles” that came with a book’s or a series’ files"],
  [/ \(`gridpress import` reads files of puzzles\)/, ""],
  [/a database; use `merge`.*/, "a database; to bring it in, use Restore, under Ledger"],
];

/** @param {string} message */
export const forStudio = (message) =>
  ADVICE.reduce((words, [flag, control]) => words.replace(flag, control), message);

/** A note, without its place in the file. @param {string} note */
export const adviceOf = (note) => sentence(note.replace(/^(.*?:\d+:\d+: )?(warning: )?/i, ""));

/**
 * An edition is usually named after its layout's whole path.
 * @type {(text: string, folder: string) => string}
 */
export const inProject = (text, folder) => text.replaceAll(`${folder}/`, "");
