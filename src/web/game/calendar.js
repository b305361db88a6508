// Dates by the player's own clock, written as 2025-03-04.

/** @param {number} utcTime */
const dateAt = (utcTime) => new Date(utcTime).toISOString().slice(0, 10);

export function today() {
  const now = new Date();
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/**
 * Counts in UTC, where no day is made longer or shorter by daylight saving.
 * @param {string} date
 * @param {number} days
 */
export const daysBefore = (date, days) => dateAt(Date.parse(date) - days * 86_400_000);
