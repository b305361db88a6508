// Runs every example as it is written, but for the port, and follows every link.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { BINARY, runServer } from "../browser/server.js";
import { anchorsOf, blocksOf, commandsOf, PAGES, proseOf } from "./pages.js";

const END = "-- end of output --";
/** The README's way to serve is the server of these tests, and `.ci/run` runs its way to test. */
const RUN_ELSEWHERE = /^cargo (run --release|test)\b/;

// Within the checkout, so that npx finds our packages.
mkdirSync("target", { recursive: true });
const home = mkdtempSync(resolve("target/manual-"));
// At a terminal, curl shows no progress for a reply that it prints.
writeFileSync(join(home, ".curlrc"), "silent\nshow-error\nnoproxy = *\n");
const folders = [join(home, "bin"), dirname(resolve(BINARY)), resolve(".venv/bin"), process.env.PATH];
const env = { ...process.env, CURL_HOME: home, CARGO_INSTALL_ROOT: home, PATH: folders.join(delimiter) };
const { origin, stop } = await runServer(process.env.LOSHU_BIN ?? ["cargo", "run", "--release", "--"]);
after(async () => {
  await stop();
  rmSync(home, { recursive: true });
});

function run(script, cwd) {
  const local = script.replaceAll("localhost:3000", new URL(origin).host);
  return execFileSync("bash", ["-o", "pipefail", "-c", local], { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });
}

function runConsole(text, cwd) {
  const commands = commandsOf(text);
  const script = commands.map(({ command }) => `{ ${command}; } 2>&1 || echo "Failed with $?"; echo "${END}"`).join("\n");
  const outputs = run(script, cwd).split(`${END}\n`);
  assert.deepEqual(commands.map(({ command }, index) => ({ command, output: outputs[index].trimEnd() })), commands);
}

for (const page of PAGES) {
  test(`the examples of ${page} do what it says`, () => {
    const folder = mkdtempSync(join(home, "page-"));
    const cwd = page === "README.md" ? "." : folder;
    assert.doesNotMatch(proseOf(page), /^ {4}(curl|loshu|cargo|echo) /m, "An example must be in a fence, to be run.");
    for (const { language, text } of blocksOf(page)) {
      assert.match(language, page === "README.md" ? /^(console|sh|rust)$/ : /^(console|sh|text|json)$/);
      if (language === "console") runConsole(text, cwd);
      if (language === "sh") text.trim().split("\n").forEach((line) => RUN_ELSEWHERE.test(line) || run(line, cwd));
    }
    for (const file of readdirSync(folder).filter((name) => /\.(pdf|svg|csv)$/.test(name))) {
      assert.match(readFileSync(join(folder, file), "latin1"), /^[^{]/, `${file} is empty, or holds an error`);
    }
  });

  test(`the links of ${page} lead somewhere`, () => {
    for (const [link, path, anchor] of proseOf(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)), link);
    }
  });
}
