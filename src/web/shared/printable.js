// A page whose form makes something to print: the worksheet and the card.

/** @import { Fields } from "./form.js" */
import { ApiError, fetchFile } from "./api.js";
import { byId, find, onSubmit, saveFile, setText } from "./dom.js";
import { faultIn, fieldsOf } from "./form.js";
import { LatestRequest } from "./latest-request.js";
import { inFormWords } from "./options.js";
import { keepInUrl } from "./url-state.js";

/**
 * @typedef {object} Printable
 * @property {(fields: Fields, format: string) => string} url
 * @property {(fields: Fields) => string} name for the saved file
 * @property {(fields: Fields) => Promise<{ alt: string, summary: string }>} describe
 * @property {() => void} [adjust] shows, hides or disables fields to suit the others, before the form is read
 * @property {Fields} [picked] defaults that differ from visit to visit
 */

const TYPING_PAUSE_MS = 250;
/** Every font has these, so there is no need to ask. */
const PLAIN_TITLE = /^[ -~]*$/;

/**
 * When time runs out there is no file, and the reply is JSON.
 * @param {string} url
 */
async function fetchPrint(url) {
  const file = await fetchFile(url);
  if (file.type.startsWith("application/json")) throw new ApiError("That took too long. Try again in a moment.");
  return file;
}

/**
 * Why the PDF cannot have this title, or "" if the failure is another.
 * @param {unknown} error
 */
function titleFault(error) {
  if (!(error instanceof ApiError) || error.code !== "unprintable-title") return "";
  const [, hex] = error.message.match(/U\+([\dA-F]+)/) ?? [];
  const what = hex ? `“${String.fromCodePoint(parseInt(hex, 16))}”` : "this title";
  const otherWay = document.querySelector("button[value=svg]") ? ", or download the SVG, which has them all" : "";
  return `The PDF cannot print ${what}: it lacks most emoji and scripts such as Chinese. Change the title${otherWay}.`;
}

/**
 * Saves a reply as a file. Unlike a plain link, this lets the page show a refusal.
 * @param {string} url
 * @param {string} name
 */
async function download(url, name) {
  try {
    saveFile(await fetchPrint(url), name);
  } catch (cause) {
    throw titleFault(cause) ? new ApiError(titleFault(cause), { cause }) : cause;
  }
}

/**
 * Keeps the preview and the address in step with the form. Each submit button saves the format that is its value,
 * with its `data-` attributes as further fields.
 * @param {Printable} printable
 * @returns the acts that Back can undo
 */
export function connectPrintable({ url, name, describe, adjust, picked }) {
  const form = find("options", HTMLFormElement);
  const preview = find("preview", HTMLImageElement);
  const report = (/** @type {string} */ failure) => setText(byId("failure"), inFormWords(form, failure));
  const warn = (/** @type {string} */ warning) => setText(byId("title-warning"), warning);
  const saving = new LatestRequest(form, report);
  const previewing = new LatestRequest(preview, refuse);
  const tryingTitle = new LatestRequest(byId("title-warning"), () => {});

  /** @param {string} failure */
  function refuse(failure) {
    report(failure);
    if (!failure) return;
    preview.hidden = true;
    byId("summary").textContent = "";
  }

  /** The preview has the browser's fonts, so only the PDF itself can tell. @param {Fields} fields */
  function tryTitle(fields) {
    const isPlain = PLAIN_TITLE.test(fields.title ?? "");
    tryingTitle.run(isPlain ? Promise.resolve("") : fetchFile(url(fields, "pdf")).then(() => "", titleFault), warn);
  }

  function showPreview() {
    const [fields, fault] = [fieldsOf(form), faultIn(form)];
    tryTitle(fault ? {} : fields);
    if (fault) return refuse(fault);
    previewing.run(Promise.all([fetchPrint(url(fields, "svg")), describe(fields)]), ([picture, { alt, summary }]) => {
      URL.revokeObjectURL(preview.src);
      Object.assign(preview, { src: URL.createObjectURL(picture), alt, hidden: false });
      byId("summary").textContent = summary;
    });
  }

  let timer = 0;
  /** @param {boolean} isEdit */
  function show(isEdit) {
    adjust?.();
    for (const request of [previewing, saving]) request.drop();
    clearTimeout(timer);
    if (isEdit) timer = setTimeout(showPreview, TYPING_PAUSE_MS);
    else showPreview();
  }

  onSubmit(form, (format, extras) => {
    if (faultIn(form)) return refuse(faultIn(form));
    const fields = { ...fieldsOf(form), ...extras };
    saving.run(download(url(fields, format), `${name(fields)}.${format}`));
  });
  return keepInUrl(form, show, { picked });
}
