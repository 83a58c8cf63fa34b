/** Starting the system's browsers, with their own use of the network switched off. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import playwright from "playwright-core";

/** These use the network. */
const UNWANTED_FEATURES = ["OptimizationHints", "AutofillServerCommunication",
  "DialMediaRouteProvider", "MediaRouter", "Translate"];

/** The page's address is a number, so Firefox need look up no name at all. */
const OFFLINE_PREFERENCES = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.sntp.pools": "",
  "dom.push.connection.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "datareporting.healthreport.documentServerURI": "",
  "extensions.webservice.discoverURL": "",
  "toolkit.telemetry.server": "",
};

function find(program, variable) {
  const path = process.env[variable] ?? (process.env.PATH ?? "").split(delimiter)
    .map((folder) => join(folder, program)).find((candidate) => existsSync(candidate));
  assert(path, `install ${program}, or set ${variable} to its path`);
  return path;
}

export const BROWSERS = {
  /** The shell is Chromium without its tabs and toolbars, which take a third of a test's time. */
  async chromium() {
    const browser = await playwright.chromium.launch({
      executablePath: find("chromium-headless-shell", "CHROMIUM"),
      args: ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
        "--disable-component-update", "--disable-sync",
        `--disable-features=${UNWANTED_FEATURES}`] });
    // Nobody sees the pixels, and painting them is much of the cost.
    return browser.newContext({ hasTouch: true, deviceScaleFactor: 0.5 });
  },
  /** Playwright drives an ordinary Firefox only by WebDriver BiDi, under this name in 1.56. */
  async firefox() {
    const browser = await playwright._bidiFirefox.launch({ channel: "moz-firefox",
      executablePath: find("firefox-esr", "FIREFOX"), firefoxUserPrefs: OFFLINE_PREFERENCES,
      env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" } });
    return browser.newContext();
  },
};
