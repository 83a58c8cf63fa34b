/** Building in the studio, and reading what it gives with other people's tools. */
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openTab } from "./studio.js";

const WORD = /<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(\d)<\/word>/g;

const tool = (name, words, encoding = "utf-8") =>
  execFileSync(name, words, { encoding, stdio: "pipe" });

/** Opens the tab, and waits for its checklist. */
export async function publishTab(studio) {
  await studio.shown();
  await openTab(studio.page, "Publish");
  await studio.page.locator(".checklist").waitFor();
}

export async function build({ page }) {
  await page.locator("#build:enabled").click({ force: true });
  await page.locator(".downloads").waitFor();
}

/** Saves what a link gives, and returns its path. Firefox's driver cannot follow a download. */
export async function download({ page, folder, browser }, name) {
  const link = page.getByRole("link", { name: new RegExp(`^${name}`) });
  if (browser === "chromium") {
    const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
    await file.saveAs(join(folder, "downloads", file.suggestedFilename()));
    return join(folder, "downloads", file.suggestedFilename());
  }
  const reply = await fetch(await link.evaluate(({ href }) => href));
  writeFileSync(join(folder, name), Buffer.from(await reply.arrayBuffer()));
  return join(folder, name);
}

/** A PNG of one colour, outside the project's files. */
export function pictureOf({ folder }, name, [width, height], colour) {
  const picture = join(folder, name);
  writeFileSync(`${picture}.svg`, `<svg xmlns="http://www.w3.org/2000/svg" width="${width}"
    height="${height}"><rect width="100%" height="100%" fill="rgb(${colour})"/></svg>`);
  tool("rsvg-convert", ["-o", picture, `${picture}.svg`]);
  return picture;
}

export function readPdf(file) {
  tool("qpdf", ["--check", file]);
  const facts = tool("pdfinfo", [file]);
  const size = /Page size: +([\d.]+) x ([\d.]+)/.exec(facts).slice(1).map(Number);
  const pages = tool("pdftotext", ["-raw", "-bbox", file, "-"]).split("<page ");
  return {
    size,
    pages: pages.length - 1,
    text: tool("pdftotext", ["-raw", file, "-"]),
    /** The digits that stand in a grid of the manifest, as a puzzle string. */
    digitsIn({ page, x, y, side, size: count }) {
      const cells = Array(count * count).fill(".");
      for (const [, left, top, right, bottom, digit] of pages[page].matchAll(WORD)) {
        const place = [(+top + +bottom) / 2 - y, (+left + +right) / 2 - x]
          .map((along) => Math.floor(along / side * count));
        if (place.every((at) => at >= 0 && at < count)) cells[place[0] * count + place[1]] = digit;
      }
      return cells.join("");
    },
    /** On the first page, at these shares of its width and height. */
    colourAt: (x, y) => [...tool("pdftoppm", ["-r", 72, "-x", Math.floor(x * size[0]),
      "-y", Math.floor(y * size[1]), "-W", 1, "-H", 1, "-l", 1, file], "buffer").subarray(-3)],
  };
}
