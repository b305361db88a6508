// Opens pages in Chromium. Any console error or outside request fails the test that caused it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { startServer } from "./server.js";

const executablePath = process.env.PATH.split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
  .find(existsSync);
assert.ok(executablePath, "The browser tests need chromium on PATH.");

const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

export const origin = await startServer();
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const AWKWARD_TITLE = `<b>Zoë's</b> "fête" & <script>`;

export const api = async (path, init) => (await fetch(origin + path, init)).json();

/**
 * Opens a page in a new profile. `now` stops its clock at that instant, `prepare` runs before any script,
 * `failures` allows failed requests, and other options go to Playwright.
 */
export async function visit(t, path, { now, prepare, failures = false, ...options } = {}) {
  const context = await browser.newContext({ baseURL: origin, timezoneId: "UTC", reducedMotion: "reduce", ...options });
  const faults = [];
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (message) => {
    const expected = failures && message.text().startsWith("Failed to load resource");
    if (message.type() === "error" && !expected) faults.push(message.text());
  });
  await context.route(
    (url) => url.origin !== origin,
    (route) => {
      faults.push(`Outside request: ${route.request().url()}`);
      return route.abort();
    },
  );
  if (now) {
    await context.clock.install({ time: 0 });
    await context.clock.pauseAt(new Date(now));
  }
  if (prepare) await context.addInitScript(prepare);
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

/** Waits until the element that `selector` names shows `text`. */
export async function sees(page, selector, text) {
  try {
    await page.locator(selector).filter({ hasText: text }).waitFor();
  } catch {
    assert.fail(`${selector} should show ${text}, but shows ${await page.locator(selector).allInnerTexts()}`);
  }
}

export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Presses a button and returns the file that it saves. */
export async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}
