// A reply from /validate or /figures/validate, in words.

/** @import { Exact } from "../shared/api.js" */
/** @import { Place } from "./inquiry.js" */
/** @import { Totals } from "./square.js" */
/** @import { Suggestion } from "./suggestions.js" */
import { numeral } from "../shared/words.js";

/** @typedef {{ cell: Place, should_be: Exact }} Misprint */
/** @typedef {{ sum?: Exact | null, product?: Exact | null }} Total */

/**
 * @typedef {object} Checked
 * @property {boolean} valid
 * @property {boolean} complete
 * @property {Exact | null} sum
 * @property {{ code: string, message: string, cells: Place[] }[]} problems
 * @property {number} problem_count
 * @property {Misprint[]} [misprints]
 * @property {Suggestion[]} [suggestions]
 * @property {{ code: string, message: string }[]} [warnings]
 * @property {Total & { kind?: string, operation?: string, values: unknown, groups?: Total[] }} rules
 * @property {Exact[]} [totals] of a figure's lines. The rest are a square's.
 * @property {Totals} [lines]
 * @property {boolean} [magic]
 * @property {boolean} [distinct]
 * @property {boolean} [normal]
 * @property {Exact | null} [product]
 * @property {string[]} [properties]
 * @property {number | null} [frenicle_index]
 * @property {number} [dudeney_type]
 * @property {Record<string, Exact>} [unknowns]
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
  heterosquare: "Heterosquare: its rows, columns and diagonals all have different sums.",
  antimagic: "Antimagic: the sums of its rows, columns and diagonals are consecutive numbers.",
};

/** @param {Checked} checked one with no gaps */
export function headlineWhenFull({ valid, totals, magic = new Set(totals).size === 1, properties = [], rules, unknowns = {} }) {
  const multiplies = rules.operation === "product";
  if (valid && multiplies) return "Yes, the products match";
  if (valid) return `Yes, it is ${magic ? "magic" : rules.kind === "franklin" ? "a Franklin square" : "semi-magic"}`;
  if (Object.keys(unknowns).length > 0) return "It depends on the letters";
  const totalsMatch = multiplies ? properties.includes("multiplicative") : magic;
  return totalsMatch ? "The totals match, but a rule is broken" : "No, it is not magic";
}

/**
 * @param {Checked} checked one with no gaps
 * @param {number} cellCount
 */
export function factsAbout(checked, cellCount) {
  const { distinct, normal, problems, properties = [], product, frenicle_index: index, dudeney_type: type } = checked;
  const multiplicative = `Multiplicative: its rows, columns and diagonals all multiply to ${numeral(product ?? "one number")}.`;
  const facts = properties.map((name) => (name === "multiplicative" ? multiplicative : (PROPERTIES[name] ?? name)));
  if (normal) facts.unshift(`It holds each of 1 to ${cellCount} once.`);
  if (distinct === false && !problems.some(({ code }) => code === "repeated-value")) facts.unshift("Some of its numbers repeat.");
  if (index) facts.push(`It is number ${index} in Frénicle’s list of the 880 squares of order 4.`);
  if (type) facts.push(`It is of Dudeney’s type ${type}, going by where the pairs that make 17 lie.`);
  return facts;
}
