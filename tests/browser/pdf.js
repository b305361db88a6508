// What is on the paper, as Poppler reads it.

import { execFileSync } from "node:child_process";
import { origin } from "./browser.js";

export const bytesOf = async (path, init) => Buffer.from(await (await fetch(origin + path, init)).arrayBuffer());

export const textOf = (input, flag) => execFileSync("pdftotext", [flag, "-", "-"], { input, encoding: "utf8" });

/** The words of each page, with one space between them. */
export const pagesIn = (pdf) =>
  textOf(pdf, "-layout")
    .split("\f")
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, " "));
