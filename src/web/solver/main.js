// The solver page. Its field `task` says what was last asked of the form as it stands: "check", "solve" or nothing.

import { ApiError } from "../shared/api.js";
import { byId, find, onSubmit } from "../shared/dom.js";
import { faultIn, valuesOf } from "../shared/form.js";
import { LatestRequest } from "../shared/latest-request.js";
import { keepInUrl } from "../shared/url-state.js";
import { setUpEntry, showEntry } from "./entry.js";
import { isFigure, setUpFigureEntry, showFigure } from "./figure-entry.js";
import { setUpGroups, showGroups } from "./groups.js";
import { inquire } from "./inquiry.js";
import { plainly } from "./report.js";
import { setUpRules, showRules, usualValues } from "./rules.js";
import { reportVerdict } from "./verdict.js";

const EXAMPLE = { cells: "2/3\n\t5/12\n\t3/4", task: "solve" };

const form = find("question", HTMLFormElement);
const task = find("task", HTMLInputElement);
const answer = byId("answer");
const asking = new LatestRequest(answer, (failure) => {
  if (failure) present([], plainly(failure));
});

/**
 * @param {Node[]} report
 * @param {string} [failure]
 */
function present(report, failure = "") {
  byId("failure").textContent = failure;
  byId("report").replaceChildren(...report);
  byId("waiting").hidden = true;
  if (report.length > 0 || failure) bringIntoView();
}

function bringIntoView() {
  answer.focus({ preventScroll: true });
  const { top, bottom } = answer.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) answer.scrollIntoView({ block: "start" });
}

/** @param {boolean} wantsAnswer */
async function judge(wantsAnswer) {
  if (faultIn(form)) throw new ApiError(faultIn(form));
  return reportVerdict(await inquire(wantsAnswer), wantsAnswer);
}

/** @param {boolean} isEdit */
function show(isEdit) {
  if (isEdit || !["check", "solve"].includes(task.value)) task.value = "";
  if (isFigure()) showFigure();
  showEntry();
  showGroups();
  showRules(isEdit);
  asking.drop();
  present([]);
  byId("invitation").hidden = task.value !== "";
  if (task.value === "") return;
  byId("waiting").hidden = false;
  bringIntoView();
  asking.run(judge(task.value === "solve"), present);
}

setUpEntry();
setUpFigureEntry();
setUpGroups();
setUpRules();
const { change, reset } = keepInUrl(form, show, { hasAnswer: () => task.value !== "" });
onSubmit(form, (button) => change({ task: button }));
byId("example").addEventListener("click", () => reset(EXAMPLE));
byId("clear").addEventListener("click", () => {
  const { shape, source, order, figure_order } = valuesOf(form);
  reset({ shape, source, order, figure_order, values: usualValues() });
});
