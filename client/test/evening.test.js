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
const SHORT = table("klaberjass", undefined, { target: 100 });

async function finished(phone, setup = SHORT) {
  const pad = await phone.client.startMatch(setup);
  await pad.record(round(92));
  return pad;
}

const rematch = async (pad, change) => pad.client.openMatch(await pad.goOn(change));

const tally = (pad) =>
  pad.client.evenings
    .tally(pad.evening)
    .map((row) => `${row.name} ${row.played} ${row.won} ${row.points}`);

test("a phone that missed two matches goes on to the last", async () => {
  const [phone, other] = [await stage.phone(), await stage.phone()];
  const first = await finished(phone);
  const theirs = await other.sitDownAt(first);
  other.reception(false);
  const second = await rematch(first);
  await second.record(round(92));
  const third = await second.goOn();
  other.reception(true);
  await eventually(() => assert.equal(theirs.sequel, second.id));
  assert.equal(await other.client.evenings.latest(theirs.match), third);
});

test("the same choice joins another phone's next match, and a different one is told", async () => {
  for (const hasHeard of [true, false]) {
    const [phone, other] = [await stage.phone(), await stage.blank().boot({ running: hasHeard })];
    const pad = await finished(phone);
    const theirs = await other.sitDownAt(pad);
    const next = await pad.goOn();
    if (hasHeard) await eventually(() => assert.equal(theirs.sequel, next));
    await assert.rejects(theirs.goOn(table("klaberjass", ["Müller", "Eva"])), (error) => {
      assert.deepEqual([error.code, error.problem.next], ["already_followed", next]);
      return true;
    });
    assert.equal(await theirs.goOn(), next);
  }
});

test("a different next match that was played without reception is kept apart", async () => {
  const [phone, other] = [await stage.phone(), await stage.phone()];
  const pad = await finished(phone);
  const before = await other.sitDownAt(pad);
  other.reception(false);
  const theirs = await rematch(before, table("klaberjass", ["Müller", "Eva"]));
  await theirs.record(round(100));
  const ours = await rematch(pad);
  other.reception(true);
  await asks(theirs, "keep_apart", "retry", "discard");
  assert.equal(theirs.match.players[1].name, "Eva");
  const apart = await other.api.get(`/v1/matches/${await theirs.resolve("keep_apart")}`);
  assert.deepEqual([apart.totals, apart.players[1].name], [[110, 52], "Eva"]);
  assert.deepEqual((await phone.api.get(ours.path)).totals, [0, 0]);
});

test("a corrected name stays one player in the tally, before and after it is sent", async () => {
  const phone = await stage.phone();
  const first = await finished(phone, {
    ...SHORT,
    ...{ players: [{ name: "Müller" }, { name: "Bjorn" }] },
  });
  phone.reception(false);
  const second = await rematch(first);
  await second.rename(["Müller", "Bjørn"]);
  await second.record(round(100, 1));
  const third = await rematch(second);
  const expected = ["Müller 2 1 154", "Bjørn 2 1 170"];
  assert.deepEqual(tally(third), expected);
  phone.reception(true);
  await phone.sent();
  assert.deepEqual(tally(third), expected);
  await phone.client.evenings.fetch(third.match);
  assert.deepEqual(tally(third), expected);
  assert.equal(
    new Set(third.evening.flatMap(({ players }) => players.map(({ id }) => id))).size,
    2,
  );
});

test("an earlier match that is open again stays in the tally, with no winner", async () => {
  const first = await finished(await stage.phone());
  const second = await rematch(first);
  await first.correct(1, round(85));
  assert.deepEqual([first.match.status, first.sequel], ["playing", second.id]);
  assert.deepEqual(tally(second), ["Müller 1 0 95", "Bjørn 1 0 67"]);
});

test("after a mistaken rematch is deleted, the code and the scoreboard serve the next", async () => {
  const [phone, other, screen] = [await stage.phone(), await stage.phone(), await stage.phone()];
  const first = await finished(phone);
  const [{ code }, { token }] = [await first.joinCode(), await first.watchLink()];
  const board = await screen.client.watch(token);
  await (await rematch(first)).delete();
  const second = await rematch(first, { players: [{ name: "Müller" }, { name: "Eva" }] });
  await second.record(round(85));
  await showsTotals(board, 95, 67);
  assert.equal(await other.client.join(code), second.id);
  assert.equal(screen.client.account.isSignedIn, false);
});

test("a restore loses no rematch, whichever phone has it", async () => {
  const [phone, other] = [await stage.phone(), await stage.phone()];
  const first = await finished(phone);
  const theirs = await other.sitDownAt(first);
  await stage.server.backUp();
  phone.kill();
  const second = await rematch(theirs);
  await second.record(round(85));
  await stage.server.restore();
  await phone.boot();
  await eventually(async () =>
    assert.deepEqual((await phone.api.get(second.path)).totals, [95, 67]),
  );
});

test("a restore loses no match that was taken but never fetched", async () => {
  const phone = await stage.phone();
  await phone.client.account.token();
  await stage.server.backUp();
  phone.network = (send, request) => (request.startsWith("GET") ? noAnswer() : send());
  const pad = await phone.client.startMatch(table());
  await pad.record(round(92));
  await stage.server.restore();
  phone.network = (send) => send();
  await phone.sent();
  assert.deepEqual((await phone.api.get(pad.path)).totals, [102, 60]);
});

test("a lost round that two phones each add again counts once", async () => {
  const phones = [await stage.phone(), await stage.phone(), await stage.phone()];
  const pad = await phones[0].client.startMatch(table());
  const pads = [pad, await phones[1].sitDownAt(pad), await phones[2].sitDownAt(pad)];
  await stage.server.backUp();
  phones[2].reception(false);
  await pad.record(round(92));
  await showsTotals(pads[1], 102, 60);
  for (const phone of phones) phone.reception(false);
  await stage.server.restore();
  phones[2].reception(true);
  await pads[2].record(round(100));
  await phones[2].sent();
  for (const seat of [0, 1]) {
    phones[seat].reception(true);
    await asks(pads[seat], "keep_theirs", "use_mine", "append");
    await pads[seat].resolve("append");
  }
  assert.deepEqual((await phones[0].api.get(pad.path)).totals, [212, 112]);
});
