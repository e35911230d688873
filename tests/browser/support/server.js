// The real binary, on a free loopback port, with a database of its own.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const run = promisify(execFile);
const BINARY =
  process.env.JASSKEEPER_BIN ?? join(import.meta.dirname, "../../../target/debug/jasskeeper");

/** @param {{stored?: Uint8Array, flags?: string[]}} [options] `stored` is a database to start from */
export async function startServer({ stored, flags = ["--no-rate-limit"] } = {}) {
  const folder = await mkdtemp(join(tmpdir(), "jasskeeper-browser-"));
  const address = `127.0.0.1:${await freePort()}`;
  const [database, backup] = ["test.db", "backup.db"].map((name) => join(folder, name));
  if (stored) await writeFile(database, stored);
  let end = await serve(address, database, flags);
  return {
    url: `http://${address}`,
    async backUp() {
      await rm(backup, { force: true });
      await run(BINARY, ["backup", backup, "--database", database]);
    },
    async restore() {
      await end();
      for (const part of ["", "-wal", "-shm"]) await rm(database + part, { force: true });
      await run(BINARY, ["restore", backup, "--database", database]);
      end = await serve(address, database, flags);
    },
    async stop() {
      await end();
      await rm(folder, { recursive: true });
    },
  };
}

/** @type {(address: string, database: string, more: string[]) => Promise<() => Promise<unknown>>} what ends it */
async function serve(address, database, more) {
  const flags = ["--listen", address, "--database", database, ...more];
  const child = spawn(BINARY, ["serve", ...flags], { stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  await once(child, "spawn");
  const ended = once(child, "exit");
  const end = () => {
    child.kill("SIGKILL");
    return ended;
  };
  for (let tries = 0; tries < 600 && child.exitCode === null; tries++) {
    if ((await fetch(`http://${address}/healthz`).catch(() => null))?.ok) return end;
    await sleep(100);
  }
  await end();
  throw new Error(`${BINARY} did not start serving:\n${log}`);
}

/** `jasskeeper demo`, with the link that it prints. */
export async function startDemo() {
  const stdio = /** @type {const} */ (["ignore", "pipe", "inherit"]);
  const child = spawn(BINARY, ["demo", "--listen", "127.0.0.1:0"], { stdio });
  const ended = once(child, "exit");
  async function stop() {
    child.kill("SIGTERM");
    await ended;
  }
  for await (const line of createInterface(child.stdout)) {
    const link = /http:\S+#\S+/.exec(line)?.[0];
    if (link) return { url: new URL(link).origin, link, stop };
  }
  throw new Error(`${BINARY} demo printed no link.`);
}

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (listener.address());
  await once(listener.close(), "close");
  return port;
}
