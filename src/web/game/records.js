// The streak and the best times.

/** @import { Round } from "./round.js" */
import { byId, make } from "../shared/dom.js";
import { counted, dateInWords, duration, size } from "../shared/words.js";
import { daysBefore, today } from "./calendar.js";
import { range } from "./position.js";
import { isCount, isTrue, Slot } from "./store.js";

const ORDERS = [3, 4, 5, 6, 7];
const LEVELS = ["empty", "easy", "medium", "hard", "expert"];

/** @param {string} date */
const dayDone = (date) => new Slot(`day:${date}`, isTrue);

/** @param {{ order: number, difficulty: string }} kind */
export const bestTime = ({ order, difficulty }) => new Slot(`best:${order}:${difficulty}`, isCount);

/** @param {Round} round a solved one */
export function recordWin({ puzzle, seconds, hints }) {
  if (puzzle.date) dayDone(puzzle.date).write(true);
  const best = bestTime(puzzle);
  if (hints === 0 && seconds < (best.read() ?? Infinity)) best.write(seconds);
}

/** A streak that reached yesterday is alive until today ends. */
function streakLength() {
  const latest = daysBefore(today(), dayDone(today()).read() ? 0 : 1);
  let days = 0;
  while (dayDone(daysBefore(latest, days)).read()) days++;
  return days;
}

/** @param {string} date */
function drawDay(date) {
  const done = dayDone(date).read();
  const words = `${dateInWords(date, { weekday: "long" })}: ${done ? "solved" : "not solved"}`;
  return make(
    "li",
    done ? { class: "done" } : {},
    make("span", { "aria-hidden": "true" }, dateInWords(date, { weekday: "narrow" })),
    make("span", { class: "unseen" }, words),
  );
}

function drawBestTimes() {
  const kinds = ORDERS.flatMap((order) => LEVELS.map((difficulty) => ({ order, difficulty })));
  const times = kinds.flatMap((kind) => {
    const seconds = bestTime(kind).read();
    if (seconds === undefined) return [];
    return make("li", {}, `${size(kind.order)} ${kind.difficulty} `, make("span", {}, duration(seconds)));
  });
  return times.length > 0 ? times : [make("li", { class: "aside" }, "Solve a puzzle without hints to set one.")];
}

export function showRecords() {
  const days = streakLength();
  byId("streak").textContent = days > 0 ? `${counted(days, "day")} in a row` : "Solve a daily to begin one.";
  byId("week").replaceChildren(...range(7).map((day) => drawDay(daysBefore(today(), 6 - day))));
  byId("best-times").replaceChildren(...drawBestTimes());
}
