// Asks the API all that the verdict on the form's square or figure needs.

/** @import { Cell, Cells, Exact, Grid } from "../shared/api.js" */
/** @import { Fields } from "../shared/form.js" */
/** @import { Checked } from "./check.js" */
/** @import { Notation } from "./notation.js" */
/** @import { Solved } from "./solution.js" */
/** @import { Totals } from "./square.js" */
import { address, ApiError, ask, BUSY } from "../shared/api.js";
import { enteredText, isTyped } from "./entry.js";
import { enteredFigure, isFigure } from "./figure-entry.js";
import { drawFigure } from "./figure.js";
import { notationOf } from "./notation.js";
import { chosenRules } from "./rules.js";
import { drawSquare } from "./square.js";

/** @typedef {Cell | number} Place in a square, or in a figure */
/** @typedef {{ clues?: Cells, marked?: number[], outlined?: number[], totals?: Totals }} Marks on cells in reading order */

/**
 * What differs between a square and a figure.
 * @typedef {object} Subject
 * @property {string} noun
 * @property {string} routes where /validate and /solve are
 * @property {Fields} query
 * @property {string} body
 * @property {(label: string, cells: Cells, marks: Marks) => Node} draw
 */

/**
 * @typedef {object} Findings
 * @property {Subject} subject
 * @property {Cells} clues in reading order
 * @property {Notation} notation
 * @property {Checked} checked
 * @property {Solved} [solved] unless the check has settled all that was asked
 * @property {string[]} warnings
 */

/** The API gives the working up to this many cells. */
const MOST_EXPLAINED = 144;
/** The other warnings are about a table's labels and margins, which boxes do not have. */
const WARNINGS_FOR_BOXES = ["repeated-letter", "thousands-mark"];

/** @returns {Promise<Subject>} */
async function enteredSubject() {
  if (!isFigure()) {
    if (enteredText().trim() === "") throw new ApiError("There is no square yet. Paste one, with a row on each line.");
    return { noun: "square", routes: "", query: {}, body: enteredText(), draw: drawSquare };
  }
  const { layout, cells } = await enteredFigure();
  const [{ figure }, body] = [layout, JSON.stringify({ cells })];
  return { noun: figure, routes: "/figures", query: { figure }, body, draw: (...parts) => drawFigure(layout, ...parts) };
}

/**
 * The numbers among the rules.
 * @param {Checked["rules"]} rules
 * @returns {(Exact | null | undefined)[]}
 */
const numbersOf = ({ sum, product, values, groups = [] }) =>
  [sum, product, ...(Array.isArray(values) ? values : []), ...groups.map((group) => group.sum ?? group.product)];

/**
 * A check stands even if the search after it is refused or lost.
 * @param {unknown} error
 * @returns {Solved}
 */
function undecided(error) {
  if (!(error instanceof ApiError)) throw error;
  return { status: "timeout", solutions: [], unique: null, explanation: error.message };
}

/**
 * @param {boolean} wantsAnswer or else only whether there is one
 * @returns {Promise<Findings>}
 */
export async function inquire(wantsAnswer) {
  const [{ minimize = "false", ...rules }, isPasted] = [chosenRules(), !isFigure() && !isTyped()];
  const subject = await enteredSubject();
  /** @type {(route: string, options?: Fields) => Promise<any>} */
  const call = (route, options) => ask(address(subject.routes + route, { ...subject.query, ...rules, ...options }), subject.body);

  /** @type {Checked & { grid?: Grid, cells?: Cells }} */
  const checked = await call("/validate");
  const clues = checked.grid?.flat() ?? checked.cells;
  if (!clues) throw new ApiError(BUSY);

  let solved;
  if (wantsAnswer) {
    solved = await call("/solve", { minimize, max_solutions: "2", explain: String(clues.length <= MOST_EXPLAINED) });
  } else if (!checked.complete && checked.problem_count === 0) {
    solved = await call("/solve").catch(undecided);
  }

  const givens = [...clues, ...numbersOf(checked.rules)].flatMap((number) => number ?? []);
  const notation = notationOf([subject.body, ...Object.values(rules)].join("\n"), givens);
  const warnings = (checked.warnings ?? []).filter(({ code }) => isPasted || WARNINGS_FOR_BOXES.includes(code));
  return { subject, clues, notation, checked, solved, warnings: warnings.map(({ message }) => message) };
}
