// The worksheet page: previews /worksheets as JSON and downloads it as PDF.

/** @import { Exact, Grid } from "../shared/api.js" */
import { address, ask, download } from "../shared/api.js";
import { byId, fieldsOf, find, follow, make, onSubmit } from "../shared/dom.js";
import { Errand } from "../shared/errand.js";
import { drawSquare } from "../shared/square.js";
import { numeral } from "../shared/words.js";

/** @typedef {{ grid: Grid, rules: { sum?: Exact | null } }} Puzzle */

const PREVIEWED = 4;
const SEEDS = 1_000_000;

const form = find("options", HTMLFormElement);
const preview = byId("preview");
const saving = new Errand(form, (failure) => (byId("failure").textContent = failure));
const previewing = new Errand(preview, (failure) => {
  byId("failure").textContent = failure;
  if (failure) preview.hidden = true;
});

/** @param {Record<string, string>} changes */
const sheetAddress = (changes) => address("/worksheets", { show_total: "false", ...fieldsOf(form), ...changes });

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 */
function drawPuzzle({ grid, rules: { sum = null } }, index) {
  const caption = sum === null ? `${index + 1}.` : `${index + 1}. Total ${numeral(sum)}`;
  return make("figure", {}, make("figcaption", { class: "aside" }, caption), drawSquare(`Puzzle ${index + 1}`, grid));
}

function showPreview() {
  if (!form.checkValidity()) return;
  const { title = "Magic squares", count } = fieldsOf(form);
  /** @type {Promise<{ puzzles: Puzzle[] }>} */
  const sheet = ask(sheetAddress({ format: "json", count: String(Math.min(Number(count), PREVIEWED)) }));
  previewing.run(sheet, ({ puzzles }) => {
    preview.hidden = false;
    preview.replaceChildren(
      make("p", { class: "eyebrow" }, "How the sheet begins"),
      make("h2", {}, title),
      make("div", { class: "puzzles" }, ...puzzles.map(drawPuzzle)),
    );
  });
}

function pickSeed() {
  find("seed", HTMLInputElement).value = String(Math.floor(Math.random() * SEEDS));
}

pickSeed();
follow(form, showPreview);
byId("shuffle").addEventListener("click", () => {
  pickSeed();
  showPreview();
});
onSubmit(form, () => saving.run(download(sheetAddress({ format: "pdf" }), `worksheet-${fieldsOf(form).seed}.pdf`)));
