import assert from "node:assert/strict";
import { test } from "node:test";
import { enterRound, heading, openMatch, save, sharedLink, showsTotals } from "./support/pad.js";
import { useStage } from "./support/stage.js";

const stage = useStage();
const NAMES = ["Müller", "Bjørn"];
const THEIRS = { declarer: 1, trump: "D", card_points: [40, null], last_trick: 1 };

test("two phones and a scoreboard follow each other live", async () => {
  const [first, second, screen] = [await stage.phone(), await stage.phone(), await stage.desktop()];
  await openMatch(first, "klaberjass", NAMES);
  await second.page.goto(await sharedLink(first, "Score"));
  await first.page.waitForFunction(() => document.querySelector("img.qr")?.naturalWidth > 0);
  await first.survey("share");
  await first.tap("Close");
  await screen.page.goto(await sharedLink(first, "Watch"));
  await first.tap("Close");
  await showsTotals(screen, 0, 0);

  await enterRound(second, "Müller", "Hearts", 92, "Müller");
  await save(second, 2);
  await showsTotals(first, 102, 60);
  await heading(first, "Round 2");
  await enterRound(first, "Bjørn", "Spades", 40, "Bjørn");
  await save(first, 3);
  await showsTotals(second, 142, 182);
  await showsTotals(screen, 142, 182);
  await screen.audit("board");

  await sharedLink(first, "Watch");
  await first.tap("Revoke this link");
  await heading(screen, "This page cannot be shown");
  await first.tap("Share");
  await first.choose("Access", "Who is in");
  await first.sees(/^Guest [0-9A-F]{4}/);
  await first.survey("share-members");
  await first.tap("Remove");
  await heading(second, "This page cannot be shown");
  await second.audit("no-access");
});

test("a typed code seats a phone, and a wrong one is explained", async () => {
  const [first, second] = [await stage.phone(), await stage.phone()];
  const match = await openMatch(first, "klaberjass", NAMES);
  const { code } = await first.api("post", `${match}/join-code`, {});
  await second.visit("/");
  await second.tap("Join a table");
  await second.type("Code", "AAAA-AAAA");
  await second.tap("Join");
  await second.front.locator(".error").waitFor();
  await second.survey("join");
  await second.type("Code", code.toLowerCase());
  await second.tap("Join");
  await second.sees("Müller deals");
});

test("rounds written offline survive a reload and are synced once", async () => {
  const phone = await stage.phone({ serviceWorkers: "allow" });
  const match = await openMatch(phone, "klaberjass", NAMES);
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  await phone.page.context().setOffline(true);
  await enterRound(phone, "Müller", "Hearts", 92, "Müller");
  await save(phone, 2);
  await phone.page.reload();
  await phone.sees("1 round waits for reception");
  await phone.sees("Bjørn deals");
  await enterRound(phone, "Bjørn", "Spades", 40, "Bjørn");
  await save(phone, 3);
  await phone.sees("2 rounds wait for reception");
  await showsTotals(phone, 142, 182);
  await phone.survey("pad-offline");

  await phone.page.context().setOffline(false);
  await showsTotals(phone, 142, 182);
  await phone.front.getByText("reception").waitFor({ state: "hidden" });
  assert.equal((await phone.api("get", match)).rounds.length, 2);
});

test("a round whose reply is lost is sent again and counted once", async () => {
  const phone = await stage.phone();
  const match = await openMatch(phone, "klaberjass", NAMES);
  const loseReply = (route) => route.fetch().then(() => route.abort());
  await phone.page.route("/v1/sync", loseReply, { times: 1 });
  const repeated = phone.page.waitForResponse("/v1/sync");
  await enterRound(phone, "Müller", "Hearts", 92, "Müller");
  await save(phone, 2);
  assert.equal((await (await repeated).json()).results[0].status, 201);
  await phone.front.getByText("Waiting").waitFor({ state: "hidden" });
  await showsTotals(phone, 102, 60);
  assert.equal((await phone.api("get", match)).rounds.length, 1);
});

for (const [answer, totals] of [
  ["Keep theirs", [40, 122]],
  ["Use mine", [102, 60]],
  ["Add mine as round 2", [142, 182]],
]) {
  test(`a conflict shows both versions and asks: ${answer}`, async () => {
    const [phone, other] = [await stage.phone(), await stage.phone()];
    const match = await openMatch(phone, "klaberjass", NAMES);
    const { code } = await phone.api("post", `${match}/join-code`, {});
    await other.api("post", "/v1/join", { code });
    await phone.page.context().setOffline(true);
    await enterRound(phone, "Müller", "Hearts", 92, "Müller");
    await save(phone, 2);
    await other.api("post", `${match}/rounds`, THEIRS);
    await phone.page.context().setOffline(false);

    await heading(phone, "Two versions of round 1");
    await phone.sees("Müller 40");
    await phone.sees("Müller 92");
    if (answer === "Use mine") await phone.survey("pad-conflict");
    await phone.tap(answer);
    await phone.sees(/deals$/);
    await showsTotals(phone, ...totals);
    await phone.front.getByText("Waiting").waitFor({ state: "hidden" });
    const after = await other.api("get", match);
    assert.deepEqual(after.totals, totals);
    assert.equal(after.next_dealer, after.rounds.length % 2);
  });
}

test("without the engine, a miscount made offline is held with the rounds after it", async () => {
  const phone = await stage.phone();
  await phone.page.route("/app/engine/engine.wasm", (route) => route.abort());
  await openMatch(phone, "klaberjass", NAMES);
  await phone.page.context().setOffline(true);
  await enterRound(phone, "Müller", "Hearts", 192, "Müller");
  await save(phone, 2);
  await enterRound(phone, "Bjørn", "Spades", 40, "Bjørn");
  await save(phone, 3);
  await phone.page.context().setOffline(false);
  await heading(phone, "Round 1 was not accepted");
  await showsTotals(phone, 0, 0);
  await phone.audit("pad-refused");
  await phone.tap("Correct");
  await phone.type("Card points: Müller", 92);
  await phone.tap("Save");
  await showsTotals(phone, 142, 182);
});

test("a half-entered round that another phone wrote is not counted twice", async () => {
  const phone = await stage.phone();
  const match = await openMatch(phone, "klaberjass", NAMES);
  await enterRound(phone, "Bjørn", "Diamonds", 40, "Bjørn");
  await phone.api("post", `${match}/rounds`, THEIRS);
  await phone.sees("Another phone has written this round");
  await save(phone, 2);
  assert.equal((await phone.api("get", match)).rounds.length, 1);
});
