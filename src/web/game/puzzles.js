// Where puzzles come from.

import { address, ApiError, ask } from "../shared/api.js";
import { range } from "./position.js";

/**
 * @typedef {object} Puzzle
 * @property {string} [id] absent for the empty 3×3
 * @property {number} order
 * @property {number} sum
 * @property {string} difficulty
 * @property {(number | null)[][]} grid
 * @property {string} [date] the day whose daily it is
 */

/** @type {Puzzle} */
export const BLANK = { order: 3, sum: 15, difficulty: "empty", grid: range(3).map(() => [null, null, null]) };

/**
 * @param {string} date
 * @returns {Promise<Puzzle[]>}
 */
export async function fetchDailies(date) {
  /** @type {{ puzzles: Puzzle[] }} */
  const { puzzles } = await ask(`/daily/${date}`);
  return puzzles.map((puzzle) => ({ ...puzzle, date }));
}

/**
 * @param {string} url
 * @returns {Promise<Puzzle>}
 */
async function fetchOne(url) {
  const reply = await ask(url);
  if (reply.status === "timeout") throw new ApiError("The server ran out of time for this puzzle.");
  return reply;
}

/** @param {string} id */
export const fetchById = (id) => fetchOne(`/puzzles/${encodeURIComponent(id)}`);

/** @param {Record<string, string>} wish the order and the difficulty */
export const fetchFresh = (wish) => fetchOne(address("/puzzles", wish));

/**
 * The address that opens this puzzle for anyone, on any day.
 * @param {Puzzle} puzzle
 */
export function linkTo({ id }) {
  return new URL(address("/", id ? { puzzle: id } : { play: "blank" }), location.href).href;
}
