// A list of numbers as people type it, where a comma or a space may also be part of a number.

import { ApiError } from "../shared/api.js";

const WHOLE_BEFORE_FRACTION = /(?<![\d./⁄])([1-9]\d*) +(?=(\d+)[/⁄](\d+)|[¼-¾⅓-⅞])/g;
/** Stands for the space within a mixed number while the list is split at the others. */
const JOINER = "\0";
const THOUSANDS = /^\D*[1-9]\d{0,2},\d{3}(\.\d+)?\D*$/;
const DECIMAL_COMMA = /^\D*\d+,\d+\D*$/;
const STARTS_AS_NUMBER = /^[^\p{L}{["]*\p{N}/u;

/** `1 1/2` is one number, but `1 3/2` is two. @param {string} text */
const withMixedJoined = (text) =>
  text.replace(WHOLE_BEFORE_FRACTION, (both, whole, above = 0, below = 1) => (Number(above) < Number(below) ? whole + JOINER : both));

/** `7,5` is one number, but `7,5,3` is three. @param {string} word */
function splitAtCommas(word) {
  const [thousands, decimals] = word.match(THOUSANDS) ?? [];
  if (decimals) return [word.replace(",", "")];
  if (thousands) throw new ApiError(`\`values\`: "${word}" may hold decimals or thousands. Write it with no comma.`);
  return DECIMAL_COMMA.test(word) ? [word.replace(",", ".")] : word.split(",");
}

/**
 * The numbers, none with a comma in it.
 * @param {string} text
 */
export function numbersIn(text) {
  const words = withMixedJoined(text).split(/[\s;]+/).map((word) => word.replace(/^,|,$/g, ""));
  const numbers = words.flatMap(splitAtCommas).filter(Boolean).map((number) => number.replace(JOINER, " "));
  // The API would take such a word for the name of a rule.
  const stray = numbers.length === 0 ? text : numbers.find((number) => !STARTS_AS_NUMBER.test(number));
  if (stray) throw new ApiError(`\`values\`: "${stray}" is not a number. Write out every number of the list.`);
  return numbers;
}
