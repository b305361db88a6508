// Runs the real binary for the tests of one file.

import { spawn } from "node:child_process";
import { after } from "node:test";

/** Starts loshu on a free port and resolves to its origin. */
export function startServer() {
  const binary = process.env.LOSHU_BIN ?? "target/release/loshu";
  const server = spawn(binary, ["--listen", "127.0.0.1:0"]);
  after(() => server.kill());
  return new Promise((resolve, reject) => {
    let log = "";
    const read = (chunk) => {
      log += chunk;
      const address = log.match(/(127\.0\.0\.1:\d+)\D/);
      if (address) resolve(`http://${address[1]}`);
    };
    server.stdout.on("data", read);
    server.stderr.on("data", read);
    server.on("error", (cause) => reject(new Error(`Cannot run ${binary}. Build it, or set LOSHU_BIN.`, { cause })));
    server.on("exit", () => reject(new Error(`${binary} stopped:\n${log}`)));
  });
}
