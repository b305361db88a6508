// The API names its options in backticks. A page's reader knows them only by the form's words.

/**
 * The label of a form's field, in quotes.
 * @param {HTMLInputElement | HTMLSelectElement} field
 */
export function labelOf(field) {
  return `“${field.ariaLabel ?? field.closest("label")?.textContent?.trim().split("\n")[0]}”`;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function fieldNamed(form, name) {
  const field = form.elements.namedItem(name);
  return field instanceof HTMLSelectElement || field instanceof HTMLInputElement ? field : undefined;
}

/**
 * The words of a menu's choice, in quotes.
 * @param {Element | undefined} field
 * @param {string} value
 */
export function choiceOf(field, value) {
  const choices = field instanceof HTMLSelectElement ? [...field.options] : [];
  const choice = choices.find((option) => option.value === value);
  return choice && `“${choice.text}”`;
}

/** What a message quotes is the user's own text, which stays as it is. */
const QUOTATION_OR_NAME = /"[^"]*"|`(\w+)`(?: to (true|false))?/g;

/**
 * Turns each option's name into its field's label, or into plain words if the form has no such field.
 * @param {HTMLFormElement} form
 * @param {string} message
 */
export function inFormWords(form, message) {
  return message.replace(QUOTATION_OR_NAME, (whole, name, value) => {
    if (name === undefined) return whole;
    const field = fieldNamed(form, name);
    const label = field ? labelOf(field) : name.replaceAll("_", " ");
    return value ? `${label} to ${choiceOf(field, value) ?? value}` : label;
  });
}
