/** From an empty folder to files for the printer, in each browser. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { BROWSERS } from "./support/browsers.js";
import { exportTab, exportZip } from "./support/editor.js";
import { build, download, pictureOf, publishTab, readPdf } from "./support/publisher.js";
import { ORNAMENTS, emptyStudio, field, openTab } from "./support/studio.js";
import { MARKUP, SINGLES, boardOf, buttonOf, click, navigate, press, shown }
  from "./support/user.js";

/** Where a block of 20 picas has its grids, to within half a cell. */
const IN_BLOCK = { puzzle: { page: 1, x: 0, y: 40, side: 240, size: 9 },
  solution: { page: 1, x: 140, y: 298, side: 100, size: 9 } };
const ORANGE = [214, 120, 60];
const SMALL = "title: Small\npage: {size: A5}\nsections: [{level: easy, count: 4, per_page: 2}]\n";

/** The template's four sections become one. */
async function shorten(studio) {
  await openTab(studio.page, "Puzzles");
  for (const item of [4, 3, 2]) {
    await click(studio.page, `Remove item ${item}`);
    await studio.shown();
  }
}

/** The downloaded interior, with the puzzles that its pages show where the manifest puts them. */
async function interiorOf(studio) {
  const pdf = readPdf(await download(studio, "Interior"));
  const { grids } = JSON.parse(readFileSync(await download(studio, "List of puzzles"), "utf-8"));
  const puzzles = grids.filter(({ role }) => role === "puzzle");
  assert.deepEqual(puzzles.map(pdf.digitsIn), puzzles.map(({ puzzle }) => puzzle));
  return { ...pdf, puzzles: puzzles.map(pdf.digitsIn) };
}

/** Starts a daily, and reads February's blocks from its zip. Gives their puzzles. */
async function monthOfBlocks(studio) {
  const { page } = studio;
  await navigate(page, /^#\/$/, () => page.getByLabel("All books").click({ force: true }));
  await click(page, "New series");
  await page.getByLabel("Title").fill("Harbour Herald");
  await page.getByLabel("First issue").fill("2037-02-01");
  await navigate(page, /harbour-herald/, () => click(page, "Create series"));
  await exportTab(studio);
  assert.equal(studio.json("editions").length, 2);
  const { folder, names } = await exportZip(studio);

  // 1 February 2037 is a Sunday, and the template has no issue on Sundays.
  const dates = Array.from({ length: 28 }, (_, day) => day + 1).filter((day) => day % 7 !== 1)
    .map((day) => `2037-02-${`${day}`.padStart(2, "0")}`);
  assert.deepEqual(names,
    dates.flatMap((date) => ["block", "puzzle", "solution"].map((role) => `${date}-${role}.pdf`)));
  const held = studio.json("list --edition harbour-herald.yaml");
  let owed = ".".repeat(81);
  return dates.map((date, index) => {
    const block = readPdf(join(folder, `${date}-block.pdf`));
    assert.equal(block.size[0], 240);
    assert.match(block.text, new RegExp(`Harbour Herald[^]*No\\.\\s${index + 1}\\b`));
    const puzzle = block.digitsIn(IN_BLOCK.puzzle);
    assert.equal(block.digitsIn(IN_BLOCK.solution), owed, date);
    owed = held.find((each) => each.puzzle === puzzle).solution;
    return puzzle;
  });
}

for (const browser of Object.keys(BROWSERS)) {
  describe(`publishing in ${browser}`, () => {
    const studio = emptyStudio(browser, ORNAMENTS);

    it("makes a KDP book with a picture, a second volume, and a month of a series", async () => {
      const page = await studio.open("#/");
      await click(page, "New book");
      await page.getByLabel("Title").fill("Harbour Sudoku");
      await navigate(page, /harbour-sudoku/, () => click(page, "Create book"));
      await shorten(studio);
      await openTab(page, "Cover");
      await field(page, "/cover/image").locator("..").locator("[type=file]")
        .setInputFiles(pictureOf(studio, "harbour.png", [1900, 2850], ORANGE));
      await page.getByRole("button", { name: /^Clear Front picture/ }).waitFor();
      await publishTab(studio);
      assert.equal(await page.locator(".checklist .passed").count(), 7);
      assert.match(await page.locator(".order").innerText(), /white paper[^]*6 × 9 in[^]*No bleed/);
      assert.deepEqual(studio.json("editions"), []);
      await build(studio);

      const first = await interiorOf(studio);
      assert.deepEqual(first.size, [432, 648]);
      assert.match(first.text, /Harbour Sudoku/);
      assert.equal(first.puzzles.length, 50);
      const cover = readPdf(await download(studio, "Cover"));
      const spine = 0.002252 * first.pages;
      assert.equal(cover.pages, 1);
      assert(Math.abs(cover.size[0] - 72 * (12.25 + spine)) < 0.01 && cover.size[1] === 666);
      cover.colourAt(0.99, 0.99)
        .forEach((own, index) => assert(Math.abs(own - ORANGE[index]) < 30));

      await click(page, "Mark as printed");
      await page.getByRole("dialog").getByRole("button", { name: "Mark as printed" }).click();
      await shown(page, "Its puzzles are fixed");
      await click(page, "Next volume");
      await navigate(page, /harbour-sudoku-2/, () => click(page, "Create volume"));
      await publishTab(studio);
      await build(studio);
      const second = await interiorOf(studio);
      assert.match(second.text, /Volume\s2/i);
      assert.equal(new Set([...first.puzzles, ...second.puzzles]).size, 100);
      assert.deepEqual(studio.json("editions").map(({ locked }) => locked), [true, false]);

      const month = await monthOfBlocks(studio);
      assert.equal(new Set([...first.puzzles, ...second.puzzles, ...month]).size, 100 + 24);
    });

    if (browser === "chromium") otherFlows(studio);
  });
}

/** These share the browser that is running already. */
function otherFlows(studio) {
  it("prints the puzzles that were tried and swapped, in a second format too", async () => {
    const page = await studio.openBook(SMALL);
    await page.getByLabel("Go to").selectOption({ label: "Easy" });
    await press(page, "ArrowRight");
    const tryPuzzle = async (number) => {
      await buttonOf(page, `Puzzle ${number}`).press("Enter");
      await page.getByRole("dialog").getByText("Hardest step").waitFor();
      return boardOf(page);
    };
    const before = await tryPuzzle(1);
    await press(page, "1");
    assert.equal(await boardOf(page), before.replace(".", "1"));
    await click(page, "Swap this puzzle");
    await shown(page, "Puzzle 1 is swapped");
    await publishTab(studio);
    const after = await tryPuzzle(1);
    await press(page, "Escape");
    await build(studio);
    const { puzzles } = await interiorOf(studio);
    assert.equal(puzzles[0], after);
    assert(!puzzles.includes(before));
    await click(page, "Make pictures for a shop’s listing");
    assert.equal(readFileSync(await download(studio, "Front")).toString("latin1", 1, 4), "PNG");

    await click(page, "Another format");
    await page.getByRole("dialog").getByLabel("Trim size").selectOption("letter");
    await navigate(page, /book-letter/, () => click(page, "Create format"));
    await publishTab(studio);
    await build(studio);
    const letter = await interiorOf(studio);
    assert.deepEqual([letter.size, letter.puzzles], [[612, 792], puzzles]);
  });

  it("withdraws the files of a changed book, and asks which book a new title is", async () => {
    const page = await studio.openBook(SMALL);
    await publishTab(studio);
    await build(studio);
    const first = await interiorOf(studio);
    await openTab(page, "Book");
    await field(page, "/title").fill(MARKUP);
    await publishTab(studio);
    await shown(page, "has changed since it was built");
    assert.equal(await page.locator(".download").count(), 0);
    await click(page, "Build the book");
    await shown(page, `The title has changed from "Small" to "${MARKUP}".`);
    await click(page, "Another book, with new puzzles");
    await shown(page, "The pages now show");
    await build(studio);
    assert.equal(new Set([...first.puzzles, ...(await interiorOf(studio)).puzzles]).size, 8);
  });

  it("leads from a broken rule to each of its pages, and builds nothing", async () => {
    pictureOf(studio, "coarse.png", [300, 200], ORANGE);
    const page = await studio.openBook("printer: kdp\ncover: {image: coarse.png}\n" +
      "page: {size: 6x9in, background: coarse.png}\n" +
      "sections: [{level: easy, count: 20, per_page: 1}]\n");
    await publishTab(studio);
    const links = page.locator(".checklist .failed", { hasText: "300 dpi" }).locator("button");
    const names = await links.allTextContents();
    assert(names.length > 20 && names[0] === "Cover");
    for (const index of [0, 2, 7]) {
      await links.nth(index).press("Enter");
      await page.locator(`.leaf img[alt="${names[index]}"]`).waitFor();
    }
    const crops = page.locator(".checklist .advice", { hasText: "is cropped" }).locator("button");
    assert.deepEqual(await crops.allTextContents(), [names[1], "Cover"]);
    assert(await buttonOf(page, "Build the book").isDisabled());
  });

  it("edits and fills the pools, imports a file and downloads a backup", async () => {
    studio.run("init");
    studio.write("config/daemon.yaml", "pools:\n  - {level: easy, stock: 900000} # plenty\n");
    const page = await studio.open("#/stock");
    await page.locator(".item summary").first().click();
    await field(page, "/pools/0/stock").fill("many");
    await page.locator(".form .fault").waitFor();
    await field(page, "/pools/0/stock").fill("12");
    await shown(page, "of 12");
    assert.match(studio.read("config/daemon.yaml"), /stock: 12} # plenty/);
    await click(page, "Start filling");
    await shown(page, "Every pool is full");
    await page.locator("[type=file]").setInputFiles({ name: "old.txt", mimeType: "text/plain",
      buffer: Buffer.from(`${SINGLES}\n${SINGLES.replace("53", "55")}\n`) });
    await page.getByLabel("Already published in").fill("Gazette");
    await press(page, "Enter");
    await shown(page, "Added 1 puzzle; 0 duplicates, 1 refused. Recorded 1");
    await shown(page, "Line 2:");
    const [file] = await Promise.all([page.waitForEvent("download"),
      click(page, "Download a backup")]);
    await file.saveAs(`${studio.folder}/copy.db`);
    assert.deepEqual(studio.ids("--db copy.db"), studio.ids());
    assert(studio.ids().length >= 13);
  });

  it("releases a printed book only after two questions, and recovers it", async () => {
    studio.run(`book ${studio.write("book.yaml", SMALL)} --manifest kept.json`);
    const ids = studio.ids("--edition book.yaml");
    const page = await studio.open("#/ledger");
    const answer = (name) => page.getByRole("dialog").getByRole("button", { name }).press("Enter");
    await click(page, "Mark as printed");
    await answer("Mark as printed");
    await page.locator(".editions .printed").waitFor();
    await click(page, "Release…");
    await answer("Release");
    await shown(page, "is marked as printed, which rules out releasing it.");
    await answer("Change it anyway");
    await shown(page, "None yet");
    assert.deepEqual(studio.json("editions"), []);
    await page.locator("[accept='.json']").setInputFiles(join(studio.folder, "kept.json"));
    await shown(page, "Put back 4 puzzles.");
    assert.deepEqual(studio.ids("--edition book.yaml"), ids);
  });

  it("makes a pack, asks before adding to it, and gives its file again", async () => {
    studio.run("generate --size 6 --count 5 --store");
    const page = await studio.open("#/export");
    const card = (name) => page.getByRole("region", { name });
    async function saved(label) {
      const [file] = await Promise.all([page.waitForEvent("download"), click(page, label)]);
      return readFileSync(await file.path(), "utf-8");
    }
    await card("Make a pack").getByLabel("Name").fill("Starter");
    await click(page, "Make the pack");
    await shown(page, "nothing was claimed; add more under Stock.");
    await card("Make a pack").getByLabel("How many").fill("3");
    await card("Make a pack").getByLabel("Format").selectOption("csv");
    const pack = await saved("Make the pack");
    assert.deepEqual(pack.match(/\b[0-9A-Z]{12}\b/g), studio.ids("--edition Starter"));
    await card("Export puzzles").getByLabel("From").selectOption("Starter");
    assert.equal(await saved("Export"), pack);
    await click(page, "Make the pack");
    await shown(page, "It has 3 puzzles already");
  });

  it("fits every link in one row on a tablet, and quits from its page", async () => {
    const page = await studio.open("#/rate", { width: 768, height: 1024 });
    const [first, last, quit] = await Promise.all(["#views a >> nth=0", "#views a >> nth=-1",
      "#quit"].map((selector) => page.locator(selector).boundingBox()));
    assert(first.y === last.y && last.x + last.width <= quit.x);
    await click(page, "Quit");
    await page.getByRole("dialog").getByRole("button", { name: "Quit" }).click();
    await shown(page, "The studio has stopped");
    assert.deepEqual(await studio.exited, [0, null]);
    await studio.startServer();
  });
}
