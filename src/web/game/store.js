// Records in localStorage, as docs/game.md describes them.
//
// Each record has a key of its own, so two tabs never write over each other's work,
// and the version is part of the key, so records of another version are never touched.

const PREFIX = "loshu:1:";
const DAMAGED_PREFIX = "loshu:damaged:1:";

/** Records that the browser would not keep. They last as long as the tab. @type {Map<string, string>} */
const unsaved = new Map();

/** Whether some progress will be lost with the tab. */
export const hasUnsaved = () => unsaved.size > 0;

/** @param {string} name */
function readText(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * One record, read afresh each time because another tab may have changed it.
 * @template Value
 */
export class Slot {
  #name;
  #isSound;

  /**
   * @param {string} name
   * @param {(stored: unknown) => stored is Value} isSound
   */
  constructor(name, isSound) {
    this.#name = name;
    this.#isSound = isSound;
  }

  /** @returns {Value | undefined} nothing if the record is missing or damaged */
  read() {
    try {
      const stored = JSON.parse(readText(this.#name) ?? "null");
      return this.#isSound(stored) ? stored : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {Value} value */
  write(value) {
    const text = JSON.stringify(value);
    const damaged = this.read() === undefined ? readText(this.#name) : null;
    try {
      if (damaged !== null) localStorage.setItem(DAMAGED_PREFIX + this.#name, damaged);
      localStorage.setItem(PREFIX + this.#name, text);
      unsaved.delete(this.#name);
    } catch {
      unsaved.set(this.#name, text);
    }
  }
}

/** @type {(stored: unknown) => stored is number} */
export const isCount = (stored) => Number.isSafeInteger(stored) && Number(stored) >= 0;

/** @type {(stored: unknown) => stored is true} */
export const isTrue = (stored) => stored === true;

/** @type {(stored: unknown) => stored is string} */
export const isText = (stored) => typeof stored === "string";
