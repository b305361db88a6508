// The words round the board: what the puzzle is, and how it was won.

/** @import { Round } from "./round.js" */
import { byId } from "../shared/dom.js";
import { counted, dateInWords, duration, size } from "../shared/words.js";
import { bestTime } from "./records.js";

/**
 * @param {Round} round
 * @returns {[headline: string, note: string]}
 */
function describeWin({ puzzle, seconds, hints }) {
  const headline = `Solved in ${duration(seconds)}`;
  if (hints > 0) return [headline, `With ${counted(hints, "hint")}, so it sets no best time.`];
  const best = bestTime(puzzle).read() ?? seconds;
  return [headline, seconds <= best ? "Your best time yet." : `Your best is ${duration(best)}.`];
}

/** @param {Round} round */
export function showCaptions(round) {
  const { date, order, difficulty, sum, id } = round.puzzle;
  const occasion = date ? dateInWords(date, { weekday: "long", day: "numeric", month: "long" }) : size(order);
  byId("occasion").textContent = id ? `${occasion} · ${difficulty}` : "The square on the turtle’s back";
  byId("goal").textContent = `Make every line ${sum}`;
  byId("clock").textContent = duration(round.seconds);
  byId("undo").setAttribute("aria-disabled", String(!round.canUndo));

  const { solved } = round;
  byId("hand").hidden = false;
  for (const part of ["pad", "tools", "restart"]) byId(part).hidden = solved;
  byId("victory").hidden = !solved;
  if (solved) [byId("victory-time").textContent, byId("victory-note").textContent] = describeWin(round);
}
