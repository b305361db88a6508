import assert from "node:assert/strict";
import { test } from "node:test";
import { click, PHONE, sees, visit } from "./browser.js";

async function typeIn(page, shape, cells) {
  await page.getByLabel("Shape").selectOption(shape);
  const numbers = cells.split(" ");
  await page.locator("#cells input").nth(numbers.length - 1).waitFor();
  for (const [index, number] of numbers.entries()) {
    if (number !== "_") await page.getByLabel(`Cell ${index + 1}`, { exact: true }).fill(number);
  }
}

const shown = async (page, selector) => (await page.locator(`#report ${selector} span:not(.unseen)`).allTextContents()).join(" ");

test("a triangle is solved with its working, and keeps its numbers while a square is looked at", async (t) => {
  const page = await visit(t, "/solver");
  await page.getByLabel("Row 1, column 1").fill("7");
  await typeIn(page, "triangle", "1 _ 2 _ 3 _");
  await click(page, "Solve it");
  await sees(page, "#report h2", "exactly one");
  assert.deepEqual([await shown(page, ".number"), await shown(page, ".found")], ["1 6 2 4 3 5", "6 4 5"]);
  assert.equal(await page.locator("#report ol li").count(), 3);
  await page.getByLabel("Shape").selectOption("square");
  assert.equal(await page.getByLabel("Row 1, column 1").inputValue(), "7");
  await page.getByLabel("Shape").selectOption("triangle");
  assert.equal(await page.getByLabel("Cell 3", { exact: true }).inputValue(), "2");
});

test("a vee with a slip has its lines marked", async (t) => {
  const page = await visit(t, "/solver");
  await typeIn(page, "vee", "2 5 1 3 3");
  await click(page, "Check it");
  await sees(page, "#report h2", "not magic");
  await sees(page, "#report", "In cell 5, the 3 should be 4");
  assert.equal(await shown(page, ".outlined"), "3 3");
});

test("every star fits a phone, and that of five points has no answer", async (t) => {
  const page = await visit(t, "/solver", PHONE);
  await typeIn(page, "star", "_");
  for (const order of [9, 5]) {
    await page.getByLabel("How large?").selectOption(String(order));
    await page.locator("#cells input").nth(2 * order - 1).waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    const frame = await page.locator("#cells .figure").boundingBox();
    const boxes = await Promise.all((await page.locator("#cells input").all()).map((input) => input.boundingBox()));
    for (const [index, { x, y, width }] of boxes.entries()) {
      assert.ok(width >= 24 && x >= frame.x && y + width <= frame.y + frame.height, `cell ${index + 1} is in the frame`);
      assert.ok(boxes.slice(0, index).every((other) => Math.hypot(other.x - x, other.y - y) >= width));
    }
  }
  await click(page, "Solve it");
  await sees(page, "#report h2", "no answer");
});
