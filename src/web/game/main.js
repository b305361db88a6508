// The game page: chooses the puzzle, and keeps up with the clock and with other tabs.

/** @import { Puzzle } from "./puzzles.js" */
import { address } from "../shared/api.js";
import { byId, fieldsOf, find, onSubmit, setText } from "../shared/dom.js";
import { LatestRequest } from "../shared/latest-request.js";
import { inFormWords } from "../shared/options.js";
import { today } from "./calendar.js";
import { connectControls } from "./controls.js";
import { BLANK, fetchById, fetchDailies, fetchFresh } from "./puzzles.js";
import { showRecords } from "./records.js";
import { Round } from "./round.js";
import { hasUnsaved, isText, Slot } from "./store.js";
import { Controller } from "./controller.js";

const HARD_LEVELS = ["hard", "expert"];

const freeForm = find("free-form", HTMLFormElement);
const lastFree = new Slot("free", isText);
const loading = new LatestRequest(byId("board"), (failure) => {
  byId("failure").textContent = inFormWords(freeForm, failure);
  byId("retry").hidden = !failure;
});

/** How each button on the shelf gets its puzzle. @type {Record<string, () => Promise<Puzzle>>} */
const SHELF = {
  "daily-4": async () => (await loadDailies())[0],
  "daily-5": async () => (await loadDailies())[1],
  blank: async () => BLANK,
  free: resumeFree,
};

/** @type {Controller | undefined} */
let controller;
/** @type {Puzzle[]} */
let dailies = [];
let day = today();
let chosen = "daily-4";
let retry = () => {};

async function loadDailies() {
  if (dailies[0]?.date !== today()) dailies = await fetchDailies(today());
  return dailies;
}

const freshFree = () => fetchFresh(fieldsOf(freeForm));

/** A link to one of today's dailies counts as that daily. @param {string} id */
async function openShared(id) {
  const [puzzle, todays] = await Promise.all([fetchById(id), loadDailies().catch(() => [])]);
  return todays.find((daily) => daily.id === puzzle.id) ?? puzzle;
}

async function resumeFree() {
  const id = lastFree.read();
  return id ? fetchById(id).catch(freshFree) : freshFree();
}

/**
 * @param {string} choice a button on the shelf
 * @param {object} [how]
 * @param {() => Promise<Puzzle>} [how.load]
 * @param {boolean} [how.focus] whether to move the focus to the new board
 */
function open(choice, { load = SHELF[choice], focus = false } = {}) {
  retry = () => open(choice, { load, focus: true });
  if (choice === "free") freeForm.hidden = false;
  loading.run(load(), (puzzle) => {
    const hadFocus = byId("board").contains(document.activeElement);
    controller?.leave();
    controller = new Controller(new Round(puzzle), showProgress);
    chosen = puzzle.date ? `daily-${puzzle.order}` : choice;
    remember(puzzle);
    showProgress();
    if (focus || hadFocus) controller.focus();
    // Only the shelf's ticks wait on this, so a failure is not worth a notice.
    loadDailies().then(showProgress, () => {});
  });
}

/** Lets a reload, or a return to free play, find the same puzzle. @param {Puzzle} puzzle */
function remember({ id, order, difficulty }) {
  freeForm.hidden = chosen !== "free";
  if (chosen === "free" && id) {
    lastFree.write(id);
    freeForm.order.value = order;
    freeForm.difficulty.value = difficulty;
    limitLevels();
    history.replaceState(null, "", address("/", { puzzle: id }));
  } else {
    history.replaceState(null, "", chosen === "daily-4" ? "/" : address("/", { play: chosen }));
  }
}

/** Whether the puzzle being played is the daily of a day that has ended. */
const isStale = () => (controller?.round.puzzle.date ?? day) !== day;

/** Today's dailies that are still to be solved. */
const dailiesLeft = () => dailies.filter((daily) => daily.date === day && !new Round(daily).solved);

function showProgress() {
  for (const choice of Object.keys(SHELF)) {
    byId(choice).setAttribute("aria-pressed", String(choice === chosen && !isStale()));
  }
  for (const daily of dailies) {
    byId(`daily-${daily.order}`).classList.toggle("done", daily.date === day && new Round(daily).solved);
  }
  setText(byId("new-day"), isStale() ? "A new day has begun. Finish this puzzle, or pick a new daily above." : "");
  setText(byId("unsaved"), hasUnsaved() ? "This browser will not store your progress, so it ends with this tab." : "");
  showRecords();
}

/** A 3×3 is too small to be hard. */
function limitLevels() {
  const { order, difficulty } = freeForm;
  for (const level of difficulty.options) level.disabled = order.value === "3" && HARD_LEVELS.includes(level.value);
  if (difficulty.selectedOptions[0].disabled) difficulty.value = "medium";
}

function playAnother() {
  const [daily] = dailiesLeft();
  if (isStale()) open(chosen, { focus: true });
  else if (chosen === "blank") {
    controller?.restart();
    controller?.focus();
  } else if (chosen !== "free" && daily) open(`daily-${daily.order}`, { focus: true });
  else open("free", { load: freshFree, focus: true });
}

/** Looks at the date each second, because a timer set for midnight would not survive a laptop's sleep. */
function tick() {
  if (document.hidden) return;
  controller?.tick();
  if (day === today()) return;
  day = today();
  showProgress();
  if (isStale() && (controller?.round.solved || controller?.round.untouched)) open(chosen);
}

function catchUp() {
  controller?.catchUp();
  showProgress();
}

for (const choice of Object.keys(SHELF)) byId(choice).addEventListener("click", () => open(choice));
onSubmit(freeForm, () => open("free", { load: freshFree, focus: true }));
freeForm.addEventListener("change", limitLevels);
byId("retry").addEventListener("click", () => retry());
byId("next").addEventListener("click", playAnother);
connectControls(() => controller);
addEventListener("storage", catchUp);
addEventListener("pageshow", catchUp);
addEventListener("pagehide", () => controller?.finishTyping());
setInterval(tick, 1000);

const query = new URLSearchParams(location.search);
const shared = query.get("puzzle");
if (shared) open("free", { load: () => openShared(shared) });
else open(Object.keys(SHELF).find((choice) => choice === query.get("play")) ?? chosen);
