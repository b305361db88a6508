// Opens pages in Chromium. Any console error or outside request fails the test that caused it.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { onPath, PATIENCE_MS } from "./machine.js";
import { startServer } from "./server.js";

const executablePath = onPath("chromium", "chromium-browser");
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());

export const origin = await startServer();
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
export const AWKWARD_TITLE = `<b>Zoë's</b> "fête" & <script>`;

export const api = async (path, init) => (await fetch(origin + path, init)).json();

/**
 * Opens a page in a new profile. `now` stops its clock at that instant, `prepare` runs before any script,
 * `failures` allows failed requests, and other options go to Playwright.
 */
export async function visit(t, path, { now, prepare, failures = false, ...options } = {}) {
  const settings = { baseURL: origin, timezoneId: "UTC", reducedMotion: "reduce", serviceWorkers: "block", ...options };
  const context = await browser.newContext(settings);
  context.setDefaultTimeout(PATIENCE_MS);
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
  // The content security policy stops such a request, and routing every one to check would slow each page.
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== settings.baseURL && !request.url().startsWith("data:")) {
      faults.push(`Outside request: ${request.url()}`);
    }
  });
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

/** Waits until `holds` does in the page. Playwright's own wait needs the page's clock to run. */
export async function until(page, holds, argument) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await page.evaluate(holds, argument))) assert.ok(Date.now() < deadline, `Never true: ${holds}`);
}

export const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Presses a button and returns the file that it saves. */
export async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Whether the whole of an element is on the screen. */
export const isInView = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const { top, right, bottom, left, height } = element.getBoundingClientRect();
    return height > 1 && top > -1 && left > -1 && bottom < innerHeight + 1 && right < innerWidth + 1;
  });
