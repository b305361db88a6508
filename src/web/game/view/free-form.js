// The form that asks for a free-play puzzle.

/** @import { Puzzle } from "../state/puzzles.js" */
import { find, onSubmit } from "../../shared/dom.js";
import { fieldsOf } from "../../shared/form.js";

const HARD_LEVELS = ["hard", "expert"];

const form = find("free-form", HTMLFormElement);

/** A 3×3 is too small to be hard. */
function limitLevels() {
  const { order, difficulty } = form;
  for (const level of difficulty.options) level.disabled = order.value === "3" && HARD_LEVELS.includes(level.value);
  if (difficulty.selectedOptions[0]?.disabled) difficulty.value = "medium";
}

/** The order and the difficulty. */
export const wish = () => fieldsOf(form);

/** @param {Puzzle} [puzzle] the free-play puzzle on the board, without which the form is hidden */
export function showFreeForm(puzzle) {
  form.hidden = !puzzle;
  if (!puzzle) return;
  form.order.value = puzzle.order;
  form.difficulty.value = puzzle.difficulty;
  limitLevels();
}

/** @param {() => void} openFresh */
export function connectFreeForm(openFresh) {
  onSubmit(form, openFresh);
  form.addEventListener("change", limitLevels);
}
