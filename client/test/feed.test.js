// No change falls between a feed and the fetching of a match.

import assert from "node:assert/strict";
import { test } from "node:test";
import { noAnswer, round, showsTotals, table, usePhones } from "./support/phone.js";

const stage = usePhones();

/** Keeps the reply to the next such request from the phone, until `release`. */
function holdReply(phone, pattern) {
  let release, note;
  const released = new Promise((done) => (release = done));
  const arrived = new Promise((done) => (note = done));
  const { network } = phone;
  let isTaken = false;
  phone.network = async (send, request) => {
    if (isTaken || !pattern.test(request)) return network(send, request);
    isTaken = true;
    const reply = await send();
    note();
    await released;
    return reply;
  };
  return { arrived, release };
}

const told = (phone, wanted) =>
  new Promise((done) => phone.client.subscribe((news) => news === wanted && done()));

/** A match, and a second phone at its table that has never had a feed. */
async function newcomer(setup = table()) {
  const pad = await (await stage.phone()).client.startMatch(setup);
  const other = await stage.blank().boot({ running: false });
  await other.client.join((await pad.joinCode()).code);
  return { pad, other };
}

test("a round arrives that is written while a match is first fetched and the feed opens", async () => {
  const { pad, other } = await newcomer();
  const [rights, feed] = [holdReply(other, /rights$/), holdReply(other, /changes$/)];
  const opening = other.client.openMatch(pad.id);
  await rights.arrived;
  await pad.record(round(92));
  other.client.start();
  await feed.arrived;
  const heard = told(other, "disputes");
  feed.release();
  // A feed that waits for the match, as it should, says nothing until then.
  await Promise.race([heard, new Promise((done) => setTimeout(done, 200))]);
  rights.release();
  await showsTotals(await opening, 102, 60);
});

test("a round arrives that is written while the first feed gives way to a second", async () => {
  const { pad, other } = await newcomer();
  const theirs = await other.client.openMatch(pad.id);
  const rights = holdReply(other, /rights$/);
  other.client.start();
  await rights.arrived;
  await pad.record(round(92));
  const feed = holdReply(other, /changes$/);
  other.client.start();
  await feed.arrived;
  const stored = told(other, "storage");
  rights.release();
  await stored;
  feed.release();
  await showsTotals(theirs, 102, 60);
});

test("a club's round arrives although the first try to fetch it fails", async () => {
  const phone = await stage.phone();
  const club = await phone.api.post("/v1/clubs", { name: "Rössli" });
  const pad = await phone.client.startMatch({ ...table(), club: club.id });
  const other = await stage.phone();
  const theirs = await other.sitDownAt(pad);
  await pad.record(round(92));
  await showsTotals(theirs, 102, 60);
  let failures = 0;
  other.network = (send, request) =>
    request.endsWith("/rights") && failures++ === 0 ? noAnswer() : send();
  await pad.record(round(92));
  await showsTotals(theirs, 204, 120);
  assert.ok(failures > 1);
});
