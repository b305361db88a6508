import assert from "node:assert/strict";
import { test } from "node:test";
import { click, sees, visit } from "./browser.js";
import { answers, typeIn } from "./solver.js";

/** All that is on show, once the verdict has these words. */
async function shown(page, verdict) {
  await sees(page, "#report h2", verdict);
  const read = (fields) => fields.map((field) => (field.type === "checkbox" ? field.checked : field.value));
  const fields = await page.locator("form :is(input, select, textarea):visible").evaluateAll(read);
  return { fields, report: await page.locator("#report").innerText() };
}

const boxes = (page) => page.locator("#boxes input").evaluateAll((inputs) => inputs.map(({ value }) => value || "_").join(" "));

async function staysTheSame(t, page, verdict) {
  const before = await shown(page, verdict);
  await page.reload();
  assert.deepEqual(await shown(page, verdict), before);
  await click(page, "Clear");
  await page.goBack();
  assert.deepEqual(await shown(page, verdict), before);
  await page.goto("/card");
  await page.goBack();
  assert.deepEqual(await shown(page, verdict), before);
  assert.deepEqual(await shown(await visit(t, page.url()), verdict), before);
}

test("a square with rules and groups is the same after a reload, after Back and from its link", async (t) => {
  const page = await typeIn(t, "2");
  await page.getByLabel("Which numbers").selectOption("list");
  await page.getByLabel("The numbers to choose from").fill("1 2 3 4 5 6 7 8 9");
  await page.getByLabel("0 marks an empty cell").check();
  await page.getByText("More rules", { exact: true }).click();
  await click(page, "Add a group of cells with a total");
  await page.getByRole("group", { name: "Group 1" }).getByLabel("Row 1, column 2").check();
  await page.getByLabel("Their total").fill("7");
  await click(page, "Solve it");
  await staysTheSame(t, page, "exactly one");
});

test("so is a figure", async (t) => {
  const page = await visit(t, "/solver");
  await page.getByLabel("Shape").selectOption("triangle");
  await page.getByLabel("How large?").selectOption("4");
  await page.getByLabel("Cell 9", { exact: true }).fill("5");
  await click(page, "Check it");
  await staysTheSame(t, page, "can still be finished");
});

test("so is a pasted square too long for a query, over a typed one", async (t) => {
  const page = await typeIn(t, "2 2 2");
  await page.getByLabel("Your square").selectOption("pasted");
  await page.locator("#text").fill(await (await page.request.get("/squares/90?format=csv")).text());
  await click(page, "Check it");
  assert.equal(new URL(page.url()).search, "");
  await staysTheSame(t, page, "Yes, it is magic");
});

test("typing adds no step to the history, and each act adds one", async (t) => {
  const steps = () => history.length;
  const start = await (await visit(t, "/solver")).evaluate(steps);
  const page = await typeIn(t, "2 7 6");
  assert.equal(await page.evaluate(steps), start);
  await answers(page, "Check it", "can still be finished");
  await answers(page, "Solve it", "exactly one");
  await answers(page, "Solve it", "exactly one");
  assert.equal(await page.evaluate(steps), start + 2);
  await page.goBack();
  await sees(page, "#report h2", "can still be finished");
  await page.goBack();
  await page.locator("#invitation").waitFor();
  assert.equal(await boxes(page), "2 7 6 _ _ _ _ _ _");
});

test("Back returns to a verdict that was typed over", async (t) => {
  const page = await typeIn(t, "2 7 6 9 5 1 4 3 8");
  await answers(page, "Check it", "Yes, it is magic");
  await page.getByLabel("Row 1, column 1").fill("3");
  await page.getByLabel("Row 1, column 2").fill("");
  await page.goBack();
  await sees(page, "#report h2", "Yes, it is magic");
  assert.equal(await boxes(page), "2 7 6 9 5 1 4 3 8");
  await page.goForward();
  await page.locator("#invitation").waitFor();
  assert.equal(await boxes(page), "3 _ 6 9 5 1 4 3 8");
});

test("an edit takes the verdict down, even one that is on its way", async (t) => {
  const page = await typeIn(t, "2 7 6 9 5 1 4 3 8");
  await answers(page, "Check it", "Yes, it is magic");
  await page.getByLabel("Row 1, column 1").fill("3");
  assert.equal(await page.locator("#report").innerText(), "");
  await page.route("**/validate?*", async (route) => {
    await page.getByLabel("Row 1, column 1").fill("2");
    await route.continue();
  });
  await Promise.all([page.waitForEvent("requestfinished"), click(page, "Check it")]);
  await page.locator("#invitation").waitFor();
  assert.equal(await page.locator("#report").innerText(), "");
});

test("Clear leaves only the shape and the size", async (t) => {
  const page = await typeIn(t, Array(16).fill("1"));
  await page.getByLabel("The total of each line").fill("4");
  await page.getByLabel("Which lines").selectOption("semi-magic");
  await answers(page, "Check it", "Yes");
  await click(page, "Clear");
  assert.equal(new URL(page.url()).search, "?order=4");
  assert.equal(await boxes(page), Array(16).fill("_").join(" "));
  assert.equal(await page.getByLabel("The total of each line").inputValue(), "");
  assert.equal(await page.locator("#report").innerText(), "");
});

test("a smaller size hides cells, and neither erases nor sends them", async (t) => {
  const cells = "2 7 6 a 9 5 1 b 4 3 8 c d e f g";
  const page = await typeIn(t, cells.split(" "));
  await page.getByLabel("Size").selectOption("3×3");
  await page.getByLabel("Row 1, column 1").fill("2");
  await answers(page, "Check it", "Yes, it is magic");
  await page.reload();
  await page.getByLabel("Size").selectOption("4×4");
  assert.equal(await boxes(page), cells);
});
