// The package as a developer gets it: packed, installed elsewhere, and running the manual's app.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import { startLink } from "../../tests/browser/support/link.js";
import { eventually, round, usePhones } from "./support/phone.js";

const run = promisify(execFile);
const ROOT = join(import.meta.dirname, "../..");
const stage = usePhones();
let app;

before(async () => {
  app = await mkdtemp(join(tmpdir(), "jasskeeper-app-"));
  const packed = (await run(join(ROOT, "client/pack"), [app])).stdout.trim();
  await writeFile(join(app, "package.json"), "{}");
  await run("npm", ["install", "--offline", "--no-audit", packed], { cwd: app });
  const manual = await readFile(join(ROOT, "docs/apps.md"), "utf8");
  await writeFile(join(app, "pad.mjs"), /```js\n(.*?)```/s.exec(manual)[1]);
});
after(() => rm(app, { recursive: true }));

/** The manual's app, in a process of its own. */
function pad(t, ...parameters) {
  const child = spawn(process.execPath, ["pad.mjs", ...parameters], { cwd: app });
  const ended = once(child, "exit");
  t.after(() => child.kill("SIGKILL"));
  let [printed, errors] = ["", ""];
  child.stdout.on("data", (chunk) => (printed += chunk));
  child.stderr.on("data", (chunk) => (errors += chunk));
  return {
    type: (line) =>
      child.stdin.write(`${typeof line === "string" ? line : JSON.stringify(line)}\n`),
    prints: (pattern) =>
      eventually(() => (pattern.exec(printed) ?? assert.fail(printed + errors))[0]),
    kill: () => child.kill("SIGKILL") && ended,
    async quit() {
      child.stdin.end();
      assert.deepEqual([...(await ended), errors], [0, null, ""]);
    },
  };
}

test("the manual's twenty lines play a match on two phones, offline and through a crash", async (t) => {
  const source = await readFile(join(app, "pad.mjs"), "utf8");
  assert.ok(source.trimEnd().split("\n").length <= 20);
  const link = await startLink(stage.server.url);
  t.after(link.stop);

  link.cut();
  let first = pad(t, link.url, "phone-1");
  first.type(round(92));
  await first.prints(/^102 : 60$/m);
  await first.kill();

  link.mend();
  first = pad(t, link.url, "phone-1");
  first.type("share");
  const second = pad(t, stage.server.url, "phone-2", await first.prints(/^\w{4}-\w{4}$/m));
  second.type(round(100, 1));
  await first.prints(/^154 : 170$/m);

  link.cut();
  first.type(round(150));
  await first.prints(/^314 : 172$/m);
  second.type(round(140));
  await second.prints(/^304 : 182$/m);
  link.mend();
  await first.prints(/keep_theirs use_mine append$/m);
  first.type("append");
  await second.prints(/^464 : 184$/m);
  second.type(round(90));
  await first.prints(/^564 : 246$/m);
  await Promise.all([first.quit(), second.quit()]);

  const token = JSON.parse(await readFile(join(app, "phone-2/session.json"), "utf8")).tokens
    .access_token;
  const listed = await fetch(`${stage.server.url}/v1/matches`, {
    headers: { Authorization: `Bearer ${token}` },
  });
  const [{ status, totals }, ...others] = (await listed.json()).items;
  assert.deepEqual([status, totals, others], ["finished", [564, 246], []]);
});

test("its types check the manual's app, and refuse a misspelt round", async () => {
  const source = await readFile(join(app, "pad.mjs"), "utf8");
  await writeFile(join(app, "wrong.mjs"), `${source}pad.record({ last_trik: 0 });\n`);
  const flags =
    "--allowJs --checkJs --noEmit --strict --module nodenext --target es2023 --types node";
  const types = ["--typeRoots", join(ROOT, "node_modules/@types")];
  const checking = run(
    join(ROOT, "node_modules/.bin/tsc"),
    [...flags.split(" "), ...types, "wrong.mjs"],
    { cwd: app },
  );
  await assert.rejects(checking, ({ stdout }) => {
    assert.match(stdout, /^wrong\.mjs\(\d+,\d+\): error .*'last_trik'.*\n$/);
    return true;
  });
});
