// The birthday card page, over /dated/{date}/best.

/** @import { Grid } from "../shared/api.js" */
/** @import { Fields } from "../shared/form.js" */
import { address, ask } from "../shared/api.js";
import { byId, make } from "../shared/dom.js";
import { connectPrintable } from "../shared/printable.js";
import { counted, dateInWords } from "../shared/words.js";

/** @param {string | number} number */
const twoDigits = (number) => String(Number(number)).padStart(2, "0");

/** @param {Fields} fields */
const dateOf = ({ year, month, day }) => `${Number(year)}-${month}-${twoDigits(day)}`;

/** @type {(fields: Fields, format: string) => string} */
function url(fields, format) {
  const { layout, title } = fields;
  return address(`/dated/${dateOf(fields)}/best`, { layout, format, ...(title && { title }) });
}

/** @param {Fields} fields */
async function describe(fields) {
  /** @type {{ grid: Grid, sum: number, compromise: string | null, patterns: unknown[] }} */
  const { grid, sum, compromise, patterns } = await ask(url(fields, "json"));
  const date = dateInWords(dateOf(fields), undefined, fields.layout === "mdy" ? "en-US" : "en-GB");
  const others = patterns.length > 0 ? `, like ${counted(patterns.length, "other group")} of four cells` : "";
  return {
    alt: `The card for ${date}. Its rows are ${grid.map((row) => row.join(", ")).join("; ")}.`,
    summary: `${date}: every row, column and diagonal makes ${sum}${others}. ${compromise ?? ""}`,
  };
}

// Months go by name, so that 3 April is never taken for 4 March.
for (let month = 1; month <= 12; month++) {
  const name = dateInWords(`2000-${twoDigits(month)}-01`, { month: "long" });
  byId("month").append(make("option", { value: twoDigits(month) }, name));
}
connectPrintable({ url, describe, name: (fields) => `birthday-${dateOf(fields)}` });
