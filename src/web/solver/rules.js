// The form's rules. A control that the other choices leave no use for is hidden, and not sent.

/** @import { Fields } from "../shared/form.js" */
import { byId, find } from "../shared/dom.js";
import { choiceOf, controlsNamed, fieldsOf, labelOf } from "../shared/form.js";
import { place } from "../shared/words.js";
import { isTyped } from "./entry.js";
import { isFigure } from "./figure-entry.js";
import { chosenGroups } from "./groups.js";
import { numbersIn } from "./number-list.js";

/** The fields that hold rules, in the form's order. */
const RULES = ["values", "min", "max", "list", "only", "repeats", "minimize", "kind", "sum", "empty", "operation", "unknowns"];

const form = find("question", HTMLFormElement);
const values = find("values", HTMLSelectElement);

/** Whether the user chose the numbers, which then stay when the shape changes. */
let hasChosenValues = false;

/** A square in a school book takes any numbers, and a figure 1, 2, 3 and so on. */
export const usualValues = () => (isFigure() ? "normal" : "any");

const ruleFields = () => Object.fromEntries(Object.entries(fieldsOf(form)).filter(([name]) => RULES.includes(name)));

const groupsInUse = () => (isTyped() && !isFigure() ? chosenGroups() : []);

/** @param {Record<string, boolean>} useful by the id of each set of fields */
function showOnly(useful) {
  for (const [id, isUseful] of Object.entries(useful)) {
    const fields = find(id, HTMLFieldSetElement);
    fields.hidden = fields.disabled = !isUseful;
  }
}

/** @param {boolean} isEdit */
export function showRules(isEdit) {
  showOnly({ figure: isFigure(), square: !isFigure(), kinds: !isFigure(), rare: !isFigure() });
  showOnly({ "order-field": isTyped(), typed: isTyped(), pasted: !isTyped(), extra: isTyped() });
  showOnly({
    range: values.value === "range",
    list: values.value === "list",
    pool: values.value === "range" || values.value === "list",
    letters: values.value === "any" && !ruleFields().operation,
  });
  if (isEdit) return;
  hasChosenValues = values.value !== usualValues();
  // A rule that came with a link must not be out of sight.
  const { operation, unknowns } = ruleFields();
  if (operation || unknowns || groupsInUse().length > 0) find("more", HTMLDetailsElement).open = true;
}

/**
 * The rules as the API takes them.
 * @returns {Fields}
 */
export function chosenRules() {
  const { min, max, list, sum, ...rules } = ruleFields();
  const totalName = rules.operation ?? "sum";
  if (sum) rules[totalName] = sum;
  if (rules.values === "range") rules.values = `${min}..${max}`;
  if (rules.values === "list") rules.values = numbersIn(list ?? "").join(",");
  if (rules.unknowns) rules.unknowns = rules.unknowns.replaceAll(";", ",");
  const groups = groupsInUse().map(({ cells, total }) => ({ cells, [totalName]: total || undefined }));
  if (groups.length > 0) rules.groups = JSON.stringify(groups);
  return rules;
}

/** The rules in the form's words, for a print, which has no form. */
export function rulesInWords() {
  const fields = Object.entries(ruleFields()).map(([name, value]) => {
    const controls = controlsNamed(form, name);
    const label = labelOf(controls[0]);
    const words = controls[0].type === "checkbox" ? label : (choiceOf(controls, value) ?? `${label}: ${value}`);
    return words.replace(/[“”]/g, "");
  });
  const groups = groupsInUse().map(({ cells, total }) => `A group that makes ${total || "the line total"}: ${cells.map(place).join("; ")}`);
  return [...fields, ...groups];
}

export function setUpRules() {
  values.addEventListener("input", () => (hasChosenValues = true));
  byId("shape").addEventListener("input", () => {
    if (!hasChosenValues) values.value = usualValues();
  });
}
