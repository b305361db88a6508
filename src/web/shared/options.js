// The API words its messages for programmers. A page's reader knows only the form.

import { choiceOf, controlsNamed, labelOf } from "./form.js";

/** What a message quotes is the user's own text, which stays as it is. */
const QUOTATION = /"[^"]*"/g;
const SENTENCE = /(?:"[^"]*"|[^])+?(?:[.?](?= [A-Z`"])|$)/g;
/** A sentence about how to write a request, which a page's reader cannot act on. */
const FOR_PROGRAMMERS = /\b(?:curl|JSON|options?|year-month-day)\b/;
/** A quotation; null as a way to write a gap; `name` or `name` to value; name=value. */
const TERM = /"[^"]*"|( or null\b|\bnull or )|`(\w+)`(?: to (true|false))?|`?\b([a-z_]{2,})=([\w-]+)`?/g;

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {string} [value]
 * @param {string} [link] the word between the two
 */
function option(form, name, value, link) {
  const controls = controlsNamed(form, name);
  const label = controls.length > 0 ? labelOf(controls[0]) : name.replaceAll("_", " ");
  if (value === undefined) return label;
  const state = controls[0]?.type === "checkbox" && controls.length === 1 ? (value === "false" ? "off" : "on") : value;
  return `${label} ${link} ${choiceOf(controls, value) ?? state}`;
}

/**
 * Names each option by its field's label, or in plain words if the form has no such field, and leaves out advice
 * that is for programmers.
 * @param {HTMLFormElement} form
 * @param {string} message
 */
export function inFormWords(form, message) {
  const sentences = message.match(SENTENCE) ?? [];
  const kept = sentences.filter((sentence) => !FOR_PROGRAMMERS.test(sentence.replace(QUOTATION, "")));
  return kept.join("").trim().replace(TERM, (whole, gap, name, value, setName, setValue) => {
    if (name) return option(form, name, value, "to");
    if (setName) return option(form, setName, setValue, "set to");
    return gap ? "" : whole;
  });
}
