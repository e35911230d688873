// The pad with no reception: what it keeps, and what it does when the server is back.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  enterRound,
  heading,
  openMatch,
  save,
  saveCorrection,
  showsTotals,
  tapTwice,
} from "./support/pad.js";
import { useStage } from "./support/stage.js";

const stage = useStage();
const NAMES = ["Müller", "Bjørn"];
const MINE = { dealer: 0, declarer: 0, trump: "H", card_points: [92, null], last_trick: 0 };
const THEIRS = { declarer: 1, trump: "D", card_points: [40, null], last_trick: 1 };
const seen = (version) => ({ headers: { "If-Match": `"${version}"` } });

/** A phone with the engine loaded and a match open. */
async function table(game = "klaberjass", names = NAMES, more = {}) {
  const phone = await stage.phone();
  const match = await openMatch(phone, game, names, more);
  const reception = (on) => phone.page.context().setOffline(!on);
  return { phone, match, reception };
}

/** Another account at the same table. */
async function neighbour(phone, match) {
  const other = await stage.phone();
  await other.api("post", "/v1/join", await codeOf(phone, match));
  return other;
}

const codeOf = async (phone, match) => ({
  code: (await phone.api("post", `${match}/join-code`, {})).code,
});

const synced = (phone) => phone.front.getByText("Waiting").first().waitFor({ state: "hidden" });

test("two matches are played offline from a cold start, through a killed browser", async () => {
  let phone = await stage.lastingPhone();
  await phone.visit("/");
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  phone = await stage.killAndReopen(phone);

  await phone.visit("/");
  await phone.tap("New match");
  await phone.front.getByText("House rules").first().click();
  await phone.type("Target", 200);
  await phone.type("Player 1", "Müller");
  await phone.type("Player 2", "Bjørn");
  await phone.tap("Start the match");
  await enterRound(phone, "Müller", "Hearts", 192, "Müller");
  await phone.tap("Save");
  await phone.sees("192 cannot be one");
  await phone.type("Card points: Müller", 92);
  await save(phone, 2);
  await phone.tap(/^Round 1:/);
  await phone.tap("Correct");
  await phone.type("Card points: Müller", 100);
  await saveCorrection(phone);
  await showsTotals(phone, 110, 52);

  phone = await stage.killAndReopen(phone);
  await phone.visit("/");
  await phone.sees("110 : 52");
  await phone.tap(/^Müller – Bjørn/);
  await phone.sees("Bjørn deals");
  await enterRound(phone, "Müller", "Spades", 90, "Müller");
  await phone.tap("Save");
  await heading(phone, "Müller wins");
  await phone.tap("Rematch");
  await enterRound(phone, "Bjørn", "Clubs", 20, "Bjørn");
  await save(phone, 2);
  await phone.tap("Undo");
  await phone.tap("Strike");
  await showsTotals(phone, 0, 0);
  await enterRound(phone, "Bjørn", "Clubs", 30, "Bjørn");
  await save(phone, 3);
  await enterRound(phone, "Bjørn", "Clubs", 40, "Bjørn");
  await phone.tap("Save");
  await heading(phone, "Bjørn wins");
  await showsTotals(phone, 70, 254);

  stage.giveReception();
  await synced(phone);
  await showsTotals(phone, 70, 254);
  const { items } = await phone.api("get", "/v1/matches");
  assert.deepEqual(
    items.map(({ totals, version }) => ({ totals, version })),
    [
      { totals: [70, 254], version: 5 },
      { totals: [210, 114], version: 4 },
    ],
  );
});

test("offline, the language can be changed and the referee asked", async () => {
  const phone = await stage.phone({ serviceWorkers: "allow" });
  const match = await openMatch(phone, "klaberjass", NAMES);
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  await phone.page.context().setOffline(true);
  await phone.visit("/referee");
  await phone.choose("What is the argument?", "Tricks");
  await phone.choose("Declarer", "Player 1");
  await phone.choose("Trump", "Hearts");
  const cards = phone.front.getByRole("toolbar");
  await cards.getByRole("button", { name: "Ace of Spades" }).click();
  await phone.sees("Undecided");
  await phone.visit("/account");
  await phone.front.getByLabel("Language").selectOption("Deutsch");
  await phone.visit(match.slice("/v1".length));
  await heading(phone, "Runde 1");
});

test("two tabs write into one outbox", async () => {
  const { phone, match, reception } = await table();
  const tab = await stage.tabOf(phone);
  await tab.visit(match.slice("/v1".length));
  await tab.loadEngine();
  await reception(false);
  await enterRound(phone, "Müller", "Hearts", 92, "Müller");
  await save(phone, 2);
  await heading(tab, "Round 2");
  await enterRound(tab, "Bjørn", "Spades", 40, "Bjørn");
  await save(tab, 3);
  await showsTotals(phone, 142, 182);
  await reception(true);
  await synced(phone);
  assert.equal((await phone.api("get", match)).version, 3);
});

test("a double tap writes one round", async () => {
  const { phone, match, reception } = await table();
  await tapTwice(phone, "All passed");
  await heading(phone, "Round 2");
  await reception(false);
  await enterRound(phone, "Müller", "Hearts", 92, "Müller");
  await tapTwice(phone, "Save");
  await heading(phone, "Round 3");
  await reception(true);
  await synced(phone);
  assert.equal((await phone.api("get", match)).next_round, 3);
});

test("undoing a round whose reply was lost strikes it on the server too", async () => {
  const { phone, match } = await table();
  await phone.page.route("**/events?limit=*", (route) => route.abort());
  await phone.page.route("/v1/sync", (route) => route.fetch().then(() => route.abort()));
  await enterRound(phone, "Müller", "Hearts", 92, "Müller");
  await save(phone, 2);
  await phone.tap("Undo");
  await phone.tap("Strike");
  await showsTotals(phone, 0, 0);
  await phone.page.unrouteAll({ behavior: "ignoreErrors" });
  await synced(phone);
  const { rounds } = await phone.api("get", match);
  assert.deepEqual(
    rounds.map(({ struck }) => struck),
    [true],
  );
});

for (const [change, method, body] of [
  ["struck", "delete", undefined],
  ["corrected", "put", THEIRS],
]) {
  test(`a round that another phone wrote alike and then ${change} is asked about`, async () => {
    const { phone, match, reception } = await table();
    const other = await neighbour(phone, match);
    await reception(false);
    await enterRound(phone, "Müller", "Hearts", 92, "Müller");
    await save(phone, 2);
    await other.api("post", `${match}/rounds`, MINE);
    await other.api(method, `${match}/rounds/1`, body, seen(2));
    await reception(true);
    await heading(phone, "Two versions of round 1");
    await phone.tap("Use mine");
    await synced(phone);
    assert.deepEqual((await other.api("get", match)).totals, [102, 60]);
  });
}

test("a correction minds other phones only where they changed its round", async () => {
  const { phone, match } = await table("klaberjass", NAMES, { rounds: [MINE] });
  const other = await neighbour(phone, match);
  const correct = async (points, meanwhile) => {
    await phone.tap(/^Round 1:/);
    await phone.tap("Correct");
    await phone.type("Card points: Müller", points);
    await meanwhile();
    await phone.tap("Save");
  };
  await correct(100, () => other.api("post", `${match}/rounds`, THEIRS));
  await showsTotals(phone, 150, 174);
  await synced(phone);
  await correct(110, () => other.api("put", `${match}/rounds/1`, THEIRS, seen(4)));
  await heading(phone, "Two versions of round 1");
  await phone.tap("Keep theirs");
  await showsTotals(phone, 80, 244);
});

test("after a refused round is discarded, the next takes its number", async () => {
  const phone = await stage.phone();
  await phone.page.route("/app/engine/engine.wasm", (route) => route.abort());
  const match = await openMatch(phone, "klaberjass", NAMES);
  await phone.page.context().setOffline(true);
  await enterRound(phone, "Müller", "Hearts", 192, "Müller");
  await save(phone, 2);
  await enterRound(phone, "Bjørn", "Spades", 40, "Bjørn");
  await save(phone, 3);
  await phone.page.context().setOffline(false);
  await phone.tap("Discard");
  await phone.sees("is then gone for good");
  await phone.tap("Discard");
  await showsTotals(phone, 40, 122);
  assert.equal((await phone.api("get", match)).next_round, 2);
});

test("where the server scores otherwise, the pad says so", async () => {
  const { phone, match, reception } = await table();
  await reception(false);
  await enterRound(phone, "Müller", "Hearts", 92, "Müller");
  await save(phone, 2);
  // As an engine of an older release might have scored it.
  await phone.page.evaluate(
    async ([module, id]) => {
      const { changeOutbox } = (await import(module)).client.kept;
      await changeOutbox(id, ([write]) => [{ ...write, score: [92, 70] }]);
    },
    ["/app/src/shell/client.js", match.split("/").at(-1)],
  );
  await reception(true);
  await phone.sees("This phone showed 92 : 70 for round 1.");
  await showsTotals(phone, 102, 60);
});

test("a device that was signed out says so, and makes no guest until it is told to", async () => {
  const { phone } = await table();
  await phone.api("post", "/v1/auth/logout");
  await phone.visit("/new");
  await phone.tap("Start the match");
  await heading(phone, "Round 1");
  await phone.page.reload();
  await phone.sees("This device was signed out");
  await phone.audit("signed-out");
  assert.equal(await phone.call("shell/session", "hasSession"), false);
  await Promise.all([phone.page.waitForResponse("/v1/sync"), phone.tap("Play on as a new guest")]);
  assert.equal((await phone.api("get", "/v1/matches")).items.length, 1);
});

test("after an update, an open page reloads before it fetches another module", async () => {
  const phone = await stage.phone();
  await phone.visit("/");
  const newer = (route) => route.fulfill({ json: { version: "newer" } });
  await phone.page.route("/app/release.json", newer, { times: 1 });
  const asked = [];
  phone.page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  await phone.tap("Referee");
  await heading(phone, "Referee’s desk");
  assert.ok(asked.includes("/"), "the page was not reloaded");
  assert.ok(asked.indexOf("/") < asked.indexOf("/app/src/desk/desk.js"), asked.join(" "));
});
