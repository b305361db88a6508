// An answer from /solve or /figures/solve, with its working.

/** @import { Cells, Exact, Grid } from "../shared/api.js" */
/** @import { Misprint } from "./check.js" */
/** @import { Findings } from "./inquiry.js" */
/** @import { Notation } from "./notation.js" */
/** @import { Suggestion } from "./suggestions.js" */
import { make } from "../shared/dom.js";
import { counted, numeral } from "../shared/words.js";
import { headline, sentence, titledList } from "./report.js";

/**
 * @typedef {object} Solved
 * @property {string} status
 * @property {(Grid | Cells)[]} solutions
 * @property {boolean | null} unique
 * @property {string} [explanation]
 * @property {Misprint[]} [misprints]
 * @property {Suggestion[]} [suggestions]
 * @property {number} [degrees_of_freedom]
 * @property {Exact} [total]
 * @property {boolean} [minimal]
 * @property {Record<string, Exact>} [unknowns]
 * @property {{ explanation: string }[]} [steps]
 */

/** @param {Solved} solved */
function howMany({ unique, degrees_of_freedom: freedom, total }) {
  const scope = total === undefined ? "" : " with this total";
  if (unique) return [headline(`There is exactly one answer${scope}`)];
  if (unique === null) return [headline("Here is an answer"), sentence("It is not known whether there are others.")];
  const remedy = freedom ? ` ${counted(freedom, "more clue")} would settle it; a stricter rule might too.` : "";
  return [headline(`There is more than one answer${scope}`), sentence(`Here is one of them.${remedy}`)];
}

/**
 * @param {Solved} solved
 * @param {Notation} notation
 */
function discoveries({ total, minimal, unknowns = {} }, { result }) {
  const found = Object.entries(unknowns).map(([letter, value]) => `${letter} = ${numeral(result(value))}`);
  const sentences = found.length > 0 ? [found.join(", ")] : [];
  if (total !== undefined) {
    const least = numeral(result(total));
    sentences.push(minimal ? `The smallest possible total is ${least}.` : `The smallest total found is ${least}. A smaller one may work.`);
  }
  return sentences.map((words) => make("p", { class: "finding" }, words));
}

/** @param {Solved} solved */
function working({ status, steps }) {
  if (!steps) return [sentence("A square this large comes with no working.")];
  if (steps.length === 0 && status === "timeout") return [sentence("Time ran out before the working was ready.")];
  return titledList("The working", "ol", steps.map(({ explanation }) => explanation));
}

/**
 * @param {Solved} solved one with at least one solution
 * @param {Findings} findings
 */
export function reportAnswer(solved, { subject, clues, notation }) {
  const given = clues.map((clue) => (clue === null ? null : notation.given(clue)));
  const cells = solved.solutions[0].flat().map((number, index) => (number === clues[index] ? given[index] : notation.result(number ?? "")));
  const drawing = subject.draw(`The finished ${subject.noun}`, cells, { clues: given });
  return [...howMany(solved), ...discoveries(solved, notation), drawing, ...working(solved)];
}
