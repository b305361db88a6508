// The form's rules. A control that the other choices leave no use for is hidden, and not sent.

import { byId, find } from "../shared/dom.js";
import { fieldsOf } from "../shared/form.js";
import { isTyped } from "./entry.js";
import { isFigure } from "./figure-entry.js";
import { addGroup, chosenGroups } from "./groups.js";

const form = find("question", HTMLFormElement);
const total = find("total", HTMLInputElement);

/** @param {Record<string, boolean>} useful by the id of each set of fields */
function showOnly(useful) {
  for (const [id, isUseful] of Object.entries(useful)) {
    const fields = find(id, HTMLFieldSetElement);
    fields.hidden = fields.disabled = !isUseful;
  }
}

export function showRules() {
  showOnly({ figure: isFigure(), square: !isFigure(), kinds: !isFigure(), rare: !isFigure() });
  const { values, operation } = fieldsOf(form);
  showOnly({
    range: values === "range",
    list: values === "list",
    pool: values === "range" || values === "list",
    letters: values === "any" && !operation,
    extra: isTyped(),
  });
  total.name = operation ?? "sum";
}

/** @param {string} text */
const withCommas = (text = "") => text.split(/[\s,;]+/).filter(Boolean).join(",");

/** @returns {Record<string, string>} */
export function chosenRules() {
  const { min, max, list, ...rules } = fieldsOf(form);
  if (rules.values === "range") rules.values = `${min ?? ""}..${max ?? ""}`;
  if (rules.values === "list") rules.values = withCommas(list);
  if (rules.unknowns) rules.unknowns = withCommas(rules.unknowns);
  const groups = isTyped() && !isFigure() ? chosenGroups(total.name) : [];
  if (groups.length > 0) rules.groups = JSON.stringify(groups);
  return rules;
}

/** A square in a school book takes any numbers, and a figure 1, 2, 3 and so on. The user's own choice stays. */
function suitValuesToShape() {
  const values = find("values", HTMLSelectElement);
  let isChosen = false;
  values.addEventListener("change", () => (isChosen = true));
  byId("shape").addEventListener("change", () => {
    if (!isChosen) values.value = isFigure() ? "normal" : "any";
  });
}

export function setUpRules() {
  suitValuesToShape();
  // Pasting a whole square into a box changes the source too.
  for (const event of ["change", "paste"]) form.addEventListener(event, showRules);
  byId("add-group").addEventListener("click", addGroup);
  showRules();
}
