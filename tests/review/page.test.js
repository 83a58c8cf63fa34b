/** The review page in a real browser, used as a person would use it. */
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { Desk, TABLET, settled, whileStalled } from "./desk.js";

const SINGLES = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const ANSWER = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const MARKUP = "<img src=x onerror=alert(1)> & <b>";

/** The digits on the board, as a puzzle string. */
const boardOf = (page, cellCount = 81) =>
  page.locator(".stage .digit").evaluateAll((digits, count) => {
    const cells = Array(count).fill(".");
    for (const digit of digits) cells[digit.dataset.cell] = digit.textContent;
    return cells.join("");
  }, cellCount);

const listed = (page) => page.locator("tbody .id").allTextContents();
const shown = (page, text) => page.getByText(text).first().waitFor();

/** Nothing on the page slides about, so there is no need to wait frames for it to stop. */
const click = (page, name) =>
  page.getByRole("button", { name, exact: true }).click({ force: true });

/** The keys are sent in order, without waiting for the page between them. */
const press = (page, keys) =>
  Promise.all(keys.split(" ").flatMap((chord) => {
    const parts = chord.split("+");
    return [...parts.map((key) => page.keyboard.down(key)),
      ...parts.reverse().map((key) => page.keyboard.up(key))];
  }));

/** Waits for the view that an action leads to. */
async function navigate(page, address, action) {
  const old = await page.locator("main > div").elementHandle();
  await action();
  await old.waitForElementState("hidden");
  await settled(page);
  assert.match(page.url(), address);
}

/** Types the answer into cells from `first` up to `end`, starting with `first` selected. */
async function typeAnswer(page, { puzzle, solution, size }, first, end) {
  const keys = [...puzzle].flatMap((given, cell) => cell < first || cell >= end ? []
    : [given === "." && solution[cell], "ArrowRight", (cell + 1) % size === 0 && "ArrowDown"]);
  await press(page, keys.filter(Boolean).join(" "));
}

async function tapCell(page, cell, size) {
  const { x, y, width } = await page.locator(".stage .paper").boundingBox();
  const side = width / size;
  await page.touchscreen.tap(x + ((cell % size) + 0.5) * side,
    y + (Math.floor(cell / size) + 0.5) * side);
}

describe("the review page", () => {
  const desk = new Desk();
  const first = (filter) => desk.json(`list ${filter}`)[0];
  const idsOf = (filter) => desk.json(`list ${filter}`).map(({ id }) => id);

  /** `hash` is a function, as the puzzles are not there yet. */
  const scenario = (name, hash, steps, viewport) =>
    it(name, async () => steps(await desk.open(hash(), viewport)));

  before(() => desk.start());
  after(() => desk.close());

  scenario("starts with no database, and imports a pasted puzzle", () => "#/", async (page) => {
    await shown(page, "There is no database yet");
    await navigate(page, /rate/, () => press(page, "i"));
    await page.locator("textarea").fill(SINGLES.replace("53", "55"));
    await press(page, "Control+Enter");
    await shown(page, "5 stands twice in");
    await page.locator("textarea").fill(SINGLES);
    await navigate(page, /pasted/, () => press(page, "Control+Enter"));
    await page.getByLabel("Title").fill(MARKUP);
    await navigate(page, /puzzle\/\w{12}$/, () => click(page, "Import"));
    assert.equal(await page.locator(".identity span").textContent(), `9×9 · ${MARKUP}`);
    assert.deepEqual(desk.json("list").map(({ solution }) => solution), [ANSWER]);
    for (const order of ["--level easy --count 30", "--level hard --count 4", "--size 4",
      "--technique x-wing", "--technique forcing-chain", "--size 6 --variant killer --clues 0"])
      desk.run(`generate --store --seed 1 ${order}`);
  });

  scenario("filters from a bar and a menu, sorts and pages", () => "#/", async (page) => {
    await navigate(page, /rating=1.5/, () => page.getByLabel(/^Rating 1.5:/).click());
    const all = idsOf("--rating 1.5").reverse();
    assert.deepEqual(await listed(page), all.slice(0, 25));
    await navigate(page, /offset=25/, () => press(page, "ArrowRight"));
    assert.deepEqual(await listed(page), all.slice(25));
    await navigate(page, /level=hard/, () => page.getByLabel("Level").selectOption("hard"));
    await shown(page, "No puzzles match");
    await navigate(page, /\?level=hard$/, () => page.getByText("Rating 1.5").click());
    await navigate(page, /sort=oldest/, () => page.getByLabel("Sort").selectOption("oldest"));
    assert.deepEqual(await listed(page), idsOf("--level hard"));
  });

  scenario("walks through a solution", () => `#/puzzle/${first("--technique x-wing").id}`,
    async (page) => {
      const { id, puzzle, solution } = first("--technique x-wing");
      await shown(page, "Step 1 of");
      await press(page, "ArrowRight ArrowRight ArrowLeft");
      await shown(page, "Step 2 of");
      await press(page, "g");
      assert.equal(await page.locator(".reason h2").textContent(), "X-wing");
      assert.equal(await page.locator(".stage .mark.pattern").count(), 4);
      assert(await page.locator(".stage .mark.eliminate").count() > 0, `${id} eliminates nothing`);
      await press(page, "End");
      assert.equal(await boardOf(page), solution);
      await page.locator(".strip g").first().click();
      assert.equal(await boardOf(page), puzzle);
      const chain = first("--technique forcing-chain").id;
      await navigate(page, /queue/, () => press(page, "q"));
      await page.getByLabel("Open").fill(chain.toLowerCase());
      await whileStalled(page, "steps", async () => {
        await navigate(page, /puzzle/, () => press(page, "Enter"));
        await press(page, "g");
      });
      await shown(page, /Step \d+ of/);
      assert.equal(await page.locator("h1").textContent(), chain);
      assert(await page.locator(".stage .link").count() >= 3);
    });

  scenario("records a whole solve across a reload, and replays it",
    () => `#/puzzle/${first("--level beginner --size 9").id}/solve`, async (page) => {
      const record = first("--level beginner --size 9");
      await page.evaluate(() => {
        const now = Date.now;
        Date.now = () => now() + 20 * 60 * 1000;
      });
      await page.reload();
      await settled(page);
      assert.match(await page.getByRole("timer").textContent(), /^2\d:\d\d$/);
      await press(page, "5");
      assert.equal(await page.locator(".stage .clash").count(), 2);
      await press(page, "z");
      await typeAnswer(page, record, 2, 41);
      await page.reload();
      await settled(page);
      assert.equal(await boardOf(page), ANSWER.slice(0, 41) + SINGLES.slice(41));
      await typeAnswer(page, record, SINGLES.indexOf(".", 41), 81);
      await shown(page, "with 0 hints and 1 mistake. The solve is recorded.");
      await shown(page, "against an estimate of");
      await navigate(page, /replay/, () => page.getByRole("link", { name: "Replay" }).click());
      await press(page, "ArrowRight");
      assert.equal(await boardOf(page), `535${SINGLES.slice(3)}`);
      await page.getByLabel("Move", { exact: true }).fill("53");
      assert.equal(await boardOf(page), ANSWER);
    });

  scenario("keeps marks in an .sdx file, pauses and prints",
    () => `#/puzzle/${first("--level beginner --size 9").id}/solve`, async (page) => {
      await press(page, "Shift+Digit1 Shift+Digit4 ArrowRight 6 ArrowRight ArrowRight m 8 m");
      await press(page, "z y");
      const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Save")]);
      const saved = readFileSync(await download.path(), "utf-8");
      assert.equal(saved.split("\n")[0], "5 3 14 u6 7 88 123456789 123456789 123456789");
      assert.equal(desk.json(`solve ${await download.path()}`)[0].puzzle, SINGLES);
      await click(page, "Reset");
      await click(page, "Start again");
      assert.equal(await boardOf(page), SINGLES);
      const load = async (text) => {
        const [picker] = await Promise.all([page.waitForEvent("filechooser"), click(page, "Load")]);
        await picker.setFiles({ name: "a.sdx", mimeType: "text/plain", buffer: Buffer.from(text) });
      };
      await load(saved.replace("5 3", "3 5"));
      await shown(page, "That file holds another puzzle");
      await load(`\uFEFF${saved.replaceAll("\n", "\r\n")}`);
      await page.locator(".stage .entered").waitFor();
      assert.deepEqual(await page.locator(".stage .mark").allTextContents(), ["1", "4", "8"]);
      await press(page, "p 9");
      assert.equal(await page.locator(".stage .digit:visible").count(), 0);
      assert.equal(await boardOf(page), `53.6${SINGLES.slice(4)}`);
      await page.emulateMedia({ media: "print" });
      const printed = await page.locator(".digit:visible").count();
      await page.emulateMedia({ media: null });
      assert.equal(printed, 30);
      await press(page, "p Shift+M");
      const marks = await page.locator(".stage .mark").allTextContents();
      await press(page, "ArrowLeft ArrowLeft ArrowLeft 1 2 Backspace");
      assert.deepEqual(await page.locator(".stage .mark").allTextContents(), marks);
    });

  scenario("plays a killer by touch, with hints from a nudge to the step",
    () => `#/puzzle/${first("--variant killer").id}/solve`, async (page) => {
      const { puzzle, solution, cages } = first("--variant killer");
      const byFirstCell = [...cages].sort((a, b) => a.cells[0] - b.cells[0]);
      assert.equal(await page.locator(".stage .drawing text").textContent(),
        byFirstCell.map(({ sum }) => sum).join(""));
      const cell = puzzle.lastIndexOf(".");
      await tapCell(page, cell, 6);
      await click(page, `${(solution[cell] % 6) + 1}`);
      for (const name of ["Hint", "Show me", "Erase it"]) await click(page, name);
      assert.equal(await boardOf(page, 36), puzzle);
      const taken = new Set();
      while (await boardOf(page, 36) === puzzle) {
        await click(page, "Hint");
        await shown(page, "Tell me more");
        await press(page, "h h");
        const step = await page.locator(".message").textContent();
        assert(!taken.has(step), `hinted twice: ${step}`);
        taken.add(step);
        await click(page, "Take the step");
      }
      assert(taken.size > 1, "the first digit needs eliminations");
      const added = [...await boardOf(page, 36)].flatMap((digit, at) =>
        digit === puzzle[at] ? [] : [digit === solution[at]]);
      assert.deepEqual(added, [true]);
    }, TABLET);

  scenario("decides in bulk, moves a level and undoes", () => "#/queue?level=hard&sort=oldest",
    async (page) => {
      const ids = await listed(page);
      await press(page, "x j x");
      await click(page, "Approve");
      await shown(page, "Approved 2 puzzles");
      assert.deepEqual(idsOf("--status approved"), ids.slice(0, 2));
      await press(page, "u");
      await shown(page, "Undone");
      assert.deepEqual(idsOf("--status approved"), []);
      await navigate(page, new RegExp(ids[1]), () => press(page, "Enter"));
      await page.getByLabel("Note").fill(MARKUP);
      await press(page, "Enter l 5");
      await shown(page, "rated hard");
      assert.equal(await page.locator(".note").first().textContent(), MARKUP);
      assert.equal(desk.json(`show ${ids[1]}`)[0].level, "expert");
    });

  scenario("lands each decision on the row it was made for, however slow the reply",
    () => "#/queue?level=easy&size=9&status=unreviewed", async (page) => {
      const ids = await listed(page);
      const unseen = idsOf("--level easy --size 9").filter((id) => !ids.includes(id)).reverse();
      await page.getByLabel("Note").fill("First only");
      await whileStalled(page, "decide", async () => {
        await click(page, "Approve");
        await press(page, "j a r j x j x");
      });
      await shown(page, `Rejected ${ids[1]}`);
      await press(page, "r");
      await shown(page, "Rejected 2 puzzles");
      assert.deepEqual(idsOf("--status approved"), [ids[0]]);
      assert.deepEqual(idsOf("--status rejected").reverse(), ids.slice(1, 4));
      assert.deepEqual(await listed(page), ids);
      const second = await page.request.get(`${desk.address}api/puzzle?id=${ids[1]}`);
      assert.deepEqual((await second.json()).history.map(({ note }) => note), ["", ""]);
      await navigate(page, /offset=21/, () => press(page, "ArrowRight"));
      assert.deepEqual(await listed(page), unseen);
      await press(page, "u u u u");
      await shown(page, `Undone: “Approved ${ids[0]}”`);
      assert.deepEqual([...idsOf("--status approved"), ...idsOf("--status rejected")], []);
    });

  scenario("keeps keys for a view that is loading, but decides nothing unseen",
    () => "#/queue?level=easy&size=9", async (page) => {
      const ids = idsOf("--level easy --size 9").reverse();
      await whileStalled(page, "puzzle", () => press(page, `${"j ".repeat(23)}Enter j j r`));
      await shown(page, "Nothing was decided");
      assert.equal(await page.locator("h1").textContent(), ids[25]);
      for (const way of ["down", "down", "down", "up"]) await page.keyboard[way]("a");
      await press(page, "Escape u");
      await shown(page, `Undone: “Approved ${ids[25]}”`);
      assert.equal(await page.locator(".current .id").textContent(), ids[25]);
      assert.equal(await page.locator(".current .status").textContent(), "○ Unreviewed");
      assert.deepEqual([...idsOf("--status approved"), ...idsOf("--status rejected")], []);
    });

  scenario("keeps rejects out of books", () => "#/queue?level=easy&size=9", async (page) => {
    const build = (count) => {
      writeFileSync(join(desk.folder, "book.yaml"), `sections: [{level: easy, count: ${count}}]`);
      desk.run("book book.yaml --no-generate --manifest book.json");
      const { grids } = JSON.parse(readFileSync(join(desk.folder, "book.json"), "utf-8"));
      return grids.filter(({ role }) => role === "puzzle").map(({ id }) => id);
    };
    const [unwanted] = await listed(page);
    await press(page, "r");
    await shown(page, `Rejected ${unwanted}`);
    const printed = build(28);
    assert(!printed.includes(unwanted));
    const spare = idsOf("--level easy --size 9 --unused --status unreviewed");
    assert.equal(spare.length, 1);

    await desk.open(`#/puzzle/${printed[4]}`);
    await press(page, "r");
    await page.getByRole("dialog").getByText("as no. 5").waitFor();
    await press(page, "s");
    await shown(page, `${spare[0]} takes its place`);
    assert.deepEqual(build(28), printed.map((id, at) => (at === 4 ? spare[0] : id)));
  });
});
