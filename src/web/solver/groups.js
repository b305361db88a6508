// Extra groups of cells, each picked on a small copy of the square.

/** @import { Cell } from "../shared/api.js" */
import { byId, make } from "../shared/dom.js";
import { capital, place } from "../shared/words.js";
import { typedOrder } from "./entry.js";
import { announceEdit, readTable, writeTable } from "./table-field.js";

/** @typedef {{ picked: Set<string>, total: string }} Group */

/** A row for each group: a word that keeps an empty group's row, its total, and its cells. */
const FIELD = "group-cells";

/** @type {Group[]} */
let groups = [];
/** The order and the rows that are on show. Drawing them again would take the focus away. */
let drawn = "";

const wanted = () => JSON.stringify([typedOrder(), readTable(FIELD)]);

/** @returns {Cell[]} */
function cells() {
  const order = typedOrder();
  return Array.from({ length: order ** 2 }, (_, index) => [Math.floor(index / order), index % order]);
}

const keep = () => writeTable(FIELD, groups.map(({ picked, total }) => ["group", total, ...picked]));

/** @param {Group[]} changed */
function setGroups(changed) {
  groups = changed;
  keep();
  announceEdit(byId(FIELD));
}

/** @param {Group} group */
function picker({ picked }) {
  const boxes = cells().map((cell) => {
    const box = make("input", { type: "checkbox", "aria-label": capital(place(cell)) });
    box.checked = picked.has(String(cell));
    box.addEventListener("input", () => (box.checked ? picked.add(String(cell)) : picked.delete(String(cell))));
    return box;
  });
  const grid = make("div", { class: "picker" }, ...boxes);
  grid.style.setProperty("--order", String(typedOrder()));
  return grid;
}

/**
 * @param {Group} group
 * @param {number} index
 */
function drawGroup(group, index) {
  const total = make("input", { placeholder: "Same as a line", value: group.total });
  total.addEventListener("input", () => (group.total = total.value.trim()));
  const remove = make("button", { type: "button" }, "Remove");
  remove.addEventListener("click", () => {
    setGroups(groups.filter((other) => other !== group));
    byId("add-group").focus();
  });
  const legend = make("legend", {}, `Group ${index + 1}: pick its cells`);
  return make("fieldset", { class: "row group" }, legend, picker(group), make("div", { class: "stack" }, make("label", {}, "Their total", total), remove));
}

export function showGroups() {
  if (drawn === wanted()) return;
  drawn = wanted();
  groups = readTable(FIELD).map(([, total = "", ...picked]) => ({ picked: new Set(picked), total }));
  byId("groups").replaceChildren(...groups.map(drawGroup));
}

/** Each group's cells within the square, and its total if it has one. */
export const chosenGroups = () =>
  groups.map(({ picked, total }) => ({ cells: cells().filter((cell) => picked.has(String(cell))), total }));

export function setUpGroups() {
  byId("groups").addEventListener("input", () => {
    keep();
    drawn = wanted();
  });
  byId("add-group").addEventListener("click", () => {
    setGroups([...groups, { picked: new Set(), total: "" }]);
    byId("groups").lastElementChild?.querySelector("input")?.focus();
  });
}
