/** Starting and designing a book in the studio. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, it } from "node:test";
import { fillEveryKey } from "./support/form-filler.js";
import { emptyStudio, field, openTab } from "./support/studio.js";
import { MARKUP, SINGLES, buttonOf, click, press, shown } from "./support/user.js";

const BOOK = `# My notes
title: Small   # short
page: {size: A5}
sections:
  # Warm up
  - {level: easy, count: 2}
  - {level: medium, count: 3}
`;
const TABLET = { width: 768, height: 1024 };
const SCRIPTED_SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 6"
  onload="localStorage.ran = 1"><rect width="4" height="6" fill="#c86"/></svg>`;

const measures = (page) => page.getByRole("status", { name: "In brief" }).innerText();
const leaves = (page) => page.locator(".leaf img").evaluateAll((images) =>
  Promise.all(images.map((image) => image.decode().then(() => image.alt))));

describe("the studio", () => {
  const studio = emptyStudio();

  it("starts a book from the gallery, and then shows it at home", async () => {
    const page = await studio.open("#/");
    await page.getByRole("button", { name: /^Folded/ }).click();
    await page.getByLabel("Title").fill(MARKUP);
    await page.getByRole("dialog").getByLabel("Theme").selectOption("classic");
    await click(page, "Create book");
    await studio.shown();
    assert.equal(await page.locator("h1").textContent(), MARKUP);
    const file = "img-src-x-onerror-alert-1-b.yaml";
    assert.match(studio.read(file), /^# An A5 booklet[^]*\ntheme: classic\n/);
    const [{ pages }] = studio.json(`book ${file}`);
    assert.match(await measures(page), new RegExp(`Draft\\s+${pages} pages`));
    await page.getByRole("link", { name: "All books" }).click();
    const card = page.getByRole("link", { name: MARKUP });
    await card.locator("img[data-state=shown]").waitFor();
    assert.match(await card.innerText(), /Built/);
  });

  it("can set every key of the schema in its forms", async () => {
    const schema = JSON.parse(readFileSync("templates/book.schema.json", "utf-8"));
    const page = await studio.openBook(BOOK);
    await studio.proxy.during("book/preview", "fails", async () => {
      const paths = await page.evaluate(fillEveryKey, { schema, file: "book.yaml" });
      assert.deepEqual([...new Set(paths.map((path) => path.split("/")[1]))],
        Object.keys(schema.properties));
    });
  });

  it("keeps comments and order, and undoes and redoes", async () => {
    const page = await studio.openBook(BOOK);
    await field(page, "/title").pressSequentially("er ");
    await field(page, "/title").fill("Smaller");
    await field(page, "/page/size").selectOption("6x9in");
    await studio.shown();
    const changed = BOOK.replace("Small ", "Smaller ").replace("A5", "6x9in");
    assert.equal(studio.read("book.yaml"), changed);
    assert.match(await measures(page), /6 × 9 in/);
    await press(page, "Control+z Control+z");
    await studio.shown();
    assert.equal(studio.read("book.yaml"), BOOK);
    assert.equal(await field(page, "/title").inputValue(), "Small");
    await press(page, "Control+y Control+y");
    await studio.shown();
    assert.equal(studio.read("book.yaml"), changed);
  });

  it("adds, duplicates and moves sections, by mouse and by keyboard", async () => {
    const page = await studio.openBook(BOOK);
    const levels = async () => (await studio.shown(),
      studio.read("book.yaml").match(/(?<=level: )\w+|Warm up/g).join(" "));
    await press(page, "2");
    await buttonOf(page, "Move item 1").dragTo(page.locator(".item").nth(1),
      { targetPosition: { x: 20, y: 30 } });
    assert.equal(await levels(), "medium Warm up easy");
    await click(page, "Add section");
    await field(page, "/sections/2/level").selectOption("beginner");
    await field(page, "/sections/2/count").fill("1");
    await studio.shown();
    await buttonOf(page, "Move item 3").press("ArrowUp");
    await studio.shown();
    await press(page, "ArrowUp");
    assert.equal(await levels(), "beginner medium Warm up easy");
    await click(page, "Duplicate item 2");
    assert.equal(await levels(), "beginner medium medium Warm up easy");
    assert.match(await measures(page), /9 puzzles/);
    await press(page, "Home");
    await page.locator(".item > details > summary").last().click();
    await field(page, "/sections/3/per_page").fill("1");
    await studio.shown();
    assert.equal(await page.getByLabel("Go to").locator(":checked").textContent(), "Easy");
  });

  it("marks a fault's field, keeps the last pages, and mends it", async () => {
    const page = await studio.openBook(BOOK);
    const before = await leaves(page);
    await openTab(page, "YAML");
    await page.getByLabel("book.yaml").fill(`${BOOK}fonts: {text: Robotto}\n`);
    await studio.shown();
    assert.equal(await page.locator(".numbers .faulty").textContent(), "8");
    await openTab(page, "Book");
    await click(page, "Show me");
    assert.equal(await page.locator("[aria-invalid]:focus").inputValue(), "Robotto");
    assert.deepEqual(await leaves(page), before);
    await click(page, "Use “Roboto”");
    await studio.shown();
    assert.equal(studio.read("book.yaml"), `${BOOK}fonts: {text: Roboto}\n`);
    assert.equal(await page.locator(".fault").count(), 0);
  });

  it("takes a dropped picture for the cover, in which nothing runs", async () => {
    const page = await studio.openBook(BOOK, TABLET);
    await page.getByRole("tab", { name: "Cover" }).tap();
    const dataTransfer = await page.evaluateHandle(`((data) => (data.items.add(
      new File([${JSON.stringify(SCRIPTED_SVG)}], "my art.svg")), data))(new DataTransfer())`);
    await field(page, "/cover/image").dispatchEvent("drop", { dataTransfer });
    await buttonOf(page, "Clear Front picture").waitFor();
    await studio.shown();
    assert.equal(studio.read("book.yaml"), `${BOOK}cover:\n  image: files/my art.svg\n`);
    assert.deepEqual(await leaves(page), ["Cover"]);
    assert.equal(await page.locator(".leaf .fold").count(), 4);
    assert.equal(await page.evaluate("localStorage.ran"), undefined);
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), TABLET.width);
  });

  it("makes a section of a file of puzzles", async () => {
    const page = await studio.openBook(BOOK);
    await openTab(page, "Puzzles");
    await page.locator("[data-path='/sections'] > .drop input")
      .setInputFiles({ name: "mine.txt", mimeType: "text/plain", buffer: Buffer.from(SINGLES) });
    await shown(page, "6 puzzles");
    await studio.shown();
    assert.equal(studio.read("book.yaml"), `${BOOK}  - {file: files/mine.txt}\n`);
  });

  it("turns facing pages by keyboard, and shows guides", async () => {
    const page = await studio.openBook(BOOK);
    await press(page, "Home");
    assert.deepEqual(await leaves(page), ["Page 1"]);
    await press(page, "ArrowRight g");
    assert.deepEqual(await leaves(page), ["Page 2", "Page 3"]);
    assert.equal(await page.locator(".leaf .safe").count(), 2);
    await click(page, "Page 4, Page 5");
    assert.deepEqual(await leaves(page), ["Page 4", "Page 5"]);
  });

  it("shows an edit made elsewhere, and never overwrites one", async () => {
    const page = await studio.openBook(BOOK);
    studio.write("book.yaml", BOOK.replace("Small", "Theirs"));
    await shown(page, "was changed elsewhere");
    assert.equal(await field(page, "/title").inputValue(), "Theirs");
    await studio.proxy.during("layout/save", "stalls", async () => {
      await field(page, "/title").fill("Mine");
      await page.getByRole("heading", { name: "Mine" }).waitFor();
      studio.write("book.yaml", BOOK.replace("Small", "Again"));
    });
    await click(page, "Save mine as a copy");
    await page.waitForURL(/book-2/);
    assert.equal(studio.read("book.yaml"), BOOK.replace("Small", "Again"));
    assert.equal(studio.read("book-2.yaml"), BOOK.replace("Small", "Mine"));
  });

  it("loses no work to a killed server and a closed tab", async () => {
    const page = await studio.openBook(BOOK);
    studio.server.kill("SIGKILL");
    await studio.exited;
    await field(page, "/author").fill("Ann");
    await shown(page, "Not saved yet");
    await page.goto("about:blank");
    await studio.startServer();
    await studio.open("#/book?path=book.yaml");
    await page.waitForFunction(() => globalThis.document.getElementById("field/author")?.value);
    await studio.shown();
    assert.equal(studio.read("book.yaml"), `${BOOK}author: Ann\n`);
  });

  it("has the review desk as one of its views", async () => {
    const page = await studio.open("#/");
    await page.getByRole("link", { name: "Review" }).click();
    await page.getByRole("link", { name: "Rate a puzzle" }).first().click();
    await page.locator("textarea").waitFor();
  });
});
