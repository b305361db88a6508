// The README and the manual, as blocks of examples and as links.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const FENCE = /^```(\w*)\n(.*?)^```$/gms;

export const PAGES = ["README.md", ...execFileSync("find", ["docs", "-name", "*.md"], { encoding: "utf8" }).trim().split("\n").sort()];

const read = (page) => readFileSync(page, "utf8");

export const proseOf = (page) => read(page).replace(FENCE, "");

export const blocksOf = (page) => [...read(page).matchAll(FENCE)].map(([, language, text]) => ({ language, text }));

/** The commands of a `console` block, each with what it should print. */
export const commandsOf = (text) =>
  text
    .split(/^\$ /m)
    .slice(1)
    .map((entry) => ({ command: entry.split("\n")[0], output: entry.slice(entry.indexOf("\n") + 1).trimEnd() }));

/** The fragments that GitHub gives to its headings. */
export const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
