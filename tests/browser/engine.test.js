// The committed engine against the real server, on every case file. No browser is needed.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { gunzipSync } from "node:zlib";
import { startEngine } from "../../web/engine/engine.js";
import { startServer } from "./support/server.js";

const ROOT = join(import.meta.dirname, "../..");
const CASES = join(ROOT, "tests/cases");
const LANGUAGES = ["en", "de", "nb", "nl", "fr"];
/** What a match has besides what follows from its ledger. */
const STORED = [
  "version_base",
  "id",
  "version",
  "players",
  "club",
  "owner",
  "referee",
  "played_at",
  "created_at",
];

const engine = await startEngine(readFileSync(join(ROOT, "web/engine/engine.wasm")));
for (const language of LANGUAGES) {
  const messages = readFileSync(join(ROOT, `web/engine/${language}.ftl`), "utf8");
  engine({ call: "games", body: {}, language, messages });
}
/** @type {Awaited<ReturnType<typeof startServer>>} */
let server;
let token = "";

before(async () => {
  server = await startServer();
  token = (await ask("/v1/auth/guest", "en", {})).access_token;
});
after(() => server.stop());

/** @type {(path: string, language: string, body?: object) => Promise<any>} */
async function ask(path, language, body) {
  const response = await fetch(server.url + path, {
    method: body ? "POST" : "GET",
    headers: {
      "Accept-Language": language,
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  });
  const reply = await response.json();
  return response.ok ? reply : { refusal: reply };
}

/** @type {(object: object, names: string[]) => object} */
const without = (object, names) =>
  Object.fromEntries(Object.entries(object).filter(([name]) => !names.includes(name)));

/** @type {(post: string, body: any, language: string) => Promise<void>} */
async function agreeOnRound(post, body, language) {
  const reply = await ask(post, language, body);
  const { answer, problem } = engine({ call: post.slice("/v1/".length), body, language });
  if (!reply.refusal) return assert.deepEqual(answer, reply);
  assert.equal(problem?.status, reply.refusal.status);
  if (problem.code === "unreadable") return assert.equal(reply.refusal.code, "invalid_field");
  assert.deepEqual(problem, without(reply.refusal, ["type", "title"]));
}

/** @type {(body: any, language: string) => Promise<void>} */
async function agreeOnMatch({ rounds = [], ...setup }, language) {
  const reply = await ask("/v1/matches", language, { ...setup, rounds });
  const items = [
    { action: "create_match", body: setup },
    ...rounds.map((body) => ({ action: "record_round", body })),
  ];
  // A refused upload has seated nobody, so the server's sentence counts the seats.
  const players = reply.players?.map(({ name }) => name);
  const { answer, problem } = engine({ call: "match", body: { items, players }, language });
  const refusal = problem ?? answer.results.at(-1).problem;
  assert.equal(refusal?.detail, reply.refusal?.detail);
  if (refusal) return;
  assert.deepEqual(without(answer.match, ["sides"]), without(reply, STORED));
  const ledger = (await ask(`/v1/matches/${reply.id}/events?limit=500`, language)).items;
  const replayed = engine({ call: "match", body: { ledger, players }, language });
  assert.deepEqual(replayed.answer.match, answer.match);
}

for (const file of readdirSync(CASES)) {
  test(`engine and server agree on ${file}`, async (t) => {
    const bytes = readFileSync(join(CASES, file));
    const lines = String(file.endsWith(".gz") ? gunzipSync(bytes) : bytes)
      .trim()
      .split("\n");
    for (const [index, line] of lines.entries()) {
      const { name, post, body } = JSON.parse(line);
      const language = LANGUAGES[index % LANGUAGES.length];
      const agreement =
        post === "/v1/matches" ? agreeOnMatch(body, language) : agreeOnRound(post, body, language);
      await agreement.catch((cause) => assert.fail(`${name}: ${cause.message}`));
    }
    t.diagnostic(`${lines.length} cases`);
  });
}

test("engine and server describe the games alike", async () => {
  for (const language of LANGUAGES) {
    const { answer } = engine({ call: "games", body: {}, language });
    assert.deepEqual(answer, await ask("/v1/games", language));
  }
});

test("engine and server name the players alike", async () => {
  const tricks = [{ cards: ["SA", "C6", "S7", "S8"] }, { cards: ["SK", "S9", "S10", "SJ"] }];
  const players = ["Bjørn", "Müller", "Chloé", "Daan"];
  const body = { game: "schieber", players, round: { dealer: 3, trump: "H", tricks } };
  for (const language of LANGUAGES) await agreeOnRound("/v1/referee", body, language);
  assert.match(engine({ call: "referee", body }).answer.findings[0].text, /^Müller /);
});

test("the engine refuses what it cannot read, and goes on", () => {
  const round = { declarer: 0, trump: "H", card_points: [92, null], last_trick: 0 };
  for (const request of [
    null,
    [],
    { call: "shuffle", body: {} },
    { call: "score", body: { game: "klaberjass", round: { ...round, last_trik: 0 } } },
    { call: "match", body: { items: [{ action: "record_round", body: round }] } },
    { call: "match", body: { items: [7] } },
  ]) {
    assert.equal(engine(request).problem.code, "unreadable", JSON.stringify(request));
  }
  const { answer } = engine({ call: "score", body: { game: "klaberjass", round } });
  assert.deepEqual(answer.score, [102, 60]);
});
