import assert from "node:assert/strict";
import { test } from "node:test";
import { enterRound, openMatch, save, showsTotals } from "./support/pad.js";
import { fillAllowance, startServer } from "./support/server.js";
import { useStage } from "./support/stage.js";

const stage = useStage(() => startServer({ flags: ["--guest-storage", "1"] }));

test("a full account plays on, reads why its round waits, and sends it by registering", async () => {
  const phone = await stage.phone({ viewport: { width: 360, height: 640 } });
  const match = await openMatch(phone, "klaberjass", ["Müller", "Bjørn"]);
  await fillAllowance((path, body) => phone.api("post", path, body));
  await enterRound(phone, "Müller", "Hearts", 92, "Müller");
  await save(phone, 2);
  await showsTotals(phone, 102, 60);
  await phone.sees("As a guest you can store 1 MB on this server");
  await phone.audit("storage-full");

  await phone.visit("/account");
  await phone.tap("Register");
  await phone.type("Username", "müller");
  await phone.type("Password", "trumpf buur nell");
  await Promise.all([
    phone.page.waitForResponse((reply) => reply.url().endsWith("/v1/sync") && reply.ok()),
    phone.tap("Register"),
  ]);
  assert.deepEqual((await phone.api("get", match)).totals, [102, 60]);
});
