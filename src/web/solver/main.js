// The solver page: turns the form into a question for /validate or /solve.

import { address, ask } from "../shared/api.js";
import { byId, fieldsOf, find, onSubmit } from "../shared/dom.js";
import { LatestRequest } from "../shared/latest-request.js";
import { reportCheck } from "./check.js";
import { drawBoxes, enteredText, setUpEntry, showSource } from "./entry.js";
import { plainly } from "./report.js";
import { reportSolution } from "./solution.js";

const EXAMPLE = [["2/3"], ["", "5/12"], ["", "3/4"]];
/** The API gives the working up to this order. */
const LARGEST_EXPLAINED = 12;

const form = find("question", HTMLFormElement);
const valuesField = find("values", HTMLSelectElement);
const asking = new LatestRequest(byId("answer"), (failure) => {
  byId("failure").textContent = plainly(failure);
  if (failure) show([]);
});

/** @param {Node[]} report */
function show(report) {
  byId("report").replaceChildren(...report);
  byId("answer").focus();
}

function showValueFields() {
  for (const id of ["range", "list"]) {
    const fields = find(id, HTMLFieldSetElement);
    fields.hidden = fields.disabled = valuesField.value !== id;
  }
}

/** @returns {Record<string, string>} */
function chosenRules() {
  const { min, max, list, ...rules } = fieldsOf(form);
  if (rules.values === "range") rules.values = `${min ?? ""}..${max ?? ""}`;
  if (rules.values === "list") rules.values = (list ?? "").split(/[\s,;]+/).filter(Boolean).join(",");
  return rules;
}

/** @param {string} task "check" or "solve" */
async function answer(task) {
  const [rules, text] = [chosenRules(), enteredText()];
  const checked = await ask(address("/validate", rules), text);
  if (task === "check") return reportCheck(checked);
  const options = { ...rules, max_solutions: "2", explain: String(checked.order <= LARGEST_EXPLAINED) };
  return reportSolution(await ask(address("/solve", options), text));
}

setUpEntry();
showValueFields();
valuesField.addEventListener("change", showValueFields);
onSubmit(form, (task) => asking.run(answer(task), show));
byId("example").addEventListener("click", () => {
  form.reset();
  showValueFields();
  showSource("typed");
  drawBoxes(EXAMPLE.length, EXAMPLE);
  form.requestSubmit();
});
