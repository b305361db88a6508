// The worksheet page, over /worksheets.

import { address } from "../shared/api.js";
import { byId } from "../shared/dom.js";
import { connectPrintable } from "../shared/printable.js";
import { counted, size } from "../shared/words.js";

/** Few enough digits to type in again from a printed sheet. */
const SEEDS = 1_000_000;

const pickSeed = () => ({ seed: String(Math.floor(Math.random() * SEEDS)) });

const { change } = connectPrintable({
  picked: pickSeed(),
  url: (fields, format) => address("/worksheets", { ...fields, format }),
  name: ({ seed }) => `worksheet-${seed}`,
  describe: async ({ title = "Magic squares", count, order, difficulty }) => ({
    alt: "The worksheet’s first page",
    summary: `${title}: ${counted(Number(count), `${difficulty} ${size(Number(order))} puzzle`)}, with the answers.`,
  }),
});
byId("shuffle").addEventListener("click", () => change(pickSeed()));
