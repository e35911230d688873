// Several matches at one table, and what a table keeps from one evening to the next.

import assert from "node:assert/strict";
import { test } from "node:test";
import { enterRound, heading, openMatch, save, sharedLink, showsTotals } from "./support/pad.js";
import { useStage } from "./support/stage.js";

const stage = useStage();
const FOUR = ["Vreni", "Ueli", "Chloé", "Daan"];

async function joining(phone, match) {
  const other = await stage.phone();
  await other.visit(`/join/${(await phone.api("post", `${match}/join-code`, {})).code}`);
  await other.page.locator(".pad").waitFor();
  await other.loadEngine();
  return other;
}

async function onPaper(phone, totals) {
  await phone.tap("This match");
  await phone.tap("Enter totals from paper");
  for (const [side, total] of Object.entries(totals)) await phone.type(side, total);
  await phone.tap("Save");
}

const tally = async (phone) =>
  (
    await phone.front
      .getByRole("table", { name: "This evening" })
      .locator("tbody tr")
      .allInnerTexts()
  ).map((row) => row.replace(/\s+/g, " ").trim());

test("after a rematch the other phone and the scoreboard follow", async () => {
  const [phone, board] = [await stage.phone(), await stage.desktop()];
  const match = await openMatch(phone, "klaberjass", ["Müller", "Bjørn"], { totals: [510, 300] });
  const other = await joining(phone, match);
  await board.page.goto(await sharedLink(phone, "Watch"));
  await showsTotals(board, 510, 300);
  await other.tap("Rematch");
  await enterRound(other, "Müller", "Hearts", 92, "Müller");
  await save(other, 2);
  await showsTotals(phone, 102, 60);
  await showsTotals(board, 102, 60);
  await phone.tap("The match before");
  await phone.tap("To the next match");
  await showsTotals(phone, 102, 60);
});

test("two phones that both tap Rematch without reception get one match", async () => {
  const phone = await stage.phone();
  const match = await openMatch(phone, "klaberjass", ["Müller", "Bjørn"], { totals: [510, 300] });
  const other = await joining(phone, match);
  for (const one of [phone, other]) {
    await one.page.context().setOffline(true);
    await one.tap("Rematch");
    await heading(one, "Round 1");
  }
  await enterRound(other, "Müller", "Hearts", 92, "Müller");
  await save(other, 2);
  const born = phone.page.waitForResponse(/\/rights$/);
  await phone.page.context().setOffline(false);
  await born;
  await other.page.context().setOffline(false);
  await showsTotals(phone, 102, 60);
  assert.equal((await other.api("get", "/v1/matches")).items.length, 2);
});

test("offline, partners change and a fifth sits out, and each is one player", async () => {
  const phone = await stage.phone({
    serviceWorkers: "allow",
    viewport: { width: 320, height: 640 },
  });
  await openMatch(phone, "schieber", FOUR);
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  await phone.page.context().setOffline(true);
  await onPaper(phone, { "Vreni & Chloé": "2’500", "Ueli & Daan": 1800 });
  await phone.sees("The totals wait for reception");
  await phone.tap("Change partners");
  await heading(phone, "Round 1");
  await onPaper(phone, { "Vreni & Daan": 2500, "Chloé & Ueli": 900 });
  await phone.tap("Other players or game");
  await phone.type("Player 4", "Eva");
  await phone.tap("Start the match");
  await heading(phone, "Round 1");
  await onPaper(phone, { "Vreni & Daan": 1000, "Chloé & Eva": 2500 });
  await heading(phone, "Chloé & Eva win");
  await phone.audit("evening");
  assert.deepEqual(await tally(phone), [
    "Vreni 3 2 6000",
    "Chloé 3 2 5900",
    "Eva 1 1 2500",
    "Daan 3 1 5300",
    "Ueli 2 0 2700",
  ]);
  await phone.tap("Ueli plays, Vreni sits out");
  await phone.sees("Ueli & Daan");

  const born = phone.page.waitForResponse(new RegExp(`${phone.page.url().slice(-36)}/rights$`));
  await phone.page.context().setOffline(false);
  await born;
  const { items } = await phone.api("get", "/v1/matches");
  assert.deepEqual(
    items.map(({ totals }) => totals),
    [
      [0, 0],
      [1000, 2500],
      [2500, 900],
      [2500, 1800],
    ],
  );
  assert.equal(new Set(items.flatMap(({ players }) => players.map(({ id }) => id))).size, 5);
});

test("house rules are saved by name, and reading the rules keeps the form", async () => {
  const phone = await stage.phone();
  await phone.visit("/new");
  await phone.type("Player 1", "Müller");
  await phone.front.getByText("House rules").first().click();
  await phone.type("Target", "1'000");
  await phone.tap("Save these house rules");
  await phone.type("Name", "Im Bären");
  await phone.tap("Save");
  await phone.sees("Forget “Im Bären”");
  await phone.page.reload();
  await phone.type("Player 1", "Müller");
  await phone.front.getByText("House rules").first().click();
  await phone.front.getByLabel("Way of playing").selectOption("Im Bären");
  await phone.tap("Read the rules");
  await heading(phone, "Card values");
  await phone.tap("Back");
  await phone.tap("Start the match");
  await phone.sees("To 1000 points");
  await phone.sees("Müller deals");
});

test("a guest outlasts cleared storage, and is offered the recovery code", async () => {
  const phone = await stage.phone();
  const remembered = phone.page.waitForResponse((reply) => reply.request().method() === "PUT");
  await openMatch(phone, "klaberjass", ["Müller", "Bjørn"], { totals: [510, 300] });
  await remembered;
  // What Safari does after seven days: all goes but the server's cookies.
  async function clearStorage() {
    await phone.page.goto("/healthz");
    const tools = await phone.page.context().newCDPSession(phone.page);
    const storageTypes = "indexeddb,local_storage,service_workers,cache_storage";
    await tools.send("Storage.clearDataForOrigin", { origin: stage.url, storageTypes });
    await phone.visit("/");
  }
  await clearStorage();
  await phone.tap(/^Müller – Bjørn/);
  await phone.sees("With a recovery code you can get them back");
  await phone.audit("recovery-offer");
  await phone.tap("Get a recovery code");
  await heading(phone, "Recovery code");

  await phone.api("post", "/v1/auth/logout");
  await clearStorage();
  await phone.sees("This device was signed out");
});
