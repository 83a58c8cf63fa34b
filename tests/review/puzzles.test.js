/** Pasted puzzles and their typos, long steps, small screens and paper. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, it } from "node:test";
import { deskWith } from "./support/desk.js";
import { SINGLES, buttonOf, click, navigate, press, pressMouse, reload, shown, tap }
  from "./support/user.js";

const PHONE = { width: 390, height: 720 };

describe("one puzzle", () => {
  const desk = deskWith(["--technique dynamic-chain", "--size 16 --level easy", "--variant hyper"]);

  async function rate(page, text) {
    await page.locator("textarea").fill(text);
    await press(page, "Control+Enter");
  }

  it("marks the suspects, the one with most mends first, and keeps the text", async () => {
    const [{ puzzle }] = desk.json("list");
    const typos = [...puzzle].flatMap((given, cell) => given === "." ? [] : [..."123456789"]
      .map((digit) => puzzle.slice(0, cell) + digit + puzzle.slice(cell + 1)));
    const report = await (async () => desk.run(`rate ${desk.write("typos.txt", typos.join("\n"))}` +
      " --format json"))().catch(({ stdout }) => stdout);
    const typo = report.trim().split("\n").map((line) => JSON.parse(line))
      .find(({ suspects }) => suspects?.length > 4);
    const page = await desk.open("#/rate");
    await rate(page, typo.puzzle);
    await shown(page, "the likeliest first");
    const names = await page.locator(".suspects strong").allTextContents();
    assert.deepEqual([...names].sort(), typo.suspects);
    const badges = await page.locator(".badge").evaluateAll((all) => all.map((badge) =>
      [badge.textContent, Number(badge.dataset.cell)]));
    assert.deepEqual(badges, names.map((name, at) => [`${at + 1}`, name[1] * 9 - 10 + +name[3]]));
    const mends = (await page.locator(".suspects li").allTextContents())
      .map((text) => text.split(" or ").length);
    assert.deepEqual(mends, [...mends].sort((a, b) => b - a));
    await reload(page);
    assert.equal(await page.locator("textarea").inputValue(), typo.puzzle);
    await navigate(page, /pasted/, () => rate(page, SINGLES));
    await reload(page);
    await navigate(page, /rate/, () => page.goBack());
    assert.equal(await page.locator("textarea").inputValue(), SINGLES);
  });

  it("names its own controls, and no flag", async () => {
    const [hyper] = desk.json("list --variant hyper");
    const page = await desk.open("#/rate");
    await rate(page, hyper.puzzle);
    await shown(page, "choose hyper under Rules");
    await page.getByLabel("Rules").selectOption("diagonal");
    await rate(page, JSON.stringify(hyper));
    await shown(page, "choose the first entry under Rules");
    assert.doesNotMatch(await page.locator(".problem").textContent(), /--/);
    const damaged = "the database is damaged; restore a backup, or name another with --db";
    const said = await page.evaluate(async (error) =>
      new (await import("/requests.js")).Failure(500, { error }).message, damaged);
    assert.equal(said, "the database is damaged; restore a backup");
  });

  it("imports once on a double click, and decides nothing with its second half", async () => {
    const page = await desk.open("#/rate");
    await navigate(page, /pasted/, () => rate(page, SINGLES));
    await desk.proxy.during("import", "stalls", () => pressMouse(buttonOf(page, "Import"), 2));
    await shown(page, "Decision");
    assert.match(await page.locator("#toast").textContent(), /^Imported as/);
    await navigate(page, /rate/, () => press(page, "i"));
    await navigate(page, /pasted/, () => rate(page, SINGLES.replace("53.", "534")));
    await pressMouse(buttonOf(page, "Import"), 2);
    await shown(page, "Decision");
    assert.equal(desk.ids("--status unreviewed").length, 5);
    assert.equal(await page.locator("dialog").count(), 0);
  });

  it("shows a long chain a link at a time", async () => {
    const [id] = desk.ids();
    const page = await desk.open("#/queue");
    await page.getByLabel("Open").fill(id.toLowerCase());
    await desk.proxy.during("steps", "stalls", async () => {
      await navigate(page, /puzzle/, () => press(page, "Enter"));
      await press(page, "g");
    });
    await shown(page, "Link 1 of");
    const words = () => page.locator(".reader p").textContent();
    const [, start, next] = /^If (.*), then (r\dc\d is (not )?\d)/.exec(await words());
    assert.equal(await page.locator(".stage .mark.pattern").count(), 2);
    assert.equal(await page.locator(".stage .mark.eliminate, .stage .mark.place").count(), 0);
    await press(page, ". . ,");
    await shown(page, "Link 2 of");
    assert.match(await words(), new RegExp(`${start}|${next}`));
    await click(page, "Whole step");
    assert(desk.json(`explain ${desk.json("list")[0].puzzle}`).map(({ text }) => text).join()
      .includes(await words()));
    assert(await page.locator(".stage .link").count() > 6);
  });

  it("fits the grid, the digits and a hint on a phone", async () => {
    for (const id of desk.ids().slice(0, 2)) {
      const page = await desk.open(`#/puzzle/${id}/solve`, PHONE);
      await shown(page, id);
      for (const name of ["Hint", "Tell me more", "Show the step"]) await tap(page, name);
      await shown(page, "Take the step");
      for (const part of [".stage .board", ".pad", ".tools", ".message"]) {
        const { x, y, width, height } = await page.locator(part).boundingBox();
        assert(x >= 0 && y >= 0 && x + width <= PHONE.width && y + height <= PHONE.height, part);
      }
      assert((await page.locator(".stage .board").boundingBox()).width > 350);
    }
  });

  it("prints on one page of any paper", async () => {
    const page = await desk.open(`#/puzzle/${desk.ids()[0]}/solve`);
    const margin = { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" };
    for (const format of ["A4", "A5", "Letter"]) {
      for (const landscape of [false, true]) {
        const input = await page.pdf({ format, landscape, margin });
        assert.match(execFileSync("pdfinfo", ["-"], { input }).toString(), /^Pages: +1$/m, format);
      }
    }
  });
});
