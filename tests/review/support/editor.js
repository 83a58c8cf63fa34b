/** What a newspaper's editor does in the Series view. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { download } from "./publisher.js";
import { openTab } from "./studio.js";

export const dayOf = (page, date) => page.locator(`[data-date="${date}"]`);

/** Writes a layout, opens it, and waits for its calendar. */
export async function openSeries(studio, text, name = "herald.yaml") {
  const page = await studio.open(`#/series?path=${studio.write(name, text)}`);
  await studio.shown();
  return page;
}

export async function exportTab(studio) {
  await studio.shown();
  await openTab(studio.page, "Export");
  await studio.page.locator("#export-proof:enabled").waitFor();
}

/** Exports the tab's dates, and unpacks their zip with Python's reader. */
export async function exportZip(studio) {
  await studio.page.locator("#export-files:enabled").click({ force: true });
  const zip = await download(studio, "All files");
  const folder = mkdtempSync(join(studio.folder, "unpacked-"));
  execFileSync("python3", ["-m", "zipfile", "-e", zip, folder]);
  return { folder, names: readdirSync(folder).sort() };
}
