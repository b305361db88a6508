// Playing a round: turns the player's actions into moves, and shows the result.

/** @import { Spotlight } from "./board.js" */
/** @import { Hint } from "./hints.js" */
/** @import { Round } from "./round.js" */
import { byId } from "../shared/dom.js";
import { LatestRequest } from "../shared/latest-request.js";
import { duration } from "../shared/words.js";
import { Board, describeLine } from "./board.js";
import { showCaptions } from "./captions.js";
import { fetchHint } from "./hints.js";
import { Digits, moved } from "./keys.js";
import { Pad } from "./pad.js";
import { erased, linesOf, pencilled, placed } from "./position.js";
import { recordWin } from "./records.js";

/** @param {string} words shown beside the board, and spoken */
const say = (words) => (byId("message").textContent = words);

/** @param {string} words for what only the eye would notice otherwise */
const speak = (words) => (byId("spoken").textContent = words);

export class Controller {
  #selected;
  #noting = false;
  /** @type {Spotlight | undefined} */
  #spotlight;
  #digits = new Digits((number) => this.#enter(number));
  #hinting = new LatestRequest(byId("hint"), say);
  #board;
  #pad;
  #onChange;

  /**
   * @param {Round} round
   * @param {() => void} onChange is called after each move
   */
  constructor(round, onChange) {
    this.round = round;
    this.#onChange = onChange;
    // A daily may have been solved before its day, through a link from further east.
    if (round.solved) recordWin(round);
    this.#selected = Math.max(0, round.position.cells.indexOf(null));
    this.#board = new Board(round, (cell) => this.#select(cell));
    this.#pad = new Pad(round, (number) => {
      this.#digits.cancel();
      this.#enter(number);
    });
    say(round.solved ? "" : `Pick a cell, then a number from 1 to ${round.clues.length}.`);
    this.#show();
  }

  /** Ends whatever is under way, before another round starts. */
  leave() {
    this.#digits.flush();
    this.#hinting.drop();
  }

  focus() {
    this.#board.focus(this.#selected);
  }

  /** Counts a second of play. */
  tick() {
    if (this.round.solved) return;
    this.round.seconds++;
    byId("clock").textContent = duration(this.round.seconds);
  }

  catchUp() {
    if (this.round.catchUp()) this.#changed("");
    else this.#show();
  }

  /**
   * @param {string} key
   * @returns {boolean} whether the key moves the selection
   */
  step(key) {
    const cell = moved(key, this.#selected, this.round.puzzle.order);
    if (cell !== undefined) this.#board.focus(cell < this.round.clues.length ? cell : this.#selected);
    return cell !== undefined;
  }

  /** @param {string} digit */
  type(digit) {
    if (!this.#isOpen()) return;
    this.#digits.type(digit, this.round.clues.length);
    this.#show();
  }

  finishTyping() {
    this.#digits.flush();
  }

  toggleNotes() {
    this.#digits.flush();
    this.#noting = !this.#noting;
    speak(this.#noting ? "Notes on." : "Notes off.");
    this.#show();
  }

  erase() {
    this.#digits.cancel();
    if (!this.#isOpen()) return;
    this.round.move(erased(this.round.position, this.#selected));
    this.#changed("Erased.");
  }

  undo() {
    this.#digits.flush();
    if (this.round.solved || !this.round.canUndo) return;
    this.round.undo();
    this.#changed("Undone.");
  }

  restart() {
    this.#digits.cancel();
    this.round.restart();
    this.#changed("The board is cleared.");
  }

  hint() {
    this.#digits.flush();
    if (!this.round.solved) this.#hinting.run(fetchHint(this.round), (hint) => this.#follow(hint));
  }

  /** @param {Hint} hint */
  #follow({ words, helps, spotlight, number }) {
    this.#digits.cancel();
    if (helps) this.round.hints++;
    if (spotlight) this.#selected = spotlight.cell;
    if (byId("board").contains(document.activeElement)) this.focus();
    if (number !== undefined) this.#place(number);
    this.#spotlight = spotlight;
    say(words);
    this.#show();
    byId("message").scrollIntoView({ block: "nearest" });
  }

  /** @param {number} cell */
  #select(cell) {
    if (cell === this.#selected) return;
    this.#digits.flush();
    this.#selected = cell;
    this.#show();
  }

  /** Whether the selected cell can be written in. */
  #isOpen() {
    if (this.round.solved) return false;
    const isClue = this.round.clues[this.#selected] !== null;
    if (isClue) say("That cell is a clue. Pick another.");
    return !isClue;
  }

  /** @param {number} number */
  #enter(number) {
    if (!this.#isOpen()) return;
    const { clues, position } = this.round;
    if (clues.includes(number)) say(`${number} is a clue, so it stays where it is.`);
    else if (!this.#noting) this.#place(number);
    else if (position.cells[this.#selected] !== null) say("Erase this cell to take notes in it.");
    else {
      this.round.move(pencilled(position, this.#selected, number));
      this.#changed(`${number} ${position.notes[this.#selected].includes(number) ? "rubbed out" : "noted"}.`);
    }
    this.#show();
  }

  /** @param {number} number */
  #place(number) {
    const { round } = this;
    const verb = round.position.cells.includes(number) ? "moved here" : "placed";
    round.move(placed(round.position, this.#selected, number));
    if (round.solved) {
      recordWin(round);
      this.#changed("");
      // The pad and the tools have gone, and may have held the focus.
      byId("victory").focus();
      return;
    }
    const full = linesOf(round.position).filter((line) => line.full && line.cells.includes(this.#selected));
    this.#changed([`${number} ${verb}.`, ...full.map((line) => describeLine(line, round.puzzle.sum))].join(" "));
    if (!round.position.cells.includes(null)) say("Every cell is filled, but some lines miss the total.");
  }

  /** @param {string} words */
  #changed(words) {
    this.#hinting.drop();
    this.#spotlight = undefined;
    say("");
    speak(words);
    this.#show();
    this.#onChange();
  }

  #show() {
    this.#board.show(this.#selected, this.#digits.pending, this.#spotlight);
    this.#pad.show(this.#noting ? this.round.position.notes[this.#selected] : []);
    byId("notes").setAttribute("aria-pressed", String(this.#noting));
    showCaptions(this.round);
  }
}
