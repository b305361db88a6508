// Joins the keyboard and the tool buttons to whichever round is being played.

/** @import { Controller } from "./controller.js" */
import { byId, make } from "../shared/dom.js";
import { linkTo } from "./puzzles.js";

/** What each button does, by its id. @type {Record<string, (controller: Controller) => void>} */
const TOOLS = {
  notes: (controller) => controller.toggleNotes(),
  erase: (controller) => controller.erase(),
  undo: (controller) => controller.undo(),
  hint: (controller) => controller.hint(),
  restart: (controller) => controller.restart(),
  share,
};

const SHORTCUTS = new Map([["n", "notes"], ["delete", "erase"], ["backspace", "erase"], ["u", "undo"], ["h", "hint"]]);

/** @param {Controller} controller */
async function share(controller) {
  const link = linkTo(controller.round.puzzle);
  let words = "The link is copied: ";
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    words = "Copy this link: ";
  }
  byId("message").replaceChildren(words, make("a", { href: link }, link));
}

/**
 * @param {Controller} controller
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the game took the key
 */
function press(controller, { key, ctrlKey, metaKey, altKey, shiftKey, target }) {
  if (altKey || !(target instanceof Element) || target.closest("form, a")) return false;
  const lowered = key.toLowerCase();
  if (ctrlKey || metaKey) {
    const undoes = lowered === "z" && !shiftKey;
    if (undoes) controller.undo();
    return undoes;
  }
  const tool = SHORTCUTS.get(lowered);
  if (tool) TOOLS[tool](controller);
  else if (/^\d$/.test(key)) controller.type(key);
  else if (target.closest("#board") && (key === "Enter" || key === " ")) controller.finishTyping();
  else return !target.closest("#pad") && controller.step(key);
  return true;
}

/** @param {() => Controller | undefined} current */
export function connectControls(current) {
  for (const [id, act] of Object.entries(TOOLS)) {
    byId(id).addEventListener("click", () => {
      const controller = current();
      if (controller) act(controller);
    });
  }
  document.addEventListener("keydown", (event) => {
    const controller = current();
    if (controller && press(controller, event)) event.preventDefault();
  });
  // A click on a number or a tool leaves the focus on the board, where the arrows work.
  for (const id of ["pad", "tools"]) byId(id).addEventListener("mousedown", (event) => event.preventDefault());
}
