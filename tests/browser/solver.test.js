import assert from "node:assert/strict";
import { test } from "node:test";
import { click, sees, visit } from "./browser.js";
import { answers, typeIn } from "./solver.js";

test("the example is solved in fractions, with the working", async (t) => {
  const page = await visit(t, "/solver");
  assert.equal(await answers(page, "Try an example", "exactly one"), "2/3 1/12 1/2 1/4 5/12 7/12 1/3 3/4 1/6");
  assert.equal(await page.locator("#report ol li").count(), 6);
});

test("decimals, negatives and numbers past 2⁵³ stay exact", async (t) => {
  const decimals = await typeIn(t, "_ _ −5.6 _ -1.3 _ 3 _ 0.020");
  const answer = "−2.620 4.320 −5.6 −4.280 −1.3 1.680 3 −6.920 0.020";
  assert.equal(await answers(decimals, "Solve it", "exactly one"), answer);

  const huge = [4, 9, 2, 3, 5, 7, 8, 1, 6].map((number) => 2n ** 63n + BigInt(number));
  const page = await typeIn(t, huge.slice(0, 3).join(" "));
  assert.equal(await answers(page, "Solve it", "exactly one"), huge.join(" "));
});

test("0 is a number until it is said to mark a gap", async (t) => {
  const page = await typeIn(t, "3 2 _ 0 _ 4 3 _ _");
  assert.equal(await answers(page, "Solve it", "exactly one"), "3 2 1 0 2 4 3 2 1");
  assert.equal(await page.locator("#report .found").count(), 4);
  await page.getByLabel("0 marks an empty cell").check();
  await click(page, "Solve it");
  await page.locator("#report .found").nth(4).waitFor();
});

test("many answers are told from one, and the rules can settle it", async (t) => {
  const page = await typeIn(t, "23 _ _ _ 24 _ _ _ _");
  await answers(page, "Solve it", "more than one");
  await sees(page, "#report", "1 more clue would settle it");
  await page.getByLabel("Row 1, column 2").fill("28");
  await page.getByLabel("Which numbers").selectOption("range");
  await page.getByLabel("From", { exact: true }).fill("20");
  await page.getByLabel("To", { exact: true }).fill("28");
  assert.equal(await answers(page, "Solve it", "exactly one"), "23 28 21 22 24 26 27 20 25");
  await page.getByLabel("Which numbers").selectOption("list");
  await page.getByLabel("The numbers to choose from").fill("20, 21, 22 23 24 25 26 27 29");
  await answers(page, "Solve it", "no answer");
});

test("no answer comes with the likely misprint", async (t) => {
  const page = await typeIn(t, "8 1 7 _ 5 _ _ _ _");
  await answers(page, "Solve it", "no answer");
  await sees(page, "#report", "In row 1, column 3, the 7 should be 6.");
  assert.deepEqual(await page.locator("#report .outlined").allTextContents(), ["8", "1", "7", "5"]);
});

test("pasted text is checked under the rules chosen", async (t) => {
  const page = await visit(t, "/solver", { permissions: ["clipboard-write"] });
  await page.evaluate(() => navigator.clipboard.writeText("1\t6\t8\r\n9\t2\t4\r\n5\t7\t3\r\n"));
  await page.getByLabel("Row 1, column 1").press("ControlOrMeta+v");
  assert.equal(await answers(page, "Check it", "not magic"), "1 6 8 9 2 4 5 7 3");
  assert.deepEqual(await page.locator("#report .marked").allTextContents(), ["1", "2", "3"]);
  await sees(page, "#report", "“Only rows and columns”");
  await page.getByLabel("Which lines").selectOption("Only rows and columns");
  await answers(page, "Check it", "it is semi-magic");
  await page.locator("#text").fill("[16 3 2 13; 5 10 11 8; 9 6 7 12; 4 15 14 1]");
  await answers(page, "Check it", "Yes, it is magic");
  await sees(page, "#report", "number 175");
});

test("an unreadable cell is named, as text", async (t) => {
  const page = await typeIn(t, "1 2 3 4 <b>5</b>", { failures: true });
  await click(page, "Solve it");
  await sees(page, "#failure", /Row 2, column 2.*<b>5<\/b>/i);
});

test("each remedy names a control of the form, and no option", async (t) => {
  for (const [square, choose, remedy] of [
    ["1 6 8 9 2 4 5 7 3", { values: "normal" }, "choose “Only rows and columns”"],
    ["2 2 _ _ _ _ _ _ _", { values: "normal" }, "choose “Any numbers, even repeats”"],
    ["2 7 6 0 0 0 0 0 0", {}, "tick “0 marks an empty cell”"],
    ["2 7 6 _ _ _ _ _ _", { sum: "16" }, "clear “The total of each line”"],
    ["_ _ _ _ _ _ _ _ _", { values: "range", min: "1", max: "8" }, "move “From” and “To” further apart"],
  ]) {
    const page = await typeIn(t, square);
    for (const [name, value] of Object.entries(choose)) {
      const field = page.locator(`[name=${name}]`);
      await (name === "values" ? field.selectOption(value) : field.fill(value));
    }
    await answers(page, "Solve it", "no answer");
    await sees(page, "#report", remedy);
    assert.doesNotMatch(await page.locator("#report").innerText(), /`|[a-z]=/);
  }
});

test("a refusal names the form's field", async (t) => {
  const page = await typeIn(t, "2 7 6", { failures: true });
  await page.getByLabel("The total of each line").fill("`kind`");
  await click(page, "Solve it");
  await sees(page, "#failure", /^“The total of each line”: .*"`kind`"/);
});

test("the form offers every kind that the API has", async (t) => {
  const page = await visit(t, "/solver");
  const api = await (await page.request.get(new URL("/openapi.json", page.url()).href)).json();
  const offered = await page.locator("[name=kind] option").evaluateAll((options) => options.map(({ value }) => value));
  assert.deepEqual(offered, api.components.schemas.Kind.enum);
});
