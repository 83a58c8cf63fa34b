/**
 * The server's messages advise the command line, as scripts that call its routes expect. These rows
 * say what to do on the page instead. tests/review/advice.test.js holds them to the C source.
 */

const NEW_EDITION = "a new Edition, under More";

/** @typedef {[said: RegExp, meant: string][]} Advice Tried in order. */

/** @type {Advice} */
const AT_THE_DESK = [
  [/it needs --variant ([\w+-]+)/, "you should choose $1 under Rules"],
  [/give it --variant ([\w+-]+)/, "choose $1 under Rules"],
  [/give it --box (\w+), or "box" in JSON/, 'give it as JSON, with "box": "$1"'],
  [/leave out --variant/, "choose the first entry under Rules"],
  [/needs --force/, "must be confirmed: reload the page, and choose Swap it anyway"],
  [/, or leave out --no-generate/, ""],
  [/, or name another with --db/, ""],
  [/a database; use `merge`.*/, "a database, not a puzzle"],
  [/name one with --db, or start one with .*/, "import a puzzle to start one"],
  [/no puzzle in .* has the ID/, "no puzzle has the ID"],
  [/`gridpress list`/, "the Queue"],
];

/** @type {Advice} */
const IN_THE_STUDIO = [
  [/is locked as printed; (.*) needs --force$/, "is marked as printed, which rules out $1"],
  [/locked; --force replaces it/, "marked as printed"],
  [/or begin another series with --new-edition/,
    `or begin another series with ${NEW_EDITION} settings`],
  [/with a new `edition:` or with --new-edition/, `with ${NEW_EDITION} settings`],
  [/again with --new-edition/, `again with ${NEW_EDITION}`],
  [/give (one|another name) with --edition/, "give $1 as the Edition"],
  [/add --edition (".*")/, "set Edition to $1"],
  [/the --edition that/, "the Edition that"],
  [/with `gridpress withdraw( --from)?`/, "with Cancel issue"],
  [/:\n +gridpress withdraw.*/, ""],
  [/--replace DATE changes it|`--replace .*?` swaps it/, "Replace changes it"],
  [/ If another folder has it, refresh that.*/, ""],
  [/to bring that folder up to date, give .*/, "refresh that folder first"],
  [/then run `gridpress refresh`/, "then choose Refresh"],
  [/not approved:[^]*gridpress approve.*/,
    "not approved; replace any that is rejected, and approve the rest"],
  [/add --proof/, "make a proof"],
  [/with `gridpress review` or `gridpress approve`/, "under Review"],
  [/with `gridpress generate --store`, or leave out --no-generate/,
    "under Stock, or untick “Only puzzles in stock”"],
  [/add more with `gridpress generate --store`/, "add more under Stock"],
  [/no puzzles match, so nothing was written/, "$&; choose others, or add some under Stock"],
  [/use --format json( or line)?$/, "choose JSON, or only one size and kind of rules"],
  [/ or give the series' own database with --db,/, ""],
  [/folder with -o/, "folder, under Options"],
  [/write `solution: next`/, "set Solution to “In the next issue”"],
  [/`gridpress swap \w+` replaces it/, "click it to swap it"],
  [/run `gridpress reject.*/, "reject it under Review"],
  [/run `gridpress verify`/, "use Check, under Ledger,"],
  [/(run )?`gridpress recover` on/, "use Recover, under Ledger, on"],
  [/`gridpress (recover|release|rerate)`/, "“$1”, under Ledger,"],
  [/`gridpress editions`/, "the Ledger"],
  [/give the file that `book --manifest` wrote.*/,
    "choose the “List of puzzles” that came with a book’s or a series’ files"],
  [/ \(`gridpress import` reads files of puzzles\)/, ""],
  [/a database; use `merge`.*/, "a database; to bring it in, use Restore, under Ledger"],
];

/** By the command that serves the page. */
export const ADVICE = { review: AT_THE_DESK, studio: [...IN_THE_STUDIO, ...AT_THE_DESK] };

/**
 * A pasted puzzle is the parameter `text`, and an edition is usually named by its layout's path.
 * @type {Advice}
 */
const NAMES = [
  [/^text:\d+: (?=line )|^text: /, ""],
  [/^text:(\d+):/, "line $1:"],
  [/^(the edition |the series )?\/.*?([^/]+(?: is locked| is a \w+[,;]|: this is))/, "$1$2"],
];

/** @type {(message: string, command: keyof ADVICE) => string} */
export const reworded = (message, command) =>
  [...NAMES, ...ADVICE[command]].reduce((words, row) => words.replace(...row), message);
