/** Exported pages, played from their files with no server. */
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { BROWSERS } from "./support/browsers.js";
import { Desk } from "./support/desk.js";

const BOOK = `theme: playful
sections:
  - {size: 4, count: 1, level: beginner}
  - {size: 4, count: 1, level: beginner, pictures: animals}
  - {size: 4, count: 1, level: beginner, symbols: MAZE}
`;

const blanksOf = ({ puzzle }) => [...puzzle].flatMap((given, cell) => (given === "." ? cell : []));

describe("a puzzle's own page", () => {
  const desk = new Desk();
  const faults = [];
  let page;
  let puzzles;

  before(async () => {
    desk.run(`book ${desk.write("book.yaml", BOOK)} --seed 1`);
    desk.run("export --edition book.yaml --format html -o site");
    puzzles = desk.json("export --edition book.yaml");
    page = await (await BROWSERS.chromium()).newPage();
    page.on("pageerror", (fault) => faults.push(fault.message));
    page.on("console", (message) => faults.push(message.text()));
    page.on("request", (request) =>
      request.isNavigationRequest() || request.url().startsWith("data:") ||
        faults.push(request.url()));
  });
  afterEach(() => assert.deepEqual(faults.splice(0), []));
  after(async () => {
    await page?.context().browser().close();
    rmSync(desk.folder, { recursive: true });
  });

  const open = (name) => page.goto(pathToFileURL(join(desk.folder, name)).href);
  const said = (frame = page) => frame.locator(".message").textContent();

  async function tapCell(cell, frame = page) {
    const { x, y, width } = await frame.locator(".board .paper").boundingBox();
    await page.touchscreen.tap(x + ((cell % 4) + 0.5) * width / 4,
      y + (Math.floor(cell / 4) + 0.5) * width / 4);
  }

  it("keeps progress, and says only whether a full grid is right", async () => {
    const [{ solution }] = puzzles;
    const [last, ...others] = blanksOf(puzzles[0]);
    await open("site/001.html");
    for (const cell of others) {
      await tapCell(cell);
      await page.keyboard.press(solution[cell]);
    }
    await page.reload();
    await page.keyboard.type("m12m");
    assert.equal(await page.locator(".playing [aria-live]").textContent(),
      `Row ${Math.floor(last / 4) + 1}, column ${(last % 4) + 1}: empty 1 2`);
    await page.keyboard.press(`${(solution[last] % 4) + 1}`);
    await page.keyboard.press("h");
    assert.equal(await said(), "The grid is full, but not right.");
    await page.keyboard.press("z");
    assert.deepEqual(await page.locator(".mark").allTextContents(), ["1", "2"]);
    await page.keyboard.press(solution[last]);
    assert.match(await said(), /^Solved in \d+:\d\d\. Well done!$/);

    await page.getByRole("button", { name: "Reset" }).click();
    await page.getByRole("button", { name: "Start again" }).click();
    assert.equal(await page.locator(".entered").count(), 0);
  });

  it("is finished by touch, in pictures, in a small frame with no storage", async () => {
    await open(desk.write("paper.html",
      "<iframe sandbox=allow-scripts src=site/002.html width=320 height=560></iframe>"));
    const [, frame] = page.frames();
    for (const cell of blanksOf(puzzles[1])) {
      await tapCell(cell, frame);
      await frame.locator(".pad img").nth(puzzles[1].solution[cell] - 1).tap();
    }
    assert.match(await said(frame), /^Solved/);
    assert.equal(await frame.locator("image.digit").count(), 16);
    assert.deepEqual(await frame.evaluate(
      "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"), [320, 560]);
  });

  it("is finished in a series, though the answer is withheld", async () => {
    desk.write("paper.yaml", "days: {mon: {size: 4}}\nsolution: 7\nformats: [html]\n");
    desk.run("newspaper paper.yaml --from 2027-01-04 --to 2027-01-04 -o paper");
    const [puzzle] = desk.json("export --edition paper.yaml");
    await open("paper/2027-01-04-puzzle.html");
    for (const cell of blanksOf(puzzle)) {
      await tapCell(cell);
      await page.keyboard.press(puzzle.solution[cell]);
    }
    assert.match(await said(), /^Solved/);
    assert.equal(await page.locator("#credit").textContent(), "Solution on Monday 11 January 2027");
  });

  it("takes a book's letters from the keyboard", async () => {
    await open("site/003.html");
    for (const cell of blanksOf(puzzles[2])) {
      await tapCell(cell);
      await page.keyboard.press("maze"[puzzles[2].solution[cell] - 1]);
    }
    assert.match(await said(), /^Solved/);
    assert.equal((await page.locator(".digit").allTextContents()).join(""),
      [...puzzles[2].solution].map((digit) => "MAZE"[digit - 1]).join(""));
  });
});
