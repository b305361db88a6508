// One whole verdict: what is wrong, the likely misprint, whether it can be finished, and the answer if it was asked for.

/** @import { Findings, Place } from "./inquiry.js" */
import { make } from "../shared/dom.js";
import { numeral, place } from "../shared/words.js";
import { factsAbout, headlineWhenFull } from "./check.js";
import { headline, sentence, titledList } from "./report.js";
import { rulesInWords } from "./rules.js";
import { reportAnswer } from "./solution.js";
import { reportSuggestions } from "./suggestions.js";

/** How an explanation ends when there are misprints, which are listed apart here. */
const MISPRINTS_IN_WORDS = / (?:This looks like a misprint|Changing one clue would mend it).*$/;

/** @type {(cell: Place, findings: Findings) => number} */
const indexOf = (cell, { clues }) => (typeof cell === "number" ? cell : cell[0] * Math.sqrt(clues.length) + cell[1]);

/** @param {Findings} findings */
const misprintsOf = ({ checked, solved }) => solved?.misprints ?? checked.misprints ?? [];

/** The question as it was read, with its totals and its faults. @param {Findings} findings */
function drawQuestion(findings) {
  const { subject, clues, notation, checked: { problems, lines } } = findings;
  const [rows, cols, diagonals] = [lines?.rows, lines?.cols, lines?.diagonals].map((totals) => totals?.map(notation.result));
  return subject.draw(`Your ${subject.noun}`, clues.map((clue) => (clue === null ? null : notation.given(clue))), {
    marked: problems.flatMap(({ cells }) => cells.map((cell) => indexOf(cell, findings))),
    outlined: misprintsOf(findings).map(({ cell }) => indexOf(cell, findings)),
    totals: rows && cols && diagonals && { rows, cols, diagonals },
  });
}

/** @param {Findings} findings */
function slips(findings) {
  const { clues, notation: { given, result } } = findings;
  return misprintsOf(findings).map(({ cell, should_be: value }) => {
    const clue = clues[indexOf(cell, findings)] ?? "";
    return `In ${place(cell)}, the ${numeral(given(clue))} should be ${numeral(result(value))}.`;
  });
}

/** Why it is wrong, and what would mend it. @param {Findings} findings */
function faults(findings) {
  const { checked: { problems, problem_count: count, suggestions = [] }, solved } = findings;
  const unlisted = count > problems.length ? [`And ${count - problems.length} more.`] : [];
  const reason = solved?.explanation ? [solved.explanation.replace(MISPRINTS_IN_WORDS, "")] : [];
  const mends = slips(findings);
  return [
    ...(mends.length === 1 ? [make("p", { class: "finding" }, `This looks like a slip. ${mends[0]}`)] : []),
    drawQuestion(findings),
    ...titledList("What is wrong", "ul", count > 0 ? [...problems.map(({ message }) => message), ...unlisted] : reason),
    ...titledList("Any one of these changes would mend it", "ul", mends.length > 1 ? mends : []),
    ...reportSuggestions(solved?.suggestions ?? suggestions),
  ];
}

/** A search that did not end proves nothing either way. @param {Findings} findings */
function undecided(findings) {
  const explanation = findings.solved?.explanation;
  return [
    headline(explanation ? "It could not be decided" : "Time ran out"),
    sentence(`It is not known whether it can be finished. ${explanation ?? "No answer was found in time, but there may be one."}`),
    drawQuestion(findings),
  ];
}

/** @param {Findings} findings */
function full(findings) {
  const { checked, clues, notation } = findings;
  const total = (checked.rules.operation === "product" ? checked.product : checked.sum) ?? null;
  const stated = total === null ? [] : [sentence(`The total is ${numeral(notation.result(total))}.`)];
  return [
    headline(headlineWhenFull(checked)),
    ...(checked.valid ? [...stated, drawQuestion(findings)] : faults(findings)),
    ...titledList("Worth knowing", "ul", factsAbout(checked, clues.length)),
  ];
}

/**
 * @param {Findings} findings
 * @param {boolean} wantsAnswer
 */
function body(findings, wantsAnswer) {
  const { checked, solved } = findings;
  if (!wantsAnswer && checked.complete) return full(findings);
  if (!solved || solved.status === "unsolvable") {
    return [headline(wantsAnswer ? "There is no answer" : "It cannot be finished"), ...faults(findings)];
  }
  if (solved.solutions.length === 0) return undecided(findings);
  if (wantsAnswer) return reportAnswer(solved, findings);
  const reveal = make("button", { form: "question", value: "solve" }, "Show the answer and the working");
  return [headline("Right so far: it can still be finished"), drawQuestion(findings), reveal];
}

/**
 * @param {Findings} findings
 * @param {boolean} wantsAnswer
 */
export function reportVerdict(findings, wantsAnswer) {
  return [
    ...body(findings, wantsAnswer),
    ...titledList("How it was read", "ul", findings.warnings),
    make("p", { class: "aside printed" }, `The rules: ${rulesInWords().join(" · ")}`),
  ];
}
