import assert from "node:assert/strict";
import { test } from "node:test";
import { api, AWKWARD_TITLE, downloadBy, origin, sees, visit } from "./browser.js";

const bytesOf = async (path) => Buffer.from(await (await fetch(origin + path)).arrayBuffer());

test("the worksheet page previews and downloads the sheet that its choices name", async (t) => {
  const choices = { order: "4", difficulty: "medium", numbers: "fractions", paper: "letter", show_total: "false" };
  const typed = { count: "7", seed: "9007199254740991", title: AWKWARD_TITLE };
  const page = await visit(t, "/worksheet");
  for (const [name, value] of Object.entries(choices)) await page.locator(`[name=${name}]`).selectOption(value);
  for (const [name, value] of Object.entries(typed)) await page.locator(`[name=${name}]`).fill(value);
  const sheet = `/worksheets?${new URLSearchParams({ ...choices, ...typed })}`;

  await sees(page, "#summary", `${AWKWARD_TITLE}: 7 medium 4×4 puzzles`);
  await page.locator("#preview").evaluate((image) => image.decode());
  const { name, bytes } = await downloadBy(page, "Download PDF");
  assert.equal(name, `worksheet-${typed.seed}.pdf`);
  assert.equal(bytes.toString("latin1", 0, 5), "%PDF-");
  assert.ok(bytes.equals(await bytesOf(sheet)));
});

test("a worksheet that cannot exist is refused in the form's own words", async (t) => {
  const page = await visit(t, "/worksheet", { failures: true });
  await page.getByLabel("Totals").selectOption("Totals always shown");
  await page.getByLabel("Size").selectOption("5×5");
  await page.locator("[name=difficulty]").selectOption("Medium");
  await sees(page, "#failure", /“Totals hidden”.*“Level”/);
});

test("a worksheet that runs out of time is not shown as a picture", async (t) => {
  const page = await visit(t, "/worksheet");
  await page.route("**/worksheets?*format=svg*", (route) => route.fulfill({ json: { status: "timeout" } }));
  await page.locator("[name=count]").fill("7");
  await sees(page, "#failure", "That took too long");
});

async function cardFor(t, day, month, year, options) {
  const page = await visit(t, "/card", options);
  await page.getByRole("spinbutton", { name: "Day" }).fill(day);
  await page.locator("#month").selectOption(month);
  await page.getByRole("spinbutton", { name: "Year" }).fill(year);
  return page;
}

test("a card keeps day and month apart, and its title as text", async (t) => {
  const page = await cardFor(t, "3", "April", "2015");
  await page.getByLabel("Title").fill(AWKWARD_TITLE);
  await page.getByRole("img", { name: "3 April 2015. Its rows are 3, 4, 20, 15;" }).evaluate((image) => image.decode());
  await page.getByLabel("The top row reads").selectOption("mdy");
  await page.getByRole("img", { name: "3 April 2015. Its rows are 4, 3, 20, 15;" }).waitFor();

  const svg = await downloadBy(page, "Download SVG");
  assert.equal(svg.name, "birthday-2015-04-03.svg");
  const wordsIn = (source) => new DOMParser().parseFromString(source, "image/svg+xml").documentElement.textContent;
  assert.ok((await page.evaluate(wordsIn, svg.bytes.toString())).includes(AWKWARD_TITLE));
  assert.equal((await downloadBy(page, "Download PDF")).bytes.toString("latin1", 0, 5), "%PDF-");
});

test("a card owns up to its compromise", async (t) => {
  const page = await cardFor(t, "12", "December", "2012");
  await sees(page, "#summary", (await api("/dated/2012-12-12/best")).compromise);
});

test("a date that never was gets no card", async (t) => {
  const page = await cardFor(t, "30", "February", "2015", { failures: true });
  await sees(page, "#failure", (await api("/dated/2015-02-30/best")).detail);
  assert.ok(await page.locator("#preview").isHidden());
});
