// Asks the API for a hint, and puts its answer in the board's terms.

/** @import { Cell } from "../shared/api.js" */
/** @import { Spotlight } from "./board.js" */
/** @import { Round } from "./round.js" */
import { ask } from "../shared/api.js";
import { range } from "./position.js";

/** @typedef {{ status: string, cell?: Cell, value?: number, explanation: string, because: Cell[] }} Reply */
/** @typedef {{ words: string, helps: boolean, spotlight?: Spotlight, number?: number }} Hint */

/**
 * @param {Round} round
 * @returns {Promise<Hint>}
 */
export async function fetchHint({ puzzle: { id, order }, position }) {
  const grid = range(order).map((row) => position.cells.slice(row * order, (row + 1) * order));
  /** @type {Reply} */
  const { status, cell, value, explanation, because } = await ask("/hint", JSON.stringify({ id, grid }));
  if (status === "unsolvable") {
    // A search's proof would not help a player.
    return { words: "These numbers cannot all stay where they are. Undo or erase one.", helps: true };
  }
  if (!cell) return { words: explanation, helps: false };

  const indexOf = (/** @type {Cell} */ [row, col]) => row * order + col;
  const mistake = status === "mistake";
  const spotlight = { cell: indexOf(cell), because: because.map(indexOf), mistake };
  return { words: explanation, helps: true, spotlight, number: value };
}
