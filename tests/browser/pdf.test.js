// Puzzles, titles and cards as they print.

import assert from "node:assert/strict";
import { test } from "node:test";
import { api, origin, visit } from "./browser.js";
import { bytesOf, pagesIn, textOf } from "./pdf.js";

const pagesOf = async (path, init) => pagesIn(await bytesOf(path, init));

function assertHolds(page, ...phrases) {
  for (const phrase of phrases) assert.ok(page.includes(phrase), `No "${phrase}" in: ${page}`);
}

test("a puzzle prints with its level, total and rules, and a line for the date", async () => {
  const made = "/puzzles?order=5&difficulty=medium&seed=7";
  const { id, grid } = await api(made);
  const left = Array.from({ length: 25 }, (_, index) => index + 1).filter((number) => !grid.flat().includes(number));
  for (const path of [`${made}&format=pdf`, `/puzzles/${id}?format=pdf`]) {
    const [page, ...others] = await pagesOf(path);
    assertHolds(page, "Name Date", "5×5 magic square: medium", "Total 65", "from 1 to 25 once", "add up to 65", id);
    assertHolds(page, `Still to place: ${left.join(", ")}.`);
    assert.deepEqual(others, []);
  }
});

test("each of a day's puzzles has a page, with its date", async () => {
  const { puzzles } = await api("/daily/2025-06-15");
  const pages = await pagesOf("/daily/2025-06-15?format=pdf");
  assert.equal(pages.length, 2);
  for (const [index, { difficulty, sum }] of puzzles.entries()) {
    assertHolds(pages[index], "15 June 2025", difficulty, `Total ${sum}`);
  }
});

test("a sudoku prints with its givens and rules, and its answer apart", async () => {
  const grid = "......6.......65797..345..........97.....3.6.8.6......1.24....6.4.981.....75..43.";
  const body = JSON.stringify({ grid, magic_boxes: [[3, 3]] });
  const [puzzle, answer] = await pagesOf("/sudoku/solve?format=pdf", { method: "POST", body });
  const digitsIn = (text) => text.replace(/\D/g, "");
  assert.equal(digitsIn(puzzle.split("Each")[0]), digitsIn(grid));
  assertHolds(puzzle, "Each row, column and box holds the numbers 1 to 9 once.", "adds up to 15");
  assert.equal(digitsIn(answer).length, 81);
});

test("a card's date is in the order of its top row", async () => {
  for (const [layout, date] of Object.entries({ dmy: "4 July 2005", mdy: "July 4, 2005", ymd: "2005 July 4" })) {
    assertHolds((await pagesOf(`/dated/2005-07-04/best?format=pdf&layout=${layout}`))[0], date);
  }
});

/** The characters of a picture's title from left to right, and how wide they are together. */
function titleInBrowser() {
  const text = document.querySelector("text");
  const placed = [...text.textContent].map((letter, index) => ({ letter, x: text.getExtentOfChar(index).x }));
  const letters = placed.sort((one, other) => one.x - other.x).map(({ letter }) => letter);
  return { letters: letters.join("").replaceAll(" ", ""), width: text.getBBox().width };
}

async function titleOnPaper(path) {
  const boxes = (textOf(await bytesOf(path), "-bbox")).matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)".*?>(.*?)</g);
  const words = [...boxes].map(([, left, top, right, text]) => ({ left: +left, top: +top, right: +right, text }));
  const title = words.filter(({ top }) => top < 40).sort((one, other) => one.left - other.left);
  return { letters: title.map(({ text }) => text).join(""), width: title.at(-1).right - title[0].left };
}

test("a title is laid out on paper as it is in the browser", async (t) => {
  const page = await visit(t, "/healthz", { failures: true });
  for (const title of ["Happy birthday محمد", "מזל טוב 50", "מזל טוב Ada!", "עד 120 (For محمد) שנה"]) {
    const path = `/squares/10?title=${encodeURIComponent(title)}&format=`;
    await page.setContent(await (await fetch(`${origin}${path}svg`)).text());
    const [shown, printed] = [await page.evaluate(titleInBrowser), await titleOnPaper(`${path}pdf`)];
    assert.equal(printed.letters, shown.letters);
    assert.ok(Math.abs(printed.width - shown.width) < 3, `${title}: ${printed.width} and ${shown.width} wide`);
  }
});
