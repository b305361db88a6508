// The API words its messages for programmers. A page's reader knows only the form.

import { choiceOf, controlsNamed, labelOf } from "./form.js";

/** What a message quotes is the user's own text, which stays as it is. */
const QUOTATION = /"[^"]*"/g;
const SENTENCE = /(?:"[^"]*"|[^])+?(?:[.?](?= [A-Z`"])|$)/g;
/** A sentence about how to write a request, which a page's reader cannot act on. */
const FOR_PROGRAMMERS = /\b(?:curl|JSON|options?|year-month-day)\b/;
const SWITCH_WORDS = new Map([["true", "on"], ["false", "off"]]);
/** Found in one pass, so that nothing within a quotation is. */
const TERM = new RegExp(
  [
    QUOTATION,
    /(?<gap> or null\b|\bnull or )/,
    /(?<=[ (])(?<minus>-)(?=\d)/,
    /`(?<name>\w+)`(?: to (?<values>[\w-]+(?: or [\w-]+)?))?/,
    /`?\b(?<setName>[a-z_]{2,})=(?<setValue>[\w-]+)`?/,
  ].map(({ source }) => source).join("|"),
  "g",
);

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {string} value
 */
function settingOf(form, name, value) {
  const controls = controlsNamed(form, name);
  return choiceOf(controls, value) ?? SWITCH_WORDS.get(value) ?? value;
}

/**
 * Names each option by its field's label, or in plain words if the form has no such field, and leaves out advice
 * that is for programmers.
 * @param {HTMLFormElement} form
 * @param {string} message
 * @param {object} [page]
 * @param {Record<string, string>} [page.names] words for options that no one field stands for
 * @param {string} [page.otherwise] what to say if the message is for programmers from its start
 */
export function inFormWords(form, message, { names = {}, otherwise = "Those choices could not be understood." } = {}) {
  const sentences = message.match(SENTENCE) ?? [];
  const kept = sentences.filter((sentence) => !FOR_PROGRAMMERS.test(sentence.replace(QUOTATION, "")));
  if (kept[0] !== sentences[0]) return otherwise;
  const label = (/** @type {string} */ name) => {
    const [control] = controlsNamed(form, name);
    return names[name] ?? (control ? labelOf(control) : name.replaceAll("_", " "));
  };
  return kept.join("").replace(TERM, (whole, ...match) => {
    /** @type {Record<string, string>} */
    const { gap, minus, name, values, setName, setValue } = match.at(-1);
    if (values) return `${label(name)} to ${values.split(" or ").map((value) => settingOf(form, name, value)).join(" or ")}`;
    if (name) return label(name);
    if (setName) return `${label(setName)} set to ${settingOf(form, setName, setValue)}`;
    return gap ? "" : minus ? "−" : whole;
  });
}
