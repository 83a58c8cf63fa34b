/** Overlapping grids and tall boxes, on the desk and on a page of their own. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { deskWith } from "./support/desk.js";
import { press, shown, tap } from "./support/user.js";

const TABLET = { width: 768, height: 1024 };
const PHONE = { width: 390, height: 800 };

describe("boards in the player", () => {
  const desk = deskWith(["--variant samurai --level hard", "--box 3x2 --level easy"]);
  const samurai = () => desk.json("list --variant samurai")[0];
  const paperOf = (page) => page.locator(".board .paper").first().boundingBox();
  const rulerOf = async (page) =>
    (await page.locator(".stage .ruler text").allTextContents()).slice(0, 2).map(Number);
  const spoken = (page) => page.locator(".playing .unseen").textContent();

  /** The paper is the whole board's, wherever it is cropped. */
  async function tapSpot(page, row, col) {
    const { x, y, width } = await paperOf(page);
    await page.touchscreen.tap(x + (col - 0.5) * width / 21, y + (row - 0.5) * width / 21);
  }

  it("is played on a tablet, whole or a grid at a time", async () => {
    const { id, puzzle, solution } = samurai();
    const page = await desk.open(`#/puzzle/${id}/solve`, TABLET);
    assert.ok((await paperOf(page)).width >= 21 * 26);
    await tapSpot(page, 1, 9);
    await tapSpot(page, 2, 11);
    await press(page, "ArrowRight");
    assert.match(await spoken(page), /^r1c13:/);

    await tap(page, "The bottom right grid");
    assert.deepEqual(await rulerOf(page), [13, 13]);
    assert.ok((await paperOf(page)).width >= 21 * 56);
    const cell = puzzle.lastIndexOf(".");
    await tapSpot(page, 21, 21 - (368 - cell));
    await tap(page, solution[cell]);
    assert.equal(await page.locator(`.stage [data-cell="${cell}"]`).textContent(), solution[cell]);
  });

  it("turns to the grid that a step is in", async () => {
    const page = await desk.open(`#/puzzle/${samurai().id}`);
    await shown(page, "Step 1 of");
    const corners = { "top left": [1, 1], "top right": [13, 1], "centre": [7, 7],
      "bottom left": [1, 13], "bottom right": [13, 13] };
    const [, name] = /in the ([a-z ]+) grid\./i.exec(await page.locator(".reason").textContent());
    assert.deepEqual(await rulerOf(page), corners[name]);
  });

  it("gives a hint for tall boxes", async () => {
    const [{ id }] = desk.json("list --size 6");
    const page = await desk.open(`#/puzzle/${id}/solve`);
    await press(page, "h");
    await shown(page, "Tell me more");
  });

  it("opens at one grid on a phone, and names each in the page's language", async () => {
    const layout = `language: de\nsections: [{ids: [${samurai().id}]}]`;
    desk.run(`book ${desk.write("book.yaml", layout)}`);
    desk.run("export --edition book.yaml --format html -o site");
    const page = await desk.open("#/queue", PHONE);
    await page.goto(pathToFileURL(join(desk.folder, "site/001.html")).href);
    assert.ok((await paperOf(page)).width >= 21 * 36);
    await tap(page, "Mittleres Gitter");
    await tapSpot(page, 11, 11);
    assert.match(await spoken(page), /^Zeile 11, Spalte 11:/);
  });
});
