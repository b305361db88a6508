// What a player does at the game page.

import { api, sees, visit } from "./browser.js";

export const MONDAY = "2025-03-03";
export const LO_SHU = [4, 9, 2, 3, 5, 7, 8, 1, 6];

export const cell = (page, index) => page.getByRole("gridcell").nth(index);
export const cells = (page) => page.getByRole("gridcell").allTextContents();
export const key = (page, number) => page.locator("#pad button").nth(number - 1);
export const texts = (numbers) => numbers.map((number) => String(number ?? ""));

/** Opens the game, by default at noon on a Monday with the clock stopped. */
export async function openGame(t, path = "/", options = {}) {
  const page = await visit(t, path, { now: `${MONDAY}T12:00Z`, ...options });
  await page.getByRole("grid").waitFor();
  return page;
}

export async function reload(page) {
  await page.reload();
  await page.getByRole("grid").waitFor();
}

/** A daily with its clues and answer in reading order, and the places of its gaps. */
export async function daily(date, order) {
  const puzzle = (await api(`/daily/${date}`)).puzzles.find((each) => each.order === order);
  const clues = puzzle.grid.flat();
  const answer = (await api(`/puzzles/${puzzle.id}/solution`)).grid.flat();
  return { ...puzzle, clues, answer, gaps: [...clues.keys()].filter((index) => clues[index] === null) };
}

export async function put(page, index, number) {
  await cell(page, index).focus();
  await page.keyboard.type(`${number}\n`);
}

/** Fills every cell that does not yet hold its answer. */
export async function finish(page, answer) {
  for (const [index, text] of (await cells(page)).entries()) {
    if (text !== String(answer[index])) await put(page, index, answer[index]);
  }
  await sees(page, "#victory", "Solved in");
}
