// The operator restores a backup, and the phones put back what came after it.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  enterRound,
  heading,
  openMatch,
  save,
  saveCorrection,
  showsTotals,
} from "./support/pad.js";
import { startServer } from "./support/server.js";
import { useStage } from "./support/stage.js";
import { patiently } from "./support/webdriver.js";

/** @type {Awaited<ReturnType<typeof startServer>>} */
let server;
const stage = useStage(async () => (server = await startServer()));
const NAMES = ["Müller", "Bjørn"];
const MINE = { declarer: 0, trump: "H", card_points: [92, null], last_trick: 0 };
const THEIRS = { declarer: 1, trump: "D", card_points: [40, null], last_trick: 1 };

const serverHas = (phone, match, totals) =>
  patiently(async () => assert.deepEqual((await phone.api("get", match)).totals, totals));

test("lost rounds, corrections, strikes and whole matches are sent again", async () => {
  const phone = await stage.phone();
  const match = await openMatch(phone, "klaberjass", NAMES, { rounds: [MINE] });
  await server.backUp();
  const later = await openMatch(phone, "klaberjass", NAMES, { rounds: [THEIRS] });
  await showsTotals(phone, 40, 122);
  await phone.visit(match.slice("/v1".length));
  await phone.tap(/^Round 1:/);
  await phone.tap("Correct");
  await phone.type("Card points: Müller", 100);
  await saveCorrection(phone);
  await showsTotals(phone, 110, 52);
  await heading(phone, "Round 2");
  for (const next of [3, 4]) {
    await enterRound(phone, "Bjørn", "Spades", 40, "Bjørn");
    await save(phone, next);
  }
  await phone.tap("Undo");
  await phone.tap("Strike");
  await serverHas(phone, match, [150, 174]);
  await phone.front.getByText("Waiting").waitFor({ state: "hidden" });

  await server.restore();
  await serverHas(phone, match, [150, 174]);
  await serverHas(phone, later, [40, 122]);
  await patiently(async () => {
    const { rounds } = await phone.api("get", match);
    assert.deepEqual(
      rounds.map(({ struck }) => struck),
      [false, false, true],
    );
  });
  await showsTotals(phone, 150, 174);
});

test("a round that another phone wrote after the restore is asked about", async () => {
  const [phone, other] = [await stage.phone(), await stage.phone()];
  const match = await openMatch(phone, "klaberjass", NAMES, { rounds: [MINE] });
  const { code } = await phone.api("post", `${match}/join-code`, {});
  await other.api("post", "/v1/join", { code });
  await server.backUp();
  await phone.api("post", `${match}/rounds`, MINE);
  await showsTotals(phone, 204, 120);
  await phone.page.context().setOffline(true);
  await server.restore();
  await other.api("post", `${match}/rounds`, THEIRS);
  await phone.page.context().setOffline(false);
  await heading(phone, "Two versions of round 2");
  await phone.tap("Add mine as round 3");
  await serverHas(other, match, [244, 242]);
  const { rounds } = await other.api("get", match);
  assert.deepEqual(
    rounds.map(({ dealer }) => dealer),
    [0, 1, 0],
  );
});

test("a guest who is newer than the backup loses no match", async () => {
  await server.backUp();
  const phone = await stage.phone();
  const match = await openMatch(phone, "klaberjass", NAMES, { rounds: [MINE] });
  await showsTotals(phone, 102, 60);
  await server.restore();
  await phone.tap("Play on as a new guest");
  await serverHas(phone, match, [102, 60]);
  await showsTotals(phone, 102, 60);
});
