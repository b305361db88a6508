import assert from "node:assert/strict";
import { test } from "node:test";
import { api, AWKWARD_TITLE, click, downloadBy, isInView, LAPTOP, PHONE, sees, visit } from "./browser.js";
import { bytesOf } from "./pdf.js";

const unfold = (page) => page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));

test("the worksheet page previews and downloads the sheet that its choices name", async (t) => {
  const choices = { order: "4", numbers: "fractions", paper: "letter", show_total: "false" };
  const typed = { count: "7", seed: "9007199254740991", title: AWKWARD_TITLE };
  const page = await visit(t, "/worksheet?difficulty=medium");
  await unfold(page);
  for (const [name, value] of Object.entries(choices)) await page.locator(`[name=${name}]`).selectOption(value);
  for (const [name, value] of Object.entries(typed)) await page.locator(`[name=${name}]`).fill(value);
  const sheet = `/worksheets?${new URLSearchParams({ ...choices, ...typed })}&difficulty=medium&key=answers&edition=2`;

  await sees(page, "#summary", `${AWKWARD_TITLE}: 7 medium 4×4 puzzles`);
  await page.locator("#preview").evaluate((image) => image.decode());
  const { name, bytes } = await downloadBy(page, "Download PDF");
  assert.equal(name, `worksheet-${typed.seed}.pdf`);
  assert.equal(bytes.toString("latin1", 0, 5), "%PDF-");
  assert.ok(bytes.equals(await bytesOf(sheet)));
});

test("a worksheet that cannot exist is refused in the form's own words", async (t) => {
  const page = await visit(t, "/worksheet", { failures: true });
  await unfold(page);
  await page.getByLabel("Totals").selectOption("Totals always shown");
  await page.getByLabel("Size").selectOption("5×5");
  await page.getByLabel("Medium").check();
  await sees(page, "#failure", /“Totals hidden”.*“Level”/);
});

test("a worksheet that runs out of time is not shown as a picture", async (t) => {
  const page = await visit(t, "/worksheet");
  await page.route("**/worksheets?*format=svg*", (route) => route.fulfill({ json: { status: "timeout" } }));
  await page.getByLabel("Title").fill("Late");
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
  await page.getByRole("img", { name: "April 3, 2015. Its rows are 4, 3, 20, 15;" }).waitFor();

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
  await sees(page, "#failure", /^February 2015 has days 1 to 28, and no day 30\.$/);
  assert.ok(await page.locator("#preview").isHidden());
});

/** The form's values and the picture, once the summary shows these words. */
async function shown(page, summary) {
  await sees(page, "#summary", summary);
  await page.locator("#preview:not([aria-busy])").waitFor();
  const fields = await page.locator("form").evaluate((form) => [...new FormData(form)]);
  // A screenshot would differ with the fraction of a pixel at which the picture lies on the page.
  const picture = await page.locator("#preview").evaluate(async (image) => {
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: 600, height: 600 });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    return canvas.toDataURL();
  });
  return { fields, picture };
}

for (const [path, field, value] of [["/card", "day", "9"], ["/worksheet", "count", "5"]]) {
  test(`${path} is the same after a reload, after Back and from its link`, async (t) => {
    const page = await visit(t, path);
    await unfold(page);
    const entries = await page.evaluate(() => history.length);
    await page.getByLabel("Title").fill(AWKWARD_TITLE);
    await page.locator(`[name=${field}]`).fill(value);
    const summary = new RegExp(`(^|: )${value} `);
    const before = await shown(page, summary);
    assert.equal(await page.evaluate(() => history.length), entries);
    await page.reload();
    assert.deepEqual(await shown(page, summary), before);
    await page.goto("/solver");
    await page.goBack();
    assert.deepEqual(await shown(page, summary), before);
    assert.deepEqual(await shown(await visit(t, page.url()), summary), before);
  });

  test(`${path} takes its preview down for a bad ${field}, and says why`, async (t) => {
    const page = await visit(t, path, PHONE);
    await unfold(page);
    for (const bad of ["0", "", "1.5", "101"]) {
      await page.locator(`[name=${field}]`).fill(value);
      await page.locator("#preview").waitFor();
      await page.locator(`[name=${field}]`).fill(bad);
      await sees(page, "#failure", /^“\w+” must be a whole number from 1 to \d+\.$/);
      assert.ok((await page.locator("#preview").isHidden()) && (await isInView(page, "#failure")));
    }
  });

  test(`${path} warns, while it is typed, of a title that the PDF cannot print`, async (t) => {
    const page = await visit(t, path, { failures: true });
    for (const [title, letter] of [["Ada 🎂", "🎂"], ["李明", "李"]]) {
      await page.getByLabel("Title").fill(title);
      await sees(page, "#title-warning", `The PDF cannot print “${letter}”`);
    }
    assert.equal((await page.locator("#title-warning").innerText()).includes("SVG"), path === "/card");
    await click(page, "Download PDF");
    await sees(page, "#failure", "The PDF cannot print “李”");
    await page.getByLabel("Title").fill("Zoë");
    await sees(page, "#title-warning", /^$/);
  });
}

test("Back undoes Different puzzles", async (t) => {
  const page = await visit(t, "/worksheet?seed=1000000");
  const before = await shown(page, "puzzles");
  await click(page, "Different puzzles");
  assert.notDeepEqual(await shown(page, "puzzles"), before);
  await page.goBack();
  assert.deepEqual(await shown(page, "puzzles"), before);
});

test("a link keeps a blank title blank, and a choice that the form lacks gets the default", async (t) => {
  const page = await visit(t, "/card?title=&layout=sideways&colour=red");
  assert.deepEqual((await shown(page, "every row")).fields.slice(-2), [["layout", "dmy"], ["title", ""]]);
  assert.equal(new URL(page.url()).search, "?title=");
});

test("radio buttons, tick boxes and disabled fields are kept in the address too", async (t) => {
  // The other pages write to the address themselves.
  const page = await visit(t, "/docs");
  const open = async () => {
    const [{ make }, { fieldsOf }, { keepInUrl }] = await Promise.all(
      ["dom", "form", "url-state"].map((name) => import(`/assets/shared/${name}.js`)),
    );
    const input = (type, name, value, flag) => make("input", { type, name, value, ...(flag && { [flag]: "" }) });
    const form = make("form", {}, input("radio", "r", "a", "checked"), input("radio", "r", "b,c"), input("text", "off", "x", "disabled"));
    form.append(input("checkbox", "on", "true", "checked"), input("checkbox", "set", "p"), input("checkbox", "set", "q"));
    window.acts = keepInUrl(form, () => {});
    return fieldsOf(form);
  };
  assert.deepEqual(await page.evaluate(open), { r: "a", on: "true" });
  await page.evaluate(() => window.acts.change({ r: "b,c", off: "y", on: "", set: "p,q" }));
  assert.equal(decodeURIComponent(new URL(page.url()).search), "?r=b,c&off=y&on=&set=p,q");
  assert.deepEqual(await page.evaluate(open), { r: "b,c", set: "p,q" });
});

for (const screen of [LAPTOP, PHONE]) {
  test(`why a 3×3 has no expert sheet is in view at ${screen.viewport.width} px`, async (t) => {
    const page = await visit(t, "/worksheet?order=3&difficulty=expert", { ...screen, failures: true });
    await sees(page, "#failure", "No 3×3 puzzle is expert");
    assert.ok(await isInView(page, "#failure"));
  });
}
