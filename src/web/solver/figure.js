// A triangle, a vee or a star: something in each cell, joined by the lines.

/** @import { Cells, Exact } from "../shared/api.js" */
/** @import { Marks } from "./inquiry.js" */
import { make } from "../shared/dom.js";
import { capital, numeral, place } from "../shared/words.js";

/**
 * @typedef {object} Layout as /figures/{figure} gives it
 * @property {string} figure
 * @property {number} order
 * @property {number[][]} lines
 * @property {[x: Exact, y: Exact][]} points
 */

const SVG = "http://www.w3.org/2000/svg";
/** The room round the outermost centres, where neighbours are 1 apart. */
const RIM = 0.5;

/**
 * @param {Layout} layout
 * @param {HTMLElement[]} contents one for each cell
 */
export function layOut({ lines, points: exact }, contents) {
  const points = exact.map((point) => point.map(Number));
  const [width, height] = [0, 1].map((axis) => Math.max(...points.map((point) => point[axis])) + 2 * RIM);
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", `${-RIM} ${-RIM} ${width} ${height}`);
  drawing.setAttribute("aria-hidden", "true");
  const path = drawing.appendChild(document.createElementNS(SVG, "path"));
  path.setAttribute("d", lines.map((line) => `M${line.map((cell) => points[cell]).join("L")}`).join(""));
  const cells = points.map(([x, y], index) => {
    // The reasons and the working call each cell by its number.
    const cell = make("div", { class: "cell" }, contents[index], make("small", { "aria-hidden": "true" }, String(index + 1)));
    cell.style.left = `${(100 * (x + RIM)) / width}%`;
    cell.style.top = `${(100 * (y + RIM)) / height}%`;
    return cell;
  });
  const whole = make("div", { class: "figure" }, drawing, ...cells);
  whole.style.setProperty("--across", String(width));
  return whole;
}

/**
 * A figure that is only read.
 * @param {Layout} layout
 * @param {string} label
 * @param {Cells} cells
 * @param {Marks} marks cells that differ from its clues are drawn as found
 */
export function drawFigure(layout, label, cells, { clues = cells, marked = [], outlined = [] }) {
  const contents = cells.map((number, index) => {
    const name = make("span", { class: "unseen" }, `${capital(place(index))}: `);
    const content = make("div", { class: "number" }, name, make("span", {}, numeral(number)));
    content.classList.toggle("found", clues[index] !== number);
    content.classList.toggle("marked", marked.includes(index));
    content.classList.toggle("outlined", outlined.includes(index));
    return content;
  });
  return make("div", { role: "group", "aria-label": label }, layOut(layout, contents));
}
