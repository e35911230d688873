// What the released pads left in a browser opens whole. Each file in `released/` is all the storage
// of a phone that played on that release's own pages, against the server whose database lies there.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { heading, showsTotals } from "./support/pad.js";
import { startServer } from "./support/server.js";
import { useStage } from "./support/stage.js";
import { patiently } from "./support/webdriver.js";

const read = (name) => gunzipSync(readFileSync(join(import.meta.dirname, `released/${name}.gz`)));
const stage = useStage(() => startServer({ stored: read("database.db") }));
const API = /\/v1\/|\/healthz/;

/** Writes a release's storage, with the server out of reach. */
async function store(phone, release) {
  await phone.page.goto("/app/release.json");
  await phone.page.evaluate(
    async (stored) => {
      Object.assign(localStorage, stored.localStorage);
      if (Object.keys(stored.indexedDB).length === 0) return;
      const opening = indexedDB.open("jasskeeper", 1);
      opening.onupgradeneeded = () => {
        const kept = opening.result.createObjectStore("kept");
        for (const [key, value] of Object.entries(stored.indexedDB)) kept.put(value, key);
      };
      await new Promise((done) => (opening.onsuccess = done));
    },
    JSON.parse(read(`${release}.json`)),
  );
  await phone.page.route(API, (route) => route.abort());
  await phone.visit("/");
  assert.equal(await phone.call("shell/session", "hasSession"), true);
}

/** The recorded tokens last for 400 days, and this test longer. */
async function reconnect(phone, username) {
  await phone.page.unrouteAll();
  await phone.page.evaluate(
    async ([module, username]) =>
      (await import(module)).client.account.signIn({ username, password: "trumpf buur nell" }),
    ["/app/src/shell/client.js", username],
  );
}

const serverHas = (phone, ...expected) =>
  patiently(async () => {
    const { items } = await phone.api("get", "/v1/matches");
    assert.deepEqual(
      items.map(({ totals, version }) => `${totals} after ${version}`).sort(),
      expected,
    );
  });

test("ee3cb84: a waiting correction, rematch and strike, an open question, named rules", async () => {
  const phone = await stage.phone();
  await store(phone, "ee3cb84");
  await phone.sees("210 : 114");
  await phone.sees("30 : 132");
  await phone.tap(/^Müller – Eva/);
  await heading(phone, "Two versions of round 1");
  await phone.visit("/new");
  await phone.front.getByText("House rules").first().click();
  await phone.front.getByLabel("Way of playing").selectOption("Im Bären");

  await reconnect(phone, "ee3cb84");
  await phone.visit("/");
  await phone.tap(/^Müller – Eva/);
  await phone.tap("Use mine");
  await serverHas(phone, "102,60 after 3", "210,114 after 4", "30,132 after 4");
});

test("d2e9140: a match with a waiting round", async () => {
  const phone = await stage.phone();
  // Twice, as after a kill that undid the removal of its keys.
  await store(phone, "d2e9140");
  await store(phone, "d2e9140");
  await phone.tap(/^Müller – Bjørn/);
  await showsTotals(phone, 102, 60);
  await phone.sees("1 round waits for reception");
  await reconnect(phone, "d2e9140");
  await showsTotals(phone, 142, 182);
  await serverHas(phone, "142,182 after 3");
});
