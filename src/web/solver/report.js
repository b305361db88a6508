// The parts from which a verdict is put together.

import { find, make } from "../shared/dom.js";
import { fieldsOf } from "../shared/form.js";
import { inFormWords } from "../shared/options.js";

const UNREADABLE = "That could not be read as a square. Give its numbers alone, with a row on each line.";
/** Messages that make sense only to whoever wrote the request. @type {[RegExp, string][]} */
const REWORDINGS = [
  [/^Item (\d+) of `groups` cannot be .*?" \((.*?)(?: at line \d+ column \d+)?\)\. .*/, "Group $1: $2"],
  [/^"\w+" is both .*/, "The pasted text has rules of its own, which differ from the form’s. Paste its numbers alone."],
  [/^`cells`: /, ""],
  [/give `values` a range or a list, or make it normal/, "set `values` to normal, or to a range or a list"],
];

/** @param {string} words from the API */
export function plainly(words) {
  const form = find("question", HTMLFormElement);
  /** @type {Record<string, string>} */
  const names = { product: "“The total of each line”", groups: "the extra groups", cells: "the figure", grid: "the square" };
  const { values } = fieldsOf(form);
  if (values === "range") names.values = "“From” and “To”";
  if (values === "list") names.values = "“The numbers to choose from”";
  const reworded = REWORDINGS.reduce((text, [pattern, plain]) => text.replace(pattern, plain), words);
  return inFormWords(form, reworded, { names, otherwise: UNREADABLE });
}

/** @param {string} words */
export const headline = (words) => make("h2", {}, words);

/** @param {string} words */
export const sentence = (words) => make("p", {}, plainly(words));

/**
 * @param {string} title
 * @param {"ol" | "ul"} tag
 * @param {string[]} items
 */
export function titledList(title, tag, items) {
  if (items.length === 0) return [];
  return [make("h3", { class: "eyebrow" }, title), make(tag, {}, ...items.map((item) => make("li", {}, plainly(item))))];
}
