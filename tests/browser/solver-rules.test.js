import assert from "node:assert/strict";
import { test } from "node:test";
import { click, sees, visit } from "./browser.js";
import { answers, typeIn } from "./solver.js";

async function chooseRange(page, min, max) {
  await page.getByLabel("Which numbers").selectOption("range");
  await page.getByLabel("From", { exact: true }).fill(min);
  await page.getByLabel("To", { exact: true }).fill(max);
}

async function multiply(page) {
  await page.getByText("More rules", { exact: true }).click();
  await page.getByLabel("How does a line").selectOption("Multiply the numbers");
}

const sorted = (cells) => cells.split(" ").map(Number).sort((a, b) => a - b);

test("the rarer rules stay out of sight, and a hidden one is not sent", async (t) => {
  const page = await typeIn(t, "2 7 6");
  assert.equal(await page.locator("form :is(select, input):visible").count(), 9 + 7);
  await chooseRange(page, "1", "9");
  await page.getByLabel("Which of them").selectOption("Only primes");
  await answers(page, "Solve it", "no answer");
  await page.getByLabel("Which numbers").selectOption("any");
  await answers(page, "Solve it", "exactly one");
});

test("the smallest total of primes is found, and the working starts from it", async (t) => {
  const page = await visit(t, "/solver");
  await chooseRange(page, "1", "200");
  await page.getByLabel("Which of them").selectOption("Only primes");
  await page.getByLabel("Find the smallest total").check();
  assert.deepEqual(sorted(await answers(page, "Solve it", "with this total")), [5, 17, 29, 47, 59, 71, 89, 101, 113]);
  await sees(page, ".finding", "The smallest possible total is 177.");
  await sees(page, "#report ol", "177 ÷ 3. So row 2, column 2 is 59.");
  await answers(page, "Check it", "can still be finished");
});

test("a list may be longer than the grid, or shorter with repeats", async (t) => {
  const page = await typeIn(t, "1 3 2");
  await page.getByLabel("Which numbers").selectOption("list");
  await page.getByLabel("The numbers to choose from").fill("1 2 3 4 5 6 7 8 9 10 11");
  await answers(page, "Solve it", "no answer");
  await page.getByLabel("The numbers to choose from").fill("1 2 3");
  await page.getByLabel("A number may be used again").check();
  assert.equal(await answers(page, "Solve it", "exactly one"), "1 3 2 3 2 1 2 1 3");
});

test("a multiplication square is solved with its working, and takes a total", async (t) => {
  const page = await typeIn(t, "_ 9 12 36 _ 1 3 4 _");
  await multiply(page);
  await page.getByLabel("The total of each line").fill("216");
  assert.equal(await answers(page, "Solve it", "exactly one"), "2 9 12 36 6 1 3 4 18");
  await sees(page, "#report ol", "216 ÷ (9 × 12) = 2");
});

test("extra groups are picked cell by cell, and can be removed", async (t) => {
  const page = await visit(t, "/solver");
  await page.getByLabel("Which numbers").selectOption("normal");
  await page.getByText("More rules", { exact: true }).click();
  await click(page, "Add a group of cells with a total");
  const group = page.getByRole("group", { name: "Group 1" });
  await group.getByLabel("Row 1, column 1").check();
  await group.getByLabel("Row 2, column 3").check();
  await answers(page, "Solve it", "more than one");
  await group.getByLabel("Their total").fill("3");
  assert.equal(await answers(page, "Solve it", "exactly one"), "2 7 6 9 5 1 4 3 8");
  await group.getByLabel("Their total").fill("4");
  await answers(page, "Solve it", "no answer");
  await click(page, "Remove");
  await answers(page, "Solve it", "more than one");
});

test("the famous kinds are solved", async (t) => {
  const page = await visit(t, "/solver");
  await page.getByLabel("Which numbers").selectOption("normal");
  await page.getByLabel("Size").selectOption("5×5");
  await page.getByLabel("Which lines").selectOption("bordered");
  assert.equal((await answers(page, "Solve it", "more than one")).split(" ")[12], "13");
  await page.getByLabel("Size").selectOption("3×3");
  await page.getByLabel("Which lines").selectOption("bimagic");
  await answers(page, "Solve it", "no answer");
});

test("checking finds equal products, and suggests multiplying", async (t) => {
  const page = await typeIn(t, "2 9 12 36 6 1 3 4 18");
  await answers(page, "Check it", "not magic");
  await sees(page, "#report", "all multiply to 216");
  await sees(page, "#report", "choose “Multiply the numbers” under “More rules”");
  await multiply(page);
  await answers(page, "Check it", "Yes, the products match");
  await sees(page, "#report", "The total is 216.");
});

test("checking suggests repeats", async (t) => {
  const page = await typeIn(t, "1 3 2 3 2 1 2 1 3");
  await chooseRange(page, "1", "9");
  await answers(page, "Check it", "a rule is broken");
  await sees(page, "#report", "tick “A number may be used again”");
});

test("checking names the rarer properties", async (t) => {
  const page = await visit(t, "/solver");
  await page.getByLabel("Your square").selectOption("pasted");
  for (const [square, fact] of [
    ["1 2 3 / 8 9 4 / 7 6 5", "Heterosquare:"],
    ["2 15 5 13 / 16 3 7 12 / 9 8 14 1 / 6 4 11 10", "Antimagic:"],
    ["16 3 2 13 / 5 10 11 8 / 9 6 7 12 / 4 15 14 1", "Dudeney’s type 3"],
  ]) {
    await page.locator("#text").fill(square);
    await click(page, "Check it");
    await sees(page, "#report", fact);
  }
});

test("checking shows a slip beside the lines that it breaks", async (t) => {
  const page = await typeIn(t, "2 7 6 9 5 11 4 3 8");
  await answers(page, "Check it", "not magic");
  await sees(page, "#report", "In row 2, column 3, the 11 should be 1.");
  await sees(page, "#report", "Row 2 adds up to 25");
  assert.deepEqual(await page.locator("#report .outlined").allTextContents(), ["11"]);
});

test("algebra is solved for its letters", async (t) => {
  const page = await typeIn(t, "2x 3 2 _ _ -3 0 x _");
  assert.equal(await answers(page, "Solve it", "exactly one"), "−2 3 2 5 1 −3 0 −1 4");
  await sees(page, ".finding", "x = −1");

  await page.getByLabel("Row 3, column 2").fill("3x + 2");
  await page.getByLabel("Row 1, column 1").fill("x − 1");
  await page.getByLabel("Row 3, column 3").fill("4");
  await click(page, "Solve it");
  await sees(page, "#report ol", "3x + 2");
  await sees(page, ".finding", "x = −1");

  const bare = await typeIn(t, "x 7 6 9 5 _ _ _ y");
  await bare.getByText("More rules", { exact: true }).click();
  await bare.getByLabel("Letters to solve for").fill("x, y");
  await answers(bare, "Solve it", "exactly one");
  await sees(bare, ".finding", "x = 2, y = 8");
});
