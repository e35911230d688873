import assert from "node:assert/strict";
import { test } from "node:test";
import { heading, openMatch, showsTotals, tapCards } from "./support/pad.js";
import { useStage } from "./support/stage.js";

const stage = useStage();

test("a renege is found through gaps in the evidence, and ruled on", async () => {
  const phone = await stage.phone();
  await openMatch(phone, "schieber", ["Vreni", "Ueli", "Chloé", "Daan"], {
    rounds: [{ declarer: 1, trump: "H", trick_points: [97, 60] }],
  });
  await phone.tap(/^Round 1:/);
  await phone.tap("Dispute");
  // Chloé discards on a lead of Shields, and plays one in the next trick.
  await tapCards(phone, "Ace of Shields", "6 of Acorns", "7 of Shields", "8 of Shields");
  await phone.sees("Undecided");
  await tapCards(phone, "King of Shields", "9 of Shields", null, "6 of Shields");
  await phone.sees("Fault proved");
  await phone.type("What happened?", "Chloé did not follow in the first trick.");
  await phone.survey("dispute-evidence");
  await phone.tap("Open the dispute");

  await heading(phone, "Ruling");
  const cardsIn = (selector) =>
    phone.page.locator(`${selector} .card`).evaluateAll((all) => all.map((one) => one.ariaLabel));
  assert.deepEqual(await cardsIn(".offending"), ["6 of Acorns"]);
  assert.deepEqual(await cardsIn(".allowed"), ["9 of Shields"]);
  assert.match(await phone.page.locator(".offending").innerText(), /Chloé/);
  await phone.sees(/^Chloé played/);
  assert.match(await phone.page.locator(".rule").innerText(), /follow/i);

  await phone.visit("/referee");
  await phone.tap(/Chloé did not follow/);
  await phone.choose("Decision", "The offender forfeits it");
  await phone.type("Reason", "The nine proves it.");
  await phone.survey("dispute-ruling");
  await phone.tap("Give the ruling");
  await phone.sees("The round was forfeited.");
  await phone.audit("dispute-ruled");
  await phone.tap("Back to the match");
  await showsTotals(phone, 0, 157);
});

test("a player adds evidence, but only the owner rules", async () => {
  const [owner, player] = [await stage.phone(), await stage.phone()];
  const match = await openMatch(owner, "belote", ["Ann", "Ben", "Cas", "Dee"], {
    rounds: [{ declarer: 0, trump: "H", trick_points: [102, 60] }],
  });
  const { code } = await owner.api("post", `${match}/join-code`, {});
  await player.page.goto(`/#/join/${code}`);
  await player.tap(/^Round 1:/);
  await player.tap("Dispute");
  await player.type("What happened?", "They signalled.");
  await player.tap("Open the dispute");
  await player.sees("has yet to rule");
  await player.tap("Add evidence");
  await tapCards(player, "Ace of Spades");
  await player.tap("Add evidence");
  await player.sees("has yet to rule");

  await owner.tap("Round 1 is disputed");
  await owner.front.getByRole("img", { name: "Ace of Spades" }).first().waitFor();
  await owner.choose("Decision", "Give penalty points");
  await owner.choose("Offender", "Ann");
  await owner.type("Points to take off", 50);
  await owner.type("Reason", "Seen by all.");
  await owner.tap("Give the ruling");
  await player.sees("Penalty points were given.");
  await player.tap("Back to the match");
  await showsTotals(player, 52, 60);
});

test("an appointed referee corrects the count", async () => {
  const [owner, phone] = [await stage.phone(), await stage.phone()];
  await phone.api("post", "/v1/auth/register", { username: "chloé", password: "trumpf buur nell" });
  const match = await openMatch(owner, "klaberjass", ["Müller", "Bjørn"], {
    rounds: [{ declarer: 0, trump: "H", card_points: [92, 60], last_trick: 0 }],
  });
  await phone.api("post", "/v1/join", {
    code: (await owner.api("post", `${match}/join-code`, {})).code,
  });
  await owner.tap("Share");
  await owner.choose("Access", "Who is in");
  await owner.tap("Appoint as referee");
  await owner.sees("Dismiss");
  await owner.api("post", `${match}/rounds/1/disputes`, { reason: "I had 70." });
  await phone.tap("Referee");
  await phone.tap(/I had 70/);
  await phone.choose("Decision", "Correct the round");
  await phone.type("Reason", "Counted again.");
  await phone.tap("Give the ruling");
  await phone.type("Card points: Müller", 82);
  await phone.type("Card points: Bjørn", 70);
  await phone.tap("Give the ruling");
  await phone.tap("Back to the match");
  await showsTotals(phone, 92, 70);
});

test("the server's seats and sides become names in every language", async () => {
  for (const locale of ["en", "de", "nb", "nl", "fr"]) {
    const phone = await stage.phone({ locale });
    const match = await openMatch(phone, "schieber", ["Vreni", "Ueli", "Chloé", "Daan"], {
      rounds: [{ declarer: 1, trump: "H", trick_points: [7, 150] }],
    });
    const first = [{ cards: ["SA", "C6", "S7", "S8"] }, { cards: ["SK", "S9", "HJ", "S6"] }];
    // Vreni trumps a trick that holds more than her side's seven points.
    const evidence = { tricks: [...first, { cards: ["DA", "H6", "D10", "DK"] }] };
    const { id } = await phone.api("post", `${match}/rounds/1/disputes`, { reason: "?", evidence });
    await phone.visit(`${match.replace("/v1", "")}/disputes/${id}`);
    await phone.sees(/^Chloé \p{Ll}/u);
    await phone.sees(/\w [“«‘]\s?Vreni & Chloé\s?[”»’]/);
  }
});

test("the desk counts a pile against the written score, with no account", async () => {
  const phone = await stage.phone();
  await phone.visit("/referee");
  await phone.survey("desk");
  await phone.front.getByLabel("Game").selectOption("Klaverjas");
  await phone.choose("Declarer", "Player 2");
  await phone.choose("Trump", "Hearts");
  await phone.choose("What is known", "Piles");
  await tapCards(phone, "Ace of Spades", "10 of Spades", "King of Spades", "7 of Spades");
  await phone.front.getByText("Claims and the written score").click();
  await phone.front.getByRole("checkbox", { name: "Player 2 & Player 4" }).check();
  await phone.type("Score as written: Player 1 & Player 3", 35);
  await phone.type("Score as written: Player 2 & Player 4", 127);
  await phone.sees("Fault proved");
  await phone.sees("137");
  await phone.survey("desk-piles");
  assert.equal(await phone.page.evaluate(() => localStorage["jasskeeper.session"]), undefined);
});

const SUITS = { S: "Spades", H: "Hearts", D: "Diamonds", C: "Clubs" };
const RANKS = { A: "Ace", K: "King", Q: "Queen", J: "Jack" };
const named = (cards) =>
  cards.split(" ").map((card) => `${RANKS[card.slice(1)] ?? card.slice(1)} of ${SUITS[card[0]]}`);
const pick = (device, label, name) =>
  device.front.getByLabel(label, { exact: true }).last().selectOption({ label: name });

async function deskFor(game, declarer, trump) {
  const phone = await stage.phone();
  await phone.visit("/referee");
  await phone.front.getByLabel("Game").selectOption({ label: game });
  await phone.choose("Declarer", declarer);
  await phone.choose("Trump", trump);
  return phone;
}

test("a renege is found from two piles, one entered from its end", async () => {
  const phone = await deskFor("Belote", "Player 2", "Hearts");
  await phone.choose("Dealer", "Player 1");
  await phone.choose("What is known", "Piles");
  await phone.front.getByLabel("The piles lie in the order taken").check();
  // Player 3 trumps the ace of spades, and plays the ten of spades to the third trick.
  await tapCards(phone, ...named("SA H7 S7 S8 DA D7 D8 D9 S10 S9 SJ SQ CA C7 C8 C9"));
  await phone.sees("16 cards are still to be entered");
  assert.equal(await phone.front.getByText("Fault proved").count(), 0);
  await phone.choose("Whose pile", "Player 2 & Player 4");
  await pick(phone, "This pile is entered from", "The last card played");
  const other = "H8 HJ HQ HK H9 HA H10 SK D10 DJ DQ DK C10 CJ CQ CK";
  await tapCards(phone, ...named(other).reverse());
  await phone.sees("Fault proved");
  await phone.sees(/^Player 3 played the seven of hearts/);
  await phone.survey("desk-piles-in-order");
  await phone.page.reload();
  await phone.sees(/^Player 3 played the seven of hearts/);
});

test("a deal that was stopped before one side had a trick accuses nobody", async () => {
  const phone = await deskFor("Coinche", "Player 3", "Hearts");
  await phone.choose("Dealer", "Player 3");
  await phone.choose("What is known", "Piles");
  await phone.choose("Whose pile", "Player 2 & Player 4");
  await tapCards(phone, ...named("H8"));
  await phone.sees("This does not fit");
  await phone.front.getByLabel("The piles lie in the order taken").check();
  await tapCards(phone, ...named("S7 HJ SJ"));
  await phone.front.getByLabel("the deal was stopped").check();
  await phone.sees("Undecided");
  await phone.front.getByLabel("a pile is gone").check();
  await phone.sees("Fault proved");
});

test("a renege is found from two memories and one answered question", async () => {
  const phone = await deskFor("Klaberjass", "Player 2", "Hearts");
  await phone.choose("What is known", "Memories");
  await tapCards(phone, ...named("SA SA H7"));
  await pick(phone, "Led by", "Player 1");
  await phone.tap("A single card");
  await tapCards(phone, ...named("S10"));
  await pick(phone, "Played by", "Player 2");
  await pick(phone, "Later than", "Memory 1");
  await phone.sees("Was the seven of hearts played before the talon ran out?");
  await phone.survey("desk-memories");
  await phone.tap("No");
  await phone.sees("Fault proved");
  await phone.sees(/^Player 2 played the seven of hearts/);
});

test("a double tap and an unknown dealer accuse nobody", async () => {
  const phone = await deskFor("Belote", "Player 2", "Hearts");
  await pick(phone, "Led by", "Player 4");
  await tapCards(phone, ...named("SA SA S7 S8 S9"));
  await phone.sees("Undecided");
  await phone.choose("Dealer", "Player 1");
  await phone.sees("Fault proved");
  await phone.tap("Start again");
  await phone.sees("The report appears with the first card.");
});

test("a card out of turn is disputed while the deal runs, and the referee sees it arrive", async () => {
  const [owner, player] = [await stage.phone(), await stage.phone()];
  const match = await openMatch(owner, "klaberjass", ["Müller", "Bjørn"]);
  await player.visit(`/join/${(await owner.api("post", `${match}/join-code`, {})).code}`);
  await owner.visit("/referee");
  await player.tap("This match");
  await player.tap("Dispute the deal being played");
  await player.front.getByRole("checkbox", { name: "Out of turn" }).check();
  await pick(player, "Whose cards", "Müller");
  await player.sees("The card goes back into the hand");
  await player.type("What happened?", "He led out of turn.");
  await player.tap("Open the dispute");
  await owner.tap(/He led out of turn/);
  await owner.choose("Decision", "Let the round stand");
  await owner.type("Reason", "Take it back.");
  await owner.tap("Give the ruling");
  await player.sees("The round stands.");
});
