import assert from "node:assert/strict";
import { test } from "node:test";
import { click, sees } from "./browser.js";
import { cells, daily, finish, MONDAY, openGame, put, reload, texts } from "./player.js";

const TUESDAY = "2025-03-04";
/** Ten seconds before Monday ends in Los Angeles, long after it has in UTC. */
const LATE_MONDAY = { timezoneId: "America/Los_Angeles", now: `${MONDAY}T23:59:50-08:00` };

test("a streak grows by the day, across a clock change, and a missed day breaks it", async (t) => {
  const page = await openGame(t, "/", { timezoneId: "America/New_York" });
  const comeBack = async (date, streak) => {
    await page.clock.setSystemTime(new Date(`${date}T17:00Z`));
    await reload(page);
    await sees(page, "#streak", streak);
  };
  for (const [date, before, after] of [
    ["2025-03-08", "Solve a daily", "1 day"],
    ["2025-03-09", "1 day", "2 days"],
    ["2025-03-10", "2 days", "3 days"],
    ["2025-03-12", "Solve a daily", "1 day"],
  ]) {
    await comeBack(date, before);
    await finish(page, (await daily(date, 4)).answer);
    await sees(page, "#streak", after);
  }
  assert.equal(await page.locator("#week .done").count(), 4);
});

test("an open tab turns to the new daily at the player's own midnight", async (t) => {
  const page = await openGame(t, "/", LATE_MONDAY);
  await page.clock.runFor(9000);
  assert.deepEqual(await cells(page), texts((await daily(MONDAY, 4)).clues));
  await page.clock.runFor(2000);
  await sees(page, "#occasion", "4 March");
  assert.deepEqual(await cells(page), texts((await daily(TUESDAY, 4)).clues));
});

test("midnight leaves a puzzle in progress on the board, and it counts for its own day", async (t) => {
  const { gaps, answer } = await daily(MONDAY, 4);
  const page = await openGame(t, "/", LATE_MONDAY);
  await put(page, gaps[0], answer[gaps[0]]);
  await page.clock.runFor(11_000);
  await sees(page, "#new-day", "A new day has begun");
  await finish(page, answer);
  await click(page, "Play another");
  await sees(page, "#occasion", "4 March");
  await finish(page, (await daily(TUESDAY, 4)).answer);
  await sees(page, "#streak", "2 days");
});

test("a link to today's daily counts for the streak, and one to an old daily does not", async (t) => {
  const [monday, tuesday] = [await daily(MONDAY, 4), await daily(TUESDAY, 4)];
  const page = await openGame(t, `/?puzzle=${monday.id}`, { now: `${TUESDAY}T12:00Z` });
  await finish(page, monday.answer);
  await sees(page, "#streak", "Solve a daily");
  await page.goto(`/?puzzle=${tuesday.id}`);
  await sees(page, "#occasion", "4 March");
  await finish(page, tuesday.answer);
  await sees(page, "#streak", "1 day");
});
