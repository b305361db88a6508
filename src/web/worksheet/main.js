// The worksheet page, over /worksheets.

/** @import { Fields } from "../shared/form.js" */
import { address } from "../shared/api.js";
import { byId, find } from "../shared/dom.js";
import { controlsNamed, valuesOf } from "../shared/form.js";
import { connectPrintable } from "../shared/printable.js";
import { counted, size } from "../shared/words.js";
import { Presets } from "./presets.js";

/** Few enough digits to type in again from a printed sheet. */
const SEEDS = 1_000_000;
const LEAST_STAR = 5;
const USUAL_STAR = "6";
/** @type {Record<string, string>} */
const SIZE_WORDS = { triangle: "a side", vee: "an arm", star: "points" };
/** @type {Record<string, string>} */
const KEY_WORDS = { answers: "with the answers", working: "with the answers and the working", none: "with no answers" };

const form = find("options", HTMLFormElement);
const presets = new Presets(form);

const pickSeed = () => ({ seed: String(Math.floor(Math.random() * SEEDS)) });

/** The paper and the money of the reader's country, as far as the browser's language tells. */
function localDefaults() {
  const country = navigator.language.split("-").at(-1) ?? "";
  const currency = { GB: "pound", IN: "rupee", IE: "euro" }[country] ?? (navigator.language.startsWith("en") ? "dollar" : "euro");
  return { paper: ["US", "CA"].includes(country) ? "letter" : "a4", currency };
}

function adjust() {
  const { figure, numbers } = valuesOf(form);
  for (const label of form.querySelectorAll("label")) {
    if (label.dataset.numbers === undefined) continue;
    label.hidden = !label.dataset.numbers.split(" ").includes(numbers);
    label.control?.toggleAttribute("disabled", label.hidden);
  }
  const [sizes] = controlsNamed(form, "order");
  for (const choice of sizes.querySelectorAll("option")) {
    choice.text = figure ? `${choice.value} ${SIZE_WORDS[figure]}` : size(Number(choice.value));
    choice.disabled = figure === "star" && Number(choice.value) < LEAST_STAR;
    if (choice.disabled && choice.selected) sizes.value = USUAL_STAR;
  }
  controlsNamed(form, "title")[0].setAttribute("placeholder", `Magic ${figure || "square"}s`);
  presets.mark();
}

/** @param {Fields} fields */
async function describe({ title, count, order, figure, difficulty = "easy", key }) {
  const levels = difficulty.split(",");
  const level = levels.length > 1 ? `${levels[0]} to ${levels.at(-1)}` : difficulty;
  const puzzles = counted(Number(count), `${level} ${figure ?? size(Number(order))} puzzle`);
  return { alt: "The worksheet’s first page", summary: `${title ?? `Magic ${figure ?? "square"}s`}: ${puzzles}, ${KEY_WORDS[key]}.` };
}

const { change } = connectPrintable({
  picked: { ...pickSeed(), ...localDefaults() },
  url: (fields, format) => address("/worksheets", { ...fields, format }),
  name: ({ seed, key }) => `worksheet-${seed}${key === "only" ? "-key" : ""}`,
  describe,
  adjust,
});
presets.onChoice(change);
byId("shuffle").addEventListener("click", () => change(pickSeed()));
