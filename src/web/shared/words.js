// Numbers, dates and places as people read them.

/** @import { Cell, Exact } from "./api.js" */

/** @param {Exact | null} number */
export const numeral = (number) => String(number ?? "").replaceAll("-", "−");

/** @param {number} order */
export const size = (order) => `${order}×${order}`;

/** @param {Cell | number} cell of a square, or of a figure */
export const place = (cell) => (typeof cell === "number" ? `cell ${cell + 1}` : `row ${cell[0] + 1}, column ${cell[1] + 1}`);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * A date with its month by name, so that it cannot be misread.
 * @param {string} date as 2025-03-04
 * @param {Intl.DateTimeFormatOptions} [parts]
 * @param {string} [locale]
 */
export function dateInWords(date, parts = { dateStyle: "long" }, locale = "en-GB") {
  return new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

/** @param {number} seconds */
export function duration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, "0")).join(":");
}
