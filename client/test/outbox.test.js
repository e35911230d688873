import assert from "node:assert/strict";
import { test } from "node:test";
import {
  asks,
  eventually,
  noAnswer,
  round,
  showsTotals,
  table,
  usePhones,
} from "./support/phone.js";

const stage = usePhones();
const FOUR = ["Vreni", "Ueli", "Chloé", "Daan"];
const SYNC = "POST /v1/sync";
const namesOf = ({ players }) => players.map(({ name }) => name);
const reply = (status, type, body) =>
  new Response(body, { status, headers: { "Content-Type": type } });

async function twoPhones(setup = table()) {
  const [phone, other] = [await stage.phone(), await stage.phone()];
  const pad = await phone.client.startMatch(setup);
  return { phone, other, pad, theirs: await other.sitDownAt(pad) };
}

test("a match that is begun without reception outlasts a killed app, and arrives once", async () => {
  const phone = await stage.phone();
  phone.reception(false);
  let pad = await phone.client.startMatch(table());
  assert.equal(await pad.record(round(92)), "waiting");
  await pad.record(round(100, 1));
  await pad.correct(1, round(110));
  await assert.rejects(pad.record(round(192)), { status: 422 });
  assert.deepEqual(pad.match.totals, [172, 152]);

  pad = await (await phone.boot()).client.openMatch(pad.id);
  assert.deepEqual(pad.match.totals, [172, 152]);
  phone.reception(true);
  await phone.sent();
  const { totals, version } = await phone.api.get(pad.path);
  assert.deepEqual({ totals, version }, { totals: [172, 152], version: 4 });
});

test("rounds that are written at once get a number each", async () => {
  const pad = await (await stage.phone()).client.startMatch(table());
  await Promise.all([90, 91, 92].map((points) => pad.record(round(points))));
  assert.deepEqual(pad.match.totals, [303, 183]);
});

test("the same round from two phones counts once", async () => {
  const { phone, other, pad, theirs } = await twoPhones();
  phone.reception(false);
  await pad.record(round(92));
  await theirs.record(round(92));
  phone.reception(true);
  await phone.sent();
  assert.deepEqual((await other.api.get(pad.path)).totals, [102, 60]);
});

for (const status of [200, 302, 401, 404, 511]) {
  test(`a Wi-Fi's login page with status ${status} is no answer`, async () => {
    const phone = await stage.phone();
    const pad = await phone.client.startMatch(table());
    phone.network = () => reply(status, "text/html", "<h1>Log in</h1>");
    assert.equal(await pad.record(round(92)), "waiting");
    await pad.refresh();
    assert.deepEqual(
      [pad.online, pad.isGone, phone.client.account.isSignedIn],
      [false, false, true],
    );
    phone.network = (send) => send();
    await phone.sent();
    assert.deepEqual((await phone.api.get(pad.path)).totals, [102, 60]);
  });
}

test("a write that the storage cannot keep is refused, and never sent", async () => {
  const phone = await stage.phone();
  const pad = await phone.client.startMatch(table());
  phone.storageFails = () => true;
  await assert.rejects(pad.record(round(92)), { code: "storage_failed" });
  phone.storageFails = () => false;
  await pad.record(round(100));
  assert.deepEqual((await phone.api.get(pad.path)).totals, [110, 52]);
});

test("a storage that fails on opening is not taken for an empty one", async () => {
  const phone = await stage.phone();
  const { id } = await phone.client.startMatch(table());
  phone.reception(false);
  await (await phone.client.openMatch(id)).record(round(92));

  let failures = 2;
  phone.storageFails = () => failures-- > 0;
  assert.deepEqual((await (await phone.boot()).client.openMatch(id)).match.totals, [102, 60]);
  phone.storageFails = () => true;
  await assert.rejects(phone.boot(), { code: "storage_failed" });
  await assert.rejects(phone.client.openMatch(id), { code: "storage_failed" });
  phone.storageFails = () => false;
  assert.deepEqual((await phone.client.openMatch(id)).match.totals, [102, 60]);
});

test("a write that is never answered waits no longer than it was told to", async () => {
  const phone = await stage.phone({ waitMs: 50 });
  const pad = await phone.client.startMatch(table());
  await phone.sent();
  let answer;
  const answered = new Promise((done) => (answer = done));
  phone.network = (send) => answered.then(send);
  assert.equal(await pad.record(round(92)), "waiting");
  answer();
  await phone.sent();
});

for (const [choice, totals] of [
  ["keep_theirs", [94, 230]],
  ["use_mine", [144, 180]],
  ["append", [196, 290]],
]) {
  test(`two versions of a round wait for a choice: ${choice}`, async () => {
    const { phone, pad, theirs } = await twoPhones();
    phone.reception(false);
    await pad.record(round(92));
    await pad.record(round(110, 1));
    await theirs.record(round(100, 1));
    phone.reception(true);
    await asks(pad, "keep_theirs", "use_mine", "append");
    // A double tap.
    await Promise.all([pad.resolve(choice), pad.resolve(choice)]);
    await phone.sent();
    await showsTotals(theirs, ...totals);
  });
}

test("a correction whose reply was lost is not asked about under another account", async () => {
  const [phone, owner] = [await stage.phone(), await stage.phone()];
  await owner.register("corrector");
  const theirs = await owner.client.startMatch(table());
  const pad = await phone.sitDownAt(theirs);
  await pad.record(round(92));
  phone.network = (send, request) => (request === SYNC ? send().then(noAnswer) : send());
  await pad.correct(1, round(100));
  await phone.client.account.signIn({ username: "corrector", password: "trumpf buur nell" });
  phone.network = (send) => send();
  await phone.sent();
  assert.equal((await phone.api.get(pad.path)).version, 3);
});

test("a Weis, its undoing and a dispute go through the outbox and the engine", async () => {
  const { phone, pad, theirs } = await twoPhones(table("schieber", FOUR));
  const steps = ({ match }) => match.current?.steps.map(({ meld }) => meld.seat);
  phone.reception(false);
  await pad.meld({ seat: 0, kind: "run", length: 4, declarer: 1, trump: "H" });
  await pad.meld({ seat: 1, kind: "run", length: 3 });
  await pad.undoSteps();
  await pad.meld({ seat: 2, kind: "run", length: 3 });
  assert.deepEqual([steps(pad), pad.left], [[0, 2], []]);
  phone.reception(true);
  await eventually(() => assert.deepEqual(steps(theirs), [0, 2]));

  phone.reception(false);
  await pad.record({ card_points: [100, null], last_trick: 0 });
  await pad.dispute(1, { reason: "Ueli did not follow suit" });
  const { totals, disputed } = pad.match;
  assert.equal(disputed, true);
  phone.reception(true);
  await eventually(() =>
    assert.deepEqual([theirs.match.totals, theirs.match.disputed], [totals, true]),
  );
});

for (const [choice, seats] of [
  ["append", [1, 0, 2]],
  ["discard", [1, 2]],
]) {
  test(`two phones that each write a Weis are asked: ${choice}`, async () => {
    const { phone, pad, theirs } = await twoPhones(table("schieber", FOUR));
    const run = { kind: "run", length: 3, declarer: 1, trump: "H" };
    phone.reception(false);
    await pad.meld({ seat: 0, ...run });
    await pad.meld({ seat: 2, ...run });
    await theirs.meld({ seat: 1, ...run });
    phone.reception(true);
    await asks(pad, "append", "discard");
    await pad.resolve(choice);
    assert.deepEqual(
      (await phone.api.get(pad.path)).current.steps.map(({ meld }) => meld.seat),
      seats,
    );
  });
}

test("a round that is added after another phone's keeps its Weis", async () => {
  const { phone, pad, theirs } = await twoPhones(table("schieber", FOUR));
  phone.reception(false);
  await pad.meld({ seat: 0, kind: "run", length: 4, declarer: 1, trump: "H" });
  await pad.record({ card_points: [100, null], last_trick: 0 });
  const [{ score }] = pad.match.rounds;
  await theirs.record({ declarer: 1, trump: "S", card_points: [30, null], last_trick: 1 });
  phone.reception(true);
  await asks(pad, "keep_theirs", "use_mine", "append");
  await pad.resolve("append");
  assert.deepEqual((await phone.api.get(pad.path)).rounds[1].score, score);
});

test("names are changed before the server has the match, whether or not it heard of it", async () => {
  for (const wasHeard of [false, true]) {
    const phone = await stage.phone();
    await phone.client.account.token();
    phone.network = (send) => (wasHeard ? send().then(noAnswer) : noAnswer());
    const pad = await phone.client.startMatch(
      table("schieber", ["Vreni", "Uelli", "Chloé", "Daan"]),
    );
    await pad.rename(FOUR);
    await pad.rename(["Ueli", "Vreni", "Chloé", "Daan"]);
    assert.deepEqual(namesOf(pad.match), ["Ueli", "Vreni", "Chloé", "Daan"]);
    phone.network = (send) => send();
    await phone.sent();
    assert.deepEqual(namesOf(await phone.api.get(pad.path)), ["Ueli", "Vreni", "Chloé", "Daan"]);
    assert.equal((await phone.api.get("/v1/matches")).items.length, 1);
  }
});

test("a phone that was put out keeps its round, and sends it when it has joined again", async () => {
  const { phone, other, pad, theirs } = await twoPhones();
  other.reception(false);
  await theirs.record(round(92));
  await phone.api.delete(`${pad.path}/members/${other.client.account.id}`);
  other.reception(true);
  await asks(theirs, "retry", "discard");
  await other.sitDownAt(pad);
  await showsTotals(pad, 102, 60);
});

test("a phone that missed a handover and a round learns its new rights", async () => {
  const { phone, other, pad, theirs } = await twoPhones();
  other.reception(false);
  await phone.api.put(`${pad.path}/owner`, { account: other.client.account.id });
  await pad.record(round(92));
  other.reception(true);
  await eventually(() =>
    assert.deepEqual([pad.rights.manage, theirs.rights.manage], [false, true]),
  );
});

test("a dispute that waits for this account's ruling arrives by itself", async () => {
  const { phone, pad, theirs } = await twoPhones();
  await pad.record(round(92));
  await showsTotals(theirs, 102, 60);
  await theirs.dispute(1, { reason: "He trumped my ace" });
  await eventually(() => {
    const waiting = phone.client.disputes.map(({ match, dispute }) => [match.id, dispute.reason]);
    assert.deepEqual(waiting, [[pad.id, "He trumped my ace"]]);
  });
});

test("a match that cannot be fetched holds up no other, and comes when it can", async () => {
  const { phone, other, pad, theirs } = await twoPhones();
  const second = await phone.client.startMatch(table());
  const theirSecond = await other.sitDownAt(second);
  theirs.close();
  theirSecond.close();
  const totals = ({ id }) => other.client.kept.standing(id).match.totals;
  other.reception(false);
  await pad.record(round(92));
  await second.record(round(100));
  other.network = (send, request) => (request.includes(pad.id) ? noAnswer() : send());
  other.reception(true);
  await eventually(() => assert.deepEqual(totals(second), [110, 52]));
  other.network = (send) => send();
  await eventually(() => assert.deepEqual(totals(pad), [102, 60]));
});

test("a server that asks for a pause costs no round", async () => {
  const phone = await stage.phone();
  const pad = await phone.client.startMatch(table());
  const problem = JSON.stringify({ code: "rate_limited", detail: "Too many requests." });
  const headers = { "Content-Type": "application/problem+json", "Retry-After": "1" };
  let tries = 0;
  phone.network = (send, request) =>
    request === SYNC && tries++ === 0 ? new Response(problem, { status: 429, headers }) : send();
  assert.equal(await pad.record(round(92)), "waiting");
  assert.equal(phone.client.outbox.hindrance.message, "Too many requests.");
  await phone.sent();
  assert.deepEqual((await phone.api.get(pad.path)).totals, [102, 60]);
});
