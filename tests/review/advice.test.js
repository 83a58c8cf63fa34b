/** The page's rewording of the server's messages, held to the C source that has them. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { it } from "node:test";
import { ADVICE, reworded } from "../../src/review/page/advice.js";

const STRING = /"((?:[^"\\\n]|\\.)*)"/g;
const FLAG = /(?<![\w-])(--[a-z]|-o\b)/;
/** The page cannot bring these about, and the last two are no messages. */
const NEVER_SHOWN = /not both|leave out --new-edition|no column|--port|this table has|^ --|^:root/;

const filesIn = (folder) => readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? filesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`);

/** Each run of strings in the code that the server runs, with "1" for whatever is filled in. */
const messages = filesIn("src").filter((file) => /^src\/(?!cli|api).*\.c$/.test(file))
  .flatMap((file) => readFileSync(file, "utf-8").replace(/\/\*[^]*?\*\/|'\\?"'/g, "")
    .match(new RegExp(`(${STRING.source}\\s*(PRI\\w+\\s*)?)+`, "g")) ?? [])
  .map((run) => [...run.matchAll(STRING)].map(([, text]) => text).join("")
    .replaceAll("\\n", "\n").replaceAll('\\"', '"').replace(/%[.*\d]*[sd]/g, "1"));

it("has no row for a message that is gone", () => {
  const idle = ADVICE.studio.filter(([said]) => !messages.some((message) => said.test(message)));
  assert.deepEqual(idle, []);
});

it("leaves no flag in what the studio says", () => {
  const said = messages.filter((message) => !NEVER_SHOWN.test(message))
    .map((message) => reworded(message, "studio"));
  assert.deepEqual(said.filter((message) => FLAG.test(message)), []);
});

it("names a pasted puzzle's line once, and a layout without its folder", () => {
  assert.equal(reworded("text:1: line 1 has 15 cells", "review"), "line 1 has 15 cells");
  assert.equal(reworded("text:2: a second starts", "review"), "line 2: a second starts");
  assert.equal(reworded("the edition /home/press/book.yaml is a book, not a series; give " +
    "another name with --edition", "studio"),
  "the edition book.yaml is a book, not a series; give another name as the Edition");
});
