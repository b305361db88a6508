// One puzzle being played: its position, undo history, time and hints.

/** @import { Position } from "./position.js" */
/** @import { Puzzle } from "./puzzles.js" */
import { isPosition, isSolved, opening } from "./position.js";
import { isCount, Slot } from "./store.js";

/** @type {(left: Position, right: Position) => boolean} */
const same = (left, right) => JSON.stringify(left) === JSON.stringify(right);

export class Round {
  /** @type {Position[]} */
  #history = [];
  #position;
  #seconds;
  #hints;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    const name = puzzle.id ?? "blank";
    const clues = puzzle.grid.flat();
    this.puzzle = puzzle;
    this.clues = clues;
    this.#position = new Slot(`position:${name}`, (stored) => isPosition(stored, clues));
    this.#seconds = new Slot(`seconds:${name}`, isCount);
    this.#hints = new Slot(`hints:${name}`, isCount);
    this.position = this.#position.read() ?? opening(clues);
  }

  get solved() {
    return isSolved(this.position, this.puzzle.sum);
  }

  get untouched() {
    return same(this.position, opening(this.clues));
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  get seconds() {
    return this.#seconds.read() ?? 0;
  }

  set seconds(seconds) {
    this.#seconds.write(seconds);
  }

  get hints() {
    return this.#hints.read() ?? 0;
  }

  set hints(hints) {
    this.#hints.write(hints);
  }

  /** @param {Position} position */
  move(position) {
    if (same(position, this.position)) return;
    this.#history.push(this.position);
    this.#settle(position);
  }

  undo() {
    this.#settle(this.#history.pop() ?? this.position);
  }

  /** Clears the board. The time and hints so far still count, unless the puzzle was finished. */
  restart() {
    const finished = this.solved;
    this.move(opening(this.clues));
    if (!finished) return;
    this.#history = [];
    this.seconds = 0;
    this.hints = 0;
  }

  /** Takes up moves made in another tab, and says whether there were any. */
  catchUp() {
    const stored = this.#position.read();
    if (!stored || same(stored, this.position)) return false;
    this.position = stored;
    this.#history = [];
    return true;
  }

  /** @param {Position} position */
  #settle(position) {
    this.position = position;
    this.#position.write(position);
  }
}
