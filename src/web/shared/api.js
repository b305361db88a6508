// Calls to the public API.

/** @typedef {number | string} Exact a string wherever a JavaScript number would not print the same */
/** @typedef {(Exact | null)[]} Cells a row, or all the cells of a figure */
/** @typedef {Cells[]} Grid */
/** @typedef {[row: number, col: number]} Cell */

/** Longer than any search that the pages ask for. */
const PATIENCE_MS = 30_000;
const REFUSALS = [400, 404, 422];
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** What to say when a search has run out of time. */
export const BUSY = "The server is busy. Try again in a moment.";

/** A request that got no answer, with a message fit to show. */
export class ApiError extends Error {
  /** Whether the request itself is at fault, so that sending it again cannot help. */
  isRefusal = false;
  /** The API's name for the fault, if it gave one. */
  code = "";
}

/**
 * Reads JSON without rounding: a number such as 0.50 or 2⁶⁴ is kept as its text.
 * @param {string} json
 */
function parseExact(json) {
  const survives = (/** @type {string} */ token) => token.startsWith('"') || String(Number(token)) === token;
  return JSON.parse(json.replace(STRING_OR_NUMBER, (token) => (survives(token) ? token : `"${token}"`)));
}

/**
 * @param {string} path
 * @param {Record<string, string>} query
 */
export const address = (path, query) => `${path}?${new URLSearchParams(query)}`;

/**
 * @param {string} url
 * @param {string} [body] makes the request a POST
 */
export async function fetchFile(url, body) {
  let response, content;
  try {
    const method = body === undefined ? "GET" : "POST";
    response = await fetch(url, { method, body, signal: AbortSignal.timeout(PATIENCE_MS) });
    content = await response.blob();
  } catch (cause) {
    throw new ApiError("The server cannot be reached. Check your connection and try again.", { cause });
  }
  if (response.ok) return content;
  if (content.type.startsWith("application/problem+json")) {
    const { detail, code } = JSON.parse(await content.text());
    throw Object.assign(new ApiError(detail), { code, isRefusal: REFUSALS.includes(response.status) });
  }
  throw new ApiError(`The server is having trouble (error ${response.status}). Try again in a moment.`);
}

/**
 * @param {string} url
 * @param {string} [body]
 * @returns {Promise<any>} the reply, whose shape the caller declares
 */
export async function ask(url, body) {
  return parseExact(await (await fetchFile(url, body)).text());
}
