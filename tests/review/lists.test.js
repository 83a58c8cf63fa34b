/** Lists and counts stay true while the database changes under them. */
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { PROGRAM, deskWith } from "./support/desk.js";
import { buttonOf, click, idle, listed, navigate, press, pressMouse, reload, shown }
  from "./support/user.js";

describe("lists", () => {
  const desk = deskWith(["--level easy --count 30"]);
  const addMore = (seed) => desk.run(`generate --store --level easy --count 30 --seed ${seed}`);

  /** Gives its puzzles in the order that it prints them. */
  function buildBook(count) {
    desk.write("book.yaml", `sections: [{level: easy, count: ${count}}]`);
    desk.run("book book.yaml --edition first --no-generate --manifest book.json");
    const { grids } = JSON.parse(readFileSync(join(desk.folder, "book.json"), "utf-8"));
    return grids.filter(({ role }) => role === "puzzle").map(({ id }) => id);
  }

  it("turns pages, and comes back to one, while puzzles pour in", async () => {
    const ids = desk.ids().reverse();
    const page = await desk.open("#/queue");
    addMore(2);
    await navigate(page, /after/, () => click(page, "Next"));
    assert.deepEqual(await listed(page), ids.slice(25));
    await shown(page, "56–60 of 60");
    addMore(3);
    await navigate(page, /before/, () => click(page, "Previous"));
    assert.deepEqual(await listed(page), ids.slice(0, 25));
    await navigate(page, /puzzle/, () => press(page, "Enter"));
    addMore(4);
    await navigate(page, /queue/, () => press(page, "Escape"));
    assert.deepEqual(await listed(page), ids.slice(0, 25));
  });

  it("shows what is left when the last page has been emptied", async () => {
    const page = await desk.open("#/queue?status=unreviewed");
    const ids = await listed(page);
    await navigate(page, /after/, () => click(page, "Next"));
    await press(page, "Shift+X a");
    await shown(page, "Approved 5 puzzles");
    await reload(page);
    assert.deepEqual(await listed(page), ids);
  });

  it("lists a book and a series as printed, with numbers and dates", async () => {
    const printed = buildBook(6);
    const page = await desk.open("#/queue?edition=first");
    assert.deepEqual(await listed(page), printed);
    assert.deepEqual(await page.locator("td.place").allTextContents(), [..."123456"]);
    desk.run("newspaper daily --edition paper --from 2031-01-06 --to 2031-01-07");
    await desk.open("#/queue?edition=paper");
    await shown(page, "2031-01-06");
    const issues = desk.json("list --edition paper");
    assert.deepEqual(await listed(page), issues.map(({ id }) => id));
    assert.deepEqual(await page.locator("td.place").allTextContents(),
      issues.map(({ number, date }) => `${number} · ${date}`));
  });

  it("lists a client under its own numbers, and swaps in its series", async () => {
    desk.write("paper.yaml", "{edition: paper, formats: [json], days: {mon: easy, thu: easy}}");
    desk.write("weekly.yaml",
      "{edition: weekly, formats: [json], follows: paper.yaml, days: [thu]}");
    desk.run("newspaper weekly.yaml --from 2031-01-06 --to 2031-01-19");
    desk.run("lock weekly");
    const [first, second] = desk.ids("--edition weekly");
    const page = await desk.open("#/queue?edition=weekly");
    assert.deepEqual(await listed(page), [first, second]);
    assert.deepEqual(await page.locator("td.place").allTextContents(),
      ["1 · 2031-01-09", "2 · 2031-01-16"]);
    await press(page, "r");
    await click(page, "Swap it anyway");
    await shown(page, "takes its place");
    assert.equal(desk.ids("--edition weekly").includes(first), false);
  });

  it("offers every swap, shows the one that is made, and keeps rejects out", async () => {
    const page = await desk.open("#/queue");
    const [unwanted] = await listed(page);
    await press(page, "r");
    await idle(page);
    const printed = buildBook(28);
    assert(!printed.includes(unwanted));
    await navigate(page, /first/, () => desk.open("#/queue?edition=first"));
    await press(page, "x j x j x r");
    await shown(page, "(1 of 3)");
    await pressMouse(buttonOf(page, "Not now"), 2);
    await page.getByRole("dialog").getByText("as no. 2").waitFor();
    await press(page, "s");
    await shown(page, "(3 of 3)");
    await click(page, "Not now");
    await shown(page, /takes its place.*Still in print: 2 rejected puzzles/);
    const [, spare] = desk.ids("--edition first");
    assert(![unwanted, ...printed].includes(spare));
    const replaced = `Replaced by ${spare} in “first” as no. 2. `;
    assert.equal(await page.locator("td.remarks").nth(1).textContent(), replaced);
    assert.equal(await page.locator("td.place").nth(1).textContent(), "–");
    await desk.open(`#/puzzle/${printed[1]}`);
    await page.getByLabel("History").getByText(replaced).waitFor();
    assert.match(await page.getByLabel("History").getByText(replaced).innerText(), /\d:\d\d/);
    for (const id of [printed[0], printed[2]]) desk.run(`approve ${id}`);
    assert.deepEqual(buildBook(28), printed.map((id, at) => (at === 1 ? spare : id)));
  });

  it("warns before moving a printed puzzle, and prints its new level", async () => {
    const [, id] = buildBook(2);
    const page = await desk.open(`#/puzzle/${id}`);
    await press(page, "l");
    await page.getByRole("dialog").getByText("is printed as easy in “first” as no. 2").waitFor();
    await press(page, "4");
    await shown(page, "It is labelled easy there");
    assert.equal(await page.locator(".printout h2").textContent(), "Hard 9×9 sudoku");
  });

  it("counts a pool as it lists it, and follows the stock and the pools", async () => {
    desk.run(`reject ${desk.ids()[0]}`);
    const page = await desk.open("#/");
    mkdirSync(join(desk.folder, "config"));
    desk.write("config/daemon.yaml", "pools: [{level: easy, stock: 777}]");
    const pool = page.locator("a.meter", { hasText: "777" });
    assert.equal(await pool.locator(".number").first().textContent(), "29");
    await navigate(page, /stock=1/, () => pool.click());
    await shown(page, "1–25 of 29");
  });
});

describe("a desk with no database", () => {
  const desk = deskWith([]);

  it("gives a command that fills that database from anywhere", async () => {
    const page = await desk.open("#/queue");
    await shown(page, "There is no database yet");
    const command = await page.locator("pre").textContent();
    execSync(command.replace("gridpress", `'${PROGRAM}'`),
      { ...desk.options, env: { PATH: process.env.PATH } });
    await reload(page);
    await shown(page, "1–25 of 200");
  });
});
