/** A decision applies only to what the user chose, whatever the hand or the server does. */
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { deskWith } from "./support/desk.js";
import { buttonOf, click, idle, listed, navigate, press, pressMouse, reload, shown, tap }
  from "./support/user.js";

const EASY = "#/queue?level=easy&size=9";

describe("deciding", () => {
  const desk = deskWith(["--size 4 --count 2", "--level easy --count 30"]);
  const having = (status) => desk.ids(`--status ${status}`).reverse();
  const tickOf = (page, id) => page.getByLabel(`Select ${id}`);
  const ticked = (page) => page.locator("tbody tr:has(:checked) .id").allTextContents();

  const twice = {
    "a double click": (page) => pressMouse(buttonOf(page, "Reject"), 2),
    "two slow clicks": async (page) => {
      await click(page, "Reject");
      await idle(page);
      await click(page, "Reject");
    },
    "two taps": (page) => tap(page, "Reject").then(() => tap(page, "Reject")),
    "two keys": (page) => press(page, "r r"),
  };
  for (const [name, reject] of Object.entries(twice)) {
    it(`rejects only the ticked rows on ${name}`, async () => {
      const page = await desk.open(EASY);
      const ids = await listed(page);
      await press(page, "Shift+X x j k");
      await reject(page);
      await idle(page);
      assert.deepEqual(having("rejected"), ids.slice(1));
    });
  }

  it("does not aim at a row whose tick was taken off", async () => {
    const page = await desk.open(EASY);
    await pressMouse(tickOf(page, (await listed(page))[3]), 2);
    await click(page, "Reject");
    await shown(page, "No puzzle is chosen");
    assert.deepEqual(having("rejected"), []);
  });

  it("keeps the ticks and the note of a decision that fails", async () => {
    const page = await desk.open(EASY);
    const ids = (await listed(page)).slice(0, 2);
    await press(page, "x j x j n o k Enter");
    await desk.proxy.during("decide", "fails", async () => {
      await pressMouse(buttonOf(page, "Reject"), 2);
      await shown(page, "Could not reject 2 puzzles");
    });
    assert.deepEqual(await ticked(page), ids);
    await press(page, "r");
    await shown(page, "Rejected 2 puzzles");
    assert.deepEqual(having("rejected"), ids);
    assert.equal((await desk.stored(ids[1])).history[0].note, "ok");
    assert.equal(await page.locator("#complaints").textContent(), "");
  });

  it("lets no late failure into a newer choice, and no success hide it", async () => {
    const page = await desk.open(EASY);
    const ids = await listed(page);
    await desk.proxy.during("decide", "stalls, then fails", async () => {
      await press(page, "x j x n o k Enter r j x");
      await shown(page, "Waiting for gridpress… 1 change");
    });
    await shown(page, "Could not reject 2 puzzles");
    await press(page, "a");
    await shown(page, `Approved ${ids[2]}`);
    assert.equal((await desk.stored(ids[2])).history[0].note, "");
    await click(page, "Try again");
    await shown(page, "Rejected 2 puzzles");
    assert.deepEqual([having("rejected"), having("approved")], [ids.slice(0, 2), [ids[2]]]);
    assert.equal(await page.locator("#waiting").textContent(), "");
  });

  it("records once, and can undo, a decision whose reply is lost", async () => {
    const page = await desk.open(EASY);
    const ids = await listed(page);
    await press(page, "a j n o k Enter");
    await idle(page);
    await desk.proxy.during("decide", "loses its reply",
      () => press(page, "r").then(() => idle(page)));
    await page.locator("tbody .status.rejected").waitFor();
    await click(page, "Try again");
    await shown(page, `Rejected ${ids[1]}`);
    assert.equal((await desk.stored(ids[1])).history.length, 1);
    await desk.proxy.during("decide", "loses its reply",
      () => press(page, "j r").then(() => idle(page)));
    await press(page, "u");
    await idle(page);
    assert.deepEqual([having("rejected"), having("approved")], [[ids[1]], [ids[0]]]);
  });

  it("undoes no older decision when a decision or an undo fails or stalls", async () => {
    const page = await desk.open(EASY);
    const ids = await listed(page);
    await press(page, "a j a");
    await idle(page);
    await desk.proxy.during("decide", "fails", async () => {
      await press(page, "j r u");
      await shown(page, "there was nothing to undo");
    });
    await desk.proxy.during("undo", "stalls, then fails", async () => {
      await press(page, "u u");
      await shown(page, "Waiting for gridpress");
    });
    await shown(page, `Could not undo “Approved ${ids[1]}”`);
    await idle(page);
    assert.deepEqual(having("approved"), ids.slice(0, 2));
    await desk.whileLocked(async () => {
      await press(page, "u");
      await shown(page, "Waiting for gridpress");
      await press(page, "u");
    });
    await idle(page);
    assert.deepEqual(having("approved"), [ids[0]]);
  });

  it("holds every tick, at the top and the bottom of a low window", async () => {
    const page = await desk.open(EASY, { width: 1366, height: 650 });
    const ids = await listed(page);
    for (const [row, id] of ids.entries()) {
      await tickOf(page, id).evaluate((tick, y) =>
        tick.ownerDocument.defaultView.scrollBy(0, tick.getBoundingClientRect().y - y),
      row < 15 ? 70 : 630);
      await pressMouse(tickOf(page, id));
    }
    assert.deepEqual(await ticked(page), ids);
  });

  it("offers only the levels that every chosen puzzle comes in", async () => {
    const page = await desk.open("#/queue?sort=oldest");
    await press(page, "j x j x l");
    const labels = await page.locator("dialog button").allTextContents();
    assert.deepEqual(labels, ["Cancel", "Beginner1", "Easy2", "Medium3"]);
    await pressMouse(buttonOf(page, "Cancel"), 2);
    assert.deepEqual(await ticked(page), desk.ids().slice(1, 3));
    assert.match(page.url(), /queue/);
  });

  it("approves the last puzzle once, and says that it is the last", async () => {
    const page = await desk.open("#/queue?size=4&sort=oldest");
    const [, last] = await listed(page);
    await navigate(page, /puzzle/, () => press(page, "j Enter"));
    await press(page, "a j a j a");
    await shown(page, `${last} is approved already`);
    await idle(page);
    assert.equal((await desk.stored(last)).history.length, 1);
    await press(page, "j");
    await shown(page, "That is the last puzzle");
    await press(page, "u");
    await shown(page, "Undone");
    assert.deepEqual(having("approved"), []);
  });

  it("keeps notes and ticks where they were made, and decides on none unseen", async () => {
    const page = await desk.open(EASY);
    const ids = await listed(page);
    await navigate(page, /puzzle/, () => press(page, "x j x n a b Enter Enter"));
    assert.equal(await page.getByLabel("Note").inputValue(), "");
    await navigate(page, /solve/, () => press(page, "n c Enter t"));
    assert.equal(await page.getByLabel("Note").inputValue(), "c");
    await navigate(page, /queue/, () => press(page, "Escape"));
    await reload(page);
    assert.deepEqual(await ticked(page), ids.slice(0, 2));
    assert.equal(await page.getByLabel("Note").inputValue(), "ab");
    await navigate(page, /after/, () => press(page, "ArrowRight"));
    await shown(page, "not the 2 ticked on other pages");
    await press(page, "r");
    await idle(page);
    assert.deepEqual(having("rejected"), (await listed(page)).slice(0, 1));
  });

  it("lands each decision on the row it was made for, however slow the reply", async () => {
    const page = await desk.open(`${EASY}&status=unreviewed`);
    const ids = await listed(page);
    const unseen = desk.ids("--level easy --size 9").filter((id) => !ids.includes(id)).reverse();
    await page.getByLabel("Note").fill("First only");
    await desk.proxy.during("decide", "stalls", async () => {
      await click(page, "Approve");
      await press(page, "j a r j x j x");
    });
    await shown(page, `Rejected ${ids[1]}`);
    await press(page, "r");
    await shown(page, "Rejected 2 puzzles");
    assert.deepEqual([having("approved"), having("rejected")], [[ids[0]], ids.slice(1, 4)]);
    assert.deepEqual(await listed(page), ids);
    assert.deepEqual((await desk.stored(ids[1])).history.map(({ note }) => note), ["", ""]);
    await navigate(page, /after=/, () => press(page, "ArrowRight"));
    assert.deepEqual(await listed(page), unseen);
    await press(page, "u u u u");
    await shown(page, `Undone: “Approved ${ids[0]}”`);
    assert.deepEqual([...having("approved"), ...having("rejected")], []);
  });

  it("keeps keys for a view that is loading, but decides nothing unseen", async () => {
    const page = await desk.open(EASY);
    const ids = desk.ids("--level easy --size 9").reverse();
    await desk.proxy.during("puzzle", "stalls", () => press(page, `${"j ".repeat(23)}Enter j j r`));
    await shown(page, "Nothing was decided");
    assert.equal(await page.locator("h1").textContent(), ids[25]);
    for (const way of ["down", "down", "down", "up"]) await page.keyboard[way]("a");
    await press(page, "Escape u");
    await shown(page, `Undone: “Approved ${ids[25]}”`);
    assert.equal(await page.locator(".current .id").textContent(), ids[25]);
    assert.equal(await page.locator(".current .status").textContent(), "○ Unreviewed");
    assert.deepEqual([...having("approved"), ...having("rejected")], []);
  });
});
