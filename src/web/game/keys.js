// What keys mean: moving about a grid, and digits that may make one number.

const SECOND_DIGIT_MS = 1200;

/**
 * Where a key leads in a grid numbered in reading order, if it is a key that moves.
 * The result may lie past the last row.
 * @param {string} key
 * @param {number} index
 * @param {number} columns
 */
export function moved(key, index, columns) {
  const col = index % columns;
  switch (key) {
    case "ArrowLeft":
      return col > 0 ? index - 1 : index;
    case "ArrowRight":
      return col < columns - 1 ? index + 1 : index;
    case "ArrowUp":
      return index >= columns ? index - columns : index;
    case "ArrowDown":
      return index + columns;
    case "Home":
      return index - col;
    case "End":
      return index - col + columns - 1;
    default:
      return undefined;
  }
}

/** Holds a first digit back, so that typing 16 does not move the 1 from its cell on the way. */
export class Digits {
  pending = "";
  #timer = 0;
  #enter;

  /** @param {(number: number) => void} enter */
  constructor(enter) {
    this.#enter = enter;
  }

  /**
   * @param {string} digit
   * @param {number} largest
   */
  type(digit, largest) {
    const joined = Number(this.pending + digit);
    if (joined > largest) this.flush();
    const number = joined > largest ? Number(digit) : joined;
    this.cancel();
    if (number === 0) return;
    if (number * 10 > largest) return this.#enter(number);
    this.pending = digit;
    this.#timer = setTimeout(() => this.flush(), SECOND_DIGIT_MS);
  }

  /** Takes the waiting digit, if any, as the whole number. */
  flush() {
    const digit = this.pending;
    this.cancel();
    if (digit) this.#enter(Number(digit));
  }

  cancel() {
    clearTimeout(this.#timer);
    this.pending = "";
  }
}
