import assert from "node:assert/strict";
import { test } from "node:test";
import {
  MARKUP,
  enterRound,
  heading,
  meld,
  openMatch,
  pickGame,
  save,
  saveCorrection,
  showsPreview,
  showsTotals,
} from "./support/pad.js";
import { useStage } from "./support/stage.js";

const stage = useStage();

test("a newcomer plays Klaberjass to 500, with an undo, a correction and a rematch", async () => {
  const phone = await stage.phone();
  await phone.visit("/");
  await phone.survey("home");
  await phone.tap("New match");
  await phone.type("Player 1", "Müller");
  await phone.type("Player 2", "Bjørn");
  await phone.survey("new-match");
  await phone.tap("Start the match");
  await phone.sees("Müller deals");

  await enterRound(phone, "Müller", "Hearts", 92, "Müller");
  await phone.tick("Bela", "Müller");
  await showsPreview(phone, 122, 60);
  const other = phone.front.getByLabel("Card points: Bjørn");
  assert.equal(await other.getAttribute("placeholder"), "60");
  await phone.survey("pad");
  await save(phone, 2);
  await phone.sees("Bjørn deals");

  await enterRound(phone, "Müller", "Spades", 70, "Bjørn");
  await other.fill("90");
  await phone.tap("Save");
  const counts = phone.front.getByRole("group", { name: "Card points" });
  await counts.getByText("70 + 90 is 160, but the cards hold 152.").waitFor();
  await phone.audit("pad-refusal");
  await other.fill("");
  await save(phone, 3);
  await showsTotals(phone, 122, 222);

  await phone.tap("All passed");
  await heading(phone, "Round 4");
  await enterRound(phone, "Bjørn", "Diamonds", 40, "Bjørn");
  await save(phone, 5);
  await enterRound(phone, "Bjørn", "Clubs", 50, "Bjørn");
  await save(phone, 6);
  await showsTotals(phone, 212, 456);
  await phone.tap("Undo");
  await phone.audit("pad-undo");
  await phone.tap("Strike");
  await showsTotals(phone, 162, 344);

  await phone.tap(/^Round 1:/);
  await phone.front.locator("summary", { hasText: "Bela" }).click();
  await phone.survey("round-reasons");
  await phone.tap("Correct");
  await phone.type("Card points: Müller", 100);
  await phone.survey("round-correction");
  await saveCorrection(phone);
  await showsTotals(phone, 170, 336);

  await enterRound(phone, "Müller", "Clubs", 30, "Bjørn");
  await save(phone, 7);
  await showsTotals(phone, 170, 498);
  await enterRound(phone, "Müller", "Hearts", 100, "Müller");
  await phone.tap("Save");
  await heading(phone, "Bjørn wins");
  await showsTotals(phone, 280, 550);
  await phone.survey("pad-won");

  await phone.tap("Rematch");
  await heading(phone, "Round 1");
  await showsTotals(phone, 0, 0);
  await phone.tap("Back");
  await phone.sees("280 : 550");
  await phone.survey("home-matches");
});

test("four play Jass with melds, to a target of their own", async () => {
  const phone = await stage.phone();
  await phone.visit("/new");
  await pickGame(phone, "jass");
  await phone.type("Target", "many");
  for (const [seat, name] of ["Vreni", "Ueli", "Chloé", "Daan"].entries()) {
    await phone.type(`Player ${seat + 1}`, name);
  }
  await phone.tap("Start the match");
  await phone.front.locator("#option-target[aria-invalid]").waitFor();
  await phone.type("Target", 400);
  await phone.survey("new-match-rules");
  await phone.tap("Start the match");

  const enter = async (declarer, bid, points, tricks) => {
    await phone.choose("Declarer", declarer);
    await phone.choose("Trump", "Roses");
    await phone.choose("Tricks bid", bid);
    await phone.type("Card points: Vreni & Chloé", points);
    await phone.type("Tricks won: Vreni & Chloé", tricks);
    await phone.choose("Last trick", "Vreni & Chloé");
  };
  await enter("Vreni", "5", 100, 6);
  await meld(phone, "Chloé", 50);
  await meld(phone, "Ueli", 20);
  await showsPreview(phone, 100 + 5 + 50, 53 + 20);
  await phone.survey("pad-jass");
  await save(phone, 2);

  await enter("Ueli", "6", 80, 5);
  await (await phone.group("Weis")).getByRole("button", { name: "Other" }).first().click();
  await phone.audit("pad-melds");
  await phone.tap(/Unter/);
  await phone.tap("Save");
  await heading(phone, "Vreni & Chloé win");
  await showsTotals(phone, 155 + 80 + 5 + 250, 73 + 73 - 2 * 20);

  await phone.tap("This match");
  await phone.audit("pad-menu");
  await phone.tap("Read the rules");
  await heading(phone, "Card values");
  await phone.survey("rules");
});

test("every game at every table can be scored from its description", async () => {
  const phone = await stage.phone();
  for (const game of (await phone.api("get", "/v1/games")).items) {
    // Those with a bid of points, a prediction or a board are played in `more-games.test.js`.
    if ((game.promise && game.promise.kind !== "tricks") || game.rows?.length) continue;
    for (const seats of game.seats) {
      const names = ["Ann", "Ben", "Cas", "Dee"].slice(0, seats);
      const match = await openMatch(phone, game.id, names);
      const { sides, every_count_needed } = game.tables.find((table) => table.seats === seats);
      const field = (name) => phone.front.locator(`[data-pointer="/${name}"] input:visible`);
      for (const name of ["declarer", "last_trick"]) {
        if (await field(name).count()) await field(name).first().check();
      }
      if (game.promise) await phone.choose("Tricks bid", "1");
      const counts = every_count_needed
        ? [70, 30, 25].slice(0, sides)
        : [90, 40, 12].slice(0, sides - 1);
      for (const [side, count] of counts.entries()) {
        await field(game.count_field).nth(side).fill(String(count));
      }
      if (await field("tricks_won").count()) await field("tricks_won").first().fill("5");
      await save(phone, 2);
      const { totals } = await phone.api("get", match);
      assert.ok(totals[0] >= counts[0], `${game.id} for ${seats}: ${totals}`);
      await showsTotals(phone, ...totals);
      if (sides === 3) await phone.survey("pad-three");
    }
  }
});

test("a name that looks like markup stays text", async () => {
  const phone = await stage.phone();
  await phone.visit("/new");
  await phone.type("Player 1", "Müller");
  await phone.type("Player 2", MARKUP);
  await phone.tap("Start the match");
  await enterRound(phone, MARKUP, "Hearts", 40, MARKUP);
  await save(phone, 2);
  const staysText = async (screen) => {
    await phone.sees(MARKUP);
    assert.equal(await phone.page.locator("img[onerror]").count(), 0);
    await phone.audit(`markup-${screen}`);
  };
  await staysText("pad");
  await phone.tap(/^Round 1:/);
  await staysText("round");
  await phone.tap("Close");
  await phone.tap("This match");
  await phone.tap("Big scoreboard");
  await phone.sees("Last round:");
  await staysText("board");
  await phone.visit("/");
  await heading(phone, "Your matches");
  await staysText("home");

  const writeMarkup = () => phone.page.evaluate((text) => (document.body.innerHTML = text), MARKUP);
  await assert.rejects(writeMarkup, /TrustedHTML/);
  phone.faults = phone.faults.filter((fault) => !fault.includes("TrustedHTML"));
});

test("a round is entered with the keyboard alone", async () => {
  const desktop = await stage.desktop();
  await openMatch(desktop, "klaberjass", ["Müller", "Bjørn"]);
  await desktop.front.getByRole("button", { name: "All passed" }).focus();
  const keys = "Tab Space Tab 9 2 Tab Tab ArrowRight Enter";
  for (const key of keys.split(" ")) await desktop.page.keyboard.press(key);
  await showsTotals(desktop, 92, 70);
  await desktop.page.locator("h2:focus", { hasText: "Round 2" }).waitFor();
  await desktop.front.getByRole("status").getByText("Müller 92, Bjørn 70").waitFor();
});
