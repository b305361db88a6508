// The API's suggestions of other rules, as things to do in the form.

import { find } from "../shared/dom.js";
import { choiceOf, fieldNamed, labelOf } from "../shared/options.js";
import { numeral } from "../shared/words.js";
import { titledList } from "./report.js";

/** @typedef {{ option: string, condition: string }} Suggestion */

/**
 * @param {string} option such as `kind=magic`, or a name alone
 * @returns {string | undefined} nothing if the form has no such control
 */
function action(option) {
  const [name, value] = option.split("=");
  const field = fieldNamed(find("question", HTMLFormElement), name);
  if (field instanceof HTMLSelectElement) {
    if (value === undefined) return "move “From” and “To” further apart";
    const choice = choiceOf(field, value);
    return choice && `choose ${choice}`;
  }
  if (!field) return undefined;
  if (field.type === "checkbox") return `tick ${labelOf(field)}`;
  return value === undefined ? `clear ${labelOf(field)}` : `enter ${numeral(value)} as ${labelOf(field)}`;
}

/** @param {Suggestion[]} suggestions */
export function reportSuggestions(suggestions) {
  const sentences = suggestions.flatMap(({ option, condition }) => {
    const words = action(option);
    return words ? [`${condition}, ${words}.`] : [];
  });
  return titledList("Did you mean other rules?", "ul", sentences);
}
