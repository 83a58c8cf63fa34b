/** Runs the studio and a browser, on a project of their own. */
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { Desk } from "./desk.js";
import { settled } from "./user.js";

const LAPTOP = { width: 1024, height: 640 };
const MADE = /\.yaml(\.draft)?$|\.db(-\w+)?$|^(files|output|config|templates)$/;

export class Studio extends Desk {
  command = "studio";

  read(name) {
    return readFileSync(join(this.folder, name), "utf-8");
  }

  has(name) {
    return existsSync(join(this.folder, name));
  }

  /** By the address that the server printed. */
  open(hash, viewport = LAPTOP) {
    return super.open(this.printed.search + hash, viewport);
  }

  /** Writes a layout, opens it, and waits for its pages. */
  async openBook(text, viewport) {
    const page = await this.open(`#/book?path=${this.write("book.yaml", text)}`, viewport);
    await this.shown();
    return page;
  }

  /** Waits until every change is saved, and its preview has come. */
  async shown() {
    await settled(this.page);
    await this.page.locator(".design:not([aria-busy]) [data-state=saved]").waitFor();
  }

  async forget() {
    await super.forget();
    for (const name of readdirSync(this.folder).filter((each) => MADE.test(each)))
      rmSync(join(this.folder, name), { recursive: true });
  }
}

/* global CSSStyleSheet, document */
/** Runs in the page. Nothing is painted, and a picture that has no place is never fetched. */
function hide(selectors) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`${selectors} { display: none } body { opacity: 0 }`);
  document.adoptedStyleSheets = [sheet];
}

/** Much of a long flow's cost is in painting these, and studio.test.js looks at them. */
export const ORNAMENTS = ".filmstrip, .pair, progress";

/** A studio for the suite that calls this. Each of its tests starts with an empty folder. */
export function emptyStudio(browser = "chromium", hidden = "") {
  const studio = Object.assign(new Studio(), { browser });
  before(async () => {
    await studio.start([], browser);
    if (hidden) await studio.context.addInitScript(hide, hidden);
  });
  afterEach(() => studio.forget());
  after(() => studio.close());
  return studio;
}

/** The control for a path such as "/page/size". */
export const field = (page, path) => page.locator(`[id="field${path}"]`);
export const openTab = (page, name) => page.getByRole("tab", { name }).click({ force: true });
