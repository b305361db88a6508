// Steps that the tests of the solver page share.

import { click, sees, visit } from "./browser.js";

/** Opens the solver and types in a square, given in reading order with _ for a gap: as a list, or a 3×3 as text. */
export async function typeIn(t, square, options) {
  const cells = Array.isArray(square) ? square : square.split(" ");
  const page = await visit(t, "/solver", options);
  if (cells.length > 9) await page.getByLabel("Size").selectOption(String(Math.sqrt(cells.length)));
  for (const [index, number] of cells.entries()) {
    if (number !== "_") await page.locator("#boxes input").nth(index).fill(number);
  }
  return page;
}

export const texts = (page, selector) => page.locator(`#report ${selector}`).allTextContents();

export async function answers(page, button, verdict) {
  await click(page, button);
  await sees(page, "#report h2", verdict);
  return (await texts(page, "td:not(.sum)")).join(" ");
}
