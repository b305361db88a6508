// A square that is only read.

/** @import { Cells, Exact } from "../shared/api.js" */
/** @import { Marks } from "./inquiry.js" */
import { make } from "../shared/dom.js";
import { numeral } from "../shared/words.js";

/** @typedef {{ rows: Exact[], cols: Exact[], diagonals: Exact[] }} Totals */

/** A table of a larger order would stall the page. */
const LARGEST_DRAWN = 40;

/**
 * @param {Exact | null} total
 * @param {string} [line]
 */
function totalCell(total, line) {
  const name = line ? [make("span", { class: "unseen" }, `${line} total `)] : [];
  return make("td", { class: "sum" }, ...name, numeral(total));
}

/**
 * A square as a table, or as text to copy if it is large.
 * @param {string} label
 * @param {Cells} numbers
 * @param {Marks} marks numbers that differ from its clues are drawn as found
 */
export function drawSquare(label, numbers, { clues = numbers, marked = [], outlined = [], totals }) {
  const order = Math.sqrt(numbers.length);
  /** @type {<T>(cells: T[]) => T[][]} */
  const inRows = (cells) => Array.from({ length: order }, (_, row) => cells.slice(row * order, (row + 1) * order));
  if (order > LARGEST_DRAWN) {
    const text = inRows(numbers).map((row) => row.map((number) => number ?? "_").join("\t")).join("\n");
    return make("textarea", { "aria-label": label, rows: "12", wrap: "off", readonly: "" }, text);
  }
  const rows = inRows(
    numbers.map((number, index) => {
      const cell = make("td", {}, numeral(number));
      cell.classList.toggle("found", clues[index] !== number);
      cell.classList.toggle("marked", marked.includes(index));
      cell.classList.toggle("outlined", outlined.includes(index));
      return cell;
    }),
  );
  if (totals) {
    rows.forEach((cells, row) => {
      cells.unshift(totalCell(null));
      cells.push(totalCell(totals.rows[row], "Row"));
    });
    const [falling, rising] = totals.diagonals.map((total) => totalCell(total, "Diagonal"));
    rows.push([rising, ...totals.cols.map((total) => totalCell(total, "Column")), falling]);
  }
  const table = make("table", {}, make("tbody", {}, ...rows.map((cells) => make("tr", {}, ...cells))));
  table.style.setProperty("--order", String(order));
  // A wide square scrolls, which a keyboard can do only if it takes focus.
  return make("div", { class: "square", role: "group", "aria-label": label, tabindex: "0" }, table);
}
