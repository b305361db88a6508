import assert from "node:assert/strict";
import { test } from "node:test";
import { click, isInView, LAPTOP, PHONE, sees, visit } from "./browser.js";
import { answers, texts, typeIn } from "./solver.js";

const MISPRINTED = "16 3 2 13 5 10 12 8 9 6 7 12 4 15 14 1".split(" ");

test("the failing lines and the misprint come together, whichever the numbers and the button", async (t) => {
  const page = await typeIn(t, MISPRINTED);
  for (const values of ["any", "normal"]) {
    await page.getByLabel("Which numbers").selectOption(values);
    for (const [button, headline] of [["Check it", "not magic"], ["Solve it", "no answer"]]) {
      await answers(page, button, headline);
      await sees(page, ".finding", "In row 2, column 3, the 12 should be 11.");
      assert.equal((await texts(page, "li")).filter((fault) => fault.endsWith("adds up to 35, not 34.")).length, 3);
      assert.deepEqual(await texts(page, ".outlined"), ["12"]);
    }
  }
});

test("a check says whether the square can be finished, and keeps the answer until it is asked for", async (t) => {
  const page = await typeIn(t, "_ 19 96 1 _ _ 50 _ _");
  await answers(page, "Check it", "It cannot be finished");
  await sees(page, "#report", /Compare row 1 with column 1.*In row 3, column 1, the 50 should be 114\./);
  assert.doesNotMatch(await page.locator("#report").innerText(), /Changing one clue/);
  await page.getByLabel("Row 3, column 1").fill("114");
  assert.equal(await answers(page, "Check it", "it can still be finished"), " 19 96 1   114  ");
  assert.equal(await answers(page, "Show the answer and the working", "exactly one"), "200 19 96 1 105 209 114 191 10");
  assert.equal((await texts(page, "ol li")).length, 5);
});

test("a search that runs out of time, or is lost, claims nothing", async (t) => {
  const page = await typeIn(t, "2 7", { failures: true });
  for (const [respond, headline] of [
    [(route) => route.fulfill({ json: { status: "timeout", solutions: [], unique: null } }), "Time ran out"],
    [(route) => route.abort(), "It could not be decided"],
  ]) {
    await page.route("**/solve?*", respond);
    await answers(page, "Check it", headline);
    await sees(page, "#report", "It is not known whether it can be finished.");
  }
});

for (const screen of [LAPTOP, PHONE]) {
  test(`the verdict and a refusal are in view at ${screen.viewport.width} px`, async (t) => {
    const page = await typeIn(t, MISPRINTED, { ...screen, failures: true });
    await page.getByText("More rules", { exact: true }).click();
    await answers(page, "Check it", "not magic");
    for (const part of ["h2", ".finding", ".square"]) assert.ok(await isInView(page, `#report ${part}`), part);
    await page.getByLabel("Row 2, column 3").fill("");
    for (const cell of ["Row 1, column 1", "Row 3, column 2", "Row 4, column 4"]) await page.getByLabel(cell).fill("");
    await answers(page, "Solve it", "exactly one");
    assert.ok(await isInView(page, "#report h2"));
    await page.getByLabel("The total of each line").fill("lots");
    await click(page, "Solve it");
    await sees(page, "#failure", "not a number");
    assert.ok(await isInView(page, "#failure"));
  });
}

test("the total, a group's total and the list take what the boxes take", async (t) => {
  const page = await visit(t, "/solver");
  for (const [total, centre] of [["7,5", "2.5"], ["4½", "1 1/2"], ["1 1/2", "1/2"], ["£4.50", "£1.50"]]) {
    await page.getByLabel("The total of each line").fill(total);
    await answers(page, "Solve it", "more than one");
    assert.equal((await texts(page, "td"))[4], centre);
  }
  await click(page, "Clear");
  await page.getByLabel("Which numbers").selectOption("list");
  for (const [list, centre] of [
    ["0,5 1 1,5 2 2,5 3 3,5 4 4,5", "2.5"],
    ["0,5, 1, 1,5, 2, 2,5, 3, 3,5, 4, 4,5,", "2.5"],
    ["½; 1; 1½; 2; 2 ½; 3; 3½; 4; 4½", "2 1/2"],
    ["1/2, 1, 1 1/2, 2, 2 1/2, 3, 3 1/2, 4, 4 1/2", "2 1/2"],
    ["1/2,1,1 1/2,2,2 1/2,3,3 1/2,4,4 1/2", "2 1/2"],
    ["0 1/2 1 3/2 2 5/2 3 7/2 4", "2"],
    ["1,2,3,4,5,6,7,8,9", "5"],
  ]) {
    await page.getByLabel("The numbers to choose from").fill(list);
    await answers(page, "Solve it", "more than one");
    assert.equal((await texts(page, "td"))[4], centre, list);
  }
  await page.getByText("More rules", { exact: true }).click();
  await click(page, "Add a group of cells with a total");
  await page.getByRole("group", { name: "Group 1" }).getByLabel("Row 2, column 2").check();
  await page.getByLabel("Their total").fill("5,0");
  await answers(page, "Solve it", "more than one");
});

for (const [clues, cells, totals] of [
  ["£1.20 _ £0.80 _ £1.00", "£1.20|£1.00|£0.80|£0.60|£1.00|£1.40|£1.20|£1.00|£0.80", "£2.00|£1.00|£0.00"],
  ["1.20 _ 0.80 _ 1.00", "1.20|1.00|0.80|0.60|1.00|1.40|1.20|1.00|0.80", "2.00|1.00|0.00"],
  ["-$2 _ $1 _ $0", "−$2|$1|$1|$3|$0|−$3|−$1|−$1|$2", "−$1|$0|$0"],
  [["1 1/2", "_", "-2", "_", "¼"], "1 1/2|1 1/4|−2|−3 1/4|1/4|3 3/4|2 1/2|−3/4|−1", "−1/2|1/4|0"],
  ["1/8 _ 3/8 _ 5/8", "1/8|11/8|3/8|7/8|5/8|3/8|7/8|−1/8|9/8", "4/8|5/8|0"],
]) {
  test(`the cells and totals of ${clues} read as the clues and the working do`, async (t) => {
    const page = await typeIn(t, clues);
    await answers(page, "Check it", "can still be finished");
    assert.equal((await texts(page, "td:has-text('Row total')")).join("|").replaceAll("Row total ", ""), totals);
    await answers(page, "Solve it", "exactly one");
    assert.equal((await texts(page, "td")).join("|"), cells);
    const worked = (await texts(page, "ol li")).map((step) => step.match(/= ([^=]+)\.$/)[1]);
    assert.deepEqual(worked.sort(), (await texts(page, ".found")).sort());
    assert.doesNotMatch(await page.locator("#report").innerText(), /-[\d$]/);
  });
}

test("a pasted 1 beside 1/2 is no mixed number", async (t) => {
  const page = await visit(t, `/solver?${new URLSearchParams({ source: "pasted", text: "1 1/2 3\n_ _ _\n_ _ _" })}`);
  assert.equal(await answers(page, "Solve it", "exactly one"), "1 1/2 3 7/2 3/2 −1/2 0 5/2 2");
});

test("a print has the verdict and the rules in dark ink, and no controls", async (t) => {
  const page = await typeIn(t, "2 7", { colorScheme: "dark" });
  await page.getByLabel("The total of each line").fill("15");
  await page.emulateMedia({ media: "print" });
  assert.ok(await page.locator("#boxes").isVisible());
  await page.emulateMedia({ media: "screen" });
  await answers(page, "Solve it", "exactly one");
  await page.emulateMedia({ media: "print" });
  await sees(page, "#report .printed", "Rows, columns and diagonals · The total of each line: 15");
  assert.equal(await page.locator(":is(button, input, select, nav, footer):visible").count(), 0);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(255, 255, 255)");
  assert.equal((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 1);
});
