// Keeps a form in the page's address, so that Back, a reload and a shared link all show the same thing.
// The form needs autocomplete="off", or the browser puts back values of its own.

/** @import { Fields } from "./form.js" */
import { fill, valuesOf } from "./form.js";

/** Proxies refuse a long query, but never see a fragment. */
const LONGEST_QUERY = 2_000;
/** Browsers refuse a longer address. Past this, only the history entry has the form. */
const LONGEST_FRAGMENT = 500_000;

/** @returns {Fields} */
function read() {
  const query = typeof history.state === "string" ? history.state : location.search || location.hash.slice(1);
  return Object.fromEntries(new URLSearchParams(query));
}

/**
 * @param {[string, string][]} fields
 * @param {boolean} isStep whether Back should return to what was there
 */
function write(fields, isStep) {
  const query = String(new URLSearchParams(fields));
  if (query === history.state) return;
  const fits = query !== "" && query.length <= LONGEST_FRAGMENT;
  const url = location.pathname + (fits ? (query.length > LONGEST_QUERY ? "#" : "?") + query : "");
  try {
    history[isStep ? "pushState" : "replaceState"](query, "", url);
  } catch (error) {
    // Safari refuses a burst of changes. The next one catches up.
    if (!(error instanceof DOMException)) throw error;
  }
}

/**
 * Fills the form from the address, now and at each Back or Forward. The address names the fields that differ from
 * the form as it is at this call. An act adds a history entry. An edit replaces it, unless it `hasAnswer`.
 * @param {HTMLFormElement} form
 * @param {(isEdit: boolean) => void} show brings the page into step with the form, whenever that has changed
 * @param {object} [options]
 * @param {Fields} [options.picked] defaults that differ from visit to visit, such as a seed, and so are always named
 * @param {() => boolean} [options.hasAnswer] whether an edit would take down something that Back should return to
 */
export function keepInUrl(form, show, { picked = {}, hasAnswer = () => false } = {}) {
  const defaults = { ...valuesOf(form), ...picked };
  const named = () => Object.entries(valuesOf(form)).filter(([name, value]) => name in picked || value !== defaults[name]);

  /** @type {(fields: Fields, isStep: boolean) => void} */
  function open(fields, isStep) {
    fill(form, fields, defaults);
    show(false);
    write(named(), isStep);
  }

  form.addEventListener("input", () => {
    const isStep = hasAnswer();
    show(true);
    write(named(), isStep);
  });
  addEventListener("popstate", () => open(read(), false));
  open(read(), false);
  return {
    /** An act that sets these fields and keeps the rest. @param {Fields} fields */
    change: (fields) => open({ ...valuesOf(form), ...fields }, true),
    /** An act that sets these fields and gives the rest their defaults. @param {Fields} fields */
    reset: (fields) => open(fields, true),
  };
}
