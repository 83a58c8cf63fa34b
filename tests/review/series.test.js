/** The studio's Series view. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { dayOf, exportTab, exportZip, openSeries } from "./support/editor.js";
import { fillEveryKey } from "./support/form-filler.js";
import { download, readPdf } from "./support/publisher.js";
import { ORNAMENTS, emptyStudio, field, openTab } from "./support/studio.js";
import { MARKUP, buttonOf, click, navigate, press, shown } from "./support/user.js";

const HERALD = `title: Herald
start: 2037-02-01
days:  # small, to be quick
  mon: {size: 6}
  thu: {size: 6}
formats: [json]
`;

const schemaOf = (name) => JSON.parse(readFileSync(`templates/${name}.schema.json`, "utf-8"));
const stage = (page, date, wanted) =>
  page.locator(`[data-date="${date}"][data-stage="${wanted}"]`).waitFor();
const answer = (page, name) =>
  page.getByRole("dialog").getByRole("button", { name }).press("Enter");
const idsOf = (studio) => studio.ids("--edition herald.yaml");

/** With what it borrows put in place. All days are alike, so only Monday keeps its detail. */
function seriesSchema() {
  const book = schemaOf("book");
  const schema = JSON.parse(JSON.stringify(schemaOf("series")), (_, value) =>
    value?.$ref?.startsWith("book.")
      ? value.$ref.split("/").slice(1).reduce((part, step) => part[step], book) : value);
  const { days, special } = schema.properties;
  const { level } = book.definitions.section.properties;
  const [monday, ...others] = Object.values(days.anyOf[0].properties);
  for (const day of [...others, special.additionalProperties]) {
    assert.deepEqual(day.allOf, monday.allOf);
    day.allOf = [level];
  }
  const [, , alone, { items }] = schema.definitions.day.anyOf;
  assert.deepEqual(items.anyOf[1].allOf, [alone]);
  items.anyOf[1] = { type: "object", properties: { level } };
  return { ...schema, definitions: { ...book.definitions, ...schema.definitions } };
}

describe("a series in the studio", () => {
  const studio = emptyStudio("chromium", ORNAMENTS);

  it("can set every key of the schema in its forms", async () => {
    const schema = seriesSchema();
    const page = await openSeries(studio, HERALD);
    await studio.proxy.during("series/calendar", "fails", async () => {
      const paths = await page.evaluate(fillEveryKey, { schema, file: "herald.yaml" });
      assert.deepEqual([...new Set(paths.map((path) => path.split("/")[1]))],
        Object.keys(schema.properties));
    });
  });

  it("plans holidays and specials by keyboard, and claims nothing", async () => {
    const page = await openSeries(studio, HERALD);
    await press(page, "Escape ArrowDown ArrowRight h");
    await page.getByLabel("Repeats").selectOption("yes");
    await answer(page, "Add holiday");
    await stage(page, "2037-02-09", "holiday");
    await press(page, "ArrowRight s");
    await page.getByRole("dialog").getByLabel("Heading").fill(MARKUP);
    await press(page, "Enter");
    await stage(page, "2037-02-10", "planned");
    await studio.shown();
    assert.equal(studio.read("herald.yaml").slice(0, HERALD.length), HERALD);
    assert.match(studio.read("herald.yaml"), /skip:\W+9 February[^]*2037-02-10:\W+level: hard/);
    assert.match(await dayOf(page, "2037-02-12").getAttribute("aria-label"), /No\. 4 /);
    await press(page, "Enter");
    await shown(page, "Sample digits");
    await press(page, "Escape PageDown");
    await stage(page, "2037-03-02", "planned");
    assert.match(await dayOf(page, "2037-03-02").getAttribute("aria-label"), /No\. 9 /);

    await field(page, "/width").selectOption("…text");
    await field(page, "/width:text").fill("1cm");
    await page.locator("[id='field/width:text'][aria-invalid]").waitFor();
    assert(await dayOf(page, "2037-03-02").locator("img").isVisible());
    assert(!studio.has("our puzzles.db") && !studio.has("output"));
  });

  it("signs off a month, replaces and cancels issues, and refreshes its files", async () => {
    const page = await openSeries(studio, `${HERALD}approved_only: true\n`);
    await exportTab(studio);
    await click(page, "Make a proof");
    assert.match(readPdf(await download(studio, "Proof")).text, /No\.\s8\b/);
    assert(await page.locator("#export-files").isDisabled());
    const proofed = idsOf(studio);
    await dayOf(page, "2037-02-05").click();
    await press(page, "r");
    await answer(page, "Replace");
    await shown(page, "5 February has a new puzzle");
    const ids = idsOf(studio).filter((id) => !proofed.includes(id));
    assert.deepEqual(ids, [await page.locator(".day-bar .id").innerText()]);
    await page.locator("#export-approve:enabled").click();
    const { folder, names } = await exportZip(studio);
    assert.equal(names.length, 8);
    assert.equal(JSON.parse(readFileSync(join(folder, "2037-02-05-puzzle.json"))).id, ids[0]);

    studio.run("lock herald.yaml");
    await click(page, "Cancel issue…");
    await answer(page, /^Cancel this issue/);
    await answer(page, "Change it anyway");
    await stage(page, "2037-02-05", "cancelled");
    await shown(page, "output/herald is out of date: 2 issues, from 5 Feb 2037");
    assert.equal(await page.getByRole("link", { name: /All files/ }).count(), 0);
    await page.locator(".alerts button:enabled", { hasText: "Refresh" }).click();
    await shown(page, "The files are up to date");
    assert(!studio.has("output/herald/2037-02-05-puzzle.json"));
    studio.run("refresh --check");

    await studio.open("#/");
    await page.locator("a.exhibit:has(img[data-state=shown])", { hasText: "Printed" }).waitFor();
  });

  it("asks whether a retitled series is the same, and keeps a new one's files apart", async () => {
    studio.write("herald.yaml", HERALD);
    studio.run("newspaper herald.yaml --from 2037-02-01 --to 2037-02-28");
    const manifest = studio.read("output/herald/manifest.json");
    const page = await openSeries(studio, HERALD);
    await stage(page, "2037-02-26", "exported");
    await field(page, "/title").fill("Courier");
    await exportTab(studio);
    await page.locator("#export-files:enabled").click();
    await answer(page, /^Another series/);
    await stage(page, "2037-02-26", "planned");
    assert.equal(studio.json("editions").length, 1);
    await exportZip(studio);
    assert.equal(studio.json("editions").length, 2);
    assert.equal(studio.read("output/herald/manifest.json"), manifest);
    assert(studio.has("output/herald-2/2037-02-26-puzzle.json"));
  });

  it("gives a client its series' puzzles on the days that it takes", async () => {
    const page = await openSeries(studio, HERALD);
    await exportTab(studio);
    await page.getByText("Options").click();
    await buttonOf(page, "Add a client…").press("Enter");
    await page.getByRole("dialog").getByLabel("Title").fill("Courier");
    await navigate(page, /courier/, () => answer(page, "Create client"));
    await openTab(page, "Week");
    await field(page, "/days").selectOption("…list");
    await page.getByLabel("Thursday", { exact: true }).check();
    await exportTab(studio);
    await exportZip(studio);
    const { issues } = JSON.parse(studio.read("output/courier/manifest.json"));
    assert.deepEqual(issues.map(({ date, number }) => `${date.slice(-2)} ${number}`),
      ["05 1", "12 2", "19 3", "26 4"]);
    assert(issues.every(({ id }) => idsOf(studio).includes(id)));
  });
});
