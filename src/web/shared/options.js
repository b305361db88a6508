// The API names its options as in a query. A page's reader knows them only by the form's words.

const OPTION = /\b(\w+)=([\w-]+)|`(\w+)`/g;

/**
 * Turns `values=any` into the words of that choice, and a field's name into its label.
 * @param {HTMLFormElement} form
 * @param {string} message
 */
export function inFormWords(form, message) {
  return message.replace(OPTION, (whole, name, value, bareName) => {
    const field = form.elements.namedItem(name ?? bareName);
    if (!(field instanceof HTMLSelectElement || field instanceof HTMLInputElement)) return whole;
    const label = field.ariaLabel ?? field.closest("label")?.textContent?.trim().split("\n")[0];
    if (value === undefined || field.type === "checkbox") return `“${label}”`;
    if (field instanceof HTMLInputElement) return `${value} as “${label}”`;
    const choice = [...field.options].find((option) => option.value === value);
    return choice ? `“${choice.text}”` : whole;
  });
}
