import assert from "node:assert/strict";
import { test } from "node:test";
import { api, click, PHONE, sees, visit } from "./browser.js";
import { cell, cells, daily, finish, key, LO_SHU, MONDAY, openGame, put, reload, texts } from "./player.js";

const BLANK = "/?play=blank";
const indexesOf = (page, name) =>
  page.getByRole("gridcell").evaluateAll(
    (all, name) => all.flatMap((each, index) => (each.classList.contains(name) ? index : [])),
    name,
  );

test("a daily is solved by keyboard alone", async (t) => {
  const { clues, answer } = await daily(MONDAY, 4);
  const page = await openGame(t);
  assert.deepEqual(await cells(page), texts(clues));
  await page.clock.runFor(65_000);

  const pressAll = async (...keys) => {
    for (const name of keys) await page.keyboard.press(name);
  };
  const linksAndShelf = 8;
  await pressAll(...Array(linksAndShelf + 1).fill("Tab"));
  assert.equal(await page.locator(":focus").getAttribute("role"), "gridcell");
  await pressAll("Home", "ArrowUp", "ArrowUp", "ArrowUp");
  for (const [index, clue] of clues.entries()) {
    if (clue === null) await page.keyboard.type(String(answer[index]));
    await pressAll(...(index % 4 === 3 ? ["ArrowDown", "Home"] : ["ArrowRight"]));
  }

  assert.deepEqual(await cells(page), texts(answer));
  await sees(page, "#victory", "Solved in 1:05");
  await sees(page, "#best-times", "4×4 easy 1:05");
  assert.equal(await page.locator(".total.right").count(), 10);
});

test("a daily is solved by touch on a phone, and leads to the other", async (t) => {
  const { gaps, answer } = await daily(MONDAY, 5);
  const page = await openGame(t, "/", PHONE);
  await page.getByRole("button", { name: "Daily 5×5" }).tap();
  await sees(page, "h1", "65");
  for (const gap of gaps) {
    await cell(page, gap).tap();
    await key(page, answer[gap]).tap();
  }
  await sees(page, "#streak", "1 day in a row");
  await page.getByRole("button", { name: "Play another" }).tap();
  await sees(page, "h1", "34");
});

test("all eight answers to the empty 3×3 win, and a semi-magic square does not", async (t) => {
  const page = await openGame(t, BLANK);
  const turned = (square) => [6, 3, 0, 7, 4, 1, 8, 5, 2].map((index) => square[index]);
  for (let square of [LO_SHU, [2, 9, 4, 7, 5, 3, 6, 1, 8]]) {
    for (let turn = 0; turn < 4; turn++, square = turned(square)) {
      assert.deepEqual(await cells(page), Array(9).fill(""));
      await finish(page, square);
      await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
    }
  }
  for (const [index, number] of [1, 6, 8, 9, 2, 4, 5, 7, 3].entries()) await put(page, index, number);
  await sees(page, "#message", "some lines miss the total");
  assert.ok(await page.getByRole("img", { name: "Diagonal from the top left makes 6, not 15." }).isVisible());
  assert.ok(await page.locator("#victory").isHidden());
});

test("a used number fades and moves, and undo takes back each change", async (t) => {
  const page = await openGame(t, BLANK);
  await put(page, 0, 5);
  assert.equal(await page.locator("#pad .used").getAttribute("aria-label"), "5, used");
  await cell(page, 1).click();
  await key(page, 5).click();
  await page.keyboard.press("Delete");
  const firstTwo = async () => (await cells(page)).slice(0, 2);
  assert.deepEqual(await firstTwo(), ["", ""]);
  await click(page, "Undo");
  assert.deepEqual(await firstTwo(), ["", "5"]);
  await click(page, "Start over");
  assert.deepEqual(await firstTwo(), ["", ""]);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("u");
  assert.deepEqual(await firstTwo(), ["5", ""]);
});

test("typing two digits leaves the number that the first would name where it is", async (t) => {
  const { gaps, answer } = await daily(MONDAY, 5);
  const free = gaps.map((gap) => String(answer[gap]));
  const long = free.find((number) => number.length === 2 && free.includes(number[0]));
  const page = await openGame(t, "/?play=daily-5");
  await cell(page, gaps[0]).click();
  await page.keyboard.type(long[0]);
  await page.clock.runFor(2000);
  await sees(page, "#spoken", `${long[0]} placed.`);
  await put(page, gaps[1], long);
  const shown = await cells(page);
  assert.deepEqual([shown[gaps[0]], shown[gaps[1]]], [long[0], long]);
});

test("clues can be neither changed nor moved", async (t) => {
  const { clues, gaps, answer } = await daily(MONDAY, 4);
  const clue = clues.findIndex((number) => number !== null);
  const page = await openGame(t);
  await put(page, clue, answer[gaps[0]]);
  await page.keyboard.press("Delete");
  await put(page, gaps[0], clues[clue]);
  await sees(page, "#message", `${clues[clue]} is a clue`);
  assert.deepEqual(await cells(page), texts(clues));
});

test("notes are pencilled in, rubbed out, and cleared by placing their number", async (t) => {
  const page = await openGame(t, BLANK);
  await cell(page, 0).click();
  await page.keyboard.type("n7384");
  await key(page, 8).click();
  assert.equal(await cell(page, 0).getAttribute("aria-label"), "Row 1, column 1: notes 3, 4, 7");
  await click(page, "Notes");
  await put(page, 4, 4);
  assert.equal(await cell(page, 0).textContent(), "3 7");
  await reload(page);
  assert.equal(await cell(page, 0).textContent(), "3 7");
});

test("a hint fills a cell, explains it, lights its grounds, and forfeits the best time", async (t) => {
  const { order, grid, answer } = await daily(MONDAY, 4);
  const page = await openGame(t);
  await click(page, "Hint");
  const hint = await api("/hint", { method: "POST", body: JSON.stringify(grid) });
  const indexOf = ([row, col]) => row * order + col;
  await sees(page, "#message", hint.explanation);
  assert.equal(await cell(page, indexOf(hint.cell)).textContent(), String(answer[indexOf(hint.cell)]));
  assert.deepEqual(new Set(await indexesOf(page, "because")), new Set(hint.because.map(indexOf)));

  await click(page, "Start over");
  await reload(page);
  await finish(page, answer);
  await sees(page, "#victory", "With 1 hint, so it sets no best time.");
  await sees(page, "#best-times", "Solve a puzzle without hints");
});

test("a hint points out a mistake and leaves it for the player to mend", async (t) => {
  const { gaps, answer } = await daily(MONDAY, 4);
  const page = await openGame(t);
  await put(page, gaps[0], answer[gaps[1]]);
  await page.keyboard.press("h");
  await page.locator(".mistake").waitFor();
  assert.deepEqual(await indexesOf(page, "mistake"), [gaps[0]]);
  assert.equal(await cell(page, gaps[0]).textContent(), String(answer[gaps[1]]));
});

test("hints finish the empty 3×3, and say when it cannot be finished", async (t) => {
  const page = await openGame(t, BLANK);
  await put(page, 4, 1);
  await click(page, "Hint");
  await sees(page, "#message", "Undo or erase");
  await click(page, "Undo");
  for (let filled = 1; filled <= 9; filled++) {
    await click(page, "Hint");
    await page.locator("#pad .used").nth(filled - 1).waitFor({ state: "attached" });
  }
  await sees(page, "#victory", "Solved in");
});

test("free play makes the size and level asked for, and its link opens the same puzzle", async (t) => {
  const page = await openGame(t, "/?play=free");
  await page.getByLabel("Size").selectOption("5×5");
  await page.getByLabel("Level").selectOption("Medium");
  await click(page, "New puzzle");
  await sees(page, "#occasion", "5×5 · medium");
  await click(page, "Share this puzzle");
  const link = await page.locator("#message a").getAttribute("href");
  const friend = await openGame(t, `${link}&utm_source=chat`);
  assert.deepEqual(await cells(friend), await cells(page));
});

test("a broken link is refused in words, and free play offers only levels that exist", async (t) => {
  const page = await visit(t, "/?puzzle=<b>torn", { failures: true });
  await sees(page, "#failure", "<b>torn");
  await page.getByLabel("Level").selectOption("Expert");
  await page.getByLabel("Size").selectOption("3×3");
  assert.deepEqual(await page.locator("option:disabled").allTextContents(), ["Hard", "Expert"]);
  await click(page, "New puzzle");
  await sees(page, "#occasion", "3×3 · medium");
});

test("a lost connection is said plainly, costs no hint, and can be retried", async (t) => {
  const page = await openGame(t, BLANK, { failures: true });
  await page.context().setOffline(true);
  await click(page, "Hint");
  await sees(page, "#message", "cannot be reached");
  await finish(page, LO_SHU);
  await sees(page, "#victory", "Your best time yet.");
  await click(page, "Free play");
  await sees(page, "#failure", "cannot be reached");
  await page.context().setOffline(false);
  await click(page, "Try again");
  await sees(page, "h1", "34");
});
