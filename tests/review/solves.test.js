/** The player, and the truth of what it records. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { deskWith } from "./support/desk.js";
import { ANSWER, SINGLES, boardOf, click, letTimePass, press, reload, shown, tap, tapCell,
  typeAnswer } from "./support/user.js";

const TABLET = { width: 768, height: 1024 };

async function save(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save")]);
  return readFileSync(await download.path(), "utf-8");
}

async function load(page, text) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), click(page, "Load")]);
  await picker.setFiles({ name: "a.sdx", mimeType: "text/plain", buffer: Buffer.from(text) });
}

describe("test solves", () => {
  const desk = deskWith(["--size 6 --variant killer --clues 0 --count 2"]);
  const marksOf = (page) => page.locator(".stage .mark").allTextContents();

  async function play() {
    desk.run(`import ${desk.write("one.txt", SINGLES)}`);
    const record = desk.json("list").at(-1);
    return { record, page: await desk.open(`#/puzzle/${record.id}/solve`) };
  }

  /** Nine minutes, a hint and half the grid; then Save and Reset. Gives the file. */
  async function beginAndReset(page, record) {
    await letTimePass(page, 9);
    await press(page, "h");
    await shown(page, "Tell me more");
    await typeAnswer(page, record, 2, 42);
    const saved = await save(page);
    await click(page, "Reset");
    return saved;
  }

  it("counts the time and hints from before a reset", async () => {
    const { page, record } = await play();
    await beginAndReset(page, record);
    await click(page, "Start again");
    assert.equal(await boardOf(page), SINGLES);
    await tapCell(page, 2, 9);
    await typeAnswer(page, record, 2, 81);
    await shown(page, "The solve is recorded");
    const [{ seconds, hints, partial }] = (await desk.stored(record.id)).solves;
    assert.deepEqual([seconds >= 540, hints, partial], [true, 1, false]);
  });

  it("marks as partial a solve that a file helped, and removes one", async () => {
    const { page, record } = await play();
    const saved = await beginAndReset(page, record);
    await click(page, "New solver");
    await load(page, saved);
    await page.locator(".stage .entered").first().waitFor();
    await typeAnswer(page, record, 42, 81);
    await shown(page, "recorded as partial");
    const { solves, concerns } = await desk.stored(record.id);
    assert.deepEqual([solves.map(({ partial }) => partial), concerns], [[true], []]);
    await click(page, "Remove");
    await click(page, "Remove it");
    await shown(page, "The solve is removed");
    assert.deepEqual((await desk.stored(record.id)).solves, []);
  });

  it("records nothing for a file that is finished already", async () => {
    const { page, record } = await play();
    await load(page, [...ANSWER].map((digit, cell) =>
      (SINGLES[cell] === "." ? "u" : "") + digit).join(" "));
    await shown(page, "no solve is recorded");
    await reload(page);
    assert.equal(await boardOf(page), SINGLES);
    assert.deepEqual((await desk.stored(record.id)).solves, []);
  });

  it("loads no other killer's file", async () => {
    const [first, second] = desk.json("list");
    const page = await desk.open(`#/puzzle/${first.id}/solve`);
    await typeAnswer(page, first, 0, 12);
    const saved = await save(page);
    await desk.open(`#/puzzle/${second.id}/solve`);
    await shown(page, second.id);
    await load(page, saved);
    await shown(page, `That file holds another puzzle; open ${first.id} first`);
    await load(page, saved.replace(/^#.*\n/, ""));
    await shown(page, "seems to hold another puzzle");
    await click(page, "Cancel");
    await typeAnswer(page, second, 0, 36);
    await shown(page, "0 mistakes. The solve is recorded");
  });

  it("records a solve once, over reloads while the database is busy", async () => {
    const { page, record } = await play();
    await desk.whileLocked(async () => {
      await typeAnswer(page, record, 2, 81);
      await shown(page, "Waiting for gridpress");
      await reload(page);
      await shown(page, "Waiting for gridpress");
    });
    await shown(page, "The solve is recorded");
    await reload(page);
    assert.equal((await desk.stored(record.id)).solves.length, 1);
  });

  it("keeps a solve that is finished while the server is stopped", async () => {
    const { page, record } = await play();
    await desk.whileStopped(async () => {
      await typeAnswer(page, record, 2, 81);
      await shown(page, "not recorded yet");
      await click(page, "Reset");
      await click(page, "Start again");
    });
    await click(page, "Try again");
    await shown(page, "against an estimate of");
    assert.equal((await desk.stored(record.id)).solves.length, 1);
  });

  it("stays paused over a reload, with the grid hidden but not the printout", async () => {
    const { page } = await play();
    await press(page, "4 p");
    await reload(page);
    await letTimePass(page, 5);
    await press(page, "9");
    assert.equal(await page.locator(".stage .digit:visible").count(), 0);
    await page.emulateMedia({ media: "print" });
    const printed = await page.locator(".digit:visible").count();
    await page.emulateMedia({ media: null });
    assert.equal(printed, 30);
    await press(page, "p");
    assert.match(await page.getByRole("timer").textContent(), /^0:/);
    assert.equal(await boardOf(page), `534${SINGLES.slice(3)}`);
  });

  it("hints first at a true mark that was rubbed out, but not at jottings", async () => {
    const { page } = await play();
    await press(page, "Shift+Digit1 h");
    await shown(page, "Tell me more");
    await press(page, "Shift+M");
    const marks = await marksOf(page);
    await press(page, "Shift+Digit4 h");
    await click(page, "Show me");
    await shown(page, "The marks in r1c3");
    await click(page, "Put it back");
    assert.deepEqual(await marksOf(page), marks);
  });

  it("keeps marks in an .sdx file", async () => {
    const { page } = await play();
    await press(page, "Shift+Digit1 Shift+Digit4 ArrowRight 6 ArrowRight ArrowRight m 8 m z y");
    const saved = await save(page);
    assert.equal(saved.split("\n")[0], "5 3 14 u6 7 88 123456789 123456789 123456789");
    assert.equal(desk.json(`solve ${desk.write("a.sdx", saved)}`)[0].puzzle, SINGLES);
    await click(page, "Reset");
    await click(page, "Start again");
    await load(page, saved.replace("5 3", "3 5"));
    await shown(page, "That file holds another puzzle");
    await load(page, `\uFEFF${saved.replaceAll("\n", "\r\n")}`);
    await page.locator(".stage .entered").waitFor();
    assert.deepEqual(await marksOf(page), ["1", "4", "8"]);
    await press(page, "Shift+M");
    const marks = await marksOf(page);
    await press(page, "ArrowLeft ArrowLeft ArrowLeft 1 2 Backspace");
    assert.deepEqual(await marksOf(page), marks);
  });

  it("plays a killer by touch, with hints from a nudge to the step", async () => {
    const [{ id, puzzle, solution, cages }] = desk.json("list");
    const page = await desk.open(`#/puzzle/${id}/solve`, TABLET);
    const sums = [...cages].sort((a, b) => a.cells[0] - b.cells[0]).map(({ sum }) => sum);
    assert.equal((await page.locator(".stage .drawing text").allTextContents()).join(""),
      sums.join(""));
    await tapCell(page, 35, 6);
    await tap(page, `${(solution[35] % 6) + 1}`);
    for (const name of ["Hint", "Show me", "Erase it"]) await tap(page, name);
    assert.equal(await boardOf(page, 36), puzzle);
    const taken = new Set();
    while (await boardOf(page, 36) === puzzle) {
      await tap(page, "Hint");
      await shown(page, "Tell me more");
      await press(page, "h h");
      const step = await page.locator(".message").textContent();
      assert(!taken.has(step), `hinted twice: ${step}`);
      taken.add(step);
      await tap(page, "Take the step");
    }
    assert(taken.size > 1, "the first digit needs eliminations");
    const added = [...await boardOf(page, 36)].flatMap((digit, at) =>
      digit === puzzle[at] ? [] : [digit === solution[at]]);
    assert.deepEqual(added, [true]);
  });
});
