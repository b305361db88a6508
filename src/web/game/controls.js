// Joins the keyboard and the tool buttons to whichever round is on the table.

/** @import { Table } from "./table.js" */
import { byId, make } from "../shared/dom.js";
import { linkTo } from "./puzzles.js";

/** What each button does, by its id. @type {Record<string, (table: Table) => void>} */
const TOOLS = {
  notes: (table) => table.toggleNotes(),
  erase: (table) => table.erase(),
  undo: (table) => table.undo(),
  hint: (table) => table.hint(),
  restart: (table) => table.restart(),
  share,
};

const SHORTCUTS = new Map([["n", "notes"], ["delete", "erase"], ["backspace", "erase"], ["u", "undo"], ["h", "hint"]]);

/** @param {Table} table */
async function share(table) {
  const link = linkTo(table.round.puzzle);
  let words = "The link is copied: ";
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    words = "Copy this link: ";
  }
  byId("message").replaceChildren(words, make("a", { href: link }, link));
}

/**
 * @param {Table} table
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the game took the key
 */
function press(table, { key, ctrlKey, metaKey, altKey, shiftKey, target }) {
  if (altKey || !(target instanceof Element) || target.closest("form, a")) return false;
  const lowered = key.toLowerCase();
  if (ctrlKey || metaKey) {
    const undoes = lowered === "z" && !shiftKey;
    if (undoes) table.undo();
    return undoes;
  }
  const tool = SHORTCUTS.get(lowered);
  if (tool) TOOLS[tool](table);
  else if (/^\d$/.test(key)) table.type(key);
  else if (target.closest("#board") && (key === "Enter" || key === " ")) table.finishTyping();
  else return !target.closest("#pad") && table.step(key);
  return true;
}

/** @param {() => Table | undefined} current */
export function connectControls(current) {
  for (const [id, act] of Object.entries(TOOLS)) {
    byId(id).addEventListener("click", () => {
      const table = current();
      if (table) act(table);
    });
  }
  document.addEventListener("keydown", (event) => {
    const table = current();
    if (table && press(table, event)) event.preventDefault();
  });
  // A click on a number or a tool leaves the focus on the board, where the arrows work.
  for (const id of ["pad", "tools"]) byId(id).addEventListener("mousedown", (event) => event.preventDefault());
}
