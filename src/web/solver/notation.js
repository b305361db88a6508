// Writes the API's numbers as the pupil wrote theirs, by the same rules as the sentences of the working.

/** @import { Exact } from "../shared/api.js" */

/**
 * @typedef {object} Notation
 * @property {(number: Exact) => string} given for a number of the question, which keeps its own digits
 * @property {(number: Exact) => string} result for one worked out, with the question's places or denominator
 */

const CURRENCY = /([£$€¥₹])[ −–-]*[.\d]|\d ?([£$€¥₹])/;
const MIXED = /(?<![\d/.])(\d+) +(\d+)[/⁄](\d+)/g;
const ONE_SIGN_FRACTION = /[¼-¾⅓-⅞]/g;
const DECIMAL = /^(-?)(\d+)(?:\.(\d+))?$/;
const FRACTION = /^(-?)(\d+)\/(\d+)$/;

/**
 * In pasted text `1 1/2` may be two cells, so it counts only if the API has read 3/2.
 * @param {string} typed
 * @param {string[]} fractions
 */
function hasMixedNumber(typed, fractions) {
  const read = new Set(fractions.map((fraction) => fraction.replace("-", "")));
  const spelled = typed.replace(ONE_SIGN_FRACTION, (sign) => ` ${sign.normalize("NFKC")}`);
  const improper = (/** @type {string[]} */ [, whole, above, below]) => `${BigInt(whole) * BigInt(below) + BigInt(above)}/${below}`;
  return [...spelled.matchAll(MIXED)].some((match) => read.has(improper(match)));
}

/**
 * @param {string} number
 * @param {number} places the fewest to show
 * @param {string} currency
 */
function asDecimal(number, places, currency) {
  const [, sign, whole, part = ""] = number.match(DECIMAL) ?? [];
  if (whole === undefined) return number;
  const digits = part.padEnd(places, "0");
  return `${sign}${currency}${whole}${digits && "."}${currency && digits.length === 1 ? `${digits}0` : digits}`;
}

/**
 * @param {string} number
 * @param {bigint} denominator to show it over, where it can be
 * @param {boolean} isMixed
 */
function asFraction(number, denominator, isMixed) {
  const [, sign, ...terms] = number.match(FRACTION) ?? [];
  if (sign === undefined) return number;
  const factor = denominator % BigInt(terms[1]) === 0n ? denominator / BigInt(terms[1]) : 1n;
  const [above, below] = terms.map((term) => BigInt(term) * factor);
  if (!isMixed || above < below) return `${sign}${above}/${below}`;
  return `${sign}${above / below}${above % below === 0n ? "" : ` ${above % below}/${below}`}`;
}

/**
 * @param {string} typed all that the pupil typed, which alone has the currency and the mixed numbers
 * @param {Exact[]} givens the question's numbers as the API read them
 * @returns {Notation}
 */
export function notationOf(typed, givens) {
  const texts = givens.map(String);
  const fractions = texts.filter((text) => FRACTION.test(text));
  if (fractions.length > 0) {
    const denominators = new Set(fractions.map((fraction) => BigInt(fraction.split("/")[1])));
    const [shared, isMixed] = [denominators.size === 1 ? [...denominators][0] : 1n, hasMixedNumber(typed, fractions)];
    return { given: (number) => asFraction(String(number), 1n, isMixed), result: (number) => asFraction(String(number), shared, isMixed) };
  }
  const [, before, after] = typed.match(CURRENCY) ?? [];
  const currency = before ?? after ?? "";
  const places = texts.reduce((most, text) => Math.max(most, text.match(DECIMAL)?.[3]?.length ?? 0), 0);
  return { given: (number) => asDecimal(String(number), 0, currency), result: (number) => asDecimal(String(number), places, currency) };
}
