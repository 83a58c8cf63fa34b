/** Variants with marks and chess moves, on the desk and in the studio. */
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { deskWith } from "./support/desk.js";
import { emptyStudio, field, openTab } from "./support/studio.js";
import { ANSWER, press, shown } from "./support/user.js";

describe("variants on the desk", () => {
  const desk = deskWith(["--variant thermo+anti-knight --level medium",
    "--variant sandwich --level medium"]);

  /** The cells that clash among some digits, by the rules of a puzzle that is nearly ANSWER. */
  const clashes = (page, keys, digits) => page.evaluate(async ([text, entered]) => {
    const { post } = await import("/requests.js");
    const { Rules } = await import("/player/position.js");
    const rules = new Rules(await post("rate", { text }));
    return [...rules.clashes(rules.givens.map((_, cell) => entered[cell] ?? 0))].sort();
  }, [JSON.stringify({ puzzle: `..${ANSWER.slice(2)}`, ...keys }), digits]);

  it("finds the digits that break each kind of mark, and no others", async () => {
    const page = await desk.open("#/rate");
    const row = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    const cases = [
      ["kropki", { kind: "white", cells: [1, 2] }, { 1: 3, 2: 4 }, { 1: 3, 2: 6 }, [1, 2]],
      ["greater-than", { kind: "greater", cells: [2, 1] }, { 1: 3, 2: 9 }, { 1: 9, 2: 3 }, [1, 2]],
      ["odd-even", { kind: "odd", cells: [0] }, { 0: 7 }, { 0: 8 }, [0]],
      ["thermo", { kind: "thermo", cells: [1, 2, 3] }, { 2: 4, 3: 8 }, { 2: 4, 3: 2 }, [2, 3]],
      ["arrow", { kind: "arrow", cells: [10, 1, 2] }, { 10: 5, 1: 4 }, { 10: 5, 1: 4, 2: 2 },
        [1, 10, 2]],
      ["sandwich", { kind: "sandwich", cells: row, value: 0 }, { 0: 9, 1: 1 },
        { 0: 9, 1: 2, 2: 1 }, row],
    ];
    for (const [variant, mark, sound, broken, cells] of cases) {
      const keys = { variant, marks: [mark], ...variant === "kropki" && { all_marked: false } };
      assert.deepEqual(await clashes(page, keys, sound), [], variant);
      assert.deepEqual(await clashes(page, keys, broken), cells, variant);
    }
  });

  it("offers a stored mix, states its rules, and keeps a knight's move apart", async () => {
    const page = await desk.open("#/queue");
    assert.equal(await page.locator("option[value=xv]").textContent(), "XV");
    await page.getByLabel("Variant").selectOption("thermo+anti-knight");
    const [record] = desk.json("list --variant thermo+anti-knight");
    await desk.open(`#/puzzle/${record.id}/solve`);
    await shown(page, "Cells a chess knight’s move apart must differ.");
    await press(page, "h");
    await shown(page, "Tell me more");
    const found = await page.evaluate(async (puzzle) => {
      const { Rules } = await import("/player/position.js");
      const rules = new Rules(puzzle);
      return [...rules.clashes(rules.givens.map((_, cell) => ([2, 13].includes(cell) ? 5 : 0)))];
    }, await desk.stored(record.id));
    assert.deepEqual(found, [2, 13]);
  });

  it("shows a sandwich's sums outside the grid, within the picture", async () => {
    const [record] = desk.json("list --variant sandwich");
    const page = await desk.open(`#/puzzle/${record.id}`);
    const boxOf = (name) => page.locator(`.stage ${name}`).last().boundingBox();
    const [board, paper, drawing] = await Promise.all([".board", ".paper", ".drawing"].map(boxOf));
    assert.ok(board.x <= drawing.x && drawing.x < paper.x - paper.width / 20);
    assert.equal((await page.locator(".stage .drawing text").allTextContents()).join(""),
      record.marks.map(({ value }) => value).join(""));
  });
});

describe("variants in the studio", () => {
  const studio = emptyStudio();

  it("makes a mix by ticking boxes, starting from the variant that was chosen", async () => {
    const page = await studio.openBook(
      "title: Mixed\nsections: [{variant: thermo, level: easy, count: 1}]\n");
    await openTab(page, "Puzzles");
    await page.locator("[data-path='/sections'] summary").first().click();
    await field(page, "/sections/0/variant").selectOption("A mix…");
    await page.getByRole("checkbox", { name: "Anti-knight" }).check();
    await studio.shown();
    assert.match(studio.read("book.yaml"), /variant: thermo\+anti-knight,/);
    await page.getByRole("checkbox", { name: "Thermo" }).uncheck();
    await studio.shown();
    assert.match(studio.read("book.yaml"), /variant: anti-knight,/);
    assert.ok(await page.getByRole("checkbox", { name: "Anti-knight" }).isChecked());
  });
});
