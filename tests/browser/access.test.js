// Every page, in its busiest state, on a narrow phone in light and dark.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { click, PHONE, sees, visit } from "./browser.js";
import { finish, LO_SHU, takeHint } from "./player.js";

const SCENES = {
  "/?play=free": async (page) => {
    await sees(page, "h1", "34");
    await page.getByLabel("Size").selectOption("7×7");
    await click(page, "New puzzle");
    await sees(page, "h1", "175");
    await takeHint(page);
  },
  "/?play=daily-5": async (page) => {
    await sees(page, "h1", "65");
    await click(page, "Daily archive");
    await sees(page, "#day-puzzles", "5×5");
  },
  "/?play=blank": async (page) => {
    await sees(page, "h1", "15");
    await finish(page, LO_SHU);
    await click(page, "Share result");
    await sees(page, "#shared", "http");
  },
  "/solver": async (page) => {
    await page.getByLabel("Size").selectOption("8×8");
    await page.getByLabel("Row 1, column 1").fill("123456789012345678901234567890");
    await click(page, "Check it");
    await sees(page, "#report", "finished");
    await page.getByLabel("Which numbers").selectOption("range");
    await page.getByText("More rules", { exact: true }).click();
    await click(page, "Add a group of cells with a total");
  },
  "/worksheet": async (page) => {
    await page.locator("summary").click();
    await page.getByLabel("Size").selectOption("5×5");
    await page.getByLabel("Title").fill("W".repeat(40));
    await sees(page, "#summary", "WWW");
  },
  "/card": (page) => sees(page, "#summary", "every row"),
};

for (const [path, play] of Object.entries(SCENES)) {
  test(`${path} fits 360 px and passes the accessibility rules`, async (t) => {
    const page = await visit(t, path, PHONE);
    await play(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    await page.evaluate(axe.source);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`));
      assert.deepEqual(faults, []);
    }
  });
}

for (const route of ["/solve", "/sudoku/solve"]) {
  test(`/docs runs the example of ${route} with no outside request`, async (t) => {
    const page = await visit(t, "/docs");
    await page.getByText(route, { exact: true }).click();
    await page.getByRole("button", { name: "Execute" }).click();
    await sees(page, ".live-responses-table", "solved");
  });
}
