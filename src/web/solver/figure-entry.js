// The user's triangle, vee or star, typed into its cells.

/** @import { Layout } from "./figure.js" */
import { address, ask } from "../shared/api.js";
import { byId, find, make } from "../shared/dom.js";
import { LatestRequest } from "../shared/latest-request.js";
import { capital, place } from "../shared/words.js";
import { layOut } from "./figure.js";
import { readTable, setBox, writeTable } from "./table-field.js";

/**
 * The orders whose cells are large enough to type in on a phone, the usual one first; and what an order counts.
 * @type {Record<string, { orders: number[], noun: string }>}
 */
const SIZES = {
  triangle: { orders: [3, 4, 5, 6], noun: "cells a side" },
  vee: { orders: [3, 4, 5, 6], noun: "cells an arm" },
  star: { orders: [6, 5, 7, 8, 9], noun: "points" },
};
/** A row for each figure that was typed into, after its name, so that a look at another loses nothing. */
const FIELD = "figure-cells";

const shapeField = find("shape", HTMLSelectElement);
/** The menu's choices depend on the shape, so the address fills a plain field in its place. */
const [orderMenu, orderField] = [find("figure-orders", HTMLSelectElement), find("figure-order", HTMLInputElement)];
const loading = new LatestRequest(byId("cells"), (failure) => (byId("figure-failure").textContent = failure));

/** The figure on show or on its way. @type {{ name: string, layout: Promise<Layout> } | undefined} */
let current;

export const isFigure = () => shapeField.value in SIZES;

const boxes = () => [...byId("cells").querySelectorAll("input")];

const keptCells = () => readTable(FIELD).find(([name]) => name === current?.name)?.slice(1) ?? [];

function keepBoxes() {
  const others = readTable(FIELD).filter(([name]) => name !== current?.name);
  writeTable(FIELD, [...others, [current?.name ?? "", ...boxes().map((box) => box.value)]]);
}

function fillBoxes() {
  const kept = keptCells();
  boxes().forEach((box, index) => setBox(box, kept[index]));
}

/** @param {Layout} layout */
function draw(layout) {
  const inputs = layout.points.map((_, index) => make("input", { "aria-label": capital(place(index)) }));
  byId("cells").replaceChildren(layOut(layout, inputs));
  fillBoxes();
}

/** Draws the chosen figure, and gives its layout. One that did not load is tried again. */
export function showFigure() {
  const { orders, noun } = SIZES[shapeField.value];
  const order = String(orders.find((it) => it === Number(orderField.value)) ?? orders[0]);
  const name = `${shapeField.value} ${order}`;
  if (current?.name !== name) {
    orderMenu.replaceChildren(...[...orders].sort().map((it) => make("option", { value: String(it) }, `${it} ${noun}`)));
    orderMenu.value = order;
    byId("cells").replaceChildren();
    const wanted = (current = { name, layout: ask(address(`/figures/${shapeField.value}`, { order })) });
    wanted.layout.catch(() => (wanted.name = ""));
    loading.run(wanted.layout, draw);
  }
  fillBoxes();
  return current.layout;
}

/** The chosen figure, with the text of each cell. */
export async function enteredFigure() {
  const [loaded, kept] = [showFigure(), keptCells()];
  const layout = await loaded;
  return { layout, cells: layout.points.map((_, index) => kept[index]?.trim() ?? "") };
}

export function setUpFigureEntry() {
  shapeField.addEventListener("input", () => (orderField.value = ""));
  orderMenu.addEventListener("input", () => (orderField.value = orderMenu.value));
  byId("cells").addEventListener("input", keepBoxes);
}
