import assert from "node:assert/strict";
import { copyFile, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import openapiTS, { astToString } from "openapi-typescript";
import ts from "typescript";
import { startServer } from "../browser/server.js";

const origin = await startServer();

test("a TypeScript client generated from /openapi.json type-checks and fetches today's puzzles", async (t) => {
  // Inside the project, so that the client finds node_modules.
  await mkdir("target", { recursive: true });
  const folder = await mkdtemp(resolve("target", "client-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "schema.ts"), astToString(await openapiTS(new URL("/openapi.json", origin))));
  await copyFile(new URL("today.ts", import.meta.url), join(folder, "today.ts"));

  const options = { strict: true, target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.NodeNext, types: [] };
  const program = ts.createProgram([join(folder, "today.ts")], { ...options, skipLibCheck: true });
  const describe = (fault) => ts.flattenDiagnosticMessageText(fault.messageText, "\n");
  assert.deepEqual(ts.getPreEmitDiagnostics(program).map(describe), []);
  program.emit();

  const { todaysPuzzles } = await import(pathToFileURL(join(folder, "today.js")));
  const puzzles = await todaysPuzzles(origin);
  assert.deepEqual(puzzles.map(({ order, sum }) => [order, sum]), [[4, 34], [5, 65]]);
  assert.ok(puzzles.every(({ id, gaps }) => id.length > 0 && gaps > 0));
});
