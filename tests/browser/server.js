// Runs the real binary for the tests of one file.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { after } from "node:test";

export const BINARY = process.env.LOSHU_BIN ?? "target/release/loshu";

/** Starts loshu, by default on a free port, and resolves to its origin and ways to stall it and to stop it. */
export function runServer(command, listen = "127.0.0.1:0") {
  const [binary, ...args] = [command].flat();
  const server = spawn(binary, [...args, "--listen", listen]);
  const stall = () => server.kill("SIGSTOP");
  const stop = () => server.kill("SIGKILL") && once(server, "exit");
  return new Promise((resolve, reject) => {
    let log = "";
    const read = (chunk) => {
      log += chunk;
      const address = log.match(/(127\.0\.0\.1:[1-9]\d*)\D/);
      if (address) resolve({ origin: `http://${address[1]}`, stall, stop });
    };
    server.stdout.on("data", read);
    server.stderr.on("data", read);
    server.on("error", (cause) => reject(new Error(`Cannot run ${binary}. Build it, or set LOSHU_BIN.`, { cause })));
    server.on("exit", () => reject(new Error(`${binary} stopped:\n${log}`)));
  });
}

/** Resolves to the origin of a server that lasts as long as the file's tests. */
export async function startServer() {
  const { origin, stop } = await runServer(BINARY);
  after(stop);
  return origin;
}
