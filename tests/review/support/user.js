/** What a person does to the page, and sees on it. */
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

export const SINGLES =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const ANSWER =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const MARKUP = "<img src=x onerror=alert(1)> & <b>";

/** How long a hand holds a mouse button down, and waits within a double click. */
const HOLD_MILLISECONDS = 60;
const GAP_MILLISECONDS = 140;

/** Waits until a view is on show and none is loading. */
export const settled = (page) => page.locator("main:not([aria-busy]) > div").waitFor();
export const shown = (page, text) => page.getByText(text).first().waitFor();
export const listed = (page) => page.locator("tbody td:nth-child(2)").allTextContents();
export const buttonOf = (page, name) => page.getByRole("button", { name, exact: true }).first();

/** The digits on the board, as a puzzle string. */
export const boardOf = (page, cellCount = 81) =>
  page.locator(".stage .digit").evaluateAll((digits, count) => {
    const cells = Array(count).fill(".");
    for (const digit of digits) cells[digit.dataset.cell] = digit.textContent;
    return cells.join("");
  }, cellCount);

/** Nothing on the page slides about, so there is no need to wait frames for it to stop. */
export const click = (page, name) => buttonOf(page, name).click({ force: true });
export const tap = (page, name) => buttonOf(page, name).tap({ force: true });

/** Presses the mouse where something is now, whatever comes to be there meanwhile. */
export async function pressMouse(target, presses = 1) {
  const { mouse } = target.page();
  const { x, y, width, height } = await target.boundingBox();
  await mouse.move(x + width / 2, y + height / 2);
  for (let clickCount = 1; clickCount <= presses; clickCount++) {
    if (clickCount > 1) await pause(GAP_MILLISECONDS);
    await mouse.down({ clickCount });
    await pause(HOLD_MILLISECONDS);
    await mouse.up({ clickCount });
  }
}

/** The keys are sent in order, without waiting for the page between them. */
export const press = (page, keys) =>
  Promise.all(keys.split(" ").flatMap((chord) => {
    const parts = chord.split("+");
    return [...parts.map((key) => page.keyboard.down(key)),
      ...parts.reverse().map((key) => page.keyboard.up(key))];
  }));

/** Waits for the view that an action leads to. */
export async function navigate(page, address, action) {
  await page.locator("main > div").evaluate((old) => old.classList.add("left"));
  await action();
  await page.locator("main:not([aria-busy]) > div:not(.left)").waitFor();
  assert.match(await page.evaluate("location.hash"), address);
}

export async function reload(page) {
  await page.reload();
  await settled(page);
}

/** Waits until every change that has been asked for is made, or has failed. */
export const idle = (page) =>
  page.evaluate("import('/requests.js').then(({ inTurn }) => inTurn(async () => {}))");

/** Types the answer into cells from `first` up to `end`, starting with `first` selected. */
export async function typeAnswer(page, { puzzle, solution, size }, first, end) {
  const keys = [...puzzle].flatMap((given, cell) => cell < first || cell >= end ? []
    : [given === "." && solution[cell], "ArrowRight", (cell + 1) % size === 0 && "ArrowDown"]);
  await press(page, keys.filter(Boolean).join(" "));
}

export async function tapCell(page, cell, size) {
  const { x, y, width } = await page.locator(".stage .paper").boundingBox();
  const side = width / size;
  await page.touchscreen.tap(x + ((cell % size) + 0.5) * side,
    y + (Math.floor(cell / size) + 0.5) * side);
}

/** Puts the page's clock forward, until it is next loaded. */
export const letTimePass = (page, minutes) => page.evaluate((milliseconds) => {
  const now = Date.now;
  Date.now = () => now() + milliseconds;
}, minutes * 60000);
