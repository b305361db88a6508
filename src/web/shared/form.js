// Reading and filling a form's named fields, and the words by which its reader knows them.

/** @typedef {Record<string, string>} Fields by name. Ticked boxes of one name have commas between their values. */
/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

/** @type {(control: Control) => control is HTMLInputElement & { type: "checkbox" | "radio" }} */
const isTickable = (control) => control.type === "checkbox" || control.type === "radio";

/** @param {HTMLFormElement} form */
const controlsOf = (form) => /** @type {Control[]} */ ([...form.querySelectorAll(":is(input, select, textarea)[name]")]);

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const controlsNamed = (form, name) => controlsOf(form).filter((control) => control.name === name);

/** @param {Control[]} controls */
function gather(controls) {
  const valueOf = (/** @type {string} */ name) =>
    controls
      .filter((control) => control.name === name && (!isTickable(control) || control.checked))
      .map(({ value }) => value)
      .join(",");
  return Object.fromEntries(controls.map(({ name }) => [name, valueOf(name)]));
}

/**
 * Every field as it stands, blank or disabled ones too.
 * @param {HTMLFormElement} form
 */
export const valuesOf = (form) => gather(controlsOf(form));

/**
 * The fields to send: those that are neither blank nor disabled.
 * @param {HTMLFormElement} form
 * @returns {Fields}
 */
export function fieldsOf(form) {
  const fields = Object.entries(gather(controlsOf(form).filter((control) => !control.matches(":disabled"))));
  return Object.fromEntries(fields.map(([name, value]) => [name, value.trim()]).filter(([, value]) => value !== ""));
}

/**
 * The entries of a menu, or the radio buttons of one name. Other fields have none.
 * @param {Control[]} controls
 */
const choicesOf = (controls) =>
  controls.flatMap((control) => /** @type {(HTMLOptionElement | Control)[]} */ (
    control instanceof HTMLSelectElement ? [...control.options] : control.type === "radio" ? [control] : []
  ));

/**
 * @param {HTMLFormElement} form
 * @param {Fields} fields
 * @param {Fields} defaults for a field that is left out, or that offers no such choice
 */
export function fill(form, fields, defaults) {
  for (const control of controlsOf(form)) {
    const [given, choices] = [fields[control.name], choicesOf(controlsNamed(form, control.name))];
    const isOffered = choices.length === 0 || choices.some(({ value }) => value === given);
    const value = (isOffered ? given : undefined) ?? defaults[control.name] ?? "";
    if (!isTickable(control)) control.value = value;
    else control.checked = (control.type === "radio" ? [value] : value.split(",")).includes(control.value);
  }
}

/**
 * The first words of a label or a legend, in quotes.
 * @param {Element | null | undefined} label
 */
function caption(label) {
  const texts = [...(label?.childNodes ?? [])].map((node) => (node instanceof HTMLSelectElement ? "" : node.textContent?.trim()));
  return `“${texts.find(Boolean) ?? ""}”`;
}

/**
 * A field's label, in quotes. That of a set of buttons or boxes is its legend.
 * @param {Control} control
 */
export function labelOf(control) {
  const isOneOfSet = control.form && control.name && controlsNamed(control.form, control.name).length > 1;
  if (isOneOfSet) return caption(control.closest("fieldset")?.querySelector("legend"));
  return control.ariaLabel ? `“${control.ariaLabel}”` : caption(control.labels?.[0]);
}

/**
 * The words of one of a field's choices, in quotes.
 * @param {Control[]} controls all of one name
 * @param {string} value
 */
export function choiceOf(controls, value) {
  const choice = choicesOf(controls).find((it) => it.value === value);
  return choice && caption(choice instanceof HTMLOptionElement ? choice : choice.labels?.[0]);
}

/**
 * What is wrong with the first field that breaks its own limits, or "". A field with a pattern says what it takes
 * in its title.
 * @param {HTMLFormElement} form
 */
export function faultIn(form) {
  const control = controlsOf(form).find(({ willValidate, validity }) => willValidate && !validity.valid);
  if (!control) return "";
  const label = labelOf(control);
  if (control instanceof HTMLInputElement && control.type === "number" && control.min && control.max) {
    return `${label} must be a ${control.step ? "" : "whole "}number from ${control.min} to ${control.max}.`;
  }
  if (control.validity.valueMissing) return `Fill in ${label}.`;
  return control.title ? `${label} must be ${control.title.toLowerCase()}.` : `${label}: ${control.validationMessage}`;
}
