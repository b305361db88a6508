// The worksheet page's presets and finer choices, and the sheets as they print.

import assert from "node:assert/strict";
import { test } from "node:test";
import { downloadBy, PHONE, sees, visit } from "./browser.js";
import { bytesOf, pagesIn, textOf } from "./pdf.js";

test("each preset gives a sheet of its own, keeps the title, and is undone by Back", async (t) => {
  const page = await visit(t, "/worksheet?title=Class+3", PHONE);
  assert.ok(await page.getByLabel("Largest total").isHidden());
  const [presets, sheets] = [await page.locator("#presets button").all(), new Set()];
  for (const preset of presets) {
    await preset.click();
    assert.deepEqual(await page.locator("#presets [aria-pressed=true]").allInnerTexts(), [await preset.innerText()]);
    const [first] = pagesIn((await downloadBy(page, "Download PDF")).bytes);
    assert.match(first, /Class 3/);
    sheets.add(first);
  }
  assert.equal(sheets.size, presets.length);
  await page.goBack();
  await sees(page, "#presets [aria-pressed=true]", "Age 14");
});

test("the finer choices follow the shape and the numbers, and name themselves in a refusal", async (t) => {
  const page = await visit(t, "/worksheet", { failures: true });
  await page.locator("summary").click();
  await page.locator("[name=numbers]").selectOption("fractions");
  await page.getByLabel("Denominator").fill("4");
  await page.getByLabel("Largest number").fill("1");
  await sees(page, "#failure", "Raise “Largest number” or choose a larger “Denominator”.");
  assert.equal(await page.locator("#presets [aria-pressed=true]").count(), 0);
  await page.locator("[name=numbers]").selectOption("money");
  await page.locator("[name=figure]").selectOption("star");
  await page.getByLabel("Medium").check();
  await sees(page, "#summary", "12 easy to medium star puzzles");
  assert.equal(await page.locator("[name=order] :checked").innerText(), "6 points");
});

test("the key and a file to edit download apart, for the same puzzles", async (t) => {
  const page = await visit(t, "/worksheet?seed=5&paper=a4&key=none");
  const sheet = "/worksheets?order=3&numbers=whole&difficulty=easy&count=12&paper=a4&seed=5&edition=2";
  const [key, table] = [await downloadBy(page, "Download the key"), await downloadBy(page, "Download to edit")];
  assert.deepEqual([key.name, table.name], ["worksheet-5-key.pdf", "worksheet-5.csv"]);
  assert.ok(key.bytes.equals(await bytesOf(`${sheet}&key=only`)));
  assert.ok(table.bytes.equals(await bytesOf(`${sheet}&key=none&format=csv`)));
});

test("only the key has the address, which prints the same sheet with its title and paper", async () => {
  for (const query of ["", "seed=4&", "max=%245&key=working&"]) {
    const sheet = await bytesOf(`/worksheets?${query}paper=letter&count=2&title=${encodeURIComponent("Zoë & co’s class ".repeat(7))}`);
    const [puzzles, key] = pagesIn(sheet);
    assert.doesNotMatch(puzzles, /worksheets|seed/i);
    const [, address] = key.match(/To print it again:(.*)Sheet \d+/s);
    assert.ok(sheet.equals(await bytesOf(address.replace(/\s/g, ""))), address);
  }
});

test("a sheet and its key name their edition, and a mixed number in the working stays on one line", async () => {
  const sheet = await bytesOf("/worksheets?numbers=mixed&count=6&seed=4711&key=working");
  for (const page of pagesIn(sheet)) assert.match(page, /Sheet 4711, edition 2/);
  const lines = textOf(sheet, "-raw");
  assert.match(lines, /= \d+\s\d+\/\d+/);
  assert.doesNotMatch(lines, /[=+−] \d+\n\d+\/\d+/);
});

test("a released seed's easy sheet prints the rule about the centre, and a new one needs none", async () => {
  assert.match(pagesIn(await bytesOf("/worksheets?seed=1"))[0], /3 times the centre/);
  assert.doesNotMatch(pagesIn(await bytesOf("/worksheets"))[0], /centre/);
});

test("however many puzzles a page has, they reach its foot, in boxes that a child can write in", async () => {
  const millimetre = 72 / 25.4;
  for (const [order, count] of [[3, 1], [3, 2], [3, 6], [3, 12], [3, 13], [4, 6], [5, 4], [7, 12]]) {
    const svg = String(await bytesOf(`/worksheets?order=${order}&count=${count}&format=svg`));
    const frames = [...svg.matchAll(/<rect x="[\d.]+" y="([\d.]+)" width="([\d.]+)"/g)].map((match) => match.slice(1).map(Number));
    const [top, side] = frames.at(-1);
    assert.ok(top + side > 700 && side / order > 13 * millimetre, `${count} of order ${order}: ${frames}`);
  }
});
