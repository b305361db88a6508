// The buttons that aim a sheet at an age. Each one's value is the fields that it sets, as a query.

/** @import { Fields } from "../shared/form.js" */
import { byId } from "../shared/dom.js";
import { valuesOf } from "../shared/form.js";

/** A preset leaves these as the teacher has them. */
const KEPT = ["title", "currency", "paper", "key", "seed"];

export class Presets {
  #buttons = [...byId("presets").querySelectorAll("button")];

  /** @param {HTMLFormElement} form with its fields still at their defaults */
  constructor(form) {
    this.form = form;
    this.defaults = Object.entries(valuesOf(form)).filter(([name]) => !KEPT.includes(name));
  }

  /**
   * @param {HTMLButtonElement} button
   * @returns {Fields}
   */
  #fieldsOf(button) {
    return Object.fromEntries([...this.defaults, ...new URLSearchParams(button.value)]);
  }

  /** @param {(fields: Fields) => void} choose */
  onChoice(choose) {
    for (const button of this.#buttons) button.addEventListener("click", () => choose(this.#fieldsOf(button)));
  }

  /** Presses the one that the form matches, if any. */
  mark() {
    const values = valuesOf(this.form);
    for (const button of this.#buttons) {
      button.ariaPressed = String(Object.entries(this.#fieldsOf(button)).every(([name, value]) => values[name] === value));
    }
  }
}
