// Boxes that come and go keep their contents in one hidden field, and so in the page's address.

import { find } from "../shared/dom.js";

/** @param {string} id */
export function readTable(id) {
  const { value } = find(id, HTMLInputElement);
  return value === "" ? [] : value.split("\n").map((row) => row.split("\t"));
}

/**
 * @param {string} id
 * @param {string[][]} rows
 */
export function writeTable(id, rows) {
  const lines = rows.map((row) => row.map((cell) => cell.replaceAll("\t", " ")).join("\t"));
  find(id, HTMLInputElement).value = lines.map((line) => line.replace(/\t+$/, "")).join("\n").replace(/\n+$/, "");
}

/**
 * Leaves an unchanged box alone, so that its caret stays.
 * @param {HTMLInputElement} box
 * @param {string} [text]
 */
export function setBox(box, text = "") {
  if (box.value !== text) box.value = text;
}

/** Tells the form of an edit that was not typed into one of its fields. @param {Element} part */
export const announceEdit = (part) => part.dispatchEvent(new Event("input", { bubbles: true }));
