// What the form for a round asks, and in which words.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  enterRound,
  heading,
  meld,
  openMatch,
  save,
  showsPreview,
  showsTotals,
  tapTwice,
} from "./support/pad.js";
import { useStage } from "./support/stage.js";

const stage = useStage();
const FOUR = ["Vreni", "Ueli", "Chloé", "Daan"];
const COUNT = "Points with the last trick: Vreni & Chloé";

test("Schieber asks about all tricks, melds and going out only where the score needs it", async () => {
  const phone = await stage.phone({ viewport: { width: 320, height: 640 } });
  await openMatch(phone, "schieber", FOUR, { options: { target: 1000 } });
  await phone.choose("Trump", "Roses");
  await phone.type(COUNT, "1’000x");
  await phone.sees("This is not a number that fits here.");
  await phone.type(COUNT, "1’000");
  await phone.sees("so 1000 cannot be one");
  await phone.type(COUNT, 257);
  await phone.sees("If they took every trick, type 157");
  await phone.type(COUNT, 157);
  await phone.tap("Save");
  await phone.sees("Did Vreni & Chloé take every trick?");
  await phone.tap("Yes");
  await showsTotals(phone, 257, 0);

  await phone.choose("Trump", "Roses");
  await phone.type(COUNT, 100);
  await meld(phone, "Vreni", 50);
  await meld(phone, "Ueli", 20);
  await showsPreview(phone, 150, 57);
  await phone.group("Weis");
  assert.equal(await phone.front.getByLabel("Top card").first().isVisible(), false);
  await meld(phone, "Daan", 50);
  await phone.front.getByLabel("Top card").first().selectOption("Ace");
  await phone.front.getByLabel("Top card").last().selectOption("King");
  await phone.audit("pad-weis");
  await phone.tap("Done");
  await showsPreview(phone, 150, 57);
  await phone.audit("pad-320");
  await save(phone, 3);

  await phone.choose("Trump", "Roses");
  await phone.type(COUNT, 30);
  await phone.tap("More");
  await phone.tick("Went out first", "Vreni & Chloé");
  await phone.tap("Save");
  await phone.sees("Type what each side had taken by then.");
  await phone.type("Points with the last trick: Ueli & Daan", 10);
  await phone.tap("Save");
  await heading(phone, "Ueli & Daan win");
  await phone.sees("claimed the target without having it");
  await showsTotals(phone, 437, 67);
  await phone.audit("pad-false-claim");
});

test("the bids are recorded call by call, and a played round is corrected to a passed one", async () => {
  const phone = await stage.phone();
  const match = await openMatch(phone, "klaberjass", ["Müller", "Bjørn"]);
  await phone.tap("This match");
  await phone.front.getByLabel("Record the bids").check();
  await phone.tap("Close");
  await phone.sees("Bjørn to call");
  for (const call of ["Pass", "Take", "Take the last call back", "Pass", "Name Spades"]) {
    await phone.tap(call);
  }
  assert.equal(await phone.front.getByRole("group", { name: "Declarer" }).isVisible(), false);
  await phone.type("Card points: Müller", 40);
  await phone.choose("Last trick", "Bjørn");
  await phone.audit("pad-bids");
  await save(phone, 2);
  assert.deepEqual((await phone.api("get", match)).rounds[0].bids, [
    { seat: 1, call: "pass" },
    { seat: 0, call: "pass" },
    { seat: 1, call: "name", trump: "S" },
  ]);
  await enterRound(phone, "Müller", "Hearts", 92, "Müller");
  await save(phone, 3);
  await showsTotals(phone, 142, 182);

  await phone.tap(/^Round 1:/);
  await phone.tap("Correct");
  await phone.tap("All passed");
  await showsTotals(phone, 102, 60);
});

test("Coiffeur's calls go round the table, and a double tap is one call", async () => {
  const phone = await stage.phone();
  const match = await openMatch(phone, "coiffeur", FOUR);
  await phone.tap("This match");
  await phone.front.getByLabel("Record the bids").check();
  await phone.tap("Close");
  await phone.sees(`${FOUR[1]} to call`);
  await tapTwice(phone, "Shove");
  await phone.sees(`${FOUR[2]} to call`);
  await phone.front.locator(".calls select").selectOption({ label: "Name Obenabe ×5" });
  await phone.type(COUNT, 100);
  await save(phone, 2);
  const { bids, score } = (await phone.api("get", match)).rounds[0];
  assert.deepEqual(
    [bids.map(({ seat }) => seat), score],
    [
      [1, 2],
      [500, 0],
    ],
  );
});

test("a double tap starts one match, and striking a round takes the deal back", async () => {
  const phone = await stage.phone();
  await phone.visit("/new");
  await tapTwice(phone, "Start the match");
  await heading(phone, "Round 1");
  const match = await openMatch(phone, "schieber", FOUR, {
    rounds: [{ trump: "H", trick_points: [100, 57] }],
  });
  await phone.sees(`${FOUR[1]} deals`);
  await phone.type(COUNT, 100);
  await phone.api("delete", `${match}/rounds/1`, undefined, { headers: { "If-Match": "*" } });
  await phone.sees(`${FOUR[0]} deals`);
  assert.equal((await phone.api("get", "/v1/matches")).items.length, 2);
});

test("two versions of a round show how their melds differ", async () => {
  const phone = await stage.phone();
  const match = await openMatch(phone, "schieber", FOUR);
  await phone.choose("Trump", "Roses");
  await phone.type(COUNT, 100);
  const melds = [{ seat: 1, kind: "run", length: 3 }];
  await phone.api("post", `${match}/rounds`, { trump: "H", trick_points: [100, null], melds });
  await phone.sees("Another phone has written this round");
  await meld(phone, "Ueli", 100);
  await phone.tap("Save");
  await phone.sees("Ueli: Run of 3 (20)");
  await phone.sees("Ueli: Run of 5 (100)");
});

test("where both sides pass the target, one answer saves the round", async () => {
  const phone = await stage.phone();
  await openMatch(phone, "schieber", FOUR, { options: { target: 50 } });
  await phone.type(COUNT, 97);
  await phone.tap("Save");
  await phone.sees("Both sides pass the target");
  await phone.tap("Ueli & Daan");
  await heading(phone, "Ueli & Daan win");
  await showsTotals(phone, 97, 60);
});

test("trump is asked for when level melds turn on it", async () => {
  const phone = await stage.phone();
  await openMatch(phone, "schieber", FOUR);
  await meld(phone, "Vreni", 20);
  await meld(phone, "Ueli", 20);
  await phone.front.getByLabel("Top card").first().selectOption("Ace");
  await phone.front.getByLabel("Top card").last().selectOption("9");
  await phone.tap("Done");
  await phone.type(COUNT, 97);
  await phone.tap("Save");
  await phone.sees("Say what was trump.");
  await phone.choose("Trump", "Undenufe");
  await heading(phone, "Round 2");
  await showsTotals(phone, 97, 80);
});

test("another dealer stands in the heading, and “All passed” asks before it drops a count", async () => {
  const phone = await stage.phone();
  const match = await openMatch(phone, "klaberjass", ["Müller", "Bjørn"]);
  await phone.tap("More");
  await phone.choose("Dealer", "Bjørn");
  await phone.sees("Bjørn deals");
  await enterRound(phone, "Müller", "Hearts", 92, "Müller");
  await phone.tap("All passed");
  await phone.tap("Cancel");
  await save(phone, 2);
  const [{ dealer, score }] = (await phone.api("get", match)).rounds;
  assert.deepEqual([dealer, score], [1, [102, 60]]);
});

test("a new deal by ruling clears what was typed of the void one", async () => {
  const phone = await stage.phone();
  const match = await openMatch(phone, "schieber", FOUR);
  await phone.type(COUNT, 97);
  await meld(phone, "Ueli", 50);
  await showsTotals(phone, 0, 50);
  const { id } = await phone.api("post", `${match}/rounds/1/disputes`, { reason: "A misdeal" });
  await phone.api("post", `${match}/disputes/${id}/ruling`, { decision: "strike", reason: "Anew" });
  await showsTotals(phone, 0, 0);
  assert.equal(await phone.front.getByLabel(COUNT).inputValue(), "");
  assert.equal(await phone.page.locator(".tools .given").count(), 0);
});
