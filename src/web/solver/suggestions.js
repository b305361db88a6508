// The API's suggestions of other rules, as things to do in the form.

/** @import { Control } from "../shared/form.js" */
import { find } from "../shared/dom.js";
import { choiceOf, controlsNamed, labelOf } from "../shared/form.js";
import { numeral } from "../shared/words.js";
import { titledList } from "./report.js";

/** @typedef {{ option: string, condition: string }} Suggestion */

/**
 * @param {Control} field
 * @param {string | undefined} value
 */
function setting(field, value) {
  if (field instanceof HTMLSelectElement) {
    if (field.name === "values" && value === undefined) return "move “From” and “To” further apart";
    // A menu's default has no value of its own.
    const choice = choiceOf([field], value ?? "") ?? choiceOf([field], "");
    return choice && `choose ${choice}`;
  }
  if (field.type === "checkbox") return `tick ${labelOf(field)}`;
  return value === undefined ? `clear ${labelOf(field)}` : `enter ${numeral(value)} as ${labelOf(field)}`;
}

/**
 * @param {string} option such as `kind=magic`, or a name alone
 * @returns {string | undefined} nothing if the form has no such control
 */
function action(option) {
  const [name, value] = option.split("=");
  const isTotal = name === "sum" || name === "product";
  const field = isTotal ? find("total", HTMLInputElement) : controlsNamed(find("question", HTMLFormElement), name)[0];
  if (!field) return undefined;
  if (field.matches(":disabled")) return name === "repeats" ? action("values=any") : undefined;
  const words = setting(field, value);
  return words && (field.closest("details") ? `${words} under “More rules”` : words);
}

/** @param {Suggestion[]} suggestions */
export function reportSuggestions(suggestions) {
  const sentences = suggestions.flatMap(({ option, condition }) => {
    const words = action(option);
    return words ? [`${condition}, ${words}.`] : [];
  });
  return titledList("Did you mean other rules?", "ul", sentences);
}
