// Whatever a page's reader gets wrong, the answer is in the form's words.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./browser.js";

const FOR_PROGRAMMERS = /curl|JSON|option|`|\w=\w|\bnull\b|\d\.\.\d|[{}]|[a-z]_[a-z]|year-month/i;
const blank = (order) => Array(order).fill("_ ".repeat(order)).join("\n");
const pasted = (text, rules) => ({ source: "pasted", text, ...rules });

const MISTAKES = {
  "/solver": [
    [pasted(" "), "There is no square yet"],
    [pasted("hello there"), "There is no grid"],
    [pasted("1 2 3 4 5"), "makes no square"],
    [pasted("1 2 3\n4 5\n6 7 8"), "with _ for an empty one"],
    [pasted('{"grid": [[1,2],'), "could not be read as a square"],
    [pasted('{"grid": [[1]], "colour": 1}'), "could not be read as a square"],
    [pasted('{"grid": [[1]], "values": "normal"}'), "rules of its own"],
    [pasted('{"puzzles": []}'), "not the whole list"],
    [pasted("<table><tr><td>1</td></tr></table>"), "Copy the numbers alone"],
    [pasted("sum: 20\n2 7 6\n9 5 1\n4 3 8"), "sets nothing"],
    [pasted(blank(60), { kind: "pandiagonal" }), "Use a smaller grid"],
    [pasted(blank(40), { operation: "product" }), "up to order"],
    [{ cells: "x\tx" }, "name it in “Letters to solve for”"],
    [{ cells: "x^2" }, "Row 1, column 1"],
    [{ cells: "2x", values: "normal" }, "to “Any numbers, even repeats” or"],
    [{ cells: "1", unknowns: "z" }, "no cell has that letter"],
    [{ unknowns: "12" }, "single letters"],
    [{ sum: "lots" }, "“The total of each line”"],
    [{ sum: "-4", operation: "product" }, "“The total of each line” is −4"],
    [{ kind: "bimagic" }, "to “1, 2, 3 and so on, once each”"],
    [{ values: "range", min: "one", max: "9" }, "“From” must be a whole number"],
    [{ values: "range", min: "1" }, "Fill in “To”"],
    [{ values: "range", min: "9", max: "1" }, "“From” and “To”"],
    [{ values: "range", min: "1", max: "99", minimize: "true", sum: "15" }, "“Find the smallest total”"],
    [{ values: "list", list: "1 2 3" }, "“A number may be used again”"],
    [{ values: "list", list: "primes" }, "is not a number"],
    [{ values: "list", list: "2, 4, ..." }, "Write out every number"],
    [{ values: "list", list: "1,000 2,000" }, "decimals or thousands"],
    [{ group_cells: "group" }, "It has no cells"],
    [{ group_cells: "group\tlots\t0,0" }, 'Group 1: "lots" is not a number'],
    [{ shape: "vee", figure_cells: "vee 3\t1\ttwo" }, "is not a number"],
  ],
  "/card": [
    [{ day: "31", month: "04" }, "no day 31"],
    [{ year: "87" }, "“Year” must be"],
    [{ title: "long ".repeat(30) }, "Shorten it"],
  ],
  "/worksheet": [
    [{ order: "3", difficulty: "expert" }, "“Size”"],
    [{ max: "lots" }, "“Largest number”"],
    [{ max_sum: "10" }, "Raise “Largest total”."],
    [{ figure: "vee", numbers: "algebra" }, "“Shape”"],
    [{ edition: "1", max: "20" }, "“Edition”"],
    [{ seed: "abc" }, "“Seed” must be a whole number"],
    [{ seed: "9".repeat(30) }, "“Seed”"],
    [{ title: "long ".repeat(30) }, "Shorten it"],
  ],
};

for (const [path, mistakes] of Object.entries(MISTAKES)) {
  test(`no message on ${path} is for programmers`, async (t) => {
    const page = await visit(t, path, { failures: true });
    const faults = [];
    for (const [fields, expected] of mistakes) {
      await page.goto("about:blank");
      await page.goto(`${path}#${new URLSearchParams({ ...fields, task: "solve" })}`);
      const message = await page.locator("#failure:not(:empty), #report:not(:empty)").innerText();
      if (!message.includes(expected) || FOR_PROGRAMMERS.test(message.replace(/"[^"]*"/g, ""))) faults.push(message);
    }
    assert.deepEqual(faults, []);
  });
}
