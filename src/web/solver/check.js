// A reply from /validate, in words.

/** @import { Cell, Exact, Grid } from "../shared/api.js" */
/** @import { Totals } from "./square.js" */
/** @import { Suggestion } from "./suggestions.js" */
import { numeral } from "../shared/words.js";
import { figure, sentence, titledList, verdict } from "./report.js";
import { reportSuggestions } from "./suggestions.js";

/**
 * @typedef {object} Checked
 * @property {Grid} grid
 * @property {boolean} valid
 * @property {boolean} complete
 * @property {boolean} magic
 * @property {boolean} distinct
 * @property {boolean} normal
 * @property {Exact | null} sum
 * @property {Totals} lines
 * @property {string[]} properties
 * @property {number | null} [frenicle_index]
 * @property {{ message: string, cells: Cell[] }[]} problems
 * @property {number} problem_count
 * @property {Suggestion[]} [suggestions]
 */

/** @type {Record<string, string>} */
const PROPERTIES = {
  pandiagonal: "Pandiagonal: the broken diagonals make the total too.",
  associative: "Associative: all pairs of opposite cells have one sum.",
  ultramagic: "Ultramagic: it is both pandiagonal and associative.",
  "most-perfect": "Most-perfect: all 2×2 blocks have one sum, as do all pairs half a diagonal apart.",
  bordered: "Bordered: it stays magic as each outer ring is taken off.",
  franklin: "Franklin: bent diagonals make the total, and half lines make half of it.",
  bimagic: "Bimagic: it stays magic when every number is squared.",
  trimagic: "Trimagic: it stays magic when every number is cubed.",
  prime: "Every number is prime.",
};

/** @param {Checked} checked */
function headline({ valid, complete, magic, problems }) {
  if (valid) return magic ? "Yes, it is magic" : "Yes, it is semi-magic";
  if (complete) return magic ? "The totals match, but a rule is broken" : "No, it is not magic";
  return problems.length > 0 ? "Something is already wrong" : "Unfinished, with no slip so far";
}

/** @param {Checked} checked */
function factsAbout({ grid, complete, distinct, normal, properties, frenicle_index: index }) {
  const facts = properties.map((name) => PROPERTIES[name] ?? name);
  if (normal) facts.unshift(`It holds each of 1 to ${grid.length ** 2} once.`);
  if (complete && !distinct) facts.unshift("Some of its numbers repeat.");
  if (index) facts.push(`It is number ${index} in Frénicle’s list of the 880 squares of order 4.`);
  return facts;
}

/** @param {Checked} checked */
export function reportCheck(checked) {
  const { grid, valid, sum, lines, problems, problem_count: count, suggestions = [] } = checked;
  const unlisted = count > problems.length ? [`And ${count - problems.length} more.`] : [];
  return [
    verdict(headline(checked)),
    ...(valid ? [sentence(`The total is ${numeral(sum)}.`)] : []),
    figure("Your square and its totals", grid, { totals: lines, marked: problems.flatMap(({ cells }) => cells) }),
    ...titledList("What is wrong", "ul", [...problems.map(({ message }) => message), ...unlisted]),
    ...reportSuggestions(suggestions),
    ...titledList("Worth knowing", "ul", factsAbout(checked)),
  ];
}
