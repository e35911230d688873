// The real binary, on a free loopback port, with a database of its own.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

const run = promisify(execFile);
const BINARY =
  process.env.JASSKEEPER_BIN ?? join(import.meta.dirname, "../../../target/debug/jasskeeper");

/** @param {{stored?: Uint8Array, flags?: string[]}} [options] `stored` is a database to start from */
export async function startServer({ stored, flags = ["--no-rate-limit"] } = {}) {
  const folder = await mkdtemp(join(tmpdir(), "jasskeeper-browser-"));
  const [database, backup] = ["test.db", "backup.db"].map((name) => join(folder, name));
  if (stored) await writeFile(database, stored);
  /** @param {string} address */
  const serve = (address) => launch("serve", "--listen", address, "--database", database, ...flags);
  let running = await serve("127.0.0.1:0");
  const { url } = running;
  return {
    url,
    async backUp() {
      await rm(backup, { force: true });
      await run(BINARY, ["backup", backup, "--database", database]);
    },
    async restore() {
      await running.end();
      for (const part of ["", "-wal", "-shm"]) await rm(database + part, { force: true });
      await run(BINARY, ["restore", backup, "--database", database]);
      running = await serve(new URL(url).host);
    },
    async stop() {
      await running.end();
      await rm(folder, { recursive: true });
    },
  };
}

/**
 * Runs the binary until it prints a link.
 * @param {string[]} command
 */
async function launch(...command) {
  const child = spawn(BINARY, command, { stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  await once(child, "spawn");
  const ended = once(child, "close");
  /** @param {NodeJS.Signals} signal */
  async function end(signal = "SIGKILL") {
    child.kill(signal);
    await ended;
  }
  const pattern = command[0] === "demo" ? /http:\S+#\S+/ : /http:\S+/;
  const link = await new Promise((found, failed) => {
    createInterface(child.stdout).on(
      "line",
      (line) => pattern.test(line) && found(pattern.exec(line)[0]),
    );
    ended.then(() => failed(new Error(`${BINARY} did not start serving:\n${log}`)));
  });
  return { url: new URL(link).origin, link, end };
}

/** `jasskeeper demo`, with the link that it prints. */
export async function startDemo() {
  const { url, link, end } = await launch("demo", "--listen", "127.0.0.1:0");
  return { url, link, stop: () => end("SIGTERM") };
}

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (listener.address());
  await once(listener.close(), "close");
  return port;
}

/**
 * Uploads matches, and then rounds, until the account has no room for one more.
 * @param {(path: string, body: object) => Promise<any>} post
 */
export async function fillAllowance(post) {
  const players = [{ name: "Anna" }, { name: "Beat" }];
  const setup = { game: "klaberjass", options: { target: 100_000 }, players };
  const round = { declarer: 0, trump: "H", card_points: [92, 60], last_trick: 0 };
  /** @type {(path: string, body: object) => Promise<unknown>} */
  const fits = (path, body) =>
    post(path, body).catch((error) => {
      if (!/MB on this server/.test(error.message)) throw error;
    });
  const { id } = await post("/v1/matches", setup);
  for (const count of [400, 40, 4])
    while (await fits("/v1/matches", { ...setup, rounds: Array(count).fill(round) }));
  while (await fits(`/v1/matches/${id}/rounds`, round));
}
