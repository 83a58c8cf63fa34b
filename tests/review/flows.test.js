/** The desk's main jobs, in each browser. */
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { BROWSERS } from "./support/browsers.js";
import { deskWith } from "./support/desk.js";
import { ANSWER, MARKUP, SINGLES, boardOf, buttonOf, click, idle, letTimePass, listed, navigate,
  press, pressMouse, reload, shown, typeAnswer } from "./support/user.js";

for (const browser of Object.keys(BROWSERS)) {
  describe(`the main flows in ${browser}`, () => {
    const desk = deskWith(["--level easy --count 30", "--level hard --count 4",
      "--technique x-wing"], browser);

    it("finds a typo in a pasted puzzle, and imports it once mended", async () => {
      const page = await desk.open("#/");
      await navigate(page, /rate/, () => press(page, "i"));
      await page.locator("textarea").fill(SINGLES.replace("53", "55"));
      await press(page, "Control+Enter");
      await shown(page, "r1c2 is 5; should it be 3?");
      await page.locator("textarea").fill(SINGLES);
      await navigate(page, /pasted/, () => press(page, "Control+Enter"));
      await page.getByLabel("Title").fill(MARKUP);
      await navigate(page, /puzzle\/\w{12}$/, () => click(page, "Import"));
      assert.equal(await page.locator(".identity span").textContent(), `9×9 · ${MARKUP}`);
      assert.equal(desk.json("list").at(-1).solution, ANSWER);
    });

    it("filters from a bar and a menu, sorts and pages", async () => {
      const page = await desk.open("#/");
      await navigate(page, /rating=1.5/, () => page.getByLabel(/^Rating 1.5:/).click());
      const all = desk.ids("--rating 1.5").reverse();
      assert.deepEqual(await listed(page), all.slice(0, 25));
      await navigate(page, /after=/, () => press(page, "ArrowRight"));
      assert.deepEqual(await listed(page), all.slice(25));
      await navigate(page, /level=hard/, () => page.getByLabel("Level").selectOption("hard"));
      await shown(page, "No puzzles match");
      await navigate(page, /\?level=hard$/, () => page.getByText("Rating 1.5").click());
      await navigate(page, /sort=oldest/, () => page.getByLabel("Sort").selectOption("oldest"));
      assert.deepEqual(await listed(page), desk.ids("--level hard"));
    });

    it("walks through a solution", async () => {
      const [{ id, puzzle, solution }] = desk.json("list --technique x-wing");
      const page = await desk.open(`#/puzzle/${id}`);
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
    });

    it("names the techniques of the teaching ladder, and tells a fish from its fins", async () => {
      desk.run("generate --teaches finned-x-wing --seed 1 --store");
      const [{ id }] = desk.json("list --teaches finned-x-wing");
      const page = await desk.open("#/queue");
      await page.getByLabel("Teaches").selectOption("finned-x-wing");
      await page.getByRole("link", { name: id }).click();
      await shown(page, "Step 1 of");
      const answered = page.waitForResponse("**/api/steps");
      await page.getByLabel("Techniques").selectOption("teaching");
      await answered;
      await page.getByRole("button", { name: "Hardest" }).click();
      await shown(page, "But for the fin");
      assert.equal(await page.locator(".reason h2").textContent(), "Finned X-wing");
      assert(await page.locator(".stage .mark.second").count() > 0, `${id} shows no fin`);
      assert(await page.locator(".stage .mark.pattern").count() >= 3, `${id} shows no fish`);
    });

    it("records a whole solve across a reload, and replays it", async () => {
      const puzzle = SINGLES.slice(0, 18) + ANSWER.slice(18);
      desk.run(`import ${desk.write("one.txt", puzzle)}`);
      const record = desk.json("list").at(-1);
      const page = await desk.open(`#/puzzle/${record.id}/solve`);
      await letTimePass(page, 20);
      await reload(page);
      assert.match(await page.getByRole("timer").textContent(), /^2\d:\d\d$/);
      await press(page, "5");
      assert.equal(await page.locator(".stage .clash").count(), 3, "r1c1, r1c3 and r9c3");
      await press(page, "z");
      await typeAnswer(page, record, 2, 9);
      await reload(page);
      assert.equal(await boardOf(page), ANSWER.slice(0, 9) + puzzle.slice(9));
      await typeAnswer(page, record, 10, 18);
      await shown(page, "with 0 hints and 1 mistake. The solve is recorded.");
      await shown(page, "against an estimate of");
      await navigate(page, /replay/, () => page.getByRole("link", { name: "Replay" }).click());
      await press(page, "ArrowRight");
      assert.equal(await boardOf(page), `535${puzzle.slice(3)}`);
      await page.getByLabel("Move", { exact: true }).fill("13");
      assert.equal(await boardOf(page), ANSWER);
    });

    it("decides in bulk, undoes across a restart, and moves a level", async () => {
      const page = await desk.open("#/queue?level=hard&sort=oldest");
      const ids = await listed(page);
      await press(page, "x j x j");
      await pressMouse(buttonOf(page, "Approve"), 2);
      await idle(page);
      assert.deepEqual(desk.ids("--status approved"), ids.slice(0, 2));
      await desk.whileStopped(async () => {
        await press(page, "u");
        await shown(page, "Could not undo");
      });
      await press(page, "u");
      await shown(page, "Undone");
      assert.deepEqual(desk.ids("--status approved"), []);
      await navigate(page, new RegExp(ids[2]), () => press(page, "Enter"));
      await page.getByLabel("Note").fill(MARKUP);
      await press(page, "Enter l 5");
      await shown(page, "rated hard");
      assert.equal(await page.locator(".note").first().textContent(), MARKUP);
      assert.equal(desk.json(`show ${ids[2]}`)[0].level, "expert");
    });
  });
}
