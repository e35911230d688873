// Plays a match and reads its ledger, with every path, field and reply typed from openapi.yaml.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import createClient from "openapi-fetch";
import type { components, paths } from "./generated/api.js";

const baseUrl = process.env.SERVER_URL;
const { data: tokens } = await createClient<paths>({ baseUrl }).POST("/v1/auth/guest");
assert(tokens);
const headers = { Authorization: `Bearer ${tokens.access_token}` };
const api = createClient<paths>({ baseUrl, headers });

const id = randomUUID();
const params = { path: { id } };
const players = [{ name: "Müller" }, { name: "Bjørn" }];
const created = await api.POST("/v1/matches", { body: { id, game: "klaberjass", players } });
assert.equal(created.data?.status, "playing");

const record = (body: components["schemas"]["Round"]) =>
  api.POST("/v1/matches/{id}/rounds", { params, body });

const miscount = await record({ declarer: 0, trump: "H", card_points: [100, 60], last_trick: 0 });
assert.equal(miscount.error?.errors[0]?.pointer, "/card_points");

// @ts-expect-error: the types know the contracts, as the server does.
const noSuchTrump = await record({ declarer: 0, trump: "X" });
assert.equal(noSuchTrump.response.status, 422);

for (const number of [1, 2]) {
  const { data } = await record({
    number,
    declarer: 1,
    trump: "S",
    card_points: [92, null],
    last_trick: 1,
  });
  assert.deepEqual([data?.round.outcome, data?.round.score], ["failed", [162, 0]]);
}

const body: components["schemas"]["QueueBody"] = {
  declarer: 1,
  trump: "S",
  card_points: [92, null],
  last_trick: 1,
};
const { data: queue } = await api.POST("/v1/sync", {
  body: {
    items: [
      { action: "record_round", match: id, body: { ...body, number: 3 } },
      { action: "record_round", match: id, body: { ...body, number: 4 } },
      // @ts-expect-error: the body of an item is typed too.
      { action: "record_round", match: id, body: { ...body, card_points: 92 } },
    ],
  },
});
assert.deepEqual(
  queue?.results.map(({ status }) => status),
  [201, 201, 422],
);

const { data: ledger } = await api.GET("/v1/matches/{id}/events", { params });
assert(typeof ledger === "object");
// `type` tells the compiler which fields an entry has.
const scores = ledger.items.flatMap((entry) =>
  entry.type === "round_recorded" ? [entry.round.score] : [],
);
assert.deepEqual(scores, Array(4).fill([162, 0]));

const { data: match } = await api.GET("/v1/matches/{id}", { params });
assert.deepEqual([match?.status, match?.totals, match?.winner], ["finished", [648, 0], 0]);
console.log("the TypeScript client played a match");
