// The user's square, typed into boxes or pasted. Either way the server reads it as text.

import { byId, find, make } from "../shared/dom.js";
import { capital, place, size } from "../shared/words.js";
import { announceEdit, readTable, setBox, writeTable } from "./table-field.js";

const ORDERS = [3, 4, 5, 6, 7, 8];
/** It also keeps the cells that a smaller size leaves out. */
const FIELD = "square-cells";

const source = find("source", HTMLSelectElement);
const orderField = find("order", HTMLSelectElement);
const text = find("text", HTMLTextAreaElement);

/** @type {HTMLInputElement[][]} */
let boxes = [];

export const isTyped = () => source.value === "typed";

export const typedOrder = () => Number(orderField.value);

/**
 * @template T
 * @param {number} order
 * @param {(row: number, col: number) => T} cell
 */
const gridOf = (order, cell) => Array.from({ length: order }, (_, row) => Array.from({ length: order }, (_, col) => cell(row, col)));

function keepBoxes() {
  const kept = readTable(FIELD);
  writeTable(FIELD, gridOf(Math.max(...ORDERS), (row, col) => boxes[row]?.[col]?.value ?? kept[row]?.[col] ?? ""));
}

export function showEntry() {
  const [order, kept] = [typedOrder(), readTable(FIELD)];
  if (boxes.length !== order) {
    boxes = gridOf(order, (row, col) => make("input", { "aria-label": capital(place([row, col])) }));
    byId("boxes").style.setProperty("--order", String(order));
    byId("boxes").replaceChildren(...boxes.flat());
  }
  gridOf(order, (row, col) => setBox(boxes[row][col], kept[row]?.[col]));
}

export function enteredText() {
  if (!isTyped()) return text.value;
  return boxes.map((row) => row.map((box) => box.value.trim() || "_").join("\t")).join("\n");
}

/** A whole square pasted into one box goes to the text field instead. @param {ClipboardEvent} event */
function divertPaste(event) {
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (!/[\n\t;]/.test(pasted.trim())) return;
  event.preventDefault();
  source.value = "pasted";
  text.value = pasted;
  announceEdit(text);
  text.focus();
}

export function setUpEntry() {
  orderField.append(...ORDERS.map((order) => make("option", { value: String(order) }, size(order))));
  byId("boxes").addEventListener("input", keepBoxes);
  byId("boxes").addEventListener("paste", divertPaste);
}
