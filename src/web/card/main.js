// The birthday card page: previews and downloads /dated/{date}/best.

/** @import { Grid } from "../shared/api.js" */
import { address, ask, download } from "../shared/api.js";
import { byId, fieldsOf, find, follow, make, onSubmit } from "../shared/dom.js";
import { Errand } from "../shared/errand.js";
import { counted, dateInWords } from "../shared/words.js";

/** @typedef {{ grid: Grid, sum: number, compromise: string | null, patterns: unknown[] }} Best */

const form = find("options", HTMLFormElement);
const saving = new Errand(form, (failure) => (byId("failure").textContent = failure));
const previewing = new Errand(byId("preview"), (failure) => {
  byId("failure").textContent = failure;
  if (failure) for (const id of ["preview", "summary"]) byId(id).replaceChildren();
});

/** @param {string | number} number */
const twoDigits = (number) => String(Number(number)).padStart(2, "0");

function chosenCard() {
  const { day, month, year, ...options } = fieldsOf(form);
  const date = `${Number(year)}-${month}-${twoDigits(day)}`;
  return { date, as: (/** @type {string} */ format) => address(`/dated/${date}/best`, { ...options, format }) };
}

function showPreview() {
  if (!form.checkValidity()) return;
  const card = chosenCard();
  previewing.run(ask(card.as("json")), (/** @type {Best} */ { grid, sum, compromise, patterns }) => {
    const date = dateInWords(card.date);
    const alt = `The card for ${date}. Its rows are ${grid.map((row) => row.join(", ")).join("; ")}.`;
    byId("preview").replaceChildren(make("img", { src: card.as("svg"), alt }));
    const others = patterns.length > 0 ? `, as well as ${counted(patterns.length, "other group")} of four cells` : "";
    byId("summary").textContent = `${date}: every row, column and diagonal makes ${sum}${others}. ${compromise ?? ""}`;
  });
}

// Months go by name, so that 3 April is never taken for 4 March.
for (let month = 1; month <= 12; month++) {
  const name = dateInWords(`2000-${twoDigits(month)}-01`, { month: "long" });
  byId("month").append(make("option", { value: twoDigits(month) }, name));
}
follow(form, showPreview);
onSubmit(form, (format) => {
  const card = chosenCard();
  saving.run(download(card.as(format), `birthday-${card.date}.${format}`));
});
