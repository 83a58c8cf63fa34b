/** Runs gridpress, its review server and a browser, in a folder of their own. */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach, before } from "node:test";
import { BROWSERS } from "./browsers.js";
import { Proxy } from "./proxy.js";
import { settled } from "./user.js";

export const PROGRAM = resolve(process.env.GRIDPRESS ?? "build/gridpress");
const PATIENCE_MILLISECONDS = 30000;
const LAPTOP = { width: 1280, height: 800 };

export class Desk {
  /** Uncaught errors and broken policies in any page. */
  faults = [];
  proxy = new Proxy();
  command = "review";

  constructor() {
    this.folder = mkdtempSync(join(tmpdir(), "gridpress-"));
    this.database = join(this.folder, "our puzzles.db");
    this.options = { cwd: this.folder, env: { ...process.env, GRIDPRESS_DB: this.database },
      encoding: "utf-8", stdio: "pipe" };
  }

  /** Runs a command and returns its output. @param {string} line Words parted by spaces. */
  run(line) {
    return execFileSync(PROGRAM, line.split(" "), this.options);
  }

  /** The object on each line of a command's JSON. */
  json(line) {
    const rows = this.run(`${line} --format json`).split("\n").filter(Boolean);
    return rows.map((row) => JSON.parse(row));
  }

  /** Of the puzzles that `list` gives, oldest first. */
  ids(filter = "") {
    return this.json(`list ${filter}`.trim()).map(({ id }) => id);
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
    return name;
  }

  sql(command) {
    return execFileSync("sqlite3", ["-cmd", ".timeout 30000", this.database, command],
      this.options);
  }

  /** What the server itself says of a puzzle. */
  async stored(id) {
    return (await fetch(`http://127.0.0.1:${this.proxy.port}/api/puzzle?id=${id}`)).json();
  }

  async startServer() {
    this.server = spawn(PROGRAM, [this.command, "--port", "0"], this.options);
    this.exited = once(this.server, "exit");
    const [first] = await Promise.race([once(this.server.stdout, "data"), this.exited]);
    this.printed = new URL(String(first).trim());
    this.proxy.port = Number(this.printed.port);
  }

  async stopServer() {
    this.server?.kill("SIGINT");
    await this.exited;
  }

  async whileStopped(action) {
    await this.stopServer();
    await action().finally(() => this.startServer());
  }

  /** Does something while another program holds the database's write lock. */
  async whileLocked(action) {
    const writer = spawn("sqlite3", [this.database]);
    writer.stdin.write(".timeout 30000\nBEGIN IMMEDIATE; SELECT 1;\n");
    await once(writer.stdout, "data");
    await action().finally(() => writer.stdin.end());
    await once(writer, "exit");
  }

  /** @param {string[]} orders What every test finds in the database. */
  async start(orders, browser = "chromium") {
    for (const order of orders) this.run(`generate --store --seed 1 ${order}`);
    if (orders.length > 0) this.sql(".backup start.db");
    // The browser comes first: if it fails, Node 18 skips `after`, and would wait for the server.
    this.context = await BROWSERS[browser]();
    await this.startServer();
    this.address = await this.proxy.start();
    this.context.setDefaultTimeout(PATIENCE_MILLISECONDS);
    this.context.on("weberror", (fault) => this.faults.push(fault.error().message));
    this.context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    this.page = await this.context.newPage();
  }

  async open(hash, viewport = LAPTOP) {
    await this.page.setViewportSize(viewport);
    await this.page.goto(this.address + hash);
    await settled(this.page);
    return this.page;
  }

  /** A new tab would cost several times as much. */
  async forget() {
    await this.page.goto(`${this.address}icon.svg`);
    await this.page.evaluate("localStorage.clear(), sessionStorage.clear()");
    if (existsSync(join(this.folder, "start.db"))) this.sql(".restore start.db");
    assert.deepEqual(this.faults.splice(0), []);
  }

  async close() {
    await this.context?.browser().close();
    this.proxy.close();
    await this.stopServer();
    rmSync(this.folder, { recursive: true });
  }
}

/** A desk for the suite that calls this. Each of its tests starts from the same puzzles. */
export function deskWith(orders, browser) {
  const desk = new Desk();
  before(() => desk.start(orders, browser));
  afterEach(() => desk.forget());
  after(() => desk.close());
  return desk;
}
