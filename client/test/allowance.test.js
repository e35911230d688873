import assert from "node:assert/strict";
import { test } from "node:test";
import { fillAllowance } from "../../tests/browser/support/server.js";
import { round, table, usePhones } from "./support/phone.js";

const stage = usePhones(["--guest-storage", "1"]);

test("a round waits while the account is full, the app is told why, and registering sends it", async () => {
  const phone = await stage.phone();
  const { id } = await phone.client.startMatch(table());
  await fillAllowance(phone.api.post);
  assert.equal(await (await phone.client.openMatch(id)).record(round(92)), "waiting");

  const pad = await (await phone.boot()).client.openMatch(id);
  await phone.client.sync();
  const { code, message } = phone.client.outbox.hindrance;
  assert.deepEqual([code, pad.conflict, pad.match.totals], ["storage_full", undefined, [102, 60]]);
  assert.match(message, /As a guest you can store 1 MB/);

  await phone.register("hoarder");
  await phone.sent();
  assert.deepEqual((await phone.api.get(pad.path)).totals, [102, 60]);
});
